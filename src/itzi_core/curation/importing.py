"""Making a lexicon from a word list: text, CSV, TSV, JSON or xlsx."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from itzi_core._files import StrPath, read_bytes
from itzi_core._writing import check_writable, write_text
from itzi_core._yaml import scalar
from itzi_core.curation.common import combined, is_file_name
from itzi_core.curation.exported import SETTING, Item
from itzi_core.curation.headers import Wishes
from itzi_core.curation.word_lists import Account, Skip, WordList
from itzi_core.errors import InputError, LexiconError
from itzi_core.italian.folding import key_of, stressed_key_of
from itzi_core.lexicon.model import Lexicon, parse_lexicon
from itzi_core.lexicon.parts import Entry
from itzi_core.lexicon.writer import lexicon_text


class _Pair(NamedTuple):
    lexicon: Lexicon
    skipped: list[Skip]


class Imported(_Pair):
    """It unpacks as the lexicon and what was skipped."""

    taken: list[str]  # which sheet, header and columns, in English
    notes: list[Skip]  # the words that were changed, and how
    lost: list[Skip]  # those of the skipped that may have held a word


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
    marks: str | int | None = None,
    encoding: str | None = None,
    as_is: bool = False,
) -> Imported:
    """Read a word list and, if `out` is given, write it there as a lexicon.

    `column` is a header's name, a number from 1, or "all"; `marks` names the column that says whether a word is
    right, or is "none"; `header` says whether the first row is one. They are needed only where the file is
    ambiguous, and the `InputError` then says so. With `as_is`, no note, count or alternative is taken off a word.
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
    column, marks = (None if wish is None else str(wish).strip() for wish in (column, marks))
    reader = WordList(name, Wishes(clue, column, header, marks), as_is=as_is)
    items, account = reader.read(read_bytes(name, InputError), sheet, encoding), reader.account
    given = {"id": Path(out or source).stem, "clue": clue, "coverage": coverage, "inflect": inflect}
    settings = {key: scalar(value) for key, value in given.items() if value is not None}
    for item in items:
        if item.section == SETTING:
            settings.setdefault(*item.text.partition(": ")[::2])
    sections: dict[str, Any] = _sections([item for item in items if item.section != SETTING], account)
    if not sections and not any(item.section == SETTING for item in items):
        why = "".join(f" (row {skip.row}: {skip.cause})" for skip in (account.lost or account.skipped)[-1:])
        raise InputError(f"{name}: holds no words{why}")
    head = "".join(f"{key}: {value}\n" for key, value in settings.items())
    lexicon = parse_lexicon(head, f"the settings for {name}").replace(**sections)
    if out is not None:
        write_text(out, lexicon_text(lexicon), LexiconError, overwrite=overwrite)
    imported = Imported(lexicon, sorted(account.skipped))
    imported.taken, imported.notes, imported.lost = account.taken, account.notes, account.lost
    return imported


def _sections(items: list[Item], account: Account) -> dict[str, list[Entry]]:
    sections: dict[str, dict[str, Entry]] = {}
    first_rows: dict[str, int] = {}
    for row, text, section, entry in items:
        if section is None:
            account.skip(row, text, "a title or header")
            continue
        try:
            (entry,) = Lexicon("row", "row", [entry]).entries
        except LexiconError as cause:
            account.skip(row, text, cause.cause, is_lost=bool(key_of(text)))
            continue
        key, entries = stressed_key_of(entry.name), sections.setdefault(section, {})
        if key in entries:
            entries[key] = combined(entries[key], entry)
            account.skip(row, text, f"a duplicate of row {first_rows[key]}")
            continue
        if key in first_rows:
            account.notes.append(
                Skip(row, entry.name, f"is under {section} here, but not in row {first_rows[key]}")
            )
        entries[key], first_rows[key] = entry, row
    return {section: list(entries.values()) for section, entries in sections.items()}
