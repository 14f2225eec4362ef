"""Changing the text of a lexicon file while keeping its comments and its layout.

ruamel.yaml rewrites the lines of the one key that changes, and the rest of the file is not touched.
"""

import io
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver

from itzi_core._yaml import Document, comments_by_line, scalar, with_plain_spaces
from itzi_core.curation.lost_comments import with_lost_comments
from itzi_core.errors import LexiconError, located
from itzi_core.lexicon.model import parse_lexicon
from itzi_core.lexicon.parts import SECTIONS, Entry
from itzi_core.lexicon.writer import entry_text, lexicon_text

#: A blank line, a comment at the margin or YAML's end mark. After a key's value, they are no part of it.
_BETWEEN_KEYS = re.compile(r"\s*|#.*|\.\.\.(\s.*)?")
_LINT_MARK = re.compile(r"# ok: \w+(, \w+)*")


class _EverythingIsText(VersionedResolver):
    """Stops ruamel.yaml from reading `007` as a number or `null` as nothing, and writing it differently."""

    @property
    def versioned_resolver(self) -> dict[str, Any]:
        return {}


class LexiconText:
    """A file's `text`, and the `lexicon` that it holds. Each change is read back before it is accepted.

    An entry is named by its section and its number there, from 0.
    """

    def __init__(self, text: str, name: str) -> None:
        self._name = name
        self._read(text.removesuffix("\n") + "\n")

    def _read(self, text: str) -> None:
        self.lexicon = parse_lexicon(text, self._name)
        self.text = text
        root = Document(text, self._name, LexiconError).root
        assert isinstance(root.value, dict)
        self._root_line = root.line
        self._key_lines = {key: node.key_line for key, node in root.value.items()}

    def comments(self, section: str) -> dict[int, str]:
        """The comment at the end of an entry's line, for each entry that has the line to itself."""
        lines = self.lexicon.lines.get(section, [])
        uses, comments = Counter([*lines, *self._key_lines.values()]), comments_by_line(self.text)
        return {
            number: comments[line]
            for number, line in enumerate(lines)
            if line in comments and uses[line] == 1
        }

    def set_key(self, key: str, value: str) -> None:
        """Give a setting a value that is written in YAML, such as "[pesce, piante]"."""
        with self._editing(key) as (yaml, mapping):
            mapping[key] = yaml.load(f"value: {value}")["value"]

    def append(self, section: str, entries: Mapping[Entry, str]) -> None:
        """Add entries at the end of a section, each with its comment or an empty string."""
        expected = [*getattr(self.lexicon, section), *entries]
        with self._editing_list(section, one_a_line=any(entries.values())) as (yaml, items):
            _insert(yaml, items, len(items), list(entries.items()))
        self._check(section, expected)

    def replace(
        self, section: str, changes: Mapping[int, Entry | None], *, moved: Collection[int] = ()
    ) -> None:
        """Rewrite entries, or with None delete them.

        A deleted entry's comment stays behind, unless it only silenced lint or the entry is one of `moved`.
        """
        entries, comments = getattr(self.lexicon, section), self.comments(section)
        expected = [new for number, old in enumerate(entries) if (new := changes.get(number, old))]
        dropped = [
            comment
            for number, comment in comments.items()
            if number in changes
            and not changes[number]
            and (number in moved or _LINT_MARK.fullmatch(comment))
        ]
        with self._editing_list(section, dropped=dropped) as (yaml, items):
            positions = [at for at, item in enumerate(items) if item != ""]  # A lone dash is no entry.
            for number in sorted(changes, reverse=True):
                del items[positions[number]]
                if entry := changes[number]:
                    _insert(yaml, items, positions[number], [(entry, comments.get(number, ""))])
        self._check(section, expected)

    def _check(self, section: str, expected: list[Entry]) -> None:
        if list(getattr(self.lexicon, section)) != expected:
            raise self._cannot_edit(section)

    def _cannot_edit(self, key: str) -> LexiconError:
        cause = "cannot be edited in this layout; write it one plain word a line"
        return located(LexiconError, self.lexicon.where(key), cause, key)

    @contextmanager
    def _editing_list(
        self, section: str, *, one_a_line: bool = False, dropped: Collection[str] = ()
    ) -> Iterator[tuple[YAML, CommentedSeq]]:
        """Yield a section's items to be changed.

        A list in brackets stays so if it is on one line. A longer one is written one entry a line, because
        ruamel.yaml would join its lines and lose the comments between them.
        """
        with self._editing(section, dropped) as (yaml, mapping):
            items = mapping[section] or CommentedSeq()
            start, end = self._span(section)
            if items.fa.flow_style() and (one_a_line or end - start > 1):
                items, comments = CommentedSeq(), self.comments(section)
                entries = enumerate(getattr(self.lexicon, section))
                _insert(yaml, items, 0, [(entry, comments.get(number, "")) for number, entry in entries])
            yield yaml, items
            mapping[section] = items or ""

    @contextmanager
    def _editing(self, key: str, dropped: Collection[str] = ()) -> Iterator[tuple[YAML, Any]]:
        """Yield a mapping that holds only this key, and afterwards write it in place of the key's lines."""
        self._give_each_key_its_own_lines()
        lines = self.text.splitlines(keepends=True)
        start, end = self._span(key)
        old = with_plain_spaces("".join(lines[start:end])).replace("\t", " ")
        yaml, written = _yaml_indented_like(old), io.StringIO()
        try:
            mapping = yaml.load(old or f"{key}:")
        except (YAMLError, KeyError, ValueError):  # The last two come from a wrong tag, as in `!!int mela`.
            raise self._cannot_edit(key) from None
        yield yaml, mapping
        yaml.dump(mapping, written)
        gap = "\n" if key in SECTIONS and not old else ""
        new = gap + with_lost_comments(old, written.getvalue(), dropped)
        self._read("".join([*lines[:start], new, *lines[end:]]))

    def _span(self, key: str) -> tuple[int, int]:
        """The lines of a key and its value, as a slice. For a missing key, the empty slice where it belongs."""
        lines = self.text.splitlines()
        starts = {name: line - 1 for name, line in self._key_lines.items()}
        if key in starts:
            start = starts[key]
            end = min((other for other in starts.values() if other > start), default=len(lines))
            while _BETWEEN_KEYS.fullmatch(lines[end - 1]):
                end -= 1
            return start, end
        if key == "format":
            return min(starts.values()), min(starts.values())
        earlier = [name for name in starts if key in SECTIONS or name not in SECTIONS]
        _, end = self._span(earlier[-1])
        return end, end

    def _give_each_key_its_own_lines(self) -> None:
        """Rewrite a file that is in braces or indented, as in `{clue: X, entries: [a]}`, in our usual layout."""
        lines, key_lines = self.text.splitlines(), self._key_lines
        is_in_braces = self._root_line < min(key_lines.values())
        if is_in_braces or not all(lines[line - 1].startswith(key) for key, line in key_lines.items()):
            id_line = f"id: {scalar(self.lexicon.id)}\n" if "id" in key_lines else ""
            self._read(with_lost_comments(self.text, id_line + lexicon_text(self.lexicon)))


