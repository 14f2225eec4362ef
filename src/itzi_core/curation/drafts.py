"""Lexicon files while they are edited: under a lock, and written only when every change has been made."""

import codecs
import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from itertools import count
from pathlib import Path

from itzi_core._files import StrPath, decode, read_bytes
from itzi_core._text import quoted
from itzi_core._writing import check_writable, locked, write_text
from itzi_core.curation import splicing
from itzi_core.curation.common import combined, is_file_name, is_new_clue, resolve
from itzi_core.curation.splicing import Place
from itzi_core.errors import InputError, LexiconError, located
from itzi_core.italian.folding import STRESS, key_of, split_words, stressed_key_of
from itzi_core.italian.small_words import ARTICLES
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.forms import Form
from itzi_core.lexicon.merged import MergedLexicon
from itzi_core.lexicon.model import Lexicon, parse_lexicon
from itzi_core.lexicon.parts import ACCEPTING, SECTIONS, Entry, without_lexicon
from itzi_core.lexicon.reader import FORMAT, SINCE_FORMAT_2
from itzi_core.lexicon.sources import read_all
from itzi_core.lexicon.writer import lexicon_text


class Draft:
    """A lexicon file's text. Each step is parsed again, so a file is never left unreadable.

    `others` are the lexicons that it may be built on. Without `text`, the file is read.
    """

    def __init__(self, path: Path, others: list[Lexicon], text: str | None = None) -> None:
        self.path, self._others, self.is_changed = path, others, False
        self._style = b"" if text else read_bytes(path, LexiconError)
        self._set(text or decode(self._style, str(path), LexiconError).removesuffix("\n") + "\n")

    def _set(self, text: str) -> None:
        self.lexicon = parse_lexicon(text, str(self.path))
        self.text = text

    def merged(self) -> MergedLexicon:
        catalog, id = resolve(self.lexicon, self._others)
        return catalog.merged(id)

    def listed(self) -> dict[str, Form]:
        return self.merged().listed

    def set_key(self, key: str, value: str) -> None:
        text = splicing.set_key(self.text, key, value)
        self._set(splicing.set_key(text, "format", str(FORMAT)) if key in SINCE_FORMAT_2 else text)

    def _without(self, keys: Collection[str]) -> dict[Place, Entry | None]:
        """The changes that take these spellings out, wherever the file has them."""
        changes: dict[Place, Entry | None] = {}
        for section, number, entry in self.lexicon.walk(SECTIONS):
            aliases = tuple(alias for alias in entry.aliases if stressed_key_of(alias) not in keys)
            if stressed_key_of(entry.name) in keys:
                changes[section, number] = None
            elif aliases != entry.aliases:
                changes[section, number] = entry._replace(aliases=aliases)
        return changes

    def take(self, keys: Collection[str]) -> None:
        self._set(splicing.replace(self.text, self._without(keys)))

    def put(self, wanted: dict[str, Entry], section: str, remarks: Mapping[str, str] | None = None) -> None:
        """An entry already in the section is completed where it stands; one elsewhere moves with its comment."""
        changes, notes = self._without(wanted), splicing.comments(self.text)
        new = {key: (entry, (remarks or {}).get(key, "")) for key, entry in wanted.items()}
        moved = []
        for place in [place for place, change in changes.items() if change is None]:
            old = getattr(self.lexicon, place[0])[place[1]]
            if (key := stressed_key_of(old.name)) not in new:
                continue  # a duplicate of one that is dealt with
            if place[0] == section or (section == "entries" and place[0] in ACCEPTING):
                changes[place] = combined(old, new.pop(key)[0])
            else:
                new[key] = combined(old, wanted[key]), notes.get(place, "")
                moved.append(place)
        self._set(splicing.replace(self.text, changes, moved=moved))
        if section in SINCE_FORMAT_2:
            self._set(splicing.set_key(self.text, "format", str(FORMAT)))
        if entries := dict(new.values()):
            expected = (*getattr(self.lexicon, section), *entries)
            self._set(splicing.append(self.text, section, entries))
            if getattr(self.lexicon, section) != expected:
                cause = "cannot add to this list; write it one word a line"
                raise located(LexiconError, self.lexicon.where(section), cause)

    def save(self) -> None:
        text = self.text.replace("\n", "\r\n") if b"\r\n" in self._style else self.text
        write_text(self.path, "\ufeff" * self._style.startswith(codecs.BOM_UTF8) + text, LexiconError)


