"""Plurals and feminines of folded words and phrases.

We inflect the lexicon rather than lemmatise the answer: taggers are unreliable on a lone noun.
"""

import re
from collections.abc import Iterable

from itzi_core.italian.folding import join_key, split_words
from itzi_core.italian.small_words import AND, ARTICLES, PREPOSITIONS

#: The endings of regular past participles.
PARTICIPLES = tuple(stem + vowel for stem in ("at", "it", "ut") for vowel in "aeio")

_IRREGULAR = {
    word: tuple(forms)
    for word, *forms in map(
        str.split,
        (
            "ala ali, arma armi, braccio braccia bracci, budello budella budelli, bue buoi, "
            "ciglio ciglia cigli, corno corna corni, dio dei, dito dita diti, ginocchio ginocchia ginocchi, "
            "greco greci, labbro labbra labbri, lenzuolo lenzuola lenzuoli, moglie mogli, muro muri mura, "
            "orecchio orecchie orecchi, osso ossa ossi, paio paia, porco porci, "
            "sopracciglio sopracciglia sopraccigli, tempio templi, uomo uomini, uovo uova, zio zii"
        ).split(","),
    )
}
_SYLLABLES = re.compile(r"[aeiou]+")
_ENDS_AGREEMENT = PREPOSITIONS | ARTICLES | AND


def plurals(word: str) -> tuple[str, ...]:
    """The plurals of a noun or adjective. Where the spelling does not settle it, both are given."""
    last = word[-1]
    if last not in "aeo" or len(word) < 3:
        return ()
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    stem = word[:-1]
    if last == "e":
        return () if stem[-1] == "i" else (stem + "i",)
    if last == "a":
        if stem[-1] in "cg":
            return (stem + "he",)
        if stem.endswith("gi") or (stem.endswith("ci") and stem[-3:-2] not in "aeiou"):
            return (stem + "e", stem[:-1] + "e")
        return (stem + "e",)
    if stem[-1] == "i":
        return (stem,)
    if stem[-1] in "cg":
        # medici but lombrichi: it turns on the stress. Short words keep the hard sound (bachi, not baci).
        may_soften = stem[-2] in "aeiou" and len(_SYLLABLES.findall(word)) > 2
        return (stem + "hi", stem + "i") if may_soften else (stem + "hi",)
    return (stem + "i",)


def feminines(word: str) -> tuple[str, ...]:
    if word.endswith("tore"):
        return (word[:-4] + "trice", word[:-1] + "a")
    if word.endswith(("o", "iere", "gnere", "sore", "one")) and len(word) > 3:
        return (word[:-1] + "a",)
    return ()


def _masculine_plurals(word: str) -> tuple[str, ...]:
    """The -i plural of a masculine in -a: poeti, strateghi."""
    if word[-1] != "a" or len(word) < 4 or word[-2] == "i":
        return ()
    return (word[:-1] + ("hi" if word[-2] in "cg" else "i"),)


def inflect(words: list[str], *, gender: bool = False) -> list[list[str]]:
    """The other forms of a phrase: its first word changes, and what follows may agree with it."""
    head = words[0]
    heads = plurals(head) + _masculine_plurals(head) if gender else plurals(head)
    if len(words) == 1 and not gender:
        return [[form] for form in heads]
    end = next((at for at, word in enumerate(words) if at and word in _ENDS_AGREEMENT), len(words))
    near, rest = words[1:end], words[end:]
    forms = [[form, *words[1:]] for form in heads]
    if near:
        if head[-1] not in "aeio":
            heads = (head,)  # bar aperti
        for choice in (0, -1):
            agreed = [(plurals(word) or (word,))[choice] for word in near]
            forms += [[form, *agreed, *rest] for form in heads]
    if gender:
        agreed = [(feminines(word) or (word,))[0] for word in near]
        for form in feminines(head) or (head,):
            for feminine in ([form, *agreed, *rest], [form, *near, *rest]):
                forms += [feminine, *inflect(feminine)]
    return forms


def form_keys(phrases: Iterable[str]) -> set[str]:
    """The keys of phrases in every gender and number."""
    return {
        join_key(form)
        for words in map(split_words, phrases)
        for form in (words, *inflect(words, gender=True))
    }
