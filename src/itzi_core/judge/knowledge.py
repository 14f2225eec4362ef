"""All that the judge may ask about a clue. `lexicon/view.py` answers from the compiled lexicons."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Protocol

from itzi_core.lexicon.forms import Form
from itzi_core.lexicon.index import Profile
from itzi_core.lexicon.parts import Clue
from itzi_core.lexicon.tail_groups import ClueTails
from itzi_core.lexicon.vocabulary import Senses, Word


class Knowledge(Protocol):
    clue: Clue
    profile: Profile

    @property
    def tails(self) -> ClueTails: ...

    # The clue's own forms, as `ClueIndex` finds them.
    @property
    def exact(self) -> Callable[[str], Form | None]: ...
    @property
    def by_sound(self) -> Callable[[str], list[Form]]: ...
    @property
    def by_outline(self) -> Callable[[str], list[str]]: ...
    @property
    def near(self) -> Callable[[str, int], list[str]]: ...
    @property
    def ending(self) -> Callable[[str], list[Form]]: ...
    @property
    def holding(self) -> Callable[[str, str], Iterable[Form]]: ...
    @property
    def spoken(self) -> Mapping[str, Form]:
        """The accepted spellings, by their sound keys."""

    # Words, whatever the clue.
    @property
    def word(self) -> Callable[[str], Word]: ...
    def senses(self, word: Word) -> Senses | None: ...
    def listed_for(self, ids: Sequence[str], word: Word) -> str | None:
        """One of these clues that accepts the word."""
