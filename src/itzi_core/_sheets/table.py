"""A table as it was read, whether from text or from a workbook."""

import datetime
from dataclasses import dataclass

#: What a workbook's cell can hold besides text.
Value = bool | int | float | datetime.date | datetime.time | datetime.timedelta


@dataclass(frozen=True)
class Cell:
    """Only a workbook's cells have more than a text."""

    text: str
    value: Value | None = None
    number_format: str = "General"
    #: How the cell is set apart from a plain one, such as ("bold", "struck through").
    style: tuple[str, ...] = ()
    #: Why the text cannot be trusted as a word, such as "the cell holds the error #REF!".
    fault: str | None = None

    def __str__(self) -> str:
        return self.text


EMPTY = Cell("")


@dataclass(frozen=True)
class Row:
    #: The line of the file, or the row of the sheet, from 1.
    number: int
    #: The cells that hold something, by their column from 0.
    cells: dict[int, Cell]
    #: How many cells the row has, counting the empty ones.
    width: int
    is_after_empty_row: bool = False

    def cell(self, column: int) -> Cell:
        return self.cells.get(column, EMPTY)

    def text(self, column: int) -> str:
        return self.cell(column).text.strip()

    @property
    def texts(self) -> list[str]:
        return [self.text(column) for column in self.cells]

    def __str__(self) -> str:
        return " ".join(self.texts)


@dataclass(frozen=True)
class Table:
    """The rows that hold something. A table has a `delimiter` if it was text, and a `sheet` if it was not."""

    rows: list[Row]
    delimiter: str = ""
    sheet: str | None = None
    is_hidden: bool = False
