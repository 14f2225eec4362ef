"""What one person may see of a game: all that a screen needs, and no secret."""

from dataclasses import dataclass
from typing import Any, Literal

from itzi_core.game.cards import ClueCard, Face, LetterCard
from itzi_core.game.codec import encode
from itzi_core.game.events import RulingRequested
from itzi_core.game.plays import PLURAL_MARK, Option, options
from itzi_core.game.rules import Rules
from itzi_core.game.state import State


@dataclass(frozen=True)
class Seat:
    player: str
    cards: int
    left: bool


@dataclass(frozen=True, kw_only=True)
class _View:
    viewer: str | None
    round: int
    rules: Rules
    seats: tuple[Seat, ...]
    speaker: str | None  # None once the Speaker has left
    winner: str | None
    options: tuple[Option, ...]  # each way to put a card down, with the letters that count
    letters: str  # those of all the options
    ruling: RulingRequested | None  # the question that the game is waiting on
    waiting: tuple[str, ...]  # the ids of the viewer's plays that wait for that ruling
    challengeable: str | None  # the id of the play that the viewer may challenge
    said: tuple[str, ...]  # folded keys of the entries that may not be repeated
    can_play: bool
    can_skip: bool
    can_reveal: bool
    can_rule: bool
    next_event: int  # pass it as `since` to get what happens after this view

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready."""
        return {**encode(self), "ruling": self.ruling and self.ruling.to_dict()}


@dataclass(frozen=True, kw_only=True)
class ForwardView(_View):
    """A clue card on the table (None until it is revealed) and letter cards in the hand."""

    table: ClueCard | None
    hand: tuple[LetterCard, ...]
    reverse: Literal[False] = False


@dataclass(frozen=True, kw_only=True)
class ReverseView(_View):
    """A face on the table (None until it is revealed) and clue cards in the hand."""

    table: Face | None
    hand: tuple[ClueCard, ...]
    reverse: Literal[True] = True


View = ForwardView | ReverseView


def view_of(state: State, viewer: str | None) -> View:
    board, table = state.board, state.upturned()
    playing, running = viewer in state.active, board.winner is None
    hand = board.hands.get(viewer, []) if viewer is not None else []
    ways = tuple(options(state, viewer)) if viewer is not None and running else ()
    speaker, last = state.present_speaker, state.challengeable
    shared: dict[str, Any] = {
        "viewer": viewer,
        "round": state.round,
        "rules": state.rules,
        "seats": tuple(
            Seat(player, len(board.hands[player]), player in state.left) for player in state.players
        ),
        "speaker": speaker,
        "winner": board.winner,
        "table": table,
        "options": ways,
        "letters": "".join(sorted({letter for way in ways for letter in way.letters})),
        "ruling": state.ruling,
        "waiting": tuple(play.id for play in state.waiting if play.player == viewer),
        "challengeable": last.play.id if last and viewer is not None and viewer not in state.left else None,
        "said": tuple(key for key in board.said if not key.endswith(PLURAL_MARK)),
        "can_play": playing and running and table is not None,
        "can_skip": running and table is not None and not state.ruling,
        "can_reveal": running and table is None and not state.ruling,
        "can_rule": state.ruling is not None and speaker in (None, viewer) and viewer not in state.left,
        "next_event": len(state.events),
    }
    if state.rules.reverse:
        return ReverseView(hand=tuple(state.clue_cards[card] for card in hand), **shared)
    return ForwardView(hand=tuple(state.letter_cards[card] for card in hand), **shared)
