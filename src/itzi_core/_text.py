"""Keeping users' text as text wherever it is shown."""

import re

#: The characters that emoji are drawn with, as the body of a regular expression's character class.
EMOJI = "\u2600-\u27bf\ufe0f\U0001f000-\U0001faff"

#: The invisible character that makes one picture of two emoji, such as a woman and a rocket.
_EMOJI_JOINER = f"(?<=[{EMOJI}])\u200d(?=[{EMOJI}])"
#: A spreadsheet runs a cell that starts with one of these signs, even after quotes or spaces.
_FORMULA = r"""['" ]{0,20}[=+\-@]"""
_START_OF_CELL = r"(?:^|(?<=[;,]))"


def printable(text: str) -> str:
    """Replace control, direction and surrogate characters, which a terminal would obey or choke on."""
    joiners = {found.start() for found in re.finditer(_EMOJI_JOINER, text)}
    return "".join(char if at in joiners else _printable_char(char) for at, char in enumerate(text))


def _printable_char(char: str) -> str:
    if char.isprintable():
        return char
    return " " if char.isspace() else "\ufffd"


def quoted(value: object, limit: int = 60) -> str:
    """A value as an error message shows it: short, printable and in quotes."""
    text = str(value)
    ellipsis = "…" if len(text) > limit else ""
    return f"'{printable(text[:limit])}{ellipsis}'"


def to_cell(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula: =1+1 becomes '=1+1.

    The spreadsheet may split the text at a comma or at a semicolon, so what follows one is guarded too.
    """
    return re.sub(f"{_START_OF_CELL}(?={_FORMULA})", "'", text)


def from_cell(text: str) -> str:
    """Undo `to_cell`."""
    return re.sub(f"{_START_OF_CELL}'(?={_FORMULA})", "", text)
