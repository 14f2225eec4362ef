"""Telling keys that were mashed from a word that we do not know.

Two accounts of a string compete. As a word, each letter follows from the two before it, as in the words and
names of Italian text (`trigrams.bin`). As mashing, each key lies near the last, or on the home row, or repeats
an earlier one. Odd names (Rkomi, Zygarde) are unlikely words, but they are even less likely as mashing.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import log2

from itzi_core._files import DATA, mapped
from itzi_core.italian.keyboard import NEIGHBOURS, ROWS

#: The letters, and the edge of a word.
BASE = 27

#: Fewer letters tell little, and for a name they may be initials.
_SHORTEST = 4
#: By how many bits mashing must be the better account: for a word, and for a name from any language.
_MARGIN = 7.0
_MARGIN_FOR_NAMES = 14.0
_HOME_ROW = "asdfghjkl"
_REPEATED = r"(.)\1{3}|(..)\2{2}"
_ROWS = " ".join((*ROWS, *(row[::-1] for row in ROWS), "abcdefgh"))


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


def is_run_of_keys(word: str) -> bool:
    """Keys in a row, or the same ones again and again: asd, qwerty, jkjkjk."""
    is_in_a_row = (len(word) > 2 and word in _ROWS) or any(
        word[at : at + 5] in _ROWS for at in range(len(word) - 4)
    )
    return is_in_a_row or re.search(_REPEATED, word) is not None


def is_mashed(word: str, *, may_be_name: bool) -> bool:
    """Whether a folded word, which no list holds, is surely keys hit at random."""
    if not (word.isascii() and word.isalpha()):
        return False
    if len(word) < _SHORTEST:
        return not may_be_name and set(word).isdisjoint("aeiouy")
    if len(word) > _SHORTEST and all(after in NEIGHBOURS[before] for before, after in pairwise(word)):
        return True
    costs = _costs()
    as_word = sum([costs[code] for code in trigrams(word)]) / 10
    return as_word - _bits_as_mashing(word) >= (_MARGIN_FOR_NAMES if may_be_name else _MARGIN)
