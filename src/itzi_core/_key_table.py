"""A large sorted list of keys that is searched in place, in plain Python.

The keys stand on *shelves*, one for each length, in alphabetical order and one a line. So all the lines of a shelf
are as long, and a key's place gives its number. What is known of the keys is kept elsewhere, in arrays by that
number. A key may stand more than once.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby, pairwise

from itzi_core._packing import Packed, pack

#: A shelf keeps one line in so many in a list. A search bisects that list, and then scans the lines in between.
_STEP = 64
#: A search for near keys cuts the key into so many stretches. With more it reads fewer keys, but searches more often.
_STRETCHES = 3


def shelf_order(key: str) -> tuple[int, bytes]:
    """Sort keys by this before they are packed."""
    data = key.encode()
    return len(data), data


def pack_keys(keys: Sequence[str]) -> bytes:
    lines = [f"{key}\n".encode() for key in keys]
    shelves = {str(width): b"".join(run) for width, run in groupby(lines, len)}
    return pack(list(map(int, shelves)), shelves)


class _Shelf:
    def __init__(self, lines: memoryview, width: int, first: int) -> None:
        self._lines, self._width = lines, width
        #: The numbers of its keys.
        self.numbers = range(first, first + len(lines) // width)

    @cached_property
    def _samples(self) -> list[bytes]:
        width = self._width
        return [bytes(self._lines[at : at + width]) for at in range(0, len(self._lines), _STEP * width)]

    def key(self, number: int) -> str:
        at = (number - self.numbers.start) * self._width
        return str(self._lines[at : at + self._width - 1], "utf-8")

    def around(self, start: bytes) -> tuple[int, bytes]:
        """A run of lines that holds all those with this start, and the number of its first."""
        first = max(bisect_left(self._samples, start) - 1, 0) * _STEP
        last = bisect_right(self._samples, start + b"\xff") * _STEP
        return self.numbers.start + first, bytes(self._lines[first * self._width : last * self._width])

    def find(self, line: bytes) -> range:
        first, lines = self.around(line)
        at = lines.find(line)
        if at < 0:
            return range(0)
        return range(first + at // self._width, first + lines.rfind(line) // self._width + 1)

    def starting(self, start: bytes) -> bytes:
        """The lines that have this start."""
        lines = b"\n" + self.around(start)[1]
        first, last = lines.find(b"\n" + start), lines.rfind(b"\n" + start)
        return lines[first + 1 : last + 1 + self._width] if first >= 0 else b""

    def holding(self, start: bytes, part: bytes) -> Iterator[str]:
        """The keys that have this start, and hold `part`."""
        lines, end = self.starting(start), 0
        while end < len(lines) and (at := lines.find(part, end)) >= 0:
            at -= at % self._width
            end = at + self._width
            yield lines[at : end - 1].decode()


class KeyTable:
    def __init__(self, data: memoryview) -> None:
        packed = Packed(data)
        self._shelves: dict[int, _Shelf] = {}  # by the width of their lines
        self._size = 0
        for width in packed.header:
            self._shelves[width] = _Shelf(packed[str(width)], width, self._size)
            self._size += len(self._shelves[width].numbers)
        self._in_order = list(self._shelves.values())
        self._firsts = [shelf.numbers.start for shelf in self._in_order]

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, number: int) -> str:
        return self._in_order[bisect_right(self._firsts, number) - 1].key(number)

    def find(self, key: str) -> range:
        """The numbers that a key has. There are none if it is not in the table."""
        line = f"{key}\n".encode()
        shelf = self._shelves.get(len(line))
        return shelf.find(line) if shelf else range(0)

    def holding(self, start: str, part: str, lengths: Iterable[int]) -> Iterator[str]:
        """The keys of these lengths that have this start, and hold `part`. A line end in it stands for their end."""
        for length in lengths:
            if shelf := self._shelves.get(length + 1):
                yield from shelf.holding(start.encode(), part.encode())

    def maybe_near(self, key: str, edits: int) -> list[str]:
        """All the keys with the same initial that are at most so many edits away, and some that are further.

        We try each stretch of the key as the place of the first edit. All that comes before it must be intact, and
        so must one piece of what comes after it. With one edit in the middle of "elefnate", the key that was meant
        starts with "ele" and ends with "te".
        """
        size = len(key.encode())
        lengths = range(size - edits, size + edits + 1)
        found: list[str] = []
        for start, end in _cuts(key, _STRETCHES):
            for piece in _pieces(key[end:], edits):
                found += self.holding(key[: max(start, 1)], piece, lengths)
        return list(dict.fromkeys(found))


def _cuts(text: str, count: int) -> Iterator[tuple[int, int]]:
    """Where each of so many stretches starts and ends. Each takes in the next one's first letter, for a swap."""
    starts = [n * len(text) // count for n in range(count + 1)]
    return ((start, following + 1) for start, following in pairwise(starts))


def _pieces(text: str, count: int) -> list[str]:
    """So many pieces of a text, with a letter left out between them, lest one swap spoil two. The last ends a line."""
    cuts = [round(n * (len(text) + 1) / count) for n in range(count + 1)]
    *others, last = (text[start : max(end - 1, 0)] for start, end in pairwise(cuts))
    return [*others, f"{last}\n"]
