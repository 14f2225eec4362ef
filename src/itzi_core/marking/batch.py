"""Judging each row of a table, and laying the verdicts out as tables again."""

import os
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, BinaryIO

from itzi_core._files import StrPath, read_bytes, read_stream
from itzi_core._sheets.opening import GIVE_THE_ENCODING
from itzi_core._sheets.records import Choice, Record, read_records
from itzi_core._sheets.table import Cell, Row
from itzi_core._sheets.writing import write_table
from itzi_core._text import quoted
from itzi_core.errors import InputError, ItziError, Location, located
from itzi_core.italian.folding import key_of
from itzi_core.italian.written_letters import letters_of
from itzi_core.judge.judge import Judge
from itzi_core.judge.verdict import Verdict
from itzi_core.marking.grid import an_answer_a_row

#: A row that could not be judged has the status "error".
STATUSES = ("valid", "invalid", "unsure", "error")

#: The columns that are read, with their other titles.
_COLUMNS = {
    "clue": ["indizio", "indizi", "clues"],
    "answer": ["risposta", "risposte", "answers", "parola", "response"],
    "letters": ["lettere", "lettera", "letter", "iniziale", "iniziali"],
}
#: The clue's column may also have one of these titles.
_LOOSE_CLUE_TITLES = """categoria categorie domanda domande quesito consegna definizione tema argomento
    category question""".split()
_GRID = (
    ". A sheet with a column for each clue needs a column 'Alunno', and two titles that are known clues. "
    "One with a column for each pupil is marked a pupil at a time, with --answer-column"
)
#: The columns that are written.
_OUTPUT = ("clue", "answer", "letters", "status", "reason", "match", "entry", "initial", "message")


@dataclass(frozen=True)
class MarkedRow:
    """A row of a batch. It has either a `verdict`, or an `error` that says why it has none."""

    number: int
    clue: str
    answer: str
    letters: str | None
    #: The cells under `MarkedBatch.other_columns`. Each has a `text`, and a `value` if it is a number or date.
    others: list[Cell]
    verdict: Verdict | None = None
    error: str | None = None
    steps: list[str] | None = None

    @property
    def status(self) -> str:
        return "error" if self.verdict is None else str(self.verdict.status)

    def to_dict(self) -> dict[str, Any]:
        """The row as a line of a verdict log."""
        if self.verdict is None:
            asked = {"clue": self.clue, "answer": self.answer, "letters": self.letters}
            return {
                "status": "error",
                **asked,
                "row": self.number,
                "error": self.error,
                "message": self.error,
            }
        return self.verdict.to_dict() | ({} if self.steps is None else {"steps": self.steps})


@dataclass(frozen=True)
class MarkedBatch:
    #: The path of the table that was read, or "stdin" for a stream.
    source: str
    rows: list[MarkedRow]
    #: The titles of the columns that were not judged, such as a pupil's name.
    other_columns: list[str]

    def table(self, *, keep: bool = False) -> list[list[object]]:
        """A header, and a row for each answer. With `keep` the other columns come first."""
        # A table that we have marked before gets new verdicts in place of the old ones.
        was_marked = {"status", "reason", "message"} <= set(self.other_columns)
        stale = (*_OUTPUT, "steps") if was_marked else ()
        kept = [at for at, title in enumerate(self.other_columns) if keep and title not in stale]
        has_steps = any(row.steps is not None for row in self.rows)
        titles = [*_OUTPUT, "steps"] if has_steps else _OUTPUT
        table: list[list[object]] = [[*(self.other_columns[at] for at in kept), *titles]]
        for row in self.rows:
            fields = row.to_dict() | {"steps": "; ".join(row.steps or ())}
            table.append([*(row.others[at] for at in kept), *map(fields.get, titles)])
        return table

    def summary(self, column: str) -> list[list[object]]:
        """A header, and for each value in the column how many of its answers have each status.

        Values that differ only in case or spacing, such as "Anna" and "anna ", are counted together.
        """
        groups: dict[str, tuple[Cell, Counter[str]]] = {}
        for cell, row in zip(self._cells(column), self.rows, strict=True):
            _, counts = groups.setdefault(" ".join(cell.text.casefold().split()), (cell, Counter()))
            counts[row.status] += 1
        table: list[list[object]] = [[column, "answers", *STATUSES]]
        for cell, counts in groups.values():
            table.append([cell, counts.total(), *(counts[status] for status in STATUSES)])
        return table

    def write(
        self, out: StrPath, *, keep: bool = False, sum_by: str | None = None, overwrite: bool = False
    ) -> None:
        """Write the table as .xlsx, .csv or .tsv. With `sum_by`, an xlsx gets the summary as a second sheet."""
        path = os.fspath(out)
        if os.path.realpath(path) == os.path.realpath(self.source):
            raise InputError(f"{path}: is the table itself, which would lose its layout; give another name")
        sheets = {"Risposte": self.table(keep=keep)}
        if sum_by is not None:
            sheets["Riepilogo"] = self.summary(sum_by)
        write_table(path, sheets, overwrite=overwrite)

    def _cells(self, column: str) -> list[Cell]:
        key = key_of(column)
        for at, title in enumerate(self.other_columns):
            if key_of(title) == key:
                return [row.others[at] for row in self.rows]
        key = "clue" if key in _LOOSE_CLUE_TITLES else key
        for field, titles in _COLUMNS.items():
            if key in (field, *titles):
                return [Cell(getattr(row, field) or "") for row in self.rows]
        choices = ", ".join(map(quoted, [*self.other_columns, "clue"]))
        raise InputError(f"{self.source}: there is no column {quoted(column)}; --sum-by can be {choices}")


