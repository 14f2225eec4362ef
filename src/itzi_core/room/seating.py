"""Sitting down, being away, and leaving."""

from dataclasses import replace

from itzi_core.game.game import Game
from itzi_core.game.readiness import MAX_PLAYERS
from itzi_core.room import bots, clocks
from itzi_core.room.names import clean_name, name_key
from itzi_core.room.refusals import RoomError
from itzi_core.room.state import RoomState, Seat

#: There is room for the players and a Speaker.
MOST_SEATS = MAX_PLAYERS + 1


def seat_for(state: RoomState, name: str) -> Seat:
    """A new seat, or the released one that has this name. Its owner is not yet present."""
    name = clean_name(name)
    same = _called(state, name)
    if same and same.released:
        return same
    if same or name_key(name) in map(name_key, bots.NAMES):
        raise RoomError("name_taken")
    if len(state.people) >= MOST_SEATS:
        raise RoomError("table_full")
    # The game knows its players by their exact names, so Anna who comes back as "anna" is Anna again.
    earlier = next((seat.name for seat in state.departed if name_key(seat.name) == name_key(name)), name)
    seat = state.add_seat(earlier)
    seat.present = False
    return seat


def seat_everyone_in(state: RoomState, game: Game) -> None:
    view = game.view()
    players = [seat.player for seat in view.seats if not seat.left]
    for name in players if view.speaker is None else [*players, view.speaker]:
        if _called(state, name):
            raise RoomError("name_taken")
        state.add_seat(name, bot=name in bots.NAMES, dealt=True)


def _called(state: RoomState, name: str) -> Seat | None:
    return next((seat for seat in state.seats if name_key(seat.name) == name_key(name)), None)


def set_present(seat: Seat, present: bool) -> None:
    if present:
        seat.released = seat.awaited = False
        seat.awaited_until = None
    elif seat.present and not seat.bot:
        seat.awaited = True
    seat.present = bool(present)


def time_absences(state: RoomState, now: float) -> None:
    """Start the wait for whoever has just gone away, and give it up for whoever has been away too long."""
    for seat in state.seats:
        if seat.awaited and seat.awaited_until is None:
            seat.awaited_until = now + clocks.SHORT_ABSENCE
        if clocks.has_run_out(seat.awaited_until, now):
            seat.awaited, seat.awaited_until = False, None


def release(seat: Seat) -> None:
    if seat.present:
        raise RoomError("not_away")
    seat.released = True


def vacate(state: RoomState, seat: Seat, *, is_removed: bool) -> None:
    """Take a seat away, and its cards out of the game. `is_removed` means that the host did it."""
    state.seats.remove(seat)
    if state.settings.speaker == seat.id:
        state.settings = replace(state.settings, speaker=None)
    game = state.game
    if game is None or not seat.dealt:
        return
    state.departed.append(seat)
    if state.vote:  # or its owner could sit down again and vote twice
        state.vote.ballots.pop(seat.id, None)
    was_won = game.view().winner is not None
    game.leave(seat.name)  # also after a win, which a challenge may yet undo
    if not was_won and _is_abandoned(state, game, is_removed):
        state.clear_game()


def _is_abandoned(state: RoomState, game: Game, is_removed: bool) -> bool:
    """A game has no winner if it is left to bots, to someone absent, or to a host who sent the others away."""
    view = game.view()
    players = [seat for seat in state.people if seat.dealt and seat.name != view.speaker]
    if not players:
        return True
    is_won_by_staying = view.winner is not None
    return is_won_by_staying and (is_removed or players[0] not in state.counted)
