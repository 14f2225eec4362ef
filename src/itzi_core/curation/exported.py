"""Reading back what `export` wrote. Its words are taken as they are. docs/formats.md describes the format."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from itzi_core._sheets.table import Row
from itzi_core._text import from_cell, quoted
from itzi_core.errors import InputError, LexiconError, Location, located
from itzi_core.italian.folding import key_of
from itzi_core.lexicon.model import parse_lexicon
from itzi_core.lexicon.parts import ACCEPTING, SECTIONS, Entry
from itzi_core.lexicon.reader import ENTRY_LISTS

#: The section under which an export keeps the lexicon's settings.
SETTING = "setting"

_MARKER = re.compile(rf"\[({'|'.join((*SECTIONS, SETTING))})\]")
_WITH_OPTIONS = re.compile(r".*: \{(?:aliases|forms|feminine|inflect): .*\}")


class Item(NamedTuple):
    """An entry on its way into a lexicon. With no section it is a title."""

    row: int
    text: str
    section: str | None
    entry: Entry


def has_markers(lines: list[Row]) -> bool:
    return any(_MARKER.fullmatch(line.text) for line in lines)


def marked_items(lines: list[Row], name: str) -> Iterator[Item]:
    # What stands above the first marker is right answers, unless a marker names those.
    section = None if any(line.text[1:-1] in ACCEPTING for line in lines) else "entries"
    for line in lines:
        text = from_cell(line.text)
        entry = Entry(text)
        if marker := _MARKER.fullmatch(text):
            section = marker[1]
            continue
        if section not in (None, SETTING) and (_WITH_OPTIONS.fullmatch(text) or text[0] == '"'):
            try:
                (entry,) = parse_lexicon(f"clue: x\nentries:\n- {text}", "x").entries
            except (LexiconError, ValueError) as cause:
                fault = cause.cause if isinstance(cause, LexiconError) else "an empty entry"
                raise located(InputError, Location(name, line.number), fault) from None
        yield Item(line.number, text, section, entry)


def exported_row(row: Row, column: int, roles: dict[int, str], name: str) -> Item:
    cells = {role: from_cell(row.cell(at)) for at, role in roles.items()}
    section = key_of(cells["section"][:50]) or "entries"
    if section not in (*SECTIONS, SETTING):
        fault = f"the section must be one of {', '.join(SECTIONS)}, not {quoted(section)}"
        raise located(InputError, Location(name, row.number), fault)
    aliases, forms, feminine = (_split(cells.get(key, "")) for key in ENTRY_LISTS)
    text = from_cell(row.cell(column))
    inflect: Any = cells.get("inflect") or None  # checked with the entry
    return Item(row.number, text, section, Entry(text, aliases, forms, feminine, inflect))


def _split(cell: str) -> tuple[str, ...]:
    """Several spellings in one cell are parted by a bar; a doubled bar stands for itself."""
    return tuple(
        part.strip().replace("||", "|") for part in re.split(r"(?<!\|)\|(?!\|)", cell) if part.strip()
    )
