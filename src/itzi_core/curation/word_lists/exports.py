"""Reading back what `export` wrote. Its words are taken as they are. docs/formats.md describes the format."""

import re
from typing import Any

from itzi_core._sheets.delimited import misalignment
from itzi_core._sheets.table import Row, Table
from itzi_core._text import from_cell, quoted
from itzi_core.curation.word_lists.evidence import objects
from itzi_core.curation.word_lists.reading import Item, Reading
from itzi_core.errors import LexiconError
from itzi_core.lexicon.model import parse_lexicon
from itzi_core.lexicon.parts import SECTIONS, Entry
from itzi_core.lexicon.reader import ENTRY_LISTS

#: The section under which an export keeps the lexicon's settings, each as the name of an entry.
SETTING = "setting"
COLUMNS = ("entry", "section", *ENTRY_LISTS, "inflect")

_MARKER = rf"\[({'|'.join((*SECTIONS, SETTING))})\]"
#: An entry that is written as in a lexicon: in quotes, or as in `bue: {forms: [buoi]}`.
_AS_YAML = r'".*|.*: \{(aliases|forms|feminine|inflect): .*\}'
#: What someone may have typed into an export: a heading, a cross, or a remark in brackets.
_ADDED_BY_HAND = r"^\[.*\]$|:$|[✗✘❌✖❎👎🚫⛔]|(?i:[(\[] *(no|non|sbagliat.|errat.)\b)"


def looks_added_by_hand(text: str) -> bool:
    return re.search(_ADDED_BY_HAND, text) is not None


def has_markers(text: str) -> bool:
    return any(re.fullmatch(_MARKER, line.strip()) for line in text.split("\n"))


def from_text(text: str, reading: Reading) -> list[Item]:
    reading.taken.append("an export with section markers")
    reading.is_export = True
    items, section = [], None
    for number, written in enumerate(text.split("\n"), 1):
        line = from_cell(" ".join(written.split()))
        if not line or reading.is_left_out(number, line):
            continue
        if marker := re.fullmatch(_MARKER, line):
            section = marker[1]
        elif section is None:
            reading.doubt(number, f"{quoted(line)} stands above the first marker, such as [entries]")
        elif section != SETTING and re.fullmatch(_AS_YAML, line):
            items.append(Item(number, section, _parsed(line, number, reading)))
        elif section != SETTING and looks_added_by_hand(line) and not reading.as_is:
            reading.doubt(number, f"{quoted(line)} may say that words are wrong", "keep it with --as-is")
        else:
            items.append(Item(number, section, Entry(line)))
    return items


def _parsed(line: str, number: int, reading: Reading) -> Entry:
    try:
        entries = parse_lexicon(f"clue: x\nentries:\n- {line}", reading.name).entries
    except LexiconError as error:
        raise reading.error(number, error.cause) from None
    if not entries:
        raise reading.error(number, "the entry is empty")
    return entries[0]


def our_header(table: Table) -> Row | None:
    return next((row for row in table.rows if {"entry", "section"} <= set(map(str.lower, row.texts))), None)


def from_table(table: Table, header: Row, reading: Reading) -> list[Item]:
    reading.taken.append("an export")
    reading.is_export = True
    places = {header.text(at).lower(): at for at in header.cells}
    read = [places[column] for column in COLUMNS if column in places]
    items = []
    for row in table.rows:
        is_data = row.number > header.number and row.texts != header.texts
        if not is_data or reading.is_left_out(row.number, str(row)):
            continue
        for fault in (misalignment(row, header, read, table.delimiter), *(row.cell(at).fault for at in read)):
            if fault:
                reading.doubt(row.number, fault)
        cells = {column: from_cell(" ".join(row.text(places.get(column, -1)).split())) for column in COLUMNS}
        section = cells["section"].lower()
        if section not in (*SECTIONS, SETTING):
            reading.doubt(row.number, f"the section {quoted(section)} is none of {', '.join(SECTIONS)}")
        remarks = [row.text(at) for at in row.cells if at not in read and objects(row.text(at))]
        is_crossed_out = "struck through" in row.cell(places["entry"]).style or "❌" in cells["entry"]
        if (remarks or is_crossed_out) and not reading.as_is:
            reading.doubt(row.number, f"{quoted(row)} may say that a word is wrong", "keep it with --as-is")
        aliases, forms, feminine = (_split(cells[key]) for key in ENTRY_LISTS)
        inflect: Any = cells["inflect"] or None  # It is checked with the rest of the entry.
        items.append(Item(row.number, section, Entry(cells["entry"], aliases, forms, feminine, inflect)))
    return items


def _split(cell: str) -> tuple[str, ...]:
    """Several spellings in one cell are parted by a bar. A doubled bar stands for itself."""
    parts = re.split(r"(?<!\|)\|(?!\|)", cell)
    return tuple(part.strip().replace("||", "|") for part in parts if part.strip())
