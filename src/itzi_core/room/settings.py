"""What a table chooses before a game. Everyone sees it."""

from dataclasses import dataclass
from typing import Literal, get_args

from itzi_core.game.rules import Rules
from itzi_core.game.variants import Variant
from itzi_core.room.refusals import RoomError

MOST_BOTS = 7
#: The least and the most that each numeric setting may be.
RANGES = {
    "hand_size": (1, 9),
    "bots": (0, MOST_BOTS),
    "pace": (0, 600),
    "round_seconds": (0, 3600),
    "vote_seconds": (0, 3600),
}

Level = Literal["easy", "medium", "hard"]
#: A hint is the start of a word, three times a game, or a whole word, any number of times.
Hints = Literal["off", "start", "whole"]


@dataclass(frozen=True, kw_only=True)
class Settings:
    """A time limit of 0 seconds means none, which suits only people at one keyboard."""

    variant: Variant = Variant.CLASSIC
    reverse: bool = False
    hand_size: int = 5
    allow_repeats: bool = True
    difficulty: Level | None = None
    themes: tuple[str, ...] = ()  # with none, and no cards of the host's own, every theme is dealt
    hints: Hints = "start"
    speaker: str | None = None  # a seat's id
    bots: int = 0
    pace: int = 25  # about how many seconds bots think; with 0 they wait until everyone has passed
    round_seconds: int = 60
    vote_seconds: int = 20

    def __post_init__(self) -> None:
        for name, (least, most) in RANGES.items():
            number = getattr(self, name)
            if type(number) is not int or not least <= number <= most:
                raise RoomError("bad_settings")
        if self.difficulty not in (None, *get_args(Level)) or self.hints not in get_args(Hints):
            raise RoomError("bad_settings")
        if not isinstance(self.speaker, str | None):
            raise RoomError("bad_settings")
        if not isinstance(self.themes, tuple | list) or not all(isinstance(one, str) for one in self.themes):
            raise RoomError("bad_settings")
        object.__setattr__(self, "themes", tuple(dict.fromkeys(self.themes)))
        # `Rules` checks the other fields, and turns a variant's name into the variant.
        object.__setattr__(self, "variant", self.rules(alone=False).variant)

    def rules(self, *, alone: bool) -> Rules:
        """The rules of a game. Someone `alone` with bots has nobody to ask, so doubts are guessed."""
        return Rules(
            variant=self.variant,
            reverse=self.reverse,
            hand_size=self.hand_size,
            allow_repeats=self.allow_repeats,
            on_unsure="guess" if alone else "ask",
        )
