"""Reading the dictionary's files: one in `data/words` for each kind, and one in `data/editions` for each edition.

docs/formats.md describes them.
"""

from pathlib import Path
from typing import NamedTuple

from itzi_core._files import read_text
from itzi_core._text import quoted
from itzi_core._yaml import Document, Node
from itzi_core.errors import LexiconError, Location
from itzi_core.italian import wordlist
from itzi_core.lexicon.parts import Inflection, spelling_fault
from itzi_core.lexicon.reader import read_entry, read_inflection
from itzi_core.lexicon.senses import NO_KIND, Rank, Sense
from itzi_core.lexicon.vocabulary import Kind

FORMAT = 1
SECTIONS = {"words": Rank.FIRST, "also": Rank.ALSO, "rare": Rank.RARE}

_KEYS = ("format", "name", "group", "holds", "names", "inflect", "clues", "part", "endings", *SECTIONS)
_PARTS = {
    "": 0,
    "verb": wordlist.INFINITIVE | wordlist.CONJUGATED,
    "adjective": wordlist.ADJECTIVE,
    "invariable": wordlist.INVARIABLE,
}


class WordFile(NamedTuple):
    kind: Kind
    inflect: Inflection | None
    senses: list[Sense]
    #: Where each sense is written.
    places: list[Location]


def read_word_files(folder: Path) -> list[WordFile]:
    return [read_word_file(path) for path in sorted(folder.glob("*.yaml"))]


def read_word_file(path: Path) -> WordFile:
    document = Document(read_text(path, LexiconError), str(path), LexiconError)
    document.check_format(FORMAT)
    fields = document.fields(document.root, "a file of the dictionary", _KEYS)
    file = WordFile(_kind(document, fields, path.stem), read_inflection(document, fields), [], [])
    for section, rank in SECTIONS.items():
        for node in document.items(fields[section], section) if section in fields else ():
            file.senses.append(_sense(document, node, rank, file))
            file.places.append(Location(str(path), node.line))
    return file


def _kind(document: Document, fields: dict[str, Node], id: str) -> Kind:
    def text(key: str) -> str:
        return document.text(fields[key], key) if key in fields else ""

    def texts(key: str) -> tuple[str, ...]:
        return document.texts(fields[key], key) if key in fields else ()

    if id != NO_KIND and not (text("name") and text("group")):
        document.fail(1, "a kind needs the keys 'name' and 'group'")
    if text("part") not in _PARTS:
        document.fail(fields["part"].line, "part must be verb, adjective or invariable")
    is_name = text("names") == "yes"
    return Kind(
        id, text("name"), text("group"), is_name, _PARTS[text("part")], texts("endings"), texts("clues")
    )


def _sense(document: Document, node: Node, rank: Rank, file: WordFile) -> Sense:
    entry, fields = read_entry(document, node, ("kinds", "facts"))
    for text in (*entry.spellings, *entry.forms, *entry.feminine):
        if fault := spelling_fault(text):
            document.fail(node.line, fault)
    more_kinds, facts = (
        document.texts(fields[key], key) if key in fields else () for key in ("kinds", "facts")
    )
    kinds = () if file.kind.id == NO_KIND else (file.kind.id, *more_kinds)
    inflect = entry.inflect or (file.inflect if entry.name[0].islower() else None)
    return Sense(entry.spellings, rank, kinds, facts, inflect, entry.forms, entry.feminine)


def read_editions(folder: Path) -> dict[tuple[str, str], int]:
    """For the kind and the name of each sense, the number of the edition that it came with."""
    editions: dict[tuple[str, str], int] = {}
    for path in folder.glob("*.txt"):
        if not path.stem.isdigit():
            raise LexiconError(f"{path}: an edition is named by its number, not {quoted(path.stem)}")
        kind = ""
        for line in read_text(path, LexiconError).splitlines():
            if line.startswith("["):
                kind = line.strip("[]")
            elif line and not line.startswith("#"):
                editions[kind, line] = int(path.stem)
    return editions
