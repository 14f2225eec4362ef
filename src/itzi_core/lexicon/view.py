"""All that is known, as seen from one clue: the judge's `Knowledge`, for real lexicons."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property

from itzi_core.italian.sounds import sound_key
from itzi_core.lexicon.card import Card, read_card
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.forms import Form
from itzi_core.lexicon.index import ClueIndex
from itzi_core.lexicon.merged import MergedLexicon
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import Clue, Coverage
from itzi_core.lexicon.shipped import shipped
from itzi_core.lexicon.tail_groups import ClueTails
from itzi_core.lexicon.vocabulary import Senses, Word


class ClueView:
    """`judge/knowledge.py` says what each method gives."""

    def __init__(self, catalog: Catalog, clue: Clue, wording: str | None = None) -> None:
        """`wording` is how the card puts the clue, if not in the clue's own text."""
        self._wording = wording or clue.text
        self._catalog = catalog
        self._finders: dict[tuple[str, ...], Callable[[Word], str | None]] = {}
        self.index = catalog.index(clue.id) if catalog.offers(clue) else _nothing_listed()
        self.clue = clue
        self.profile = self.index.profile
        self.exact = self.index.exact
        self.by_sound = self.index.by_sound
        self.by_outline = self.index.by_outline
        self.near = self.index.near
        self.ending = self.index.ending
        self.holding = self.index.holding

    def word(self, key: str) -> Word:
        return shipped().vocabulary.word(key)

    def senses(self, word: Word) -> Senses | None:
        return shipped().vocabulary.senses(word)

    def listed_for(self, ids: Sequence[str], word: Word) -> str | None:
        ids = tuple(ids)
        if ids not in self._finders:
            self._finders[ids] = self._catalog.finder_for(self.clue.id, ids)
        return self._finders[ids](word)

    @cached_property
    def card(self) -> Card:
        if not self._catalog.offers(self.clue):
            return Card()
        return read_card(self.clue.text, self._wording, self.exact, has_familiar=self.profile.has_familiar)

    @cached_property
    def spoken(self) -> dict[str, Form]:
        familiar_last = sorted(
            self.index.listed(), key=lambda form: form.is_familiar
        )  # so that it wins a tie
        return {sound_key(form.key): form for form in familiar_last}

    @cached_property
    def tails(self) -> ClueTails:
        return shipped().tails.of_clue(self.profile.tails, is_open=self.clue.coverage is Coverage.PARTIAL)


@cache
def _nothing_listed() -> ClueIndex:
    """For a clue with no lexicon. Its answers may be titles, so no sentence is talk, and no word an echo."""
    from itzi_core.lexicon.compiler import compile_clue

    index = ClueIndex(
        memoryview(compile_clue(MergedLexicon(Lexicon("x", "x", style="titles")), shipped().vocabulary))
    )
    index.profile = index.profile._replace(clue_words=frozenset())
    return index
