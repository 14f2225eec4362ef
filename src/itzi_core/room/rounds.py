"""One card on the table: its clock, the passes, and the bots' turn to answer."""

from itzi_core.game.game import Game
from itzi_core.game.views import View
from itzi_core.judge.judge import Judge
from itzi_core.room import bots, clocks
from itzi_core.room.state import PastRound, RoomState, Seat


def begin(state: RoomState, round: int, now: float) -> None:
    if state.round:
        state.just_ended.append(PastRound(state.round, until=now + clocks.LATE_ANSWERS))
    state.just_ended = just_ended(state, now)
    state.idle_rounds += 1
    state.round = round
    state.hints = []
    state.bots_stuck = False
    state.round_ends = clocks.deadline(now, state.settings.round_seconds)
    clocks.set_bots_thinking(state, now)


def just_ended(state: RoomState, now: float) -> list[PastRound]:
    """The rounds for which an answer may still be on its way."""
    return [past for past in state.just_ended if now <= past.until]


def go_on_after_vote(state: RoomState, now: float) -> None:
    """Nobody could win the round during the vote, so it lasts for a last call at least."""
    state.vote = None
    if state.round_ends is not None:
        state.round_ends = max(state.round_ends, now + clocks.LAST_CALL)
    elif state.settings.round_seconds:
        state.round = 0  # the vote was on a win, which had stopped the clock: the round begins again
    clocks.set_bots_thinking(state, now)


def pass_(state: RoomState, seat: Seat, round: int) -> None:
    if round == state.round:
        seat.passed = state.round


def has_passed(state: RoomState, seat: Seat) -> bool:
    return state.round > 0 and seat.passed == state.round


def step(state: RoomState, game: Game, view: View, judge: Judge, now: float) -> bool:
    """Let a bot answer or skip the card, if it is time. Tell whether anything was done."""
    if any(seat.name == view.speaker and has_passed(state, seat) for seat in state.playing):
        game.skip(round=view.round)
        return True
    players = [seat for seat in state.playing if seat.name != view.speaker]
    passes = sum(has_passed(state, seat) for seat in players)
    have_all_passed = passes > 0 and passes == len(players)
    have_half_passed = passes > 0 and 2 * passes >= len(players)
    is_given_up = have_all_passed or clocks.has_run_out(state.round_ends, now)

    # The bots get a last try at a card that the people have given up on.
    may_bots_answer = bool(state.bots) and not state.bots_stuck
    if may_bots_answer and (is_given_up or clocks.has_run_out(state.bots_move, now)):
        _let_a_bot_answer(state, game, judge, now)
        return True
    if is_given_up:
        game.skip(round=view.round)
        return True
    if have_half_passed and state.round_ends is not None:
        state.round_ends = min(state.round_ends, now + clocks.LAST_CALL)
    return False


def _let_a_bot_answer(state: RoomState, game: Game, judge: Judge, now: float) -> None:
    move = bots.next_move(game, judge, state.bots, state.next_chance())
    state.bots_stuck = move is None
    clocks.set_bots_thinking(state, now)
    if move:
        game.play(move.bot, move.answer, round=state.round)
