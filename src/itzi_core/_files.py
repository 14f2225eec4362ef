"""Reading files as people save them. `_writing.py` writes them."""

import io
import mmap
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from itzi_core._encodings import is_undecoded, to_text, ungarbled, wide_encoding
from itzi_core.errors import ItziError, LexiconError, Location, located

StrPath = str | os.PathLike[str]

MAX_BYTES = 20 << 20
#: For what we write ourselves and grows with use: a saved game, or one line of a log.
MAX_OWN_BYTES = 512 << 20

_PACKAGE = Path(__file__).parent
IS_CHECKOUT = _PACKAGE.parent.name == "src" and (_PACKAGE.parents[1] / "data" / "lexicons").is_dir()
#: The shipped data: inside the package in a wheel, beside `src` in a checkout.
DATA = _PACKAGE.parents[1] / "data" if IS_CHECKOUT else _PACKAGE / "data"
_NO_DATA = (
    "this data file of itzi-core is missing or unreadable; install it again, or bundle its data folder "
    "with a frozen app (PyInstaller: --collect-all itzi_core)"
)


def mapped(path: Path) -> memoryview:
    """A shipped file, read from disk only where it is looked at."""
    with _opened(path, LexiconError) as stream:
        return memoryview(mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ))


@contextmanager
def _opened(path: StrPath, error: type[ItziError]) -> Iterator[io.BufferedReader]:
    try:
        with open(path, "rb") as stream:
            yield stream
    except ItziError:
        raise
    except (OSError, ValueError) as cause:
        fault = (
            _NO_DATA if DATA in Path(path).parents else f"cannot be read: {getattr(cause, 'strerror', cause)}"
        )
        raise located(error, Location(os.fspath(path)), fault) from None


def read_stream(stream: BinaryIO, name: str, error: type[ItziError], limit: int = MAX_BYTES) -> bytes:
    """Read a stream, refusing one past the size limit without reading on."""
    data = bytearray()
    while piece := stream.read(1 << 20):
        data += piece
        if len(data) > limit:
            raise located(error, Location(name), f"larger than the limit of {limit >> 20} MB")
    return bytes(data)


def read_bytes(path: StrPath, error: type[ItziError], limit: int = MAX_BYTES) -> bytes:
    with _opened(path, error) as stream:
        return read_stream(stream, os.fspath(path), error, limit)


def read_text(path: StrPath, error: type[ItziError]) -> str:
    return decode(read_bytes(path, error), os.fspath(path), error)


def read_lines(path: StrPath, error: type[ItziError]) -> Iterator[str]:
    """The lines of a file of any size, one at a time."""
    with _opened(path, error) as stream:
        encoding = wide_encoding(stream.peek(400))
        text = io.TextIOWrapper(stream, encoding or "utf-8", "replace" if encoding else "surrogateescape")
        while line := text.readline(MAX_OWN_BYTES):
            if len(line) == MAX_OWN_BYTES:
                raise located(
                    error, Location(os.fspath(path)), f"has a line of over {MAX_OWN_BYTES >> 20} MB"
                )
            yield _plain(to_text(line.encode(errors="surrogateescape"))[0] if is_undecoded(line) else line)


def decode(data: bytes, name: str, error: type[ItziError]) -> str:
    return decode_as(data, name, error)[0]


def decode_as(data: bytes, name: str, error: type[ItziError], encoding: str | None = None) -> tuple[str, str]:
    """Text with `\\n` for any kind of line end, and its encoding, which is found out unless it is given."""
    try:
        text, encoding = to_text(data, encoding)
    except UnicodeDecodeError as cause:
        raise located(
            error, Location(name), f"damaged {cause.encoding.upper()} text at byte {cause.start}"
        ) from None
    except (LookupError, ValueError):
        raise located(
            error, Location(name), "there is no such encoding; try utf-8, cp1252 or cp850"
        ) from None
    return _plain(text), encoding


def _plain(text: str) -> str:
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    text = re.sub(r"(?m)^```\w*$", "", text) if text.startswith("```") else text  # pasted from a chat
    return ungarbled(text)
