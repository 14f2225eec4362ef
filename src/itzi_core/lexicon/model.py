"""A lexicon as its file states it, before includes are followed and forms are generated."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any
from unicodedata import normalize

from itzi_core._files import StrPath, read_text
from itzi_core._text import quoted
from itzi_core.errors import LexiconError, Location, located
from itzi_core.lexicon.parts import (
    ACCEPTING,
    SECTIONS,
    Coverage,
    Difficulty,
    Entry,
    Inflection,
    Style,
    choose,
    spelling_fault,
)

#: Soft hyphens and marks with no width, which come along with pasted text.
_INVISIBLE = str.maketrans("", "", "\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")


@dataclass(frozen=True, init=False, repr=False)
class Lexicon:
    """The answers to one clue. The arguments are the keys of the file format, which docs/formats.md describes.

    A setting left as None takes its default, or in an extension the value of the lexicon that is extended.
    `origin` and `lines` say where a file gave each key and entry, so that an error can point there.
    """

    id: str
    clue: str | None
    extends: str | None
    coverage: Coverage | None
    theme: str | None
    difficulty: Difficulty | None
    source: str | None
    inflect: Inflection | None
    nouns: tuple[str, ...] | None
    tails: tuple[str, ...] | None
    includes: tuple[str, ...]
    disjoint: tuple[str, ...]
    kinds: tuple[str, ...]
    settled: tuple[str, ...] | None
    wordings: tuple[str, ...]
    hide: tuple[str, ...]
    within: tuple[str, ...]
    style: Style | None
    familiar: tuple[Entry, ...]
    entries: tuple[Entry, ...]
    hidden: tuple[Entry, ...]
    disputed: tuple[Entry, ...]
    unlikely: tuple[Entry, ...]
    wrong: tuple[Entry, ...]
    remove: tuple[Entry, ...]
    origin: str = field(compare=False)
    lines: Mapping[str, list[int]] = field(compare=False)

    def __init__(
        self,
        id: str,
        clue: str | None = None,
        entries: Iterable[str | Entry] = (),
        *,
        extends: str | None = None,
        coverage: str | None = None,
        theme: str | None = None,
        difficulty: str | None = None,
        source: str | None = None,
        inflect: str | None = None,
        nouns: Iterable[str] | None = None,
        tails: Iterable[str] | None = None,
        includes: Iterable[str] = (),
        disjoint: Iterable[str] = (),
        kinds: Iterable[str] = (),
        settled: Iterable[str] | None = None,
        wordings: Iterable[str] = (),
        style: str | None = None,
        hide: Iterable[str] = (),
        within: Iterable[str] = (),
        familiar: Iterable[str | Entry] = (),
        hidden: Iterable[str | Entry] = (),
        disputed: Iterable[str | Entry] = (),
        unlikely: Iterable[str | Entry] = (),
        wrong: Iterable[str | Entry] = (),
        remove: Iterable[str | Entry] = (),
        origin: str | None = None,
        lines: Mapping[str, list[int]] | None = None,
    ) -> None:
        self._set(origin=origin or f"lexicon {quoted(id)}", lines=lines or {})
        if not clue and not extends:
            cause = "the key 'clue' is missing, as in 'clue: È un animale'"
            raise located(LexiconError, self.where("clue"), cause)
        self._set(
            id=self._spelling(id, "id"),
            clue=self._spelling(clue, "clue") if clue else None,
            extends=self._spelling(extends, "extends") if extends else None,
            theme=self._spelling(theme, "theme") if theme else None,
            source=source,
            coverage=self._choice(Coverage, coverage, "coverage"),
            difficulty=self._choice(Difficulty, difficulty, "difficulty"),
            inflect=self._choice(Inflection, inflect, "inflect"),
            style=self._choice(Style, style, "style"),
            nouns=None if nouns is None else self._spellings(nouns, "nouns"),
            tails=None if tails is None else self._spellings(tails, "tails"),
            settled=None if settled is None else self._spellings(settled, "settled"),
            includes=self._spellings(includes, "includes"),
            disjoint=self._spellings(disjoint, "disjoint"),
            kinds=self._spellings(kinds, "kinds"),
            wordings=self._spellings(wordings, "wordings"),
            hide=self._spellings(hide, "hide"),
            within=self._spellings(within, "within"),
            familiar=self._entries(familiar, "familiar"),
            entries=self._entries(entries, "entries"),
            hidden=self._entries(hidden, "hidden"),
            disputed=self._entries(disputed, "disputed"),
            unlikely=self._entries(unlikely, "unlikely"),
            wrong=self._entries(wrong, "wrong"),
            remove=self._entries(remove, "remove"),
        )

    def _set(self, **values: object) -> None:
        for name, value in values.items():
            object.__setattr__(self, name, value)  # this is how a frozen dataclass sets its own fields

    def _choice(self, kind: type[StrEnum], value: str | None, key: str) -> StrEnum | None:
        return choose(kind, value, key, self.where(key)) if value else None

    def _spelling(self, text: object, key: str, at: int = 0) -> str:
        """A text as it is stored, with composed accents and single spaces. `key` and `at` say where it stands."""
        if not isinstance(text, str):
            raise located(LexiconError, self.where(key, at), f"{quoted(text)} is not text", key)
        text = " ".join(normalize("NFC", text).split()).translate(_INVISIBLE)
        if fault := spelling_fault(text):
            raise located(LexiconError, self.where(key, at), fault, key)
        return text

    def _spellings(self, texts: object, key: str, at: int = 0) -> tuple[str, ...]:
        return tuple(self._spelling(text, key, at) for text in _as_many(texts))

    def _entries(self, items: object, key: str) -> tuple[Entry, ...]:
        return tuple(self._entry(item, key, at) for at, item in enumerate(_as_many(items)))

    def _entry(self, item: object, key: str, at: int) -> Entry:
        if not isinstance(item, Entry):
            return Entry(self._spelling(item, key, at))
        return Entry(
            self._spelling(item.name, key, at),
            self._spellings(item.aliases or (), key, at),
            self._spellings(item.forms or (), key, at),
            self._spellings(item.feminine or (), key, at),
            choose(Inflection, item.inflect, "inflect", self.where(key, at)) if item.inflect else None,
            self._spelling(item.kind, key, at) if item.kind else None,
        )

    @staticmethod
    def load(path: StrPath) -> "Lexicon":
        """Read a YAML file. Raises `LexiconError` with the file, line and cause."""
        return parse_lexicon(read_text(path, LexiconError), os.fspath(path))

    def line(self, key: str, at: int = 0) -> int:
        """The line of a key, or of a section's entry number `at`."""
        lines = self.lines.get(key, ())
        return lines[at] if at < len(lines) else 1

    def where(self, key: str, at: int = 0) -> Location:
        return Location(self.origin, self.line(key, at) if self.lines else None)

    def walk(self, sections: Iterable[str] = SECTIONS) -> Iterator[tuple[str, int, Entry]]:
        """Each entry of these sections, with its section and its number there."""
        for section in sections:
            for at, entry in enumerate(getattr(self, section)):
                yield section, at, entry

    def replace(self, **changes: Any) -> "Lexicon":
        """A copy with some keys changed."""
        return replace(self, **changes)

    def __repr__(self) -> str:
        return f"<Lexicon {self.id!r}: {sum(1 for _ in self.walk(ACCEPTING))} entries>"


def _as_many(value: object) -> Iterable[object]:
    """One text or one entry may be given in place of a list of them."""
    return value if isinstance(value, Iterable) and not isinstance(value, str | Entry) else [value]


def parse_lexicon(text: str, name: str) -> Lexicon:
    """Parse the text of the file `name`, which also gives the default id."""
    from itzi_core.lexicon.reader import read_keys  # PyYAML is slow to import, and most judges read no file

    return Lexicon(**read_keys(text, name))
