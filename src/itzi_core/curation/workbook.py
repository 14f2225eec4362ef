"""The rows of an xlsx workbook, as the text that its cells show."""

import io
import re
import warnings
import zipfile
from typing import Any

from itzi_core._files import MAX_BYTES
from itzi_core._sheets import Row
from itzi_core._text import quoted
from itzi_core.curation.columns import is_header
from itzi_core.errors import InputError, ItziError, MissingDependencyError

#: Stands for a cell whose text the spreadsheet has lost. It is reported, never imported.
LOST = "\0"


def workbook_rows(data: bytes, name: str, sheet: str | None) -> list[Row]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile never unpacks a member past the size that it declares.
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise InputError(f"{name}: unpacks to more than the limit of {MAX_BYTES >> 20} MB")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions that we do not read
            sheets = _sheets(data)
    except ItziError:
        raise
    except Exception as cause:  # openpyxl raises all kinds on a damaged file
        raise InputError(
            f"{name}: not a readable xlsx workbook ({quoted(cause)}); save it as xlsx or CSV"
        ) from None
    titles = ", ".join(map(quoted, sheets))
    if sheet is not None:
        if sheet not in sheets:
            raise InputError(f"{name}: no sheet is named {quoted(sheet)}; the sheets are {titles}")
        return sheets[sheet]
    filled = [rows for rows in sheets.values() if rows]
    filled = [rows for rows in filled if any(map(is_header, rows[:10]))] or filled  # the others are notes
    if len(filled) > 1:
        raise InputError(f"{name}: several sheets hold something ({titles}); choose one with --sheet")
    return filled[0] if filled else []


def _sheets(data: bytes) -> dict[str, list[Row]]:
    try:
        from openpyxl import load_workbook
    except ImportError:
        raise MissingDependencyError("reading xlsx needs openpyxl: pip install openpyxl defusedxml") from None
    values, formulas = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=only) for only in (True, False)
    )
    sheets = {}
    for shown, written in zip(values.worksheets, formulas.worksheets, strict=True):
        rows = []
        for number, pair in enumerate(zip(_rows(shown), _rows(written), strict=True), 1):
            cells = [_text(cell, source) for cell, source in zip(*pair, strict=True)]
            if "".join(cells).strip():
                rows.append(Row(number, cells))
        sheets[shown.title] = rows
    return sheets


def _rows(sheet: Any) -> Any:
    sheet.reset_dimensions()  # some programs declare a wrong size
    return sheet.iter_rows(max_col=100)


def _text(cell: Any, source: Any) -> str:
    value = cell.value
    if value is None:
        return "" if source.value is None else LOST + "a formula with no saved value"
    if cell.data_type == "e":
        return f"{LOST}the error {value}"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        zeros = len(cell.number_format) if re.fullmatch("0+", cell.number_format) else 0
        return str(int(value)).zfill(zeros) if value == int(value) else str(value)
    return value if isinstance(value, str) else f"{LOST}a date or time ({value}); format the cell as text"
