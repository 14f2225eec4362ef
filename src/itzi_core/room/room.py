"""The room's public face: who may do what."""

import os
from collections.abc import Iterable
from dataclasses import replace

from itzi_core.errors import CommandError
from itzi_core.game.advice import suggest_plays
from itzi_core.game.events import AnyEvent
from itzi_core.game.game import MAX_PLAYERS, Game
from itzi_core.judge.judge import Judge
from itzi_core.room import bots
from itzi_core.room.clockwork import LAST_CALL, _Clockwork
from itzi_core.room.refusals import RoomError
from itzi_core.room.settings import Settings
from itzi_core.room.state import RoomState, clean_name, name_key
from itzi_core.room.views import Hint, RoomView, VoteView

#: Eight players and a Speaker.
MOST_SEATS = MAX_PLAYERS + 1


class Room(_Clockwork):
    """One table, over many games. Commands take a seat's id and the time, and return the game's events, free of
    secrets. One that is refused raises `CommandError` and changes nothing. Use a room from one thread at a time.
    """

    def __init__(
        self, settings: Settings | None = None, *, judge: Judge | None = None, seed: int | str | None = None
    ) -> None:
        self._judge = judge or Judge()
        self._state = RoomState(settings or Settings(), os.urandom(16).hex() if seed is None else str(seed))
        self._game: Game | None = None

    @classmethod
    def around(
        cls, game: Game, settings: Settings, now: float, *, judge: Judge, seed: int | str | None = None
    ) -> "Room":
        """A room for a game that is already dealt. Players called Bot 1 to Bot 7 are played by bots."""
        room, view = cls(settings, judge=judge, seed=seed), game.view()
        for name in filter(None, (*(seat.player for seat in view.seats if not seat.left), view.speaker)):
            room._check_free(name)
            room._add_seat(name, bot=name in bots.NAMES).dealt = True
        room._game, room._state.number = game, 1
        room._advance(now)
        return room

    @property
    def game(self) -> Game | None:
        """To read or to save. Give commands to the room, not to its game."""
        return self._game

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
        state = self._state
        times = (state.vote.ends,) if state.vote else (state.round_ends, state.bots_move, state.start_ends)
        return min((time for time in times if time is not None), default=None) if self._present() else None

    def view(self, seat: str | None, now: float) -> RoomView:
        """What a seat sees; with None, an onlooker."""
        state, own = self._state, self._seat(seat) if seat else None
        game = self._game.view(own.name if own and own.dealt else None) if self._game else None
        vote, host = state.vote, self._host()
        ends = vote.ends if vote else state.round_ends if self._is_running(game) else state.start_ends
        return RoomView(
            seat=seat,
            host=host.id if host else None,
            phase="lobby" if game is None else "playing" if self._is_running(game) else "over",
            number=state.number,
            seats=tuple(self._seen(one) for one in state.seats),
            settings=state.settings,
            vote=VoteView(play_id=vote.play_id, voters=tuple(self._voters(game)), voted=tuple(vote.ballots))
            if vote and game
            else None,
            seconds_left=None if ends is None else round(max(ends - now, 0), 1),
            challengeable=game.challengeable if game and game.challengeable != state.decided else None,
            hints=tuple(state.hints),
            hints_left=self._hints_left(own),
            game=game,
        )

    # Seats

    def sit(self, name: str, now: float) -> str:
        """Take a seat, and return its id. A latecomer is dealt in, and the name of a released seat regains it."""
        name = clean_name(name)
        seat = next((s for s in self._state.seats if s.released and name_key(s.name) == name_key(name)), None)
        if seat is None:
            self._check_free(name)
            if name_key(name) in map(name_key, bots.NAMES):
                raise RoomError("name_taken")
            if len(self._people()) >= MOST_SEATS:
                raise RoomError("table_full")
            seat = self._add_seat(name)
            seat.present = False
        self.set_present(seat.id, True, now)
        return seat.id

    def set_present(self, seat: str, present: bool, now: float) -> list[AnyEvent]:
        """Someone who is away keeps their seat and their cards, but is not waited for."""
        own, state = self._seat(seat), self._state

        def change() -> None:
            if present and not self._present():  # the clocks start again
                state.round_ends, state.start_ends = self._after(now, state.settings.round_seconds), None
                self._set_bots_thinking(now)
                if state.vote:
                    state.vote.ends = self._after(now, state.settings.vote_seconds)
            own.present, own.released = present, own.released and not present

        return self._run(now, change)

    def leave(self, seat: str, now: float) -> list[AnyEvent]:
        own = self._seat(seat)
        return self._run(now, lambda: self._vacate(own))

    def remove(self, seat: str, other: str, now: float) -> list[AnyEvent]:
        """The host takes someone's seat away."""
        self._check_host(seat)
        own = self._seat(other)
        return self._run(now, lambda: self._vacate(own, is_removed=True))

    def release(self, seat: str, other: str, now: float) -> list[AnyEvent]:
        """The host lets an absent person's seat go to whoever sits down under its name: a new phone, say."""
        self._check_host(seat)
        own = self._seat(other)
        if own.present:
            raise RoomError("not_away")
        own.released = True
        return self.tick(now)

    # Between games

    def configure(self, seat: str, settings: Settings, now: float) -> list[AnyEvent]:
        self._check_host(seat)
        self._check_not_running()
        if settings.speaker is not None and self._seat(settings.speaker).bot:
            raise RoomError("bad_settings")
        self._state.settings = settings
        return self.tick(now)

    def start(self, seat: str, now: float) -> list[AnyEvent]:
        """Ask for a game. The host starts the first; any other needs all, or after a last call half, to agree."""
        own, state = self._seat(seat), self._state
        self._check_not_running()
        if not self._can_deal():
            raise RoomError("too_few_players")

        def ask() -> None:
            own.ready, state.start_ends = True, state.start_ends or now + LAST_CALL
            if self._game is None and own is self._host():
                self._deal()

        return self._run(now, ask)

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
        """As `Game.play`. A seat has one play waiting at most, so that trying again is never fined."""
        game, own = self._in_game(seat)
        view = game.view()
        if view.ruling and round == view.round:
            is_asked = view.ruling.player == own.name and view.ruling.cause != "challenge"
            awaited = [*game.view(own.name).waiting, *([view.ruling.play_id] if is_asked else ())]
            if awaited and play_id not in awaited:
                raise RoomError("already_waiting")
        if answer is None and heard is None and not self._others(own.name):
            raise RoomError("nobody_to_vote")
        return self._run(
            now,
            lambda: game.play(
                own.name, answer, round=round, card=card, face=face, play_id=play_id, heard=heard
            ),
        )

    def pass_(self, seat: str, now: float, *, round: int) -> list[AnyEvent]:
        """A pass for a round that is over does nothing."""
        _, own = self._in_game(seat)
        own.passed = round if round == self._state.round else own.passed
        return self.tick(now)

    def challenge(self, seat: str, play_id: str, now: float) -> list[AnyEvent]:
        """Dispute the last play. Against another's play that is also one's vote."""
        game, own = self._in_game(seat)
        if play_id == self._state.decided:
            raise CommandError("a vote is final", "not_challengeable")
        if len(self._present()) < 2:
            raise RoomError("nobody_to_vote")

        def ask() -> None:
            game.challenge(play_id, by=own.name)
            view = game.view()
            assert view.ruling is not None
            vote = self._open_vote(game, view.ruling, now)
            if own.id in self._voters(view) and own.name != view.speaker:
                vote.ballots[own.id] = not vote.standing

        return self._run(now, ask)

    def vote(self, seat: str, play_id: str, valid: bool, now: float) -> list[AnyEvent]:
        own, vote = self._seat(seat), self._state.vote
        if self._game is None or vote is None or vote.play_id != play_id:
            raise CommandError("that play does not await a vote", "no_ruling")
        if own.id not in self._voters(self._game.view()):
            raise RoomError("not_voter")
        if own.id in vote.ballots:
            raise RoomError("already_voted")
        vote.ballots[own.id] = bool(valid)
        return self.tick(now)

    def hint(
        self, seat: str, now: float, *, round: int, card: str | None = None, face: int | None = None
    ) -> list[AnyEvent]:
        """Add to every view a hint that fits the card, or any card of the hand."""
        game, own = self._in_game(seat)
        state, view = self._state, game.view(own.name)
        if round != state.round or not view.can_play:
            return self.tick(now)
        if self._hints_left(own) == 0:
            raise RoomError("no_hints")
        ways = tuple(
            way
            for way in view.options
            if card in (None, way.card) and (way.face is None or face in (None, way.face))
        )
        plays = suggest_plays(replace(view, options=ways), self._judge, limit=1)
        if not plays:
            raise RoomError("no_hint_found")
        text = (
            plays[0].answer
            if state.settings.hints == "whole"
            else plays[0].answer[: max(len(plays[0].answer) // 2, 1)] + "…"
        )
        hint = Hint(own.id, text, f"Aiuto per {own.name}. Per esempio: {text}")
        if hint not in state.hints:  # a double tap costs one
            own.hints += 1
            state.hints.append(hint)
        return self.tick(now)

    def tick(self, now: float) -> list[AnyEvent]:
        """Do what is due. Call it at `due`, or as often as you like."""
        return self._run(now, lambda: None)
