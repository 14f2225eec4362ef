"""A compiled lexicon, read in place. `compiler.py` writes it, and describes the layout."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from itzi_core.italian.folding import STRESS, key_of
from itzi_core.italian.keyboard import within_edits
from itzi_core.lexicon.forms import Form, Standing
from itzi_core.lexicon.packing import Packed

SOUND, OUTLINE, POOL = "~", "=", "#"
#: A form's value is its standing, these two bits, and above them the number of its spelling.
INFLECTED = 8
GENERATED = 16
SPELLING_SHIFT = 5


class Profile(NamedTuple):
    """What the judge must know of a clue besides its words."""

    nouns: Collection[str]  # the keys of its own nouns, in every gender and number
    clue_words: Collection[str]  # those, and the words of its text
    is_category: bool  # "È un frutto", rather than a place or a property
    lists_names: bool
    lists_people: bool
    lists_titles: bool
    has_familiar: bool
    longest: int  # the length of its longest key
    tails: Sequence[str]
    members: Mapping[str, Sequence[str]]  # the clues that it includes, by their nouns
    disjoint: Sequence[str]
    settled: int  # a set of kinds, as `Vocabulary` numbers them
    foreign: int  # the kinds of which it lists next to nothing
    shares: Sequence[int]  # for each kind, the percentage of its swept words that are right


class ClueIndex:
    def __init__(self, data: memoryview) -> None:
        self._packed = packed = Packed(data)
        stored = Profile(*packed.header)
        self.profile = stored._replace(
            nouns=frozenset(stored.nouns), clue_words=frozenset((*stored.nouns, *stored.clue_words))
        )
        trie, self._values = packed.table("forms")
        self._number = trie.get
        self._spellings, self._offsets = packed["spellings"], packed.numbers("spelling offsets")
        self._pool, self._spans = packed["pool"], packed.numbers("pool spans")
        self._groups = packed.numbers("groups")

    def exact(self, key: str) -> Form | None:
        """The form with this stressed key."""
        number = self._number(key)
        return None if number is None else self._form(self._values[number], key.rstrip(STRESS))

    def by_sound(self, sounds: str) -> list[Form]:
        return self._forms(self._group(SOUND + sounds))

    def by_outline(self, outline: str) -> list[str]:
        """The keys of the foreign entries with this outline."""
        return self._group(OUTLINE + outline)

    def near(self, key: str, edits: int) -> list[str]:
        """The keys with the same initial that are at most so many edits away."""
        lengths = range(len(key) - edits, len(key) + edits + 1)
        pool = b"".join([self._shelf(length, key[0]) for length in lengths]).decode().split()
        return within_edits(key, pool, edits)

    def ending(self, rest: str) -> list[Form]:
        """The forms whose key is one letter and then `rest`."""
        return self._forms(list(_holding(bytes(self._shelf(len(rest) + 1)), f"{rest}\n")))

    def holding(self, initial: str, part: str) -> Iterator[Form]:
        """The forms with this initial whose key holds `part`, the shortest first."""
        for length in range(len(part), self.profile.longest + 1):
            for key in _holding(bytes(self._shelf(length, initial)), part):
                yield from self._forms([key])

    def listed(self) -> list[Form]:
        """The accepted spellings, in the order of their files."""
        return [self._form(value) for value in self._packed.numbers("listed")]

    def familiar(self) -> list[Form]:
        """The familiar entries, the most familiar first."""
        return [self._form(value) for value in self._packed.numbers("familiar")]

    def _form(self, value: int, key: str | None = None) -> Form:
        number = value >> SPELLING_SHIFT
        spelling = str(self._spellings[self._offsets[number] : self._offsets[number + 1]], "utf-8")
        text, _, canonical = spelling.partition("\t")
        standing = Standing(value % INFLECTED)
        return Form(
            key or key_of(text),
            text,
            canonical or text,
            standing,
            bool(value & INFLECTED),
            bool(value & GENERATED),
        )

    def _forms(self, keys: list[str]) -> list[Form]:
        return [self._form(self._values[self._number(key)], key) for key in keys]

    def _shelf(self, length: int, initial: str = "") -> memoryview:
        """The keys of this length, and with this initial if one is given, one a line."""
        number = self._number(f"{POOL}{length}{initial}")
        if number is None:
            return self._pool[:0]
        at = self._values[number]
        return self._pool[self._spans[at] : self._spans[at + 1]]

    def _group(self, name: str) -> list[str]:
        """The keys that share a sound key or an outline."""
        number = self._number(name)
        if number is None:
            return []
        at, is_many = divmod(self._values[number], 2)
        places = self._groups[at + 1 : at + 1 + self._groups[at]] if is_many else [at]
        most = 4 * self.profile.longest + 1  # in bytes, with its line end
        return [bytes(self._pool[place : place + most]).partition(b"\n")[0].decode() for place in places]


def _holding(lines: bytes, text: str) -> Iterator[str]:
    """The lines in which a text occurs."""
    part, end = text.encode(), 0
    while (at := lines.find(part, end)) >= 0:
        end = lines.index(b"\n", at) + 1
        yield lines[lines.rfind(b"\n", 0, at) + 1 : end - 1].decode()
