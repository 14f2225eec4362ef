"""Answers to suggest, the most familiar first."""

from collections.abc import Iterator

from itzi_core.italian.offensive import has_obscenity
from itzi_core.italian.wordlist import EVERYDAY, word_list
from itzi_core.lexicon.forms import Form, Standing
from itzi_core.lexicon.view import ClueView


def hints(view: ClueView, letters: str | None, *, familiar_only: bool) -> Iterator[str]:
    """One spelling for each entry that is not hidden and starts with one of the letters."""
    given = set()
    for form in _ranked(view, letters, familiar_only):
        is_fit = (
            not form.unchecked and form.text not in view.card.mere_echoes and not has_obscenity(form.words)
        )
        if is_fit and form.canonical not in given:
            given.add(form.canonical)
            yield form.text


def _ranked(view: ClueView, letters: str | None, familiar_only: bool) -> Iterator[Form]:
    def fitting(forms: list[Form]) -> list[Form]:
        return [form for form in forms if letters is None or form.initial in letters]

    yield from fitting(view.familiar)
    if not familiar_only:
        shown = [form for form in fitting(view.accepted(letters)) if form.standing is not Standing.HIDDEN]
        shown = [form for form in shown if not _is_stub(form)]
        yield from sorted(shown, key=_obscurity)


def _is_stub(form: Form) -> bool:
    """A symbol or an abbreviation, such as hm or kWh, helps nobody."""
    return len(form.key) < 3 or set(form.key).isdisjoint("aeiouy")


def _obscurity(form: Form) -> tuple[float, bool]:
    """Lower for an answer that more players know, in steps of Zipf frequency. An entry's name beats its aliases."""
    words = form.words
    # Above the everyday mark, a word mostly owes its frequency to its other meanings.
    fame = min(EVERYDAY, *map(word_list().zipf, words))
    if len(words) > 1:
        fame -= 1
    if form.is_familiar:
        fame += 1
    is_alias = form.text != form.canonical
    is_bare_surname = is_alias and form.is_name and len(words) == 1 and " " in form.canonical
    if is_bare_surname:  # it says little, and often owes its frequency to another word: Bene, Holland
        fame -= 2
    return -fame, is_alias
