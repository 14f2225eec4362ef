"""Reading an xlsx workbook with openpyxl.

A reader of values alone would not do: people mark a wrong word by striking it through or colouring it.
"""

import datetime
import io
import re
import warnings
from types import ModuleType
from typing import Any

from itzi_core._files import MAX_BYTES
from itzi_core._garbling import garbled_at
from itzi_core._sheets.table import Cell, Row, Table
from itzi_core._text import quoted
from itzi_core.errors import InputError, ItziError, MissingDependencyError

#: openpyxl makes an object for each cell of a merged range, so one such as A1:XFD1048576 would never load.
_HUGE_MERGED_RANGE = rb'mergeCell ref="[A-Z]+\d+:[A-Z]+\d{6}'


def library() -> ModuleType:
    try:
        import openpyxl
    except ImportError:
        raise MissingDependencyError(
            "xlsx needs the extra 'xlsx': in a clone, pip install '.[xlsx]'"
        ) from None
    return openpyxl


def sheets(data: bytes, name: str, wanted: str | None) -> list[Table]:
    """The sheet that is wanted, or else all those that are not hidden and hold something."""
    tables = _all_sheets(data, name)
    if wanted is None:
        return [table for table in tables if table.rows and not table.is_hidden]
    for table in tables:
        if str(table.sheet).strip().casefold() == wanted.strip().casefold():
            return [table]
    raise InputError(f"{name}: no sheet is named {quoted(wanted)}; the sheets are {titles(tables)}")


def titles(tables: list[Table]) -> str:
    return ", ".join(quoted(table.sheet) + (" (hidden)" if table.is_hidden else "") for table in tables)


def _all_sheets(data: bytes, name: str) -> list[Table]:
    try:
        _check_size(data, name)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns of styles and extensions that we do not read.
            # One way of loading gives the values that formulas had, and the other gives everything else.
            shown = library().load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            written = library().load_workbook(io.BytesIO(data))
            return list(map(_table, shown.worksheets, written.worksheets))
    except ItziError:
        raise
    except Exception as cause:  # openpyxl raises errors of all kinds on a damaged file.
        fault = f"not a readable xlsx workbook ({quoted(cause)}); save it as xlsx or CSV"
        raise InputError(f"{name}: {fault}") from None


def _check_size(data: bytes, name: str) -> None:
    import zipfile  # It is slow to import, and every `itzi check` imports this file.

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile never unpacks a member past the size that it declares.
        if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
            raise InputError(f"{name}: unpacks to more than the limit of {MAX_BYTES >> 20} MB")
        if any(re.search(_HUGE_MERGED_RANGE, archive.read(member)) for member in archive.infolist()):
            raise InputError(f"{name}: has cells that are merged past row 99999; unmerge them")


def _table(shown: Any, written: Any) -> Table:
    shown.reset_dimensions()  # Some programs declare a wrong size for the sheet.
    filled: dict[int, dict[int, Cell]] = {}
    for row in shown.rows:
        for source in row:
            is_in_the_file = hasattr(source, "row")
            if is_in_the_file:
                cell = _cell(source, written.cell(source.row, source.column))
                if cell.text.strip() or cell.fault:
                    filled.setdefault(source.row, {})[source.column - 1] = cell
    # A cell that is merged over several rows, such as a pupil's name, holds for each of them.
    for merged in written.merged_cells.ranges:
        if top := filled.get(merged.min_row, {}).get(merged.min_col - 1):
            for number in filled.keys() & range(merged.min_row, merged.max_row + 1):
                filled[number][merged.min_col - 1] = top
    rows = [
        Row(number, dict(sorted(cells.items())), max(cells) + 1, number - 1 not in filled)
        for number, cells in filled.items()
    ]
    return Table(rows, sheet=written.title, is_hidden=written.sheet_state != "visible")


def _cell(shown: Any, written: Any) -> Cell:
    value, number_format = shown.value, written.number_format
    if value is None:
        # The type "str" is that of a formula which was worked out, and gave an empty text.
        if written.value is None or shown.data_type == "str":
            return Cell("")
        return Cell("", fault="the cell holds a formula with no saved value; open the file and save it again")
    if shown.data_type == "e":
        return Cell(value, fault=f"the cell holds the error {value}")
    if isinstance(value, bool):
        return Cell(str(value).lower(), value)
    if isinstance(value, int | float):
        digits = len(number_format) if re.fullmatch("0+", number_format) else 0  # The format 000 shows 007.
        text = str(int(value)).zfill(digits) if value == int(value) else str(value)
        return Cell(text, value, number_format, _style(written))
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        text = str(value).removesuffix(" 00:00:00")
        fault = f"the cell holds a date or time ({text}); format it as text, and type it again"
        return Cell(text, value, number_format, fault=fault)
    text = re.sub(r"_x000D_\n?|\r\n?", "\n", value)  # Excel stores a carriage return as _x000D_.
    if garbled_at(text) is not None:
        return Cell(text, fault=f"{quoted(text)} looks garbled; retype it")
    return Cell(text, style=_style(written))


def _style(cell: Any) -> tuple[str, ...]:
    """The ways in which people mark a word in a spreadsheet without typing anything beside it."""
    ink = cell.font.color.value if cell.font.color else None
    paper = cell.fill.fgColor.value if getattr(cell.fill, "patternType", None) else None
    # A colour is its number in the workbook's theme, or its alpha, red, green and blue.
    marks = {
        "bold": cell.font.b,
        "struck through": cell.font.strike,
        f"written in the colour {ink}": ink not in (None, 1, 8, "FF000000", "00000000"),
        f"filled with the colour {paper}": paper not in (None, 0, 9, "FFFFFFFF", "00FFFFFF"),
        "commented on": cell.comment,
        "in a hidden row": cell.parent.row_dimensions[cell.row].hidden,
    }
    return tuple(mark for mark, is_there in marks.items() if is_there)
