"""Tables as spreadsheets save them: CSV and TSV in any common encoding and dialect."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from itzi_core._text import from_cell, printable, to_cell
from itzi_core.errors import InputError
from itzi_core.italian.folding import key_of, split_words

DELIMITERS = "\t;,|"
_HEADER_WITHIN = 50


class Row(NamedTuple):
    number: int
    cells: list[str]


class Record(NamedTuple):
    """A row under a header. `fault` says why it cannot be trusted."""

    number: int
    values: dict[str, str]
    fault: str | None = None


def without_residue(text: str) -> str:
    """Drop what copying leaves behind: terminal colours and NUL padding."""
    return re.sub(r"\x1b\[[0-9;]*m|\0", "", text)


def split_rows(text: str, delimiter: str) -> list[Row]:
    """The rows that hold something, numbered by their first line."""
    text = without_residue(text)
    rows = []
    try:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True)
        start = 1
        for cells in reader:
            if any("\n" in cell and delimiter in cell.partition("\n")[2] for cell in cells):
                raise csv.Error("a stray quote has swallowed a row")
            rows.append(Row(start, cells))
            start = reader.line_num + 1
    except csv.Error:
        # Not quoted as CSV should be. One line is one row, so that a stray quote spoils no other.
        rows = [Row(at, _split_line(line, delimiter)) for at, line in enumerate(text.split("\n"), 1)]
    return [
        row
        for row in rows
        if "".join(row.cells).strip() and not re.fullmatch("(?i)sep=.?", "".join(row.cells))
    ]


def _split_line(line: str, delimiter: str) -> list[str]:
    between = re.escape(delimiter)
    cells = re.findall(f'{between}(?: *"((?:[^"]|"")*+)" *(?={between}|$)|([^{between}]*))', delimiter + line)
    return [in_quotes.replace('""', '"') or bare for in_quotes, bare in cells]


def read_records(
    text: str, name: str, columns: Mapping[str, Sequence[str]], needed: Sequence[str]
) -> Iterator[Record]:
    """The rows under the header that names the `needed` columns. `columns` gives each one's other names."""
    names = {other: column for column, others in columns.items() for other in (column, *others)}
    if text.startswith("PK\x03\x04"):
        raise InputError(f"{name}: is a workbook; save it as CSV")
    head = "\n".join(text.lstrip().split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN])
    for delimiter in DELIMITERS:
        for row in split_rows(head, delimiter):
            header = [names.get(key_of(cell[:100])) for cell in row.cells]
            if set(needed) <= set(header):
                for at, cell in enumerate(row.cells):  # "lettere in gioco"
                    first = names.get("".join(split_words(cell[:100])[:1]))
                    header[at] = header[at] or (None if first in header else first)
                if twice := next((column for column in columns if header.count(column) > 1), None):
                    raise InputError(f"{name}:{row.number}: two columns are named '{twice}'; rename one")
                return _records(split_rows(text, delimiter), row.cells, header)
    wanted = " and ".join(f"{column} (or {columns[column][0]})" for column in needed)
    raise InputError(f"{name}:1: found no header row with the columns {wanted}")


def _records(rows: list[Row], titles: list[str], header: list[str | None]) -> Iterator[Record]:
    started = False
    for number, cells in rows:
        if [cell.strip() for cell in cells] == [
            title.strip() for title in titles
        ]:  # also where it is repeated
            started = True
        elif started:
            padded = zip(header, cells + [""] * len(header), strict=False)
            values = {column: from_cell(cell) for column, cell in padded if column}
            extra = "".join(cells[len(header) :]).strip()
            yield Record(
                number,
                values,
                "more cells than the header has; quote a cell that holds the separator" if extra else None,
            )


def csv_text(rows: Iterable[Iterable[object]], delimiter: str = ",") -> str:
    """Rows as CSV in which every cell stays text, in a spreadsheet and on a terminal."""
    out = io.StringIO()
    cells = ([to_cell(printable("" if cell is None else str(cell))) for cell in row] for row in rows)
    csv.writer(out, delimiter=delimiter, lineterminator="\n").writerows(cells)
    return out.getvalue()
