"""What one person may see of a game: all that a screen needs, and no secret."""

from dataclasses import dataclass
from typing import Any, Literal

from itzi_core.game.cards import ClueCard, Face, LetterCard
from itzi_core.game.codec import encode
from itzi_core.game.events import Rejected, RulingRequested
from itzi_core.game.memory import PLURAL_MARK
from itzi_core.game.plays import Option, options
from itzi_core.game.rules import Rules
from itzi_core.game.state import Settled, State


@dataclass(frozen=True)
class Seat:
    """What everyone knows of a player: how many cards they hold, and whether they have left."""

    player: str
    cards: int
    left: bool


@dataclass(frozen=True, kw_only=True)
class _View:
    """The fields that a view has in either direction of play."""

    viewer: str | None  # None for an onlooker
    round: int
    rules: Rules
    seats: tuple[Seat, ...]
    speaker: str | None  # None once the Speaker has left
    winner: str | None
    options: tuple[Option, ...]  # each way to put a card down, with the letters that count
    letters: str  # the letters of all the options
    ruling: RulingRequested | None  # the question that the game is waiting on
    waiting: tuple[str, ...]  # the ids of the viewer's plays that wait for that ruling
    challengeable: str | None  # the id of the play that the viewer may challenge
    said: tuple[str, ...]  # the keys of the words that may not be repeated, such as "pescespada"
    can_play: bool
    can_skip: bool
    can_reveal: bool
    can_rule: bool
    next_event: int  # pass it as `since` to get what happens after this view

    def to_dict(self) -> dict[str, Any]:
        """The view as plain values that `json.dumps` takes."""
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
    is_running = board.winner is None
    is_moving = is_running and state.ruling is None
    may_rule = state.present_speaker in (None, viewer) and viewer not in state.left
    hand = [] if viewer is None else board.hands.get(viewer, [])
    ways = options(state, viewer) if viewer is not None and is_running else []
    last = challengeable_by(state, viewer)
    shared: dict[str, Any] = {
        "viewer": viewer,
        "round": state.round,
        "rules": state.rules,
        "seats": tuple(Seat(name, len(board.hands[name]), name in state.left) for name in state.players),
        "speaker": state.present_speaker,
        "winner": board.winner,
        "table": table,
        "options": tuple(ways),
        "letters": "".join(sorted({letter for way in ways for letter in way.letters})),
        "ruling": state.ruling,
        "waiting": tuple(play.id for play in state.waiting if play.player == viewer),
        "challengeable": last.play.id if last else None,
        "said": tuple(key for key in board.said if not key.endswith(PLURAL_MARK)),
        "can_play": is_running and table is not None and viewer in state.active,
        "can_skip": is_moving and table is not None,
        "can_reveal": is_moving and table is None,
        "can_rule": state.ruling is not None and may_rule,
        "next_event": len(state.events),
    }
    if state.rules.reverse:
        return ReverseView(hand=tuple(state.clue_cards[card] for card in hand), **shared)
    return ForwardView(hand=tuple(state.letter_cards[card] for card in hand), **shared)


def challengeable_by(state: State, person: str | None) -> Settled | None:
    """The settled play that this player or Speaker may dispute now, if there is one.

    A ruling shows the play's clue to everyone. So a card that went back unseen, in reverse, may be disputed only by
    its own player. Otherwise a rival could challenge it just to have a look.
    """
    last = state.challengeable
    if last is None or person is None or person in state.left:
        return None
    if last.accepted or person == last.play.player:
        return last
    refusal = next((event for event in reversed(state.events) if isinstance(event, Rejected)), None)
    return last if refusal and refusal.shown else None
