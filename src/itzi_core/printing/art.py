"""What is drawn on one card. The origin is the card's centre, and lengths are in points."""

from math import cos, pi, sin

from reportlab.lib.colors import HexColor, black, white
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from itzi_core._text import quoted
from itzi_core.errors import DeckError
from itzi_core.game.cards import ClueCard, Color, Face, Icon

SIDE = 62 * mm
#: Bitstream Vera comes with ReportLab, and is embedded so that the pages print the same anywhere.
PLAIN, BOLD = "Vera", "VeraBd"
#: From light to dark in even steps, so that they differ in a grey print too. Each also has a shape.
INKS = {
    Color.YELLOW: HexColor("#ffe55c"),
    Color.GREEN: HexColor("#6fc66a"),
    Color.RED: HexColor("#d93a2b"),
    Color.BLUE: HexColor("#14296e"),
}

#: The white border, which forgives a printer that shifts the back, and scissors that stray.
_INNER = SIDE / 2 - 3 * mm
_DARK = (Color.RED, Color.BLUE)
_CORNERS = ((-1, 1), (1, 1), (-1, -1), (1, -1))
#: Corners and turn of each colour's shape; a circle has none.
_SHAPES = {Color.RED: (0, 0.0), Color.YELLOW: (3, 0.0), Color.GREEN: (4, pi / 4), Color.BLUE: (4, 0.0)}

_FONTS = {name: TTFont(name, f"{name}.ttf") for name in (PLAIN, BOLD)}
for _font in _FONTS.values():
    pdfmetrics.registerFont(_font)


def check_printable(text: str) -> None:
    glyphs = _FONTS[BOLD].face.charToGlyph
    if missing := next((char for char in text if ord(char) not in glyphs), None):
        raise DeckError(f"the clue {quoted(text)} cannot be printed: the font has no {quoted(missing)}")


def letter_face(canvas: Canvas, face: Face) -> None:
    for letter, (x, y) in zip(face.letters, _CORNERS, strict=True):
        canvas.setFillColor(INKS[letter.color])
        canvas.rect(min(0, x * _INNER), min(0, y * _INNER), _INNER, _INNER, stroke=0, fill=1)
        shape(canvas, letter.color, x * (_INNER - 3.5 * mm), y * (_INNER - 3.5 * mm))
        canvas.setFont(BOLD, 46)
        canvas.drawCentredString(x * 15 * mm, y * 15 * mm - 16.5, letter.char)
    icon(canvas, face.icon, 0, 0, 8 * mm)


def clue_face(canvas: Canvas, card: ClueCard) -> None:
    band = 15 * mm
    for color, side in zip(card.colors, (-1, 1), strict=True):
        canvas.setFillColor(INKS[color])
        canvas.rect(min(0, side * _INNER), -_INNER, _INNER, band, stroke=0, fill=1)
        shape(canvas, color, side * 18 * mm, -_INNER + 9.5 * mm)
        canvas.setFont(BOLD, 8)
        canvas.drawCentredString(side * 18 * mm, -_INNER + 2.5 * mm, color.label)
    icon(canvas, card.icon, 0, -_INNER + band / 2, 6.5 * mm)
    width, height = 2 * _INNER - 4 * mm, 2 * _INNER - band - 4 * mm
    size, lines = _fitted(card.text, width, height)
    canvas.setFillColor(black)
    canvas.setFont(BOLD, size)
    top = band / 2 + (len(lines) - 1) * size * 0.6 - size * 0.35
    for number, line in enumerate(lines):
        canvas.drawCentredString(0, top - number * size * 1.2, line)


def _fitted(text: str, width: float, height: float) -> tuple[int, list[str]]:
    """The largest type in which the text fits, and its lines."""
    for size in range(19, 5, -1):
        lines: list[str] = simpleSplit(text, BOLD, size, width)
        if len(lines) * size * 1.2 <= height and all(
            pdfmetrics.stringWidth(one, BOLD, size) <= width for one in lines
        ):
            return size, lines
    raise DeckError(f"the clue {quoted(text)} is too long for a card")


def clue_back(canvas: Canvas) -> None:
    """The same for every clue, and light on ink."""
    canvas.setStrokeColor(INKS[Color.BLUE])
    canvas.setLineWidth(1.5)
    canvas.roundRect(-_INNER + mm, -_INNER + mm, 2 * _INNER - 2 * mm, 2 * _INNER - 2 * mm, 4 * mm)
    canvas.setFillColor(INKS[Color.BLUE])
    canvas.setFont(BOLD, 64)
    canvas.drawCentredString(0, -12, "?")
    canvas.setFont(BOLD, 13)
    canvas.drawCentredString(0, -40, "INDIZIO")


def shape(canvas: Canvas, color: Color, x: float, y: float) -> None:
    """A colour's own shape. It leaves set the ink that can be read on that colour."""
    canvas.setFillColor(white if color in _DARK else black)
    corners, turn = _SHAPES[color]
    if corners:
        _polygon(canvas, x, y, [2.1 * mm] * corners, turn)
    else:
        canvas.circle(x, y, 1.7 * mm, stroke=0, fill=1)


def icon(canvas: Canvas, which: Icon, x: float, y: float, radius: float) -> None:
    canvas.setFillColor(white)
    canvas.setStrokeColor(black)
    canvas.setLineWidth(0.8)
    canvas.circle(x, y, radius, stroke=1, fill=1)
    canvas.setFillColor(black)
    if which is Icon.STAR:
        _polygon(canvas, x, y, [0.82 * radius, 0.33 * radius] * 5)
    elif which is Icon.SUN:
        canvas.setLineWidth(0.09 * radius)
        canvas.circle(x, y, 0.36 * radius, stroke=1, fill=0)
        for angle in (ray * pi / 6 for ray in range(12)):
            dx, dy = radius * cos(angle), radius * sin(angle)
            canvas.line(x + 0.52 * dx, y + 0.52 * dy, x + 0.82 * dx, y + 0.82 * dy)
    else:
        tip, reach = y - 0.78 * radius, 1.36 * radius
        box = (x - reach, tip - reach, x + reach, tip + reach)
        canvas.setLineWidth(0.07 * radius)
        canvas.wedge(*box, 66, 48, stroke=1, fill=0)
        for dx, dy in ((-0.2, 0.22), (0.19, 0.14), (0, -0.22)):
            canvas.circle(x + dx * radius, y + dy * radius, 0.11 * radius, stroke=0, fill=1)
        canvas.setLineWidth(0.2 * radius)
        canvas.arc(*box, 65, 50)


def _polygon(canvas: Canvas, x: float, y: float, radii: list[float], turn: float = 0) -> None:
    path = canvas.beginPath()
    for number, radius in enumerate(radii):
        angle = turn + 2 * pi * number / len(radii)
        (path.lineTo if number else path.moveTo)(x + radius * sin(angle), y + radius * cos(angle))
    path.close()
    canvas.drawPath(path, stroke=0, fill=1)
