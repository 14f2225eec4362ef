"""How cards ask for a shape: "che iniziano con la T", "di 4 lettere". The patterns are over folded words."""

import re
from collections.abc import Callable, Sequence

from itzi_core.clues import shapes
from itzi_core.clues.shapes import Shape
from itzi_core.italian.alphabet import LETTER_NAMES
from itzi_core.italian.numbers import spoken
from itzi_core.italian.utterance import Utterance
from itzi_core.italian.wordlist import EVERYDAY, NOUN, word_list

_NUMBERS = {spoken(str(number)): number for number in range(1, 31)} | {"una": 1}
_SYLLABLES = {"mono": 1, "bi": 2, "tri": 3, "quadri": 4}

_NUMBER = f"({'|'.join(_NUMBERS)})"
_THAT = r"(?:che |e )?"
_STARTS = rf"{_THAT}(?:inizia|iniziano|inizi|inizianti?|comincia|cominciano|cominci)"
_ENDS = rf"{_THAT}(?:finisce|finiscono|finisca|termina|terminano|terminanti?)"
_HOLDS = rf"{_THAT}(?:contiene|contengono|contenenti?)"
_THE_LETTER = (
    r"(?:la |l |una |il |le )?(?:letter[ae] |vocale |consonante |sillaba |iniziale |gruppo |suono )?"
)
_ONE_LETTER = f"([a-z]|{'|'.join(name for name in LETTER_NAMES if len(name) > 2)})"
_A_SORT_OF_LETTER = r"(?:una |la )?(vocale|consonante)"
#: The groups of letters that children are taught to spell.
_GROUP = r"(?:gn|gli?|sc[ie]?|cqu?|qu|cu|[cg]h[ie]?|m[bp])"
#: These can only be endings, as in "Verbi in -ire".
_SUFFIX = "([aei]re|ista|ismo|zione|logia|oso|ale|ello|etto|ino|one)"
#: Some letters, which may by chance spell a word. `_is_meant_as_letters` tells the two apart.
_SPELT = r"(?P<spelt>\w+'?)"
#: A shape ends the card, or another request follows it. In "senza i denti" or "con A o B", more belongs to it.
_CLOSED = rf"(?=$| (?:che|con|di|senza|ma|e(?= \w{{3}})|{_STARTS}|{_ENDS}) )"

