"""A game in pieces, for a store that saves after every command.

The deck never changes and events are only added, so neither need be written again. Put together, the pieces are
the `game` of a save.
"""

import json
from functools import lru_cache
from typing import Any

from itzi_core.game import saving
from itzi_core.game.codec import decode, encode, object_encoder
from itzi_core.game.deck import Deck
from itzi_core.game.game import Game
from itzi_core.game.plays import JudgeLike
from itzi_core.game.state import State

_changing = object_encoder(State, without=("deck", "events"))


def deck_of(game: Game) -> Deck:
    return game._state.deck


def changing(game: Game) -> Any:
    return _changing(game._state)


def events_since(game: Game, since: int) -> Any:
    """With their secrets."""
    return encode(game._state.events[since:])


@lru_cache(maxsize=16)
def _deck(text: str) -> Deck:
    deck: Deck = decode(Deck, json.loads(text), "deck")
    return deck


def assemble(deck: str, state: str, events: list[str], judge: JudgeLike) -> Game:
    """From each piece's JSON. Raises `SaveError` if the pieces are damaged. Games with the same deck share it."""
    return Game(
        saving.restore(json.loads(state) | {"deck": _deck(deck), "events": list(map(json.loads, events))}),
        judge,
    )
