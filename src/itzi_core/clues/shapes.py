"""What a card asks of an answer's form: its first or last letters, its length, its syllables, or a rhyme."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from itzi_core.clues.conditions import Outcome
from itzi_core.italian.alphabet import LETTER_NAMES, VOWELS
from itzi_core.italian.folding import STRESS
from itzi_core.italian.numbers import spoken
from itzi_core.italian.small_words import DETERMINERS
from itzi_core.italian.syllables import has_syllables
from itzi_core.italian.utterance import Utterance
from itzi_core.italian.wordlist import EVERYDAY, word_list


class Shape(NamedTuple):
    """A test of a key."""

    #: What it asks, in English.
    name: str
    fits: Callable[[str], Outcome]
    #: The card's words that ask for it.
    words: str = ""


def _matching(name: str, pattern: str) -> Shape:
    return Shape(name, lambda key: re.search(pattern, key) is not None)


def _denied(shape: Shape) -> Shape:
    return Shape(f"not {shape.name}", lambda key: None if shape.fits(key) is None else not shape.fits(key))


_NUMBERS = {spoken(str(number)): number for number in range(1, 31)} | {"una": 1}
_NUMBER = f"({'|'.join(_NUMBERS)})"
_THAT = r"(?:che |e )?"
#: An ending is short: what "finisce in cantina" does not end in -cantina.
_SHORT = r"(?!\w{7})"
_THE_LETTER = r"(?:la |l |una )?(?:lettera |vocale |consonante |sillaba |iniziale )?"
#: The letters that a word starts or ends with. An article with a noun after it is none: "finisce con un bacio".
_ALONE = rf"(?!(?:{'|'.join(sorted(DETERMINERS - set('il')))}) (?!e |che |con |di )\w)(\w+'?)"
_STARTS = rf"{_THAT}(?:inizia|iniziano|inizi|inizianti?|comincia|cominciano|cominci)"
_ENDS = rf"{_THAT}(?:finisce|finiscono|finisca|termina|terminano|terminanti?)"
_SORTS_OF_LETTER = {"vocale": f"[{VOWELS}]", "consonante": f"[^{VOWELS}]"}
_A_SORT_OF_LETTER = r"(?:una |la )?(vocale|consonante)$"
#: The groups of letters that children are taught to spell.
_GROUP = r"(?:gn|gli?|sc[ie]?|cqu?|qu|cu|[cg]h[ie]?|m[bp])"
#: These can only be endings, as in "Verbi in -ire".
_SUFFIX = "[aei]re|ista|ismo|zione|logia|oso|ale|ello|etto|ino|one"
_CONJUGATIONS = {"prima": "ar(?:e|si)$", "seconda": "(?:er|[ou]r)(?:e|re|si)$", "terza": "ir(?:e|si)$"}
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
    return _matching(f"rhymes with -{ending}", f"{ending}$")


def _length(fewest: int, most: int | None) -> Shape:
    name = (
        f"has {fewest} letters"
        if fewest == most
        else f"has from {fewest} to {most or 'any number of'} letters"
    )
    return _matching(name, f"^.{{{fewest},{most or ''}}}$")


def _syllables(wanted: int) -> Shape:
    return Shape(f"has {wanted} syllables", lambda key: has_syllables(key, wanted))


def _conjugation(number: str) -> Shape:
    """Grammars disagree on fare and dire, which once were facere and dicere."""
    by_ending = _matching(f"is of the {number} coniugazione", _CONJUGATIONS[number])
    return Shape(by_ending.name, lambda key: None if key.endswith(("fare", "dire")) else by_ending.fits(key))


def _holding(groups: str) -> Shape:
    """ "sci o sce" asks for either."""
    either = re.findall(rf"\b{_GROUP}\b", groups)
    return _matching(f"holds {' or '.join(either)}", "|".join(either))


#: How cards say each shape, in folded words, and the shape that the pattern's group gives.
_WORDINGS: Sequence[tuple[str, Callable[[str], Shape]]] = (
    (
        rf"{_STARTS} {_ENDS} (?:con|per) la stessa (lettera)",
        lambda _: _matching("ends as it starts", r"^(.).*\1$"),
    ),
    (
        rf"{_ENDS} (?:in|con|per) {_A_SORT_OF_LETTER}",
        lambda sort: _matching(f"ends with a {sort}", f"{_SORTS_OF_LETTER[sort]}$"),
    ),
    (
        rf"{_STARTS} (?:con|per) {_A_SORT_OF_LETTER}",
        lambda sort: _matching(f"starts with a {sort}", f"^{_SORTS_OF_LETTER[sort]}"),
    ),
    (
        rf"{_STARTS} (?:con|per) {_THE_LETTER}{_ALONE}",
        lambda word: _matching(f"starts with {_letters(word)}", f"^{_letters(word)}"),
    ),
    (
        rf"{_ENDS} (?:in|con|per) {_THE_LETTER}{_SHORT}{_ALONE}",
        lambda word: _matching(f"ends with {_letters(word)}", f"{_letters(word)}$"),
    ),
    (rf"{_THAT}(?:(?:fa|fanno|faccia|in) )?rim(?:a|e|ano) (?:con|in) (\w+'?)", _rhyme),
    (
        rf"{_THAT}(?:contiene|contengono|contenenti?) {_THE_LETTER}([a-z]{{1,3}}|{_ONE_LETTER})",
        lambda word: _matching(f"holds {_letters(word)}", _letters(word)),
    ),
    (
        rf"senza {_THE_LETTER}{_ONE_LETTER}",
        lambda word: _matching(f"has no {_letters(word)}", f"^[^{_letters(word)}]*$"),
    ),
    (
        rf"con (?:la |una )?doppia {_ONE_LETTER}",
        lambda word: _matching(f"holds {_letters(word) * 2}", _letters(word) * 2),
    ),
    (
        r"con (?:la |le |una )?(?:letter[ae] )?(doppi[ae])$",
        lambda _: _matching("has a double letter", r"(.)\1"),
    ),
    (rf"con (?:la |il gruppo |il suono |le lettere )?({_GROUP}(?: (?:o |e )?{_GROUP})*)$", _holding),
    (rf"in ({_SUFFIX})$", lambda suffix: _matching(f"ends with {suffix}", f"{suffix}$")),
    (r"(?:di|della) (prima|seconda|terza) coniugazione", _conjugation),
    (rf"(?:di|con|da) {_NUMBER} sillab[ae]", lambda word: _syllables(_NUMBERS[word])),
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
        lambda word: _matching(f"starts with {_letters(word)}", f"^{_letters(word)}"),
    ),
)


def without_shapes(card: Utterance) -> tuple[Utterance, list[Shape]]:
    """The words of a card that say nothing of the form, and the shapes that the others ask for."""
    shapes = []
    for pattern, shape_of in _WORDINGS:
        text = " ".join(card.words)
        found = re.search(rf"(?<![\w']){pattern}(?![\w'])", text)
        if found:
            denial = re.search(r"(?:\bche )?\bnon $", text[: found.start()])
            start, end = (len(text[:at].split()) for at in ((denial or found).start(), found.end()))
            shape = _denied(shape_of(found[1])) if denial else shape_of(found[1])
            shapes.append(shape._replace(words=card.text(start, end)))
            card = card.picked([*range(start), *range(end, len(card.words))])
    return card, shapes
