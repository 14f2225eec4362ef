"""What happens in a room when nobody does anything.

Every command ends in `_advance`, which closes what is due and starts the clock of whatever is now awaited. So no wait
is without a limit, whichever command or silence led to it. While no person is present, nothing runs.
"""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from itzi_core.errors import CommandError
from itzi_core.game.deck import Deck
from itzi_core.game.deck_design import build_deck
from itzi_core.game.events import Accepted, AnyEvent, Rejected, RulingRequested
from itzi_core.game.game import MAX_PLAYERS, MIN_PLAYERS, Game
from itzi_core.game.views import View
from itzi_core.judge.judge import Judge
from itzi_core.room import bots
from itzi_core.room.seating import _Seating
from itzi_core.room.state import Seat
from itzi_core.room.votes import Vote, open_vote

#: In seconds: how long the others have once half the table has passed, or someone has asked for a new game.
LAST_CALL = 15


class _Clockwork(_Seating):
    _judge: Judge

    def _run(self, now: float, command: Callable[[], object]) -> list[AnyEvent]:
        game = self._game
        since = game.next_event if game else 0
        command()
        self._advance(now)
        return self._game.events(since=since if self._game is game else 0) if self._game else []

    def _advance(self, now: float) -> None:
        while self._present() and self._step(now):
            pass

    def _step(self, now: float) -> bool:
        """Make one change that is due, if there is one."""
        state, game = self._state, self._game
        view = game.view() if game else None
        if game is None or view is None or not self._is_running(view):
            state.vote = state.round_ends = state.bots_move = None
            return self._step_to_next_game(now)
        state.start_ends = None  # a win may have been overturned
        if view.ruling:
            vote = state.vote if state.vote and state.vote.play_id == view.ruling.play_id else None
            return self._step_vote(game, view, vote or self._open_vote(game, view.ruling, now), now)
        if state.vote:  # the round's clock stood still
            state.vote = None
            state.round_ends = state.round_ends and max(state.round_ends, now + LAST_CALL)
            state.round = state.round if state.round_ends or not state.settings.round_seconds else 0
            self._set_bots_thinking(now)
        if view.can_reveal:
            game.reveal()
        elif state.round != view.round:
            state.round, state.hints, state.bots_stuck = view.round, [], False
            state.round_ends = self._after(now, state.settings.round_seconds)
            self._set_bots_thinking(now)
        else:
            return self._deal_in_latecomer(game, view) or self._step_round(game, view, now)
        return True

    def _step_round(self, game: Game, view: View, now: float) -> bool:
        state = self._state
        people = [seat for seat in self._present() if seat.dealt]
        players = [seat for seat in people if seat.name != view.speaker]
        passed = sum(seat.passed == view.round for seat in players)
        if any(seat.name == view.speaker and seat.passed == view.round for seat in people):
            game.skip(round=view.round)
            return True
        is_given_up = 0 < passed == len(players) or (state.round_ends is not None and now >= state.round_ends)
        if (
            self._bots()
            and not state.bots_stuck
            and (is_given_up or (state.bots_move is not None and now >= state.bots_move))
        ):
            move = bots.next_move(game, self._judge, self._bots(), self._chance())
            state.bots_stuck = move is None
            self._set_bots_thinking(now)
            if move:
                game.play(*move, round=view.round)
        elif is_given_up:
            game.skip(round=view.round)
        else:
            if passed and 2 * passed >= len(players) and state.round_ends:
                state.round_ends = min(state.round_ends, now + LAST_CALL)
            return False
        return True

    def _open_vote(self, game: Game, ruling: RulingRequested, now: float) -> Vote:
        settled = (
            e
            for e in reversed(game.events())
            if isinstance(e, Accepted | Rejected) and e.play_id == ruling.play_id
        )
        accepted = isinstance(next(settled), Accepted) if ruling.cause == "challenge" else None
        ends = self._after(now, self._state.settings.vote_seconds)
        self._state.vote = open_vote(ruling.play_id, ruling.verdict, accepted, ends)
        return self._state.vote

    def _step_vote(self, game: Game, view: View, vote: Vote, now: float) -> bool:
        voters = self._voters(view)
        speaker = next(
            (seat.id for seat in self._state.seats if seat.dealt and seat.name == view.speaker), None
        )
        is_speakers = voters == [speaker]
        if speaker in vote.ballots:
            game.rule(vote.play_id, valid=vote.ballots[speaker], by=view.speaker)
        elif (vote.ends is not None and now >= vote.ends) or (not is_speakers and vote.is_decided(voters)):
            valid, by_people = vote.outcome()
            if valid is None:
                game.withdraw(vote.play_id)
            else:
                game.rule(vote.play_id, valid=valid, instead="table" if by_people else "judge")
        else:
            return False
        self._state.decided = vote.play_id
        return True

    def _step_to_next_game(self, now: float) -> bool:
        state, people = self._state, self._present()
        ready = sum(seat.ready for seat in people)
        if state.start_ends is None or (ready < len(people) and now < state.start_ends):
            return False
        if 2 * ready >= len(people) and self._can_deal():
            self._deal()
            return True
        state.start_ends = None
        for seat in state.seats:
            seat.ready = False
        return False

    def _deal_in_latecomer(self, game: Game, view: View) -> bool:
        """Whoever cannot be dealt in watches until the next game."""
        for seat in self._present():
            if not seat.dealt:
                try:
                    game.join(seat.name)
                except CommandError:
                    continue
                seat.dealt = True
                return True
        return False

    def _lineup(self) -> tuple[list[Seat], Seat | None, int]:
        """The people who would play, the Speaker, and how many bots."""
        settings, people = self._state.settings, self._present()
        speaker = next((seat for seat in people if seat.id == settings.speaker), None)
        players = [seat for seat in people if seat is not speaker][:MAX_PLAYERS]
        return players, speaker, min(settings.bots, MAX_PLAYERS - len(players))

    def _can_deal(self) -> bool:
        players, _, count = self._lineup()
        return bool(players) and len(players) + count >= MIN_PLAYERS

    def _deal(self) -> None:
        state, (players, speaker, count) = self._state, self._lineup()
        self._game = Game.new(
            [*(seat.name for seat in players), *bots.NAMES[:count]],
            rules=state.settings.rules(alone=len(players) == 1 and speaker is None),
            seed=f"{state.seed} {state.number}" if state.number else state.seed,
            judge=self._judge,
            deck=_deck(self._judge, state.settings.difficulty),
            speaker=speaker.name if speaker else None,
        )
        state.seats = self._people()
        for seat in state.seats:
            seat.dealt, seat.passed, seat.hints, seat.ready = seat in players or seat is speaker, 0, 0, False
        for name in bots.NAMES[:count]:
            self._add_seat(name, bot=True).dealt = True
        state.number, state.round, state.start_ends, state.decided = state.number + 1, 0, None, None

    def _vacate(self, seat: Seat, *, is_removed: bool = False) -> None:
        state, game = self._state, self._game
        state.seats.remove(seat)
        if state.settings.speaker == seat.id:
            state.settings = replace(state.settings, speaker=None)
        if game and seat.dealt:  # also after a win, which a challenge may undo
            was_won = game.view().winner is not None
            game.leave(seat.name)
            view = game.view()
            players = [one for one in self._people() if one.dealt and one.name != view.speaker]
            # A game that is left to bots, to someone absent, or to a host who sent the others away has no winner.
            if not was_won and (
                not players or (view.winner is not None and (is_removed or not players[0].present))
            ):
                self._game, state.seats, state.vote = None, self._people(), None
                for one in state.seats:
                    one.dealt = False

    @staticmethod
    def _after(now: float, seconds: int) -> float | None:
        return now + seconds if seconds else None

    def _chance(self) -> random.Random:
        self._state.bot_turns += 1
        return random.Random(f"{self._state.seed} {self._state.bot_turns}")

    def _set_bots_thinking(self, now: float) -> None:
        state = self._state
        is_thinking = self._bots() and state.settings.pace and not state.bots_stuck
        state.bots_move = (
            now + bots.thinking_time(state.settings.pace, self._chance()) if is_thinking else None
        )


@lru_cache(maxsize=16)
def _deck(judge: Judge, difficulty: str | None) -> Deck:
    return build_deck(judge=judge, difficulty=difficulty) if difficulty else Deck.standard()
