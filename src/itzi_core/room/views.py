"""What one seat sees of a room."""

from dataclasses import dataclass
from typing import Any, Literal

from itzi_core.game.cards import ClueCard
from itzi_core.game.codec import encode_without
from itzi_core.game.views import View
from itzi_core.judge.judge import Judge
from itzi_core.room import clocks, dealing, hinting, rounds, voting
from itzi_core.room.own_cards import CardReading
from itzi_core.room.settings import Settings
from itzi_core.room.state import Hint, RoomState, Seat, is_running

Phase = Literal["lobby", "playing", "over"]


@dataclass(frozen=True, kw_only=True)
class SeatView:
    id: str
    name: str
    bot: bool
    present: bool
    awaited: bool  # it went away a moment ago, and is still waited for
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
    note: str | None  # where only one rival votes, an Italian sentence on what a no will do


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
    seconds_total: float | None  # the whole length of that limit
    clock_running: bool  # whether `seconds_left` is going down
    resting: bool  # nobody has acted for some rounds, so the table waits until someone does
    obstacle: str | None  # between games, an Italian sentence on why none can be dealt now
    own_cards: tuple[CardReading, ...]  # the host's. They are shown only between games
    readings: tuple[CardReading, ...]  # of the clue cards in sight that are not judged whole
    challengeable: str | None  # the id of the play that this seat may challenge
    hints: tuple[Hint, ...]  # of this round
    hints_left: int | None  # None means any number
    game: View | None

    def to_dict(self) -> dict[str, Any]:
        """The view as plain values that `json.dumps` takes."""
        return encode_without(self, "game") | {"game": self.game.to_dict() if self.game else None}


def view_of(state: RoomState, judge: Judge, seat: Seat | None, now: float) -> RoomView:
    player = seat.name if seat and seat.dealt else None
    game = state.game.view(player) if state.game else None
    challengeable = game.challengeable if game else None
    seconds_left = clocks.seconds_left(state, _shown_deadline(state, game), now)
    obstacle = None if is_running(game) else dealing.obstacle(state, judge)
    return RoomView(
        seat=seat.id if seat else None,
        host=state.host.id if state.host else None,
        phase=_phase(game),
        number=state.number,
        seats=tuple(_seat_view(state, one) for one in state.seats),
        settings=state.settings,
        vote=_vote_view(state, game),
        seconds_left=seconds_left,
        seconds_total=None if seconds_left is None else max(seconds_left, _shown_limit(state, game)),
        clock_running=seconds_left is not None and not clocks.are_stopped(state),
        resting=state.is_resting,
        obstacle=obstacle.message if obstacle else None,
        own_cards=() if is_running(game) else tuple(state.own_cards),
        readings=_readings_in_sight(state, game),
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


def _shown_limit(state: RoomState, game: View | None) -> int:
    if state.vote:
        return state.settings.vote_seconds
    return state.settings.round_seconds if is_running(game) else clocks.LAST_CALL


def _readings_in_sight(state: RoomState, game: View | None) -> tuple[CardReading, ...]:
    if game is None:
        return ()
    in_sight = {card.clue_id for card in (game.table, *game.hand) if isinstance(card, ClueCard)}
    if game.ruling:
        in_sight.add(game.ruling.clue_id)
    return tuple(card for card in state.readings if card.clue_id in in_sight)


def _seat_view(state: RoomState, seat: Seat) -> SeatView:
    return SeatView(
        id=seat.id,
        name=seat.name,
        bot=seat.bot,
        present=seat.present,
        awaited=seat.awaited,
        dealt=seat.dealt,
        passed=rounds.has_passed(state, seat),
        ready=seat.ready and not (state.game is None and seat is state.host),  # who has yet to start it
        released=seat.released,
    )


def _vote_view(state: RoomState, game: View | None) -> VoteView | None:
    if state.vote is None or game is None or game.ruling is None:
        return None
    voters = tuple(voting.voters(state, game))
    voted, note = tuple(state.vote.ballots), voting.note(state, game)
    return VoteView(play_id=state.vote.play_id, voters=voters, voted=voted, note=note)
