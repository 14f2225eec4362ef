"""All that a room knows. A saved room is this as JSON, so a field's name is part of that format.

A new field needs a default, which older saves then get.
"""

import random
from dataclasses import dataclass, field

from itzi_core.game.deck import Deck
from itzi_core.game.game import Game
from itzi_core.game.views import View
from itzi_core.room.own_cards import CardReading
from itzi_core.room.refusals import RoomError
from itzi_core.room.settings import Settings
from itzi_core.room.votes import Vote

#: The table rests once nobody has acted for this many whole rounds.
IDLE_ROUNDS = 3


@dataclass
class Seat:
    id: str
    name: str
    bot: bool = False
    present: bool = True
    awaited: bool = False  # it went away a moment ago, and is still waited for
    awaited_until: float | None = None
    dealt: bool = False  # it is a player or the Speaker of this game
    released: bool = False  # the host lets whoever gives its name have it
    passed: int = 0  # the round in which it last passed
    hints: int = 0  # how many it has had in this game
    ready: bool = False  # it has asked for the next game
    blocked: int = 0  # how many likely answers of its own a lone no has voided in this game


@dataclass
class PastRound:
    """A round that has just ended. Until that time, an answer without a round may have been meant for it."""

    round: int
    until: float


@dataclass(frozen=True)
class Hint:
    """`seat` is the id of whoever asked, `text` the word or its start, and `message` a line for the table."""

    seat: str
    text: str
    message: str


@dataclass
class RoomState:
    settings: Settings
    seed: str
    seats: list[Seat] = field(default_factory=list)
    seated: int = 0  # how many seats there have ever been, so that no id is used twice
    own_cards: list[CardReading] = field(default_factory=list)  # the host's, for every game from the next
    own_deck: Deck | None = None  # the deck that they were read from, if they came as one

    game: Game | None = field(default=None, init=False)  # it has a save of its own
    number: int = 0  # how many games have been dealt
    readings: list[CardReading] = field(default_factory=list)  # of its cards that are not judged whole
    keeps_on_unsure: bool = False  # the game came with a rule of its own for doubts
    departed: list[Seat] = field(default_factory=list)  # those who have left it
    idle_rounds: int = 0  # how many rounds have begun since a person last acted
    just_ended: list[PastRound] = field(default_factory=list)
    round: int = 0  # the round of the game whose clock has been started
    hints: list[Hint] = field(default_factory=list)  # those given in that round
    vote: Vote | None = None
    decided: str | None = None  # the id of the last play that a vote has settled, which cannot be challenged
    bots_stuck: bool = False  # no bot has an answer in this round
    bot_turns: int = 0  # how often the bots have used chance

    # These are times on the caller's clock. None means that nothing of the kind is awaited.
    round_ends: float | None = None
    bots_move: float | None = None
    start_ends: float | None = None  # the end of the wait for others to agree to a new game
    last_time: float | None = None  # the time of the last command or tick

    def seat(self, id: str) -> Seat:
        for seat in self.seats:
            if seat.id == id:
                return seat
        raise RoomError("unknown_seat")

    @property
    def bots(self) -> list[str]:
        """Their names."""
        return [seat.name for seat in self.seats if seat.bot]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.bot]

    @property
    def present(self) -> list[Seat]:
        """The people who are not away."""
        return [seat for seat in self.people if seat.present]

    @property
    def counted(self) -> list[Seat]:
        """The people who are waited for: those present, and those who went away only a moment ago."""
        return [seat for seat in self.people if seat.present or seat.awaited]

    @property
    def playing(self) -> list[Seat]:
        """Those who are waited for and in this game, the Speaker among them."""
        return [seat for seat in self.counted if seat.dealt]

    @property
    def host(self) -> Seat | None:
        """The first person to sit or, once they are no longer waited for, the next."""
        return next(iter(self.counted or self.people), None)

    @property
    def is_resting(self) -> bool:
        return self.idle_rounds > IDLE_ROUNDS

    def forget_requests(self) -> None:
        """Nobody is asking for a new game any more."""
        self.start_ends = None
        for seat in self.seats:
            seat.ready = False

    def clear_game(self) -> None:
        """Put away the game and all that belongs to it, its bots too. What is left is a lobby."""
        self.game = self.vote = self.decided = self.round_ends = self.bots_move = None
        self.readings, self.departed, self.just_ended, self.hints = [], [], [], []
        self.round = self.idle_rounds = 0
        self.keeps_on_unsure = self.bots_stuck = False
        self.forget_requests()
        self.seats = self.people
        for seat in self.seats:
            seat.dealt = False
            seat.passed = seat.hints = seat.blocked = 0

    def add_seat(self, name: str, *, bot: bool = False, dealt: bool = False) -> Seat:
        self.seated += 1
        seat = Seat(f"s{self.seated}", name, bot=bot, dealt=dealt)
        self.seats.append(seat)
        return seat

    def next_chance(self) -> random.Random:
        """Chance for the bots. It depends only on the seed and a count, so a saved room goes on the same."""
        self.bot_turns += 1
        return random.Random(f"{self.seed} {self.bot_turns}")


def is_running(view: View | None) -> bool:
    """A game runs until someone has won, and again while that win is being challenged."""
    return view is not None and (view.winner is None or view.ruling is not None)
