"""A table of words: its header, the column that has the words, and what the other columns say of them."""

from typing import NoReturn

from itzi_core._sheets.delimited import misalignment
from itzi_core._sheets.marks import mark
from itzi_core._sheets.table import Row, Table
from itzi_core._text import quoted
from itzi_core.curation.word_lists import evidence
from itzi_core.curation.word_lists.lines import Line
from itzi_core.curation.word_lists.reading import Reading
from itzi_core.italian.folding import key_of

HEADER_WITHIN = 12
#: The titles of columns whose contents would be missed if they were left out unasked.
_SPELLINGS = (
    "aliases alias synonyms sinonimo sinonimi varianti forms plurale forme feminine femminile".split()
)
_MARKS = ("giusta", "giusto", "corretta", "corretto", "sbagliata", "sbagliato")
_NOTES = "nota note notes commento commenti comment osservazioni annotazioni giudizio".split()
_SCORES = ("voto", "punti", "punteggio", "score")


def is_header(row: Row, reading: Reading) -> bool:
    """Whether a row of several cells has the title that the user gave, or else that of a column of words."""
    is_named = key_of(reading.column or "") in {
        key_of(text[:200]) for text in filter(_has_letters, row.texts)
    }
    return len(row.cells) > 1 and (is_named or any(_heads_words(text, reading.clue) for text in row.texts))


def _heads_words(title: str, clue: str) -> bool:
    """True of "Parola" and of "Frutto preferito" for "È un frutto", but "frutto della passione" is a word."""
    is_only_a_noun = len(evidence.words_of(title)) == 1
    has_the_noun = evidence.head(title) in evidence.WORD_TITLES | evidence.clue_nouns(clue)
    return has_the_noun and (is_only_a_noun or not evidence.is_listed(title)) and not evidence.objects(title)


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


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
    first, *below = rows[rows.index(wide[0]) :]
    has_numbers = below and any(all(row.text(at)[:1].isdigit() for row in below) for at in first.cells)
    is_text_over_numbers = has_numbers and all(map(_has_letters, first.texts))
    return first if reading.header or is_text_over_numbers else None