#: Each pattern, and the shape that its first group gives.
_WORDINGS: Sequence[tuple[str, Callable[[str], Shape]]] = (
    (rf"{_STARTS} {_ENDS} (?:con|per) la stessa (lettera)", lambda _: shapes.ENDING_AS_IT_STARTS),
    (rf"{_STARTS} {_ENDS} (?:con|per) {_THE_LETTER}{_ONE_LETTER}", shapes.starting_and_ending),
    (rf"{_STARTS} (?:con|per) {_A_SORT_OF_LETTER}", shapes.starting),
    (rf"{_STARTS} (?:con|per) {_THE_LETTER}{_SPELT}", shapes.starting),
    (rf"{_ENDS} (?:in|con|per) {_A_SORT_OF_LETTER}", shapes.ending),
    (rf"{_ENDS} (?:in|con|per) {_THE_LETTER}{_SPELT}", shapes.ending),
    (rf"{_THAT}(?:(?:fa|fanno|faccia|in) )?rim(?:a|e|ano) (?:con|in) (\w+'?)", shapes.rhyming),
    (rf"{_HOLDS} {_THE_LETTER}(?P<spelt>[a-z]{{1,3}}|{_ONE_LETTER})", shapes.holding),
    (rf"senza {_THE_LETTER}{_ONE_LETTER}", shapes.lacking),
    (rf"con (?:la |una )?doppia {_ONE_LETTER}", shapes.doubling),
    (rf"(?:con|{_HOLDS}) (?:la |le |una )?(?:letter[ae] )?(doppi[ae])$", lambda _: shapes.WITH_A_DOUBLE),
    (
        rf"con (?:la |il gruppo |il suono |le lettere )?({_GROUP}(?: (?:o |e )?{_GROUP})*)$",
        lambda groups: shapes.holding(*re.findall(rf"\b{_GROUP}\b", groups)),
    ),
    (rf"(?<=\w )in {_SUFFIX}$", shapes.ending),
    (r"(?:di|della) (prima|seconda|terza) coniugazione", shapes.of_conjugation),
    (rf"({'|'.join(_SYLLABLES)})sillab[aeio]", lambda prefix: shapes.of_syllables(_SYLLABLES[prefix])),
    (rf"(?:di|con|da) {_NUMBER} sillab[ae]", lambda word: shapes.of_syllables(_NUMBERS[word])),
    (rf"(?:di|con|lung\w+) almeno {_NUMBER} lettere", lambda word: shapes.of_length(_NUMBERS[word], None)),
    (rf"(?:di|con) piu'? di {_NUMBER} lettere", lambda word: shapes.of_length(_NUMBERS[word] + 1, None)),
    (rf"(?:di|con) meno di {_NUMBER} lettere", lambda word: shapes.of_length(1, max(_NUMBERS[word] - 1, 1))),
    (rf"(?:di|con) (?:al )?massimo {_NUMBER} lettere", lambda word: shapes.of_length(1, _NUMBERS[word])),
    (
        rf"(?:di|con|da|lung\w+|(?:format|compost)\w da) (?:sole |esattamente )?{_NUMBER} letter[ae]",
        lambda word: shapes.of_length(_NUMBERS[word], _NUMBERS[word]),
    ),
    (rf"con (?:la (?:lettera )?|lettera |l iniziale |iniziale ){_ONE_LETTER}$", shapes.starting),
)

#: A card that holds one of these is about words as they are written.
_ABOUT_WORDS = frozenset(
    "parola parole nome nomi verbo verbi aggettivo aggettivi lettera sillaba suono".split()
)
#: A noun with this Zipf frequency is more often meant than its letters are: oro, but not ano.
_PLAIN_NOUN = 4.0
#: So is any everyday word or name that is longer than this.
_LONGEST_ENDING = 4


def without_shapes(card: Utterance) -> tuple[Utterance, list[Shape]]:
    """The words of a card that say nothing of the form, and the shapes that the others ask for."""
    asked = []
    for pattern, shape_of in _WORDINGS:
        text = " ".join(card.words)
        found = re.search(rf"(?<![\w']){pattern}{_CLOSED}", text)
        if found is None:
            continue
        denial = re.search(r"(?:\bche )?\bnon $", text[: found.start()])
        start, end = (len(text[:at].split()) for at in ((denial or found).start(), found.end()))
        if "spelt" not in found.groupdict() or _is_meant_as_letters(card, end - 1):
            shape = shapes.denied(shape_of(found[1])) if denial else shape_of(found[1])
            asked.append(shape._replace(words=card.text(start, end)))
            card = card.picked([*range(start), *range(end, len(card.words))])
    return card, asked


def _is_meant_as_letters(card: Utterance, at: int) -> bool:
    """Things that "contengono oro" or "finiscono in mare" need not have those letters, but words that do so must."""
    word, typed = card.words[at], card.typed[at]
    zipf, flags = word_list().facts(word)
    is_a_plain_noun = len(word) > 2 and flags & NOUN and zipf >= _PLAIN_NOUN
    is_a_thing = is_a_plain_noun or (len(word) > _LONGEST_ENDING and zipf >= EVERYDAY)
    is_set_apart = not typed.isalpha() or (
        typed.isupper() and not card.typed[0].isupper()
    )  # -one, "oro", ORO
    return not is_a_thing or word in LETTER_NAMES or is_set_apart or not _ABOUT_WORDS.isdisjoint(card.words)
