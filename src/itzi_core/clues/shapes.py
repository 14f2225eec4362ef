"""What a card asks of an answer's form: its first or last letters, its length, or a rhyme."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from itzi_core.italian.alphabet import LETTER_NAMES
from itzi_core.italian.folding import STRESS
from itzi_core.italian.numbers import spoken
from itzi_core.italian.wordlist import EVERYDAY, word_list


class Shape(NamedTuple):
    """A test of a key. It always says yes or no."""

    #: What it asks, in English.
    name: str
    pattern: str

    def fits(self, key: str) -> bool:
        return re.search(self.pattern, key) is not None


_NUMBERS = {spoken(str(number)): number for number in range(1, 31)} | {"una": 1}
_NUMBER = f"({'|'.join(_NUMBERS)})"
_THAT = r"(?:che |e )?"
#: An ending is short: what "finisce in cantina" does not end in -cantina.
_SHORT = r"(?!\w{7})"
_THE_LETTER = r"(?:la |l |una )?(?:lettera |vocale |consonante |sillaba |iniziale )?"
_ONE_LETTER = f"([a-z]|{'|'.join(name for name in LETTER_NAMES if len(name) > 2)})"


def _letters(word: str) -> str:
    """A letter may be given by its name: emme."""
    return LETTER_NAMES[word].lower() if len(word) > 2 and word in LETTER_NAMES else word.rstrip(STRESS)


def _rhyme(word: str) -> Shape:
    """A rhyme may be given as an ending (allo), or as a word (cavallo), whose stress we take to be the usual one."""
    is_an_ending = word[0] in "aeiou" and word_list().zipf(word) < EVERYDAY + 1 and len(word) <= 4
    last_syllables = r"[aeiou]'$" if word.endswith(STRESS) else r"[aeiou][^aeiou]*[aeiou][^aeiou]*$"
    found = re.search(last_syllables, word)
    ending = (word if is_an_ending or found is None else found[0]).rstrip(STRESS)
    return Shape(f"rhymes with -{ending}", f"{ending}$")


def _length(fewest: int, most: int | None) -> Shape:
    name = (
        f"has {fewest} letters"
        if fewest == most
        else f"has from {fewest} to {most or 'any number of'} letters"
    )
    return Shape(name, f"^.{{{fewest},{most or ''}}}$")


#: How cards say each shape, in folded words, and the shape that the pattern's group gives.
_WORDINGS: Sequence[tuple[str, Callable[[str], Shape]]] = (
    (
        rf"{_THAT}(?:inizia|iniziano|inizi|inizianti?|comincia|cominciano|cominci) (?:con|per) {_THE_LETTER}(\w+)",
        lambda word: Shape(f"starts with {_letters(word)}", f"^{_letters(word)}"),
    ),
    (
        rf"{_THAT}(?:finisce|finiscono|finisca|termina|terminano|terminanti?) (?:in|con|per) "
        rf"{_THE_LETTER}{_SHORT}(\w+'?)",
        lambda word: Shape(f"ends with {_letters(word)}", f"{_letters(word)}$"),
    ),
    (rf"{_THAT}(?:(?:fa|fanno|faccia|in) )?rim(?:a|e|ano) (?:con|in) (\w+'?)", _rhyme),
    (
        rf"{_THAT}(?:contiene|contengono|contenenti?) {_THE_LETTER}([a-z]{{1,3}}|{_ONE_LETTER})",
        lambda word: Shape(f"holds {_letters(word)}", _letters(word)),
    ),
    (
        rf"senza {_THE_LETTER}{_ONE_LETTER}",
        lambda word: Shape(f"has no {_letters(word)}", f"^[^{_letters(word)}]*$"),
    ),
    (
        rf"con (?:la |una )?doppia {_ONE_LETTER}",
        lambda word: Shape(f"holds {_letters(word) * 2}", _letters(word) * 2),
    ),
    (r"con (?:la |le |una )?(?:letter[ae] )?(doppi[ae])$", lambda _: Shape("has a double letter", r"(.)\1")),
    (rf"(?:di|con) almeno {_NUMBER} lettere", lambda word: _length(_NUMBERS[word], None)),
    (rf"(?:di|con) piu'? di {_NUMBER} lettere", lambda word: _length(_NUMBERS[word] + 1, None)),
    (rf"(?:di|con) meno di {_NUMBER} lettere", lambda word: _length(1, max(_NUMBERS[word] - 1, 1))),
    (rf"(?:di|con) (?:al )?massimo {_NUMBER} lettere", lambda word: _length(1, _NUMBERS[word])),
    (
        rf"(?:di|con|da|lung\w+|(?:format|compost)\w da) (?:sole |esattamente )?{_NUMBER} letter[ae]",
        lambda word: _length(_NUMBERS[word], _NUMBERS[word]),
    ),
    (
        rf"con (?:la (?:lettera )?|lettera |l iniziale |iniziale ){_ONE_LETTER}$",
        lambda word: Shape(f"starts with {_letters(word)}", f"^{_letters(word)}"),
    ),
)


def without_shapes(words: Sequence[str]) -> tuple[list[int], list[Shape]]:
    """The numbers of the words that say nothing of the form, and the shapes that the others ask for."""
    kept, shapes = list(range(len(words))), []
    for pattern, shape_of in _WORDINGS:
        text = " ".join(words[at] for at in kept)
        found = re.search(rf"(?<![\w']){pattern}(?![\w'])", text)
        if found:
            denial = re.search(r"(?:\bche )?\bnon $", text[: found.start()])
            start = len(text[: (denial or found).start()].split())
            del kept[start : len(text[: found.end()].split())]
            shape = shape_of(found[1])
            shapes.append(Shape(f"not {shape.name}", f"^(?!.*(?:{shape.pattern}))") if denial else shape)
    return kept, shapes
