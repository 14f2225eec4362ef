"""What one seat sees of a room."""

from dataclasses import dataclass
from typing import Any, Literal

from itzi_core.game.codec import encode_without
from itzi_core.game.views import View
from itzi_core.room import clocks, hinting, rounds, voting
from itzi_core.room.settings import Settings
from itzi_core.room.state import Hint, RoomState, Seat, is_running

Phase = Literal["lobby", "playing", "over"]


@dataclass(frozen=True, kw_only=True)
class SeatView:
    id: str
    name: str
    bot: bool
    present: bool
    dealt: bool  # it is a player or the Speaker of this game
    passed: bool  # in this round
    ready: bool  # for the next game
    released: bool  # whoever sits down under its name gets it


@dataclass(frozen=True, kw_only=True)
class VoteView:
    """`voters` are the seats whose votes count, and `voted` those that have. How they voted is not shown."""

    play_id: str
    voters: tuple[str, ...]
    voted: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class RoomView:
    seat: str | None  # the id of the viewer's seat, or None for an onlooker
    host: str | None
    phase: Phase
    number: int  # of the game, from 1
    seats: tuple[SeatView, ...]
    settings: Settings
    vote: VoteView | None
    seconds_left: float | None  # of the vote, the round or the wait for a new game
    challengeable: str | None  # the id of the play that this seat may challenge
    hints: tuple[Hint, ...]  # of this round
    hints_left: int | None  # None means any number
    game: View | None

    def to_dict(self) -> dict[str, Any]:
        """The view as plain values that `json.dumps` takes."""
        return encode_without(self, "game") | {"game": self.game.to_dict() if self.game else None}


def view_of(state: RoomState, seat: Seat | None, now: float) -> RoomView:
    player = seat.name if seat and seat.dealt else None
    game = state.game.view(player) if state.game else None
    challengeable = game.challengeable if game else None
    return RoomView(
        seat=seat.id if seat else None,
        host=state.host.id if state.host else None,
        phase=_phase(game),
        number=state.number,
        seats=tuple(_seat_view(state, one) for one in state.seats),
        settings=state.settings,
        vote=_vote_view(state, game),
        seconds_left=clocks.seconds_left(state, _shown_deadline(state, game), now),
        challengeable=None if challengeable == state.decided else challengeable,
        hints=tuple(state.hints),
        hints_left=hinting.hints_left(state, seat),
        game=game,
    )


def _phase(game: View | None) -> Phase:
    if game is None:
        return "lobby"
    return "playing" if is_running(game) else "over"


def _shown_deadline(state: RoomState, game: View | None) -> float | None:
    if state.vote:
        return state.vote.ends
    return state.round_ends if is_running(game) else state.start_ends


def _seat_view(state: RoomState, seat: Seat) -> SeatView:
    return SeatView(
        id=seat.id,
        name=seat.name,
        bot=seat.bot,
        present=seat.present,
        dealt=seat.dealt,
        passed=rounds.has_passed(state, seat),
        ready=seat.ready,
        released=seat.released,
    )


def _vote_view(state: RoomState, game: View | None) -> VoteView | None:
    if state.vote is None or game is None:
        return None
    voters = tuple(voting.voters(state, game))
    return VoteView(play_id=state.vote.play_id, voters=voters, voted=tuple(state.vote.ballots))
