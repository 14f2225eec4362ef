"""The SQLite file of the tables: opening it for one server, bringing its schema up to date, and closing it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from itzi_core.errors import Location, SaveError, located
from itzi_core.server.options import IN_MEMORY

#: The first script makes version 1 of the schema, the second turns that into version 2, and so on.
#: They only move text about and never read it, so a table that is damaged or lacks a lexicon loses nothing.
_MIGRATIONS = [
    """
    CREATE TABLE decks (id TEXT PRIMARY KEY, deck TEXT NOT NULL);
    CREATE TABLE tables (
        code TEXT PRIMARY KEY, used REAL NOT NULL, tokens TEXT NOT NULL, room TEXT NOT NULL, deck TEXT, game TEXT
    );
    CREATE TABLE events (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, seq INTEGER NOT NULL, event TEXT NOT NULL,
        PRIMARY KEY (code, seq)
    ) WITHOUT ROWID;
    """,
    # The columns `room` and `game` become one saved room. `events` counts the game's, so that a loss is noticed.
    """
    CREATE TABLE new_tables (
        code TEXT PRIMARY KEY, used REAL NOT NULL, tokens TEXT NOT NULL, deck TEXT, events INTEGER NOT NULL,
        room TEXT NOT NULL
    );
    INSERT INTO new_tables
        SELECT
            code, used, tokens, deck,
            (SELECT count(*) FROM events WHERE events.code = tables.code),
            '{"format":1,"state":' || room || ',"game":' || coalesce(game, 'null') || '}'
        FROM tables;
    DROP TABLE tables;
    ALTER TABLE new_tables RENAME TO tables;
    """,
]
#: SQLite keeps this number in the file's header, to say which program the file belongs to.
_APPLICATION_ID = int.from_bytes(b"ITZI")
#: How long a stopping server waits for a backup that is under way.
_SECONDS_FOR_READERS = 30
_IN_USE = "cannot hold the tables: another server is using it"


@contextmanager
def open_database(path: str) -> Iterator[sqlite3.Connection]:
    """A connection whose commits are on disk when they return. A file that cannot be used raises `SaveError`."""
    with ExitStack() as stack:
        try:
            if path != IN_MEMORY:
                _create_private(path)
                stack.enter_context(_only_server(path))
            db = stack.enter_context(closing(sqlite3.connect(path, timeout=1, check_same_thread=False)))
            _prepare(db, path)
        except Timeout:
            raise _unusable(path, _IN_USE) from None
        except OSError as cause:
            raise _unusable(path, f"cannot hold the tables: {cause.strerror}") from None
        except sqlite3.Error as cause:
            is_busy = cause.sqlite_errorcode == sqlite3.SQLITE_BUSY
            raise _unusable(path, _IN_USE if is_busy else f"cannot hold the tables: {cause}") from None
        yield db
        _take_in_log(db, path)


def _take_in_log(db: sqlite3.Connection, path: str) -> None:
    """Move the write-ahead log into the file. Closing does that too, but only if no other program has it open."""
    split = "the last changes are still in its -wal file, so keep the two together"
    try:
        db.execute(f"PRAGMA busy_timeout = {_SECONDS_FOR_READERS * 1000}")
        _, pages, moved = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.Error as cause:
        raise _unusable(path, f"{split}: {cause}") from None
    if moved < pages:
        raise _unusable(path, f"{split}: another program is reading it")


def _create_private(path: str) -> None:
    """Only its owner may read a new file, because it shows every hand."""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):
        os.close(os.open(os.path.realpath(path), os.O_CREAT | os.O_EXCL, 0o600))


@contextmanager
def _only_server(path: str) -> Iterator[None]:
    """Keep a second server out. SQLite's own exclusive lock would keep out a backup too."""
    lock = Path(os.path.realpath(path) + ".lock")
    with FileLock(lock, timeout=0, thread_local=False):
        try:
            yield
        finally:
            with suppress(OSError):
                lock.unlink()


def _prepare(db: sqlite3.Connection, path: str) -> None:
    version = _schema_version(db, path)
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # without it, macOS leaves a commit in the drive's cache
    db.execute("PRAGMA journal_mode = WAL")  # so that a reader, such as a backup, never holds up a commit
    for number, script in enumerate(_MIGRATIONS[version:], version + 1):
        marks = f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {number};"
        db.executescript(f"BEGIN; {script} {marks} COMMIT;")
    db.execute("PRAGMA foreign_keys = ON")  # not earlier, or a migration's DROP TABLE would delete the events
    # A file that can be read but not written is refused now, and not at the first command.
    db.execute(f"PRAGMA user_version = {len(_MIGRATIONS)}")


def _schema_version(db: sqlite3.Connection, path: str) -> int:
    (owner,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    (size,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if size and owner != _APPLICATION_ID:
        raise _unusable(path, "is another program's database")
    if version > len(_MIGRATIONS):
        raise _unusable(path, f"schema version {version} is newer than this release reads; upgrade itzi-core")
    return int(version)


def _unusable(path: str, cause: str) -> SaveError:
    return located(SaveError, Location(path), cause)
