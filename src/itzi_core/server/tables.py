"""The tables that one process serves: finding them, changing them, and keeping them on disk."""

import asyncio
import logging
import secrets
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from itzi_core._writing import append_json
from itzi_core.errors import CommandError, SaveError
from itzi_core.game.readiness import MissingLexiconError
from itzi_core.judge.judge import Judge
from itzi_core.room import Room, RoomView, Settings, protocol
from itzi_core.server.database import open_database
from itzi_core.server.limits import Limits
from itzi_core.server.live import LiveTable
from itzi_core.server.options import Options
from itzi_core.server.refusals import Refused
from itzi_core.server.store import Store, Stored

#: A code has no vowels, so that it spells no word, and nothing that is easily read for something else.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_CODE_LENGTH = 6

# These are in seconds.
_PRESENT_AFTER_REQUEST = 30
_PRESENT_AFTER_SOCKET = 3  # so that a page which reloads is back before anyone sees it go
_IDLE_IN_MEMORY = 540  # how long a table with nobody present stays in memory
_EMPTY_ON_DISK = 600  # how long a table with no seats is kept at all
_BETWEEN_SWEEPS = 60

_Result = TypeVar("_Result")
_log = logging.getLogger("itzi.serve")


@dataclass
class _Group:
    """The changes since the last commit. They reach the disk together, or not at all."""

    tables: list[LiveTable] = field(default_factory=list)
    log_lines: list[dict[str, Any]] = field(default_factory=list)
    is_lost: bool = False


