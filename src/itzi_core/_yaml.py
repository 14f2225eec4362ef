"""The subset of YAML that our files use, read quickly and with line numbers.

Every scalar is a string (`no`, `007` and `1:30` are words here). The tree is built from parser
events, so an alias bomb or a deep nest is refused before it costs anything.
"""

import json
import re
from collections.abc import Callable, Collection
from typing import Any, NoReturn

import yaml

from itzi_core._text import printable, quoted
from itzi_core.errors import ItziError, Location, located

MAX_DEPTH = 8

#: YAML's own, which are no part of a word.
_HARMLESS_TAGS = (None, *(f"tag:yaml.org,2002:{name}" for name in "str seq map int float bool null".split()))


class _PythonLoader(yaml.BaseLoader):
    """For a PyYAML without libyaml. It reads as that does: a tab is a space, and [Chi è?] holds a word."""

    _in_plain = False

    def peek(self, index: int = 0) -> str:
        char: str = super().peek(index)
        if self.flow_level and (char == "\t" or (char == "?" and self._in_plain)):
            return " " if char == "\t" else "x"
        return char

    def scan_plain(self) -> Any:
        self._in_plain = True
        token = super().scan_plain()
        self._in_plain = False
        if self.flow_level and self.peek() == ":" and self.peek(1) in ",]}":
            raise yaml.MarkedYAMLError(problem="found unexpected ':'", problem_mark=token.end_mark)
        return token


_Loader: Any = getattr(yaml, "CBaseLoader", _PythonLoader)


class Node:
    """A string, a list or a mapping, and where it stands in the text."""

    __slots__ = ("end", "flow", "key", "line", "start", "value")

    def __init__(self, value: "str | list[Node] | dict[str, Node]", event: Any) -> None:
        mark = event.start_mark
        self.value = value
        self.line: int = mark.line + 1
        self.start: int = mark.index
        self.end: int = event.end_mark.index
        self.flow = False
        self.key: Node | None = None


