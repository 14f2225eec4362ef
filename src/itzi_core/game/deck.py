"""A deck of cards."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from itzi_core._files import DATA, StrPath
from itzi_core._text import quoted
from itzi_core.errors import DeckError
from itzi_core.game.cards import ClueCard, LetterCard


@dataclass(frozen=True)
class Deck:
    """The cards of a game. Card ids are unique across both kinds."""

    clue_cards: tuple[ClueCard, ...]
    letter_cards: tuple[LetterCard, ...]
    name: str = ""

    def __post_init__(self) -> None:
        vars(self).update(clue_cards=tuple(self.clue_cards), letter_cards=tuple(self.letter_cards))
        are_cards = all(isinstance(card, ClueCard) for card in self.clue_cards) and all(
            isinstance(card, LetterCard) for card in self.letter_cards
        )
        if not are_cards or not isinstance(self.name or "", str):
            raise DeckError("a deck is made of ClueCards, LetterCards and a name that is text")
        vars(self)["name"] = self.name or ""
        if not self.clue_cards or not self.letter_cards:
            raise DeckError("a deck needs both clue cards and letter cards")
        ids = Counter(card.id for cards in (self.clue_cards, self.letter_cards) for card in cards)
        for id, count in ids.items():
            if count > 1:
                raise DeckError(f"{count} cards have the id {quoted(id)}")

    @staticmethod
    def standard() -> "Deck":
        """The shipped deck, of our own design: a card for nearly every clue, and 75 letter cards."""
        return _standard()

    @staticmethod
    def load(path: StrPath) -> "Deck":
        """Read a YAML deck. Raises `DeckError` with the file, line and cause."""
        from itzi_core.game.deck_file import read_deck  # PyYAML is slow to import

        return read_deck(path, Deck)

    def to_yaml(self) -> str:
        """The text of a file that `load` reads back."""
        from itzi_core.game.deck_file import deck_text

        return deck_text(self.clue_cards, self.letter_cards, self.name)

    def __repr__(self) -> str:
        return (
            f"<Deck {self.name!r}: {len(self.clue_cards)} clue cards, {len(self.letter_cards)} letter cards>"
        )


@cache
def _standard() -> Deck:
    return Deck.load(DATA / "deck.yaml")
