"""How many answers each clue has on each letter."""

from collections import Counter
from collections.abc import Iterable
from string import ascii_uppercase
from typing import NamedTuple

from itzi_core._sheets.writing import csv_text
from itzi_core.curation.common import Progress, Sources, resolve, tracked
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.forms import Form
from itzi_core.lexicon.sources import as_sources, read_all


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
    targets: Sources | None = None, *, lexicons: Sources = (), progress: Progress | None = None
) -> list[LetterCoverage]:
    """One row for each clue or lexicon file in `targets`, or for every clue."""
    own = read_all(lexicons)
    if targets is None:
        catalog = Catalog(own)
        chosen = [(catalog, id) for id in catalog.clues if not catalog.is_extra(id)]
    else:
        chosen = [resolve(target, own) for target in as_sources(targets)]
    rows = []
    for catalog, id in tracked(chosen, progress):
        merged = catalog.merged(id)
        rows.append(LetterCoverage(id, _by_letter(merged.listed.values()), _by_letter(merged.familiar)))
    return rows


def _by_letter(forms: Iterable[Form]) -> dict[str, int]:
    counts = Counter(form.initial for form in forms if form.accepted)
    return {letter: counts[letter] for letter in ascii_uppercase}


def coverage_csv(rows: Iterable[LetterCoverage]) -> str:
    """The counts of answers, with a row for each clue and a column for each letter."""
    counts = ([row.clue, *row.answers.values()] for row in rows)
    return csv_text([["clue", *ascii_uppercase], *counts])
