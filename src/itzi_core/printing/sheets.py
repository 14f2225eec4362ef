"""Cards on A4 sheets. The grid is centred, so a back that is mirrored left to right lies behind its front."""

from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from typing import Any

from reportlab.lib.colors import black
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from itzi_core.game.deck import Deck
from itzi_core.printing import art
from itzi_core.printing.rules_page import draw_rules

COLUMNS, ROWS = 3, 4

_LEFT, _BOTTOM = (A4[0] - COLUMNS * art.SIDE) / 2, (A4[1] - ROWS * art.SIDE) / 2
_MARK_GAP, _MARK = 1.5 * mm, 5 * mm

_Side = Callable[[Canvas], None]


def draw_deck(deck: Deck) -> bytes:
    for clue in deck.clue_cards:
        art.check_printable(clue.text)
    clues: list[Sequence[_Side]] = [
        (partial(art.clue_face, card=card), art.clue_back) for card in deck.clue_cards
    ]
    letters: list[Sequence[_Side]] = [
        [partial(art.letter_face, face=f) for f in card.faces] for card in deck.letter_cards
    ]
    cards, each = letters + clues, COLUMNS * ROWS
    sheets = [cards[at : at + each] for at in range(0, len(cards), each)]

    out = BytesIO()
    options: dict[str, Any] = {"initialFontName": art.PLAIN, "lang": "it"}  # which its type stubs get wrong
    canvas = Canvas(out, pagesize=A4, invariant=True, **options)
    canvas.setTitle(deck.name or "Un mazzo per ITZI")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    for number, sheet in enumerate(sheets, 1):
        for side, label in enumerate(("fronte", "retro")):
            _page(canvas, [card[side] for card in sheet], mirrored=side == 1)
            canvas.setFillColor(black)
            canvas.setFont(art.PLAIN, 7)
            footer = (
                f"Foglio {number} di {len(sheets)}, {label}. Stampa fronte-retro sul lato lungo, al 100%."
            )
            canvas.drawCentredString(A4[0] / 2, _BOTTOM - 11 * mm, footer)
            canvas.showPage()
    draw_rules(canvas)
    canvas.save()
    return out.getvalue()


def _page(canvas: Canvas, sides: Sequence[_Side], *, mirrored: bool) -> None:
    for number, draw in enumerate(sides):
        row, column = divmod(number, COLUMNS)
        column = COLUMNS - 1 - column if mirrored else column
        canvas.saveState()
        canvas.translate(_LEFT + (column + 0.5) * art.SIDE, _BOTTOM + (ROWS - row - 0.5) * art.SIDE)
        draw(canvas)
        canvas.restoreState()
    _cut_marks(canvas)


def _cut_marks(canvas: Canvas) -> None:
    """In the margins, and as small crosses where cuts meet, which remain once the margins are cut off."""
    canvas.setStrokeColor(black)
    canvas.setLineWidth(0.3)
    xs = [_LEFT + column * art.SIDE for column in range(COLUMNS + 1)]
    ys = [_BOTTOM + row * art.SIDE for row in range(ROWS + 1)]
    for edge, outwards in ((0, -1), (-1, 1)):
        near, far = outwards * _MARK_GAP, outwards * (_MARK_GAP + _MARK)
        canvas.lines([(x, ys[edge] + near, x, ys[edge] + far) for x in xs])
        canvas.lines([(xs[edge] + near, y, xs[edge] + far, y) for y in ys])
    canvas.lines([line for x in xs for y in ys for line in ((x - mm, y, x + mm, y), (x, y - mm, x, y + mm))])
