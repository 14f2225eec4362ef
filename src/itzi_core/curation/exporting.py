"""Writing a lexicon as text or CSV that imports back the same."""

import json
import os
from collections.abc import Iterator
from typing import Literal

from itzi_core._files import StrPath
from itzi_core._sheets.delimited import DELIMITERS
from itzi_core._sheets.writing import csv_text
from itzi_core._text import quoted, to_cell
from itzi_core._writing import write_text
from itzi_core.curation.common import Sources, resolve
from itzi_core.curation.flattening import flat_forms
from itzi_core.curation.importing import lexicon_of
from itzi_core.curation.word_lists.exports import COLUMNS, SETTING, looks_added_by_hand
from itzi_core.curation.word_lists.reading import Reading
from itzi_core.errors import InputError, ItziError
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.own import spelled_out
from itzi_core.lexicon.parts import SECTIONS, Entry
from itzi_core.lexicon.reader import ENTRY_LISTS
from itzi_core.lexicon.sources import LexiconSource, read_all
from itzi_core.lexicon.writer import entry_text, settings_text

#: A file with one of these suffixes would not be what its name says.
_OTHER_FORMATS = (".xlsx", ".xls", ".ods", ".yaml")


def export(
    target: LexiconSource,
    *,
    out: StrPath | None = None,
    format: Literal["text", "csv"] | None = None,
    lexicons: Sources = (),
    overwrite: bool = False,
    flat: bool = False,
) -> str:
    """The lexicon of a clue or a file. It is also written to `out`, whose suffix sets the default format.

    Includes are named, not copied. For a clue that you have extended, it is your extension that is exported.
    With `flat` the result is for another program: every form that the clue lists or generates, one a line.
    """
    catalog, id = resolve(target, read_all(lexicons))
    merged, lexicon = catalog.merged(id), catalog.file(id)
    leans_on_dictionary = not catalog.own_files(id) or any(entry.kind for _, _, entry in lexicon.walk())
    if leans_on_dictionary and not flat:
        lexicon = spelled_out(lexicon)
    suffix = os.path.splitext(out or "")[1].lower()
    if format not in ("text", "csv", None) or (format is None and suffix in _OTHER_FORMATS):
        raise InputError(f"cannot export as {quoted(format or suffix)}; the formats are text and csv")
    is_table = format == "csv" or (format is None and suffix in (".csv", ".tsv"))
    if is_table:
        rows = [("form", "entry", "status"), *flat_forms(merged)] if flat else _rows(lexicon)
        text = csv_text(rows, "\t" if suffix == ".tsv" else ",")
    elif flat:
        text = _lines([form for form, _, status in flat_forms(merged) if status == "valid"])
    else:
        text = _plain_list(lexicon) or _with_markers(lexicon)
    if out is not None:
        # Without a byte-order mark, Excel reads the accents as Windows-1252.
        write_text(out, f"\ufeff{text}" if is_table else text, InputError, overwrite=overwrite)
    return text


def _settings(lexicon: Lexicon) -> list[str]:
    return [f"{key}: {value}" for key, value in settings_text(lexicon).items() if key != "clue"]


def _rows(lexicon: Lexicon) -> Iterator[tuple[str, ...]]:
    yield COLUMNS
    for section, _, entry in lexicon.walk(SECTIONS):
        lists = [" | ".join(text.replace("|", "||") for text in getattr(entry, key)) for key in ENTRY_LISTS]
        yield (entry.name, section, *lists, entry.inflect or "")
    for setting in _settings(lexicon):
        yield (setting, SETTING, "", "", "", "")


def _lines(texts: list[str]) -> str:
    return "".join(to_cell(text) + "\n" for text in texts)


def _plain_list(lexicon: Lexicon) -> str | None:
    """A word a line, if importing that gives the same lexicon again."""
    text = _lines([entry.name for entry in lexicon.entries])
    clue = lexicon.clue or ""
    try:
        again = lexicon_of(text.encode(), Reading(lexicon.id, clue), {"id": lexicon.id, "clue": clue})
    except ItziError:
        return None
    return text if again == lexicon else None


def _with_markers(lexicon: Lexicon) -> str:
    """Each section under a marker such as [wrong], with its entries as a lexicon writes them."""
    blocks = {section: list(map(_entry_line, getattr(lexicon, section))) for section in SECTIONS}
    blocks[SETTING] = _settings(lexicon)
    return "\n".join(f"[{section}]\n{_lines(lines)}" for section, lines in blocks.items() if lines)


def _entry_line(entry: Entry) -> str:
    is_only_a_name = entry == Entry(entry.name)
    if not is_only_a_name:
        return entry_text(entry)
    needs_quotes = looks_added_by_hand(entry.name) or not set(entry.name).isdisjoint([*DELIMITERS, *'"[{'])
    return json.dumps(entry.name, ensure_ascii=False) if needs_quotes else entry.name
