"""The variants and the house rules."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, get_args

from itzi_core._text import quoted
from itzi_core.errors import CommandError
from itzi_core.game.cards import ClueCard, Face

OnUnsure = Literal["ask", "accept", "ignore", "penalise", "guess"]

#: The confidence from which an unsure answer is accepted when nobody rules on it.
MORE_LIKELY_THAN_NOT = 0.5


class Variant(StrEnum):
    CLASSIC = "classic"
    COLORS = "colors"
    ICON = "icon"
    COMBO = "combo"

    @property
    def label(self) -> str:
        """The Italian name."""
        return _IN_ITALIAN[self][0]

    @property
    def description(self) -> str:
        """Which letters count, in an Italian sentence."""
        return _IN_ITALIAN[self][1]


_IN_ITALIAN = {
    "classic": ("Classica", "Valgono tutte le lettere."),
    "colors": ("Occhio ai colori", "Valgono solo le lettere sui due colori dell'indizio."),
    "icon": ("Attento all'icona", "Valgono solo le carte con l'icona dell'indizio."),
    "combo": ("Combo", "Valgono le lettere sui colori dell'indizio, e tutte quelle con la sua icona."),
}


def _variant(value: str) -> Variant:
    try:
        return Variant(value)
    except ValueError:
        raise CommandError(f"the variant must be one of {', '.join(Variant)}, not {quoted(value)}") from None


def playable_letters(face: Face, clue: ClueCard, variant: Variant | str) -> str:
    """The letters of a face that count for a clue card; empty if none does. Reverse uses the same test."""
    variant = variant if isinstance(variant, Variant) else _variant(variant)
    if variant is Variant.CLASSIC or (variant is not Variant.COLORS and face.icon == clue.icon):
        return face.chars
    if variant is Variant.ICON:
        return ""
    return "".join([letter.char for letter in face.letters if letter.color in clue.colors])


@dataclass(frozen=True, kw_only=True)
class Rules:
    """How a table plays. With `reverse`, players hold clue cards and a letter card is turned up."""

    variant: Variant = Variant.CLASSIC
    reverse: bool = False
    hand_size: int = 5
    on_unsure: OnUnsure = "ask"
    allow_repeats: bool = True
    auto_reveal: bool = True

    def __post_init__(self) -> None:
        vars(self)["variant"] = _variant(self.variant)
        if type(self.hand_size) is not int or self.hand_size < 1:
            raise CommandError(f"hand_size must be a whole number from 1, not {quoted(self.hand_size)}")
        if self.on_unsure not in get_args(OnUnsure):
            choices = ", ".join(get_args(OnUnsure))
            raise CommandError(f"on_unsure must be one of {choices}, not {quoted(self.on_unsure)}")
        for name in ("reverse", "allow_repeats", "auto_reveal"):
            if not isinstance(getattr(self, name), bool):
                raise CommandError(f"{name} must be True or False, not {quoted(getattr(self, name))}")
