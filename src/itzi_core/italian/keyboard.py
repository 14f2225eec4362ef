"""Which slip of the fingers turns one key into another."""

from enum import IntEnum

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")

NEIGHBOURS = {
    letter: "".join(
        _ROWS[row + down][column + right]
        for down, right in ((0, -1), (0, 1), (-1, 0), (-1, 1), (1, -1), (1, 0))
        if 0 <= row + down < len(_ROWS) and 0 <= column + right < len(_ROWS[row + down])
    )
    for row, letters in enumerate(_ROWS)
    for column, letter in enumerate(letters)
}


class Slip(IntEnum):
    """From the likeliest to the least likely."""

    DOUBLED = 0
    SWAPPED = 1
    DROPPED = 2
    NEIGHBOUR = 3
    ADDED = 4
    REPLACED = 5


def slip(typed: str, meant: str) -> Slip:
    """Classify the slip between two keys that are one edit apart."""
    if len(typed) < len(meant):
        return Slip.DROPPED
    at = next((at for at, letter in enumerate(meant) if typed[at] != letter), len(meant))
    if len(typed) > len(meant):
        return Slip.DOUBLED if at and typed[at] == typed[at - 1] else Slip.ADDED
    if typed[at + 1 :] != meant[at + 1 :]:
        return Slip.SWAPPED
    return Slip.NEIGHBOUR if typed[at] in NEIGHBOURS.get(meant[at], "") else Slip.REPLACED
