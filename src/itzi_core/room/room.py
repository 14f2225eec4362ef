"""The room's public face: its commands, and who may give each."""

import os
from collections.abc import Callable, Iterable
from typing import Any

from itzi_core.game.events import AnyEvent
from itzi_core.game.game import Game
from itzi_core.judge.judge import Judge
from itzi_core.room import clocks, clockwork, dealing, hinting, rounds, saving, seating, voting
from itzi_core.room.refusals import RoomError
from itzi_core.room.settings import Settings
from itzi_core.room.state import RoomState, Seat
from itzi_core.room.views import RoomView, view_of


class Room:
    """One table, over many games.

    A command takes a seat's id and the time, and returns the game's events, free of secrets. One that is refused
    raises `CommandError` and changes nothing. Use a room from one thread at a time.
    """

    def __init__(
        self, settings: Settings | None = None, *, judge: Judge | None = None, seed: int | str | None = None
    ) -> None:
        self._judge = judge or Judge()
        self._state = RoomState(settings or Settings(), os.urandom(16).hex() if seed is None else str(seed))

    @classmethod
    def around(
        cls, game: Game, settings: Settings, now: float, *, judge: Judge, seed: int | str | None = None
    ) -> "Room":
        """A room for a game that is already dealt. Players called Bot 1 to Bot 7 are played by bots."""
        room = cls(settings, judge=judge, seed=seed)
        seating.seat_everyone_in(room._state, game)
        room._state.game = game
        room._state.number = 1
        room.tick(now)
        return room

    # Reading

    @property
    def game(self) -> Game | None:
        """The game, to read or to save. Give commands to the room, not to its game."""
        return self._state.game

    @property
    def number(self) -> int:
        """How many games have been dealt."""
        return self._state.number

    @property
    def settings(self) -> Settings:
        return self._state.settings

    @property
    def seats(self) -> dict[str, str]:
        """Each seat's name, by its id."""
        return {seat.id: seat.name for seat in self._state.seats}

    @property
    def due(self) -> float | None:
        """When `tick` next has something to do."""
        return clocks.next_due(self._state)

    def view(self, seat: str | None, now: float) -> RoomView:
        """What a seat sees. With None, it is what an onlooker sees."""
        return view_of(self._state, self._state.seat(seat) if seat else None, now)

    # Saving

    def to_json(self) -> str:
        """The whole room, with its game and its secrets: keep it from the players."""
        return saving.ENVELOPE.seal(self.to_dict())

    @classmethod
    def from_json(cls, text: str | bytes, *, judge: Judge | None = None) -> "Room":
        """Restore a room exactly as it was. Call `resume` next if its clocks should have waited.

        It raises `SaveError` if the text is damaged or newer, or the judge lacks a clue of an unfinished game.
        """
        return cls.from_dict(saving.ENVELOPE.open(text), judge=judge)

    def to_dict(self, *, since: int = 0) -> dict[str, Any]:
        """What `to_json` wraps, for a store that saves after every command.

        Its "game" is None or `Game.to_dict(since=since)`, which leaves out what the store already has.
        """
        return saving.to_dict(self._state, since)

    @classmethod
    def from_dict(cls, content: dict[str, Any], *, judge: Judge | None = None) -> "Room":
        """Undo `to_dict`. It raises `SaveError` as `from_json` does."""
        room = cls(judge=judge)
        room._state = saving.from_dict(content, room._judge)
        return room

    # Time

    def tick(self, now: float) -> list[AnyEvent]:
        """Do what is due. Call it at `due`, or as often as you like."""
        return self._run(now, lambda: None)

    def resume(self, now: float) -> None:
        """Let each clock go on from `now`, with the time that it had left at the last command or tick."""
        clocks.carry_over(self._state, now)

    # Seats

    def sit(self, name: str, now: float) -> str:
        """Take a seat, and return its id. A latecomer is dealt in, and the name of a released seat regains it."""
        seat = seating.seat_for(self._state, name)
        self.set_present(seat.id, True, now)
        return seat.id

    def set_present(self, seat: str, present: bool, now: float) -> list[AnyEvent]:
        """Someone who is away keeps their seat and their cards, but is not waited for."""
        own = self._state.seat(seat)
        return self._run(now, lambda: seating.set_present(self._state, own, present, now))

    def leave(self, seat: str, now: float) -> list[AnyEvent]:
        own = self._state.seat(seat)
        return self._run(now, lambda: seating.vacate(self._state, own, is_removed=False))

    def remove(self, seat: str, other: str, now: float) -> list[AnyEvent]:
        """The host takes someone's seat away."""
        self._check_host(seat)
        theirs = self._state.seat(other)
        return self._run(now, lambda: seating.vacate(self._state, theirs, is_removed=True))

    def release(self, seat: str, other: str, now: float) -> list[AnyEvent]:
        """The host lets an absent person's seat go to whoever sits down under its name: on a new phone, say."""
        self._check_host(seat)
        theirs = self._state.seat(other)
        return self._run(now, lambda: seating.release(theirs))

    # Between games

    def configure(self, seat: str, settings: Settings, now: float) -> list[AnyEvent]:
        """The host chooses the settings of the next game."""
        self._check_host(seat)
        return self._run(now, lambda: dealing.configure(self._state, settings))

    def start(self, seat: str, now: float) -> list[AnyEvent]:
        """Ask for a game. The host starts the first. Any other needs all to agree, or half after a last call."""
        own = self._state.seat(seat)
        return self._run(now, lambda: dealing.ask_for_game(self._state, self._judge, own, now))

    # In a game

    def play(
        self,
        seat: str,
        answer: str | None,
        now: float,
        *,
        round: int,
        card: str | None = None,
        face: int | None = None,
        play_id: str | None = None,
        heard: Iterable[str] | None = None,
    ) -> list[AnyEvent]:
        """As `Game.play`. A seat has at most one play waiting on a vote."""
        game, own = self._in_game(seat)
        voting.check_not_waiting(game, own, round, play_id)
        if answer is None and heard is None:  # only people can judge a word that was merely spoken
            voting.check_someone_can_vote(self._state, own)

        def put_down() -> None:
            game.play(own.name, answer, round=round, card=card, face=face, play_id=play_id, heard=heard)

        return self._run(now, put_down)

    def pass_(self, seat: str, now: float, *, round: int) -> list[AnyEvent]:
        """Give up on this card. A pass for a round that is over does nothing."""
        _, own = self._in_game(seat)
        return self._run(now, lambda: rounds.pass_(self._state, own, round))

    def challenge(self, seat: str, play_id: str, now: float) -> list[AnyEvent]:
        """Dispute the last play. If it is someone else's, that is also one's vote."""
        game, own = self._in_game(seat)
        return self._run(now, lambda: voting.challenge(self._state, game, own, play_id, now))

    def vote(self, seat: str, play_id: str, valid: bool, now: float) -> list[AnyEvent]:
        own = self._state.seat(seat)
        return self._run(now, lambda: voting.cast(self._state, own, play_id, valid))

    def hint(
        self, seat: str, now: float, *, round: int, card: str | None = None, face: int | None = None
    ) -> list[AnyEvent]:
        """Add to every view a hint that fits the card, or any card of the hand."""
        game, own = self._in_game(seat)
        return self._run(now, lambda: hinting.give(self._state, game, self._judge, own, round, card, face))

    def _run(self, now: float, command: Callable[[], None]) -> list[AnyEvent]:
        """Carry out a command, then whatever has become due, and return the events of both."""
        state = self._state
        if clocks.has_gone_back(state, now):
            clocks.carry_over(state, now)
        game_before = state.game
        first_event = game_before.next_event if game_before else 0
        command()
        clockwork.advance(state, self._judge, now)
        state.last_time = now
        if state.game is None:
            return []
        return state.game.events(since=first_event if state.game is game_before else 0)

    def _in_game(self, seat: str) -> tuple[Game, Seat]:
        own = self._state.seat(seat)
        if self._state.game is None:
            raise RoomError("no_game")
        if not own.dealt:
            raise RoomError("not_playing")
        return self._state.game, own

    def _check_host(self, seat: str) -> None:
        if self._state.seat(seat) is not self._state.host:
            raise RoomError("not_host")
