"""Keeping users' text as text wherever it is shown."""

import re

_FORMULA = r"""['" ]{0,20}[=+\-@]"""
_IN_AN_EMOJI = "(?<=[\u2600-\u27bf\ufe0f\U0001f000-\U0001faff])\u200d(?=[\u2600-\u27bf\U0001f000-\U0001faff])"


def printable(text: str) -> str:
    """Replace control, direction and surrogate characters, which a terminal would obey or choke on."""
    if text.isprintable():
        return text
    joiners = {found.start() for found in re.finditer(_IN_AN_EMOJI, text)}
    return "".join(
        c if c.isprintable() or at in joiners else " " if c.isspace() else "\ufffd"
        for at, c in enumerate(text)
    )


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