class Tables:
    """All calls come from the event loop's one thread, so each method that is not `async` is atomic.

    A change is made in memory and written at once, but it is on disk only after the next commit. Whoever is about
    to tell a client anything of a table first awaits `on_disk`. Waiting for the disk is slow, so the changes of all
    the requests that arrive together share one commit.
    """

    def __init__(self, judge: Judge, options: Options, clock: Callable[[], float] = time.time) -> None:
        self.judge, self.options, self.clock = judge, options, clock
        self.limits = Limits()
        self._resources = ExitStack()
        self._store = Store(self._resources.enter_context(open_database(options.db)))
        self._live: dict[str, LiveTable] = {}
        self._group = _Group()
        self._reported: set[str] = set()  # the codes of the unreadable tables that the log has named
        self._next_sweep = clock()
        with suppress(Refused), self._using_store():
            self._store.skip_downtime(clock())
        self.tick()

    def close(self) -> None:
        self.commit()
        self._resources.close()

    # Getting to a table. `address` is the client's, for its rate limits.

    def create(self, settings: Settings, address: str) -> LiveTable:
        now = self.clock()
        self.limits.new_tables.spend(address, now)
        with self._using_store():
            if self._store.count() >= self.options.max_tables:
                raise Refused("too_many_tables")
            code = self._unused_code()
        room = Room(settings, judge=self.judge, seed=self.options.seed)
        table = self._live[code] = LiveTable(Stored(code, room), touched=now)
        self.change(table, room.tick)  # this stores it
        return table

    def _unused_code(self) -> str:
        while True:
            letters = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
            code = self.options.code_prefix.upper() + letters
            if not self._store.has(code):
                return code

    def find(self, code: str, address: str) -> LiveTable:
        """For someone with no token. An address that keeps guessing codes learns nothing more for a while."""
        now = self.clock()
        self.limits.guesses.check(address, now)
        self.limits.address.spend(address, now)
        if table := self._table(code, address):
            return table
        self.limits.guesses.spend(address, now)
        raise Refused("unknown_table")

    def enter(self, code: str, token: str | None, address: str) -> tuple[LiveTable, str]:
        """A token's table and seat, which is present from now. Others' wrong guesses never shut a seat out."""
        now, table = self.clock(), self._table(code, address)
        seat = table.seat_of(token) if table else None
        if table is None or seat is None:
            self.limits.guesses.spend(address, now)
            raise Refused("bad_token" if table else "unknown_table")
        self.limits.seat.spend((table.code, seat), now)
        was_away = seat not in table.present
        table.present[seat] = now + _PRESENT_AFTER_REQUEST
        table.touched = now
        if was_away:
            self.change(table, partial(table.room.set_present, seat, True))
        return table, seat

    def sit(self, table: LiveTable, name: str) -> tuple[str, str]:
        """Take a seat, and return its id and its token."""

        def take_seat(now: float) -> tuple[str, str]:
            seat = table.room.sit(name, now)
            table.present[seat] = now + _PRESENT_AFTER_REQUEST
            return seat, table.new_token(seat)

        return self.change(table, take_seat)

    def hang_up(self, table: LiveTable, flag: asyncio.Event) -> None:
        """The WebSocket that had this flag has closed."""
        seat = table.listeners.pop(flag)
        if seat in table.present:
            table.present[seat] = self.clock() + _PRESENT_AFTER_SOCKET

    # At a table

    def view(self, table: LiveTable, seat: str) -> RoomView:
        _check_not_gone(table)
        return table.room.view(seat, table.now(self.clock()))

    def update(self, table: LiveTable, seat: str, number: int | None, since: int | None) -> dict[str, Any]:
        """The seat's view with the events that it has not seen, as `protocol.update` gives them."""
        _check_not_gone(table)
        return protocol.update(table.room, seat, table.now(self.clock()), number=number, since=since)

    @asynccontextmanager
    async def in_turn(self, table: LiveTable) -> AsyncIterator[None]:
        """Wait for the commands that reached this table earlier."""
        arrived = self.clock()
        table.arrivals.append(arrived)
        try:
            async with table.turn:
                yield
        finally:
            table.arrivals.remove(arrived)

    def change(
        self, table: LiveTable, command: Callable[[float], _Result], *, is_use: bool = True
    ) -> _Result:
        """Call a command of the room with the time, and write what it did.

        `is_use` is False for what happens by itself, which does not keep a table from expiring.
        """
        _check_not_gone(table)
        now, game = table.now(self.clock()), table.room.game
        first_event = game.next_event if game else 0
        try:
            result = command(now)
            table.forget_vacated_seats()
            if is_use:
                table.stored.used = now
            self._group.tables.append(table)
            with self._using_store():
                self._store.save(table.stored)
        except (CommandError, Refused):
            raise
        except Exception:
            self._give_up(table)
            raise Refused("command_failed") from None
        if self.options.log and game:
            self._group.log_lines += game.log(since=first_event)
        table.wake()
        return result

    # The disk

    async def on_disk(self) -> None:
        """Wait until every change made so far is on disk. It raises `Refused` if they have been undone instead."""
        group = self._group
        if not group.tables:
            return
        await asyncio.sleep(0)  # the other requests that have arrived make their changes meanwhile
        if group is self._group:
            self.commit()
        if group.is_lost:
            raise Refused("storage_failed")

    def commit(self) -> None:
        with suppress(Refused), self._using_store():
            self._store.commit()
            committed, self._group = self._group, _Group()
            self._write_log(committed.log_lines)

    def _write_log(self, lines: list[dict[str, Any]]) -> None:
        try:
            if self.options.log and lines:
                append_json(self.options.log, lines)
        except OSError as cause:
            _log.warning("%s: cannot log verdicts: %s", self.options.log, cause.strerror)

    @contextmanager
    def _using_store(self) -> Iterator[None]:
        """If the database fails, undo the whole group. Its tables come back as they were last committed."""
        try:
            yield
        except sqlite3.Error as cause:
            _log.error("%s: cannot read or store the tables: %s", self.options.db, cause)
            lost, self._group = self._group, _Group()
            lost.is_lost = True
            for table in lost.tables:
                self._unload(table)
            self._store.roll_back()
            raise Refused("storage_failed") from None

    def _table(self, code: str, address: str) -> LiveTable | None:
        code = code.upper()
        if code not in self._live and code.isascii() and code.isalpha():
            stored = self._load(code, address)
            if stored and stored.used >= self._oldest_use(self.clock()):
                self._live[code] = _resumed(stored, self.clock())
        return self._live.get(code)

    def _load(self, code: str, address: str) -> Stored | None:
        """A table that cannot be read stays on disk as it is, and opens again once the cause is mended."""
        self.limits.seat.check((code, address), self.clock())
        self.commit()  # so that a fault in reading this table undoes nobody else's command
        try:
            with self._using_store():
                return self._store.load(code, self.judge)
        except SaveError as cause:
            if code not in self._reported:
                self._reported.add(code)
                _log.error("%s: table %s cannot be opened: %s", self.options.db, code, cause)
            self.limits.seat.spend((code, address), self.clock())  # each try reads the whole table again
            if isinstance(cause, MissingLexiconError):
                raise Refused("lexicon_missing", str(cause)) from None
            # The cause stays in the log, because it may quote a hand.
            raise Refused("table_damaged", "the server's log names the cause") from None

    def _give_up(self, table: LiveTable) -> None:
        """An unforeseen error may have left the table half changed, so it will be read again from disk."""
        _log.exception("table %s failed, and goes back to its last stored state", table.code)
        self._unload(table)

    def _unload(self, table: LiveTable) -> None:
        if not table.is_gone:
            del self._live[table.code]
            table.is_gone = True
            table.wake()

    # Time

    def tick(self) -> None:
        """Do what time has made due, at every table."""
        now = self.clock()
        for table in list(self._live.values()):
            try:
                self._tick(table, now)
            except Refused:
                pass  # it has been logged
            except Exception:  # no table may stop the clock of the others
                self._give_up(table)
        self.commit()
        if now >= self._next_sweep:
            self._sweep(now)

    def _tick(self, table: LiveTable, now: float) -> None:
        for seat, until in list(table.present.items()):
            if until <= now and seat not in table.listeners.values():
                del table.present[seat]
                self.change(table, partial(table.room.set_present, seat, False), is_use=False)
        due = table.room.due
        if due is not None and due <= table.now(now):
            self.change(table, table.room.tick, is_use=False)
        is_deserted = not table.present and now - table.touched > _IDLE_IN_MEMORY
        if is_deserted or table.stored.used < self._oldest_use(now):
            self._unload(table)

    def _oldest_use(self, now: float) -> float:
        """A table that was last used before this time has expired."""
        return now - 3600 * self.options.idle_hours

    def _sweep(self, now: float) -> None:
        self._next_sweep = now + _BETWEEN_SWEEPS
        self.limits.forget_full(now)
        with suppress(Refused), self._using_store():
            self._store.expire(
                unused_since=self._oldest_use(now), empty_since=now - _EMPTY_ON_DISK, keep=self._live
            )
        self.commit()


def _resumed(stored: Stored, now: float) -> LiveTable:
    """A table goes on from where it was stored, and those who were present are given time to come back.

    If they counted as away, the first phone to reconnect would settle a vote or skip a card all by itself.
    """
    stored.room.resume(now)
    awaited = [seat.id for seat in stored.room.view(None, now).seats if seat.present and not seat.bot]
    return LiveTable(stored, touched=now, present=dict.fromkeys(awaited, now + _PRESENT_AFTER_REQUEST))


def _check_not_gone(table: LiveTable) -> None:
    """A table that was put out of memory after a fault may show changes that were undone."""
    if table.is_gone:
        raise Refused("storage_failed")
