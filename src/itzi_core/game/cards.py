"""The cards."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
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
    """Three, because with four too many rounds of the icon variant in reverse have no playable card."""

    PIZZA = "pizza"
    SUN = "sun"
    STAR = "star"

    @property
    def label(self) -> str:
        """The Italian name."""
        return {"pizza": "pizza", "sun": "sole", "star": "stella"}[self]


def _choice(kind: type[_Choice], value: str) -> _Choice:
    try:
        return kind(value)
    except ValueError:
        raise DeckError(f"{quoted(value)} is no {kind.__name__.lower()}; use {', '.join(kind)}") from None


def _check_name(value: str, what: str) -> None:
    if not isinstance(value, str) or not value.strip() or not value.isprintable():
        raise DeckError(f"{what} must be printable text, not {quoted(value)}")


@dataclass(frozen=True)
class Letter:
    """A capital from A to Z on a coloured ground."""

    char: str
    color: Color

    def __post_init__(self) -> None:
        if not isinstance(self.char, str) or len(self.char) != 1 or self.char not in ascii_uppercase:
            raise DeckError(f"{quoted(self.char)} is not a capital letter from A to Z")
        vars(self)["color"] = _choice(Color, self.color)


@dataclass(frozen=True)
class Face:
    """One side of a letter card: four letters around an icon."""

    icon: Icon
    letters: tuple[Letter, ...]

    def __post_init__(self) -> None:
        vars(self).update(icon=_choice(Icon, self.icon), letters=tuple(self.letters))
        if len(self.letters) != 4:
            raise DeckError(f"a face has four letters, not {len(self.letters)}")

    @cached_property
    def chars(self) -> str:
        return "".join([letter.char for letter in self.letters])


@dataclass(frozen=True)
class LetterCard:
    id: str
    faces: tuple[Face, ...]

    def __post_init__(self) -> None:
        _check_name(self.id, "a card's id")
        vars(self)["faces"] = tuple(self.faces)
        if len(self.faces) != 2:
            raise DeckError(f"a letter card has two faces, not {len(self.faces)}")


@dataclass(frozen=True)
class ClueCard:
    id: str
    clue_id: str
    text: str
    colors: tuple[Color, ...]
    icon: Icon

    def __post_init__(self) -> None:
        for value, what in (
            (self.id, "a card's id"),
            (self.clue_id, "a clue's id"),
            (self.text, "a clue's text"),
        ):
            _check_name(value, what)
        vars(self).update(colors=tuple(_choice(Color, c) for c in self.colors), icon=_choice(Icon, self.icon))
        if len(self.colors) != 2 or self.colors[0] == self.colors[1]:
            raise DeckError("a clue card has two different colours")
