"""All that the judge may ask about a clue. `lexicon/view.py` answers from the compiled lexicons.

Throughout the judge, the argument `k` is this knowledge, for the clue that is being answered.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from itzi_core.lexicon.card import Card
from itzi_core.lexicon.forms import Form
from itzi_core.lexicon.parts import Clue
from itzi_core.lexicon.profile import Profile
from itzi_core.lexicon.senses import Sense
from itzi_core.lexicon.tail_groups import ClueTails
from itzi_core.lexicon.vocabulary import Senses, Word


class Knowledge(Protocol):
    clue: Clue
    profile: Profile

    @property
    def card(self) -> Card:
        """The clue as the player has read it."""

    @property
    def tails(self) -> ClueTails:
        """The descriptions that may follow an answer to this clue."""

    @property
    def spoken(self) -> Mapping[str, Form]:
        """The accepted spellings, by their sound keys."""

    @property
    def parents(self) -> Sequence["Knowledge"]:
        """The clues, if any, that between them hold all its answers."""

    def has_the_shape(self, key: str) -> bool:
        """Whether a key has the initial, the length or the ending that the card asks for."""

    def exact(self, key: str) -> Form | None:
        """The clue's form with this stressed key."""

    def by_sound(self, sounds: str) -> list[Form]:
        """Its forms with this sound key."""

    def by_outline(self, outline: str) -> list[str]:
        """The keys of its foreign entries with this outline."""

    def near(self, key: str, edits: int) -> list[str]:
        """The keys of its forms that have the same initial and are at most so many edits away, the nearest first."""

    def ending(self, rest: str) -> list[Form]:
        """Its forms whose key is one letter and then `rest`."""

    def holding(self, start: str, part: str) -> Iterable[Form]:
        """Its forms whose key has this start and holds `part`, the shortest first."""

    def word(self, key: str) -> Word:
        """What is known of a word, whatever the clue."""

    def senses(self, word: Word) -> Senses | None:
        """A word's kinds, or None if it may have a sense that we do not know."""

    def meanings(self, key: str) -> Sequence[Sense]:
        """The dictionary's senses that have this stressed key as a name or a form."""

    def sense_of(self, form: Form) -> Sense | None:
        """The sense in which a form is listed, or None if its lexicon does not say."""

    def listed_for(self, ids: Sequence[str], word: Word) -> str | None:
        """One of these clues that accepts the word."""
