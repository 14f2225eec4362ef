"""Everything that a game knows. A saved game is this, as JSON, so a field's name is part of that format.

Cards are held by their ids, and people by their names. A *key* is a word without its spaces, capitals and accents,
such as "pescespada".
"""

from dataclasses import dataclass, field, replace
from functools import cached_property

from itzi_core.game.cards import ClueCard, Face, LetterCard
from itzi_core.game.deck import Deck
from itzi_core.game.events import AnyEvent, RulingRequested
from itzi_core.game.rules import Rules
from itzi_core.judge.verdict import Verdict


@dataclass
class Board:
    """Where the cards are. Overturning a play puts back a copy of the board as it was before.

    Hands are drawn from the draw pile, and the card on the table is turned from the table pile. The first has the
    letter cards and the second the clue cards, or the other way round in reverse. A pile's top is its last card.
    """

    hands: dict[str, list[str]]
    draw_pile: list[str]
    draw_discards: list[str]
    table_pile: list[str]
    table_discards: list[str]
    table: str | None = None  # the card that is turned up
    face: int = 0  # the side that is up, in reverse
    rolls: int = 0  # how often chance has been used, so that each shuffle differs
    said: list[str] = field(
        default_factory=list
    )  # the keys of the accepted answers, if repeats are forbidden
    winner: str | None = None

    def copy(self) -> "Board":
        return replace(
            self,
            hands={player: list(hand) for player, hand in self.hands.items()},
            draw_pile=list(self.draw_pile),
            draw_discards=list(self.draw_discards),
            table_pile=list(self.table_pile),
            table_discards=list(self.table_discards),
            said=list(self.said),
        )


@dataclass(frozen=True)
class Play:
    """A card put down. It is judged as it is made, so a later change of lexicons cannot alter it."""

    id: str
    player: str
    round: int
    card: str
    face: int | None
    clue_id: str
    clue_text: str
    letters: str  # the letters that count for this card
    answer: str | None  # None for a word that was only spoken, which has no verdict either
    verdict: Verdict | None
    chosen: bool  # whether the player said which card and face, leaving the engine no choice


@dataclass
class Settled:
    """The last settled play, with what is needed to undo it."""

    play: Play
    accepted: bool
    before: Board
    challenged: bool = False  # a play may be challenged only once


@dataclass
class LeftHand:
    """What a player held on leaving, and the penalty cards that they would have drawn by staying."""

    cards: list[str]
    penalties: int = 0

    @property
    def size(self) -> int:
        return len(self.cards) + self.penalties


@dataclass
class State:
    rules: Rules
    deck: Deck
    seed: str
    players: list[str]
    speaker: str | None
    board: Board
    round: int = 1
    left: list[str] = field(default_factory=list)
    left_hands: dict[str, LeftHand] = field(default_factory=dict)  # by the player who has left
    ruling: RulingRequested | None = None  # the question that the game is waiting on
    unsure: Play | None = None  # the play that `ruling` is about, unless that is a challenge
    waiting: list[Play] = field(default_factory=list)  # the plays that were made during that wait
    last: Settled | None = None
    play_ids: dict[str, str] = field(default_factory=dict)  # the player of each play id that has been used
    ruled_right: dict[str, list[str]] = field(default_factory=dict)  # by clue, the keys that were ruled right
    events: list[AnyEvent] = field(default_factory=list)

    @cached_property
    def clue_cards(self) -> dict[str, ClueCard]:
        return {card.id: card for card in self.deck.clue_cards}

    @cached_property
    def letter_cards(self) -> dict[str, LetterCard]:
        return {card.id: card for card in self.deck.letter_cards}

    @property
    def people(self) -> list[str]:
        """The players and the Speaker, if there is one, whether or not they have left."""
        return self.players if self.speaker is None else [*self.players, self.speaker]

    @property
    def active(self) -> list[str]:
        """The players who have not left."""
        return [player for player in self.players if player not in self.left]

    @property
    def present_speaker(self) -> str | None:
        return None if self.speaker in self.left else self.speaker

    @property
    def challengeable(self) -> Settled | None:
        """The last play, unless it has been challenged already or a ruling is awaited."""
        if self.last is None or self.last.challenged or self.ruling:
            return None
        return self.last

    def upturned(self) -> ClueCard | Face | None:
        """What is on the table: a clue card, or in reverse one face of a letter card."""
        card = self.board.table
        if card is None:
            return None
        if self.rules.reverse:
            return self.letter_cards[card].faces[self.board.face]
        return self.clue_cards[card]
