"""A deck of cards."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from itzi_core._files import DATA, StrPath
from itzi_core._text import quoted
from itzi_core.errors import DeckError
from itzi_core.game.cards import ClueCard, LetterCard, composed
from itzi_core.game.deck_file import deck_text, read_deck


@dataclass(frozen=True)
class Deck:
    """The cards of a game. No two of them, of either kind, have the same id."""

    clue_cards: tuple[ClueCard, ...]
    letter_cards: tuple[LetterCard, ...]
    name: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.name, str):
            raise DeckError(f"a deck's name must be text, not {quoted(self.name)}")
        # A frozen dataclass sets its own fields through `object`.
        object.__setattr__(self, "name", composed(self.name))
        object.__setattr__(self, "clue_cards", tuple(self.clue_cards))
        object.__setattr__(self, "letter_cards", tuple(self.letter_cards))
        for cards, kind in ((self.clue_cards, ClueCard), (self.letter_cards, LetterCard)):
            if not cards:
                raise DeckError("a deck needs both clue cards and letter cards")
            if not all(isinstance(card, kind) for card in cards):
                raise DeckError("a deck is made of ClueCards and then LetterCards")
        ids = [card.id for card in self.clue_cards] + [card.id for card in self.letter_cards]
        for id, count in Counter(ids).items():
            if count > 1:
                raise DeckError(f"{count} cards have the id {quoted(id)}")

    @staticmethod
    @cache
    def standard() -> "Deck":
        """The shipped deck, of our own design: a card for nearly every clue, and 75 letter cards."""
        return Deck.load(DATA / "deck.yaml")

    @staticmethod
    def load(path: StrPath) -> "Deck":
        """Read a YAML deck. Raises `DeckError` with the file, line and cause."""
        return Deck(*read_deck(path))

    def to_yaml(self) -> str:
        """The text of a file that `load` reads back."""
        return deck_text(self.clue_cards, self.letter_cards, self.name)

    def __repr__(self) -> str:
        sizes = f"{len(self.clue_cards)} clue cards, {len(self.letter_cards)} letter cards"
        return f"<Deck {self.name!r}: {sizes}>"
