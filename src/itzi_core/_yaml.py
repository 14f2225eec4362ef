"""Reading the subset of YAML that our files use, with line numbers for errors.

Every scalar is a string: `no`, `007` and `1:30` are words here. The tree is built from PyYAML's events, so
that aliases and deep nesting, with which a small file could fill the memory, are refused as they are met.
"""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NoReturn

import yaml

from itzi_core._text import printable, quoted
from itzi_core.errors import ItziError, Location, located

_MAX_DEPTH = 8
#: No tag, or one of YAML's own, such as `!!str`. Any other is likely a word that starts with "!".
_HARMLESS_TAGS = (None, *(f"tag:yaml.org,2002:{name}" for name in "str seq map int float bool null".split()))
_SURROGATE = re.compile("[\ud800-\udfff]")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
#: Other programs read these as true, false or nothing, unless they are in quotes.
_KEYWORDS = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


class _PythonLoader(yaml.BaseLoader):
    """PyYAML's pure-Python parser, made to read a list in brackets as its compiled parser does.

    Left alone, it refuses a tab there, refuses the word in `[Chi è?]`, and takes `[a:, b]`.
    """

    _is_in_word = False

    def peek(self, index: int = 0) -> str:
        char: str = super().peek(index)
        if self.flow_level and char == "\t":
            return " "
        if self.flow_level and char == "?" and self._is_in_word:
            return "x"  # Any letter will do: the scanner only asks whether the word goes on.
        return char

    def scan_plain(self) -> Any:
        self._is_in_word = True
        token = super().scan_plain()
        self._is_in_word = False
        if self.flow_level and self.peek() == ":" and self.peek(1) in ",]}":
            raise yaml.MarkedYAMLError(problem="found unexpected ':'", problem_mark=token.end_mark)
        return token


#: The compiled parser is much faster, but PyYAML is not built with it everywhere.
_Loader: Any = getattr(yaml, "CBaseLoader", _PythonLoader)


@dataclass
class Node:
    """A string, a list or a mapping, and the line on which it starts."""

    value: "str | list[Node] | dict[str, Node]"
    line: int
    key_line: int = 0  # For the value of a key, the line of that key.


class Document:
    """A parsed file, with accessors that turn a wrong shape into an error with file and line."""

    def __init__(self, text: str, name: str, error: type[ItziError]) -> None:
        self.name = name
        self._error = error
        try:
            self.root = self._read_root(_Loader(with_plain_spaces(text)))
        except yaml.MarkedYAMLError as cause:
            self._fail_on_syntax(text, cause)
        except (yaml.YAMLError, ValueError):
            found = _CONTROL_CHARACTER.search(text)
            line = text.count("\n", 0, found.start() if found else 0) + 1
            self.fail(line, "bad YAML: a control character")

    def fail(self, line: int, cause: str) -> NoReturn:
        raise located(self._error, Location(self.name, line), cause) from None

    def _fail_on_syntax(self, text: str, error: yaml.MarkedYAMLError) -> NoReturn:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = f"bad YAML: {error.problem}"
        if error.context_mark:
            cause += f" ({error.context} from line {error.context_mark.line + 1})"
        written = "".join(text.split("\n")[line - 1 : line])
        if written.lstrip(" ").startswith("\t"):
            cause += "; indent with spaces, not tabs"
        self.fail(line, printable(cause))

    def _read_root(self, loader: Any) -> Node:
        loader.get_event()  # The start of the stream.
        if isinstance(loader.get_event(), yaml.StreamEndEvent):
            self.fail(1, "the file is empty")
        root = self._read_node(loader, depth=0)
        loader.get_event()  # The end of the document.
        event = loader.get_event()
        if not isinstance(event, yaml.StreamEndEvent):
            self.fail(event.start_mark.line + 1, "a second YAML document; keep one to a file")
        return root

    def _read_node(self, loader: Any, depth: int) -> Node:
        event = loader.get_event()
        line = event.start_mark.line + 1
        if fault := _fault(event):
            self.fail(line, fault)
        if isinstance(event, yaml.ScalarEvent):
            return Node(event.value, line)
        if depth >= _MAX_DEPTH:
            self.fail(line, f"nested too deep (more than {_MAX_DEPTH} levels)")
        children = []
        while not isinstance(loader.peek_event(), yaml.CollectionEndEvent):
            children.append(self._read_node(loader, depth + 1))
        loader.get_event()
        is_list = isinstance(event, yaml.SequenceStartEvent)
        return Node(children if is_list else self._as_mapping(children), line)

    def _as_mapping(self, children: list[Node]) -> dict[str, Node]:
        """A mapping's children are its first key, that key's value, its second key, and so on."""
        fields = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            name = self.text(key, "a key")
            if name in fields:
                self.fail(key.line, f"the key {quoted(name)} is given twice")
            value.key_line = key.line
            fields[name] = value
        return fields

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
        """A list of strings. One string counts as a list of one: `aliases: pomo` is `aliases: [pomo]`."""
        if isinstance(node.value, str):
            return (node.value,) if node.value else ()
        return tuple(self.text(item, f"each item of {what}") for item in self.items(node, what))

    def fields(self, node: Node, what: str, known: Collection[str]) -> dict[str, Node]:
        if not isinstance(node.value, dict):
            self.fail(node.line, f"{what} must be a mapping of 'key: value'")
        for name, field in node.value.items():
            if name not in known:
                cause = f"unknown key {quoted(name)} in {what}; the keys are {', '.join(known)}"
                self.fail(field.key_line, cause)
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


