"""Reading lexicon files. docs/formats.md describes the format."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from itzi_core._text import quoted
from itzi_core._yaml import Document, Node
from itzi_core.errors import LexiconError, Location
from itzi_core.lexicon.parts import LISTS, SECTIONS, Entry, Inflection, choose

FORMAT = 3

SETTINGS = ("id", "clue", "extends", "coverage", "theme", "difficulty", "source", "inflect", "style")
_KEYS = ("format", *SETTINGS, *LISTS, *SECTIONS)
ENTRY_LISTS = ("aliases", "forms", "feminine")


def read_keys(text: str, name: str) -> dict[str, Any]:
    """The arguments of `Lexicon`, from the text of the file `name`."""
    document = Document(text, name, LexiconError)
    document.check_format(FORMAT)
    values: dict[str, Any] = {}
    lines = {"format": [1]}
    for key, node in document.fields(document.root, "a lexicon", _KEYS).items():
        lines[key] = [node.line]
        if key in SECTIONS:
            items = [item for item in document.items(node, key) if item.value != ""]
            values[key] = [read_entry(document, item)[0] for item in items]
            lines[key] = [item.line for item in items]
        elif key in LISTS:
            values[key] = document.texts(node, key)
        elif key != "format":
            values[key] = document.text(node, key)
    return values | {"id": values.get("id") or Path(name).stem, "origin": name, "lines": lines}


def read_entry(
    document: Document, node: Node, more_options: Sequence[str] = ("kind",)
) -> tuple[Entry, dict[str, Node]]:
    """One line of a section, and the options that it has. `more_options` are those that only this file may have."""
    if isinstance(node.value, str):
        return Entry(node.value), {}
    if isinstance(node.value, list) or len(node.value) != 1:
        document.fail(node.line, "an entry is a word, or one word with options: 'bue: {forms: [buoi]}'")
    ((name, options),) = node.value.items()
    if options.value == "":
        return Entry(name), {}
    if isinstance(options.value, str):
        advice = "put it in quotes, or write {aliases: [...]}"
        document.fail(node.line, f"{quoted(name + ': ' + options.value)} holds a colon; {advice}")
    fields = document.fields(options, "an entry's options", (*ENTRY_LISTS, "inflect", *more_options))
    aliases, forms, feminine = [document.texts(fields[k], k) if k in fields else () for k in ENTRY_LISTS]
    kind = document.text(fields["kind"], "kind") if "kind" in fields else None
    return Entry(name, aliases, forms, feminine, read_inflection(document, fields), kind), fields


def read_inflection(document: Document, fields: dict[str, Node]) -> Inflection | None:
    if "inflect" not in fields:
        return None
    where = Location(document.name, fields["inflect"].line)
    return choose(Inflection, document.text(fields["inflect"], "inflect"), "inflect", where)
