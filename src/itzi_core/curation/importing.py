"""Making a lexicon from a word list. The package `word_lists` reads the list."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from itzi_core._files import StrPath, read_bytes
from itzi_core._garbling import refuse_if_garbled
from itzi_core._text import quoted
from itzi_core._writing import check_writable, write_text
from itzi_core._yaml import scalar
from itzi_core.curation.common import combined, is_file_name
from itzi_core.curation.word_lists.evidence import are_capitalised_nouns
from itzi_core.curation.word_lists.exports import SETTING
from itzi_core.curation.word_lists.layouts import read_items
from itzi_core.curation.word_lists.reading import Item, Reading, Skip
from itzi_core.errors import InputError, LexiconError
from itzi_core.italian.folding import key_of, stressed_key_of
from itzi_core.lexicon.model import Lexicon, parse_lexicon
from itzi_core.lexicon.parts import Entry
from itzi_core.lexicon.writer import lexicon_text


@dataclass(frozen=True)
class Imported:
    lexicon: Lexicon
    #: The rows that gave no entry: titles, headers and duplicates.
    skipped: list[Skip]
    #: How the file was read, in English: its layout, sheet and columns.
    taken: list[str]
    #: The rows whose words were changed, and how.
    notes: list[Skip]


def import_lexicon(
    source: StrPath,
    *,
    clue: str,
    out: StrPath | None = None,
    column: str | int | None = None,
    header: bool | None = None,
    sheet: str | None = None,
    marks: str | int | None = None,
    encoding: str | None = None,
    skip: Iterable[int] = (),
    drop_notes: bool = False,
    as_is: bool = False,
    coverage: str | None = None,
    inflect: str | None = None,
    overwrite: bool = False,
) -> Imported:
    """Read a word list and, if `out` is given, write it there as a lexicon.

    Anything that is not understood raises `InputError`, whose message names the row, the cause and the option
    that settles it. The arguments from `column` to `as_is` are those options; docs/importing.md explains them.
    """
    name = os.fspath(source)
    if is_file_name(name):
        raise InputError(f"{name}: is already a lexicon; use it with --lexicons")
    if not key_of(clue):
        raise InputError('the clue needs a text, such as "È un Pokémon"')
    if out is not None:
        if os.path.realpath(out) == os.path.realpath(name):
            raise InputError(f"{name}: is the list itself; give the lexicon another name")
        check_writable(out, LexiconError, overwrite=overwrite)
    reading = Reading(
        name,
        clue,
        column=None if column is None else str(column).strip(),
        header=header,
        sheet=sheet,
        marks=None if marks is None else str(marks).strip(),
        encoding=encoding,
        as_is=as_is,
        drop_notes=drop_notes,
        skip_rows=frozenset(skip),
    )
    given = {"id": Path(out or source).stem, "clue": clue, "coverage": coverage, "inflect": inflect}
    lexicon = lexicon_of(read_bytes(name, InputError), reading, given)
    if out is not None:
        text = lexicon_text(lexicon)
        refuse_if_garbled(text, os.fspath(out), LexiconError, advice="nothing is written")
        write_text(out, text, LexiconError, overwrite=overwrite)
    return Imported(lexicon, sorted(reading.skipped), reading.taken, reading.notes)


def lexicon_of(data: bytes, reading: Reading, given: dict[str, str | None]) -> Lexicon:
    """The lexicon of a word list. The settings that are `given` win over those of an export."""
    items = read_items(data, reading)
    reading.stop_if_in_doubt()
    if not items:
        raise reading.error(None, "holds no words")
    settings = {key: scalar(value) for key, value in given.items() if value is not None}
    for item in items:
        if item.section == SETTING:
            key, _, value = item.entry.name.partition(": ")
            settings.setdefault(key, value)
    items = [item for item in items if item.section != SETTING]
    # A lexicon takes a word with a capital for a name, which has no plural. A list of "Mela" has no names.
    is_ours = reading.is_export or reading.as_is
    if (
        not is_ours
        and "inflect" not in settings
        and are_capitalised_nouns([item.entry.name for item in items])
    ):
        settings["inflect"] = "plural"
        reading.taken.append("the words with a capital are nouns, and get plurals")
    head = "".join(f"{key}: {value}\n" for key, value in settings.items())
    sections: dict[str, Any] = _sections(items, reading)
    return parse_lexicon(head, f"the settings for {reading.name}").replace(**sections)


def _sections(items: list[Item], reading: Reading) -> dict[str, list[Entry]]:
    """The entries of each section, with those that are repeated made one."""
    sections: dict[str, dict[str, Entry]] = {}
    first_rows: dict[str, int] = {}
    for row, section, entry in items:
        try:
            (entry,) = Lexicon("row", "row", [entry]).entries
        except LexiconError as error:
            raise reading.error(row, f"{error.cause}; mend the file, or pass --skip {row}") from None
        key = stressed_key_of(entry.name)
        entries = sections.setdefault(section, {})
        if key in entries:
            reading.skip(row, entry.name, f"a duplicate of row {first_rows[key]}")
            entry = combined(entries[key], entry)
        elif key in first_rows and not reading.is_export:
            cause = (
                f"{quoted(entry.name)} has another mark in row {first_rows[key]}; pass --skip for one of them"
            )
            raise reading.error(row, cause)
        entries[key] = entry
        first_rows.setdefault(key, row)
    return {section: list(entries.values()) for section, entries in sections.items()}
