"""How a table decides on a play."""

from collections.abc import Collection
from dataclasses import dataclass, field

from itzi_core.game.rules import MORE_LIKELY_THAN_NOT
from itzi_core.judge.codes import Status
from itzi_core.judge.verdict import Verdict


@dataclass
class Vote:
    """`standing` is what a tie or silence leaves: valid, invalid, or None for a play that is void."""

    play_id: str
    standing: bool | None
    judge: bool | None  # the judge's own vote, where it is sure
    ends: float | None
    ballots: dict[str, bool] = field(default_factory=dict)

    def lead(self) -> int:
        """Votes for, less votes against."""
        return sum(1 if valid else -1 for valid in (*self.ballots.values(), self.judge) if valid is not None)

    def is_decided(self, voters: Collection[str]) -> bool:
        """Whether those who have yet to vote can no longer change the outcome."""
        missing = sum(voter not in self.ballots for voter in voters)
        return not missing or abs(self.lead()) > missing

    def outcome(self) -> tuple[bool | None, bool]:
        """What becomes of the play, and whether people decided so, rather than the judge."""
        if self.lead() == 0 or not self.ballots:
            return self.standing, False
        valid = self.lead() > 0
        return valid, valid in self.ballots.values()


def open_vote(play_id: str, verdict: Verdict | None, accepted: bool | None, ends: float | None) -> Vote:
    """`accepted` is how a challenged play was settled, and None for a play that was not."""
    is_sure = verdict is not None and verdict.status is not Status.UNSURE
    is_likely = verdict is not None and verdict.confidence >= MORE_LIKELY_THAN_NOT
    standing = accepted if accepted is not None else True if is_likely else None
    return Vote(play_id, standing, accepted if is_sure else None, ends)
