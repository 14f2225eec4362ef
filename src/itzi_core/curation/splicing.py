"""Changing the entries or a setting in a lexicon's text, and nothing else in it: comments, order and style stay."""

import re
from collections.abc import Collection, Mapping

from itzi_core._yaml import Document, Node
from itzi_core.errors import LexiconError
from itzi_core.lexicon.parts import SECTIONS, Entry
from itzi_core.lexicon.writer import entry_text

#: An entry's section, and its number there as the reader counts.
Place = tuple[str, int]

_COMMENT = re.compile(r"(?m)(?<=\s)#.*$")
_LINT_MARK = re.compile(r"# ok: \w+(, \w+)*")


def _sections(text: str) -> tuple[Node, dict[str, tuple[Node, list[Node]]]]:
    """The root, and each section's node and entries."""
    document = Document(text, "the edited text", LexiconError)
    assert isinstance(document.root.value, dict)
    return document.root, {
        name: (node, [item for item in document.items(node, name) if item.value != ""])
        for name, node in document.root.value.items()
        if name in SECTIONS
    }


def _line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def _line_end(text: str, at: int) -> int:
    """Just past the line break of the line in which a node ends at `at`."""
    return text.index("\n", max(at - 1, 0)) + 1


def append(text: str, section: str, entries: Mapping[Entry, str]) -> str:
    """Add entries, each with its comment or none, at the end of a section. `text` ends with a line break."""
    root, sections = _sections(text)
    node, items = sections.get(section, (None, []))
    assert isinstance(root.value, dict)
    texts = [f"{entry_text(entry)}  {note}".rstrip() for entry, note in entries.items()]
    flow = ", ".join(
        entry_text(entry) + (f"  {note}\n    " if note else "") for entry, note in entries.items()
    )
    if node and node.flow:
        at = items[-1].end if items else node.start + 1
        return text[:at] + (", " if items else "") + flow + text[at:]
    if root.flow:
        if node:
            return f"{text[: node.start]} [{flow}]{text[node.end :]}"
        at = list(root.value.values())[-1].end
        return f"{text[:at]}, {section}: [{flow}]{text[at:]}"
    margin = " " * (root.start - _line_start(text, root.start))
    if node is None:
        at = end.start() if (end := re.search(r"(?m)^\.\.\.\s*$", text)) else len(text)
        return f"{text[:at]}\n{margin}{section}:\n" + "".join(f"{margin}  - {t}\n" for t in texts) + text[at:]
    dash = re.match(" *- ", text[_line_start(text, node.start) :]) if items else None
    at = _line_end(text, node.end)
    while comment := re.match(
        r" +#.*\n", text[at : at + 1000]
    ):  # they close the section: a group's last note
        at += comment.end()
    return text[:at] + "".join(f"{dash[0] if dash else margin + '  - '}{t}\n" for t in texts) + text[at:]


def set_key(text: str, key: str, value: str) -> str:
    """Give a setting this YAML value: in its place, or else before the first section."""
    root, sections = _sections(text)
    assert isinstance(root.value, dict)
    if node := root.value.get(key):
        colon = text.index(":", (node.key or node).end)
        return f"{text[: colon + 1]} {value}{text[max(node.end, colon + 1) :]}"
    keys = [node.key or node for name, node in root.value.items() if name not in sections]
    if root.flow:
        return f"{text[: keys[0].start]}{key}: {value}, {text[keys[0].start :]}"
    # Before the last setting, whose line is sure to start at the margin and to follow a whole value.
    at = keys[0 if key == "format" else -1].start
    return f"{text[:at]}{key}: {value}\n{text[_line_start(text, at) : at]}{text[at:]}"


def comments(text: str) -> dict[Place, str]:
    """The comment at the end of each entry's line, where the entry has the line to itself."""
    found = {}
    for section, (node, items) in _sections(text)[1].items():
        for number, item in enumerate(() if node.flow else items):
            if (rest := text[item.end : _line_end(text, item.end)].strip()).startswith("#"):
                found[section, number] = rest
    return found


def replace(text: str, changes: Mapping[Place, Entry | None], *, moved: Collection[Place] = ()) -> str:
    """Rewrite entries, or with None delete them. A comment stays behind unless its entry is `moved`."""
    sections = _sections(text)[1]
    # From the end, so that the positions of the others hold.
    for place in sorted(changes, key=lambda place: -sections[place[0]][1][place[1]].start):
        node, items = sections[place[0]]
        start, end, entry = items[place[1]].start, items[place[1]].end, changes[place]
        inner = _COMMENT.findall(text[start:end]) if "\n" in text[start:end] else []
        if entry is not None:
            text = text[:start] + entry_text(entry) + "".join(f"  {note}\n" for note in inner) + text[end:]
        elif node.flow:
            text = _cut_from_flow(text, start, end)
        else:
            first, last = _line_start(text, text.rindex("-", 0, start)), _line_end(text, end)
            indent = text[first : text.index("-", first)]
            notes = inner + ([] if place in moved else _COMMENT.findall(text[end:last]))
            kept = [note for note in notes if not _LINT_MARK.fullmatch(note)]
            text = text[:first] + "".join(f"{indent}{note}\n" for note in kept) + text[last:]
    return text


def _cut_from_flow(text: str, start: int, end: int) -> str:
    if after := re.match(r"\s*, *", text[end:]):
        return text[:start] + text[end + after.end() :]
    before = re.search(r", *$", text[_line_start(text, start) : start])
    return text[: start - len(before[0]) if before else start] + text[end:]


def all_comments(text: str) -> list[str]:
    """A hash inside a quoted word starts none."""
    return [note.strip() for note in re.findall(r'"[^"\n]*"|(?<!\S)(#.*)', text) if note]
