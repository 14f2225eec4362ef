"""Making a lexicon from a word list: text, CSV, TSV or xlsx."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from itzi_core._files import StrPath, decode, read_bytes, write_text
from itzi_core._sheets import DELIMITERS, Row, split_rows, without_residue
from itzi_core._text import from_cell, quoted
from itzi_core._yaml import scalar
from itzi_core.curation.columns import cell_at, find_layout, is_header
from itzi_core.curation.common import is_file_name
from itzi_core.curation.word_lists import clean_word, is_bulleted, with_plain_bullets
from itzi_core.curation.workbook import LOST, workbook_rows
from itzi_core.errors import InputError, LexiconError, Location, located
from itzi_core.italian.folding import key_of, stressed_key_of
from itzi_core.lexicon.model import Lexicon, parse_lexicon
from itzi_core.lexicon.parts import ACCEPTING, SECTIONS, Entry
from itzi_core.lexicon.reader import ENTRY_LISTS
from itzi_core.lexicon.writer import lexicon_text

#: The section under which an export keeps the lexicon's settings.
SETTING = "setting"

_MARKER = re.compile(rf"\[({'|'.join((*SECTIONS, SETTING))})\]")
_WITH_OPTIONS = re.compile(r".*: \{(?:aliases|forms|feminine|inflect): .*\}")


class Skip(NamedTuple):
    row: int
    text: str
    cause: str


class Imported(NamedTuple):
    lexicon: Lexicon
    skipped: list[Skip]


class _Item(NamedTuple):
    row: int
    text: str
    section: str = "entries"
    entry: Entry | None = None  # where the row says more than a word, or the word is to be taken as it is


def import_lexicon(
    source: StrPath,
    *,
    clue: str,
    out: StrPath | None = None,
    column: str | int | None = None,
    header: bool | None = None,
    sheet: str | None = None,
    coverage: str | None = None,
    inflect: str | None = None,
    overwrite: bool = False,
) -> Imported:
    """Read a word list and, if `out` is given, write it there as a lexicon.

    `column` is a header's name, a number from 1, or "all"; `header` says whether the first row is one.
    Both are needed only where the file is ambiguous, and the `InputError` then says so.
    """
    name = os.fspath(source)
    if is_file_name(name):
        raise InputError(f"{name}: is already a lexicon; use it with --lexicons")
    if not key_of(clue):
        raise InputError('the clue needs a text, such as "È un Pokémon"')
    skipped: list[Skip] = []
    rows, is_marked = _read_rows(name, sheet)
    if not rows:
        raise InputError(f"{name}: holds no words")
    id = Path(out or source).stem
    if is_marked:
        items = _list_items(rows, name, skipped)
    else:
        layout = find_layout(rows, name, column, header, clue)
        skipped += [
            Skip(row.number, " ".join(row.cells).strip(), "a title or header") for row in layout.titles
        ]
        items = _table_items(layout.body, layout.columns, layout.header, name, skipped)
    settings = {"clue": clue, "coverage": coverage, "inflect": inflect}
    lexicon = _lexicon(
        list(items), id, {key: scalar(v) for key, v in settings.items() if v is not None}, name, skipped
    )
    if out is not None:
        write_text(out, lexicon_text(lexicon), LexiconError, overwrite=overwrite)
    return Imported(lexicon, sorted(skipped))


def _read_rows(name: str, sheet: str | None) -> tuple[list[Row], bool]:
    """The rows, and whether they are lines under section markers."""
    data = read_bytes(name, InputError)
    if data.startswith(b"PK\x03\x04") or name.lower().endswith(".xlsx"):
        return workbook_rows(data, name, sheet), False
    text = decode(data, name, InputError)
    if (
        text.count("\0") > 1 + len(text) / 20
        or re.search("[\1-\6]", text[:2000])
        or text.startswith(("%PDF", "{\\rtf"))
    ):
        raise InputError(f"{name}: not a text, CSV or xlsx file; save it as one of those")
    text = without_residue(text)
    lines = [Row(at, [line.strip()]) for at, line in enumerate(text.split("\n"), 1) if line.strip()]
    if any(_MARKER.fullmatch(line.cells[0]) for line in lines):
        return lines, True
    if declared := re.match(r'"?sep=([\t;,|])', text):
        return split_rows(text, declared[1]), False
    # A separator is one that splits most rows; a comma in a few lines is part of those entries.
    sample = "\n".join(text.lstrip("\n").split("\n", 200)[:200])
    shares = {d: _split_share(sample, d) for d in DELIMITERS}
    delimiter = max(shares, key=shares.__getitem__)
    if shares[delimiter] > 0.5:
        return split_rows(text, delimiter), False
    return split_rows(text, "\x1f") if '"' in text and name.lower().endswith("sv") else lines, False


def _split_share(text: str, delimiter: str) -> float:
    rows = split_rows(text, delimiter)
    headed = any(len(row.cells) > 1 and is_header(row) for row in rows[:5])
    return headed + sum(len(row.cells) > 1 for row in rows) / max(len(rows), 1)


def _list_items(rows: list[Row], name: str, skipped: list[Skip]) -> Iterator[_Item]:
    """The lines of a text that `export` wrote with section markers."""
    # What stands above the first marker is right answers, unless a marker names those.
    section = "" if any(row.cells[0][1:-1] in ACCEPTING for row in rows) else "entries"
    for number, (line,) in rows:
        if marker := _MARKER.fullmatch(line):
            section = marker[1]
        elif not section:
            skipped.append(Skip(number, line, "a title or header"))
        elif section != SETTING and (_WITH_OPTIONS.fullmatch(line) or from_cell(line)[0] == '"'):
            try:
                (entry,) = parse_lexicon(f"clue: x\nentries:\n- {from_cell(line)}", "x").entries
            except (LexiconError, ValueError) as cause:
                fault = cause.cause if isinstance(cause, LexiconError) else "an empty entry"
                raise located(InputError, Location(name, number), fault) from None
            yield _Item(number, line, section, entry)
        else:
            yield _Item(number, from_cell(line), section, Entry(from_cell(line)))


def _table_items(
    rows: list[Row], columns: list[int], header: list[str], name: str, skipped: list[Skip]
) -> Iterator[_Item]:
    if not columns:
        return
    firsts = with_plain_bullets([cell_at(row, columns[0]) for row in rows])
    in_bullets = sum(map(is_bulleted, firsts)) > len(rows) / 2
    for row, first in zip(rows, firsts, strict=True):
        cells = [first, *(cell_at(row, column) for column in columns[1:])]
        whole = " ".join(row.cells).strip()
        if len(header) > 1 and [key_of(cell[:100]) for cell in row.cells] == header:
            skipped.append(Skip(row.number, whole, "the header again"))
        elif not "".join(cells).strip():
            skipped.append(Skip(row.number, whole, "no word in the chosen column"))
        elif "section" in header and len(columns) == 1:
            yield _exported_row(row, columns[0], header, name)
        elif in_bullets and not is_bulleted(first):
            skipped.append(Skip(row.number, whole, "not an item of the list"))
        else:
            yield from (
                _Item(row.number, line) for cell in cells for line in cell.split("\n") if line.strip()
            )


def _exported_row(row: Row, column: int, header: list[str], name: str) -> _Item:
    cells = {title: from_cell(cell_at(row, at)).strip() for at, title in enumerate(header)}
    section = key_of(cells["section"][:50]) or "entries"
    if section not in (*SECTIONS, SETTING):
        raise InputError(
            f"{name}:{row.number}: the section must be one of {', '.join(SECTIONS)}, not {quoted(section)}"
        )
    aliases, forms, feminine = (split_list(cells.get(key, "")) for key in ENTRY_LISTS)
    text = from_cell(cell_at(row, column)).strip()
    inflect: Any = cells.get("inflect") or None  # checked with the entry
    return _Item(row.number, text, section, Entry(text, aliases, forms, feminine, inflect))


def split_list(cell: str) -> tuple[str, ...]:
    """Several spellings in one cell are parted by a bar; a doubled bar stands for itself."""
    return tuple(
        part.strip().replace("||", "|") for part in re.split(r"(?<!\|)\|(?!\|)", cell) if part.strip()
    )


def _lexicon(
    items: list[_Item], id: str, settings: dict[str, str], name: str, skipped: list[Skip]
) -> Lexicon:
    sections: dict[str, Any] = {}
    first_rows: dict[tuple[str, str], int] = {}
    for row, text, section, entry in items:
        if section == SETTING:
            key, _, value = text.partition(": ")
            settings.setdefault(key, value)
            continue
        word = entry.name if entry else clean_word(text)
        try:
            if text.startswith(LOST):
                skipped.append(Skip(row, "", text[1:]))
            elif word is None:
                skipped.append(Skip(row, text, "a comment or heading"))
            else:
                (entry,) = Lexicon("row", "row", [entry or word]).entries
                key = stressed_key_of(entry.name)
                if (section, key) in first_rows:
                    skipped.append(Skip(row, text, f"a duplicate of row {first_rows[section, key]}"))
                else:
                    first_rows[section, key] = row
                    sections.setdefault(section, []).append(entry)
        except LexiconError as cause:
            skipped.append(Skip(row, text, cause.cause))
    if not sections and len(settings) == 1:
        raise InputError(f"{name}: holds no words")
    head = "".join(f"{key}: {value}\n" for key, value in settings.items())
    stated = parse_lexicon(f"id: {json.dumps(id)}\n{head}", f"the settings for {name}")
    return stated.replace(**sections)