def _fault(event: Any) -> str | None:
    """Why we do not read this piece of YAML. In `- &co mela`, say, YAML would silently drop "&co"."""
    advice = "remove it, or put the text in quotes"
    is_scalar = isinstance(event, yaml.ScalarEvent)
    if isinstance(event, yaml.AliasEvent):
        return "YAML aliases (*name) are not allowed"
    if is_scalar and event.anchor is not None:
        return f"YAML takes this for an anchor (&name); {advice}"
    if event.tag not in _HARMLESS_TAGS:
        return f"YAML takes this for a tag (!name); {advice}"
    if is_scalar and _SURROGATE.search(event.value):
        return "bad YAML: found invalid Unicode character escape code"
    return None


def with_plain_spaces(text: str) -> str:
    """Turn a word processor's tabs and no-break spaces into spaces.

    A tab that indents a line is left for YAML to refuse, since we cannot know how deep it was meant to be.
    """
    lines = text.replace("\xa0", " ").split("\n")
    for number, line in enumerate(lines):
        content = line.lstrip(" \t")
        is_blank_or_comment = content[:1] in ("", "#")
        indent = "" if is_blank_or_comment else line.removesuffix(content)
        lines[number] = indent + line.removeprefix(indent).replace("\t", " ")
    return "\n".join(lines)


def comments_by_line(text: str) -> dict[int, str]:
    """The comments of a readable file, by line number. A hash inside a word, as in `"a #1"`, starts none."""
    text = with_plain_spaces(text)
    without_words = list(text)
    for token in yaml.scan(text, _Loader):
        if isinstance(token, yaml.ScalarToken):
            span = slice(token.start_mark.index, token.end_mark.index)
            without_words[span] = text[span].replace("#", " ")
    lines = "".join(without_words).splitlines()
    return {number: line[line.index("#") :].rstrip() for number, line in enumerate(lines, 1) if "#" in line}


def scalar(text: str) -> str:
    """Write a string so that any YAML reader gives it back: `mela` as it is, but `"no"` in quotes."""
    is_ordinary = re.fullmatch(r"[^\W\d_][\w .'’&!/()+-]*", text) and not text.endswith(" ")
    if is_ordinary and text.lower() not in _KEYWORDS:
        return text
    # JSON's strings are YAML's too, but its own escapes would cut an emoji in two halves, which YAML refuses.
    in_quotes = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in in_quotes)
