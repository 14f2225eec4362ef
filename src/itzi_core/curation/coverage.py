"""How many answers each clue has on each letter."""

from collections import Counter
from collections.abc import Iterable
from string import ascii_uppercase
from typing import NamedTuple

from itzi_core._tables import csv_text
from itzi_core.curation.common import Progress, tracked
from itzi_core.italian.folding import key_of
from itzi_core.judge.judge import Judge


class LetterCoverage(NamedTuple):
    """Counts of spellings by letter, A to Z."""

    clue: str
    answers: dict[str, int]
    familiar: dict[str, int]

    @property
    def stuck(self) -> str:
        """The letters with no answer at all."""
        return "".join(letter for letter, count in self.answers.items() if not count)


def coverage(
    clues: Iterable[str] | None = None, *, judge: Judge | None = None, progress: Progress | None = None
) -> list[LetterCoverage]:
    """One row for each of `clues`, or for all that the judge has."""
    judge = judge or Judge()
    names = [clues] if isinstance(clues, str) else clues
    chosen = judge.clues() if names is None else [judge.clue(name) for name in names]
    return [
        LetterCoverage(id, _by_letter(judge.entries(id)), _by_letter(judge.hints(id, limit=None, familiar_only=True)))
        for id, *_ in tracked(chosen, progress)
    ]


def _by_letter(answers: list[str]) -> dict[str, int]:
    counts = Counter(key_of(answer)[0].upper() for answer in answers)
    return {letter: counts[letter] for letter in ascii_uppercase}


def coverage_csv(rows: Iterable[LetterCoverage], *, familiar: bool = False) -> str:
    """A row for each clue and a column for each letter, counting all answers or the familiar ones."""
    counts = ([row.clue, *(row.familiar if familiar else row.answers).values()] for row in rows)
    return csv_text([["clue", *ascii_uppercase], *counts])
