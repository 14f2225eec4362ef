"""Reading text files as people save them, and writing them so that a crash loses nothing."""

import codecs
import mmap
import os
import re
from pathlib import Path
from typing import BinaryIO

from itzi_core.errors import ItziError, LexiconError, Location, located

StrPath = str | os.PathLike[str]

MAX_BYTES = 20 * 1024 * 1024

_PACKAGE = Path(__file__).parent
#: The shipped data: inside the package in a wheel, beside `src` in a checkout.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1] / "data"

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def mapped(path: Path) -> memoryview:
    """A shipped file, read from disk only where it is looked at."""
    try:
        with open(path, "rb") as stream:
            return memoryview(mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ))
    except (OSError, ValueError):
        cause = "this data file is missing or unreadable; install itzi-core again, with its data folder"
        raise located(LexiconError, Location(str(path)), cause) from None


def read_stream(stream: BinaryIO, name: str, error: type[ItziError]) -> bytes:
    """Read a stream, refusing one past the size limit without reading on."""
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise located(error, Location(name), f"larger than the limit of {MAX_BYTES >> 20} MB")
    return data


def read_bytes(path: StrPath, error: type[ItziError]) -> bytes:
    try:
        with open(path, "rb") as stream:
            return read_stream(stream, os.fspath(path), error)
    except (OSError, ValueError) as cause:
        if isinstance(cause, ItziError):
            raise
        raise located(
            error, Location(os.fspath(path)), f"cannot be read: {getattr(cause, 'strerror', cause)}"
        ) from None


def read_text(path: StrPath, error: type[ItziError]) -> str:
    return decode(read_bytes(path, error), os.fspath(path), error)


def decode(data: bytes, name: str, error: type[ItziError]) -> str:
    """Decode UTF-8, UTF-16 or Windows-1252, with any kind of line end, to text with `\\n`."""
    encoding = next((encoding for bom, encoding in _BOMS if data.startswith(bom)), None)
    if encoding is None:
        head = data[:400]
        if head[1::2].count(0) > len(head) / 3:
            encoding = "utf-16-le"
        elif head[0::2].count(0) > len(head) / 3:
            encoding = "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as cause:
        if encoding:
            raise located(
                error, Location(name), f"damaged {encoding.upper()} text at byte {cause.start}"
            ) from None
        text = _decode_legacy(data)
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    return re.sub(r"(?m)^```\w*$", "", text) if text.startswith("```") else text  # pasted from a chat


def _decode_legacy(data: bytes) -> str:
    """Decode line by line, since a line typed in an old editor may sit in a UTF-8 file."""
    # Mac Roman keeps à, è, é, ì, ò, ù where Windows-1252 has nothing that follows a letter.
    is_mac = re.search(rb"[a-z][\x88\x8f\x98\x9d]", data) and not re.search(rb"[\xe0\xe8\xec\xf2\xf9]", data)
    lines = []
    for line in data.splitlines(keepends=True):
        try:
            lines.append(line.decode("utf-8"))
        except UnicodeDecodeError:
            lines.append(line.decode("mac-roman" if is_mac else "cp1252", errors="replace"))
    return "".join(lines)


def write_text(path: StrPath, text: str, error: type[ItziError], *, overwrite: bool = True) -> None:
    write_bytes(path, text.encode("utf-8", errors="replace"), error, overwrite=overwrite)


def write_bytes(path: StrPath, data: bytes, error: type[ItziError], *, overwrite: bool = True) -> None:
    """Write atomically: the old file stays whole until the new one is complete on disk."""
    if "\0" in os.fspath(path):
        raise error("a file's name cannot hold a NUL character")
    target = Path(os.path.realpath(path))
    if not overwrite and os.path.lexists(target):
        raise located(
            error, Location(os.fspath(path)), "already exists; pass --force (overwrite=True) to replace it"
        )
    draft = target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device must not be replaced
            Path(path).write_bytes(data)
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with open(draft, "xb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                os.chmod(draft, target.stat().st_mode)
            os.replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as cause:
        raise located(error, Location(os.fspath(path)), f"cannot be written: {cause.strerror}") from None
