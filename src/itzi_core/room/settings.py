"""What a table chooses before a game. Everyone sees it."""

from dataclasses import dataclass
from typing import Literal

from itzi_core.game.rules import Rules
from itzi_core.game.variants import Variant
from itzi_core.room.refusals import RoomError

MOST_BOTS = 7
#: The least and the most of each number.
RANGES = {
    "hand_size": (1, 9),
    "bots": (0, MOST_BOTS),
    "pace": (0, 600),
    "round_seconds": (0, 3600),
    "vote_seconds": (0, 3600),
}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """A limit of 0 seconds is none, which suits only people at one keyboard."""

    variant: Variant = Variant.CLASSIC
    reverse: bool = False
    hand_size: int = 5
    allow_repeats: bool = True
    difficulty: Literal["easy", "medium", "hard"] | None = None
    hints: Literal["off", "start", "whole"] = (
        "start"  # a word's start, three times a game; or any number of words
    )
    speaker: str | None = None  # a seat's id
    bots: int = 0
    pace: int = 25  # about how many seconds bots think; with 0 they wait until everyone has passed
    round_seconds: int = 60
    vote_seconds: int = 20

    def __post_init__(self) -> None:
        numbers = all(
            type(getattr(self, name)) is int and low <= getattr(self, name) <= high
            for name, (low, high) in RANGES.items()
        )
        if not (
            numbers
            and self.difficulty in ("easy", "medium", "hard", None)
            and self.hints in ("off", "start", "whole")
        ):
            raise RoomError("bad_settings")
        vars(self)["variant"] = self.rules(alone=False).variant

    def rules(self, *, alone: bool) -> Rules:
        """Someone alone with bots has nobody to ask."""
        return Rules(
            variant=self.variant,
            reverse=self.reverse,
            hand_size=self.hand_size,
            allow_repeats=self.allow_repeats,
            on_unsure="guess" if alone else "ask",
        )
