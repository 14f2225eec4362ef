"""One way to say an entry, and what a lexicon says of it."""

from enum import IntEnum
from typing import NamedTuple

from itzi_core.italian.folding import split_words


class Standing(IntEnum):
    """The section of a lexicon that a word is in. Where two included lexicons disagree, the lower one wins."""

    HIDDEN = 0
    FAMILIAR = 1
    LISTED = 2
    DISPUTED = 3
    UNLIKELY = 4
    WRONG = 5


class Form(NamedTuple):
    """One way to say an entry. "Vacche" is a form of the spelling vacca, whose canonical name is mucca."""

    key: str
    #: The listed spelling that this is a form of.
    text: str
    canonical: str
    standing: Standing
    inflected: bool = False
    #: Whether our rules made this plural or feminine, as opposed to a curator who listed it.
    is_generated: bool = False
    #: Whether it is a spelling as it is listed, as opposed to one that is inflected or lacks its article or accent.
    is_listed: bool = True
    #: The number of its sense in the shipped dictionary, or None if it is a word of the user's own.
    sense: int | None = None
    #: On a composed card, the card's words that could not be tested of it.
    unchecked: str | None = None

    @property
    def accepted(self) -> bool:
        return self.standing < Standing.DISPUTED

    @property
    def is_arguable(self) -> bool:
        return self.standing in (Standing.DISPUTED, Standing.UNLIKELY)

    @property
    def is_wrong(self) -> bool:
        return self.standing is Standing.WRONG

    @property
    def is_familiar(self) -> bool:
        return self.standing is Standing.FAMILIAR

    @property
    def is_name(self) -> bool:
        """Whether it is listed with a capital."""
        return self.text[0].isupper()

    @property
    def initial(self) -> str:
        return self.key[0].upper()

    @property
    def words(self) -> list[str]:
        """The folded words of the listed spelling."""
        return split_words(self.text)
