"""Making one lexicon of several curators' files."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from itzi_core._files import StrPath
from itzi_core._text import printable, quoted
from itzi_core._writing import check_writable, write_text
from itzi_core._yaml import comments_by_line
from itzi_core.curation.common import combined
from itzi_core.curation.drafts import Draft
from itzi_core.curation.locking import Locks
from itzi_core.errors import InputError, LexiconError
from itzi_core.italian.folding import stressed_key_of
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
    is_many = isinstance(paths, Iterable) and not isinstance(paths, str)
    files = [Path(path) for path in paths] if is_many else []
    if len(files) < 2:
        raise InputError("give two lexicon files or more")
    if out is None:
        return _merge(files)
    check_writable(out, LexiconError, overwrite=overwrite)
    with Locks() as locks:
        locks.lock_file(
            out
        )  # It may be one of the files, and must not be edited between reading and writing.
        merged = _merge(files)
        write_text(out, merged.text, LexiconError, overwrite=overwrite)
    return merged


def _merge(files: list[Path]) -> Merged:
    draft, *others = (Draft(path, []) for path in files)
    conflicts, footnotes = [], []
    for other in others:
        _check_same_clue(draft.lexicon, other.lexicon)
        conflicts += _merge_settings(draft, other.lexicon)
        conflicts += _merge_entries(draft, other)
        # A comment that did not come with an entry is kept at the end of the file.
        kept = set(comments_by_line(draft.text).values())
        if left := [comment for comment in comments_by_line(other.text).values() if comment not in kept]:
            footnotes += ["", f"# From {printable(other.path.name)}:", *left]
    return Merged(draft.text + "".join(f"{line}\n" for line in footnotes), conflicts)


def _check_same_clue(ours: Lexicon, theirs: Lexicon) -> None:
    if ours.extends != theirs.extends:
        one, other = (ours, theirs) if ours.extends else (theirs, ours)
        raise InputError(f"{one.origin} extends {quoted(one.extends)}, but {other.origin} does not")
    if (ours.clue is None) != (theirs.clue is None):
        with_text = ours if ours.clue else theirs
        raise InputError(f"{with_text.origin} has a clue text of its own, and the other file none")
    if theirs.clue and not _is_wording_of(theirs.clue, ours):
        raise InputError(
            f"{ours.origin} is for {quoted(ours.clue)}, but {theirs.origin} for {quoted(theirs.clue)}; "
            "if they are one clue, give both the same text"
        )


def _is_wording_of(clue: str, lexicon: Lexicon) -> bool:
    alone = Catalog([lexicon.replace(includes=(), extends=None)], builtin=False)
    return alone.seek(clue) is not None


def _merge_settings(draft: Draft, theirs: Lexicon) -> list[str]:
    """Add the settings that the draft lacks, and join the lists. Returns the conflicts."""
    conflicts = []
    for key, value in settings_text(theirs).items():
        our_value = settings_text(draft.lexicon).get(key)
        if our_value is None:
            draft.set_key(key, value)
        elif key in LISTS:
            both = tuple(dict.fromkeys(getattr(draft.lexicon, key) + getattr(theirs, key)))
            if both != getattr(draft.lexicon, key):
                draft.set_key(key, settings_text(theirs.replace(**{key: both}))[key])
        elif our_value != value and key != "clue":
            conflicts.append(f"{theirs.where(key)}: {key} is {value} here, but stays {our_value}")
    return conflicts


class _Listed(NamedTuple):
    section: str
    entry: Entry


def _merge_entries(draft: Draft, other: Draft) -> list[str]:
    """Add the other file's entries, each with its comment. Returns the conflicts."""
    ours = {
        stressed_key_of(text): _Listed(section, entry)
        for section, _, entry in draft.lexicon.walk(SECTIONS)
        for text in entry.spellings
    }
    wanted: dict[str, dict[str, Entry]] = {section: {} for section in SECTIONS}
    their_comments = {section: other.comments(section) for section in SECTIONS}
    comments, conflicts = {}, []
    for section, number, entry in other.lexicon.walk(SECTIONS):
        contested = _contested_spellings(entry, section, ours)
        for text in contested:
            conflicts.append(
                f"{other.lexicon.where(section, number)}: {quoted(text)} is under {section} here "
                f"and {ours[stressed_key_of(text)].section} before; now disputed"
            )
        for place, addition in _additions(entry, section, contested, ours):
            key = stressed_key_of(addition.name)
            wanted[place][key] = combined(wanted[place].get(key, addition), addition)
            comments[key] = their_comments[section].get(number, "")
    for section, entries in wanted.items():
        if entries:
            draft.put(entries, section, comments)
    return conflicts


def _contested_spellings(entry: Entry, section: str, ours: dict[str, _Listed]) -> list[str]:
    """The spellings of their entry that our file judges otherwise. If the name is one, it stands for all."""
    contested = [
        text
        for text in entry.spellings
        if (listed := ours.get(stressed_key_of(text))) and _opinion(listed.section) != _opinion(section)
    ]
    return [entry.name] if entry.name in contested else contested


def _additions(entry: Entry, section: str, contested: list[str], ours: dict[str, _Listed]) -> list[_Listed]:
    """What their entry adds to our file, and in which sections."""
    new = tuple(text for text in entry.spellings if stressed_key_of(text) not in ours)
    if entry.name in contested:
        return [_Listed("disputed", entry._replace(aliases=new))]
    # If we know it by any spelling, it joins our entry: their "paio" goes under our "due: {aliases: [paio]}".
    agreed = [stressed_key_of(text) for text in entry.spellings if text not in contested]
    home = next((ours[key] for key in agreed if key in ours), _Listed(section, entry))
    name = home.entry.name
    joined = entry._replace(name=name, aliases=tuple(text for text in new if text != name))
    # These two sections say the least, so theirs wins: familiar over entries, and wrong over remove.
    place = section if home.section in ("entries", "remove") else home.section
    return [*(_Listed("disputed", Entry(text)) for text in contested), _Listed(place, joined)]


def _opinion(section: str) -> str:
    if section in ACCEPTING:
        return "right"
    return "not right" if section in ("wrong", "remove") else "arguable"
