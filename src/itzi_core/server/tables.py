"""The tables that one process serves: their codes, tokens, listeners and clocks."""

import asyncio
import logging
import secrets
import sqlite3
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from pathlib import Path

from itzi_core._writing import append_json
from itzi_core.errors import SaveError
from itzi_core.game.events import AnyEvent
from itzi_core.game.game import Game
from itzi_core.judge.judge import Judge
from itzi_core.room import Room, RoomView, Settings
from itzi_core.server.limits import Limits, Refused
from itzi_core.server.store import Store, Stored

#: No vowels, so no words; and nothing that is read for something else.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6
#: In seconds: how long a seat stays present after a request, and after its last socket closes; how long a table
#: with nobody present stays in memory, and one with no seats on disk.
AFTER_REQUEST, AFTER_SOCKET, IDLE_IN_MEMORY = 30, 3, 600

_log = logging.getLogger("itzi.serve")


@dataclass(frozen=True, kw_only=True)
class Options:
    db: str = ":memory:"
    log: Path | None = None
    seed: int | None = None
    origins: tuple[str, ...] = ()
    public_url: str | None = None
    code_prefix: str = ""
    most_tables: int = 5000
    idle_hours: float = 24


@dataclass
class LiveTable:
    stored: Stored
    touched: float
    #: Each open socket's seat, by the flag that wakes its sender.
    listeners: dict[asyncio.Event, str] = field(default_factory=dict)
    #: The seats that are present, and until when if they have no socket.
    present: dict[str, float] = field(default_factory=dict)
    is_gone: bool = False
    #: When each of the commands arrived that wait for a clip to be heard, its own too. They run in that order.
    arrivals: deque[float] = field(default_factory=deque)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def room(self) -> Room:
        return self.stored.room

    def now(self, clock: float) -> float:
        """Time stands still behind a clip, so that no bot or time limit overtakes someone who has spoken."""
        return self.arrivals[0] if self.arrivals else clock

    def wake(self) -> None:
        for flag in self.listeners:
            flag.set()


