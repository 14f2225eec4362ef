"""A table of words: its header, the column that has the words, and what the other columns say of them."""

import re

from itzi_core._sheets.delimited import misalignment
from itzi_core._sheets.marks import mark
from itzi_core._sheets.table import Row, Table
from itzi_core._text import quoted
from itzi_core.curation.word_lists import evidence
from itzi_core.curation.word_lists.lines import Line, bare
from itzi_core.curation.word_lists.reading import Reading
from itzi_core.errors import InputError
from itzi_core.italian.folding import key_of
from itzi_core.lexicon.reader import ENTRY_LISTS

HEADER_WITHIN = 12

#: What a column holds, by the key of its title. `evidence.py` has the titles of a column of words.
_TITLES = {
    "aliases": "aliases alias synonym synonyms sinonimo sinonimi variante varianti alternativa alternative",
    "forms": "forms plural plurale plurali forme",
    "feminine": "feminine femminile",
    "right": "giusta giusto corretta corretto esatta esatto valida valido vale accettata accettato ok correct",
    "wrong": "sbagliata sbagliato errata errato incorrect wrong",
    "names": " ".join(evidence.NAME_TITLES),
}
_ROLES = {title: role for role, titles in _TITLES.items() for title in titles.split()}
_SCORES = ("voto", "punti", "punteggio", "score")
#: The section for a word, by the role of the column of marks and by its mark there.
_SECTIONS = {
    "right": {"yes": "entries", "no": "wrong", "maybe": "disputed"},
    "wrong": {"yes": "wrong", "no": "entries", "maybe": "disputed"},
}


def _role(title: str, clue: str) -> str | None:
    """What a column holds. "Frutto preferito" and "Nome del frutto" head the words, but "pesce spada" is one."""
    nouns = evidence.WORD_TITLES | evidence.clue_nouns(clue)
    words = evidence.words_of(title)
    if len(words) > 1 and words[0] in evidence.NAME_TITLES:
        words = words[-1:]
    has_the_noun = bool(words) and words[0] in nouns and (len(words) == 1 or not evidence.is_listed(title))
    if evidence.names_the_clue(title, clue) or (has_the_noun and not evidence.objects(title)):
        return "words"
    return _ROLES.get(key_of(title[:200]))


def is_header(row: Row, reading: Reading) -> bool:
    """Whether a row of several cells has the title that the user gave, or else that of a column of words."""
    if reading.column and not reading.column.isdecimal() and reading.column != "all":
        return len(row.cells) > 1 and key_of(reading.column) in (key_of(text[:200]) for text in row.texts)
    return len(row.cells) > 1 and any(_role(text, reading.clue) in ("words", "names") for text in row.texts)


def _find_header(rows: list[Row], reading: Reading) -> Row | None:
    """The row that names the columns. `headings.py` finds the header of a table that has only one column."""
    wide = [row for row in rows[:HEADER_WITHIN] if len(row.cells) > 1]
    if reading.header is False or not wide:
        return None
    # A row such as "Classe; 3B" may stand above the header, if it is narrower or an empty row follows it.
    for above, row in zip([None, *wide], wide, strict=False):
        is_on_top = above is None or row.is_after_empty_row or len(row.cells) > len(above.cells)
        if is_on_top and is_header(row, reading):
            return row
    below = [row for row in rows if row.number > wide[0].number]
    numbered = [at for at in wide[0].cells if below and all(row.text(at)[:1].isdigit() for row in below)]
    is_text_over_numbers = bool(numbered) and all(map(_has_letters, wide[0].texts))
    return wide[0] if reading.header or is_text_over_numbers else None


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


