"""A lexicon file while it is edited. Nothing reaches the disk before `save`."""

import codecs
from collections.abc import Collection, Mapping
from pathlib import Path

from itzi_core._files import decode, read_bytes
from itzi_core._garbling import refuse_if_garbled
from itzi_core._writing import write_text
from itzi_core.curation.common import combined, resolve
from itzi_core.curation.lexicon_text import LexiconText
from itzi_core.errors import LexiconError
from itzi_core.italian.folding import stressed_key_of
from itzi_core.lexicon.merged import MergedLexicon
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import ACCEPTING, SECTIONS, Entry
from itzi_core.lexicon.writer import oldest_format


class Draft(LexiconText):
    """Edits by spelling: a word is found by its stressed key, in whichever section it stands.

    `others` are the lexicons that this one may be built on. A file that does not exist yet is given as `text`.
    """

    def __init__(self, path: Path, others: list[Lexicon], text: str | None = None) -> None:
        data = text.encode() if text else read_bytes(path, LexiconError)
        super().__init__(text or decode(data, str(path), LexiconError), str(path))
        self.path = path
        self._others = others
        self._first_text = self.text
        self._has_bom = data.startswith(codecs.BOM_UTF8)
        self._line_end = "\r\n" if b"\r\n" in data else "\n"

    @property
    def is_changed(self) -> bool:
        return self.text != self._first_text

    def merged(self) -> MergedLexicon:
        """The lexicon as it now stands, with all that it includes or extends."""
        catalog, id = resolve(self.lexicon, self._others)
        return catalog.merged(id)

    def set_key(self, key: str, value: str) -> None:
        needed = oldest_format(self.lexicon)
        super().set_key(key, value)
        self._raise_format(needed)

    def _raise_format(self, needed_before: int) -> None:
        if (needed := oldest_format(self.lexicon)) > needed_before:
            super().set_key("format", str(needed))

    def take(self, keys: Collection[str]) -> None:
        """Take these spellings out. An entry whose name goes takes its aliases along."""
        for section in SECTIONS:
            if changes := self._changes_without(keys, section):
                self.replace(section, changes)

    def _changes_without(self, keys: Collection[str], section: str) -> dict[int, Entry | None]:
        changes: dict[int, Entry | None] = {}
        for _, number, entry in self.lexicon.walk([section]):
            aliases = tuple(alias for alias in entry.aliases if stressed_key_of(alias) not in keys)
            if stressed_key_of(entry.name) in keys:
                changes[number] = None
            elif aliases != entry.aliases:
                changes[number] = entry._replace(aliases=aliases)
        return changes

    def put(self, wanted: dict[str, Entry], section: str, comments: Mapping[str, str] | None = None) -> None:
        """List entries in a section, and nowhere else. `wanted` and the `comments` for new entries are by key.

        An entry that is already there is completed where it stands. One in another section moves, with its
        aliases and its comment.
        """
        entries = self._with_what_is_listed(wanted)
        to_append = {key: (comments or {}).get(key, "") for key in entries}
        # A familiar or hidden word is already a right answer, so adding it to `entries` leaves it there.
        homes = ACCEPTING if section == "entries" else (section,)
        for place in sorted(SECTIONS, key=lambda place: place not in homes):
            changes, moved = self._changes_without(entries, place), []
            if not changes:
                continue
            own_comments = self.comments(place)
            for _, number, entry in self.lexicon.walk([place]):
                key = stressed_key_of(entry.name)
                if key in to_append and place in homes:
                    del to_append[key]
                    changes[number] = entries[key]
                elif key in to_append and number in own_comments and not to_append[key]:
                    to_append[key] = own_comments[number]
                    moved.append(number)
            self.replace(place, changes, moved=moved)
        if to_append:
            needed = oldest_format(self.lexicon)
            self.append(section, {entries[key]: comment for key, comment in to_append.items()})
            self._raise_format(needed)

    def _with_what_is_listed(self, wanted: dict[str, Entry]) -> dict[str, Entry]:
        """Each wanted entry, with the spelling, aliases and forms that the file already gives it."""
        listed: dict[str, Entry] = {}
        for _, _, entry in self.lexicon.walk(SECTIONS):
            if (key := stressed_key_of(entry.name)) in wanted:
                listed[key] = combined(listed.get(key, entry), entry)
        return {key: combined(listed.get(key, entry), entry) for key, entry in wanted.items()}

    def save(self) -> None:
        """Write the file as UTF-8, with the line ends that it had."""
        refuse_if_garbled(self.text, str(self.path), LexiconError, advice="nothing is written")
        bom = "\ufeff" if self._has_bom else ""
        write_text(self.path, bom + self.text.replace("\n", self._line_end), LexiconError)
