"""A room's state as JSON, and the checks that a saved one can be played on."""

from typing import Any

from itzi_core._text import quoted
from itzi_core.errors import SaveError
from itzi_core.game.codec import decode, encode_without
from itzi_core.game.envelope import Envelope
from itzi_core.game.game import Game
from itzi_core.game.readiness import MissingLexiconError, missing_clues
from itzi_core.judge.judge import Judge
from itzi_core.room.own_cards import judge_for
from itzi_core.room.state import RoomState, is_running

#: A saved room holds its game, so a new version of the game's format is a new version of this one too.
ENVELOPE = Envelope("room", version=1)


def to_dict(state: RoomState, since: int) -> dict[str, Any]:
    """See `Room.to_dict`."""
    return {
        "format": ENVELOPE.version,
        "state": encode_without(state, "game"),
        "game": state.game.to_dict(since=since) if state.game else None,
    }


def from_dict(content: Any, judge: Judge) -> RoomState:
    if not isinstance(content, dict):
        raise ENVELOPE.damaged("it is not a JSON object")
    ENVELOPE.check_version(content.get("format"))
    try:
        state = decode(RoomState, content.get("state"), "room")
    except SaveError as cause:
        raise ENVELOPE.damaged(cause) from None
    if content.get("game") is not None:
        state.game = Game.from_dict(content["game"], judge=judge_for(judge, state.readings))
        _check_lexicons(state, state.game, judge)
    _check_seats(state)
    _check_seats_match_game(state)
    if state.game is None and (state.hints or state.round):  # version 1 of the tables database kept these
        state.clear_game()
    return state


def _check_lexicons(state: RoomState, game: Game, judge: Judge) -> None:
    """Only the cards that were dealt without a lexicon may lack one now."""
    on_letter = {card.clue_id for card in state.readings if card.judged == "letter"}
    if on_letter and is_running(game.view()):
        for clue_id in missing_clues(judge, game.deck):
            if clue_id not in on_letter:
                cause = f"the judge has no lexicon for the deck's clue {quoted(clue_id)}"
                raise MissingLexiconError(f"the saved room cannot go on: {cause}")


def _check_seats(state: RoomState) -> None:
    ids, names = {seat.id for seat in state.seats}, {seat.name for seat in state.seats}
    if len(ids) < len(state.seats) or len(names) < len(state.seats):
        raise ENVELOPE.damaged("two seats have the same id or name")
    for id in ids:
        number = id.removeprefix("s")
        if not (number.isdecimal() and len(number) < 20 and int(number) <= state.seated):
            raise ENVELOPE.damaged("a seat has an id that was never given out")
    if any(seat.bot and not seat.dealt for seat in state.seats):
        raise ENVELOPE.damaged("a bot is in no game")


def _check_seats_match_game(state: RoomState) -> None:
    in_game: set[str] = set()
    if state.game:
        view = state.game.view()
        in_game.update(seat.player for seat in view.seats if not seat.left)
        if view.speaker is not None:
            in_game.add(view.speaker)
    if in_game != {seat.name for seat in state.seats if seat.dealt}:
        raise ENVELOPE.damaged("its seats are not the players of its game")
