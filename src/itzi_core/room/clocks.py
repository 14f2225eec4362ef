"""A room's time limits. Each is kept as the time, on the caller's clock, at which it runs out."""

from itzi_core.room import bots
from itzi_core.room.state import RoomState

#: The seconds that the others have once half the table has passed, or someone has asked for a new game.
LAST_CALL = 15
#: The seconds for which someone who goes away is still waited for. A reload or a tunnel takes less.
SHORT_ABSENCE = 20
#: The seconds after a round in which an answer that names no round may have been meant for it.
LATE_ANSWERS = 15


def deadline(now: float, seconds: int) -> float | None:
    """A limit of 0 seconds never runs out."""
    return now + seconds if seconds else None


def has_run_out(ends: float | None, now: float) -> bool:
    return ends is not None and now >= ends


def are_stopped(state: RoomState) -> bool:
    """Every clock stands still while nobody is present, and while the table rests."""
    return not state.present or state.is_resting


def next_due(state: RoomState) -> float | None:
    """When a limit next runs out. A vote holds up the round and the bots."""
    if are_stopped(state):
        return None
    ends = [state.vote.ends] if state.vote else [state.round_ends, state.bots_move, state.start_ends]
    ends += [seat.awaited_until for seat in state.seats]
    return min((time for time in ends if time is not None), default=None)


def set_bots_thinking(state: RoomState, now: float) -> None:
    if state.bots and state.settings.pace and not state.bots_stuck:
        state.bots_move = now + bots.thinking_time(state.settings.pace, state.next_chance())
    else:
        state.bots_move = None


def _restart(state: RoomState, now: float) -> None:
    """Give the round and the vote their whole time again."""
    state.round_ends = deadline(now, state.settings.round_seconds)
    state.start_ends = None
    set_bots_thinking(state, now)
    if state.vote:
        state.vote.ends = deadline(now, state.settings.vote_seconds)


def carry_over(state: RoomState, now: float) -> None:
    """Go on as if no time had passed since the last command.

    If that came at 100 and the round was to end at 130, then with `now` at 5 it ends at 35.
    """
    if state.last_time is None:  # version 1 of the tables database did not keep it
        _restart(state, now)
        state.last_time = now
    gap = now - state.last_time

    def moved(ends: float | None) -> float | None:
        return None if ends is None else ends + gap

    state.round_ends = moved(state.round_ends)
    state.bots_move = moved(state.bots_move)
    state.start_ends = moved(state.start_ends)
    if state.vote:
        state.vote.ends = moved(state.vote.ends)
    for seat in state.seats:
        seat.awaited_until = moved(seat.awaited_until)
    for past in state.just_ended:
        past.until += gap
    state.last_time = now


def has_gone_back(state: RoomState, now: float) -> bool:
    """Whether the caller's clock was set back, as `time.monotonic` is when the computer restarts."""
    return state.last_time is not None and now < state.last_time


def seconds_left(state: RoomState, ends: float | None, now: float) -> float | None:
    if ends is None:
        return None
    if state.last_time is not None and (are_stopped(state) or has_gone_back(state, now)):
        now = state.last_time
    return round(max(ends - now, 0), 1)
