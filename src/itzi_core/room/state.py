"""All that a room knows besides its game. A store keeps it as JSON, so a new field needs a default."""

import unicodedata
from dataclasses import dataclass, field

from itzi_core.room.refusals import RoomError
from itzi_core.room.settings import Settings
from itzi_core.room.views import Hint
from itzi_core.room.votes import Vote

LONGEST_NAME = 20
#: They are invisible, but join and colour emoji.
_IN_EMOJI = "\u200d\ufe0f" + "".join(map(chr, range(0xE0020, 0xE0080)))


@dataclass
class Seat:
    id: str
    name: str
    bot: bool = False
    present: bool = True
    dealt: bool = False  # a player or the Speaker of this game
    released: bool = False  # the host lets whoever gives its name have it
    passed: int = 0  # the round in which it last passed
    hints: int = 0  # how many it has had in this game
    ready: bool = False  # for the next game


@dataclass
class RoomState:
    settings: Settings
    seed: str
    seats: list[Seat] = field(default_factory=list)
    seated: int = 0  # how many ever sat, for their ids
    number: int = 0  # of the game
    round: int = 0  # the one that the clocks below are for
    round_ends: float | None = None
    bots_move: float | None = None
    bot_turns: int = 0
    bots_stuck: bool = False
    start_ends: float | None = None
    vote: Vote | None = None
    decided: str | None = None  # the last play voted on, which cannot be challenged
    hints: list[Hint] = field(default_factory=list)  # of this round


def clean_name(name: object) -> str:
    """Any script and emoji, but nothing that hides or reorders text."""
    text = " ".join(unicodedata.normalize("NFC", name).split()) if isinstance(name, str) else ""
    shown = text.translate(dict.fromkeys(map(ord, _IN_EMOJI)))
    is_visible = any(unicodedata.category(char)[0] in "LNS" for char in shown)
    # An emoji newer than this Python is unassigned to it.
    is_plain = all(char.isprintable() or "\U0001f000" <= char <= "\U0001faff" for char in shown)
    if not (is_visible and is_plain and len(shown) <= LONGEST_NAME and len(text) <= 3 * LONGEST_NAME):
        raise RoomError("bad_name")
    return text


def name_key(name: str) -> str:
    """Equal for names that look like one."""
    return unicodedata.normalize("NFKC", name).casefold().translate(dict.fromkeys(map(ord, _IN_EMOJI)))
