"""What is known of a word whatever the clue: how common it is, its kinds, and which clues list it.

Sets of kinds and of clues are integers with a bit for each, so there is no limit to how many there are.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from itzi_core._packing import Lines, Packed
from itzi_core.italian.folding import stressed_key_of
from itzi_core.italian.wordlist import (
    ADJECTIVE,
    CONJUGATED,
    EVERYDAY,
    IN_DICTIONARY,
    INFINITIVE,
    INVARIABLE,
    NOUN,
    word_list,
)
from itzi_core.lexicon.dictionary import Dictionary
from itzi_core.lexicon.parts import EDITION_MARK

#: Some shipped file has it in lower case, or with a capital.
COMMON = 1
NAME = 2
#: A familiar entry of some lexicon.
FAMILIAR = 4
#: It has an everyday sense. So all its senses are recorded, and a curator reads it when a clue settles its kinds.
SWEPT = 8
#: It is a name of such a sense, rather than a form of one.
LEMMA = 16

#: The edition of a word that is in none yet, so that no clue can have read it.
UNREAD = 255
#: The stages of one check ask about the same few words.
_RECENT = 64


class Kind(NamedTuple):
    id: str
    name: str  # as a message says it: una verdura
    group: str
    is_name: bool
    part: int  # the word list's flags for the part of speech that it is, if any
    endings: Sequence[str]  # those that give it to a rare word
    clues: Sequence[str]  # the lexicons whose entries are senses of this kind


class Word(NamedTuple):
    key: str
    zipf: float
    flags: int  # the word list's
    marks: int
    first_kind: int  # its number from 1, or 0
    kinds: int
    clues: int  # those whose own file accepts it
    categories: int  # those of them that name a category: "È un frutto"
    edition: int = 1  # the first edition of the dictionary that had all its senses

    @property
    def is_common(self) -> bool:
        """Whether it is a word of the language, as opposed to a name."""
        return bool(self.flags & IN_DICTIONARY or self.marks & COMMON)

    @property
    def is_real(self) -> bool:
        return bool(self.flags & IN_DICTIONARY or self.marks)

    @property
    def is_well_known(self) -> bool:
        return bool(self.marks & FAMILIAR) or self.zipf >= EVERYDAY


class Senses(NamedTuple):
    """Every kind that a word has, and the one to call it by."""

    kinds: int
    first: Kind
    number: int  # that of `first`
    is_swept: bool
    is_plain: bool  # whether, names aside, it stands for one sort of thing: tuorlo, but not coppa
    akin: int = 0  # the kinds that are in the same group as `first`

    def is_akin_to(self, other: "Senses") -> bool:
        return bool(self.akin & other.kinds)

    def are_among(self, kinds: int) -> bool:
        return not self.kinds & ~kinds

    def numbers(self) -> list[int]:
        return [number for number in range(self.kinds.bit_length()) if self.kinds >> number & 1]


class Vocabulary:
    def __init__(self, packed: Packed, dictionary: Dictionary) -> None:
        self._packed, self._dictionary = packed, dictionary
        #: The number of the dictionary's last edition.
        self.edition: int = packed.header["edition"]
        self.kinds = [Kind(*row) for row in packed.header["kinds"]]
        #: How many swept words have each kind as their first.
        self.sizes: list[int] = packed.header["sizes"]
        self._row_records = packed.numbers("row records")
        self._records = Lines(packed["records"])
        self._categories = packed.header["categories"]
        self.word = lru_cache(_RECENT)(self._word)
        self._facts = word_list().facts
        self._common = sum(1 << n for n, kind in enumerate(self.kinds) if not kind.is_name and not kind.part)
        self._groups = dict.fromkeys((kind.group for kind in self.kinds), 0)
        for n, kind in enumerate(self.kinds):
            self._groups[kind.group] |= 1 << n
        self._parts = [(n, kind.part) for n, kind in enumerate(self.kinds) if kind.part]
        self._endings = [
            (n, tuple(map(stressed_key_of, kind.endings)))
            for n, kind in enumerate(self.kinds)
            if kind.endings
        ]

    def _word(self, key: str) -> Word:
        zipf, flags = self._facts(key)
        rows = self._dictionary.rows(key)
        if not rows:
            return Word(key, zipf, flags, 0, 0, 0, 0, 0)
        marks, first_kind, kinds, edition, numbers = json.loads(self._records[self._row_records[rows[0]]])
        clues = sum(1 << number for number in numbers)
        return Word(key, zipf, flags, marks, first_kind, kinds, clues, clues & self._categories, edition)

    @cached_property
    def swept(self) -> dict[str, tuple[str, int]]:
        """The words that a curator reads when settling a kind: each spelling, with its key and first kind's number."""
        words = {
            text: self.word(stressed_key_of(text))
            for text in str(self._packed["swept"], "utf-8").splitlines()
        }
        return {text: (word.key, word.first_kind - 1) for text, word in words.items()}

    def senses(self, word: Word) -> Senses | None:
        """A word's kinds, or None if it may have a sense that we do not know."""
        kinds, first, is_swept = word.kinds, word.first_kind, bool(word.marks & SWEPT)
        if not is_swept and not kinds & self._common:
            ending = next((n for n, endings in self._endings if word.key.endswith(endings)), None)
            if ending is not None and word.is_common:
                kinds, first = kinds | 1 << ending, ending + 1
            elif (word.flags & NOUN or word.marks & COMMON) and not word.flags & INFINITIVE:
                return None  # a noun that nobody has classified; il dormire is still a verb
            elif not kinds and not word.flags & (
                INFINITIVE | INVARIABLE | ADJECTIVE | CONJUGATED * (word.zipf >= EVERYDAY)
            ):
                return None  # a rare form of a verb is as likely to be a noun that the dictionaries lack
        for n, part in self._parts:
            if word.flags & part:
                kinds |= 1 << n
                first = first or n + 1
        kind = self.kinds[first - 1]
        is_plain = not kinds & self._common & ~self._groups[kind.group]
        return Senses(kinds, kind, first - 1, is_swept, is_plain, self._groups[kind.group])

    def named(self, names: Iterable[str]) -> int:
        """The set of the kinds that these names of kinds and of groups stand for."""
        wanted = set(names)
        return sum(1 << n for n, kind in enumerate(self.kinds) if kind.id in wanted or kind.group in wanted)

    def groups_of(self, kinds: Sequence[str]) -> set[str]:
        return {kind.group for kind in self.kinds if kind.id in kinds}

    def settled_by_edition(self, names: Iterable[str]) -> list[int]:
        """From a lexicon's `settled`: for each edition in turn, the kinds that were read up to that one or further."""
        read = [split_edition(name) for name in names]
        editions = range(1, min(max((edition for _, edition in read), default=0), self.edition) + 1)
        return [self.named(name for name, last in read if last >= edition) for edition in editions]


def split_edition(name: str) -> tuple[str, int]:
    """ "frutto@2" gives frutto and 2, and "frutto" gives frutto and 1. What is not so written is left whole."""
    kind, mark, number = name.partition(EDITION_MARK)
    is_number = number.isascii() and number.isdigit() and len(number) < 4 and int(number) > 0
    return (kind, int(number)) if mark and is_number else (name, 1)
