"""Writing files so that a crash or a full disk never leaves half of one."""

import json
import os
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from itzi_core._files import StrPath
from itzi_core.errors import ItziError, Location, located

_WRITE_PERMISSIONS = 0o222


def check_writable(path: StrPath, error: type[ItziError], *, overwrite: bool = True) -> None:
    """Raise `error` if the file may not be replaced. Call it before slow work, so that the user hears early."""
    where = Location(os.fspath(path))
    if "\0" in where.path:
        raise error("a file's name cannot hold a NUL character")
    if not overwrite and os.path.exists(path):
        raise located(error, where, "already exists; pass --force to replace it")
    if os.path.isfile(path) and _is_read_only(path):
        raise located(error, where, "is read-only; make it writable, or work on a copy")


def _is_read_only(path: StrPath) -> bool:
    """The system lets root write to any file, so the file's own permissions are looked at too."""
    return not os.access(path, os.W_OK) or not os.stat(path).st_mode & _WRITE_PERMISSIONS


def write_text(path: StrPath, text: str, error: type[ItziError], *, overwrite: bool = True) -> None:
    write_bytes(path, text.encode("utf-8", errors="replace"), error, overwrite=overwrite)


def write_bytes(path: StrPath, data: bytes, error: type[ItziError], *, overwrite: bool = True) -> None:
    """Write a file, and any folders that it needs. A symbolic link stays, and its target is written."""
    check_writable(path, error, overwrite=overwrite)
    is_pipe_or_device = os.path.exists(path) and not os.path.isfile(path)
    try:
        if is_pipe_or_device:
            Path(path).write_bytes(data)
        else:
            _write_atomically(Path(os.path.realpath(path)), data)
    except OSError as cause:
        raise located(error, Location(os.fspath(path)), f"cannot be written: {cause.strerror}") from None


def _write_atomically(target: Path, data: bytes) -> None:
    """Write a hidden draft beside the target, and rename it to the target once it is whole on disk."""
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name[:50]}.{os.urandom(4).hex()}.tmp")
    try:
        with open(draft, "xb") as stream:
            if target.exists():
                _copy_owner_and_permissions(target, draft)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        os.replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def _copy_owner_and_permissions(old: Path, new: Path) -> None:
    """Copy what the system allows: only root can give a file away, and a memory stick has no permissions."""
    if sys.platform != "win32":
        with suppress(OSError):
            shutil.chown(new, group=old.stat().st_gid)
            shutil.chown(new, user=old.stat().st_uid)
    with suppress(OSError):
        shutil.copystat(old, new)


def append_json(path: StrPath, lines: Iterable[object]) -> None:
    """Add lines of JSON to a log, in one write so that those of two processes do not mix. Raises `OSError`."""
    text = "".join(json.dumps(line) + "\n" for line in lines)
    if not text:
        return
    if _ends_in_mid_line(path):
        text = "\n" + text
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with open(path, "ab") as log:
        log.write(text.encode())


def _ends_in_mid_line(path: StrPath) -> bool:
    """A full disk or a text editor may leave a log without its last line break."""
    if not os.path.isfile(path) or os.path.getsize(path) == 0:
        return False
    with open(path, "rb") as log:
        log.seek(-1, os.SEEK_END)
        return log.read(1) != b"\n"
