"""Cards in a terminal. Without colour, a letter's background is told by an initial: S:r is S on rosso."""

import shutil
import sys
import textwrap

from itzi_core import ClueCard, Face, Icon, View
from itzi_core.cli.terminal import has_colour, paint

_SYMBOLS = {Icon.PIZZA: "▲", Icon.SUN: "☼", Icon.STAR: "★"}
_ICONS = {icon: f"{symbol} {icon.label:6}" for icon, symbol in _SYMBOLS.items()}


def tell(text: str, style: str = "plain") -> None:
    """Print a sentence, broken between words at the terminal's width."""
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else len(text) + 1
    for line in textwrap.wrap(text, width):
        print(paint(line, style))


def clue_text(card: ClueCard) -> str:
    colours = "".join(paint(f" {color.label} ", color) for color in card.colors)
    return f"{colours} {_ICONS[card.icon]}  {paint(card.text, 'bold')}"


def face_text(face: Face) -> str:
    if has_colour():
        letters = "".join(paint(f" {letter.char} ", letter.color) for letter in face.letters)
    else:
        letters = " ".join(f"{letter.char}:{letter.color.label[0]}" for letter in face.letters)
    return f"{letters} {_ICONS[face.icon]}"


def table_line(view: View) -> str:
    if view.table is None:
        return ""
    return clue_text(view.table) if isinstance(view.table, ClueCard) else face_text(view.table)


def hand_lines(view: View) -> list[str]:
    """A line for each card, ending in the letters that count on it now."""
    lines = []
    for card in view.hand:
        playable = "".join(option.letters for option in view.options if option.card == card.id)
        letters = " ".join(dict.fromkeys(playable))
        shown = clue_text(card) if isinstance(card, ClueCard) else "  /  ".join(map(face_text, card.faces))
        lines.append(f"  {shown}  {paint('→ ' + (letters or 'nessuna'), 'dim')}")
    return lines


def rule_line(title: str) -> str:
    """A horizontal line with a title in it."""
    return paint(f"── {title} ".ljust(min(shutil.get_terminal_size().columns, 72), "─"), "dim")


def mode_text(view: View) -> str:
    """The sentences that explain the variant at the start of a game."""
    variant = view.rules.variant
    reverse = " Trova l'indizio: in mano hai gli indizi." if view.reverse else ""
    legend = "" if has_colour() else " Sfondi: r rosso, g giallo, v verde, b blu."
    return f"{variant.label}. {variant.description}{reverse}{legend}"
