"""Telling keys that were mashed from a word that we do not know.

Two accounts of a string compete. As a word, each letter follows from the two before it, as in the words and
names of Italian text (`trigrams.bin`). As mashing, each key lies near the last, or on the home row, or repeats
an earlier one. Odd names (Rkomi, Zygarde) are unlikely words, but they are even less likely as mashing.
"""

import re
from collections.abc import Iterator
from functools import cache
from math import log2

from itzi_core._files import DATA, mapped
from itzi_core.italian.keyboard import NEIGHBOURS

#: The letters, and the edge of a word.
BASE = 27

_SHORTEST = 4
#: By how many bits mashing must be the better account.
_MARGIN = 9.0
_HOME_ROW = "asdfghjkl"
_RUN = r"(.)\1{3}|(..)\2{2}|qwer|asdf|sdfg|dfgh|fghj|ghjk|hjkl|zxcv|xcvb|cvbn|uiop|poiu|lkjh|abcde"


def trigrams(word: str) -> Iterator[int]:
    """A number for each three letters of a word in a to z, its edges included."""
    code = 0
    for letter in word + "`":
        code = code % BASE**2 * BASE + ord(letter) - ord("`")
        yield code


@cache
def _costs() -> memoryview:
    return mapped(DATA / "trigrams.bin")


def _bits_as_mashing(word: str) -> float:
    bits = log2(26) + 2.5  # the first key, and the end
    for at, letter in enumerate(word[1:], 1):
        near, recent = NEIGHBOURS[word[at - 1]], word[max(0, at - 4) : at]
        chance = (
            0.35 / 26 + 0.25 * (letter in near) / len(near) + 0.25 * (letter in _HOME_ROW) / len(_HOME_ROW)
        )
        bits -= log2(chance + 0.15 * recent.count(letter) / len(recent))
    return bits


def is_mashed(word: str) -> bool:
    """Whether a folded word, which no list holds, is surely keys hit at random."""
    if len(word) < _SHORTEST or not (word.isascii() and word.isalpha()):
        return False
    costs = _costs()
    as_word = sum([costs[code] for code in trigrams(word)]) / 10
    return re.search(_RUN, word) is not None or as_word - _bits_as_mashing(word) >= _MARGIN
