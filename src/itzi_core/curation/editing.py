"""Adding words to a lexicon and removing them. A shipped lexicon is extended, never changed."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from itzi_core._files import StrPath
from itzi_core._text import quoted
from itzi_core.curation.drafts import Draft, editing
from itzi_core.errors import InputError
from itzi_core.italian.folding import STRESS, split_words, stressed_key_of
from itzi_core.italian.offensive import holds_slur
from itzi_core.lexicon.forms import Standing
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import ACCEPTING, Entry
from itzi_core.lexicon.shipped import shipped

_ALREADY = {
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
    if section not in _ALREADY:
        raise InputError(f"the section must be one of {', '.join(_ALREADY)}, not {quoted(section)}")
    entries = _checked(words)
    with editing(folder, target) as shelf:
        return add_to(shelf.draft(target, may_start=True), entries, section)


def add_to(draft: Draft, entries: list[Entry], section: str) -> Edit:
    listed = draft.listed()
    edit = Edit(draft.path, [], [])
    wanted = {}
    for entry in entries:
        if section in ACCEPTING and holds_slur(split_words(entry.name), entry.name):
            raise InputError(
                f"{quoted(entry.name)} is a slur, which the judge refuses whatever a lexicon says"
            )
        form = listed.get(stressed_key_of(entry.name))
        for alias in entry.aliases:
            other = listed.get(stressed_key_of(alias))
            if other and other.accepted and other.canonical != (form.canonical if form else entry.name):
                raise InputError(
                    f"{quoted(alias)} is already listed, as {quoted(other.canonical)}; remove it first"
                )
        known = tuple(alias for alias in entry.aliases if stressed_key_of(alias) in listed)
        if form and form.standing in _ALREADY[section] and entry == Entry(entry.name, known):
            edit.unchanged.append(entry.name)
        else:
            wanted[stressed_key_of(entry.name)] = entry
            edit.changed.append(entry.name)
    draft.put(wanted, section)
    draft.is_changed |= bool(wanted)
    return edit


def remove(target: StrPath, words: Iterable[str], *, folder: StrPath | None = None) -> Edit:
    """Take words out, each entry with its aliases. What the file only inherits goes under its `remove` key."""
    entries = _checked(words)
    with editing(folder, target) as shelf:
        draft = shelf.draft(target)
        edit, listed = Edit(draft.path, [], []), draft.listed()
        for entry in entries:
            key = stressed_key_of(entry.name)
            form = listed.get(key) or listed.get(key + STRESS)
            (edit.changed if form else edit.unchanged).append(form.text if form else entry.name)
        keys = {stressed_key_of(word): Entry(word) for word in edit.changed}
        draft.take(keys)
        listed = draft.listed()
        draft.put({key: entry for key, entry in keys.items() if key in listed}, "remove")
        draft.is_changed = bool(keys)
        return edit


def settle_kinds(target: StrPath, names: list[str], *, folder: StrPath | None = None) -> Edit:
    with editing(folder, target) as shelf:
        draft = shelf.draft(target)
        settled, vocabulary = draft.merged().settled, shipped().vocabulary
        new = [name for name in names if vocabulary.named([name]) & ~vocabulary.named(settled)]
        draft.set_key("settled", f"[{', '.join([*settled, *new])}]")
        draft.is_changed = bool(new)
        return Edit(draft.path, new, [name for name in names if name not in new])


def _checked(words: Iterable[str | Entry]) -> list[Entry]:
    entries = Lexicon("words", "words", words, origin="the words given").entries
    return list({stressed_key_of(entry.name): entry for entry in entries}.values())
