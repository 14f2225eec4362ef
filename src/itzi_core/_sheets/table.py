"""What the stages pass on."""

from typing import NamedTuple

#: Starts a cell whose text the spreadsheet has lost; the cause follows.
LOST = "\0"


class Row(NamedTuple):
    number: int
    cells: list[str]
    is_bold: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""

    def is_wider_than(self, other: "Row") -> bool:
        return any(cell.strip() for cell in self.cells[len(other.cells) :])

    @property
    def filled(self) -> list[int]:
        return [at for at, cell in enumerate(self.cells) if cell.strip()]

    @property
    def text(self) -> str:
        return " ".join(self.cells).strip()


class Table(NamedTuple):
    """The rows that hold something. `shape` says what they were, for people."""

    rows: list[Row]
    shape: str
    delimiter: str = ""
    is_list: bool = False  # each cell is a word, and there are no columns
    sheet: str | None = None
    is_hidden: bool = False
