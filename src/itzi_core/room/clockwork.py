"""What happens in a room when nobody does anything.

Every command ends in `advance`, which closes what is due and starts the clock of whatever is now awaited. So no wait
is without a limit, whichever command or silence led to it.
"""

from itzi_core.judge.judge import Judge
from itzi_core.room import dealing, own_cards, rounds, seating, voting
from itzi_core.room.state import RoomState, is_running


def advance(state: RoomState, judge: Judge, now: float) -> None:
    """Nothing happens while no person is present."""
    seating.time_absences(state, now)
    while state.present and _step(state, judge, now):
        pass


def _step(state: RoomState, judge: Judge, now: float) -> bool:
    """Make the first change that is due, and tell whether there was one."""
    game = state.game
    view = game.view() if game else None
    if game is None or view is None or not is_running(view):
        state.vote = state.round_ends = state.bots_move = None
        state.idle_rounds = 0
        return dealing.deal_if_agreed(state, judge, now)

    state.forget_requests()  # a rematch may have been asked for, and the win then challenged
    if dealing.deal_in_latecomer(state, game):
        return True
    voting.suit_doubts_to_table(state, game)
    if view.ruling:
        return voting.step(state, game, view, now)
    if state.vote:
        rounds.go_on_after_vote(state, now)
        return True
    if view.can_reveal:
        game.reveal()
        return True
    if state.round != view.round:
        rounds.begin(state, view.round, now)
        return True
    return rounds.step(state, game, view, own_cards.judge_for(judge, state.readings), now)
