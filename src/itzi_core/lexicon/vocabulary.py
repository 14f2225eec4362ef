"""What is known of a word whatever the clue: how common it is, its kinds, and which clues list it.

Sets of kinds and of clues are integers with a bit for each, so there is no limit to how many there are.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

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
from itzi_core.lexicon.packing import Packed

#: Some shipped file has it in lower case, or with a capital.
COMMON = 1
NAME = 2
#: A familiar entry of some lexicon.
FAMILIAR = 4
#: All its senses are recorded, and it was read when each clue settled its kinds.
SWEPT = 8
#: It stands in the kinds as it is, rather than as a form of another word.
LEMMA = 16

#: A word's record is one integer: these marks, then its first kind, its kinds and its clues.
MARK_BITS = 8
FIRST_KIND_BITS = 16
#: The stages of one check ask about the same few words.
_RECENT = 64


class Kind(NamedTuple):
    id: str
    name: str  # as a message says it: una verdura
    group: str
    is_name: bool
    part: int  # the word list's flags for the part of speech that it is, if any
    endings: tuple[str, ...]  # those that give it to a rare word


class Word(NamedTuple):
    key: str
    zipf: float
    flags: int  # the word list's
    marks: int
    first_kind: int  # its number from 1, or 0
    kinds: int
    clues: int  # those whose own file accepts it
    categories: int  # those of them that name a category: "È un frutto"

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

    def are_among(self, kinds: int) -> bool:
        return not self.kinds & ~kinds

    def numbers(self) -> list[int]:
        return [number for number in range(self.kinds.bit_length()) if self.kinds >> number & 1]


class Vocabulary:
    def __init__(self, packed: Packed) -> None:
        self._packed = packed
        self.kinds = [Kind(*row) for row in packed.header["kinds"]]
        #: How many swept words have each kind as their first.
        self.sizes: list[int] = packed.header["sizes"]
        trie, self._values = packed.table("words")
        self._number, self._records, self._width = trie.get, packed["records"], packed.header["width"]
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
        number = self._number(key)
        if number is None:
            return Word(key, zipf, flags, 0, 0, 0, 0, 0)
        start = self._values[number] * self._width
        rest, marks = divmod(
            int.from_bytes(self._records[start : start + self._width], "little"), 1 << MARK_BITS
        )
        rest, first = divmod(rest, 1 << FIRST_KIND_BITS)
        clues, kinds = divmod(rest, 1 << len(self.kinds))
        return Word(key, zipf, flags, marks, first, kinds, clues, clues & self._categories)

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
        return Senses(kinds, kind, first - 1, is_swept, is_plain)

    def named(self, names: Iterable[str]) -> int:
        """The set of the kinds that these names of kinds and of groups stand for."""
        wanted = set(names)
        return sum(1 << n for n, kind in enumerate(self.kinds) if kind.id in wanted or kind.group in wanted)
