"""When the game asks for a ruling, the table votes: who may, and when the vote closes."""

from itzi_core.errors import CommandError
from itzi_core.game.events import Accepted, Rejected, RulingRequested
from itzi_core.game.game import Game
from itzi_core.game.rules import MORE_LIKELY_THAN_NOT
from itzi_core.game.views import View
from itzi_core.judge.codes import Status
from itzi_core.room import clocks
from itzi_core.room.refusals import RoomError
from itzi_core.room.state import RoomState, Seat
from itzi_core.room.votes import Vote


def voters(state: RoomState, view: View) -> list[str]:
    """The ids of the seats that decide: the Speaker or, with none present, everyone but whose play it is."""
    if view.ruling is None:
        return []
    others = [seat for seat in state.playing if seat.name != view.ruling.player]
    speakers = [seat for seat in others if seat.name == view.speaker]
    return [seat.id for seat in speakers or others]


def check_someone_can_vote(state: RoomState, player: Seat) -> None:
    if all(seat is player for seat in state.playing):
        raise RoomError("nobody_to_vote")


def check_not_waiting(game: Game, seat: Seat, round: int, play_id: str | None) -> None:
    """A seat has at most one play waiting on a vote, so that trying again is never fined.

    The same `play_id` may be sent again: the game takes it only once.
    """
    view = game.view()
    if view.ruling is None or round != view.round:
        return
    awaited = list(game.view(seat.name).waiting)
    if view.ruling.player == seat.name and view.ruling.cause != "challenge":
        awaited.append(view.ruling.play_id)
    if awaited and play_id not in awaited:
        raise RoomError("already_waiting")


def challenge(state: RoomState, game: Game, seat: Seat, play_id: str, now: float) -> None:
    if play_id == state.decided:
        raise CommandError("a vote is final", "not_challengeable")
    if len(state.present) < 2:
        raise RoomError("nobody_to_vote")
    game.challenge(play_id, by=seat.name)
    view = game.view()
    assert view.ruling is not None
    state.vote = _new_vote(state, game, view.ruling, now)
    # A challenge is a vote against what stands. The Speaker's would settle it, so the Speaker is still asked.
    if seat.id in voters(state, view) and seat.name != view.speaker:
        state.vote.ballots[seat.id] = not state.vote.standing


def cast(state: RoomState, seat: Seat, play_id: str, valid: bool) -> None:
    vote = state.vote
    if state.game is None or vote is None or vote.play_id != play_id:
        raise CommandError("that play does not await a vote", "no_ruling")
    if seat.id not in voters(state, state.game.view()):
        raise RoomError("not_voter")
    if seat.id in vote.ballots:
        raise RoomError("already_voted")
    vote.ballots[seat.id] = bool(valid)


def step(state: RoomState, game: Game, view: View, now: float) -> bool:
    """Open a vote on the ruling that the game awaits, and close it if it is time. Tell whether it closed."""
    assert view.ruling is not None
    if state.vote is None or state.vote.play_id != view.ruling.play_id:
        state.vote = _new_vote(state, game, view.ruling, now)
    vote, deciding = state.vote, voters(state, view)
    speaker = next((seat.id for seat in state.seats if seat.dealt and seat.name == view.speaker), None)
    has_table_decided = deciding != [speaker] and vote.is_decided(deciding)
    if speaker in vote.ballots:
        game.rule(vote.play_id, valid=vote.ballots[speaker], by=view.speaker)
    elif has_table_decided or clocks.has_run_out(vote.ends, now):
        _apply_outcome(game, vote)
    else:
        return False
    state.decided = vote.play_id
    return True


def _new_vote(state: RoomState, game: Game, ruling: RulingRequested, now: float) -> Vote:
    verdict, ends = ruling.verdict, clocks.deadline(now, state.settings.vote_seconds)
    if ruling.cause == "challenge":
        # The play stands as it was settled, and a judge that was sure votes for that.
        accepted = _was_accepted(game, ruling.play_id)
        is_judge_sure = verdict is not None and verdict.status is not Status.UNSURE
        return Vote(ruling.play_id, standing=accepted, judge=accepted if is_judge_sure else None, ends=ends)
    is_likely = verdict is not None and verdict.confidence >= MORE_LIKELY_THAN_NOT
    return Vote(ruling.play_id, standing=True if is_likely else None, judge=None, ends=ends)


def _was_accepted(game: Game, play_id: str) -> bool:
    for event in reversed(game.events()):
        if isinstance(event, Accepted | Rejected) and event.play_id == play_id:
            return isinstance(event, Accepted)
    return False


def _apply_outcome(game: Game, vote: Vote) -> None:
    valid, by_people = vote.outcome()
    if valid is None:
        game.withdraw(vote.play_id)
    else:
        game.rule(vote.play_id, valid=valid, instead="table" if by_people else "judge")
