"""Which deck a table plays with: the host's own cards, the clues of some themes, both, or the standard one."""

from collections import Counter
from functools import lru_cache

from itzi_core.game.deck import Deck
from itzi_core.game.deck_design import copies_of_each, deck_of
from itzi_core.game.readiness import cards_to_deal
from itzi_core.judge.judge import Judge
from itzi_core.lexicon.parts import Clue
from itzi_core.lexicon.shipped import shipped
from itzi_core.room.own_cards import CardReading, for_any_clue
from itzi_core.room.refusals import RoomError
from itzi_core.room.settings import Settings
from itzi_core.room.state import RoomState

#: The Italian names of the themes whose id would not do, even with a capital.
_LABELS = {"proprieta": "Come sono le cose", "svago": "Giochi e sport"}


def themes(judge: Judge) -> dict[str, int]:
    """Each theme's id, and how many clues it offers."""
    return dict(sorted(Counter(clue.theme for clue in _on_offer(judge)).items()))


def label_of(theme: str) -> str:
    return _LABELS.get(theme, theme.capitalize())


def check(judge: Judge, settings: Settings, *, has_own_cards: bool) -> None:
    """Refuse settings that name an unknown theme, or that leave no card to play with."""
    if not set(settings.themes) <= themes(judge).keys():
        raise RoomError("bad_settings")
    if settings.themes and not has_own_cards and not _chosen_from_offer(judge, settings):
        raise RoomError("no_cards")


def deck_for(state: RoomState, judge: Judge) -> Deck:
    return _ready_made(state) or _designed(judge, tuple(state.own_cards), _others(state, judge))


def cards_for_hands(state: RoomState, judge: Judge) -> int:
    """How many cards `deck_for` would have of the kind that players hold, without the work of designing it."""
    reverse = state.settings.reverse
    if deck := _ready_made(state):
        return cards_to_deal(deck, reverse=reverse)
    clues = len(state.own_cards) + len(_others(state, judge))
    if clues == 0:
        return 0
    # A designed deck has as many letter cards as the standard one.
    return clues * copies_of_each(clues) if reverse else len(Deck.standard().letter_cards)


def _ready_made(state: RoomState) -> Deck | None:
    if state.settings.themes:
        return None
    if state.own_cards:
        return state.own_deck
    return None if state.settings.difficulty else Deck.standard()


def _others(state: RoomState, judge: Judge) -> tuple[Clue, ...]:
    """The clues that are dealt besides the host's own. With own cards, only a theme adds any."""
    if state.own_cards and not state.settings.themes:
        return ()
    own = {card.clue_id for card in state.own_cards}
    return tuple(clue for clue in _chosen_from_offer(judge, state.settings) if clue.id not in own)


def _chosen_from_offer(judge: Judge, settings: Settings) -> list[Clue]:
    of_themes = [clue for clue in _on_offer(judge) if not settings.themes or clue.theme in settings.themes]
    return [clue for clue in of_themes if settings.difficulty in (None, clue.difficulty)]


@lru_cache(maxsize=16)
def _on_offer(judge: Judge) -> tuple[Clue, ...]:
    """The clues of the standard deck, which leaves out those that stall a table, and those of the user's lexicons."""
    standard = {card.clue_id for card in Deck.standard().clue_cards}
    return tuple(
        clue for clue in judge.clues() if clue.id in standard or shipped().clues.get(clue.id) != clue
    )


@lru_cache(maxsize=16)
def _designed(judge: Judge, own: tuple[CardReading, ...], others: tuple[Clue, ...]) -> Deck:
    """Designing a deck is slow, and a server's tables ask for the same few."""
    judge = for_any_clue(judge)
    as_written = [judge.clue(card.clue_id)._replace(id=card.clue_id, text=card.text) for card in own]
    return deck_of([*as_written, *others], judge)
