"""What is written on a card, so that the judge can tell an answer from an echo of it."""

from collections.abc import Callable, Collection, Sequence
from itertools import combinations
from typing import NamedTuple

from itzi_core.italian.folding import STRESS, split_words, stressed_key
from itzi_core.lexicon.forms import Form
from itzi_core.lexicon.settings import noun_of

#: The most words of a card that are looked up as one entry.
_LONGEST_ECHO = 6
_DIMINUTIVES = "ino ina etto etta ello erello ellino olino iolino icino".split()
_OF_A_VERB = "are o ante".split()


class Card(NamedTuple):
    #: Its folded words, without their stress marks.
    words: Sequence[str] = ()
    #: The listed spellings that it holds: "letto", for "Si trova in camera da letto".
    echoes: Collection[str] = ()
    #: Those of them that are not known as true answers: "giallo", for "È giallo".
    mere_echoes: Collection[str] = ()


def echoes_on(text: str, wording: str, exact: Callable[[str], Form | None], *, has_familiar: bool) -> Card:
    """The card that has this `wording`, of a clue whose own text is `text`.

    A lexicon vouches for an entry in its own text by listing it as familiar, and a plain list of words is trusted.
    Nobody has vouched for the words of another wording: vestito is a garment, but no answer to "È un vestito".
    """
    own = _forms_in(text, exact) + _forms_derived_from(text, exact)
    echoes = {form.text for form in own + (_forms_in(wording, exact) if wording != text else [])}
    true_answers = {form.text for form in own if form.is_familiar or not has_familiar}
    return Card([word.rstrip(STRESS) for word in split_words(wording)], echoes, echoes - true_answers)


def _forms_in(text: str, exact: Callable[[str], Form | None]) -> list[Form]:
    words = split_words(text)
    spans = combinations(range(len(words) + 1), 2)
    forms = (exact(stressed_key(words[start:end])) for start, end in spans if end - start <= _LONGEST_ECHO)
    return [form for form in forms if form]


def _forms_derived_from(text: str, exact: Callable[[str], Form | None]) -> list[Form]:
    """The card's own word in disguise: animaletto for "È un animale", and volare for "Vola"."""
    nouns, first = noun_of(text), "".join(split_words(text)[:1])
    if nouns:
        keys = [nouns[0][:-1] + ending for ending in _DIMINUTIVES]
    else:
        keys = [first[:-1] + ending for ending in _OF_A_VERB if len(first) > 3 and first.endswith("a")]
    return [form for form in map(exact, keys) if form and not form.inflected]
