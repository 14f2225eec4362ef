"""The rules on one page, in Italian and in our own words."""

from reportlab.lib.colors import black
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from itzi_core.game.cards import Color, Icon
from itzi_core.game.variants import REVERSE_LABEL, Variant
from itzi_core.printing import art

_SECTIONS = {
    "In breve": [
        "Esce un indizio, e tutti cercano insieme una parola adatta che cominci con una delle proprie lettere. "
        "Chi arriva primo si libera di una carta. Chi resta a mani vuote ha vinto.",
    ],
    "Per cominciare": [
        "Fate due mazzi, uno di lettere e uno di indizi, e mescolateli. Ognuno riceve cinque carte con le lettere, "
        "che si possono usare da tutti e due i lati. Gli indizi restano in un mazzo, con il testo in giù.",
    ],
    "Un turno": [
        "Scoprite un indizio dove tutti lo vedono. Non si aspetta il proprio turno: appena hai una parola, dilla e "
        "appoggia sull'indizio una carta, con in vista il lato che ha la sua iniziale. Se la parola va bene la carta "
        "resta lì, e si scopre l'indizio seguente. Se nessuno trova niente, si cambia indizio.",
        "Di più parole conta la prima: «orso polare» si gioca con la O. Gli articoli non contano.",
    ],
    "Se sbagli": [
        "Se la parola non c'entra, o la sua iniziale non è sul lato che hai mostrato, la carta torna a te e ne "
        "peschi un'altra.",
    ],
    "Chi decide": [
        "Nei casi dubbi decide il tavolo, oppure uno Speaker, che non ha carte e legge gli indizi ad alta voce. "
        "Per un parere imparziale c'è il comando «itzi referee».",
    ],
    "Per cambiare": [
        *(f"{variant.label}. {variant.description}" for variant in Variant if variant is not Variant.CLASSIC),
        f"{REVERSE_LABEL}. Si gioca al contrario: ognuno tiene cinque indizi, e si scopre una carta con le lettere. "
        "Scarta un indizio chi lo risolve con una di quelle. Si può unire alle altre varianti.",
    ],
}
_MARGIN = 22 * mm
#: The size of the text, and the distance from one line to the next, in points.
_SIZE, _LEADING = 11, 15


def draw_rules(canvas: Canvas) -> None:
    y = A4[1] - _MARGIN - 10
    canvas.setFillColor(black)
    canvas.setFont(art.BOLD, 24)
    canvas.drawString(_MARGIN, y, "Come si gioca")
    y -= 12
    for title, paragraphs in _SECTIONS.items():
        y -= 24
        canvas.setFont(art.BOLD, 13)
        canvas.drawString(_MARGIN, y, title)
        canvas.setFont(art.PLAIN, _SIZE)
        for paragraph in paragraphs:
            y -= 3
            for line in simpleSplit(paragraph, art.PLAIN, _SIZE, A4[0] - 2 * _MARGIN):
                y -= _LEADING
                canvas.drawString(_MARGIN, y, line)
    _legend(canvas, y - 18 * mm)
    canvas.setFont(art.PLAIN, 8)
    canvas.drawString(
        _MARGIN, 14 * mm, "Un mazzo di itzi-core: non è quello dell'editore di ITZI, con cui non ha legami."
    )
    canvas.showPage()


def _legend(canvas: Canvas, y: float) -> None:
    """Draw the colours and the icons in a row, each over its name."""
    marks: list[Color | Icon] = [*Color, *Icon]
    step = (A4[0] - 2 * _MARGIN) / len(marks)
    for number, mark in enumerate(marks):
        x = _MARGIN + (number + 0.5) * step
        if isinstance(mark, Color):
            canvas.setFillColor(art.INKS[mark])
            canvas.rect(x - 6 * mm, y - 6 * mm, 12 * mm, 12 * mm, stroke=0, fill=1)
            art.shape(canvas, mark, x, y)
        else:
            art.icon(canvas, mark, x, y, 6 * mm)
        canvas.setFillColor(black)
        canvas.drawCentredString(x, y - 11 * mm, mark.label)
