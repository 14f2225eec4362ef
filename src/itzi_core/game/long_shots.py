"""The limit on free tries when nobody rules on doubts, under `on_unsure="guess"`.

A *long shot* is an unsure answer that the judge finds unlikely. It goes back to the hand with no penalty, because
it may be a rare right answer. But the judge also forgives a typo in a right word, and cannot be sure of a wrong word
with a typo. So without a limit, a player could try "gattoo", "melaa" and "rosaa" on every card until one fits.
"""

from itzi_core.game import events
from itzi_core.game.state import State
from itzi_core.judge.codes import Reason, Status
from itzi_core.judge.confidence import SOUNDS_LIKE_A_RIGHT_ANSWER
from itzi_core.judge.verdict import Verdict

FREE_LONG_SHOTS = 3


def is_one_long_shot_too_many(state: State, player: str, verdict: Verdict) -> bool:
    """Whether this answer is a long shot, and the player has used up the free ones since they last won a card."""
    if state.rules.on_unsure != "guess" or not _is_long_shot(verdict):
        return False
    earlier = 0
    for event in reversed(state.events):
        if isinstance(event, events.Accepted) and event.player == player:
            break
        if isinstance(event, events.Rejected) and event.player == player and event.verdict is not None:
            earlier += _is_long_shot(event.verdict)
    return earlier >= FREE_LONG_SHOTS


def _is_long_shot(verdict: Verdict) -> bool:
    """A spoken word that may have been a right answer does not count: the fault may be the microphone's."""
    return verdict.status is Status.UNSURE and not was_nearly_heard(verdict)


def was_nearly_heard(verdict: Verdict) -> bool:
    """Whether a spoken word was not understood, but sounds somewhat like a right answer."""
    return verdict.reason is Reason.UNCLEAR and verdict.confidence >= SOUNDS_LIKE_A_RIGHT_ANSWER
