"""The compiled form: named blocks of bytes behind a JSON header, read in place without copying."""

import json
from array import array
from collections.abc import Iterable, Mapping
from typing import Any

import marisa_trie

_ALIGN = 8  # a trie is read as machine words


def pack(header: Any, blocks: Mapping[str, bytes]) -> bytes:
    spans, body = {}, bytearray()
    for name, block in blocks.items():
        spans[name] = len(body), len(body) + len(block)
        body += block + bytes(-len(block) % _ALIGN)
    head = json.dumps([header, spans], separators=(",", ":")).encode()
    head += b" " * (-len(head) % _ALIGN)
    return len(head).to_bytes(_ALIGN, "little") + head + body


def numbers(values: Iterable[int]) -> bytes:
    return array("I", values).tobytes()


def table(values: Mapping[str, int], name: str) -> dict[str, bytes]:
    """The two blocks that `Packed.table` reads."""
    trie = marisa_trie.Trie(values, num_tries=2)
    in_order = array("I", bytes(4 * len(values)))
    for key, number in trie.iteritems():
        in_order[number] = values[key]
    return {f"{name} keys": trie.tobytes(), f"{name} values": in_order.tobytes()}


class Packed:
    def __init__(self, data: memoryview) -> None:
        start = _ALIGN + int.from_bytes(data[:_ALIGN], "little")
        self.header, self._spans = json.loads(str(data[_ALIGN:start], "ascii"))
        self._body = data[start:]

    def __getitem__(self, name: str) -> memoryview:
        start, end = self._spans[name]
        return self._body[start:end]

    def numbers(self, name: str) -> memoryview:
        return self[name].cast("I")

    def table(self, name: str) -> tuple[Any, memoryview]:
        """A trie that numbers the keys, and the value of each number. They are good while `self` lives."""
        trie = marisa_trie.Trie()
        trie.map(self[f"{name} keys"])
        return trie, self.numbers(f"{name} values")