class WordTable:
    def __init__(self, table: Table, reading: Reading) -> None:
        self._reading, self._delimiter = reading, table.delimiter
        rows = [row for row in table.rows if not reading.is_left_out(row.number, str(row))]
        self.header = header = _find_header(rows, reading)
        if header:
            self._drop_titles(rows[: rows.index(header)], header)
            # A printed table may repeat its header on each page.
            rows = [row for row in rows if row.number > header.number and row.texts != header.texts]
        self._rows = rows
        self._top = header or max(rows[:HEADER_WITHIN], key=lambda row: len(row.cells), default=Row(1, {}, 0))
        self._used = sorted({at for row in [self._top, *rows] for at in row.cells})
        self._roles = {at: _role(header.text(at), reading.clue) for at in header.cells} if header else {}

    def lines(self) -> list[Line]:
        """A line for each word."""
        if not self._rows:
            return []
        words = self._word_columns()
        others = [at for at in self._used if at not in words]
        marks = self._marks_column(others)
        spellings = {at: role for at in others if (role := self._roles.get(at)) in ENTRY_LISTS}
        left_out = [at for at in others if at != marks and at not in spellings]
        marked = [] if marks is None else [marks]
        uses = {"the words in": words, "marks in": marked, "spellings in": [*spellings], "left out": left_out}
        for use, places in uses.items():
            if shown := self._shown(places):
                self._reading.taken.append(f"{use} column {shown}")
        for at in left_out:
            if self._reading.marks != "none" and self._may_hold_verdicts(at):
                advice = f"if it holds sì and no, pass --marks {at + 1}; to ignore it, pass --marks none"
                raise self._error(f"column {self._shown([at])} may say which words are right; {advice}")

        # A column that is filled in for only some of the words holds notes on them.
        notes = [at for at in left_out if len(self._texts(at)) < len(self._rows)]
        lines = []
        for row in self._rows:
            if self._has_sound_word(row, words, [*words, *spellings]):
                has_note = any(_has_letters(row.text(at)) for at in notes)
                section = "entries" if marks is None else self._section(row, marks)
                own: dict[str, tuple[str, ...]] = {}
                for at, role in spellings.items():
                    own[role] = own.get(role, ()) + _spellings(row.text(at))
                for cell in (row.cells[at] for at in words if at in row.cells):
                    lines.append(
                        Line(
                            row.number, cell.text, row.is_after_empty_row, cell.style, section, own, has_note
                        )
                    )
        return lines

    def _drop_titles(self, titles: list[Row], header: Row) -> None:
        for row in titles:
            if evidence.objects(str(row)) or evidence.are_alike(row.texts):
                cause = f"stands above the header; if it is only a title, pass --skip {row.number}"
                self._reading.doubt(Line(row.number, str(row)), cause)
        for row in (*titles, header):
            if row.number:  # The keys of JSON objects are a header that is in no row.
                self._reading.skip(row.number, str(row), "a title or header")

    def _word_columns(self) -> list[int]:
        wordy = [at for at in self._used if any(map(_has_letters, self._texts(at)))]
        if self._reading.column == "all":
            return wordy
        if self._reading.column is not None:
            return [self._named(self._reading.column, "--column")]
        titled = [at for at in self._used if self._roles.get(at) == "words"]
        names = [at for at in wordy if self._roles.get(at) == "names"]
        found = (
            titled or [at for at in names if not evidence.are_people(self._texts(at))] or wordy or self._used
        )
        if len(found) > 1 or (self.header and evidence.objects(self.header.text(found[0]))):
            raise self._error(
                f"which column has the right words is in doubt: {self._shown(self._used)}; choose with --column, "
                "by title or number, or pass --column all; add --header if that row is a header"
            )
        return found

    def _marks_column(self, others: list[int]) -> int | None:
        if self._reading.marks is None:
            return next((at for at in others if self._roles.get(at) in _SECTIONS and self._texts(at)), None)
        return None if self._reading.marks == "none" else self._named(self._reading.marks, "--marks")

    def _may_hold_verdicts(self, column: int) -> bool:
        texts = self._texts(column)
        marks = set(map(mark, texts))
        says_yes_of_all = marks == {"yes"} and len(texts) == len(self._rows)
        if not texts or says_yes_of_all:
            return False
        is_our_category = {evidence.names_the_clue(text, self._reading.clue) for text in texts}
        has_a_verdict = any(evidence.is_verdict(text) or re.search("[?✓✔✅]", text) for text in texts)
        title = self.header.text(column) if self.header else ""
        is_titled_so = evidence.objects(title) or (evidence.head(title) in _SCORES and "0" in texts)
        return None not in marks or has_a_verdict or is_titled_so or is_our_category == {True, False}

    def _has_sound_word(self, row: Row, words: list[int], read: list[int]) -> bool:
        faults = [row.cell(at).fault for at in read]
        if self.header:
            faults.append(misalignment(row, self.header, read, self._delimiter))
        has_word = any(map(row.text, words))
        if not has_word and _has_letters(str(row)) and self._reading.column is None:
            faults.append(f"{quoted(row)} is not in the column of the words; mend the file")
        if fault := next(filter(None, faults), None):
            self._reading.doubts[row.number] = f"{fault}, or leave the row out with --skip {row.number}"
        elif not has_word:
            self._reading.skip(row.number, str(row), "no word in the chosen column")
        return has_word and not fault

    def _section(self, row: Row, column: int) -> str:
        sections = _SECTIONS["wrong" if self._roles.get(column) == "wrong" else "right"]
        text = row.text(column)
        if said := "maybe" if text == "?" else mark(text):
            return sections[said]
        # An empty cell is right only in a column where just the wrong words have been marked.
        if text or any(sections.get(mark(other) or "") == "entries" for other in self._texts(column)):
            cause = f"{quoted(text)} says neither yes nor no; write sì, no or forse, or pass --marks none"
            self._reading.doubts[row.number] = f"the mark {cause}"
        return "entries"

    def _texts(self, column: int) -> list[str]:
        return [row.text(column) for row in self._rows if column in row.cells]

    def _named(self, wanted: str, option: str) -> int:
        for at in self._used:
            is_its_title = not wanted.isdecimal() and key_of(wanted) == key_of(self._top.text(at)[:200])
            if is_its_title or wanted == str(at + 1):
                return at
        raise self._error(f"there is no column {quoted(wanted)}; {option} can be {self._shown(self._used)}")

    def _shown(self, columns: list[int]) -> str:
        return ", ".join(f"{at + 1} ({quoted(self._top.text(at), 20)})" for at in columns[:10])

    def _error(self, cause: str) -> InputError:
        return self._reading.error(max(self._top.number, 1), cause)


def _spellings(cell: str) -> tuple[str, ...]:
    """The words in a cell of synonyms or forms. People write a dash or "nessuno" where there is none."""
    parts = map(bare, re.split(r"[,;|/\n]| o ", cell))
    return tuple(part for part in parts if key_of(part) not in ("", "no", "nessuno", "nd"))
