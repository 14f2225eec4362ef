"""A lexicon as text or CSV that imports back the same."""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from itzi_core._files import StrPath
from itzi_core._sheets.shapes import DELIMITERS
from itzi_core._sheets.writing import csv_text
from itzi_core._text import quoted, to_cell
from itzi_core._writing import write_text
from itzi_core.curation.common import Sources, resolve
from itzi_core.curation.exported import SETTING
from itzi_core.curation.flattening import flat_forms
from itzi_core.curation.headers import Wishes
from itzi_core.curation.word_lists import WordList
from itzi_core.errors import InputError
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import SECTIONS, Entry
from itzi_core.lexicon.reader import ENTRY_LISTS
from itzi_core.lexicon.sources import LexiconSource, read_all
from itzi_core.lexicon.writer import entry_text, settings_text


def export(
    target: LexiconSource,
    *,
    out: StrPath | None = None,
    format: Literal["text", "csv"] | None = None,
    lexicons: Sources = (),
    overwrite: bool = False,
    flat: bool = False,
) -> str:
    """The lexicon of a clue or a file; written to `out` if that is given, whose suffix sets the default format.

    Includes are named, not copied. For a clue that you have extended, it is your extension that is exported.
    With `flat` it is all that the clue lists or generates instead, a form a line, for another program.
    """
    catalog, id = resolve(target, read_all(lexicons))
    lexicon = catalog.merged(id).lexicon
    suffix = os.path.splitext(out or "")[1].lower()
    if format not in ("text", "csv", None) or (
        format is None and suffix in (".xlsx", ".xls", ".ods", ".yaml")
    ):
        raise InputError(f"cannot export as {quoted(format or suffix)}; the formats are text and csv")
    is_table = format == "csv" or (format is None and suffix in (".csv", ".tsv"))
    delimiter = "\t" if suffix == ".tsv" else ","
    if not flat:
        text = csv_text(_rows(lexicon), delimiter) if is_table else _text(lexicon)
    elif is_table:
        text = csv_text([("form", "entry", "status"), *flat_forms(catalog.merged(id))], delimiter)
    else:
        text = "".join(
            to_cell(form) + "\n" for form, _, status in flat_forms(catalog.merged(id)) if status == "valid"
        )
    if out is not None:
        # Without a BOM, Excel reads the accents as Windows-1252.
        write_text(out, "\ufeff" * is_table + text, InputError, overwrite=overwrite)
    return text


def _settings(lexicon: Lexicon) -> list[str]:
    return [f"{key}: {value}" for key, value in settings_text(lexicon).items() if key != "clue"]


def _rows(lexicon: Lexicon) -> Iterator[list[str]]:
    yield ["entry", "section", *ENTRY_LISTS, "inflect"]
    for section, _, entry in lexicon.walk(SECTIONS):
        lists = [" | ".join(text.replace("|", "||") for text in getattr(entry, key)) for key in ENTRY_LISTS]
        yield [entry.name, section, *lists, entry.inflect or ""]
    for setting in _settings(lexicon):
        yield [setting, SETTING, "", "", "", ""]


def _text(lexicon: Lexicon) -> str:
    """A plain list where that reads back the same; else sections under markers, with entries as YAML writes them."""
    entries = [entry for _, _, entry in lexicon.walk(SECTIONS)]
    plain = "".join(to_cell(entry.name) + "\n" for entry in entries)
    if entries == list(lexicon.entries) and not _settings(lexicon):
        with suppress(InputError):
            items = WordList("export", Wishes(lexicon.clue or "")).read(plain.encode())
            if [(item.section, item.entry) for item in items] == [("entries", entry) for entry in entries]:
                return plain
    blocks = {section: list(map(_line, getattr(lexicon, section))) for section in SECTIONS}
    blocks[SETTING] = _settings(lexicon)
    return "\n".join(
        f"[{name}]\n" + "".join(to_cell(line) + "\n" for line in lines)
        for name, lines in blocks.items()
        if lines
    )


def _line(entry: Entry) -> str:
    is_bare = entry == Entry(entry.name) and set(entry.name).isdisjoint(DELIMITERS + '"[{')
    return entry.name if is_bare else entry_text(entry)
