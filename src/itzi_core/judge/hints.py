"""Answers to suggest, the most familiar first."""

from collections.abc import Iterator

from itzi_core.italian.folding import split_words
from itzi_core.italian.wordlist import EVERYDAY, word_list
from itzi_core.lexicon.merged import Form, MergedLexicon, Standing


def hints(table: MergedLexicon, letters: str | None, *, familiar_only: bool) -> Iterator[str]:
    """One spelling for each entry that is not hidden and starts with one of the letters."""
    given = set()
    for form in _ranked(table, letters, familiar_only):
        if form.canonical not in given:
            given.add(form.canonical)
            yield form.text


def _ranked(table: MergedLexicon, letters: str | None, familiar_only: bool) -> Iterator[Form]:
    yield from (form for form in table.familiar if letters is None or form.initial in letters)
    if not familiar_only:
        shown = (Standing.FAMILIAR, Standing.LISTED)
        rest = (
            f
            for f in table.listed.values()
            if f.standing in shown and (letters is None or f.initial in letters)
        )
        yield from sorted(rest, key=_obscurity)


def _obscurity(form: Form) -> tuple[float, bool]:
    # Past the everyday mark, frequency comes from other meanings of a word more often than not.
    words = split_words(form.text)
    zipf = min(EVERYDAY, *map(word_list().zipf, words)) - (len(words) > 1)
    return -zipf - (form.standing is Standing.FAMILIAR), form.text != form.canonical
