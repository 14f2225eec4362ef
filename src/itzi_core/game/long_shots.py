"""The limit on free tries when nobody rules on doubts, under `on_unsure="guess"`.

A *long shot* is an unsure answer that the judge finds unlikely. It goes back to the hand with no penalty, because
it may be a rare right answer. But the judge also forgives a typo in a right word, and cannot be sure of a wrong word
with a typo. So without a limit, a player could try "gattoo", "melaa" and "rosaa" on every card until one fits.
"""

from itertools import takewhile

from itzi_core.game import events
from itzi_core.game.state import State
from itzi_core.judge.codes import Match, Reason, Status
from itzi_core.judge.confidence import SOUNDS_LIKE_A_RIGHT_ANSWER
from itzi_core.judge.verdict import Verdict

FREE_LONG_SHOTS = 3


def as_a_further_try(state: State, player: str, verdict: Verdict) -> Verdict:
    """After a long shot that was not heard well, a word on the same card must be heard as it is, and is not mended.

    Or else a player could mumble one word after another, and let the judge look for an answer that sounds like it.
    """
    if (
        state.rules.on_unsure != "guess"
        or verdict.match not in (Match.SOUND, Match.TYPO)
        or not verdict.is_valid
    ):
        return verdict
    this_round = takewhile(lambda event: not isinstance(event, events.Revealed), reversed(state.events))
    own = (one.verdict for one in this_round if isinstance(one, events.Rejected) and one.player == player)
    has_mumbled = any(earlier is not None and earlier.reason is Reason.UNCLEAR for earlier in own)
    return (
        verdict.replace(reason=Reason.UNCLEAR, confidence=SOUNDS_LIKE_A_RIGHT_ANSWER)
        if has_mumbled
        else verdict
    )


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
