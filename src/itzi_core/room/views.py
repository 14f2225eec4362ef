"""What one seat sees of a room."""

from dataclasses import dataclass
from typing import Any, Literal

from itzi_core.game.codec import encode
from itzi_core.game.views import View
from itzi_core.room.settings import Settings


@dataclass(frozen=True)
class Hint:
    seat: str
    text: str
    message: str


@dataclass(frozen=True, kw_only=True)
class SeatView:
    id: str
    name: str
    bot: bool
    present: bool
    dealt: bool
    passed: bool
    ready: bool
    released: bool


@dataclass(frozen=True, kw_only=True)
class VoteView:
    """`voters` are the seats whose votes count, and `voted` those that have. How they voted is not shown."""

    play_id: str
    voters: tuple[str, ...]
    voted: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class RoomView:
    seat: str | None
    host: str | None
    phase: Literal["lobby", "playing", "over"]
    number: int  # of the game, from 1
    seats: tuple[SeatView, ...]
    settings: Settings
    vote: VoteView | None
    seconds_left: float | None  # of the vote, the round or the wait for a new game
    challengeable: str | None  # the id of the play that this seat may challenge
    hints: tuple[Hint, ...]  # of this round
    hints_left: int | None  # None is any number
    game: View | None

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready."""
        fields = {name: encode(value) for name, value in vars(self).items() if name != "game"}
        return {"type": "RoomView", **fields, "game": self.game and self.game.to_dict()}
