"""A word list's way through the stages of `_sheets`, with an account of what each one did."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from itzi_core._sheets import shapes, workbook
from itzi_core._sheets.decoding import is_workbook, text_of
from itzi_core._sheets.marks import X_IS_AMBIGUOUS, mark
from itzi_core._sheets.records import SWALLOWED, TOO_MANY_CELLS, has_swallowed_rows
from itzi_core._sheets.table import LOST, Row, Table
from itzi_core._text import quoted
from itzi_core.curation import cells
from itzi_core.curation.exported import Item, exported_row, has_markers, marked_items
from itzi_core.curation.familiarity import belongs_with, is_listed
from itzi_core.curation.headers import Layout, Wishes, choose_sheet, find_layout, heads_a_group, is_header
from itzi_core.errors import InputError, Location, located
from itzi_core.italian.small_words import LINKS
from itzi_core.lexicon.parts import Entry
from itzi_core.lexicon.reader import ENTRY_LISTS

_SECTIONS = {"yes": "entries", "no": "wrong", "maybe": "disputed"}
_OPPOSITE = {"entries": "wrong", "wrong": "entries"}
_USES = {"right": "whether a word is right", "wrong": "whether a word is wrong"}


class Skip(NamedTuple):
    row: int
    text: str
    cause: str


class Account:
    """How a file was read. `lost` are those of the `skipped` that may have held a word."""

    def __init__(self) -> None:
        self.taken: list[str] = []
        self.skipped: list[Skip] = []
        self.lost: list[Skip] = []
        self.notes: list[Skip] = []

    def skip(self, row: int, text: str, cause: str, *, is_lost: bool = False) -> None:
        self.skipped.append(Skip(row, text, cause))
        self.lost += self.skipped[-1:] * is_lost


class WordList:
    def __init__(self, name: str, wishes: Wishes, *, as_is: bool = False) -> None:
        self._name, self._wishes, self._as_is = name, wishes, as_is
        self.account = Account()

    def read(self, data: bytes, sheet: str | None = None, encoding: str | None = None) -> list[Item]:
        name, taken = self._name, self.account.taken
        if is_workbook(data, name):
            tables = workbook.sheets(data, name, sheet)
            table = self._filled(
                tables[0] if sheet else choose_sheet(tables, name, self._wishes.clue) if tables else None
            )
            others = [other for other in tables if other is not table]
            taken.append(f"sheet {quoted(table.sheet)}" + f", not {workbook.titles(others)}" * bool(others))
        else:
            text, encoding = text_of(data, name, encoding)
            if has_markers(lines := shapes.lines(text)):
                taken.append(f"{encoding} text with section markers")
                return list(marked_items(lines, name))
            table = self._filled(shapes.table_of(text, name, lambda row: is_header(row, self._wishes.clue)))
            taken.append(f"{encoding} text, {table.shape}")
        if self._wishes.column is not None and table.delimiter and len(table.rows) > 1:
            table = table._replace(is_list=False)
        layout = find_layout(table, name, self._wishes)
        self._tell(table, layout)
        return list(self._items(table, layout))

    def _filled(self, table: Table | None) -> Table:
        if table is None or not table.rows:
            raise InputError(f"{self._name}: holds no words")
        return table

    def _tell(self, table: Table, layout: Layout) -> None:
        account, header = self.account, layout.header

        def column(at: int) -> str:
            return f"column {at + 1}" + (
                f" ({quoted(header.cell(at), 30)})" if header and header.cell(at) else ""
            )

        for row in (*layout.titles, header):
            if row and row.number:  # the keys of JSON are in no row
                account.skip(row.number, row.text, "a title or header")
        if header is None or header.number:
            account.taken.append(f"the header in row {header.number}" if header else "no header")
        if not table.is_list:
            account.taken.append(f"the words in {', '.join(map(column, layout.words)) or 'no column'}")
        account.taken += [f"{_USES.get(role, role)} in {column(at)}" for at, role in layout.roles.items()]
        account.taken += [f"left out {', '.join(map(column, layout.left_out))}"] * bool(layout.left_out)

    def _items(self, table: Table, layout: Layout) -> Iterator[Item]:
        rows = [row for row in layout.body if self._is_sound(row, table, layout)]
        if "section" in layout.roles.values():
            yield from (exported_row(row, layout.words[0], layout.roles, self._name) for row in rows)
            return
        found = [(row, line) for row in rows for at in layout.words for line in self._lines(row, at)]
        is_prose = table.is_list and bool(table.delimiter) and not self._as_is
        found = self._without_headings(_rejoined(found) if is_prose else found, table)
        bare = [cells.unwrapped(text) for _, text in found]
        counts = None if self._as_is else cells.counts_in(bare)
        self.account.taken += ["left out the number beside each word"] * bool(counts)
        marks = [row.cell(at) for row in rows for at, role in layout.roles.items() if role == "right"]
        has_yes = "yes" in map(mark, marks)
        for at, (row, text) in enumerate(found):
            if section := self._section(row, layout, has_yes):
                word = re.sub(counts, "", bare[at]) if counts else bare[at]
                if is_prose and (at == 0 or found[at - 1][0] is not row):
                    word = self._without_label(row, word)
                is_last = is_prose and (at + 1 == len(found) or found[at + 1][0] is not row)
                words = [word] if self._as_is else cells.several(word, is_last_of_list=is_last)
                if len(words) > 1:
                    self.account.notes.append(Skip(row.number, word, f"is taken for {len(words)} words"))
                for one in words:
                    yield from self._entry(row, text, one, section, layout)

    def _without_headings(self, found: list[tuple[Row, str]], table: Table) -> list[tuple[Row, str]]:
        texts = cells.with_plain_bullets([text for _, text in found])
        bulleted = [cells.unwrapped(text) for text in texts if cells.is_bulleted(text)]
        in_bullets = len(bulleted) > len(texts) / 2 and not table.is_list
        starts = (
            at for at, (row, _) in enumerate(found) if not at or row.number > found[at - 1][0].number + 1
        )
        groups = {at for at in starts if not self._as_is and heads_a_group(texts[at], self._wishes.clue)}
        kept = []
        for at, ((row, _), text) in enumerate(zip(found, texts, strict=True)):
            if cells.is_heading(text) or (at in groups and len(groups) > 1):
                self.account.skip(row.number, text, "a comment or heading")
            elif (
                in_bullets
                and not cells.is_bulleted(text)
                and not (text.islower() and belongs_with(text, bulleted))
            ):
                self.account.skip(row.number, text, "not an item of the list", is_lost=text.islower())
            else:
                kept.append((row, text))
        return kept

    def _is_sound(self, row: Row, table: Table, layout: Layout) -> bool:
        header = layout.header
        if header and table.delimiter in (",", ";") and row.is_wider_than(header):
            raise located(InputError, Location(self._name, row.number), TOO_MANY_CELLS)
        if any(has_swallowed_rows(row.cell(at), table) for at in layout.words):
            raise located(InputError, Location(self._name, row.number), SWALLOWED)
        if header and len(header.filled) > 1 and row.text.casefold() == header.text.casefold():
            self.account.skip(row.number, row.text, "the header again")
        elif not any(map(row.cell, layout.words)):
            self.account.skip(row.number, row.text.replace(LOST, ""), "no word in the chosen column")
        else:
            return True
        return False

    def _lines(self, row: Row, column: int) -> list[str]:
        if row.cell(column).startswith(LOST):
            self.account.skip(row.number, "", row.cell(column)[1:], is_lost=True)
            return []
        return cells.lines_of(row.cell(column))

    def _without_label(self, row: Row, text: str) -> str:
        """Frutta: mela, pera"""
        label, colon, rest = text.partition(": ")
        if not colon or is_listed(text):
            return text
        self.account.skip(row.number, label, "a comment or heading")
        return rest

    def _section(self, row: Row, layout: Layout, has_yes: bool) -> str | None:
        """An empty mark is a yes only where nobody has written one."""
        for at, role in layout.roles.items():
            cell = row.cell(at)
            if role in _USES and cell:
                if (said := "maybe" if cell == "?" else mark(cell)) is None:
                    why = (
                        X_IS_AMBIGUOUS
                        if cell in "xX"
                        else f"{quoted(cell.replace(LOST, ''))} is no mark that we know"
                    )
                    raise located(
                        InputError,
                        Location(self._name, row.number),
                        f"{why}; write sì, no or forse, or pass --marks none",
                    )
                return _OPPOSITE.get(_SECTIONS[said], "disputed") if role == "wrong" else _SECTIONS[said]
            if role == "right" and has_yes:
                self.account.skip(
                    row.number, row.cell(layout.words[0]), "is marked neither right nor wrong", is_lost=True
                )
                return None
        return "entries"

    def _entry(self, row: Row, text: str, word: str, section: str, layout: Layout) -> Iterator[Item]:
        if not self._as_is and (cells.has_lost_a_letter(word) or cells.has_lost_a_letter(text)):
            self.account.skip(row.number, text, "an accent is lost; mend it, or try --encoding", is_lost=True)
            return
        clean = cells.Cleaned(word) if self._as_is else cells.cleaned(word)
        if not self._as_is and cells.is_sentence(clean.name):
            self.account.skip(row.number, text, "a sentence; if it is an answer, pass --as-is", is_lost=True)
            return
        self.account.notes += [Skip(row.number, clean.name, remark) for remark in clean.remarks]
        lists = {key: list(getattr(clean, key, ())) for key in ENTRY_LISTS}
        for at, role in layout.roles.items():
            if role in lists:
                lists[role] += cells.spellings("\n".join(self._lines(row, at)))
        aliases, forms, feminine = (tuple(dict.fromkeys(lists[key])) for key in ENTRY_LISTS)
        section = "disputed" if clean.is_doubted and section == "entries" else section
        yield Item(row.number, text, section, Entry(clean.name, aliases, forms, feminine))


def _rejoined(found: list[tuple[Row, str]]) -> list[tuple[Row, str]]:
    """A list may wrap inside a phrase, which shows by its small words or by our knowing it: fico / d'India."""
    joined: list[tuple[Row, str]] = []
    for row, text in found:
        above, start = joined[-1] if joined else (row, "")
        is_open = above is not row and above.cells[-1].strip()
        edges = re.split(r"[ ']", start.rstrip("'"))[-1], re.split(r"[ '’]", text)[0]
        if is_open and (is_listed(f"{start} {text}") or not LINKS.isdisjoint(edges)):
            joined[-1] = row, f"{start} {text}"
        else:
            joined.append((row, text))
    return joined
