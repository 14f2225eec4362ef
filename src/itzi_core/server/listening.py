"""Clips, heard in other threads so that the tables go on. A clip is kept in memory, and only until it is heard."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from itzi_core.game.views import View
from itzi_core.judge.judge import Judge
from itzi_core.room.own_cards import for_any_clue
from itzi_core.server.commands import run
from itzi_core.server.live import LiveTable
from itzi_core.server.refusals import Refused
from itzi_core.server.schema import Play
from itzi_core.server.tables import Tables

if TYPE_CHECKING:
    from itzi_core.voice import Recogniser

#: How many clips are heard at once. A table has one heard at a time, so it cannot take them all.
WORKERS = 2
#: How many clips may be waiting or being heard, in all.
_MOST_CLIPS = 32
#: After this many seconds a clip that has not been heard is given up, so that its table can go on.
_PATIENCE = 15

_Heard = TypeVar("_Heard")


class Listening:
    """Hears clips for the routes. With no recogniser, it refuses them all."""

    def __init__(self, tables: Tables, recogniser: "Recogniser | None") -> None:
        self._tables, self._recogniser = tables, recogniser
        self._threads = ThreadPoolExecutor(WORKERS)
        self._talking: set[tuple[str, str]] = set()  # a table's code and a seat, for each play being heard
        self._clips = 0

    async def play(self, table: LiveTable, seat: str, play: Play, clip: bytes) -> list[dict[str, Any]]:
        """Play a clip. It keeps its place in the race, as the table's later commands wait until it is heard."""
        ears, who = self._ears(), (table.code, seat)
        if who in self._talking:
            raise Refused("still_listening")
        self._talking.add(who)
        try:
            async with self._tables.in_turn(table):
                play.heard = await self._guesses(ears, self._tables.view(table, seat).game, play, clip)
                return run(self._tables, table, seat, play)
        finally:
            self._talking.remove(who)

    async def _guesses(self, ears: "Recogniser", game: View | None, play: Play, clip: bytes) -> list[str]:
        """A clip for a round that is over is late whatever it says, so we do not listen to it."""
        if game is None or game.round != play.round or not game.can_play:
            return []
        clues = dict.fromkeys(option.clue_id for option in game.options if play.card in (None, option.card))
        judge = for_any_clue(self._tables.judge)  # a card of the host's may have no lexicon
        return await self._hear(partial(ears.hear, clip, judge, *clues, letters=game.letters))

    async def answer(self, clip: bytes, judge: Judge, clue: str, letters: str | None) -> list[str]:
        """The guesses at an answer that is given away from any table."""
        return await self._hear(partial(self._ears().hear, clip, judge, clue, letters=letters))

    async def clue(self, clip: bytes, judge: Judge) -> tuple[str | None, list[str]]:
        """The text of a clue that is read out, and the guesses that led to it."""
        ears = self._ears()

        def listen() -> tuple[str | None, list[str]]:
            heard = ears.guesses_at_clue(clip)
            return judge.clue_heard(heard), heard

        return await self._hear(listen)

    def _ears(self) -> "Recogniser":
        if self._recogniser is None:
            raise Refused("no_voice")
        return self._recogniser

    async def _hear(self, listen: Callable[[], _Heard]) -> _Heard:
        if self._clips >= _MOST_CLIPS:
            raise Refused("too_many_clips")
        self._clips += 1
        try:
            return await asyncio.wait_for(asyncio.wrap_future(self._threads.submit(listen)), _PATIENCE)
        except TimeoutError:
            raise Refused("too_many_clips") from None
        finally:
            self._clips -= 1
