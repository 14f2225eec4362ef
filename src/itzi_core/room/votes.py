"""The counting of a vote on a play. `voting.py` says who votes, and when."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple


class Outcome(NamedTuple):
    valid: bool | None  # None voids the play: no discard and no penalty
    by_people: bool  # False if it is the judge's opinion that stands


@dataclass
class Vote:
    play_id: str
    standing: bool | None  # what a tie or silence leaves: valid, invalid, or None for void
    judge: bool | None  # the judge's own vote, which it casts only where it is sure
    ends: float | None
    ballots: dict[str, bool] = field(default_factory=dict)  # by the seat's id

    def lead(self) -> int:
        """The votes for the play, less those against it."""
        cast = [*self.ballots.values(), self.judge]
        return cast.count(True) - cast.count(False)

    def is_decided(self, voters: Collection[str]) -> bool:
        """Whether those who have yet to vote can no longer change the outcome."""
        missing = sum(voter not in self.ballots for voter in voters)
        return missing == 0 or abs(self.lead()) > missing

    @property
    def is_lone_no(self) -> bool:
        """Whether all that is against the play is one person's vote, and nothing is for it."""
        return self.judge is None and self.standing is not False and list(self.ballots.values()) == [False]

    def outcome(self) -> Outcome:
        if self.judge is False and list(self.ballots.values()) == [True]:
            # A rival loses by lifting a fine, so one who does is believed.
            return Outcome(True, by_people=True)
        if self.lead() == 0 or not self.ballots:
            return Outcome(self.standing, by_people=False)
        valid = self.lead() > 0
        return Outcome(valid, by_people=valid in self.ballots.values())
