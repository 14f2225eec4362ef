"""Adding words to a lexicon and removing them. A shipped lexicon is extended, never changed."""

import codecs
import os
from collections.abc import Collection, Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from itzi_core._files import StrPath, decode, read_bytes, write_text
from itzi_core._text import quoted
from itzi_core.curation import splicing
from itzi_core.curation.common import is_file_name, is_new_clue, resolve
from itzi_core.curation.splicing import Place
from itzi_core.errors import InputError, LexiconError, located
from itzi_core.italian.folding import STRESS, split_words, stressed_key_of
from itzi_core.italian.offensive import holds_slur
from itzi_core.italian.small_words import ARTICLES
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.forms import Form, Standing
from itzi_core.lexicon.merged import MergedLexicon
from itzi_core.lexicon.model import Lexicon, parse_lexicon
from itzi_core.lexicon.parts import ACCEPTING, SECTIONS, Entry, without_lexicon
from itzi_core.lexicon.reader import FORMAT, SINCE_FORMAT_2
from itzi_core.lexicon.shipped import shipped
from itzi_core.lexicon.sources import read_all
from itzi_core.lexicon.writer import lexicon_text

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
    draft = _Draft(target, folder, may_start=True)
    listed = draft.listed()
    edit = Edit(draft.path, [], [])
    wanted = {}
    for entry in _checked(words):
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
    return draft.save(edit)


def remove(target: StrPath, words: Iterable[str], *, folder: StrPath | None = None) -> Edit:
    """Take words out, each entry with its aliases. What the file only inherits goes under its `remove` key."""
    draft = _Draft(target, folder)
    edit = Edit(draft.path, [], [])
    listed = draft.listed()
    for entry in _checked(words):
        key = stressed_key_of(entry.name)
        form = listed.get(key) or listed.get(key + STRESS)
        (edit.changed if form else edit.unchanged).append(form.text if form else entry.name)
    keys = {stressed_key_of(word): Entry(word) for word in edit.changed}
    draft.take(keys)
    listed = draft.listed()
    draft.put({key: entry for key, entry in keys.items() if key in listed}, "remove")
    return draft.save(edit)


def settle_kinds(target: StrPath, names: list[str], *, folder: StrPath | None = None) -> Edit:
    draft = _Draft(target, folder)
    settled, vocabulary = draft.merged().settled, shipped().vocabulary
    new = [name for name in names if vocabulary.named([name]) & ~vocabulary.named(settled)]
    draft.settle([*settled, *new])
    return draft.save(Edit(draft.path, new, [name for name in names if name not in new]))


def _checked(words: Iterable[str | Entry]) -> Iterator[Entry]:
    entries = Lexicon("words", "words", words, origin="the words given").entries
    return iter({stressed_key_of(entry.name): entry for entry in entries}.values())


def _merged(old: Entry, new: Entry) -> Entry:
    pairs = (old.aliases + new.aliases, old.forms + new.forms, old.feminine + new.feminine)
    aliases, forms, feminine = (tuple(dict.fromkeys(texts)) for texts in pairs)
    return Entry(old.name, aliases, forms, feminine, new.inflect or old.inflect)