class WordTable:
    def __init__(self, table: Table, reading: Reading) -> None:
        self._reading, self._delimiter = reading, table.delimiter
        rows = [row for row in table.rows if not reading.is_left_out(row.number, str(row))]
        self.header = header = _find_header(rows, reading)
        if header:
            for row in rows[: rows.index(header) + 1]:
                if row is not header and (evidence.objects(str(row)) or evidence.are_alike(row.texts)):
                    reading.doubt(row.number, f"{quoted(row)} stands above the header, but may be no title")
                if row.number:  # The keys of JSON objects are a header that is in no row.
                    reading.skip(row.number, str(row), "a title or header")
            # A printed table may repeat its header on each page.
            rows = [row for row in rows if row.number > header.number and row.texts != header.texts]
        self._rows = rows
        self._top = header or max(rows[:HEADER_WITHIN], key=lambda row: len(row.cells), default=Row(1, {}, 0))
        self._used = sorted({at for row in [self._top, *rows] for at in row.cells})

    def lines(self) -> list[Line]:
        """A line for each word."""
        if not self._rows:
            return []
        reading = self._reading
        column = self._word_column()
        marks = self._marks_column()
        others = [at for at in self._used if at not in (column, marks)]
        reading.taken.append(f"the words in column {self._shown([column])}")
        if marks is not None:
            reading.taken.append(f"marks in column {self._shown([marks])}")
        for at in others:
            self._leave_out(at)
        notes = [at for at in others if self._holds_remarks(at)]
        lines = []
        for row in self._rows:
            cell = row.cell(column)
            misaligned = self.header and misalignment(row, self.header, [column], self._delimiter)
            if fault := cell.fault or misaligned:
                reading.doubt(row.number, fault)
            elif column in row.cells:
                section = "entries" if marks is None else self._section(row, marks)
                lines.append(Line(row.number, cell.text, row.is_after_empty_row, cell.style, section))
                for note in filter(_has_letters, map(row.text, notes)):
                    cause = f"{quoted(cell.text)} has the note {quoted(note)}"
                    reading.doubt(row.number, cause, "keep the words without their notes with --drop-notes")
            elif _has_letters(str(row)) and reading.column is None:
                reading.doubt(row.number, f"{quoted(row)} is not in the column of the words")
            else:
                reading.skip(row.number, str(row), "no word in the chosen column")
        return lines

    def _word_column(self) -> int:
        if self._reading.column is not None:
            return self._named(self._reading.column, "--column")
        titled = [at for at in self._used if _heads_words(self._title(at), self._reading.clue)]
        found = titled or [at for at in self._used if any(map(_has_letters, self._texts(at)))] or self._used
        if len(found) > 1 or evidence.objects(self._title(found[0])):
            advice = "choose with --column, by title or number, and add --header if that row is a header"
            self._stop(f"which column has the right words is in doubt: {self._shown(self._used)}; {advice}")
        return found[0]

    def _marks_column(self) -> int | None:
        if self._reading.marks is None:
            titled = (at for at in self._used if key_of(self._title(at)[:20]) in _MARKS)
            return next(filter(self._texts, titled), None)
        return None if self._reading.marks == "none" else self._named(self._reading.marks, "--marks")

    def _leave_out(self, column: int) -> None:
        """Stop if the column says something of the words that the user has not chosen to ignore."""
        shown = self._shown([column])
        if self._reading.marks is None and self._may_hold_verdicts(column):
            advice = f"if it holds sì and no, pass --marks {column + 1}; to ignore it, pass --marks none"
            self._stop(f"column {shown} may say which words are right; {advice}")
        has_spellings = self._texts(column) and evidence.head(self._title(column)) in _SPELLINGS
        if has_spellings and self._reading.column is None:
            advice = "lay the table out as `itzi lexicon export --format csv` does, or pass --column to leave it out"
            self._stop(f"column {shown} holds other spellings, which are read only from an export; {advice}")
        self._reading.taken.append(f"left out column {shown}")

    def _holds_remarks(self, column: int) -> bool:
        """Whether it is titled as notes, or filled in for only some words, and the user has not set it aside."""
        is_sparse = self._reading.column is None and len(self._texts(column)) < len(self._rows)
        is_set_aside = self._reading.drop_notes or self._reading.marks is not None
        return not is_set_aside and (is_sparse or evidence.head(self._title(column)) in _NOTES)

    def _may_hold_verdicts(self, column: int) -> bool:
        texts, title = self._texts(column), self._title(column)
        marks = set(map(mark, texts))
        is_titled_so = evidence.objects(title) or (evidence.head(title) in _SCORES and "0" in texts)
        says_yes_of_all = marks == {"yes"} and len(texts) == len(self._rows)
        if not texts or (says_yes_of_all and not is_titled_so):
            return False
        is_our_category = {key_of(text[:200]) in evidence.clue_nouns(self._reading.clue) for text in texts}
        has_a_verdict = any(evidence.is_verdict(text) or "?" in text for text in texts)
        return None not in marks or has_a_verdict or is_titled_so or is_our_category == {True, False}

    def _section(self, row: Row, column: int) -> str:
        """Where the row's mark puts its word. Under a title such as "Sbagliata?", a yes means wrong."""
        yes, no = ("wrong", "entries") if evidence.objects(self._title(column)) else ("entries", "wrong")
        section = {"yes": yes, "no": no, "maybe": "disputed"}.get(mark(row.text(column)) or "")
        # An empty cell is a no under "Sbagliata?", where people mark only the wrong words.
        if section is None and (row.text(column) or yes == "entries"):
            self._reading.doubt(row.number, f"the mark {quoted(row.text(column))} is not sì, no or forse")
        return section or "entries"

    def _title(self, column: int) -> str:
        return self.header.text(column) if self.header else ""

    def _texts(self, column: int) -> list[str]:
        return [row.text(column) for row in self._rows if column in row.cells]

    def _named(self, wanted: str, option: str) -> int:
        for at in self._used:
            is_its_title = not wanted.isdecimal() and key_of(wanted) == key_of(self._top.text(at)[:200])
            if is_its_title or wanted == str(at + 1):
                return at
        self._stop(f"there is no column {quoted(wanted)}; {option} can be {self._shown(self._used)}")

    def _shown(self, columns: list[int]) -> str:
        return ", ".join(f"{at + 1} ({quoted(self._top.text(at), 20)})" for at in columns[:10])

    def _stop(self, cause: str) -> NoReturn:
        raise self._reading.error(max(self._top.number, 1), cause)
