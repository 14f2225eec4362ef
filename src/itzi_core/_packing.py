"""Compiled data: named blocks of bytes behind a JSON header, of which only those are read that are used."""

import json
from array import array
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import Any

#: The bytes in a number.
_WORD = 4
_RUN = 8


def pack(header: Any, blocks: Mapping[str, bytes]) -> bytes:
    spans, body = {}, bytearray()
    for name, block in blocks.items():
        spans[name] = len(body), len(body) + len(block)
        body += block
    head = as_json([header, spans])
    return len(head).to_bytes(_WORD, "little") + head + body


def as_json(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def numbers(values: Iterable[int]) -> bytes:
    """A block that `Packed.numbers` reads.

    It holds the first byte of every number, then the second of every number, and so on. The high bytes of numbers
    that stand together are mostly alike, so this compresses far better than one number after another.
    """
    data = array("I", values).tobytes()
    return b"".join(data[byte::_WORD] for byte in range(_WORD))


class Packed:
    def __init__(self, data: memoryview | bytes) -> None:
        data = memoryview(data)
        start = _WORD + int.from_bytes(data[:_WORD], "little")
        self.header, self._spans = json.loads(str(data[_WORD:start], "utf-8"))
        self._body = data[start:]

    def __getitem__(self, name: str) -> memoryview:
        start, end = self._spans[name]
        return self._body[start:end]

    def numbers(self, name: str) -> memoryview:
        block = self[name]
        data, count = bytearray(len(block)), len(block) // _WORD
        for byte in range(_WORD):
            data[byte::_WORD] = block[byte * count : (byte + 1) * count]
        return memoryview(data).cast("I")

    def json(self, name: str) -> Any:
        return json.loads(str(self[name], "utf-8"))


def pack_lines(lines: Sequence[bytes]) -> bytes:
    """A block that `Lines` reads. No line may hold a line end."""
    runs = [b"\n".join(lines[at : at + _RUN]) for at in range(0, len(lines), _RUN)]
    return pack(
        len(lines), {"text": b"".join(runs), "starts": numbers(accumulate(map(len, runs), initial=0))}
    )


class Lines:
    """Many short texts, by number. To save room, it knows only where each run of a few starts."""

    def __init__(self, data: memoryview) -> None:
        packed = Packed(data)
        self._count: int = packed.header
        self._text, self._starts = packed["text"], packed.numbers("starts")

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, number: int) -> str:
        run, at = divmod(number, _RUN)
        return str(self._text[self._starts[run] : self._starts[run + 1]], "utf-8").split("\n")[at]
