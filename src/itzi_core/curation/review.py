"""Finding what tables were unsure of, or overturned. `decisions.py` turns it into entries."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from itzi_core._files import StrPath
from itzi_core._sheets.writing import csv_text
from itzi_core._text import printable
from itzi_core.curation.common import Progress, tracked
from itzi_core.curation.logs import Logged, OnError, read_logs
from itzi_core.errors import UnknownClueError
from itzi_core.italian.folding import key_of, split_words
from itzi_core.italian.offensive import holds_slur
from itzi_core.italian.utterance import bare
from itzi_core.judge.codes import Reason, Status
from itzi_core.judge.judge import Judge
from itzi_core.judge.verdict import Verdict
from itzi_core.lexicon.parts import MAX_ANSWER

#: Verdicts that no lexicon could change.
_NOT_ABOUT_THE_WORD = {
    Reason.WRONG_LETTER,
    Reason.WRONG_COLOR,
    Reason.WRONG_ICON,
    Reason.OTHER_INITIAL,
    Reason.REPEATED,
    Reason.TOO_LONG,
    Reason.EMPTY,
    Reason.UNCLEAR,
}


class Doubt(NamedTuple):
    """An answer to decide on: how often it was unsure or overturned, and how tables ruled on it."""

    clue: str
    answer: str
    times: int
    ruled_right: int
    ruled_wrong: int
    reason: Reason


@dataclass
class _Tally:
    """What the logs say of one answer to one clue."""

    clue: str
    spellings: Counter[str] = field(default_factory=Counter)
    reasons: Counter[Reason] = field(default_factory=Counter)
    rulings: Counter[bool] = field(default_factory=Counter)
    unsure: int = 0
    overturned: int = 0

    def add(self, word: str, logged: Logged) -> None:
        self.spellings[word] += 1
        self.reasons[logged.verdict.reason] += 1
        if logged.ruled is None:
            self.unsure += 1
        else:
            self.rulings[logged.ruled] += 1
            self.overturned += logged.verdict.status is not Status.UNSURE

    def as_doubt(self) -> Doubt:
        """An unsure answer that was ruled on is in a log twice, as a verdict and as a ruling, and counts once."""
        [(answer, _)] = self.spellings.most_common(1)
        [(reason, _)] = self.reasons.most_common(1)
        times = max(self.unsure + self.overturned, self.rulings.total())
        return Doubt(self.clue, answer, times, self.rulings[True], self.rulings[False], reason)


def review(
    logs: StrPath | Iterable[StrPath],
    *,
    judge: Judge | None = None,
    on_error: OnError | None = None,
    progress: Progress | None = None,
) -> list[Doubt]:
    """The unsure and overturned answers in verdict logs and saved games, the most frequent first.

    Those that `judge` has learnt since are left out.
    """
    judge = judge or Judge()
    tallies: dict[tuple[str, str], _Tally] = {}
    for logged in filter(_is_doubtful, read_logs(logs, on_error)):
        clue, word = logged.verdict.clue, _word_of(logged.verdict)
        if clue and key_of(word):
            tallies.setdefault((key_of(clue), key_of(word)), _Tally(clue)).add(word, logged)
    doubts = [tally.as_doubt() for tally in tallies.values()]
    still_open = [doubt for doubt in tracked(doubts, progress) if _is_open(doubt, judge)]
    return sorted(still_open, key=lambda doubt: (-doubt.times, doubt.clue, doubt.answer))


def _is_doubtful(logged: Logged) -> bool:
    verdict, ruled = logged
    is_overturned = ruled is not None and ruled != verdict.is_valid
    return (verdict.status is Status.UNSURE or is_overturned) and verdict.reason not in _NOT_ABOUT_THE_WORD


def _word_of(verdict: Verdict) -> str:
    """The word as a lexicon would list it: "zurlipo" for "ehm, UN ZURLIPO!"."""
    if verdict.reason is Reason.DISPUTED and verdict.entry:
        return verdict.entry
    text = bare(printable(verdict.answer[:MAX_ANSWER]).replace("\ufffd", " "))
    return text.lower() if text.isupper() else text


def _is_open(doubt: Doubt, judge: Judge) -> bool:
    """Whether there is still something to decide. A word that a lexicon has since come to dispute is decided."""
    if holds_slur(split_words(doubt.answer), doubt.answer):
        return False
    try:
        now = judge.check(doubt.clue, doubt.answer)
    except UnknownClueError:
        return True
    is_still_unknown = now.status is Status.UNSURE and now.reason is not Reason.DISPUTED
    return now.reason is doubt.reason or is_still_unknown


def decisions_csv(doubts: Iterable[Doubt]) -> str:
    """A table for `decide_from_file`, with the decision column left to fill in."""
    return csv_text(decision_rows(doubts))


def decision_rows(doubts: Iterable[Doubt]) -> list[list[object]]:
    return [["decision", *Doubt._fields], *(["", *doubt] for doubt in doubts)]
