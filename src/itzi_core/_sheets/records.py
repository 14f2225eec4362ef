"""The third stage, for a table whose columns we name: its header, and each row's values."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from itzi_core._sheets import workbook
from itzi_core._sheets.decoding import is_workbook, text_of
from itzi_core._sheets.shapes import DELIMITERS, delimited
from itzi_core._sheets.table import LOST, Row, Table
from itzi_core._text import from_cell
from itzi_core.errors import InputError
from itzi_core.italian.folding import key_of, split_words

TOO_MANY_CELLS = "more cells than the header has; quote a cell that holds the separator"

SWALLOWED = "a quote is not closed on its line, and takes in the next rows"
_HEADER_WITHIN = 50
#: "Iniziali alunno" are not the letters in play.
_OF_A_PERSON = frozenset("alunno alunna allievo studente bambino giocatore nome cognome".split())

#: Each column that we know, with its other names.
Columns = Mapping[str, Sequence[str]]


class Record(NamedTuple):
    """A row under a header. `fault` says why it cannot be trusted."""

    number: int
    values: dict[str, str]  # those of several columns with one name are parted by a line break
    others: list[str]
    fault: str | None = None


class Records(NamedTuple):
    others: list[str]  # the titles of the columns that we do not know
    rows: list[Record]


def read_records(
    data: bytes, name: str, columns: Columns, needed: Sequence[str], *, sheet: str | None = None
) -> Records:
    """The rows under the header that names the `needed` columns. Any other column may be there more than once."""
    names = {other: column for column, others in columns.items() for other in (column, *others)}
    if is_workbook(data, name):
        tables = [table for table in workbook.sheets(data, name, sheet) if sheet or not table.is_hidden]
        tables = [table for table in tables if _header(table, names, needed)]
        if len(tables) > 1:
            raise InputError(
                f"{name}: several sheets have the columns ({workbook.titles(tables)}); choose with --sheet"
            )
    else:
        text = text_of(data, name)[0]
        head = "\n".join(text.lstrip().split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN])
        tables = [delimited(text, d) for d in DELIMITERS if _header(delimited(head, d), names, needed)]
    if not tables or not (found := _header(tables[0], names, needed)):
        wanted = " and ".join(f"{column} (or {columns[column][0]})" for column in needed)
        raise InputError(f"{name}:1: found no header row with the columns {wanted}")
    row, header = found
    if twice := next((column for column in needed if header.count(column) > 1), None):
        raise InputError(f"{name}:{row.number}: two columns are named '{twice}'; rename one")
    others = [at for at in row.filled if header[at] is None]
    return Records([from_cell(row.cell(at)) for at in others], list(_records(tables[0], row, header, others)))


def _header(
    table: Table, names: Mapping[str, str], needed: Sequence[str]
) -> tuple[Row, list[str | None]] | None:
    for row in table.rows[:_HEADER_WITHIN]:
        header = [names.get(key_of(cell[:100])) for cell in row.cells]
        # "lettere in gioco", "lettera 2"; but not "risposta giusta" beside "risposta"
        for at, cell in enumerate(row.cells):
            words = split_words(cell[:100])
            first = names.get(words[0]) if words and _OF_A_PERSON.isdisjoint(words) else None
            header[at] = header[at] or (None if first in needed and first in header else first)
        if set(needed) <= set(header) and any(key_of(cell[:100]) in names for cell in row.cells):
            return row, header
    return None


def _records(table: Table, titles: Row, header: list[str | None], others: list[int]) -> Iterator[Record]:
    named = {column: [at for at, own in enumerate(header) if own == column] for column in header if column}
    for row in table.rows:
        if row.number > titles.number and row.text != titles.text:  # it may be repeated on each page
            values = {
                column: "\n".join(filter(None, (from_cell(row.cell(at)) for at in places)))
                for column, places in named.items()
            }
            faults = [value.partition(LOST)[2] for value in values.values() if LOST in value]
            if table.delimiter and row.is_wider_than(titles):
                faults.append(TOO_MANY_CELLS)
            if any(has_swallowed_rows(row.cell(places[0]), table) for places in named.values()):
                faults.append(SWALLOWED)
            yield Record(
                row.number, values, [_shown(row.cell(at)) for at in others], next(iter(faults), None)
            )


def has_swallowed_rows(cell: str, table: Table) -> bool:
    """Two stray quotes make one cell of all that is between them."""
    return bool(table.delimiter) and "\n" in cell and table.delimiter in cell.partition("\n")[0]


def _shown(cell: str) -> str:
    """A date is no loss in a column that is only passed on."""
    if not cell.startswith(LOST):
        return from_cell(cell)
    return cell.partition("(")[2].partition(")")[0].removesuffix(" 00:00:00")
