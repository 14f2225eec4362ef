"""The limit on free tries when nobody rules on doubts, under `on_unsure="guess"`.

A *long shot* is an unsure answer that the judge finds unlikely. It goes back to the hand with no penalty, because
it may be a rare right answer. But the judge also forgives a typo in a right word, and cannot be sure of a wrong word
with a typo. So without a limit, a player could try "gattoo", "melaa" and "rosaa" on every card until one fits.
"""

from itzi_core.game import events
from itzi_core.game.state import State
from itzi_core.judge.codes import Status

FREE_LONG_SHOTS = 3


def has_no_free_long_shot(state: State, player: str) -> bool:
    """Whether a player has used up the free ones since they last won a card."""
    if state.rules.on_unsure != "guess":
        return False
    earlier = 0
    for event in reversed(state.events):
        if isinstance(event, events.Accepted) and event.player == player:
            break
        if isinstance(event, events.Rejected) and event.player == player and event.verdict is not None:
            earlier += event.verdict.status is Status.UNSURE
    return earlier >= FREE_LONG_SHOTS
