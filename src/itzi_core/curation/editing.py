"""Adding words to a lexicon and removing them. A shipped lexicon is extended, never changed."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from itzi_core._files import StrPath
from itzi_core._text import quoted
from itzi_core.curation.drafts import Draft
from itzi_core.curation.shelf import edit_one
from itzi_core.errors import InputError
from itzi_core.italian.folding import STRESS, split_words, stressed_key_of
from itzi_core.italian.offensive import holds_slur
from itzi_core.lexicon.forms import Standing
from itzi_core.lexicon.merged import MergedLexicon
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import ACCEPTING, Entry

#: The sections that words can be added to, each with the standings of the words that need no adding.
STANDINGS_BY_SECTION = {
    "entries": (Standing.HIDDEN, Standing.FAMILIAR, Standing.LISTED),
    "familiar": (Standing.FAMILIAR,),
    "hidden": (Standing.HIDDEN,),
    "disputed": (Standing.DISPUTED,),
    "unlikely": (Standing.UNLIKELY,),
    "wrong": (Standing.WRONG,),
}


class Edit(NamedTuple):
    """The file, the words that were added or removed, and those that needed no change."""

    path: Path
    changed: list[str]
    unchanged: list[str]


def add(
    target: StrPath, words: Iterable[str | Entry], *, section: str = "entries", folder: StrPath | None = None
) -> Edit:
    """List words in a section, moving them from any other.

    `target` is a YAML file, or a clue. For a clue, its file in `folder` is edited; for a shipped clue that has
    none there, one that extends it is made. The text of a clue that has no lexicon starts one.
    """
    if section not in STANDINGS_BY_SECTION:
        sections = ", ".join(STANDINGS_BY_SECTION)
        raise InputError(f"the section must be one of {sections}, not {quoted(section)}")
    entries = _as_entries(words)
    return edit_one(target, folder, lambda draft: add_to(draft, entries, section), may_start=True)


def add_to(draft: Draft, entries: list[Entry], section: str) -> Edit:
    merged = draft.merged()
    edit = Edit(draft.path, [], [])
    wanted = {}
    for entry in entries:
        _check_can_be_listed(entry, section, merged)
        if _is_already_listed(entry, section, merged):
            edit.unchanged.append(entry.name)
        else:
            wanted[stressed_key_of(entry.name)] = entry
            edit.changed.append(entry.name)
    draft.put(wanted, section)
    return edit


def _check_can_be_listed(entry: Entry, section: str, merged: MergedLexicon) -> None:
    for text in entry.spellings:
        if section in ACCEPTING and holds_slur(split_words(text), text):
            raise InputError(f"{quoted(text)} is a slur, which the judge refuses whatever a lexicon says")
    form = merged.as_listed(stressed_key_of(entry.name))
    name = form.canonical if form else entry.name
    for alias in entry.aliases:
        other = merged.as_listed(stressed_key_of(alias))
        if other and other.accepted and other.canonical != name:
            raise InputError(
                f"{quoted(alias)} is already listed, as {quoted(other.canonical)}; remove it first"
            )


def _is_already_listed(entry: Entry, section: str, merged: MergedLexicon) -> bool:
    """Whether the name and the aliases all stand in this section, and the entry brings nothing else."""
    forms = [merged.as_listed(stressed_key_of(text)) for text in entry.spellings]
    has_only_spellings = entry == Entry(entry.name, entry.aliases)
    return has_only_spellings and all(
        form and form.standing in STANDINGS_BY_SECTION[section] for form in forms
    )


def remove(target: StrPath, words: Iterable[str], *, folder: StrPath | None = None) -> Edit:
    """Take words out, each entry with its aliases. What the file only inherits goes under its `remove` key."""
    entries = _as_entries(words)
    return edit_one(target, folder, lambda draft: _remove_from(draft, entries))


def _remove_from(draft: Draft, entries: list[Entry]) -> Edit:
    merged = draft.merged()
    edit = Edit(draft.path, [], [])
    for entry in entries:
        key = stressed_key_of(entry.name)
        if form := merged.as_listed(key) or merged.as_listed(key + STRESS):  # "colibri" removes colibrì.
            edit.changed.append(form.text)
        else:
            edit.unchanged.append(entry.name)
    unwanted = {stressed_key_of(word): Entry(word) for word in edit.changed}
    draft.take(unwanted)
    inherited = draft.merged()
    draft.put({key: entry for key, entry in unwanted.items() if inherited.as_listed(key)}, "remove")
    return edit


def _as_entries(words: Iterable[str | Entry]) -> list[Entry]:
    """The words without repeats, checked and tidied as those of a lexicon file are."""
    entries = Lexicon("words", "words", words, origin="the words given").entries
    return list({stressed_key_of(entry.name): entry for entry in entries}.values())
