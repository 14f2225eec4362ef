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
    clue: str
    spellings: Counter[str] = field(default_factory=Counter)
    reasons: Counter[Reason] = field(default_factory=Counter)
    rulings: Counter[bool] = field(default_factory=Counter)
    unsure: int = 0
    overturned: int = 0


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
    for logged in read_logs(logs, on_error):
        _count(logged, tallies)
    doubts = []
    for tally in tracked(list(tallies.values()), progress):
        answer, reason = tally.spellings.most_common(1)[0][0], tally.reasons.most_common(1)[0][0]
        times = max(tally.unsure + tally.overturned, tally.rulings.total())
        doubt = Doubt(tally.clue, answer, times, tally.rulings[True], tally.rulings[False], reason)
        if _is_open(doubt, judge):
            doubts.append(doubt)
    return sorted(doubts, key=lambda doubt: (-doubt.times, doubt.clue, doubt.answer))


def _count(logged: Logged, tallies: dict[tuple[str, str], _Tally]) -> None:
    verdict, ruled = logged
    unsure = verdict.status is Status.UNSURE
    overturned = not unsure and ruled not in (None, verdict.is_valid)
    word = verdict.entry if verdict.reason is Reason.DISPUTED and verdict.entry else _bare(verdict.answer)
    if (unsure or overturned) and verdict.reason not in _NOT_ABOUT_THE_WORD and key_of(word) and verdict.clue:
        tally = tallies.setdefault((key_of(verdict.clue), key_of(word)), _Tally(verdict.clue))
        tally.spellings[word] += 1
        tally.reasons[verdict.reason] += 1
        tally.rulings.update([] if ruled is None else [ruled])
        tally.unsure += unsure and ruled is None
        tally.overturned += overturned


def _bare(answer: str) -> str:
    text = bare(printable(answer[:MAX_ANSWER]).replace("\ufffd", " "))
    return text.lower() if text.isupper() else text


def _is_open(doubt: Doubt, judge: Judge) -> bool:
    if holds_slur(split_words(doubt.answer), doubt.answer):
        return False
    try:
        now = judge.check(doubt.clue, doubt.answer)
    except UnknownClueError:
        return True
    return now.reason is doubt.reason or (now.status is Status.UNSURE and now.reason is not Reason.DISPUTED)


def decisions_csv(doubts: Iterable[Doubt]) -> str:
    """A table for `decide_from_file`, with the decision column left to fill in."""
    return csv_text(decision_rows(doubts))


def decision_rows(doubts: Iterable[Doubt]) -> list[list[object]]:
    return [["decision", *Doubt._fields], *(["", *doubt] for doubt in doubts)]
