"""A game as versioned JSON."""

import json
from hashlib import sha256
from typing import Any

from itzi_core._encodings import to_text
from itzi_core._text import quoted
from itzi_core.errors import SaveError
from itzi_core.game.codec import decode, encode
from itzi_core.game.state import Board, Play, State

FORMAT = 1
KIND = "itzi-game"


def save(state: State) -> str:
    game = json.loads(json.dumps(encode(state)), parse_float=_whole_number)  # as it will be read
    restore(game)  # a save that would not open is refused now, while the game is still there
    return json.dumps({"kind": KIND, "format": FORMAT, "checksum": checksum(game), "game": game})


def checksum(game: Any) -> str:
    """Finds accidental damage, whatever the layout of the JSON. It is no defence against forgery."""
    return sha256(json.dumps(game, sort_keys=True).encode()).hexdigest()


def load(text: str | bytes) -> State:
    if not isinstance(text, str | bytes):
        raise SaveError(f"a saved game is JSON text, not {quoted(text)}")
    try:
        text = to_text(text)[0] if isinstance(text, bytes) else text
        data = json.loads(text.lstrip("\ufeff"), parse_float=_whole_number)
        _check_envelope(data)
    except json.JSONDecodeError as cause:
        where = f"line {cause.lineno}, column {cause.colno}"
        raise SaveError(f"the saved game is truncated or not JSON: {cause.msg} ({where})") from None
    except UnicodeDecodeError as cause:
        raise SaveError(
            f"the saved game is damaged {cause.encoding.upper()} text, at byte {cause.start}"
        ) from None
    except (RecursionError, ValueError):
        raise SaveError(
            "the saved game is damaged: it is nested too deep, or holds an endless number"
        ) from None
    return restore(data["game"])


def restore(game: Any) -> State:
    try:
        state: State = decode(State, game, "game")
        _check_state(state)
    except SaveError as cause:
        raise SaveError(f"the saved game is damaged: {cause}") from None
    return state


def _whole_number(text: str) -> float:
    """A JSON store may hand 1 back as 1.0, and the checksum must not mind."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _check_envelope(data: Any) -> None:
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise SaveError(f'this is not a saved game: it lacks "kind": "{KIND}"')
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise SaveError(f"the saved game is damaged: its format version is {quoted(version)}")
    if version > FORMAT:
        raise SaveError(
            f"save format version {version} is newer than this release reads ({FORMAT}); upgrade itzi-core"
        )
    if "game" not in data or data.get("checksum") != checksum(data["game"]):
        raise SaveError("the saved game is damaged: its checksum does not match its content")


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise SaveError(fault)


def _check_state(state: State) -> None:
    """What the transitions take for granted."""
    people = state.people
    _require(
        len(set(people)) == len(people) and len(state.players) >= 2, "the players are too few, or repeated"
    )
    _require(set(state.left) <= set(people), "someone has left who was never there")
    _require(all(event.seq == at for at, event in enumerate(state.events)), "the events are out of order")
    _check_board(state, state.board)
    _require(state.board.winner is not None or len(state.active) > 1, "the game is over, but has no winner")
    _require(
        state.board.winner is not None or all(map(state.board.hands.get, state.active)), "a hand is empty"
    )
    if state.unsure:
        _check_play(state.unsure, state.board)
    if state.last:
        _check_board(state, state.last.before)
        _check_play(state.last.play, state.last.before)
    open_plays = [
        *state.waiting,
        state.unsure,
        state.last.play if state.last and not state.last.accepted else None,
    ]
    _require(all(play.player in state.active for play in open_plays if play), "an open play has no player")
    _require(not state.waiting or state.ruling, "plays are waiting, but for no ruling")
    _require(
        state.board.table is not None or all(p.round != state.round for p in state.waiting),
        "a play has no card to go on",
    )
    asked = state.unsure or (state.last.play if state.last and state.ruling else None)
    _require(
        (asked and asked.id) == (state.ruling and state.ruling.play_id), "the awaited ruling has no play"
    )


def _check_play(play: Play, board: Board) -> None:
    held = play.card in board.hands.get(play.player, ())
    _require(held and board.table is not None, "a play's card is not in its player's hand")


def _check_board(state: State, board: Board) -> None:
    _require(sorted(board.hands) == sorted(state.players), "the hands are not the players'")
    held = [card for cards in (*board.hands.values(), board.draw_pile, board.draw_discards) for card in cards]
    turned = board.table_pile + board.table_discards + ([] if board.table is None else [board.table])
    clues, letters = (held, turned) if state.rules.reverse else (turned, held)
    whole = sorted(clues) == sorted(state.clue_cards) and sorted(letters) == sorted(state.letter_cards)
    _require(whole, "a card is lost or doubled")
    _require(board.face in (0, 1), "the upturned face is neither 0 nor 1")
    _require(board.winner is None or board.winner in state.players, "the winner is not a player")
