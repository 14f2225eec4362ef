"""The marks of all the senses for all the clues, in little room, and each found in one step.

Many senses have the same mark as each other for every clue: most rivers are listed as rivers, and nowhere else. We
call such a group a *class*. The table gives each sense's class, and has for each clue a row with each class's mark.
"""

from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

from itzi_core._packing import Packed, numbers, pack


def pack_marks(marks: Mapping[str, Mapping[int, int]], senses: int) -> bytes:
    """`marks` holds, by clue, the mark of each sense that it lists. `senses` is how many there are in all."""
    of_sense: list[list[tuple[str, int]]] = [[] for _ in range(senses)]
    for id, of_clue in marks.items():
        for sense, mark in of_clue.items():
            of_sense[sense].append((id, mark))
    patterns = list(map(tuple, of_sense))
    classes = {pattern: number for number, pattern in enumerate(sorted(set(patterns)))}
    rows = {id: bytearray(len(classes)) for id in marks}
    for pattern, number in classes.items():
        for id, mark in pattern:
            rows[id][number] = mark
    blocks = {f"row {id}": bytes(row) for id, row in rows.items()}
    return pack(None, {"classes": numbers(map(classes.__getitem__, patterns)), **blocks})


class MarkTable:
    def __init__(self, packed: Packed) -> None:
        self._packed = packed
        self._classes = packed.numbers("classes")

    def marks(self, id: str) -> Callable[[int], int]:
        """A function that gives a clue's mark for a sense."""
        row, classes = self._packed[f"row {id}"], self._classes
        return lambda sense: row[classes[sense]]

    def members(self, id: str) -> Iterator[int]:
        """The senses that a clue lists, in order."""
        listed = (self._by_class[number] for number, mark in enumerate(self._packed[f"row {id}"]) if mark)
        return iter(sorted(sense for senses in listed for sense in senses))

    @cached_property
    def _by_class(self) -> Mapping[int, Sequence[int]]:
        senses: dict[int, array[int]] = {}
        for sense, number in enumerate(self._classes):
            senses.setdefault(number, array("I")).append(sense)
        return senses
