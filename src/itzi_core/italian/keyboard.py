"""Which slip of the fingers turns one key into another."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache
from typing import Any

ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")

NEIGHBOURS = {
    letter: "".join(
        ROWS[row + down][column + right]
        for down, right in ((0, -1), (0, 1), (-1, 0), (-1, 1), (1, -1), (1, 0))
        if 0 <= row + down < len(ROWS) and 0 <= column + right < len(ROWS[row + down])
    )
    for row, letters in enumerate(ROWS)
    for column, letter in enumerate(letters)
}


_VOWELS = "aeiou"
_CONFUSED = frozenset(pair for two in "bp dt cg fv sz mn lr cq bv iy".split() for pair in (two, two[::-1]))


class Slip(IntEnum):
    """From the likeliest to the least likely."""

    DOUBLED = 0
    SWAPPED = 1
    DROPPED = 2
    NEIGHBOUR = 3
    MISHEARD = 4  # one vowel for another, or a consonant for a similar one
    ADDED = 5
    REPLACED = 6


@cache
def edit_distance() -> tuple[Callable[..., Any], Callable[[str, str], int]]:
    """RapidFuzz's search and its distance. It is slow to import, and a listed answer never needs it."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    return process.extract, OSA.distance


def edits_between(one: str, other: str) -> int:
    return edit_distance()[1](one, other)


def slip(typed: str, meant: str) -> Slip:
    """Classify the slip between two keys that are one edit apart."""
    if len(typed) < len(meant):
        return Slip.DROPPED
    at = _first_difference(typed, meant)
    if len(typed) > len(meant):
        return Slip.DOUBLED if at and typed[at] == typed[at - 1] else Slip.ADDED
    if typed[at + 1 :] != meant[at + 1 :]:
        return Slip.SWAPPED
    if typed[at] in NEIGHBOURS.get(meant[at], ""):
        return Slip.NEIGHBOUR
    similar = (typed[at] in _VOWELS and meant[at] in _VOWELS) or typed[at] + meant[at] in _CONFUSED
    return Slip.MISHEARD if similar else Slip.REPLACED


def two_slips(typed: str, meant: str) -> Slip:
    """The less likely of the two slips between keys that are two edits apart."""
    at = _first_difference(typed, meant)
    head, right, tail = typed[:at], meant[at : at + 1], typed[at + 1 :]
    mended = (
        head + tail,
        head + right + tail,
        head + right + typed[at:],
        head + tail[:1] + typed[at : at + 1] + tail[1:],
    )
    ways = (
        max(slip(typed, one), slip(one, meant))
        for one in mended
        if one != typed and edits_between(one, meant) == 1
    )
    return min(ways, default=Slip.REPLACED)


def _first_difference(one: str, other: str) -> int:
    at, end = 0, min(len(one), len(other))
    while at < end and one[at] == other[at]:
        at += 1
    return at
