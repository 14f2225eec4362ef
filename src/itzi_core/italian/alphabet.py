"""The letters of the alphabet, and what Italians call them."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from itzi_core._text import quoted
from itzi_core.errors import InputError
from itzi_core.italian.folding import key_of

VOWELS = "aeiou"

#: The names that can only be a letter's. "Ci", "di" and "ti" are missing because they are everyday words too.
LETTER_NAMES = {
    "bi": "B",
    "effe": "F",
    "gi": "G",
    "acca": "H",
    "kappa": "K",
    "elle": "L",
    "emme": "M",
    "enne": "N",
    "pi": "P",
    "cu": "Q",
    "qu": "Q",
    "erre": "R",
    "esse": "S",
    "vu": "V",
    "ics": "X",
    "ipsilon": "Y",
    "zeta": "Z",
}


def parse_letters(letters: Iterable[str]) -> str:
    """Letters as distinct capitals from A to Z: "s, p, à, s" gives "SPA". Raises `InputError` for other signs."""
    try:
        text = "".join(letters)
    except TypeError:
        raise InputError(f"letters must be text such as 'SPQR', not {quoted(letters)}") from None
    capitals = []
    for char in unicodedata.normalize("NFC", text):
        if char.isspace() or char == ",":
            continue
        capital = _capital(char)
        if capital is None:
            raise InputError(f"letters must be letters from A to Z, but {quoted(text)} holds {quoted(char)}")
        capitals.append(capital)
    return "".join(dict.fromkeys(capitals))


@lru_cache(maxsize=256)
def _capital(char: str) -> str | None:
    """The letter from A to Z that a character is, whatever its case or accent. None if it is no such letter."""
    capital = key_of(char).upper() if char.isalpha() else ""
    return capital if len(capital) == 1 and capital.isascii() else None