class _Draft:
    """A lexicon file's text, being edited. Each step is parsed again, so a file is never left unreadable."""

    def __init__(self, target: StrPath, folder: StrPath | None, *, may_start: bool = False) -> None:
        self._others = read_all(folder) if folder and os.path.exists(folder) else []
        if is_file_name(target):
            self.path = Path(target)
        elif folder is None:
            raise InputError(f"{quoted(target)} is a clue, so give the folder of your own lexicons")
        else:
            catalog = Catalog(self._others)
            clue = os.fspath(target)
            if may_start and is_new_clue(catalog, clue):
                self._start(without_lexicon(clue).text, catalog, folder)
                return
            id = catalog.find(clue).id
            own = [lexicon for lexicon in self._others if catalog.id_of(lexicon) == id]
            self.path = Path(catalog.merged(id).lexicon.origin) if own else Path(folder, f"{id}.yaml")
            if not own:
                if os.path.lexists(self.path):
                    raise LexiconError(
                        f"{self.path}: is another clue's file; rename it to make room for {id}"
                    )
                self._style = b""
                self._set(lexicon_text(Lexicon(id, extends=id)))
                return
        self._style = read_bytes(self.path, LexiconError)
        self._set(decode(self._style, str(self.path), LexiconError).removesuffix("\n") + "\n")

    def _start(self, clue: str, catalog: Catalog, folder: StrPath) -> None:
        """A new file, named after the clue: formaggio-francese.yaml."""
        words = [word.rstrip(STRESS) for word in split_words(clue)]
        name = "-".join(words[2:] if words[:1] == ["e"] and words[2:] and words[1] in ARTICLES else words)[
            :60
        ]
        ids = (name if number == 1 else f"{name}-{number}" for number in count(1))
        id = next(
            id for id in ids if not catalog.knows(id) and not os.path.lexists(Path(folder, f"{id}.yaml"))
        )
        self.path, self._style = Path(folder, f"{id}.yaml"), b""
        self._set(lexicon_text(Lexicon(id, clue)))

    def _set(self, text: str) -> None:
        self._lexicon = parse_lexicon(text, str(self.path))
        self._text = text

    def merged(self) -> MergedLexicon:
        catalog, id = resolve(self._lexicon, self._others)
        return catalog.merged(id)

    def listed(self) -> dict[str, Form]:
        return self.merged().listed

    def settle(self, names: list[str]) -> None:
        text = splicing.set_key(self._text, "settled", f"[{', '.join(names)}]")
        self._set(splicing.set_key(text, "format", str(FORMAT)))

    def _without(self, keys: Collection[str]) -> dict[Place, Entry | None]:
        """The changes that take these spellings out, wherever the file has them."""
        changes: dict[Place, Entry | None] = {}
        for section, number, entry in self._lexicon.walk(SECTIONS):
            aliases = tuple(alias for alias in entry.aliases if stressed_key_of(alias) not in keys)
            if stressed_key_of(entry.name) in keys:
                changes[section, number] = None
            elif aliases != entry.aliases:
                changes[section, number] = entry._replace(aliases=aliases)
        return changes

    def take(self, keys: Collection[str]) -> None:
        self._set(splicing.replace(self._text, self._without(keys)))

    def put(self, wanted: dict[str, Entry], section: str) -> None:
        """An entry already in the section is completed where it stands; one elsewhere moves with its comment."""
        changes, notes = self._without(wanted), splicing.comments(self._text)
        new = {key: (entry, "") for key, entry in wanted.items()}
        moved = []
        for place in [place for place, change in changes.items() if change is None]:
            old = getattr(self._lexicon, place[0])[place[1]]
            if (key := stressed_key_of(old.name)) not in new:
                continue  # a duplicate of one that is dealt with
            if place[0] == section or (section == "entries" and place[0] in ACCEPTING):
                changes[place] = _merged(old, new.pop(key)[0])
            else:
                new[key] = _merged(old, wanted[key]), notes.get(place, "")
                moved.append(place)
        self._set(splicing.replace(self._text, changes, moved=moved))
        if section in SINCE_FORMAT_2:
            self._set(splicing.set_key(self._text, "format", str(FORMAT)))
        if entries := dict(new.values()):
            expected = (*getattr(self._lexicon, section), *entries)
            self._set(splicing.append(self._text, section, entries))
            if getattr(self._lexicon, section) != expected:
                cause = "cannot add to this list; write it one word a line"
                raise located(LexiconError, self._lexicon.where(section), cause)

    def save(self, edit: Edit) -> Edit:
        if edit.changed:
            text = self._text.replace("\n", "\r\n") if b"\r\n" in self._style else self._text
            write_text(self.path, "\ufeff" * self._style.startswith(codecs.BOM_UTF8) + text, LexiconError)
        return edit
