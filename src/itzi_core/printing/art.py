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

#: The side of a card, which is square.
SIDE = 62 * mm
#: Bitstream Vera comes with ReportLab, and is embedded so that the pages print the same anywhere.
PLAIN, BOLD = "Vera", "VeraBd"
#: The inks go from light to dark in even steps, so that they differ in a grey print too.
INKS = {
    Color.YELLOW: HexColor("#ffe55c"),
    Color.GREEN: HexColor("#6fc66a"),
    Color.RED: HexColor("#d93a2b"),
    Color.BLUE: HexColor("#14296e"),
}

#: From a card's centre to its white border, which forgives a printer that shifts the back, and scissors that stray.
_INNER = SIDE / 2 - 3 * mm
_DARK = (Color.RED, Color.BLUE)
#: The directions of a face's four quarters, in reading order.
_QUARTERS = ((-1, 1), (1, 1), (-1, -1), (1, -1))
#: A line of text takes this many times the size of its type.
_LINE_HEIGHT = 1.2
_LARGEST_TYPE, _SMALLEST_TYPE = 19, 6

_BOLD_FONT = TTFont(BOLD, f"{BOLD}.ttf")
pdfmetrics.registerFont(_BOLD_FONT)
pdfmetrics.registerFont(TTFont(PLAIN, f"{PLAIN}.ttf"))


def letter_face(canvas: Canvas, face: Face) -> None:
    """Four coloured quarters, each with its letter and its colour's shape, and the icon in the middle."""
    for letter, (x, y) in zip(face.letters, _QUARTERS, strict=True):
        canvas.setFillColor(INKS[letter.color])
        canvas.rect(min(0, x * _INNER), min(0, y * _INNER), _INNER, _INNER, stroke=0, fill=1)
        shape(canvas, letter.color, x * (_INNER - 3.5 * mm), y * (_INNER - 3.5 * mm))
        canvas.setFont(BOLD, 46)
        canvas.drawCentredString(x * 15 * mm, y * 15 * mm - 16.5, letter.char)
    icon(canvas, face.icon, 0, 0, 8 * mm)


def clue_face(canvas: Canvas, card: ClueCard) -> None:
    """The clue's text, over a band that shows its two colours and its icon."""
    band = 15 * mm
    for color, side in zip(card.colors, (-1, 1), strict=True):
        canvas.setFillColor(INKS[color])
        canvas.rect(min(0, side * _INNER), -_INNER, _INNER, band, stroke=0, fill=1)
        shape(canvas, color, side * 18 * mm, -_INNER + 9.5 * mm)
        canvas.setFont(BOLD, 8)
        canvas.drawCentredString(side * 18 * mm, -_INNER + 2.5 * mm, color.label)
    icon(canvas, card.icon, 0, -_INNER + band / 2, 6.5 * mm)
    _check_font_has(card.text)
    size, lines = _fitted(card.text, width=2 * _INNER - 4 * mm, height=2 * _INNER - band - 4 * mm)
    canvas.setFillColor(black)
    canvas.setFont(BOLD, size)
    # The lines are centred in the space above the band. A capital's middle is about a third of its size up.
    step = size * _LINE_HEIGHT
    first_baseline = band / 2 + (len(lines) - 1) * step / 2 - size * 0.35
    for number, line in enumerate(lines):
        canvas.drawCentredString(0, first_baseline - number * step, line)


def _check_font_has(text: str) -> None:
    """ReportLab would print an empty box for a sign that the font lacks."""
    for char in text:
        if ord(char) not in _BOLD_FONT.face.charToGlyph:
            raise DeckError(f"the clue {quoted(text)} cannot be printed: the font has no {quoted(char)}")


def _fitted(text: str, width: float, height: float) -> tuple[int, list[str]]:
    """The largest size of type in which the text fits, and the lines that it is broken into."""
    for size in range(_LARGEST_TYPE, _SMALLEST_TYPE - 1, -1):
        lines: list[str] = simpleSplit(text, BOLD, size, width)
        widest = max(pdfmetrics.stringWidth(line, BOLD, size) for line in lines)
        if widest <= width and len(lines) * size * _LINE_HEIGHT <= height:
            return size, lines
    raise DeckError(f"the clue {quoted(text)} is too long for a card")