class Document:
    """A parsed file, with accessors that turn a wrong shape into an error with file and line."""

    def __init__(self, text: str, name: str, error: type[ItziError]) -> None:
        self.name = name
        self._error = error
        try:
            self.root = self._parse(_with_plain_spaces(text))
        except yaml.MarkedYAMLError as cause:
            line = cause.problem_mark.line + 1 if cause.problem_mark else 1
            begun = (
                f" ({cause.context} from line {cause.context_mark.line + 1})" if cause.context_mark else ""
            )
            tab = "; indent with spaces, not tabs" if re.match(r" *\t", _line(text, line)) else ""
            self.fail(line, printable(f"bad YAML: {cause.problem}{begun}{tab}"))
        except (yaml.YAMLError, ValueError):
            bad = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text)
            self.fail(text.count("\n", 0, bad.start() if bad else 0) + 1, "bad YAML: a control character")

    def fail(self, line: int, cause: str) -> NoReturn:
        raise located(self._error, Location(self.name, line), cause) from None

    def _parse(self, text: str) -> Node:
        next_event = _Loader(text).get_event
        next_event()
        if isinstance(next_event(), yaml.StreamEndEvent):
            self.fail(1, "the file is empty")
        root = self._node(next_event(), next_event, 0)
        next_event()
        if not isinstance(event := next_event(), yaml.StreamEndEvent):
            self.fail(event.start_mark.line + 1, "a second YAML document; keep one to a file")
        return root

    def _node(self, event: Any, next_event: Callable[[], Any], depth: int) -> Node:
        kind = type(event)
        if kind is yaml.AliasEvent:
            self.fail(event.start_mark.line + 1, "YAML aliases (*name) are not allowed")
        is_anchored = event.anchor is not None and kind is yaml.ScalarEvent  # it may be the start of a word
        if is_anchored or event.tag not in _HARMLESS_TAGS:
            mark = "an anchor (&name)" if is_anchored else "a tag (!name)"
            self.fail(
                event.start_mark.line + 1, f"YAML takes this for {mark}; remove it, or put the text in quotes"
            )
        if kind is yaml.ScalarEvent:
            if event.style == '"' and re.search(
                "[\ud800-\udfff]", event.value
            ):  # libyaml has refused it already
                self.fail(event.start_mark.line + 1, "bad YAML: found invalid Unicode character escape code")
            return Node(event.value, event)
        if depth >= MAX_DEPTH:
            self.fail(event.start_mark.line + 1, f"nested too deep (more than {MAX_DEPTH} levels)")
        if kind is yaml.SequenceStartEvent:
            items: list[Node] = []
            node = Node(items, event)
            while type(inner := next_event()) is not yaml.SequenceEndEvent:
                items.append(self._node(inner, next_event, depth + 1))
            last = items[-1] if items else node
        else:
            fields: dict[str, Node] = {}
            last = node = Node(fields, event)
            while type(inner := next_event()) is not yaml.MappingEndEvent:
                key = self._node(inner, next_event, depth + 1)
                name = self.text(key, "a key")
                if name in fields:
                    self.fail(key.line, f"the key {quoted(name)} is given twice")
                last = fields[name] = self._node(next_event(), next_event, depth + 1)
                last.key = key
        node.flow = bool(event.flow_style)
        node.end = inner.end_mark.index if node.flow else last.end
        return node

    def text(self, node: Node, what: str) -> str:
        if not isinstance(node.value, str):
            self.fail(node.line, f"{what} must be text (put it in quotes if it holds a colon or brackets)")
        return node.value

    def items(self, node: Node, what: str) -> list[Node]:
        if node.value == "":
            return []
        if not isinstance(node.value, list):
            self.fail(node.line, f"{what} must be a list: [a, b], or one '- item' a line")
        return node.value

    def texts(self, node: Node, what: str) -> tuple[str, ...]:
        """A list of strings; one string counts as a list of one."""
        if isinstance(node.value, str):
            return (node.value,) if node.value else ()
        return tuple([self.text(item, f"each item of {what}") for item in self.items(node, what)])

    def fields(self, node: Node, what: str, known: Collection[str]) -> dict[str, Node]:
        if not isinstance(node.value, dict):
            self.fail(node.line, f"{what} must be a mapping of 'key: value'")
        for name, field in node.value.items():
            if name not in known:
                line = (field.key or field).line
                self.fail(line, f"unknown key {quoted(name)} in {what}; the keys are {', '.join(known)}")
        return node.value

    def check_format(self, newest: int) -> None:
        """Refuse a newer format before looking at its keys, which we may not know."""
        node = self.root.value.get("format") if isinstance(self.root.value, dict) else None
        if node is None:
            return
        version = self.text(node, "format")
        if not re.fullmatch(r"[1-9][0-9]{0,8}", version):
            self.fail(node.line, f"the format version must be a whole number from 1, not {quoted(version)}")
        if int(version) > newest:
            self.fail(
                node.line,
                f"format version {version} is newer than this release reads ({newest}); upgrade itzi-core",
            )


def _with_plain_spaces(text: str) -> str:
    """Word processors put in no-break spaces and tabs. A tab that indents something is left, to be refused."""
    text = text.replace("\xa0", " ")
    if "\t" not in text:
        return text
    return re.sub(r"(?m)(^[ \t]++(?!#|$))|[ \t]+", lambda found: found[1] or " " * len(found[0]), text)


def _line(text: str, number: int) -> str:
    return "".join(text.split("\n", number)[number - 1 : number])


def scalar(text: str) -> str:
    """Write a string so that it reads back the same, in a block or a flow list, with any YAML loader."""
    plain = re.fullmatch(r"[^\W\d_][\w .'’&!/()+-]*(?<! )", text) and text.lower() not in _KEYWORDS
    if plain:
        return text
    # JSON would escape an emoji as two halves, which YAML does not allow.
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in json.dumps(text, ensure_ascii=False))


_KEYWORDS = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}
