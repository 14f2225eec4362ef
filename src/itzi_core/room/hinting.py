"""Hints. They are rationed, and everyone sees them."""

from dataclasses import replace

from itzi_core.game.advice import suggest_plays
from itzi_core.game.game import Game, matching_options
from itzi_core.judge.judge import Judge
from itzi_core.room.refusals import RoomError
from itzi_core.room.state import Hint, RoomState, Seat

HINTS_A_GAME = 3


def hints_left(state: RoomState, seat: Seat | None) -> int | None:
    """None means any number. An onlooker has no seat, and no hints."""
    if seat is None or state.settings.hints == "off":
        return 0
    return None if state.settings.hints == "whole" else HINTS_A_GAME - seat.hints


def give(
    state: RoomState, game: Game, judge: Judge, seat: Seat, round: int, card: str | None, face: int | None
) -> None:
    view = game.view(seat.name)
    if round != state.round or not view.can_play:
        return
    if hints_left(state, seat) == 0:
        raise RoomError("no_hints")
    plays = suggest_plays(
        replace(view, options=tuple(matching_options(view.options, card, face))), judge, limit=1
    )
    if not plays:
        raise RoomError("no_hint_found")
    word = plays[0].answer
    text = word if state.settings.hints == "whole" else _start_of(word)
    hint = Hint(seat.id, text, f"Aiuto per {seat.name}. Per esempio: {text}")
    if hint not in state.hints:  # a double tap costs one hint
        seat.hints += 1
        state.hints.append(hint)


def _start_of(word: str) -> str:
    """The first half: "elefante" gives "elef…"."""
    return word[: max(len(word) // 2, 1)] + "…"
