"""Reading lexicon files. docs/formats.md describes the format."""

import os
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
        document.fail(
            node.line,
            f"{quoted(name + ': ' + options.value)} holds a colon; put it in quotes, or write {{aliases: [...]}}",
        )
    fields = document.fields(options, "an entry's options", (*ENTRY_LISTS, "inflect"))
    aliases, forms, feminine = [document.texts(fields[k], k) if k in fields else () for k in ENTRY_LISTS]
    inflect = None
    if "inflect" in fields:
        where = f"{document.name}:{fields['inflect'].line}"
        inflect = choose(Inflection, document.text(fields["inflect"], "inflect"), "inflect", where)
    return Entry(name, aliases, forms, feminine, inflect)
