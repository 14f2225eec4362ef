"""When the game asks for a ruling, the table votes: who may, and when the vote closes."""

from typing import Literal

from itzi_core.errors import CommandError
from itzi_core.game.events import Accepted, Rejected, RulingRequested
from itzi_core.game.game import Game
from itzi_core.game.rules import MORE_LIKELY_THAN_NOT
from itzi_core.game.views import View
from itzi_core.judge.codes import Reason, Status
from itzi_core.room import clocks
from itzi_core.room.refusals import RoomError
from itzi_core.room.state import RoomState, Seat
from itzi_core.room.votes import Vote

#: In one game, a lone no can void so many answers of a player's that the judge finds likely. The next ones stand.
MOST_BLOCKED = 2


def suit_doubts_to_table(state: RoomState, game: Game) -> None:
    """Doubts are put to the vote while there are two people in the game, and are guessed for someone alone.

    A card that the judge cannot check whole leaves nothing to guess from. With such cards a vote is always opened,
    and `_new_vote` says how it ends if nobody can take part.
    """
    if not state.keeps_on_unsure:
        game.set_on_unsure("guess" if len(state.playing) < 2 and not state.readings else "ask")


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


def challenge(state: RoomState, game: Game, seat: Seat, play_id: str) -> None:
    if play_id == state.decided:
        raise CommandError("a vote is final", "not_challengeable")
    check_someone_can_vote(state, seat)
    game.challenge(play_id, by=seat.name)
    view = game.view()
    assert view.ruling is not None
    state.vote = _new_vote(state, game, view)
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
        state.vote = _new_vote(state, game, view)
    vote, deciding = state.vote, voters(state, view)
    if vote.ends is None:
        vote.ends = clocks.deadline(now, state.settings.vote_seconds)
    speaker = next((seat.id for seat in state.seats if seat.dealt and seat.name == view.speaker), None)
    has_table_decided = deciding != [speaker] and vote.is_decided(deciding)
    if speaker in vote.ballots:
        game.rule(vote.play_id, valid=vote.ballots[speaker], by=view.speaker)
        state.decided = vote.play_id
    elif has_table_decided or clocks.has_run_out(vote.ends, now):
        _apply_outcome(state, game, vote, view.ruling)
    else:
        return False
    return True


def _new_vote(state: RoomState, game: Game, view: View) -> Vote:
    ruling = view.ruling
    assert ruling is not None
    verdict = ruling.verdict
    if ruling.cause == "challenge":
        # The play stands as it was settled, and a judge that was sure votes for that.
        accepted = _was_accepted(game, ruling.play_id)
        is_judge_sure = verdict is not None and verdict.status is not Status.UNSURE
        return Vote(ruling.play_id, standing=accepted, judge=accepted if is_judge_sure else None, ends=None)
    is_likely = verdict is not None and verdict.confidence >= MORE_LIKELY_THAN_NOT
    is_trusted = not voters(state, view) and _is_right_as_far_as_checked(state, ruling)
    return Vote(ruling.play_id, standing=True if is_likely or is_trusted else None, judge=None, ends=None)


def _is_right_as_far_as_checked(state: RoomState, ruling: RulingRequested) -> bool:
    """Someone alone is taken at their word for what the judge cannot check, or they could never win such a card."""
    judged = next((card.judged for card in state.readings if card.clue_id == ruling.clue_id), "whole")
    if ruling.verdict is None or ruling.verdict.reason is Reason.UNCLEAR:
        return False
    return judged == "letter" or (judged == "part" and ruling.verdict.entry is not None)


def _was_accepted(game: Game, play_id: str) -> bool:
    for event in reversed(game.events()):
        if isinstance(event, Accepted | Rejected) and event.play_id == play_id:
            return isinstance(event, Accepted)
    return False


def _apply_outcome(state: RoomState, game: Game, vote: Vote, ruling: RulingRequested) -> None:
    """A rival gains by every fine, so one rival's no never gives one. It only voids the play."""
    valid, by_people = vote.outcome()
    if vote.is_lone_no and _outlasts_lone_no(state, vote, ruling):
        valid, by_people = True, False
    elif vote.is_lone_no and _is_backed_by_judge(vote, ruling):
        _seat_of(state, ruling.player).blocked += 1
    is_void = valid is None or (not valid and vote.is_lone_no and ruling.cause != "challenge")
    if is_void:
        game.withdraw(vote.play_id, lone_no=vote.is_lone_no)
    else:
        instead: Literal["table", "judge"] = "table" if by_people else "judge"
        game.rule(vote.play_id, valid=bool(valid), instead=instead, penalty=not vote.is_lone_no)
        state.decided = vote.play_id


def _outlasts_lone_no(state: RoomState, vote: Vote, ruling: RulingRequested) -> bool:
    return _is_backed_by_judge(vote, ruling) and _seat_of(state, ruling.player).blocked >= MOST_BLOCKED


def _is_backed_by_judge(vote: Vote, ruling: RulingRequested) -> bool:
    """Whether the judge finds the answer likely. It does not back one that it has checked only in part."""
    is_checked = ruling.verdict is not None and ruling.verdict.reason is not Reason.UNCHECKED
    return is_checked and bool(vote.standing)


def _seat_of(state: RoomState, player: str) -> Seat:
    """The play of someone who has left may be challenged too. An old save has not kept their seat."""
    return next((seat for seat in (*state.seats, *state.departed) if seat.name == player), Seat("", player))


def note(state: RoomState, view: View) -> str | None:
    """What a no will do, in Italian, where only one rival votes."""
    vote, deciding = state.vote, voters(state, view)
    if vote is None or view.ruling is None or vote.judge is not None or vote.standing is False:
        return None
    if len(deciding) != 1 or state.seat(deciding[0]).name == view.speaker:
        return None
    if _outlasts_lone_no(state, vote, view.ruling):
        return f"Un solo no non basta più: ha già annullato {MOST_BLOCKED} risposte probabili di {view.ruling.player}."
    return "Un solo no annulla la risposta, senza penalità."
