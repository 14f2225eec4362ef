"""Telling keys that were mashed from a word that we do not know.

We work out how surprising a string is, in bits, under two explanations. If it is a word, each letter follows from
the two before it as it does in Italian text (`trigrams.bin`). If it is mashing, each key lies near the last one, or
on the home row, or repeats an earlier one. "Sdfkjs" is far less surprising as mashing. Odd names such as Rkomi and
Zygarde are unlikely words, but they are even less likely as mashing.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import log2

from itzi_core._files import DATA, mapped
from itzi_core.italian.keyboard import NEIGHBOURS, ROWS

#: How many symbols a trigram is made of: the 26 letters, and the edge of a word.
BASE = 27

#: Fewer letters tell little, and for a name they may be initials.
_SHORTEST = 4
#: By how many bits mashing must be the better explanation: for a word, and for a name or a word from any language.
_MARGIN = 7.0
_MARGIN_FOR_NAMES = 14.0
_HOME_ROW = ROWS[1]
_REPEATED = re.compile(r"(.)\1{3}|(..)\2{2}")
_SEQUENCES = " ".join((*ROWS, *(row[::-1] for row in ROWS), "abcdefgh"))
#: So many keys in a row give away a longer string too.
_LONG_SEQUENCE = 5
#: The character just before "a", which stands for the edge of a word.
_EDGE = "`"

# How often a masher picks the next key in each way, and the bits that it takes to say where the string ends.
_ANYWHERE = 0.35
_NEAR_THE_LAST = 0.25
_ON_THE_HOME_ROW = 0.25
_A_RECENT_ONE = 0.15
_BITS_TO_END = 2.5


def is_mashed(word: str, *, may_be_name: bool, may_be_foreign: bool = False) -> bool:
    """Whether a folded word, which no list holds, is surely keys hit at random."""
    if not (word.isascii() and word.isalpha()):
        return False
    if len(word) < _SHORTEST:
        return not may_be_name and set(word).isdisjoint("aeiouy")
    if len(word) > _SHORTEST and all(after in NEIGHBOURS[before] for before, after in pairwise(word)):
        return True
    has_vowels = (
        not set(word).isdisjoint("iou") or word.count("a") > 2
    )  # a and e lie where a masher's hand is
    margin = _MARGIN_FOR_NAMES if may_be_name or (may_be_foreign and has_vowels) else _MARGIN
    return _bits_as_a_word(word) - _bits_as_mashing(word) >= margin


def is_run_of_keys(word: str) -> bool:
    """Whether it is keys in a row, or the same ones again and again: asd, qwerty, jkjkjk."""
    stretches = [word[at : at + _LONG_SEQUENCE] for at in range(len(word) - _LONG_SEQUENCE + 1)]
    is_in_a_row = len(word) > 2 and any(keys in _SEQUENCES for keys in (word, *stretches))
    return is_in_a_row or _REPEATED.search(word) is not None


def trigrams(word: str) -> Iterator[int]:
    """A number for each three letters in a row, counting the edges of the word as letters."""
    code = 0
    for letter in word + _EDGE:
        last_two = code % BASE**2
        code = last_two * BASE + ord(letter) - ord(_EDGE)
        yield code


@cache
def _tenths_of_a_bit() -> memoryview:
    """For each trigram, how surprising its last letter is."""
    return mapped(DATA / "trigrams.bin")


def _bits_as_a_word(word: str) -> float:
    return sum(_tenths_of_a_bit()[code] for code in trigrams(word)) / 10


def _bits_as_mashing(word: str) -> float:
    bits = log2(26) + _BITS_TO_END
    for at, letter in enumerate(word[1:], 1):
        near, recent = NEIGHBOURS[word[at - 1]], word[max(0, at - 4) : at]
        chance = _ANYWHERE / 26
        chance += _NEAR_THE_LAST * near.count(letter) / len(near)
        chance += _ON_THE_HOME_ROW * _HOME_ROW.count(letter) / len(_HOME_ROW)
        chance += _A_RECENT_ONE * recent.count(letter) / len(recent)
        bits -= log2(chance)
    return bits
