"""Tables as rows of the database.

A table's row holds its saved room, less the two parts that are large: the deck, which tables share, and the events,
which get a row each. So a command writes as much late in a game as early in it.
"""

import sqlite3
from collections.abc import Container
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

import orjson

from itzi_core.errors import SaveError
from itzi_core.game.codec import decode
from itzi_core.judge.judge import Judge
from itzi_core.room import Room


def as_json(value: object) -> str:
    return orjson.dumps(value).decode()


@dataclass
class Stored:
    """What is kept of a table."""

    code: str
    room: Room
    tokens: dict[str, str] = field(default_factory=dict)  # seats' ids, by the hash of their token
    used: float = 0  # when someone last did something

    # What the database has of the game so far.
    game_number: int = 0
    deck_id: str | None = None
    event_count: int = 0


class Store:
    """Nothing that it writes lasts until `commit`. Any method may raise `sqlite3.Error`."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def commit(self) -> None:
        self._db.commit()

    def roll_back(self) -> None:
        self._db.rollback()

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM tables").fetchone()[0])

    def has(self, code: str) -> bool:
        return self._db.execute("SELECT 1 FROM tables WHERE code = ?", (code,)).fetchone() is not None

    def save(self, table: Stored) -> None:
        is_same_game = table.room.game is not None and table.room.number == table.game_number
        since = table.event_count if is_same_game else 0
        saved = table.room.to_dict(since=since)
        game = saved["game"] or {}
        deck = as_json(game.pop("deck")) if "deck" in game else None
        events = [(table.code, event["seq"], as_json(event)) for event in game.pop("events", [])]
        room = as_json(saved)

        # All is text by now, so only the database itself can fail between these writes.
        if since == 0:
            self._db.execute("DELETE FROM events WHERE code = ?", (table.code,))
            table.deck_id = self._save_deck(deck) if deck else None
        table.game_number, table.event_count = table.room.number, since + len(events)
        self._db.execute(
            "INSERT INTO tables (code, used, tokens, deck, events, room) VALUES (?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (code) DO UPDATE SET (used, tokens, deck, events, room) = "
            "(excluded.used, excluded.tokens, excluded.deck, excluded.events, excluded.room)",
            (table.code, table.used, as_json(table.tokens), table.deck_id, table.event_count, room),
        )
        self._db.executemany("INSERT INTO events VALUES (?, ?, ?)", events)

    def _save_deck(self, deck: str) -> str:
        """Its id is its hash. If the stored copy differs it is damaged, and this mends it for all its tables."""
        id = sha256(deck.encode()).hexdigest()[:32]
        self._db.execute(
            "INSERT INTO decks VALUES (?, ?) "
            "ON CONFLICT (id) DO UPDATE SET deck = excluded.deck WHERE deck != excluded.deck",
            (id, deck),
        )
        return id

    def load(self, code: str, judge: Judge) -> Stored | None:
        """It raises `SaveError` if the table is damaged, or the judge lacks one of its clues."""
        # Text is read as bytes, so that broken UTF-8 is this table's fault and not the database's.
        row = self._db.execute(
            "SELECT used, CAST(tokens AS BLOB), CAST(deck AS BLOB), events, CAST(room AS BLOB) "
            "FROM tables WHERE code = ?",
            (code,),
        ).fetchone()
        if row is None:
            return None
        used, tokens, deck_id, event_count, room = row
        deck_id = deck_id and deck_id.decode(errors="replace")
        saved = _parse(room, "room")
        if isinstance(saved, dict) and isinstance(saved.get("game"), dict):
            saved["game"] |= {"deck": self._deck(deck_id), "events": self._events(code, event_count)}
        table = Stored(
            code,
            Room.from_dict(saved, judge=judge),
            tokens=decode(dict[str, str], _parse(tokens, "tokens"), "tokens"),
            used=decode(float, used, "the time of its last use"),
            deck_id=deck_id,
            event_count=event_count,
        )
        table.game_number = table.room.number
        if not set(table.tokens.values()) <= set(table.room.seats):
            raise SaveError("one of its tokens is for a seat that is not there")
        return table

    def _deck(self, id: str | None) -> Any:
        row = self._db.execute("SELECT CAST(deck AS BLOB) FROM decks WHERE id = ?", (id,)).fetchone()
        if row is None:
            raise SaveError("its deck is missing")
        return _parse(row[0], "deck")

    def _events(self, code: str, count: int) -> list[Any]:
        query = "SELECT seq, CAST(event AS BLOB) FROM events WHERE code = ? ORDER BY seq"
        rows = self._db.execute(query, (code,)).fetchall()
        if len(rows) != count or any(seq != at for at, (seq, _) in enumerate(rows)):
            raise SaveError("its events are not those that were stored")
        return [_parse(event, "events") for _, event in rows]

    def skip_downtime(self, now: float) -> None:
        """Make the tables as old as they were at the last use of any, because nobody could use them since.

        Otherwise a server that is started after a weekend, or on an old backup, would at once delete them all.
        """
        # In SQLite text sorts after every number, so a time that is damaged is left alone.
        (last_use,) = self._db.execute("SELECT max(used) FROM tables WHERE used < ?", (now,)).fetchone()
        if last_use is not None:
            self._db.execute("UPDATE tables SET used = used + ? WHERE used < ?", (now - last_use, now))

    def expire(self, *, unused_since: float, empty_since: float, keep: Container[str]) -> None:
        """Delete the tables that are long unused or have no seats, but not those whose codes are in `keep`."""
        query = "SELECT rowid, CAST(code AS BLOB) FROM tables WHERE used < ? OR (used < ? AND tokens = '{}')"
        old = self._db.execute(query, (unused_since, empty_since)).fetchall()
        gone = [(rowid,) for rowid, code in old if (code or b"").decode(errors="replace") not in keep]
        if gone:
            self._db.executemany("DELETE FROM tables WHERE rowid = ?", gone)
            self._db.execute(
                "DELETE FROM decks WHERE id NOT IN (SELECT deck FROM tables WHERE deck NOT NULL)"
            )


def _parse(text: bytes, part: str) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as cause:
        raise SaveError(f"the text of its {part} is not JSON: {cause}") from None
