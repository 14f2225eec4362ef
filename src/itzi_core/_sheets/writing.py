"""Writing tables in which text stays text, in a spreadsheet and on a terminal, and numbers stay numbers."""

import csv
import io
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from itzi_core._sheets.table import Cell
from itzi_core._sheets.workbook import library
from itzi_core._text import printable, to_cell
from itzi_core._writing import check_writable, write_bytes
from itzi_core.errors import InputError

#: A value is a text, a whole number, None, or a `Cell` that is passed on from a table that was read.
Rows = Sequence[Sequence[object]]

_SUFFIXES = (".xlsx", ".csv", ".tsv")
_WIDEST_COLUMN = 60


def csv_text(rows: Iterable[Iterable[object]], delimiter: str = ",") -> str:
    out = io.StringIO()
    writer = csv.writer(out, delimiter=delimiter, lineterminator="\n")
    for row in rows:
        writer.writerow(_csv_cell(value, delimiter) for value in row)
    return out.getvalue()


def _csv_cell(value: object, delimiter: str) -> str:
    if isinstance(value, Cell):
        if isinstance(value.value, float) and delimiter == ";":
            return value.text.replace(".", ",")  # Semicolons are for Italian Excel, which writes 7,5.
        if re.fullmatch(r"-[0-9]+([.,][0-9]+)?", value.text):
            return value.text  # It starts as a formula may, but it is a number.
    return "" if value is None else to_cell(printable(str(value)))


def check_table_file(path: str, *, overwrite: bool) -> None:
    if _suffix(path) not in _SUFFIXES:
        raise InputError(f"{path}: the table's name must end in .xlsx, .csv or .tsv")
    check_writable(path, InputError, overwrite=overwrite)


def write_table(path: str, sheets: Mapping[str, Rows], *, overwrite: bool, commas: bool = False) -> None:
    """Write in the format that the suffix names. Only a workbook holds more than the first sheet.

    A CSV has semicolons, which Italian Excel expects, unless `commas` is set.
    """
    check_table_file(path, overwrite=overwrite)
    if _suffix(path) == ".xlsx":
        data = _xlsx(sheets)
    else:
        delimiter = {".tsv": "\t", ".csv": "," if commas else ";"}[_suffix(path)]
        first_sheet = next(iter(sheets.values()))
        # Without a byte-order mark, Excel reads the accents as Windows-1252.
        data = csv_text(first_sheet, delimiter).encode("utf-8-sig")
    write_bytes(path, data, InputError, overwrite=overwrite)


def _suffix(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def _xlsx(sheets: Mapping[str, Rows]) -> bytes:
    openpyxl = library()
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                _fill(sheet.cell(number, column), value)
        for top, values in zip(sheet[1], zip(*rows, strict=False), strict=False):
            top.font = openpyxl.styles.Font(bold=True)
            longest = max(len(str(value or "")) for value in values)
            sheet.column_dimensions[top.column_letter].width = min(longest, _WIDEST_COLUMN) + 2
        sheet.freeze_panes = "A2"
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _fill(target: Any, value: object) -> None:
    if isinstance(value, Cell) and value.value is not None:
        target.value, target.number_format = value.value, value.number_format
    elif isinstance(value, int):
        target.value = value
    elif value is not None and str(value):
        target.value = printable(str(value))
        target.data_type = "s"  # Otherwise openpyxl would make a formula of a text that starts with "=".