class Shelf:
    """The user's lexicons, read once however many of them are edited."""

    def __init__(self, folder: StrPath | None) -> None:
        self._folder = folder
        self._all = read_all(folder) if folder and os.path.exists(folder) else []
        self.catalog = Catalog(self._all)
        self._own: dict[str, list[Lexicon]] = {}
        for lexicon in self._all:
            self._own.setdefault(self.catalog.id_of(lexicon), []).append(lexicon)
        self._drafts: dict[str, Draft] = {}
        self._started: dict[str, str] = {}  # the ids of new clues, by the keys of their texts

    def draft(self, target: StrPath, *, may_start: bool = False) -> Draft:
        if is_file_name(target):
            return self._drafts.setdefault(os.fspath(target), Draft(Path(target), self._all))
        if self._folder is None:
            raise InputError(f"{quoted(target)} is a clue, so give the folder of your own lexicons")
        clue = os.fspath(target)
        if may_start and is_new_clue(self.catalog, clue):
            return self._start(clue, self._folder)
        id = self.catalog.find(clue).id
        if id not in self._drafts:
            self._drafts[id] = self._open(id, self._folder)
        return self._drafts[id]

    def _open(self, id: str, folder: StrPath) -> Draft:
        """It is given only what it is built on, so that its cost does not grow with the folder."""
        others = [
            lexicon for one in sorted(self.catalog.with_includes([id])) for lexicon in self._current(one)
        ]
        if id in self._own:
            return Draft(Path(self.catalog.merged(id).lexicon.origin), others)
        if os.path.lexists(path := Path(folder, f"{id}.yaml")):
            raise LexiconError(f"{path}: is another clue's file; rename it to make room for {id}")
        return Draft(path, others, lexicon_text(Lexicon(id, extends=id)))

    def _current(self, id: str) -> list[Lexicon]:
        own, draft = self._own.get(id, []), self._drafts.get(id)
        return [*(one for one in own if one.origin != draft.lexicon.origin), draft.lexicon] if draft else own

    def _start(self, clue: str, folder: StrPath) -> Draft:
        """A new file, named after the clue: formaggio-francese.yaml."""
        if key_of(clue) not in self._started:
            words = [word.rstrip(STRESS) for word in split_words(clue)]
            is_category = words[:1] == ["e"] and words[2:] and words[1] in ARTICLES
            name = "-".join(words[2:] if is_category else words)[:60]
            ids = (name if number == 1 else f"{name}-{number}" for number in count(1))
            id = self._started[key_of(clue)] = next(
                id
                for id in ids
                if not (
                    self.catalog.knows(id)
                    or id in self._drafts
                    or os.path.lexists(Path(folder, f"{id}.yaml"))
                )
            )
            text = lexicon_text(Lexicon(id, without_lexicon(clue).text))
            self._drafts[id] = Draft(Path(folder, f"{id}.yaml"), [], text)
        return self._drafts[self._started[key_of(clue)]]

    def save(self) -> None:
        changed = [draft for draft in self._drafts.values() if draft.is_changed]
        for draft in changed:
            check_writable(draft.path, LexiconError)
        for draft in changed:
            draft.save()


@contextmanager
def editing(folder: StrPath | None, target: StrPath = "") -> Iterator[Shelf]:
    """Nothing is written unless the block ends well. `target` is the clue or file that will be edited, if one."""
    place = os.path.dirname(os.path.realpath(target)) if is_file_name(target) else folder
    if target and not os.path.exists(target if is_file_name(target) else folder or ""):
        Shelf(folder).draft(target, may_start=True)  # a wrong name fails before the lock makes a folder
    with nullcontext() if place is None else locked(place, LexiconError):
        yield (shelf := Shelf(folder))
        shelf.save()
