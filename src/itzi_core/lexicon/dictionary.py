"""Senses, compiled so that they can be found by any of their keys. It knows nothing of clues.

The shipped dictionary is compiled when the package is built. The words of a user's lexicon make a small one of their
own, by the same code.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from string import ascii_lowercase
from typing import NamedTuple
from zlib import crc32

from itzi_core._key_table import KeyTable, pack_keys, shelf_order
from itzi_core._packing import Lines, Packed, as_json, numbers, pack, pack_lines
from itzi_core.italian.folding import STRESS
from itzi_core.italian.foreign import looks_foreign, outline
from itzi_core.italian.sounds import sound_key
from itzi_core.lexicon.senses import Named, Sense, Way

#: The stages of one check ask about the same few keys.
_RECENT = 256
_RECENT_DESCRIPTIONS = 2048
#: The keys are also filed by their sounds, in buckets that hold about so many.
_IN_A_BUCKET = 4
_WAYS = len(Way)


class Meaning(NamedTuple):
    """One thing that a key may be: "frighi" is a generated form of the second name of frigorifero."""

    sense: int
    name: int
    way: int


def meanings_by_key(senses: Iterable[Sense]) -> dict[str, list[Meaning]]:
    """The keys in the order of their table. A key has each sense once, by the most direct way."""
    found: dict[str, list[Meaning]] = {}
    for number, sense in enumerate(senses):
        for key, name, way in sorted(sense.all_keys(), key=lambda one: one[2]):
            meanings = found.setdefault(key, [])
            if not meanings or meanings[-1].sense != number:
                meanings.append(Meaning(number, name, way))
    return {key: found[key] for key in sorted(found, key=shelf_order)}


def compile_dictionary(senses: Sequence[Sense], meanings: dict[str, list[Meaning]]) -> bytes:
    """The table has a row for each meaning of each key."""
    rows = [meaning for of_key in meanings.values() for meaning in of_key]
    # Many senses differ in nothing but their names, so the rest is stored once, as their description.
    described = [as_json(sense[1:]) for sense in senses]
    descriptions = {line: number for number, (line, _) in enumerate(Counter(described).most_common())}
    buckets = _buckets_by_sound(senses, meanings)
    blocks = {
        "keys": pack_keys([key for key, of_key in meanings.items() for _ in of_key]),
        "row senses": numbers(row.sense for row in rows),
        "row ways": numbers(row.name * _WAYS + row.way for row in rows),
        "names": pack_lines(["\t".join(sense.names).encode() for sense in senses]),
        "sense descriptions": numbers(descriptions[line] for line in described),
        "descriptions": pack_lines(list(descriptions)),
        "buckets": numbers(row for bucket in buckets for row in bucket),
        "bucket starts": numbers(accumulate(map(len, buckets), initial=0)),
    }
    return pack(None, blocks)


def _buckets_by_sound(senses: Sequence[Sense], meanings: dict[str, list[Meaning]]) -> list[list[int]]:
    """The rows, each filed under its key's sound key and, if it is a foreign name, under its outline.

    The generated forms of phrases are left out. They are a third of all rows, and are still found as typos.
    """
    filed = []
    rows = ((key, meaning) for key, of_key in meanings.items() for meaning in of_key)
    for row, (key, (sense, number, way)) in enumerate(rows):
        name = senses[sense].names[number]
        if not key.endswith(STRESS) and (way != Way.GENERATED or " " not in name):
            sounds = sound_key(key)
            filed.append((sounds, row))
            if way <= Way.SHORTENED and looks_foreign(key, name):
                filed.append((outline(sounds), row))
    buckets: list[list[int]] = [[] for _ in range(len(filed) // _IN_A_BUCKET + 1)]
    for label, row in filed:
        buckets[crc32(label.encode()) % len(buckets)].append(row)
    return buckets


class Dictionary:
    def __init__(self, data: memoryview | bytes, *, is_shipped: bool) -> None:
        self.is_shipped = is_shipped
        packed = self._packed = Packed(data)
        self.keys = KeyTable(packed["keys"])
        self._row_senses, self._row_ways = packed.numbers("row senses"), packed.numbers("row ways")
        self._names, self._descriptions = Lines(packed["names"]), Lines(packed["descriptions"])
        self._sense_descriptions = packed.numbers("sense descriptions")
        self.rows = lru_cache(_RECENT)(self.keys.find)
        self.meanings = lru_cache(_RECENT)(self._meanings)
        self._description = lru_cache(_RECENT_DESCRIPTIONS)(
            lambda number: json.loads(self._descriptions[number])
        )

    @cached_property
    def _buckets(self) -> tuple[memoryview, memoryview]:
        """The rows of all the buckets, and where each bucket starts. Only an unlisted answer needs them."""
        return self._packed.numbers("buckets"), self._packed.numbers("bucket starts")

    def __len__(self) -> int:
        """The number of its senses."""
        return len(self._names)

    def _meanings(self, key: str) -> list[Meaning]:
        """What a stressed key may be."""
        return [Meaning(self._row_senses[row], *divmod(self._row_ways[row], _WAYS)) for row in self.rows(key)]

    def names(self, sense: int) -> list[str]:
        return self._names[sense].split("\t")

    def sense(self, number: int) -> Sense:
        return Sense(self.names(number), *self._description(self._sense_descriptions[number]))

    def named(self, key: str) -> list[Named]:
        """The senses that have a name with this stressed key."""
        listed = (one for one in self.meanings(key) if one.way == Way.LISTED)
        return [Named(one.sense, self.sense(one.sense), one.name) for one in listed]

    # The searches below give plain keys, which have no stress mark.

    def filed_under(self, label: str, is_wanted: Callable[[int], object]) -> list[str]:
        """The keys that have this sound key or outline, and a few others. Only those of wanted senses are given."""
        filed, starts = self._buckets
        bucket = crc32(label.encode()) % (len(starts) - 1)
        rows = filed[starts[bucket] : starts[bucket + 1]]
        return [self.keys[row] for row in rows if is_wanted(self._row_senses[row])]

    def maybe_near(self, key: str, edits: int) -> list[str]:
        """The keys with the same initial that are at most so many edits away, and some that are further."""
        return _plain(self.keys.maybe_near(key, edits))

    def ending(self, rest: str) -> list[str]:
        """The keys that are one letter and then `rest`."""
        return [letter + rest for letter in ascii_lowercase if self.keys.find(letter + rest)]

    def holding(self, start: str, part: str, length: int) -> list[str]:
        """The keys with this start and length that hold `part`."""
        return _plain(self.keys.holding(start, part, [length]))


def _plain(keys: Iterable[str]) -> list[str]:
    return [key for key in keys if not key.endswith(STRESS)]
