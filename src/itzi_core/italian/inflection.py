"""Plurals and feminines of folded words and phrases.

We inflect the lexicon rather than lemmatise the answer, because taggers are unreliable on a lone noun. Where a rule
is in doubt we generate too much rather than too little, so that no player is fined for a right form.
"""

import re
from collections.abc import Iterable, Sequence

from itzi_core.italian.alphabet import VOWELS
from itzi_core.italian.folding import join_key, split_words
from itzi_core.italian.small_words import AND, ARTICLES, PREPOSITIONS

#: The endings of regular past participles.
PARTICIPLES = tuple(stem + vowel for stem in ("at", "it", "ut") for vowel in "aeio")

IRREGULAR_PLURALS = {
    "ala": ("ali",),
    "arma": ("armi",),
    "braccio": ("braccia", "bracci"),
    "budello": ("budella", "budelli"),
    "bue": ("buoi",),
    "ciglio": ("ciglia", "cigli"),
    "corno": ("corna", "corni"),
    "dio": ("dei",),
    "dito": ("dita", "diti"),
    "ginocchio": ("ginocchia", "ginocchi"),
    "greco": ("greci",),
    "labbro": ("labbra", "labbri"),
    "lenzuolo": ("lenzuola", "lenzuoli"),
    "moglie": ("mogli",),
    "muro": ("muri", "mura"),
    "orecchio": ("orecchie", "orecchi"),
    "osso": ("ossa", "ossi"),
    "paio": ("paia",),
    "porco": ("porci",),
    "sopracciglio": ("sopracciglia", "sopraccigli"),
    "tempio": ("templi",),
    "uomo": ("uomini",),
    "uovo": ("uova",),
    "zio": ("zii",),
}
_SYLLABLES = re.compile(r"[aeiou]+")
#: The words from one of these on do not agree with the first: bocche di leone.
_ENDS_AGREEMENT = PREPOSITIONS | ARTICLES | AND


def plurals(word: str) -> tuple[str, ...]:
    """The plurals of a noun or adjective. Where its spelling does not settle the plural, both are given."""
    stem, ending = word[:-1], word[-1]
    if ending not in "aeo" or len(word) < 3:
        return ()  # città, bar, kiwi and re do not change
    if word in IRREGULAR_PLURALS:
        return IRREGULAR_PLURALS[word]
    if ending == "e":
        return () if stem.endswith("i") else (stem + "i",)  # specie does not change
    return _plurals_of_a(stem) if ending == "a" else _plurals_of_o(stem)


def _plurals_of_a(stem: str) -> tuple[str, ...]:
    if stem.endswith(("c", "g")):
        return (stem + "he",)  # oche
    may_lose_its_i = stem.endswith("gi") or (stem.endswith("ci") and stem[-3:-2] not in VOWELS)
    if may_lose_its_i:
        return (stem + "e", stem[:-1] + "e")  # allergie, but spiagge
    return (stem + "e",)


def _plurals_of_o(stem: str) -> tuple[str, ...]:
    if stem.endswith("i"):
        return (stem,)  # conigli
    if not stem.endswith(("c", "g")):
        return (stem + "i",)
    # Medici, but lombrichi: it depends on the stress. Short words keep the hard sound, so baco gives only bachi.
    may_soften = stem[-2] in VOWELS and len(_SYLLABLES.findall(stem)) > 1
    return (stem + "hi", stem + "i") if may_soften else (stem + "hi",)


def singulars(word: str) -> list[str]:
    """The words that this one may be the plural of. Some of them are no words."""
    stems = (word[:-1], word[:-1].removesuffix("h"), word, word[:-1] + "i")
    return [stem + ending for stem in stems for ending in "aeo" if word in plurals(stem + ending)]


def feminines(word: str) -> tuple[str, ...]:
    """The feminines that a masculine may have: attore gives attrice, and pastore pastora."""
    if word.endswith("tore"):
        return (word.removesuffix("tore") + "trice", word[:-1] + "a")
    if word.endswith(("o", "iere", "gnere", "sore", "one")) and len(word) > 3:
        return (word[:-1] + "a",)
    return ()


def masculine_plurals(word: str) -> tuple[str, ...]:
    """The plural that a word in -a has if it is masculine: poeti, strateghi."""
    if not word.endswith("a") or word.endswith("ia") or len(word) < 4:
        return ()
    return (word[:-1] + ("hi" if word[-2] in "cg" else "i"),)


def inflect(words: Sequence[str], *, gender: bool = False) -> list[list[str]]:
    """The other forms of a phrase: its plurals, and with `gender` also its feminines and their plurals.

    The first word changes. We cannot tell an adjective after it, which agrees (orsi polari), from a noun,
    which does not (pesci spada), so both ways are given.
    """
    head = words[0]
    end = next((at for at in range(1, len(words)) if words[at] in _ENDS_AGREEMENT), len(words))
    agreeing, rest = words[1:end], words[end:]
    heads = plurals(head) + masculine_plurals(head) if gender else plurals(head)
    forms = [[plural, *agreeing, *rest] for plural in heads]
    if agreeing:
        if head[-1] not in "aeio":
            heads = (head,)  # only the rest shows the plural: bar aperti
        for choice in (0, -1):  # the first and the last of a word's plurals
            agreed = [(plurals(word) or (word,))[choice] for word in agreeing]
            forms += [[plural, *agreed, *rest] for plural in heads]
    if gender:
        agreed = [(feminines(word) or (word,))[0] for word in agreeing]
        for feminine in feminines(head) or (head,):
            for phrase in ([feminine, *agreed, *rest], [feminine, *agreeing, *rest]):
                forms += [phrase, *inflect(phrase)]
    return forms


def form_keys(phrases: Iterable[str]) -> set[str]:
    """The keys of phrases in every gender and number."""
    keys: set[str] = set()
    for words in map(split_words, phrases):
        keys.update(map(join_key, (words, *inflect(words, gender=True))))
    return keys
