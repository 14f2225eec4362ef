"""A game's state as JSON, and the checks that a saved one can be played on."""

from functools import lru_cache
from typing import Any

from itzi_core.errors import SaveError
from itzi_core.game.codec import decode, encode, encode_without
from itzi_core.game.deck import Deck
from itzi_core.game.envelope import Envelope
from itzi_core.game.state import Board, Play, State

_ENVELOPE = Envelope("game", version=1)
KIND = _ENVELOPE.kind


def save(state: State) -> str:
    content = to_dict(state, since=0)
    from_dict(content)  # a save that would not open is refused now, while the game is still there
    return _ENVELOPE.seal(content)


def load(text: str | bytes) -> State:
    return from_dict(_ENVELOPE.open(text))


def to_dict(state: State, since: int) -> dict[str, Any]:
    """See `Game.to_dict`."""
    content = encode_without(state, "deck", "events")
    content["events"] = encode(state.events[since:])
    if since == 0:
        content["deck"] = encode(state.deck)
    return content


def from_dict(content: Any) -> State:
    try:
        state = decode(State, content, "game")
        _check_state(state)
    except SaveError as cause:
        raise _ENVELOPE.damaged(cause) from None
    state.deck = _shared(state.deck)
    return state


@lru_cache(maxsize=16)
def _shared(deck: Deck) -> Deck:
    """An equal deck that was read earlier, so that a server's thousands of games do not hold a copy each."""
    return deck


# What the transitions take for granted


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise SaveError(fault)


def _check_state(state: State) -> None:
    _check_people(state)
    _require(all(event.seq == at for at, event in enumerate(state.events)), "the events are out of order")
    _check_board(state, state.board)
    if state.board.winner is None:
        _require(len(state.active) > 1, "the game is over, but has no winner")
        _require(all(state.board.hands[player] for player in state.active), "a hand is empty")
    if state.last:
        _check_board(state, state.last.before)
        _check_card_is_held(state.last.play, state.last.before)
    _check_open_plays(state)
    _check_ruling(state)


def _check_people(state: State) -> None:
    people = set(state.people)
    _require(len(state.players) >= 2, "the players are too few")
    _require(len(people) == len(state.people), "a player is repeated")
    _require(people.issuperset(state.left), "someone has left who was never there")
    _require(set(state.left).issuperset(state.left_hands), "a hand is kept for someone who has not left")
    for hand in state.left_hands.values():
        _require(hand.penalties >= 0 and len(set(hand.cards)) == len(hand.cards), "a kept hand is wrong")


def _check_board(state: State, board: Board) -> None:
    _require(sorted(board.hands) == sorted(state.players), "the hands are not the players'")
    in_hands = [card for hand in board.hands.values() for card in hand]
    dealt = in_hands + board.draw_pile + board.draw_discards
    turned = board.table_pile + board.table_discards + ([] if board.table is None else [board.table])
    clues, letters = (dealt, turned) if state.rules.reverse else (turned, dealt)
    _require(sorted(clues) == sorted(state.clue_cards), "a card is lost or doubled")
    _require(sorted(letters) == sorted(state.letter_cards), "a card is lost or doubled")
    _require(board.face in (0, 1), "the upturned face is neither 0 nor 1")
    _require(board.winner is None or board.winner in state.players, "the winner is not a player")


def _check_card_is_held(play: Play, board: Board) -> None:
    _require(play.card in board.hands.get(play.player, ()), "a play's card is not in its player's hand")
    _require(board.table is not None, "a play has no card to go on")


def _check_open_plays(state: State) -> None:
    """A play is open while it may yet be accepted: it waits, is in doubt, or was refused and can be disputed."""
    open_plays = list(state.waiting)
    if state.unsure:
        _check_card_is_held(state.unsure, state.board)
        open_plays.append(state.unsure)
    if state.last and not state.last.accepted:
        open_plays.append(state.last.play)
    _require(all(play.player in state.active for play in open_plays), "an open play has no player")
    if any(play.round == state.round for play in state.waiting):
        _require(state.board.table is not None, "a play has no card to go on")


def _check_ruling(state: State) -> None:
    """A ruling is about the play that is in doubt or, after a challenge, about the last one."""
    if state.ruling is None:
        _require(not state.waiting and not state.unsure, "plays are waiting, but for no ruling")
    else:
        play = state.unsure or (state.last.play if state.last else None)
        _require(play and play.id == state.ruling.play_id, "the awaited ruling has no play")
