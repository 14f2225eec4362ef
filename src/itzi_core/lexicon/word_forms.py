"""The forms in which a word of a card may stand in a wording: "Cose che volano" is "Vola"."""

import re
from collections.abc import Sequence

from itzi_core.italian import small_words as small
from itzi_core.italian.folding import STRESS
from itzi_core.italian.inflection import feminines, plurals, singulars
from itzi_core.italian.wordlist import (
    ADJECTIVE,
    CONJUGATED,
    INFINITIVE,
    NOUN,
    PLURAL,
    word_list,
)

_VERB_ENDING = r"(?:[aei]r(?:e|si|l[oaie])|iamo|[ao]no|[aiu]t[aeio]|[aei])$"
#: The forms in which a clue may use a verb: "vola", "volano", "volare".
_VERB_ENDINGS = ("a", "e", "i", "ano", "ono", "are", "ere", "ire", "arsi", "ersi", "irsi")


def forms_of(word: str) -> list[str]:
    """The word in its other numbers, genders and persons. Some of these are no words, which does no harm."""
    return list(dict.fromkeys([*_declined(word), *_conjugated(word)]))


def _declined(word: str) -> list[str]:
    stem = word[:-1]
    forms = [word, *plurals(word), *singulars(word)]
    if word.endswith(
        ("isti", "emi", "eti", "mmi", "oti")
    ):  # the plurals of masculines in -a: artisti, pianeti
        forms.append(stem + "a")
    if word_list().facts(word)[1] & ADJECTIVE:
        forms += [stem.removesuffix("h") + ending for ending in ("o", "a", "i", "e", "hi", "he")]
    for masculine in (word, *singulars(word)):
        if masculine.endswith("tore"):
            forms += feminines(masculine)
    return forms


def _conjugated(word: str) -> list[str]:
    if not is_a_verb(word) or not word_list().in_dictionary(word):
        return []
    root = re.sub(_VERB_ENDING, "", word)
    forms = [*(root + ending for ending in _VERB_ENDINGS), root.removesuffix("i") + "i", root + "ia"]
    return list(filter(is_a_verb, forms))


def is_a_verb(word: str) -> bool:
    return bool(word_list().facts(word)[1] & (CONJUGATED | INFINITIVE))


def is_noun_taken_for_verb(word: str, form: str, card: Sequence[str]) -> bool:
    """Whether the card has the word as a noun, while that form of it would be a verb.

    "Profumi" are not what profuma, and an animal "con le strisce" is not one that striscia.
    """
    words, flags = [one.rstrip(STRESS) for one in card], word_list().facts(word)[1]
    if form == word or word not in words or not flags & NOUN or flags & INFINITIVE:
        return False
    before = words[: words.index(word)]
    link = next((one for one in reversed(before) if one not in small.ARTICLES), None)
    if link in small.WITH | {"a"} and flags & PLURAL:
        return is_a_verb(form)
    starts_the_card = before in ([], ["i"]) and bool(flags & PLURAL)  # in "lo porti", lo is no article
    is_a_noun = starts_the_card or link in small.PREPOSITIONS
    return is_a_noun and form in _conjugated(word) and form not in _declined(word)
