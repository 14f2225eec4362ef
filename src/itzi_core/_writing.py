"""Writing files so that neither a crash nor a second writer loses anything."""

import json
import os
import re
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from itzi_core._files import StrPath
from itzi_core.errors import ItziError, Location, located

#: In seconds: how long an edit waits for another, and from what age a draft is one that a killed process left.
_PATIENCE, _ABANDONED = 120, 60


def write_text(path: StrPath, text: str, error: type[ItziError], *, overwrite: bool = True) -> None:
    write_bytes(path, text.encode("utf-8", errors="replace"), error, overwrite=overwrite)


def check_writable(path: StrPath, error: type[ItziError], *, overwrite: bool = True) -> None:
    where = Location(os.fspath(path))
    if "\0" in where.path:
        raise error("a file's name cannot hold a NUL character")
    if not overwrite and os.path.exists(path):
        raise located(error, where, "already exists; pass --force to replace it")
    # The mode too, since root may write anything.
    if os.path.isfile(path) and not (os.access(path, os.W_OK) and os.stat(path).st_mode & 0o222):
        raise located(error, where, "is read-only; make it writable, or work on a copy")


def write_bytes(path: StrPath, data: bytes, error: type[ItziError], *, overwrite: bool = True) -> None:
    """The old file stays whole until the new one is complete on disk, and passes on its owner and its mode."""
    check_writable(path, error, overwrite=overwrite)
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device must not be replaced
            Path(path).write_bytes(data)
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            _write_draft(draft, data)
            if not target.exists() or _can_stand_for(draft, target):
                os.replace(draft, target)
            else:
                _write_in_place(target, data, draft)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as cause:
        raise located(error, Location(os.fspath(path)), f"cannot be written: {cause.strerror}") from None


def _write_draft(draft: Path, data: bytes) -> None:
    """On Linux it has no name until it is complete, so a kill leaves nothing behind."""
    with suppress(AttributeError, OSError):
        nameless = os.open(draft.parent, os.O_TMPFILE | os.O_WRONLY, 0o666)
        with open(nameless, "wb") as stream:
            _flush(stream, data)
            os.link(f"/proc/self/fd/{nameless}", draft, src_dir_fd=nameless, follow_symlinks=True)
            return
    with open(draft, "xb") as stream:
        _flush(stream, data)


def _flush(stream: BinaryIO, data: bytes) -> None:
    stream.write(data)
    stream.flush()
    os.fsync(stream.fileno())


def _can_stand_for(draft: Path, target: Path) -> bool:
    """Give it the old file's owner and permissions. Only root can give a file away, and a hard link would part."""
    old, new = target.stat(), draft.stat()
    try:
        if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
            os.chown(draft, old.st_uid, old.st_gid)
    except PermissionError:
        return False
    with suppress(OSError):  # a memory stick has no permissions
        shutil.copystat(target, draft)
        os.utime(draft)
    return old.st_nlink <= 1


def _write_in_place(target: Path, data: bytes, draft: Path) -> None:
    """If this is cut short, NAME.*.new is left, and is whole."""
    spare = draft.replace(target.with_name(f"{draft.stem[1:]}.new"))
    with open(target, "r+b") as stream:
        _flush(stream, data)
        stream.truncate()
    spare.unlink()


def append_json(path: StrPath, lines: Iterable[object]) -> None:
    """Add lines to a log, in one write so that those of two processes do not mix. Raises `OSError`."""
    if text := "".join(json.dumps(line) + "\n" for line in lines):
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        with open(path, "ab", buffering=0) as log:
            log.write(text.encode())


@contextmanager
def locked(folder: StrPath, error: type[ItziError]) -> Iterator[None]:
    """Keep other edits of a folder's files waiting. The system lets go of the lock if the process dies."""
    with ExitStack() as stack:
        try:
            os.makedirs(folder, exist_ok=True)
            _lock(Path(folder), stack)
        except TimeoutError:
            raise located(
                error, Location(os.fspath(folder)), "another edit of its files has not ended"
            ) from None
        except (OSError, ValueError) as cause:
            fault = f"cannot be written: {getattr(cause, 'strerror', cause)}"
            raise located(error, Location(os.fspath(folder)), fault) from None
        _remove_abandoned_drafts(folder)
        yield


def _lock(folder: Path, stack: ExitStack) -> None:
    """The folder itself, which leaves no file in it. Windows and some network disks cannot lock one."""
    import filelock

    ends = time.monotonic() + _PATIENCE
    try:
        handle = os.open(folder, os.O_RDONLY)
        stack.callback(os.close, handle)
        while not (is_ours := filelock.lock_descriptor(handle, blocking=False)) and time.monotonic() < ends:
            time.sleep(0.02)
    except OSError:
        stack.enter_context(filelock.FileLock(folder / ".itzi.lock", timeout=_PATIENCE))
        return
    if not is_ours:
        raise TimeoutError


def _remove_abandoned_drafts(folder: StrPath) -> None:
    with suppress(OSError), os.scandir(folder) as files:
        for file in files:
            is_draft = re.fullmatch(r"(?i)\..+\.ya?ml\.[0-9a-f]{8}\.tmp", file.name)
            if is_draft and time.time() - file.stat().st_mtime > _ABANDONED:
                os.unlink(file)
