"""Changing the entries in a lexicon's text, and nothing else in it: comments, order and style stay."""

import re
from collections.abc import Sequence

from itzi_core._yaml import Document, Node
from itzi_core.errors import LexiconError
from itzi_core.lexicon.model import Entry
from itzi_core.lexicon.writer import entry_text


def _section(text: str, section: str) -> tuple[Node, Node | None, list[Node]]:
    """The root, the section's node, and its entries numbered as the reader numbers them."""
    document = Document(text, "the edited text", LexiconError)
    assert isinstance(document.root.value, dict)
    node = document.root.value.get(section)
    return (
        document.root,
        node,
        [item for item in document.items(node, section) if item.value != ""] if node else [],
    )


def _line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def _line_end(text: str, at: int) -> int:
    """Just past the line break of the line in which a node ends at `at`."""
    return text.index("\n", max(at - 1, 0)) + 1


def append(text: str, section: str, entries: Sequence[Entry]) -> str:
    """`text` ends with a line break."""
    root, node, items = _section(text, section)
    assert isinstance(root.value, dict)
    texts = [entry_text(entry) for entry in entries]
    flow = ", ".join(texts)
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


def replace(text: str, section: str, number: int, entry: Entry | None) -> str:
    """Rewrite a section's entry, or with None delete it."""
    _, node, items = _section(text, section)
    assert node is not None
    start, end = items[number].start, items[number].end
    if entry is not None:
        comments = re.findall(r"(?m)\s#.*$", text[start:end]) if "\n" in text[start:end] else []
        return text[:start] + entry_text(entry) + "".join(f"{comment}\n" for comment in comments) + text[end:]
    if node.flow:
        if after := re.match(r"\s*, *", text[end:]):
            return text[:start] + text[end + after.end() :]
        before = re.search(r", *$", text[_line_start(text, start) : start])
        return text[: start - len(before[0]) if before else start] + text[end:]
    first, last = _line_start(text, text.rindex("-", 0, start)), _line_end(text, end)
    indent = text[first : text.index("-", first)]
    trailing = text[end:last] if "\n" not in text[start:end] else text[start:last]
    comments = re.findall(r"(?m)(?<=\s)#(?! ok\b).*$", trailing)
    return text[:first] + "".join(f"{indent}{comment}\n" for comment in comments) + text[last:]
