"""What a game needs before it can start or go on: its people, enough cards, and a judge that knows its clues."""

from collections.abc import Iterable

from itzi_core._text import quoted
from itzi_core.errors import CommandError, DeckError, SaveError, UnknownClueError
from itzi_core.game.deck import Deck
from itzi_core.game.plays import JudgeLike
from itzi_core.game.rules import Rules
from itzi_core.judge.judge import Judge

MIN_PLAYERS = 2
MAX_PLAYERS = 8


class MissingLexiconError(SaveError, DeckError):
    """A saved game is whole, but the judge has no lexicon for one of its clues."""


def checked_players(players: Iterable[str], speaker: str | None) -> list[str]:
    wrong_type = CommandError("players must be a list of strings, and the speaker a string")
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise wrong_type
    names = list(players)
    everyone = names if speaker is None else [*names, speaker]
    if not all(isinstance(name, str) for name in everyone):
        raise wrong_type
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        cause = f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(names)}"
        raise CommandError(cause, "player_count")
    if len(set(everyone)) < len(everyone):
        raise CommandError("the players and the Speaker must all have different names")
    return names


def cards_to_deal(deck: Deck, *, reverse: bool) -> int:
    """How many cards the deck has of the kind that players hold."""
    return len(deck.clue_cards if reverse else deck.letter_cards)


def check_enough_cards(deck: Deck, rules: Rules, players: int) -> None:
    cards, kind = cards_to_deal(deck, reverse=rules.reverse), "clue" if rules.reverse else "letter"
    if cards < players * rules.hand_size:
        raise DeckError(
            f"{players} hands of {rules.hand_size} need more than the deck's {cards} {kind} cards"
        )


def prepare_judge(judge: JudgeLike, deck: Deck) -> None:
    """Make sure now that it can judge every card, so that nobody waits or fails in the middle of a race."""
    if missing := missing_clues(judge, deck):
        raise DeckError(
            f"the judge has no lexicon for the deck's clue {quoted(missing[0])} ({len(missing)} in all); "
            "add its lexicon, or use a deck without it"
        )
    if isinstance(judge, Judge):
        judge.preload()


def missing_clues(judge: JudgeLike, deck: Deck) -> list[str]:
    """Only our own `Judge` can be asked which clues it knows. Any other is trusted."""
    if not isinstance(judge, Judge):
        return []
    return sorted({card.clue_id for card in deck.clue_cards if not _has_clue(judge, card.clue_id)})


def _has_clue(judge: Judge, clue: str) -> bool:
    try:
        judge.clue(clue)
    except UnknownClueError:
        return False
    return True
