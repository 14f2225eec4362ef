"""Tables in which every cell stays text, in a spreadsheet and on a terminal."""

import csv
import io
import os
from collections.abc import Iterable, Mapping, Sequence

from itzi_core._sheets.workbook import library
from itzi_core._text import printable, to_cell
from itzi_core._writing import check_writable, write_bytes
from itzi_core.errors import InputError

Rows = Sequence[Sequence[object]]

#: Italian Excel parts a CSV at semicolons.
_DELIMITERS = {".csv": ";", ".tsv": "\t", ".xlsx": ""}


def csv_text(rows: Iterable[Iterable[object]], delimiter: str = ",") -> str:
    out = io.StringIO()
    cells = ([to_cell(printable("" if cell is None else str(cell))) for cell in row] for row in rows)
    csv.writer(out, delimiter=delimiter, lineterminator="\n").writerows(cells)
    return out.getvalue()


def check_table_file(path: str, *, overwrite: bool) -> None:
    if os.path.splitext(path)[1].lower() not in _DELIMITERS:
        raise InputError(f"{path}: the table's name must end in .xlsx, .csv or .tsv")
    check_writable(path, InputError, overwrite=overwrite)


def write_table(path: str, sheets: Mapping[str, Rows], *, overwrite: bool, commas: bool = False) -> None:
    """By the name's suffix. Only a workbook holds more than the first sheet."""
    check_table_file(path, overwrite=overwrite)
    delimiter = _DELIMITERS[os.path.splitext(path)[1].lower()]
    delimiter = "," if commas and delimiter == ";" else delimiter
    # Without a BOM, Excel reads the accents as Windows-1252.
    data = (
        csv_text(next(iter(sheets.values())), delimiter).encode("utf-8-sig") if delimiter else _xlsx(sheets)
    )
    write_bytes(path, data, InputError, overwrite=overwrite)


def _xlsx(sheets: Mapping[str, Rows]) -> bytes:
    openpyxl = library()
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                if isinstance(value, int):
                    sheet.cell(number, column, value)
                elif value:
                    sheet.cell(number, column, printable(str(value))).data_type = "s"  # never a formula
        for cell, values in zip(sheet[1], zip(*rows, strict=False), strict=False):
            cell.font = openpyxl.styles.Font(bold=True)
            sheet.column_dimensions[cell.column_letter].width = (
                min(max(len(str(v or "")) for v in values), 60) + 2
            )
        sheet.freeze_panes = "A2"
    book.save(out := io.BytesIO())
    return out.getvalue()
