"""Everything that a game knows. A saved game is this, as JSON, so a field's name is part of that format."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from itzi_core.game.cards import ClueCard, Face, LetterCard
from itzi_core.game.deck import Deck
from itzi_core.game.events import AnyEvent, RulingRequested
from itzi_core.game.rules import Rules
from itzi_core.judge.verdict import Verdict


@dataclass
class Board:
    """The part of a game that an overturned play must leave no trace in. Piles are drawn from the end."""

    hands: dict[str, list[str]]
    draw_pile: list[str]
    draw_discards: list[str]
    table_pile: list[str]
    table_discards: list[str]
    table: str | None = None
    face: int = 0  # the side that is up, in reverse
    rolls: int = 0  # how often chance has been used
    said: list[str] = field(default_factory=list)  # the keys of what was accepted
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
    letters: str  # those that count
    answer: str | None
    verdict: Verdict | None
    chosen: bool  # whether the player said which card and face, leaving the engine no choice


@dataclass
class Settled:
    """The last settled play, with what is needed to undo it."""

    play: Play
    accepted: bool
    before: Board
    challenged: bool = False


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
    ruling: RulingRequested | None = None
    unsure: Play | None = None  # the play that `ruling` is about, unless that is a challenge
    waiting: list[Play] = field(default_factory=list)
    last: Settled | None = None
    play_ids: dict[str, str] = field(default_factory=dict)  # and whose each is
    ruled_right: dict[str, list[str]] = field(default_factory=dict)  # keys, by clue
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
        return [player for player in self.players if player not in self.left]

    @property
    def present_speaker(self) -> str | None:
        return None if self.speaker in self.left else self.speaker

    @property
    def challengeable(self) -> Settled | None:
        last = self.last
        return last if last and not last.challenged and not self.ruling else None

    def upturned(self) -> ClueCard | Face | None:
        table = self.board.table
        if table is None:
            return None
        return (
            self.letter_cards[table].faces[self.board.face] if self.rules.reverse else self.clue_cards[table]
        )