class Tables:
    """All calls come from the event loop's one thread, and none but `in_turn` waits, so each is atomic."""

    def __init__(self, judge: Judge, options: Options, clock: Callable[[], float] = time.time) -> None:
        self.judge, self.options, self.clock, self.limits = judge, options, clock, Limits()
        self._store = Store(options.db)
        self._live: dict[str, LiveTable] = {}
        self._swept = float("-inf")
        self.tick()

    def create(self, settings: Settings, address: str) -> LiveTable:
        now = self.clock()
        self.limits.new_tables.spend(address, now)
        if self._store.count() >= self.options.most_tables:
            raise Refused("too_many_tables")
        code = ""
        while not code or self._store.has(code):
            code = self.options.code_prefix + "".join(
                secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH)
            )
        room = Room(settings, judge=self.judge, seed=self.options.seed)
        table = self._live[code] = LiveTable(Stored(code, room), now)
        self.change(table, lambda now: [])
        return table

    def find(self, code: str, address: str) -> LiveTable:
        """For someone with no token. An address that keeps guessing learns nothing more for a while."""
        self.limits.guesses.check(address, self.clock())
        self.limits.address.spend(address, self.clock())
        if table := self._load(code):
            return table
        self.limits.guesses.spend(address, self.clock())
        raise Refused("unknown_table")

    def enter(self, code: str, token: str | None, address: str) -> tuple[LiveTable, str]:
        """A token's table and seat, which is present from now. Another's guesses never shut a seat out."""
        now, table = self.clock(), self._load(code)
        seat = table.stored.tokens.get(_hash(token)) if table and token else None
        if table is None or seat is None:
            self.limits.guesses.spend(address, now)
            raise Refused("bad_token" if table else "unknown_table")
        self.limits.seat.spend((table.stored.code, seat), now)
        was_away = seat not in table.present
        table.present[seat], table.touched = now + AFTER_REQUEST, now
        if was_away:
            self.change(table, lambda now: table.room.set_present(seat, True, now))
        return table, seat

    def sit(self, table: LiveTable, name: str) -> tuple[str, str]:
        """The seat and its token. Only a hash of that is kept, and a seat that is regained loses its old one."""
        token, tokens = secrets.token_urlsafe(24), table.stored.tokens

        def take_seat(now: float) -> list[AnyEvent]:
            seat = table.room.sit(name, now)
            for old in [key for key, owner in tokens.items() if owner == seat]:
                del tokens[old]
            tokens[_hash(token)], table.present[seat] = seat, now + AFTER_REQUEST
            return []

        self.change(table, take_seat)
        return tokens[_hash(token)], token

    def holds(self, table: LiveTable, token: str) -> bool:
        return _hash(token) in table.stored.tokens

    def hang_up(self, table: LiveTable, flag: asyncio.Event) -> None:
        """A page that reloads is back before anyone sees it go."""
        seat = table.listeners.pop(flag)
        if seat in table.present:
            table.present[seat] = self.clock() + AFTER_SOCKET

    def view(self, table: LiveTable, seat: str) -> RoomView:
        return table.room.view(seat, table.now(self.clock()))

    @asynccontextmanager
    async def in_turn(self, table: LiveTable) -> AsyncIterator[None]:
        """Wait for the commands that reached this table earlier."""
        table.arrivals.append(arrived := self.clock())
        try:
            async with table.turn:
                yield
        finally:
            table.arrivals.remove(arrived)

    def change(
        self, table: LiveTable, command: Callable[[float], list[AnyEvent]], *, is_use: bool = True
    ) -> list[AnyEvent]:
        """Run a command of the room, and store what it did before anyone is told."""
        if table.is_gone:
            raise Refused("storage_failed")
        stored, now = table.stored, table.now(self.clock())
        events = command(now)
        stored.used = now if is_use else stored.used
        seats = table.room.seats
        if not seats.keys() >= set(stored.tokens.values()):
            stored.tokens = {key: seat for key, seat in stored.tokens.items() if seat in seats}
            table.present = {seat: until for seat, until in table.present.items() if seat in seats}
        try:
            self._store.save(stored)
        except sqlite3.Error as cause:
            _log.error("cannot store a table: %s", cause)
            self._unload(table)  # it comes back as it was last stored
            raise Refused("storage_failed") from None
        self._record(table.room.game, events)
        table.wake()
        return events

    def tick(self) -> None:
        """Do what time has made due."""
        now = self.clock()
        for table in list(self._live.values()):
            try:
                self._tick(table, now)
            except Exception:
                _log.exception("a table failed, and is read again from disk")
                self._unload(table)
        if now - self._swept > 60:
            self._swept = now
            self.limits.forget_full(now)
            try:
                self._store.expire(now - 3600 * self.options.idle_hours, now - IDLE_IN_MEMORY)
            except sqlite3.Error as cause:
                _log.error("cannot remove idle tables: %s", cause)

    def _tick(self, table: LiveTable, now: float) -> None:
        room = table.room
        for seat in [seat for seat, until in table.present.items() if until <= now]:
            if seat not in table.listeners.values():
                del table.present[seat]
                self.change(table, partial(room.set_present, seat, False), is_use=False)
        if (due := room.due) is not None and due <= table.now(now):
            self.change(table, room.tick, is_use=False)
        is_expired = now - table.stored.used > 3600 * self.options.idle_hours
        if is_expired or (not table.present and now - table.touched > IDLE_IN_MEMORY - 60):
            self._unload(table)

    def close(self) -> None:
        self._store.close()

    def _load(self, code: str) -> LiveTable | None:
        code = code.upper()
        if code not in self._live and code.isascii() and code.isalpha():
            try:
                stored = self._store.load(code, self.judge)
            except (sqlite3.Error, SaveError) as cause:
                _log.error("cannot read a table: %s", cause)
                raise Refused("storage_failed") from None
            if stored and self.clock() - stored.used <= 3600 * self.options.idle_hours:
                self._live[code] = LiveTable(stored, self.clock())
        return self._live.get(code)

    def _unload(self, table: LiveTable) -> None:
        self._live.pop(table.stored.code, None)
        table.is_gone = True
        table.wake()

    def _record(self, game: Game | None, events: list[AnyEvent]) -> None:
        try:
            if self.options.log and game and events:
                append_json(self.options.log, game.log(since=events[0].seq))
        except OSError as cause:
            _log.warning("%s: cannot log verdicts: %s", self.options.log, cause.strerror)


def _hash(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
