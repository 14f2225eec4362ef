"""A large sorted list of keys that is searched in place, in plain Python.

The keys stand on *shelves*, one for each length, in alphabetical order and one a line. So all the lines of a shelf
are as long, and a key's place gives its number. What is known of the keys is kept elsewhere, in arrays by that
number. A key may stand more than once.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby

from itzi_core._packing import Packed, pack

#: A shelf keeps one line in so many in a list. A search bisects that list, and then scans the lines in between.
_STEP = 64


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

    def holding(self, start: bytes, part: bytes) -> Iterator[str]:
        """The keys that have this start, and hold `part`."""
        _, lines = self.around(start)
        end = 0
        while (at := lines.find(part, end)) >= 0:
            at -= at % self._width
            end = at + self._width
            if lines.startswith(start, at):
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

        We cut the key into one piece more than there are edits, so one piece must be intact. A letter is left out
        between the pieces, lest a swap spoil two of them. With one edit, "elefnate" must start with "ele" or end
        with "nate".
        """
        size = len(key.encode())
        lengths = range(size - edits, size + edits + 1)
        cuts = [round(n * (len(key) + 1) / (edits + 1)) for n in range(edits + 2)]
        first, *middle, last = (key[cuts[n] : cuts[n + 1] - 1] for n in range(edits + 1))
        searches = [
            (first or key[0], first or key[0]),
            *((key[0], piece) for piece in (*middle, f"{last}\n")),
        ]
        found = (near for start, part in searches for near in self.holding(start, part, lengths))
        return list(dict.fromkeys(found))
