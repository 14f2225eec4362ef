"""Reading files, and turning their bytes into text. `_writing.py` writes them."""

import codecs
import io
import math
import mmap
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from itzi_core._garbling import refuse_if_garbled
from itzi_core._text import quoted
from itzi_core.errors import ItziError, LexiconError, Location, located

StrPath = str | os.PathLike[str]

MAX_BYTES = 20 << 20
#: The limit for files that we write ourselves and that grow with use: a saved game, or one line of a log.
MAX_OWN_BYTES = 512 << 20

_PACKAGE = Path(__file__).parent
IS_CHECKOUT = _PACKAGE.parent.name == "src" and (_PACKAGE.parents[1] / "data" / "lexicons").is_dir()
#: The shipped data: inside the package in a wheel, beside `src` in a checkout.
DATA = _PACKAGE.parents[1] / "data" if IS_CHECKOUT else _PACKAGE / "data"
_NO_DATA = (
    "this data file of itzi-core is missing or unreadable; install it again, or bundle its data folder "
    "with a frozen app (PyInstaller: --collect-all itzi_core)"
)
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
#: What to do about a file whose encoding is not one of ours.
SAVE_AS_UTF_8 = "retype what is garbled, or save the file as UTF-8"


def mapped(path: Path) -> memoryview:
    """A shipped file, mapped into memory so that only the parts that are used are read from disk."""
    with _opened(path, LexiconError) as stream:
        return memoryview(mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ))


def _is_shipped(path: StrPath) -> bool:
    return DATA in Path(path).parents


@contextmanager
def _opened(path: StrPath, error: type[ItziError]) -> Iterator[io.BufferedReader]:
    try:
        with open(path, "rb") as stream:
            yield stream
    except ItziError:
        raise
    except (OSError, ValueError) as cause:
        fault = _NO_DATA if _is_shipped(path) else f"cannot be read: {getattr(cause, 'strerror', cause)}"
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
    encoding = "utf-8" if _is_shipped(path) else None
    return decode(read_bytes(path, error), os.fspath(path), error, encoding)


def read_lines(
    path: StrPath, error: type[ItziError], on_error: Callable[[str], None] | None = None
) -> Iterator[str]:
    """The lines of a file of any size, one at a time.

    A line that is not sound text raises `error`. With `on_error` it is reported there, and comes out empty.
    """
    name = os.fspath(path)
    with _opened(path, error) as stream:
        if stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
            # UTF-16 cannot be cut into lines before it is decoded.
            data = decode(read_stream(stream, name, error, MAX_OWN_BYTES), name, error)
            yield from io.StringIO(data)
            return
        # Latin-1 gives each byte back unchanged, so this only finds the line ends.
        lines = io.TextIOWrapper(stream, "latin-1")
        for number, line in enumerate(iter(lambda: lines.readline(MAX_OWN_BYTES), ""), 1):
            if len(line) == MAX_OWN_BYTES:
                raise located(error, Location(name, number), f"is longer than {MAX_OWN_BYTES >> 20} MB")
            try:
                yield decode(line.encode("latin-1"), name, error)
            except error as cause:
                fault = located(error, Location(name, number), cause.cause)
                if on_error is None:
                    raise fault from None
                on_error(str(fault))
                yield "\n"


def decode(
    data: bytes, name: str, error: type[ItziError], encoding: str | None = None, advice: str = SAVE_AS_UTF_8
) -> str:
    """The text of a file, with `\\n` for every kind of line end.

    Unless the encoding is given, it is UTF-8, UTF-16 or Windows-1252, and a text with a sign that no word has
    is refused. The message of `error` names the line, and ends with `advice`.
    """
    codec = encoding or _encoding_of(data)
    try:
        text = _plain(data.decode(codec))
    except UnicodeDecodeError as cause:
        line = _plain(data[: cause.start].decode(codec, "replace")).count("\n") + 1
        fault = f"is not {encoding or 'UTF-8, UTF-16 or Windows-1252'} text; {advice}"
        raise located(error, Location(name, line), fault) from None
    except (LookupError, ValueError):
        fault = f"there is no encoding {quoted(encoding)}; try utf-8, cp1252 or cp850"
        raise located(error, Location(name), fault) from None
    if encoding is None:
        refuse_if_garbled(text, name, error, advice=advice, encoding=codec)
    return text


def _encoding_of(data: bytes) -> str:
    """The first of our encodings that fits. If none does it is UTF-8, which then fails at the faulty line."""
    from charset_normalizer import from_bytes  # It is slow to import, and shipped files do not need it.

    # A word list is full of bullets and capitals, so the threshold drops no reading for looking untidy.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    return min((match.encoding for match in matches), key=_ENCODINGS.index, default="utf_8")


def _plain(text: str) -> str:
    """Make the line ends alike, and drop byte-order marks, DOS's end-of-file mark and a chat's code fence."""
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    return re.sub(r"(?m)^```\w*$", "", text) if text.startswith("```") else text
