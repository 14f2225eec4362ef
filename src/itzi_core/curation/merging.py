"""Making one lexicon of several curators' files."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from itzi_core._files import StrPath
from itzi_core._text import printable, quoted
from itzi_core._writing import check_writable, locked, write_text
from itzi_core.curation import splicing
from itzi_core.curation.common import combined
from itzi_core.curation.drafts import Draft
from itzi_core.errors import InputError, LexiconError
from itzi_core.italian.folding import key_of, stressed_key_of
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import ACCEPTING, LISTS, SECTIONS, Entry
from itzi_core.lexicon.writer import settings_text


class Merged(NamedTuple):
    """`conflicts` say, in English, where the files disagree and what was done."""

    text: str
    conflicts: list[str]


def merge(paths: Iterable[StrPath], *, out: StrPath | None = None, overwrite: bool = False) -> Merged:
    """The first file, with the entries, settings and comments of the others.

    A word on which they disagree becomes disputed. Where a setting differs, the first file's stays.
    """
    files = [] if isinstance(paths, str) or not isinstance(paths, Iterable) else list(map(Path, paths))
    if len(files) < 2:
        raise InputError("give two lexicon files or more")
    if out is None:
        return _merge(files)
    check_writable(out, LexiconError, overwrite=overwrite)
    with locked(os.path.dirname(os.path.realpath(out)), LexiconError):  # it may be one of the files
        merged = _merge(files)
        write_text(out, merged.text, LexiconError, overwrite=overwrite)
    return merged


def _merge(files: list[Path]) -> Merged:
    draft, *others = (Draft(path, []) for path in files)
    conflicts, remarks = [], []
    for other in others:
        _check_same_clue(draft.lexicon, other.lexicon)
        conflicts += _merge_settings(draft, other.lexicon) + _merge_entries(draft, other)
        if lost := [note for note in splicing.all_comments(other.text) if note not in draft.text]:
            remarks += ["", f"# From {printable(other.path.name)}:", *lost]
    return Merged(draft.text + "".join(f"{line}\n" for line in remarks), conflicts)


def _check_same_clue(ours: Lexicon, theirs: Lexicon) -> None:
    if ours.extends != theirs.extends:
        one, other = (ours, theirs) if ours.extends else (theirs, ours)
        raise InputError(f"{one.origin} extends {quoted(one.extends)}, but {other.origin} does not")
    if ours.extends and (ours.clue is None) != (theirs.clue is None):
        raise InputError(
            f"{(ours if ours.clue else theirs).origin} has a clue text of its own, and the other file none"
        )
    if ours.clue and theirs.clue and key_of(ours.clue) != key_of(theirs.clue):
        found = Catalog([ours.replace(includes=(), extends=None)], builtin=False).seek(theirs.clue)
        if found is None:
            raise InputError(
                f"{ours.origin} is for {quoted(ours.clue)}, but {theirs.origin} for {quoted(theirs.clue)}; "
                "if they are one clue, give both the same text"
            )


def _merge_settings(draft: Draft, theirs: Lexicon) -> list[str]:
    conflicts = []
    for key, value in settings_text(theirs).items():
        ours = settings_text(draft.lexicon).get(key)
        if ours is None:
            draft.set_key(key, value)
        elif key in LISTS:
            both = tuple(dict.fromkeys(getattr(draft.lexicon, key) + getattr(theirs, key)))
            if both != getattr(draft.lexicon, key):
                draft.set_key(key, settings_text(theirs.replace(**{key: both}))[key])
        elif ours != value and key != "clue":
            conflicts.append(f"{theirs.where(key)}: {key} is {value} here, but stays {ours}")
    return conflicts


def _merge_entries(draft: Draft, other: Draft) -> list[str]:
    ours = {
        stressed_key_of(text): (section, entry)
        for section, _, entry in draft.lexicon.walk(SECTIONS)
        for text in entry.spellings
    }
    comments, remarks, conflicts = splicing.comments(other.text), {}, []
    wanted: dict[str, dict[str, Entry]] = {section: {} for section in SECTIONS}
    for section, at, entry in other.lexicon.walk(SECTIONS):
        agreed = []
        for text in entry.spellings:
            key = stressed_key_of(text)
            if key in ours and _side(ours[key][0]) != _side(section):
                where = other.lexicon.where(section, at)
                conflicts.append(
                    f"{where}: {quoted(text)} is under {section} here and {ours[key][0]} before; now disputed"
                )
                wanted["disputed"][key] = Entry(text)
                if text == entry.name:  # its aliases go with it, as they do in the first file
                    wanted["disputed"][key] = entry._replace(
                        aliases=tuple(a for a in entry.aliases if stressed_key_of(a) not in ours)
                    )
                    break
            else:
                agreed.append(text)
        if agreed:
            known = next((ours[key] for key in map(stressed_key_of, agreed) if key in ours), None)
            place, owner = known or (section, Entry(agreed[0]))
            new = [text for text in agreed if stressed_key_of(text) not in ours and text != owner.name]
            key = stressed_key_of(owner.name)
            addition = entry._replace(name=owner.name, aliases=tuple(new))
            place = section if place in ("entries", "remove") else place
            wanted[place][key] = combined(wanted[place].get(key, Entry(owner.name)), addition)
            remarks[key] = comments.get((section, at), "")
    for section, entries in wanted.items():
        if entries:
            draft.put(entries, section, remarks)
    return conflicts


def _side(section: str) -> str:
    return "right" if section in ACCEPTING else "not right" if section in ("wrong", "remove") else "arguable"
