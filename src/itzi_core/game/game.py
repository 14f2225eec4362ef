"""The engine's public face: it checks each command, runs it under a lock, and returns the events."""

import os
import threading
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from typing import Any, Literal

from itzi_core._text import quoted
from itzi_core.errors import CommandError, DeckError, InputError
from itzi_core.game import readiness, saving, transitions
from itzi_core.game.deck import Deck
from itzi_core.game.events import AnyEvent, seen_by
from itzi_core.game.log import log_entries
from itzi_core.game.plays import JudgeLike, Option, make_play, options
from itzi_core.game.rules import OnUnsure, Rules
from itzi_core.game.state import State
from itzi_core.game.views import View, challengeable_by, view_of
from itzi_core.judge.codes import Reason
from itzi_core.judge.guesses import as_guesses
from itzi_core.judge.judge import Judge
from itzi_core.lexicon.parts import MAX_ANSWER

#: Games that are given no judge share one, which is made on first use.
_shared_judge = cache(Judge)


class Game:
    """One game of ITZI. Start it with `Game.new` or `Game.from_json`.

    Each command returns the events that it caused, free of secrets and so safe to send to everyone.
    A caller's mistake raises `CommandError` and changes nothing. Calls from several threads are safe.
    """

    def __init__(self, state: State, judge: JudgeLike | None) -> None:
        if not isinstance(state, State):
            raise CommandError("start a game with Game.new(players) or Game.from_json(text)")
        if judge is not None and not hasattr(judge, "check"):
            raise CommandError(f"the judge must have a check method, and {quoted(judge)} has none")
        self._state = state
        self._judge: JudgeLike = _shared_judge() if judge is None else judge
        self._lock = threading.RLock()

    @classmethod
    def new(
        cls,
        players: Iterable[str],
        *,
        rules: Rules | None = None,
        seed: int | str | None = None,
        judge: JudgeLike | None = None,
        deck: Deck | None = None,
        speaker: str | None = None,
    ) -> "Game":
        """Shuffle and deal. The same `seed` gives the same game; leave it out where players could guess it."""
        names = readiness.checked_players(players, speaker)
        expected = ((rules, Rules), (deck, Deck), (seed, int | str))
        if any(value is not None and not isinstance(value, kind) for value, kind in expected):
            raise CommandError("rules must be a Rules, deck a Deck, and seed a number or text")
        rules, deck = rules or Rules(), deck or Deck.standard()
        readiness.check_enough_cards(deck, rules, len(names))
        readiness.prepare_judge(judge or _shared_judge(), deck)
        seed = os.urandom(16).hex() if seed is None else str(seed)
        return cls(transitions.deal(names, speaker, rules, deck, seed), judge)

    @classmethod
    def from_json(cls, text: str | bytes, *, judge: JudgeLike | None = None) -> "Game":
        """Restore a game. Raises `SaveError` if the text is damaged or newer, or the judge lacks one of its clues."""
        return cls._restored(saving.load(text), judge)

    @classmethod
    def from_dict(cls, content: dict[str, Any], *, judge: JudgeLike | None = None) -> "Game":
        """Undo `to_dict`. It raises `SaveError` as `from_json` does."""
        return cls._restored(saving.from_dict(content), judge)

    @classmethod
    def _restored(cls, state: State, judge: JudgeLike | None) -> "Game":
        game = cls(state, judge)
        may_go_on = state.board.winner is None or state.ruling is not None
        try:
            if may_go_on:
                readiness.prepare_judge(game._judge, state.deck)
        except DeckError as cause:
            raise readiness.MissingLexiconError(f"the saved game cannot go on: {cause}") from None
        return game

    def to_json(self) -> str:
        """The whole game, with its deck and its secrets: keep it from the players."""
        with self._lock:
            return saving.save(self._state)

    def to_dict(self, *, since: int = 0) -> dict[str, Any]:
        """What `to_json` wraps, for a store that saves after every command.

        The deck never changes and events are only added, so neither need be stored twice. With `since=5` there is
        no "deck", and "events" lacks the first five. Put them back before calling `from_dict`.
        """
        with self._lock:
            return saving.to_dict(self._state, since)

    def view(self, viewer: str | None = None) -> View:
        """What a player or the Speaker sees now; without a viewer, what an onlooker sees."""
        with self._lock:
            self._check_viewer(viewer)
            return view_of(self._state, viewer)

    @property
    def deck(self) -> Deck:
        """All the cards of this game, in an order that tells nothing of the piles."""
        return self._state.deck

    @property
    def next_event(self) -> int:
        """The `seq` that the next event will have."""
        return len(self._state.events)

    def events(self, *, since: int = 0, viewer: str | None = None) -> list[AnyEvent]:
        """The events whose `seq` is `since` or more. Only `viewer`'s own cards are named in them."""
        with self._lock:
            self._check_viewer(viewer)
            if type(since) is not int or since < 0:
                raise CommandError(f"since must be a whole number from 0, not {quoted(since)}")
            return [seen_by(event, viewer) for event in self._state.events[since:]]

    def log(self, *, since: int = 0) -> list[dict[str, Any]]:
        """The lines of a verdict log, from event number `since`. In reverse they name clues that are in a hand."""
        with self._lock:
            return log_entries(self._state.events[since:])

    def play(
        self,
        player: str,
        answer: str | None,
        *,
        round: int,
        card: str | None = None,
        face: int | None = None,
        play_id: str | None = None,
        heard: Iterable[str] | None = None,
        ask_which_clue: bool = False,
    ) -> list[AnyEvent]:
        """Put a card down. Without `card` or `face`, one that makes the answer legal is picked.

        `answer` is None for a word that was only spoken; `heard` may then hold a recogniser's guesses at it.
        There are no events for an empty answer, for a `play_id` already seen, or for a play that waits its turn
        behind a ruling.

        With `ask_which_clue`, the engine does not pick among the clues of a hand for a play that needs a ruling. It
        raises `CommandError` with the code "which_clue" instead, and the player plays again, naming the card.
        """
        with self._lock:
            state = self._state
            self._check_present(player, state.players)
            if not isinstance(answer, str | None) or not isinstance(play_id, str | None):
                raise CommandError("answer and play_id must be text or None")
            said = _said(answer, heard)
            if play_id in state.play_ids:
                if state.play_ids[play_id] != player:
                    raise CommandError(f"the play_id {quoted(play_id)} is another player's", "play_id_taken")
                return []
            id = self._new_play_id() if play_id is None else play_id
            if self._is_over(round):
                state.play_ids[id] = player
                return self._run(lambda: transitions.too_late(state, player, id, round))
            self._check_revealed()
            among = self._options(player, card, face)
            play = make_play(
                state,
                self._judge,
                play_id=id,
                player=player,
                said=said,
                among=among,
                named_card=card is not None,
                ask_which_clue=ask_which_clue,
            )
            if play.verdict is not None and play.verdict.reason is Reason.EMPTY:
                return []
            state.play_ids[id] = player
            return self._run(lambda: transitions.submit(state, play))

    def skip(self, *, round: int) -> list[AnyEvent]:
        """Nobody can answer: go on to the next card. A skip for a round that is over does nothing."""
        with self._lock:
            if self._is_over(round):
                return []
            self._check_no_ruling()
            self._check_revealed()
            return self._run(lambda: transitions.skip(self._state))

    def reveal(self) -> list[AnyEvent]:
        """Turn up the next card, under `Rules(auto_reveal=False)`."""
        with self._lock:
            self._check_not_won()
            self._check_no_ruling()
            if self._state.board.table is not None:
                raise CommandError("a card is already on the table", "already_revealed")
            return self._run(lambda: transitions.reveal(self._state))

    def challenge(self, play_id: str, *, by: str) -> list[AnyEvent]:
        """Dispute the last settled play, once. The game then waits for `rule`."""
        with self._lock:
            state = self._state
            self._check_present(by, state.people)
            self._check_no_ruling()
            last = challengeable_by(state, by)
            if last is None or last.play.id != play_id:
                cause = "only the last settled play can be challenged, and only once"
                raise CommandError(f"{quoted(play_id)}: {cause}", "not_challengeable")
            # A game that is over is restored even without its lexicons, but then it must stay over.
            if state.board.winner is not None and readiness.missing_clues(self._judge, state.deck):
                raise CommandError("the judge lacks a clue of this game, so it cannot go on", "game_over")
            return self._run(lambda: transitions.challenge(state, last, by))

    def rule(
        self,
        play_id: str,
        *,
        valid: bool,
        by: str | None = None,
        instead: Literal["table", "judge"] | None = None,
        penalty: bool = True,
    ) -> list[AnyEvent]:
        """Settle the play that awaits a ruling. While there is a Speaker, `by` must name the Speaker.

        `instead` says that the table decides in the Speaker's place, or that nobody has decided and the judge's
        opinion stands. The latter is not remembered or logged as a ruling. With `penalty=False`, a play that is
        ruled wrong costs no card.
        """
        with self._lock:
            state = self._state
            if not isinstance(valid, bool):
                raise CommandError(f"valid must be True or False, not {quoted(valid)}")
            if by is not None:
                self._check_present(by, state.people)
            if state.ruling is None or state.ruling.play_id != play_id:
                raise CommandError(f"the play {quoted(play_id)} does not await a ruling", "no_ruling")
            is_speakers_turn = state.present_speaker is not None and instead is None
            if is_speakers_turn and by != state.present_speaker:
                raise CommandError(
                    f"only the Speaker may rule: pass by={quoted(state.speaker)}", "not_speaker"
                )
            by_judge = instead == "judge"
            return self._run(lambda: transitions.rule(state, valid, by, by_judge=by_judge, penalty=penalty))

    def withdraw(self, play_id: str, *, lone_no: bool = False) -> list[AnyEvent]:
        """Void a play that awaits a ruling, or waits behind one: no discard, and no penalty.

        `lone_no` says that one person voted against it, so that the event can tell the table why.
        """
        with self._lock:
            state = self._state
            awaited = [state.unsure, *state.waiting] if state.unsure else state.waiting
            play = next((play for play in awaited if play.id == play_id), None)
            if play is None:
                raise CommandError(f"the play {quoted(play_id)} is not awaited", "no_ruling")
            return self._run(lambda: transitions.withdraw(state, play, "lone_no" if lone_no else "undecided"))

    def join(self, player: str) -> list[AnyEvent]:
        """Deal a whole hand to a latecomer, whose name nobody in this game has had."""
        with self._lock:
            state = self._state
            if not isinstance(player, str) or player in state.people:
                raise CommandError(f"{quoted(player)} is not a new name for this game", "name_taken")
            self._check_not_won()
            self._check_room_for(player)
            return self._run(lambda: transitions.join(state, player))

    def rejoin(self, person: str) -> list[AnyEvent]:
        """A player who has left comes back to the same hand, or the Speaker to the same part."""
        with self._lock:
            state = self._state
            is_speaker = person == state.speaker and person in state.left
            if not is_speaker and not (isinstance(person, str) and person in state.left_hands):
                raise CommandError(f"no place is kept for {quoted(person)}", "unknown_player")
            self._check_not_won()
            if not is_speaker:
                self._check_room_for(person)
            return self._run(lambda: transitions.rejoin(state, person))

    def set_on_unsure(self, on_unsure: OnUnsure) -> None:
        """Change what an unsure verdict leads to, as when someone arrives who can rule on it."""
        with self._lock:
            self._state.rules = replace(self._state.rules, on_unsure=on_unsure)

    def leave(self, player: str) -> list[AnyEvent]:
        """A player or the Speaker leaves. The last player left wins."""
        with self._lock:
            self._check_present(player, self._state.people)
            return self._run(lambda: transitions.leave(self._state, player))

    def _run(self, transition: Callable[[], None]) -> list[AnyEvent]:
        since = self.next_event
        transition()
        return self.events(since=since)

    def _options(self, player: str, card: str | None, face: int | None) -> list[Option]:
        if face is not None and (type(face) is not int or face not in (0, 1)):
            raise CommandError(f"face must be 0 or 1, not {quoted(face)}")
        among = matching_options(options(self._state, player), card, face)
        if not among:
            raise CommandError(f"{quoted(player)} does not hold the card {quoted(card)}", "card_not_in_hand")
        return among

    def _new_play_id(self) -> str:
        """Such as "auto-3". A caller may have used that very id, so the number goes up until it is free."""
        number = len(self._state.play_ids) + 1
        while f"auto-{number}" in self._state.play_ids:
            number += 1
        return f"auto-{number}"

    def _is_over(self, round: int) -> bool:
        """Whether a command for this round comes too late. A round that has not begun is an error."""
        if type(round) is not int or not 1 <= round <= self._state.round:
            raise CommandError(f"round {quoted(round)} has not been played; pass view.round", "unknown_round")
        return round < self._state.round or self._state.board.winner is not None

    def _check_viewer(self, viewer: str | None) -> None:
        if viewer is not None and viewer not in self._state.people:
            raise CommandError(f"{quoted(viewer)} is not at this table", "unknown_player")

    def _check_present(self, name: str, allowed: list[str]) -> None:
        if name not in allowed:
            raise CommandError(f"{quoted(name)} is not a player in this game", "unknown_player")
        if name in self._state.left:
            raise CommandError(f"{quoted(name)} has left the game", "player_left")

    def _check_room_for(self, player: str) -> None:
        state = self._state
        has_seat = len(state.active) < readiness.MAX_PLAYERS
        has_cards = len(transitions.spare_cards(state)) >= transitions.hand_size_for(state, player)
        if not (has_seat and has_cards):
            raise CommandError("there is no seat, or no hand, for another player", "player_count")

    def _check_not_won(self) -> None:
        if self._state.board.winner is not None:
            raise CommandError("the game is over", "game_over")

    def _check_no_ruling(self) -> None:
        if self._state.ruling:
            raise CommandError("a ruling is awaited", "ruling_awaited")

    def _check_revealed(self) -> None:
        if self._state.board.table is None:
            raise CommandError("no card is on the table yet: call reveal()", "not_revealed")


def matching_options(among: Iterable[Option], card: str | None, face: int | None) -> list[Option]:
    """Those that fit the card and the face that a player named. None fits any."""
    of_card = [option for option in among if card is None or option.card == card]
    # A clue card has one side, so in reverse its option has no face, and fits whichever was named.
    return [option for option in of_card if face is None or option.face in (None, face)]


def _said(answer: str | None, heard: Iterable[str] | None) -> str | list[str] | None:
    """The typed answer, or the guesses at a spoken one, or None for a word that only people heard."""
    if heard is None:
        # One character past the limit is enough for the judge to call it too long.
        return None if answer is None else answer[: MAX_ANSWER + 1]
    if answer is not None:
        raise CommandError("give an answer or what was heard, not both")
    try:
        return as_guesses(heard)
    except InputError as cause:
        raise CommandError(str(cause)) from None
