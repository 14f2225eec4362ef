"""The host's own cards: from the text that was typed or pasted, to how the judge will take each card."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from itzi_core.game.deck import Deck
from itzi_core.italian.folding import key_of
from itzi_core.judge.judge import Judge
from itzi_core.lexicon.parts import without_lexicon
from itzi_core.room.refusals import RoomError

MOST_CARDS = 100
#: In characters. A longer card does not fit a phone's screen.
LONGEST_CARD = 80

#: What a list that was pasted has before an item: "- ", "• ", "12. " or "3) ".
_BULLET = re.compile(r"^(?:[-–*]\s+|[•·]\s*|\d{1,3}[.)]\s+)+")


@dataclass(frozen=True, kw_only=True)
class CardReading:
    """How a clue card is judged: whole, in part, or only on the letter that an answer starts with."""

    text: str  # as the card shows it
    clue_id: str
    judged: Literal["whole", "part", "letter"]
    read_as: str | None  # the text of the clue that the judge takes it for, or None if it knows none
    unchecked: str | None  # the words that are left to the table, if it is judged in part
    message: str  # all that, in an Italian sentence


@lru_cache(maxsize=16)
def for_any_clue(judge: Judge) -> Judge:
    """The judge for a card that may have no lexicon. A server's tables share it, and so what it has looked up."""
    return judge.for_any_clue()


def judge_for(judge: Judge, readings: Iterable[CardReading]) -> Judge:
    """The judge of a game with these cards. Unless one needs otherwise, a clue with no lexicon stays an error."""
    return for_any_clue(judge) if any(card.judged == "letter" for card in readings) else judge


def read_card(judge: Judge, text: str, clue_id: str | None = None) -> CardReading:
    """A card of a `Deck` names its clue by id. Any other is known by its text alone."""
    clue = for_any_clue(judge).clue(clue_id or text)
    unchecked = clue.unchecked
    judged: Literal["whole", "part", "letter"]
    if clue == without_lexicon(clue.text):
        judged, message = "letter", "L'arbitro controlla solo la lettera: sulla parola decidete voi."
    elif unchecked:
        judged, message = "part", f"L'arbitro controlla tutto tranne «{unchecked}»: lì decidete voi."
    elif key_of(clue.text) == key_of(text):
        judged, message = "whole", "L'arbitro controlla tutto."
    else:
        judged, message = "whole", f"L'arbitro controlla tutto, come per «{clue.text}»."
    return CardReading(
        text=text,
        clue_id=clue_id or clue.id,
        judged=judged,
        read_as=None if judged == "letter" else clue.text,
        unchecked=unchecked if judged == "part" else None,
        message=message,
    )


def read_deck(judge: Judge, deck: Deck) -> list[CardReading]:
    """A reading for each different clue card."""
    cards = dict.fromkeys((card.text, card.clue_id) for card in deck.clue_cards)
    return [read_card(judge, text, clue_id) for text, clue_id in cards]


def read_cards(judge: Judge, cards: str | Iterable[str]) -> list[CardReading]:
    """Read a text with a card on each line, or a list of cards. Blank lines and repeats are dropped."""
    if not isinstance(cards, Iterable):
        raise RoomError("bad_settings")
    texts: dict[str, str] = {}
    for number, line in enumerate(cards.splitlines() if isinstance(cards, str) else cards, 1):
        if text := _card_text(line, number):
            texts.setdefault(key_of(text), text)
        if len(texts) > MOST_CARDS:
            raise RoomError("too_many_cards", most=MOST_CARDS)
    return [read_card(judge, text) for text in texts.values()]


def _card_text(line: object, number: int) -> str:
    """The line without its bullet and its spare spaces. It is empty if the line holds no card, as "---" does not."""
    if not isinstance(line, str):
        raise RoomError("bad_card", line=number, fault="non è un testo")
    # Text from a chat or a word processor has invisible marks, such as those for the direction of writing.
    visible = "".join(char for char in line if unicodedata.category(char) != "Cf")
    text = _BULLET.sub("", " ".join(unicodedata.normalize("NFC", visible).split()))
    if len(text) > LONGEST_CARD:
        fault = f"ha più di {LONGEST_CARD} caratteri: scrivi una carta per riga"
        raise RoomError("bad_card", line=number, fault=fault)
    if not text.isprintable():
        raise RoomError("bad_card", line=number, fault="ha un carattere che non si può mostrare")
    if not key_of(text) and any(unicodedata.category(char) == "So" for char in text):
        raise RoomError("bad_card", line=number, fault="non ha nemmeno una parola")
    return text if key_of(text) else ""
