"""A lexicon as text or CSV that imports back the same."""

import os
from collections.abc import Iterator
from typing import Literal

from itzi_core._files import StrPath, write_text
from itzi_core._sheets import DELIMITERS, csv_text
from itzi_core._text import quoted, to_cell
from itzi_core.curation.columns import header_words
from itzi_core.curation.common import Sources, resolve
from itzi_core.curation.importing import SETTING
from itzi_core.curation.word_lists import clean_word, with_plain_bullets
from itzi_core.errors import InputError
from itzi_core.italian.folding import key_of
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
) -> str:
    """The lexicon of a clue or a file; written to `out` if that is given, whose suffix sets the default format.

    Includes are named, not copied. For a clue that you have extended, it is your extension that is exported.
    """
    catalog, id = resolve(target, read_all(lexicons))
    lexicon = catalog.merged(id).lexicon
    suffix = os.path.splitext(out or "")[1].lower()
    if format not in ("text", "csv", None) or (
        format is None and suffix in (".xlsx", ".xls", ".ods", ".yaml")
    ):
        raise InputError(f"cannot export as {quoted(format or suffix)}; the formats are text and csv")
    is_table = format == "csv" or (format is None and suffix in (".csv", ".tsv"))
    text = csv_text(_rows(lexicon), "\t" if suffix == ".tsv" else ",") if is_table else _text(lexicon)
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


def _is_bare(entry: Entry) -> bool:
    """Whether the name alone on a line reads back as this entry."""
    name = entry.name
    return (
        entry == Entry(name) and clean_word(to_cell(name)) == name and not set(name) & set(DELIMITERS + '"[{')
    )


def _text(lexicon: Lexicon) -> str:
    """A plain list where that says it all; else sections under markers, with entries as YAML writes them."""
    entries = [entry for _, _, entry in lexicon.walk(SECTIONS)]
    plain = entries == list(lexicon.entries) and all(map(_is_bare, entries)) and not _settings(lexicon)
    plain = plain and with_plain_bullets(names := [entry.name for entry in entries]) == names
    if plain and header_words(lexicon.clue or "").isdisjoint(key_of(entry.name) for entry in entries):
        return "".join(to_cell(entry.name) + "\n" for entry in entries)
    blocks = {
        section: [e.name if _is_bare(e) else entry_text(e) for e in getattr(lexicon, section)]
        for section in SECTIONS
    }
    blocks[SETTING] = _settings(lexicon)
    return "\n".join(
        f"[{name}]\n" + "".join(to_cell(line) + "\n" for line in lines)
        for name, lines in blocks.items()
        if lines
    )
