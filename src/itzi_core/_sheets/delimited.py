"""Text as rows of cells. The caller chooses the delimiter, by trying which of them gives it a table."""

import csv
import io
import re

from itzi_core._sheets.table import Cell, Row, Table

DELIMITERS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}

#: Excel's "sep=;", and the line under the header of a Markdown table.
_NOT_A_ROW = r"(?i)sep=.?|[ :+=-]{5,}"


def delimited(text: str, delimiter: str) -> Table:
    rows = []
    is_after_empty_row = False
    for number, texts in _split(text, delimiter):
        cells = {at: Cell(text) for at, text in enumerate(texts) if text.strip()}
        if cells and not re.fullmatch(_NOT_A_ROW, " ".join(texts).strip()):
            rows.append(Row(number, cells, len(texts), is_after_empty_row))
        is_after_empty_row = not cells
    return Table(rows, delimiter)


def _split(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    """Each row's cells, with the number of its first line. A quoted cell may run over several lines."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True)
    rows = []
    number = 1
    try:
        for cells in reader:
            rows.append((number, cells))
            number = reader.line_num + 1
    except csv.Error:
        # The quotes are not those of CSV. Each line is read alone, so that a stray quote spoils no other.
        return [(number, _split_line(line, delimiter)) for number, line in enumerate(text.split("\n"), 1)]
    return rows


def _split_line(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line.rstrip()], delimiter=delimiter, strict=True, skipinitialspace=True))
    except csv.Error:
        return line.split(delimiter)


def misalignment(row: Row, header: Row, columns: list[int], delimiter: str) -> str | None:
    """Why the row's cells in these columns may not be the ones that the header names, or None."""
    if not delimiter:
        return None
    if max(row.cells) >= header.width:
        return "more cells than the header has; quote a cell that holds the separator"
    for column in columns:
        first_line, line_break, _ = row.text(column).partition("\n")
        if line_break and delimiter in first_line:
            return "a quote is not closed on its line, and takes in the next rows"
    return None
