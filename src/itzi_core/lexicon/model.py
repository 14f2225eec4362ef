"""A lexicon as its file states it, before includes are followed and forms are generated."""

import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NoReturn
from unicodedata import normalize

from itzi_core._files import StrPath, read_text
from itzi_core._text import quoted
from itzi_core.errors import LexiconError, Location, located
from itzi_core.lexicon.parts import (
    ACCEPTING,
    INHERITED,
    LISTS,
    SECTIONS,
    Coverage,
    Difficulty,
    Entry,
    Inflection,
    Style,
    choose,
    spelling_fault,
)

#: Those of format 1, which is all that a program written for it expects to be shown.
_FIRST_SECTIONS = tuple(section for section in SECTIONS if section != "unlikely")


class Lexicon:
    """The answers to one clue. Immutable. The arguments are the keys of the file format.

    A setting left as None takes its default, or in an extension the value of the lexicon extended.
    `origin` and `lines` say where a file gave each key and entry, for messages.
    """

    # Not a dataclass: importing that module would be a tenth of the cost of `itzi check`.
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
    style: Style | None
    familiar: tuple[Entry, ...]
    entries: tuple[Entry, ...]
    hidden: tuple[Entry, ...]
    disputed: tuple[Entry, ...]
    unlikely: tuple[Entry, ...]
    wrong: tuple[Entry, ...]
    remove: tuple[Entry, ...]
    origin: str
    lines: Mapping[str, list[int]]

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
        familiar: Iterable[str | Entry] = (),
        hidden: Iterable[str | Entry] = (),
        disputed: Iterable[str | Entry] = (),
        wrong: Iterable[str | Entry] = (),
        remove: Iterable[str | Entry] = (),
        origin: str | None = None,
        lines: Mapping[str, list[int]] | None = None,
        kinds: Iterable[str] = (),
        settled: Iterable[str] | None = None,
        wordings: Iterable[str] = (),
        style: str | None = None,
        hide: Iterable[str] = (),
        unlikely: Iterable[str | Entry] = (),
    ) -> None:
        fields = vars(self)
        fields.update(origin=origin or f"lexicon {quoted(id)}", lines=lines or {})
        if not clue and not extends:
            raise located(
                LexiconError, self.where("clue"), "the key 'clue' is missing, as in 'clue: È un animale'"
            )
        for key, text in {"id": id, "clue": clue, "extends": extends, "theme": theme}.items():
            fields[key] = self._spelling(text, key) if text or key == "id" else None
        fields["source"] = source
        for key, kind, value in (
            ("coverage", Coverage, coverage),
            ("difficulty", Difficulty, difficulty),
            ("inflect", Inflection, inflect),
            ("style", Style, style),
        ):
            fields[key] = choose(kind, value, key, self.where(key)) if value else None
        for key, texts in zip(
            LISTS, (nouns, includes, disjoint, tails, kinds, settled, wordings, hide), strict=True
        ):
            fields[key] = None if texts is None and key in INHERITED else self._spellings(texts, key)
        for key, items in zip(
            SECTIONS, (familiar, entries, hidden, disputed, unlikely, wrong, remove), strict=True
        ):
            items = items if isinstance(items, Iterable) and not isinstance(items, str | Entry) else [items]
            fields[key] = tuple([self._entry(item, key, at) for at, item in enumerate(items)])

    def _spelling(self, text: object, key: str, at: int = 0) -> str:
        if not isinstance(text, str):
            raise located(LexiconError, self.where(key, at), f"{quoted(text)} is not text", key)
        text = " ".join(normalize("NFC", text).split())
        if not text.isprintable():  # soft hyphens and zero-width marks come with pasted text
            text = text.translate(dict.fromkeys(map(ord, "\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")))
        if fault := spelling_fault(text):
            raise located(LexiconError, self.where(key, at), fault, key)
        return text

    def _spellings(self, texts: object, key: str, at: int = 0) -> tuple[str, ...]:
        many = texts if isinstance(texts, Iterable) and not isinstance(texts, str) else [texts]
        return tuple([self._spelling(text, key, at) for text in many])

    def _entry(self, item: str | Entry, key: str, at: int) -> Entry:
        if not isinstance(item, Entry):
            return Entry(self._spelling(item, key, at))
        aliases, forms, feminine = [
            self._spellings(texts, key, at) if texts else ()
            for texts in (item.aliases, item.forms, item.feminine)
        ]
        inflect = choose(Inflection, item.inflect, "inflect", self.where(key, at)) if item.inflect else None
        return Entry(self._spelling(item.name, key, at), aliases, forms, feminine, inflect)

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

    def walk(self, sections: Iterable[str] = _FIRST_SECTIONS) -> Iterator[tuple[str, int, Entry]]:
        """Each entry, with its section and its number there. `unlikely` is walked only if it is named."""
        for section in sections:
            for at, entry in enumerate(getattr(self, section)):
                yield section, at, entry

    def replace(self, **changes: Any) -> "Lexicon":
        """A copy with some keys changed."""
        return Lexicon(**vars(self) | changes)

    def _content(self) -> tuple[object, ...]:
        return tuple(value for key, value in vars(self).items() if key not in ("origin", "lines"))

    def __eq__(self, other: object) -> bool:
        return self._content() == other._content() if isinstance(other, Lexicon) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._content())

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Lexicon cannot be changed; use replace()")

    def __repr__(self) -> str:
        return f"<Lexicon {self.id!r}: {sum(1 for _ in self.walk(ACCEPTING))} entries>"


def parse_lexicon(text: str, name: str) -> Lexicon:
    """Parse the text of the file `name`, which also gives the default id."""
    from itzi_core.lexicon.reader import read_keys  # PyYAML is slow to import, and most judges read no file

    return Lexicon(**read_keys(text, name))