def clue_back(canvas: Canvas) -> None:
    """The back is the same for every clue, and uses little ink."""
    canvas.setStrokeColor(INKS[Color.BLUE])
    canvas.setLineWidth(1.5)
    canvas.roundRect(-_INNER + mm, -_INNER + mm, 2 * _INNER - 2 * mm, 2 * _INNER - 2 * mm, 4 * mm)
    canvas.setFillColor(INKS[Color.BLUE])
    canvas.setFont(BOLD, 64)
    canvas.drawCentredString(0, -12, "?")
    canvas.setFont(BOLD, 13)
    canvas.drawCentredString(0, -40, "INDIZIO")


def shape(canvas: Canvas, color: Color, x: float, y: float) -> None:
    """Draw the shape that stands for a colour, for players who cannot tell colours apart.

    It is black or white, whichever shows on that colour. Text that is drawn next gets the same ink.
    """
    canvas.setFillColor(white if color in _DARK else black)
    radius = 2.1 * mm
    match color:
        case Color.RED:
            canvas.circle(x, y, 1.7 * mm, stroke=0, fill=1)
        case Color.YELLOW:  # a triangle
            _polygon(canvas, x, y, [radius] * 3)
        case Color.GREEN:  # a square
            _polygon(canvas, x, y, [radius] * 4, turn=pi / 4)
        case Color.BLUE:  # a diamond
            _polygon(canvas, x, y, [radius] * 4)


def icon(canvas: Canvas, which: Icon, x: float, y: float, radius: float) -> None:
    """Draw an icon in black on a white disc."""
    canvas.setFillColor(white)
    canvas.setStrokeColor(black)
    canvas.setLineWidth(0.8)
    canvas.circle(x, y, radius, stroke=1, fill=1)
    canvas.setFillColor(black)
    draw = {Icon.STAR: _star, Icon.SUN: _sun, Icon.PIZZA: _pizza}[which]
    draw(canvas, x, y, radius)


def _star(canvas: Canvas, x: float, y: float, radius: float) -> None:
    _polygon(canvas, x, y, [0.82 * radius, 0.33 * radius] * 5)


def _sun(canvas: Canvas, x: float, y: float, radius: float) -> None:
    canvas.setLineWidth(0.09 * radius)
    canvas.circle(x, y, 0.36 * radius, stroke=1, fill=0)
    for ray in range(12):
        angle = ray * pi / 6
        dx, dy = radius * cos(angle), radius * sin(angle)
        canvas.line(x + 0.52 * dx, y + 0.52 * dy, x + 0.82 * dx, y + 0.82 * dy)


def _pizza(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """A slice with its tip down: a wedge, three pieces of topping, and a thick arc for the crust."""
    tip, length = y - 0.78 * radius, 1.36 * radius
    whole_pizza = (x - length, tip - length, x + length, tip + length)
    canvas.setLineWidth(0.07 * radius)
    canvas.wedge(*whole_pizza, 66, 48, stroke=1, fill=0)  # it starts at 66 degrees, and is 48 wide
    for dx, dy in ((-0.2, 0.22), (0.19, 0.14), (0, -0.22)):
        canvas.circle(x + dx * radius, y + dy * radius, 0.11 * radius, stroke=0, fill=1)
    canvas.setLineWidth(0.2 * radius)
    canvas.arc(*whole_pizza, 65, 50)


def _polygon(canvas: Canvas, x: float, y: float, radii: list[float], turn: float = 0) -> None:
    """Fill a shape whose corners are evenly spaced around a centre, each at its radius, clockwise from the top."""
    path = canvas.beginPath()
    for number, radius in enumerate(radii):
        angle = turn + 2 * pi * number / len(radii)
        corner = (x + radius * sin(angle), y + radius * cos(angle))
        if number == 0:
            path.moveTo(*corner)
        else:
            path.lineTo(*corner)
    path.close()
    canvas.drawPath(path, stroke=0, fill=1)