def mark_batch(
    source: StrPath | BinaryIO,
    *,
    judge: Judge | None = None,
    letters: str | None = None,
    answer_column: str | int | None = None,
    clue_column: str | int | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    explain: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> MarkedBatch:
    """Judge each row of a CSV, TSV or xlsx table. `letters` are for the rows that give none.

    A table that cannot be read, or in which several columns could hold the answers, raises `InputError`.
    A row that cannot be judged raises nothing: it gets an `error`, and the next rows are still judged.
    """
    if isinstance(source, str | os.PathLike):
        name, data = os.fspath(source), read_bytes(source, InputError)
    else:
        name, data = "stdin", read_stream(source, "stdin", InputError)
    choices = {
        "clue": Choice(
            "--clue-column", None if clue_column is None else str(clue_column), _LOOSE_CLUE_TITLES
        ),
        "answer": Choice("--answer-column", None if answer_column is None else str(answer_column)),
    }
    judge = judge or Judge()
    records = read_records(
        data,
        name,
        _COLUMNS,
        ("clue", "answer"),
        choices=choices,
        sheet=sheet,
        encoding=encoding,
        advice=GIVE_THE_ENCODING,
        other_layouts=_GRID,
        reshape=lambda table: an_answer_a_row(
            table, name, judge, is_chosen=bool(clue_column or answer_column)
        ),
    )
    if letters is None and not any(record.values["letters"] for record in records.rows):
        _refuse_letters_in_a_title(records.above, name)
    rows = []
    for record in records.rows:
        rows.append(_mark(record, name, judge, letters, explain))
        if progress:
            progress(len(rows), len(records.rows))
    return MarkedBatch(name, rows, records.others)


def _refuse_letters_in_a_title(titles: list[Row], name: str) -> None:
    """Under "Lettera: S", an answer with any other initial would be marked as right."""
    for row in titles:
        if re.search(r"\b(?i:letter[ae]|iniziale|con la)\W+[A-Z]\b", str(row)):
            cause = f"{quoted(row)} seems to give the letters; pass them with --letters, or add a column 'lettere'"
            raise located(InputError, Location(name, row.number), cause)


def _mark(record: Record, name: str, judge: Judge, default_letters: str | None, explain: bool) -> MarkedRow:
    clue, answer, written = record.values["clue"], record.values["answer"], record.values["letters"]
    asked = (record.number, clue, answer, written or default_letters, record.others)
    try:
        if record.fault:
            raise InputError(record.fault)
        if not clue:
            raise InputError("the clue is empty")
        letters = _letters(written, default_letters)
        verdict = judge.check(clue, answer, letters=letters)
    except ItziError as cause:
        return MarkedRow(*asked, error=f"{name}:{record.number}: {cause}")
    steps = judge.explain(clue, answer, letters=letters) if explain else None
    return MarkedRow(*asked, verdict=verdict, steps=steps)


def _letters(written: str, default: str | None) -> str | None:
    """The letters of all the row's columns of letters, which are on separate lines. None is any letter."""
    each = [letters_of(cell) for cell in written.split("\n") if cell.strip() not in ("", "-")]
    if not each:
        return default
    return None if None in each else "".join(map(str, each))
