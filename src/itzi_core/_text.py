"""Keeping users' text as text wherever it is shown."""

import re

_FORMULA = r"""['" ]{0,20}[=+\-@]"""


def printable(text: str) -> str:
    """Replace control, direction and surrogate characters, which a terminal would obey or choke on."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)


def quoted(value: object, limit: int = 60) -> str:
    """A value as an error message shows it: short, printable and in quotes."""
    text = str(value)
    return f"'{printable(text[:limit])}{'…' if len(text) > limit else ''}'"


def to_cell(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula, whichever separator it assumes."""
    return re.sub(rf"(?:^|(?<=[;,]))(?={_FORMULA})", "'", text)


def from_cell(text: str) -> str:
    """Undo `to_cell`."""
    return re.sub(rf"(?:^|(?<=[;,]))'(?={_FORMULA})", "", text)
