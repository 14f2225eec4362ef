"""All that is known, as seen from one clue: the judge's `Knowledge`, for real lexicons."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property

from itzi_core._key_table import shelf_order
from itzi_core.italian.folding import stressed_key_of
from itzi_core.italian.foreign import looks_foreign, outline
from itzi_core.italian.keyboard import within_edits
from itzi_core.italian.sounds import sound_key
from itzi_core.lexicon.card import Card, echoes_on
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.dictionary import Dictionary
from itzi_core.lexicon.forms import Form, Standing
from itzi_core.lexicon.listing import standing_in
from itzi_core.lexicon.merged import MergedLexicon
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.own import lay_over
from itzi_core.lexicon.parts import Clue, Coverage
from itzi_core.lexicon.profile import Profile, profile_of
from itzi_core.lexicon.senses import Rank, Sense
from itzi_core.lexicon.shipped import shipped
from itzi_core.lexicon.tail_groups import ClueTails
from itzi_core.lexicon.vocabulary import Senses, Word

#: No abbreviation stands for a key longer than this.
_LONGEST_ABBREVIATED = 50


class ClueView:
    """`judge/knowledge.py` says what each method gives. The searches go through the dictionaries, and keep what the
    clue lists."""

    def __init__(self, catalog: Catalog, clue: Clue, wording: str | None = None) -> None:
        """`wording` is how the card puts the clue, if not in the clue's own text."""
        self._catalog = catalog
        self._wording = wording or clue.text
        self._finders: dict[tuple[str, ...], Callable[[Word], str | None]] = {}
        self.clue = clue
        self.merged, self.profile = (
            (catalog.merged(clue.id), catalog.profile(clue.id)) if catalog.offers(clue) else _nothing_listed()
        )
        self.listings = self.merged.listings

    @cached_property
    def parents(self) -> Sequence["ClueView"]:
        """Only a clue's own parents are asked, so a circle of them does no harm."""
        return [ClueView(self._catalog, self._catalog.described(id)) for id in self.merged.settings.within]

    @cached_property
    def _dictionaries(self) -> list[Dictionary]:
        return list(dict.fromkeys(listing.dictionary for listing in self.listings))

    def has_the_shape(self, key: str) -> bool:
        return True

    def exact(self, key: str) -> Form | None:
        return self.merged.exact(key)

    def _forms(self, keys: Iterable[str]) -> Iterator[Form]:
        return (form for form in map(self.exact, dict.fromkeys(keys)) if form)

    def _filed_under(self, label: str) -> Iterator[Form]:
        listings = self.listings
        return self._forms(key for one in listings for key in one.dictionary.filed_under(label, one.mark))

    def by_sound(self, sounds: str) -> list[Form]:
        return [form for form in self._filed_under(sounds) if sound_key(form.key) == sounds]

    def by_outline(self, wanted: str) -> list[str]:
        return [
            form.key
            for form in self._filed_under(wanted)
            if form.accepted and not form.inflected and looks_foreign(form.key, form.text)
            if outline(sound_key(form.key)) == wanted
        ]

    def near(self, key: str, edits: int) -> list[str]:
        maybe = dict.fromkeys(near for one in self._dictionaries for near in one.maybe_near(key, edits))
        return [form.key for form in self._forms(within_edits(key, sorted(maybe, key=shelf_order), edits))]

    def ending(self, rest: str) -> list[Form]:
        return list(self._forms(key for one in self._dictionaries for key in one.ending(rest)))

    def holding(self, start: str, part: str) -> Iterator[Form]:
        for length in range(len(part), _LONGEST_ABBREVIATED):
            keys = (key for one in self._dictionaries for key in one.holding(start, part, length))
            yield from self._forms(keys)

    def word(self, key: str) -> Word:
        return shipped().vocabulary.word(key)

    def senses(self, word: Word) -> Senses | None:
        return shipped().vocabulary.senses(word)

    def meanings(self, key: str) -> list[Sense]:
        dictionary = shipped().dictionary
        senses = (dictionary.sense(one.sense) for one in dictionary.meanings(key))
        return [sense for sense in senses if sense.rank != Rank.BARE]

    def sense_of(self, form: Form) -> Sense | None:
        sense = None if form.sense is None else shipped().dictionary.sense(form.sense)
        return None if sense is None or sense.rank == Rank.BARE else sense

    def senses_listed(self, form: Form) -> list[Sense]:
        """The senses that a right answer has here. If the lexicon does not say, all that its spelling has."""
        dictionary = shipped().dictionary
        named = dictionary.named(stressed_key_of(form.text))
        named = [
            one
            for one in named
            if one.sense.names[one.name][0].isupper() == form.is_name and one.sense.rank != Rank.BARE
        ]
        marks = [listing.mark for listing in self.listings if listing.dictionary is dictionary]
        listed = [
            one
            for one in named
            if any(standing_in(mark(one.number) or Standing.WRONG) < Standing.WRONG for mark in marks)
        ]
        return [one.sense for one in listed or named]

    def listed_for(self, ids: Sequence[str], word: Word) -> str | None:
        ids = tuple(ids)
        if ids not in self._finders:
            self._finders[ids] = self._catalog.finder_for(self.clue.id, ids)
        return self._finders[ids](word)

    def accepted(self, initials: str | None = None) -> list[Form]:
        """The accepted spellings, in the order of their files."""
        return [form for _, form in self.merged.spellings(initials) if form.accepted]

    @cached_property
    def familiar(self) -> list[Form]:
        return self.merged.familiar

    @cached_property
    def card(self) -> Card:
        if not self._catalog.offers(self.clue):
            return Card()
        return echoes_on(self.clue.text, self._wording, self.exact, has_familiar=self.profile.has_familiar)

    @cached_property
    def spoken(self) -> dict[str, Form]:
        familiar_last = sorted(self.accepted(), key=lambda form: form.is_familiar)  # so that it wins a tie
        return {sound_key(form.key): form for form in familiar_last}

    @cached_property
    def tails(self) -> ClueTails:
        return shipped().tails.of_clue(self.profile.tails, is_open=self.clue.coverage is Coverage.PARTIAL)


@cache
def _nothing_listed() -> tuple[MergedLexicon, Profile]:
    """For a clue with no lexicon. Its answers may be titles, so no sentence is talk, and no word an echo."""
    merged = lay_over(Lexicon("x", "x", style="titles"))
    return merged, profile_of(merged, shipped().vocabulary)._replace(clue_words=())
