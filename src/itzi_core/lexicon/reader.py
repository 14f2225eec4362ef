"""Reading lexicon files. docs/formats.md describes the format."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from itzi_core._files import StrPath, read_text
from itzi_core._text import quoted
from itzi_core._yaml import Document, Node
from itzi_core.errors import LexiconError
from itzi_core.lexicon.model import LISTS, SECTIONS, Entry, Inflection, Lexicon, choose

FORMAT = 1

SETTINGS = ("id", "clue", "extends", "coverage", "theme", "difficulty", "source", "inflect")
_KEYS = ("format", *SETTINGS, *LISTS, *SECTIONS)
ENTRY_LISTS = ("aliases", "forms", "feminine")

LexiconSource = StrPath | Lexicon


def read_lexicon(path: StrPath) -> Lexicon:
    return parse_lexicon(read_text(path, LexiconError), os.fspath(path))


def parse_lexicon(text: str, name: str) -> Lexicon:
    """Parse the text of the file `name`, which also gives the default id."""
    document = Document(text, name, LexiconError)
    document.check_format(FORMAT)
    values: dict[str, Any] = {}
    lines = {"format": [1]}
    for key, node in document.fields(document.root, "a lexicon", _KEYS).items():
        lines[key] = [node.line]
        if key in SECTIONS:
            items = [item for item in document.items(node, key) if item.value != ""]
            values[key] = [_entry(document, item) for item in items]
            lines[key] = [item.line for item in items]
        elif key in LISTS:
            values[key] = document.texts(node, key)
        elif key != "format":
            values[key] = document.text(node, key)
    return Lexicon(values.pop("id", "") or Path(name).stem, origin=name, lines=lines, **values)


def _entry(document: Document, node: Node) -> str | Entry:
    if isinstance(node.value, str):
        return node.value
    if isinstance(node.value, list) or len(node.value) != 1:
        document.fail(node.line, "an entry is a word, or one word with options: 'bue: {forms: [buoi]}'")
    ((name, options),) = node.value.items()
    if options.value == "":
        return name
    if isinstance(options.value, str):
        document.fail(node.line, f"{quoted(name + ': ' + options.value)} holds a colon; put it in quotes")
    fields = document.fields(options, "an entry's options", (*ENTRY_LISTS, "inflect"))
    aliases, forms, feminine = [document.texts(fields[k], k) if k in fields else () for k in ENTRY_LISTS]
    inflect = None
    if "inflect" in fields:
        where = f"{document.name}:{fields['inflect'].line}"
        inflect = choose(Inflection, document.text(fields["inflect"], "inflect"), "inflect", where)
    return Entry(name, aliases, forms, feminine, inflect)


def lexicon_files(path: StrPath) -> list[Path]:
    """The file itself, or the YAML files directly in a folder."""
    if not os.path.isdir(path):
        return [Path(path)]
    try:
        names = sorted(os.listdir(path))
    except OSError as cause:
        raise LexiconError(f"{os.fspath(path)}: cannot be read: {cause.strerror}") from None
    return [Path(path, name) for name in names if re.fullmatch(r"(?i)[^.].*\.ya?ml", name)]


def as_sources(sources: LexiconSource | Iterable[LexiconSource]) -> list[LexiconSource]:
    """One source or many, as a list."""
    found = list(sources) if isinstance(sources, Iterable) and not isinstance(sources, str) else [sources]
    for source in found:
        if not isinstance(source, str | os.PathLike | Lexicon):
            raise LexiconError(f"{quoted(source)} is neither a path nor a Lexicon")
    return found


def read_all(sources: LexiconSource | Iterable[LexiconSource]) -> list[Lexicon]:
    """The lexicons of files, folders and objects. A file named twice is read once."""
    found: dict[object, Lexicon] = {}
    for source in as_sources(sources):
        if isinstance(source, Lexicon):
            found[id(source)] = source
            continue
        for path in lexicon_files(source):
            lexicon = read_lexicon(path)
            found.setdefault(os.path.realpath(path), lexicon)
    return list(found.values())
