"""The user's folder of lexicons during an edit: finding a clue's file or starting one, and saving them all."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TypeVar

from itzi_core._files import StrPath
from itzi_core._text import quoted
from itzi_core._writing import check_writable
from itzi_core.clues.composed import ComposedView
from itzi_core.clues.reading import Composition, read_card
from itzi_core.curation.common import is_file_name, is_new_clue
from itzi_core.curation.drafts import Draft
from itzi_core.curation.locking import Locks
from itzi_core.errors import InputError, LexiconError
from itzi_core.italian.folding import STRESS, key_of, split_words
from itzi_core.italian.small_words import ARTICLES
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.forms import Standing
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import Entry, without_lexicon
from itzi_core.lexicon.sources import read_all
from itzi_core.lexicon.writer import lexicon_text

_Result = TypeVar("_Result")


class Shelf:
    """The lexicons of a folder, read once however many of them are edited."""

    def __init__(self, folder: StrPath, locks: Locks) -> None:
        self._folder, self._locks = folder, locks
        lexicons = _read_folder(folder)
        self.catalog = Catalog(lexicons)
        self._lexicons_by_id: dict[str, list[Lexicon]] = {}
        for lexicon in lexicons:
            self._lexicons_by_id.setdefault(self.catalog.id_of(lexicon), []).append(lexicon)
        self._drafts: dict[str, Draft] = {}
        self._new_ids: dict[str, str] = {}  # The ids of the clues that were started, by their texts' keys.

    def draft(self, clue: str, *, may_start: bool = False, starts_empty: bool = False) -> Draft:
        """The file to edit for a clue. With `may_start`, the text of an unknown clue starts a lexicon.

        That begins with the answers of the composed card that it replaces, unless it `starts_empty`.
        """
        if may_start and is_new_clue(self.catalog, clue):
            return self._start(clue, starts_empty)
        id = self.catalog.find(clue).id
        if id not in self._drafts:
            self._drafts[id] = self._open(id)
        return self._drafts[id]

    def _path(self, id: str) -> Path:
        return Path(self._folder, f"{id}.yaml")

    def _open(self, id: str) -> Draft:
        """The user's file for this clue, or else a new one that extends the shipped lexicon."""
        built_on = sorted(self.catalog.with_includes([id]))
        others = [lexicon for other in built_on for lexicon in self._current_lexicons(other)]
        if id in self._lexicons_by_id:
            path = Path(self.catalog.file(id).origin)
            self._locks.lock_file(path)
            return Draft(path, others)
        if os.path.lexists(self._path(id)):
            raise LexiconError(f"{self._path(id)}: is another clue's file; rename it to make room for {id}")
        return Draft(self._path(id), others, lexicon_text(Lexicon(id, extends=id)))

    def _current_lexicons(self, id: str) -> list[Lexicon]:
        """The user's lexicons for a clue, with the changes that are not saved yet."""
        lexicons = self._lexicons_by_id.get(id, [])
        if id not in self._drafts:
            return lexicons
        edited = self._drafts[id].lexicon
        return [*(lexicon for lexicon in lexicons if lexicon.origin != edited.origin), edited]

    def _start(self, clue: str, is_empty: bool) -> Draft:
        if key_of(clue) not in self._new_ids:
            id = self._new_ids[key_of(clue)] = self._free_id(clue)
            card = without_lexicon(clue).text
            text = lexicon_text(Lexicon(id, card) if is_empty else self._first_lexicon(id, card))
            self._drafts[id] = Draft(self._path(id), [], text)
        return self._drafts[self._new_ids[key_of(clue)]]

    def _first_lexicon(self, id: str, text: str) -> Lexicon:
        """A lexicon takes the place of a composed card, so it starts with the answers that the card had."""
        card = read_card(self.catalog, text)
        if not isinstance(card, Composition):
            return Lexicon(id, text)
        names: dict[tuple[str, bool], list[str]] = {}
        for form in ComposedView(self.catalog, card).accepted():
            if not form.unchecked:
                names.setdefault((form.canonical, form.standing is Standing.HIDDEN), []).append(form.text)
        entries = [
            (Entry(first, tuple(others)), is_hidden) for (_, is_hidden), (first, *others) in names.items()
        ]
        return Lexicon(
            id,
            text,
            [entry for entry, is_hidden in entries if not is_hidden],
            hidden=[entry for entry, is_hidden in entries if is_hidden],
            within=dict.fromkeys(id for head in card.heads for id in head.clues),
        )

    def _free_id(self, clue: str) -> str:
        """For "È un formaggio francese": formaggio-francese, or formaggio-francese-2 if that is taken."""
        words = [word.rstrip(STRESS) for word in split_words(clue)]
        is_category = len(words) > 2 and words[0] == "e" and words[1] in ARTICLES
        name = "-".join(words[2:] if is_category else words)[:60]
        ids = (name if number == 1 else f"{name}-{number}" for number in count(1))
        return next(id for id in ids if not self._is_taken(id))

    def _is_taken(self, id: str) -> bool:
        return self.catalog.knows(id) or id in self._drafts or os.path.lexists(self._path(id))

    def save(self) -> None:
        """Write the files that changed. If one of them is read-only, none is written."""
        changed = [draft for draft in self._drafts.values() if draft.is_changed]
        for draft in changed:
            check_writable(draft.path, LexiconError)
        for draft in changed:
            draft.save()


def edit_folder(folder: StrPath, change: Callable[[Shelf], _Result]) -> _Result:
    """Run `change` on the folder's lexicons while other edits wait. If it raises, nothing is written."""
    with Locks() as locks:
        if not os.path.exists(folder):
            change(Shelf(folder, Locks()))  # Locking makes the folder, so first see that the change can work.
        locks.lock_folder(folder)
        shelf = Shelf(folder, locks)
        result = change(shelf)
        shelf.save()
        return result


def edit_one(
    target: StrPath, folder: StrPath | None, change: Callable[[Draft], _Result], *, may_start: bool = False
) -> _Result:
    """Run `change` on one lexicon, as `edit_folder` does. `target` is a YAML file, or a clue of `folder`."""
    if is_file_name(target):
        return _edit_file(Path(target), folder, change)
    if folder is None:
        raise InputError(f"{quoted(target)} is a clue, so give the folder of your own lexicons")
    return edit_folder(folder, lambda shelf: change(shelf.draft(os.fspath(target), may_start=may_start)))


def _edit_file(path: Path, folder: StrPath | None, change: Callable[[Draft], _Result]) -> _Result:
    with Locks() as locks:
        if os.path.exists(path):  # Otherwise reading it fails, and no folder should be made for it.
            locks.lock_file(path)
        draft = Draft(path, _read_folder(folder))
        result = change(draft)
        if draft.is_changed:
            draft.save()
        return result


def _read_folder(folder: StrPath | None) -> list[Lexicon]:
    return read_all(folder) if folder and os.path.exists(folder) else []
