"""Cards on A4 sheets. The grid is centred, so a back that is mirrored left to right lies behind its front."""

from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from itertools import product
from typing import Any

from reportlab.lib.colors import black
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from itzi_core.game.deck import Deck
from itzi_core.printing import art
from itzi_core.printing.rules_page import draw_rules

_COLUMNS, _ROWS = 3, 4
_CARDS_A_SHEET = _COLUMNS * _ROWS
#: The grid's lower left corner.
_LEFT, _BOTTOM = (A4[0] - _COLUMNS * art.SIDE) / 2, (A4[1] - _ROWS * art.SIDE) / 2
#: How far from the grid a cut mark in the margin starts, and how long it is.
_MARK_GAP, _MARK_LENGTH = 1.5 * mm, 5 * mm

#: A function that draws one side of a card.
_Side = Callable[[Canvas], None]


def draw_deck(deck: Deck) -> bytes:
    cards: list[tuple[_Side, _Side]] = []
    for letter_card in deck.letter_cards:
        front, back = letter_card.faces
        cards.append((partial(art.letter_face, face=front), partial(art.letter_face, face=back)))
    for clue_card in deck.clue_cards:
        cards.append((partial(art.clue_face, card=clue_card), art.clue_back))
    sheets = [cards[start : start + _CARDS_A_SHEET] for start in range(0, len(cards), _CARDS_A_SHEET)]

    out = BytesIO()
    # ReportLab's type stubs get these two wrong, so they are passed untyped.
    options: dict[str, Any] = {"initialFontName": art.PLAIN, "lang": "it"}
    # `invariant` leaves the date out, so that the same deck always gives the same file.
    canvas = Canvas(out, pagesize=A4, invariant=True, **options)
    canvas.setTitle(deck.name or "Un mazzo per ITZI")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    for number, sheet in enumerate(sheets, 1):
        name = f"Foglio {number} di {len(sheets)}"
        _page(canvas, [front for front, _ in sheet], f"{name}, fronte", mirrored=False)
        _page(canvas, [back for _, back in sheet], f"{name}, retro", mirrored=True)
    draw_rules(canvas)
    canvas.save()
    return out.getvalue()


def _page(canvas: Canvas, sides: Sequence[_Side], name: str, *, mirrored: bool) -> None:
    for number, draw in enumerate(sides):
        row, column = divmod(number, _COLUMNS)
        if mirrored:
            column = _COLUMNS - 1 - column
        canvas.saveState()
        canvas.translate(_LEFT + (column + 0.5) * art.SIDE, _BOTTOM + (_ROWS - row - 0.5) * art.SIDE)
        draw(canvas)
        canvas.restoreState()
    _cut_marks(canvas)
    canvas.setFillColor(black)
    canvas.setFont(art.PLAIN, 7)
    footer = f"{name}. Stampa fronte-retro sul lato lungo, al 100%."
    canvas.drawCentredString(A4[0] / 2, _BOTTOM - 11 * mm, footer)
    canvas.showPage()


def _cut_marks(canvas: Canvas) -> None:
    """Draw marks in the margins, and small crosses where the cuts meet, which remain once the margins are cut off."""
    canvas.setStrokeColor(black)
    canvas.setLineWidth(0.3)
    xs = [_LEFT + column * art.SIDE for column in range(_COLUMNS + 1)]
    ys = [_BOTTOM + row * art.SIDE for row in range(_ROWS + 1)]
    for edge_x, edge_y, outwards in ((xs[0], ys[0], -1), (xs[-1], ys[-1], 1)):
        near, far = outwards * _MARK_GAP, outwards * (_MARK_GAP + _MARK_LENGTH)
        canvas.lines([(x, edge_y + near, x, edge_y + far) for x in xs])
        canvas.lines([(edge_x + near, y, edge_x + far, y) for y in ys])
    crosses = []
    for x, y in product(xs, ys):
        crosses += [(x - mm, y, x + mm, y), (x, y - mm, x, y + mm)]
    canvas.lines(crosses)
