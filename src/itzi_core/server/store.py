"""Tables in SQLite. Each change is one transaction, committed before it is answered."""

import json
import os
import sqlite3
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

import orjson

from itzi_core.errors import Location, SaveError, located
from itzi_core.game import pieces
from itzi_core.game.codec import decode, encode
from itzi_core.game.deck import Deck
from itzi_core.judge.judge import Judge
from itzi_core.room.room import Room
from itzi_core.room.state import RoomState

#: Each script takes the schema from its position to the next version.
MIGRATIONS = [
    """
    CREATE TABLE decks (id TEXT PRIMARY KEY, deck TEXT NOT NULL);
    CREATE TABLE tables (
        code TEXT PRIMARY KEY, used REAL NOT NULL, tokens TEXT NOT NULL, room TEXT NOT NULL, deck TEXT, game TEXT
    );
    CREATE TABLE events (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, seq INTEGER NOT NULL, event TEXT NOT NULL,
        PRIMARY KEY (code, seq)
    ) WITHOUT ROWID;
    """
]
_APPLICATION_ID = int.from_bytes(b"ITZI")


def as_json(value: object) -> str:
    return orjson.dumps(value).decode()


@dataclass
class Stored:
    """A table, and how much of its game is on disk."""

    code: str
    room: Room
    tokens: dict[str, str] = field(default_factory=dict)  # seats, by the hash of their token
    used: float = 0
    number: int = 0
    events: int = 0


class Store:
    def __init__(self, path: str) -> None:
        self._decks: list[tuple[Deck, str]] = []
        try:
            if path != ":memory:":
                Path(path).parent.mkdir(parents=True, exist_ok=True)
                os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))  # it holds every hand
            self._db = sqlite3.connect(path, timeout=1, check_same_thread=False)
            self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
            self._migrate(path)
            # A commit survives the death of the process; a power cut may lose the last ones, and damages nothing.
            self._db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; "
                "PRAGMA wal_autocheckpoint = 8000; PRAGMA cache_size = -16000"  # 32 MB of log, 16 of pages
            )
            self._db.executescript("BEGIN EXCLUSIVE; COMMIT")
        except (sqlite3.Error, OSError) as cause:
            is_busy = getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            fault = "another server is using it" if is_busy else getattr(cause, "strerror", cause)
            raise located(SaveError, Location(path), f"cannot hold the tables: {fault}") from None

    def _migrate(self, path: str) -> None:
        owner, version, size = (
            self._db.execute(query).fetchone()[0]
            for query in (
                "PRAGMA application_id",
                "PRAGMA user_version",
                "SELECT count(*) FROM sqlite_master",
            )
        )
        if size and owner != _APPLICATION_ID:
            raise located(SaveError, Location(path), "is another program's database")
        if version > len(MIGRATIONS):
            raise located(
                SaveError,
                Location(path),
                f"schema version {version} is newer than this release reads; upgrade itzi-core",
            )
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            marks = f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {number}"
            self._db.executescript(f"BEGIN; {script}; {marks}; COMMIT")

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM tables").fetchone()[0])

    def has(self, code: str) -> bool:
        return self._db.execute("SELECT 1 FROM tables WHERE code = ?", (code,)).fetchone() is not None

    def save(self, table: Stored) -> None:
        state, game = table.room._state, table.room.game
        since = table.events if game and table.number == state.number else 0
        events = pieces.events_since(game, since) if game else []
        deck = self._deck_id(pieces.deck_of(game)) if game else None
        row = (
            table.code,
            table.used,
            as_json(table.tokens),
            as_json(encode(state)),
            deck,
            game and as_json(pieces.changing(game)),
        )
        with self._db:
            self._db.execute(
                "INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5, ?6) "
                "ON CONFLICT (code) DO UPDATE SET used = ?2, tokens = ?3, room = ?4, deck = ?5, game = ?6",
                row,
            )
            if not since:
                self._db.execute("DELETE FROM events WHERE code = ?", (table.code,))
            rows = [(table.code, seq, as_json(event)) for seq, event in enumerate(events, since)]
            self._db.executemany("INSERT INTO events VALUES (?, ?, ?)", rows)
        table.number, table.events = state.number, since + len(events)

    def _deck_id(self, deck: Deck) -> str:
        """Tables share a few decks, each of which is written once."""
        for known, id in self._decks:
            if known is deck:
                return id
        text = as_json(encode(deck))
        id = sha256(text.encode()).hexdigest()[:32]
        with self._db:
            self._db.execute("INSERT OR IGNORE INTO decks VALUES (?, ?)", (id, text))
        self._decks = [*self._decks[-15:], (deck, id)]
        return id

    def load(self, code: str, judge: Judge) -> Stored | None:
        """Everyone is away until they show up again. Raises `SaveError` for a damaged table."""
        query = "SELECT used, tokens, room, game, d.deck FROM tables t LEFT JOIN decks d ON id = t.deck WHERE code = ?"
        row = self._db.execute(query, (code,)).fetchone()
        if row is None:
            return None
        used, tokens, state, game, deck = row
        events = [
            event
            for (event,) in self._db.execute("SELECT event FROM events WHERE code = ? ORDER BY seq", (code,))
        ]
        room = Room(judge=judge)
        try:
            room._state = decode(RoomState, json.loads(state), "room")
            room._game = pieces.assemble(deck, game, events, judge) if game else None
            stored = Stored(code, room, json.loads(tokens), used, room._state.number, len(events))
        except (ValueError, TypeError) as cause:
            raise SaveError(f"a table is damaged: {cause}") from None
        for seat in room._state.seats:
            seat.present = seat.bot
        return stored

    def expire(self, unused_since: float, empty_since: float) -> None:
        with self._db:
            self._db.execute(
                "DELETE FROM tables WHERE used < ? OR (used < ? AND tokens = '{}')",
                (unused_since, empty_since),
            )

    def close(self) -> None:
        self._db.close()
