"""The variants of the printed rules. Each one says which letters of a face count for a clue card.

To add a variant, give it a member of `Variant` and a row of `_RULEBOOK`. The page, the printed rules, the command
line and the server's protocol all take their lists from here.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from itzi_core._text import quoted
from itzi_core.errors import CommandError
from itzi_core.game.cards import ClueCard, Face, Letter
from itzi_core.judge.codes import Reason


class Variant(StrEnum):
    CLASSIC = "classic"
    COLORS = "colors"
    ICON = "icon"
    COMBO = "combo"

    @property
    def label(self) -> str:
        """The Italian name."""
        return _RULEBOOK[self].label

    @property
    def description(self) -> str:
        """An Italian sentence that says which letters count."""
        return _RULEBOOK[self].description


@dataclass(frozen=True, kw_only=True)
class _Row:
    label: str
    description: str
    #: Whether a letter, which is on this face, counts for this clue card.
    counts: Callable[[Letter, Face, ClueCard], bool]
    #: The reason given for a word whose initial is on the face, but does not count.
    refusal: Reason


_RULEBOOK = {
    Variant.CLASSIC: _Row(
        label="Classica",
        description="Valgono tutte le lettere.",
        counts=lambda letter, face, clue: True,
        refusal=Reason.WRONG_LETTER,
    ),
    Variant.COLORS: _Row(
        label="Occhio ai colori",
        description="Valgono solo le lettere sui due colori dell'indizio.",
        counts=lambda letter, face, clue: letter.color in clue.colors,
        refusal=Reason.WRONG_COLOR,
    ),
    Variant.ICON: _Row(
        label="Attento all'icona",
        description="Valgono solo le carte con l'icona dell'indizio.",
        counts=lambda letter, face, clue: face.icon == clue.icon,
        refusal=Reason.WRONG_ICON,
    ),
    Variant.COMBO: _Row(
        label="Combo",
        description="Valgono le lettere sui colori dell'indizio, e tutte quelle con la sua icona.",
        counts=lambda letter, face, clue: letter.color in clue.colors or face.icon == clue.icon,
        refusal=Reason.WRONG_COLOR,
    ),
}

#: The rulebook's fourth variant swaps the two kinds of card, and can be played with any row above. So it is no row,
#: but the switch `Rules.reverse`.
REVERSE_LABEL = "Trova l'indizio"


def as_variant(name: Variant | str) -> Variant:
    """The variant of this name, such as "combo". Raises `CommandError` if there is none."""
    try:
        return Variant(name)
    except ValueError:
        raise CommandError(f"the variant must be one of {', '.join(Variant)}, not {quoted(name)}") from None


def playable_letters(face: Face, clue: ClueCard, variant: Variant | str) -> str:
    """The letters of a face that count for a clue card, which may be none. The test is the same in reverse."""
    row = _RULEBOOK[as_variant(variant)]
    return "".join(letter.char for letter in face.letters if row.counts(letter, face, clue))


def refusal_in(variant: Variant) -> Reason:
    """The reason that this variant gives for a word whose initial is on the face, but does not count."""
    return _RULEBOOK[variant].refusal
