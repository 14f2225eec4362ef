"""What a card may ask of an answer's form: its first or last letters, its length, its syllables, or a rhyme."""

import re
from collections.abc import Callable
from typing import NamedTuple

from itzi_core.clues.conditions import Outcome
from itzi_core.italian.alphabet import LETTER_NAMES, VOWELS
from itzi_core.italian.folding import STRESS
from itzi_core.italian.syllables import has_syllables
from itzi_core.italian.wordlist import EVERYDAY, word_list

_SORTS_OF_LETTER = {"vocale": f"[{VOWELS}]", "consonante": f"[^{VOWELS}]"}
_CONJUGATIONS = {"prima": "ar(?:e|si)$", "seconda": "(?:er|[ou]r)(?:e|re|si)$", "terza": "ir(?:e|si)$"}


class Shape(NamedTuple):
    """A test of a key."""

    #: What it asks, in English.
    name: str
    fits: Callable[[str], Outcome]
    #: The card's words that ask for it.
    words: str = ""


def _matching(name: str, pattern: str) -> Shape:
    return Shape(name, lambda key: re.search(pattern, key) is not None)


def _letters(word: str) -> str:
    """A pattern for what a card calls some letters: "gn", a letter's name such as "emme", or "vocale"."""
    if len(word) > 2 and word in LETTER_NAMES:
        return LETTER_NAMES[word].lower()
    return _SORTS_OF_LETTER.get(word) or word.rstrip(STRESS)


def _name(word: str) -> str:
    return f"a {word}" if word in _SORTS_OF_LETTER else _letters(word)


def starting(word: str) -> Shape:
    return _matching(f"starts with {_name(word)}", f"^{_letters(word)}")


def ending(word: str) -> Shape:
    return _matching(f"ends with {_name(word)}", f"{_letters(word)}$")


def starting_and_ending(word: str) -> Shape:
    return _matching(f"starts and ends with {_letters(word)}", f"^{_letters(word)}.*{_letters(word)}$")


ENDING_AS_IT_STARTS = _matching("ends as it starts", r"^(.).*\1$")
WITH_A_DOUBLE = _matching("has a double letter", r"(.)\1")


def holding(*words: str) -> Shape:
    """Any one of them will do."""
    either = list(map(_letters, words))
    return _matching(f"holds {' or '.join(either)}", "|".join(either))


def doubling(word: str) -> Shape:
    return _matching(f"holds {_letters(word) * 2}", _letters(word) * 2)


def lacking(word: str) -> Shape:
    return _matching(f"has no {_letters(word)}", f"^[^{_letters(word)}]*$")


def rhyming(word: str) -> Shape:
    """A rhyme may be given as an ending (allo), or as a word (cavallo), whose stress we take to be the usual one."""
    is_an_ending = word[0] in VOWELS and word_list().zipf(word) < EVERYDAY + 1 and len(word) <= 4
    last_syllables = r"[aeiou]'$" if word.endswith(STRESS) else r"[aeiou][^aeiou]*[aeiou][^aeiou]*$"
    found = re.search(last_syllables, word)
    rhyme = (word if is_an_ending or found is None else found[0]).rstrip(STRESS)
    return _matching(f"rhymes with -{rhyme}", f"{rhyme}$")


def of_length(fewest: int, most: int | None) -> Shape:
    letters = str(fewest) if fewest == most else f"from {fewest} to {most or 'any number of'}"
    return _matching(f"has {letters} letters", f"^.{{{fewest},{most or ''}}}$")


def of_syllables(wanted: int) -> Shape:
    return Shape(f"has {wanted} syllables", lambda key: has_syllables(key, wanted))


def of_conjugation(number: str) -> Shape:
    """Grammars disagree on fare and dire, which once were facere and dicere."""
    by_ending = _matching(f"is of the {number} coniugazione", _CONJUGATIONS[number])
    return Shape(by_ending.name, lambda key: None if key.endswith(("fare", "dire")) else by_ending.fits(key))


def denied(shape: Shape) -> Shape:
    return Shape(f"not {shape.name}", lambda key: None if shape.fits(key) is None else not shape.fits(key))