def _yaml_indented_like(text: str) -> YAML:
    """A reader and writer that keeps quotes, wraps no line, and puts dashes where this text has them."""
    dash = re.search(r"(?m)^( *)-( +)[^ \n]", text)
    before, after = (len(dash[1]), len(dash[2])) if dash else (2, 1)
    yaml = YAML()
    yaml.Resolver = _EverythingIsText
    yaml.preserve_quotes = True
    yaml.width = 1_000_000
    yaml.indent(mapping=2, sequence=before + 1 + after, offset=before)
    return yaml


def _insert(yaml: YAML, items: CommentedSeq, position: int, entries: list[tuple[Entry, str]]) -> None:
    """Insert entries. A comment that is not empty is put two spaces after its entry."""
    new_items = yaml.load("".join(f"- {entry_text(entry)}\n" for entry, _ in entries)) or []
    for at, (item, (entry, comment)) in enumerate(zip(new_items, entries, strict=True), position):
        items.insert(at, item)
        if not comment:
            continue
        column = (yaml.sequence_indent or 0) + len(entry_text(entry)) + 2
        if isinstance(item, str):
            items.yaml_add_eol_comment(comment, at, column)
        else:  # An entry with options is a mapping, whose comment hangs on its one key.
            item.yaml_add_eol_comment(comment, entry.name, column)
