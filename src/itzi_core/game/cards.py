"""The cards. Each checks what it is made of, and raises `DeckError`.

A colour or an icon may be given by its name, and a tuple as a list. The cards are frozen dataclasses, so they store
the proper value with `object.__setattr__`, which is how such a class sets its own fields.
"""

import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from string import ascii_uppercase
from typing import TypeVar

from itzi_core._text import quoted
from itzi_core.errors import DeckError

_Choice = TypeVar("_Choice", bound=StrEnum)


class Color(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"

    @property
    def label(self) -> str:
        """The Italian name."""
        return {"red": "rosso", "yellow": "giallo", "green": "verde", "blue": "blu"}[self]


class Icon(StrEnum):
    """There are three. With four, the icon variant in reverse has too many rounds in which no card can be played."""

    PIZZA = "pizza"
    SUN = "sun"
    STAR = "star"

    @property
    def label(self) -> str:
        """The Italian name."""
        return {"pizza": "pizza", "sun": "sole", "star": "stella"}[self]


@dataclass(frozen=True)
class Letter:
    """A capital from A to Z on a coloured ground."""

    char: str
    color: Color

    def __post_init__(self) -> None:
        if self.char not in tuple(ascii_uppercase):
            raise DeckError(f"{quoted(self.char)} is not a capital letter from A to Z")
        object.__setattr__(self, "color", _choice(Color, self.color))


@dataclass(frozen=True)
class Face:
    """One side of a letter card: four letters around an icon."""

    icon: Icon
    letters: tuple[Letter, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "icon", _choice(Icon, self.icon))
        object.__setattr__(self, "letters", tuple(self.letters))
        if len(self.letters) != 4:
            raise DeckError(f"a face has four letters, not {len(self.letters)}")

    @property
    def chars(self) -> str:
        """The letters as one string, such as "SPQR"."""
        return "".join(letter.char for letter in self.letters)


@dataclass(frozen=True)
class LetterCard:
    """A card with letters on both of its faces."""

    id: str
    faces: tuple[Face, ...]

    def __post_init__(self) -> None:
        _check_printable(self.id, "a card's id")
        object.__setattr__(self, "faces", tuple(self.faces))
        if len(self.faces) != 2:
            raise DeckError(f"a letter card has two faces, not {len(self.faces)}")


@dataclass(frozen=True)
class ClueCard:
    """A card that asks for a word. `clue_id` names the judge's lexicon, and `text` is what the players read."""

    id: str
    clue_id: str
    text: str
    colors: tuple[Color, ...]
    icon: Icon

    def __post_init__(self) -> None:
        _check_printable(self.id, "a card's id")
        _check_printable(self.clue_id, "a clue's id")
        _check_printable(self.text, "a clue's text")
        object.__setattr__(self, "text", composed(self.text))
        object.__setattr__(self, "colors", tuple(_choice(Color, color) for color in self.colors))
        object.__setattr__(self, "icon", _choice(Icon, self.icon))
        if len(self.colors) != 2 or self.colors[0] == self.colors[1]:
            raise DeckError("a clue card has two different colours")


def composed(text: str) -> str:
    """Some programs write "È" as two characters, an E and an accent. Fonts and screens want it as one."""
    return unicodedata.normalize("NFC", text)


def _choice(kind: type[_Choice], name: str) -> _Choice:
    try:
        return kind(name)
    except ValueError:
        raise DeckError(f"{quoted(name)} is no {kind.__name__.lower()}; use {', '.join(kind)}") from None


def _check_printable(value: str, what: str) -> None:
    if not isinstance(value, str) or not value.strip() or not value.isprintable():
        raise DeckError(f"{what} must be printable text, not {quoted(value)}")
