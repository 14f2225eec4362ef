"""Working out, from the senses and the lexicons, what `Vocabulary` knows of each key."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from itzi_core._packing import as_json, numbers, pack, pack_lines
from itzi_core.italian.wordlist import HEADWORD, IN_DICTIONARY, word_list
from itzi_core.lexicon.dictionary import Meaning
from itzi_core.lexicon.forms import Standing
from itzi_core.lexicon.linking import Line
from itzi_core.lexicon.senses import Rank, Sense, Way
from itzi_core.lexicon.vocabulary import COMMON, FAMILIAR, LEMMA, NAME, SWEPT, UNREAD, Kind


class Record(NamedTuple):
    """The fields of `Word` that the word list does not give."""

    marks: int
    first_kind: int
    kinds: int
    edition: int
    #: The numbers of the clues, rather than their bits, which would take more room.
    clues: tuple[int, ...]


class Records:
    """`lines` are those of each lexicon, in the order of the clues' bits. `editions` is from `read_editions`."""

    def __init__(
        self,
        senses: Sequence[Sense],
        kinds: Sequence[Kind],
        lines: Sequence[Sequence[Line]],
        editions: Mapping[tuple[str, str], int],
    ) -> None:
        self._senses, self._kinds = senses, kinds
        self._numbers = {kind.id: number for number, kind in enumerate(kinds)}
        self._editions = [
            min(editions.get((sense.kinds[0], name), UNREAD) for name in sense.names)
            if sense.kinds
            else UNREAD
            for sense in senses
        ]
        self._last_edition = max(editions.values(), default=1)
        self._clues: list[list[int]] = [[] for _ in senses]
        self._familiar = set()
        for number, of_clue in enumerate(lines):
            for sense, _, standing in of_clue:
                if standing < Standing.DISPUTED:
                    self._clues[sense].append(number)
                if standing == Standing.FAMILIAR:
                    self._familiar.add(sense)

    def compile(self, meanings: Mapping[str, Sequence[Meaning]], categories: int) -> bytes:
        """Many keys have the same record, so each row of the dictionary holds only the number of its own."""
        records = {key: self._record(key, of_key) for key, of_key in meanings.items()}
        distinct = {record: n for n, (record, _) in enumerate(Counter(records.values()).most_common())}
        lines = [as_json(record) for record in distinct]
        swept = {
            self._name(one)
            for key, record in records.items()
            if record.marks & LEMMA
            for one in meanings[key]
            if one.way == Way.LISTED and one in self._telling(key, meanings[key])
        }
        sizes = Counter(record.first_kind - 1 for record in records.values() if record.marks & LEMMA)
        header = {
            "kinds": self._kinds,
            "sizes": [sizes[number] for number in range(len(self._kinds))],
            "categories": categories,
            "edition": self._last_edition,
        }
        blocks = {
            "row records": numbers(
                distinct[record] for key, record in records.items() for _ in meanings[key]
            ),
            "records": pack_lines(lines),
            "swept": "\n".join(sorted(swept)).encode(),
        }
        return pack(header, blocks)

    def _name(self, meaning: Meaning) -> str:
        return self._senses[meaning.sense].names[meaning.name]

    def _record(self, key: str, meanings: Sequence[Meaning]) -> Record:
        marks = first_kind = kinds = edition = 0
        clues: set[int] = set()
        meanings = [one for one in meanings if self._clues[one.sense] or self._is_a_word(key, one)]
        meanings = [one for one in meanings if one.way != Way.HOMONYM]
        for one in meanings:
            marks |= NAME if self._name(one)[0].isupper() else COMMON
            marks |= FAMILIAR if one.sense in self._familiar else 0
            clues.update(self._clues[one.sense])
        for one in self._telling(key, meanings):
            sense = self._senses[one.sense]
            first_kind = first_kind or self._numbers[sense.kinds[0]] + 1
            for kind in sense.kinds:
                kinds |= 1 << self._numbers[kind]
            edition = max(edition, self._editions[one.sense])
            if sense.rank != Rank.RARE:
                marks |= SWEPT | (LEMMA if one.way == Way.LISTED else 0)
        return Record(marks, first_kind, kinds, edition or 1, tuple(sorted(clues)))

    def _telling(self, key: str, meanings: Sequence[Meaning]) -> list[Meaning]:
        """The meanings that give a key its kinds, the foremost first."""
        found = [
            one
            for one in meanings
            if self._senses[one.sense].kinds and self._senses[one.sense].rank != Rank.BARE
        ]
        if not any(one.way == Way.LISTED for one in found) and word_list().facts(key)[1] & HEADWORD:
            # Tassa is a noun in its own right, with senses that tasso, of which it looks like a form, does not have.
            found = [one for one in found if one.way != Way.GENERATED]
        found = [one for one in found if not self._adds_nothing(one, found)]
        if any(map(self._is_rare_name, found)):
            found = self._without_borrowed_names(key, found)
        return sorted(found, key=self._place)

    def _adds_nothing(self, meaning: Meaning, meanings: Sequence[Meaning]) -> bool:
        """A new sense leaves a word as it was read if the word is only a form of it, or if it is a mere verb."""
        if self._editions[meaning.sense] != UNREAD:
            return False
        is_part_of_speech = bool(self._kinds[self._numbers[self._senses[meaning.sense].kinds[0]]].part)
        was_read = any(self._editions[one.sense] != UNREAD for one in meanings)
        return is_part_of_speech or (was_read and meaning.way != Way.LISTED)

    def _is_rare_name(self, meaning: Meaning) -> bool:
        return self._senses[meaning.sense].rank == Rank.RARE and self._name(meaning)[0].isupper()

    def _without_borrowed_names(self, key: str, meanings: list[Meaning]) -> list[Meaning]:
        """A rare name may borrow any word, as the play "Le sedie" does. That gives the word no further sense."""
        others = [one for one in meanings if not self._is_rare_name(one)]
        if any(self._name(one)[0].islower() and self._senses[one.sense].rank != Rank.RARE for one in others):
            return others
        read = [one for one in meanings if one in others or self._editions[one.sense] != UNREAD]
        return read if read or word_list().facts(key)[1] & IN_DICTIONARY else meanings

    def _place(self, meaning: Meaning) -> tuple[bool, bool, int, bool, bool]:
        """Everyday senses come first, a word before the forms of other words, and a name before an alias."""
        rank = self._senses[meaning.sense].rank
        is_unread = self._editions[meaning.sense] == UNREAD
        return rank == Rank.RARE, meaning.way != Way.LISTED, rank, is_unread, meaning.name > 0

    def _is_a_word(self, key: str, meaning: Meaning) -> bool:
        """Our rules generate too much. Where no lexicon accepts the sense, a form counts only if some text holds it."""
        is_from_word_list = (
            self._senses[meaning.sense].rank == Rank.BARE and self._senses[meaning.sense].kinds
        )
        return not is_from_word_list and (meaning.way != Way.GENERATED or bool(word_list().facts(key)[1]))
