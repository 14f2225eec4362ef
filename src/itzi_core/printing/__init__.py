"""A deck as a PDF to print and cut out. Needs the extra `print`."""

from itzi_core.errors import MissingDependencyError
from itzi_core.game.deck import Deck

__all__ = ["deck_pdf"]


def deck_pdf(deck: Deck) -> bytes:
    """The deck on A4 pages, with the rules on the last.

    Fronts and backs alternate, for printing on both sides and flipping on the long edge. A clue that does not fit its
    card, or has a sign that the font lacks, raises `DeckError`.
    """
    try:
        from itzi_core.printing.sheets import draw_deck
    except ImportError:
        raise MissingDependencyError(
            "a PDF needs the extra 'print': in a clone, pip install '.[print]'"
        ) from None
    return draw_deck(deck)
