"""Which slip of the fingers turns the word that was meant into the one that was typed."""

from collections.abc import Sequence
from enum import IntEnum

from itzi_core.italian.alphabet import VOWELS

ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
#: The steps, in rows down and keys to the right, that lead to the keys which touch a key.
_AROUND = ((0, -1), (0, 1), (-1, 0), (-1, 1), (1, -1), (1, 0))
_SIMILAR_CONSONANTS = [set(pair) for pair in "bp dt cg fv sz mn lr cq bv iy".split()]


def _neighbours(row: int, column: int) -> str:
    places = ((row + down, column + right) for down, right in _AROUND)
    return "".join(ROWS[r][c] for r, c in places if 0 <= r < len(ROWS) and 0 <= c < len(ROWS[r]))


#: For each letter, those whose keys touch its own.
NEIGHBOURS = {
    letter: _neighbours(row, column)
    for row, letters in enumerate(ROWS)
    for column, letter in enumerate(letters)
}


class Slip(IntEnum):
    """From the likeliest to the least likely."""

    DOUBLED = 0
    SWAPPED = 1
    DROPPED = 2
    NEIGHBOUR = 3
    MISHEARD = 4  # one vowel for another, or a consonant for a similar one
    ADDED = 5
    REPLACED = 6


# RapidFuzz is imported inside these two functions, as it is slow to import and a listed answer never needs it.


def edits_between(one: str, other: str) -> int:
    """How many letters must be added, dropped, replaced or swapped to turn one key into the other."""
    from rapidfuzz.distance import OSA

    return OSA.distance(one, other)


def within_edits(key: str, keys: Sequence[str], edits: int) -> list[str]:
    """Those of `keys` that are at most so many edits from `key`, the nearest first."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    found = process.extract(key, keys, scorer=OSA.distance, score_cutoff=edits, limit=None)
    return [other for other, _, _ in found]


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
    pair = {typed[at], meant[at]}
    is_similar = pair <= set(VOWELS) or pair in _SIMILAR_CONSONANTS
    return Slip.MISHEARD if is_similar else Slip.REPLACED


def two_slips(typed: str, meant: str) -> Slip:
    """The less likely of the two slips between keys that are two edits apart.

    It mends the first difference in each possible way, and keeps the ways that leave one slip to go.
    """
    at = _first_difference(typed, meant)
    before, wrong, after, right = typed[:at], typed[at : at + 1], typed[at + 1 :], meant[at : at + 1]
    half_mended = (
        before + after,  # the letter was added
        before + right + after,  # it replaced the right one
        before + right + wrong + after,  # the right one was dropped
        before + after[:1] + wrong + after[1:],  # it was swapped with the next
    )
    ways = [half for half in half_mended if half != typed and edits_between(half, meant) == 1]
    return min((max(slip(typed, half), slip(half, meant)) for half in ways), default=Slip.REPLACED)


def _first_difference(one: str, other: str) -> int:
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
