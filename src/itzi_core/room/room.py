"""The room's public face: its commands, and who may give each."""

import os
from collections.abc import Callable, Iterable
from typing import Any

from itzi_core.game.deck import Deck
from itzi_core.game.events import AnyEvent
from itzi_core.game.game import Game
from itzi_core.judge.judge import Judge
from itzi_core.room import (
    clocks,
    clockwork,
    dealing,
    decks,
    hinting,
    lateness,
    own_cards,
    rounds,
    saving,
    seating,
    voting,
)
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
        self,
        settings: Settings | None = None,
        *,
        judge: Judge | None = None,
        seed: int | str | None = None,
        deck: Deck | str | Iterable[str] | None = None,
    ) -> None:
        """`deck` is the host's own cards, in any form that `set_cards` takes."""
        self._judge = judge or Judge()
        self._state = RoomState(settings or Settings(), os.urandom(16).hex() if seed is None else str(seed))
        if deck is not None:
            dealing.set_cards(self._state, self._judge, deck)
        if self.settings.themes:
            decks.check(self._judge, self.settings, has_own_cards=bool(self._state.own_cards))

    @classmethod
    def around(
        cls, game: Game, settings: Settings, now: float, *, judge: Judge, seed: int | str | None = None
    ) -> "Room":
        """A room for a game that is already dealt. Players called Bot 1 to Bot 7 are played by bots.

        If the game's `on_unsure` is what a room would have chosen for these people, it follows who is present. Any
        other was chosen on purpose, and is kept.
        """
        room = cls(settings, judge=judge, seed=seed)
        state = room._state
        seating.seat_everyone_in(state, game)
        state.game, state.number = game, 1
        state.readings = [card for card in own_cards.read_deck(judge, game.deck) if card.judged != "whole"]
        usual = settings.rules(alone=len(state.people) < 2).on_unsure
        state.keeps_on_unsure = game.view().rules.on_unsure != usual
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
        return view_of(self._state, self._judge, self._state.seat(seat) if seat else None, now)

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
        return self._run(now, lambda: None, is_act=False)

    def wake(self, seat: str, now: float) -> list[AnyEvent]:
        """Go on after a rest. Every other command of a seat does that too."""
        self._state.seat(seat)
        return self._run(now, lambda: None)

    def resume(self, now: float) -> None:
        """Let each clock go on from `now`, with the time that it had left at the last command or tick."""
        clocks.carry_over(self._state, now)

    # Seats

    def sit(self, name: str, now: float) -> str:
        """Take a seat, and return its id. A latecomer is dealt in, and the name of a released seat regains it."""
        seat = seating.seat_for(self._state, name)
        self._run(now, lambda: seating.set_present(seat, True))
        return seat.id

    def set_present(self, seat: str, present: bool, now: float) -> list[AnyEvent]:
        """Someone who is away keeps their seat and their cards, and is waited for only a short while."""
        own = self._state.seat(seat)
        return self._run(now, lambda: seating.set_present(own, present), is_act=False)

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
        return self._run(now, lambda: dealing.configure(self._state, self._judge, settings))

    def set_cards(self, seat: str, cards: Deck | str | Iterable[str], now: float) -> list[AnyEvent]:
        """The host brings their own cards: a text with one on each line, a list of texts, or a whole `Deck`.

        They replace any earlier ones, and are dealt in every game from the next. An empty text takes them away.
        """
        self._check_host(seat)
        return self._run(now, lambda: dealing.set_cards(self._state, self._judge, cards))

    def start(self, seat: str, now: float) -> list[AnyEvent]:
        """Ask for a game. The host starts the first. Any other needs all to agree, or half after a last call."""
        own = self._state.seat(seat)
        return self._run(now, lambda: dealing.ask_for_game(self._state, self._judge, own))

    # In a game

    def play(
        self,
        seat: str,
        answer: str | None,
        now: float,
        *,
        round: int | None = None,
        card: str | None = None,
        face: int | None = None,
        play_id: str | None = None,
        heard: Iterable[str] | None = None,
    ) -> list[AnyEvent]:
        """As `Game.play`. A seat has at most one play waiting on a vote.

        Without `round`, as in a chat, an answer that fits a card which has just gone is late, and costs nothing. In
        reverse, a play that needs a vote and could be for several clues is refused until it names its `card`.
        """
        game, own = self._in_game(seat)
        if round is None:
            heard = heard if heard is None or isinstance(heard, str) else list(heard)  # it is read twice
            past = [one.round for one in rounds.just_ended(self._state, now)]
            round = lateness.round_meant(game, past, self._game_judge, own.name, answer, heard)
        voting.check_not_waiting(game, own, round, play_id)
        if answer is None and heard is None:  # only people can judge a word that was merely spoken
            voting.check_someone_can_vote(self._state, own)

        def put_down() -> None:
            game.play(
                own.name,
                answer,
                round=round,
                card=card,
                face=face,
                play_id=play_id,
                heard=heard,
                ask_which_clue=True,
            )

        return self._run(now, put_down)

    def pass_(self, seat: str, now: float, *, round: int) -> list[AnyEvent]:
        """Give up on this card. A pass for a round that is over does nothing."""
        _, own = self._in_game(seat)
        return self._run(now, lambda: rounds.pass_(self._state, own, round))

    def challenge(self, seat: str, play_id: str, now: float) -> list[AnyEvent]:
        """Dispute the last play. If it is someone else's, that is also one's vote."""
        game, own = self._in_game(seat)
        return self._run(now, lambda: voting.challenge(self._state, game, own, play_id))

    def vote(self, seat: str, play_id: str, valid: bool, now: float) -> list[AnyEvent]:
        own = self._state.seat(seat)
        return self._run(now, lambda: voting.cast(self._state, own, play_id, valid))

    def hint(
        self, seat: str, now: float, *, round: int, card: str | None = None, face: int | None = None
    ) -> list[AnyEvent]:
        """Add to every view a hint that fits the card, or any card of the hand."""
        game, own = self._in_game(seat)
        return self._run(
            now, lambda: hinting.give(self._state, game, self._game_judge, own, round, card, face)
        )

    @property
    def _game_judge(self) -> Judge:
        return own_cards.judge_for(self._judge, self._state.readings)

    def _run(self, now: float, command: Callable[[], None], *, is_act: bool = True) -> list[AnyEvent]:
        """Carry out a command, then whatever has become due, and return the events of both.

        `is_act` is False for what happens without anyone's doing, which does not keep the table from resting.
        """
        state = self._state
        has_time_stood_still = clocks.are_stopped(state) or clocks.has_gone_back(state, now)
        game_before = state.game
        first_event = game_before.next_event if game_before else 0
        command()  # it sets no clock, so that the clocks are as they were if it is refused
        if has_time_stood_still:
            clocks.carry_over(state, now)
        if is_act:
            state.idle_rounds = 0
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
