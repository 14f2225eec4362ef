"""Answers to suggest, the most familiar first."""

from collections.abc import Iterator

from itzi_core.italian.folding import split_words
from itzi_core.italian.offensive import has_obscenity
from itzi_core.italian.wordlist import EVERYDAY, word_list
from itzi_core.lexicon.forms import Form, Standing
from itzi_core.lexicon.index import ClueIndex


def hints(index: ClueIndex, letters: str | None, *, familiar_only: bool) -> Iterator[str]:
    """One spelling for each entry that is not hidden and starts with one of the letters."""
    given = set()
    for form in _ranked(index, letters, familiar_only):
        if form.canonical not in given and not has_obscenity(split_words(form.text)):
            given.add(form.canonical)
            yield form.text


def _ranked(index: ClueIndex, letters: str | None, familiar_only: bool) -> Iterator[Form]:
    yield from (form for form in index.familiar() if letters is None or form.initial in letters)
    if not familiar_only:
        shown = (
            form for form in index.listed() if form.standing is not Standing.HIDDEN and not _is_stub(form)
        )
        yield from sorted(
            (form for form in shown if letters is None or form.initial in letters), key=_obscurity
        )


def _is_stub(form: Form) -> bool:
    """A symbol or an abbreviation, such as hm or kWh, helps nobody."""
    return len(form.key) < 3 or set(form.key).isdisjoint("aeiouy")


def _obscurity(form: Form) -> tuple[float, bool]:
    # Past the everyday mark, frequency comes from other meanings of a word more often than not.
    words = split_words(form.text)
    zipf = min(EVERYDAY, *map(word_list().zipf, words)) - (len(words) > 1)
    is_alias = form.text != form.canonical
    # A bare surname or short name says little, and often owes its frequency to another word: Bene, Holland.
    is_borrowed = is_alias and form.text[0].isupper() and len(words) == 1 and " " in form.canonical
    return 2 * is_borrowed - zipf - (form.standing is Standing.FAMILIAR), is_alias
