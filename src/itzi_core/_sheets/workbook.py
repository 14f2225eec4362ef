"""The sheets of an xlsx workbook, as the text that their cells show."""

import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from types import ModuleType
from typing import Any

from itzi_core._encodings import ungarbled
from itzi_core._files import MAX_BYTES
from itzi_core._sheets.table import LOST, Row, Table
from itzi_core._text import quoted
from itzi_core.errors import InputError, ItziError, MissingDependencyError


def library() -> ModuleType:
    try:
        import openpyxl
    except ImportError:
        raise MissingDependencyError(
            "xlsx needs the extra 'xlsx': in a clone, pip install '.[xlsx]'"
        ) from None
    return openpyxl


def sheets(data: bytes, name: str, wanted: str | None) -> list[Table]:
    """The sheet that is wanted, or else all that hold something."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile never unpacks a member past the size that it declares.
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise InputError(f"{name}: unpacks to more than the limit of {MAX_BYTES >> 20} MB")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions that we do not read
            values, formulas = (
                library().load_workbook(io.BytesIO(data), read_only=True, data_only=only).worksheets
                for only in (True, False)
            )
            found = list(map(_table, values, formulas))
    except ItziError:
        raise
    except Exception as cause:  # openpyxl raises all kinds on a damaged file
        raise InputError(
            f"{name}: not a readable xlsx workbook ({quoted(cause)}); save it as xlsx or CSV"
        ) from None
    if wanted is None:
        return [table for table in found if table.rows]
    named = [table for table in found if (table.sheet or "").strip().casefold() == wanted.strip().casefold()]
    if not named:
        raise InputError(f"{name}: no sheet is named {quoted(wanted)}; the sheets are {titles(found)}")
    return named[:1]


def titles(tables: list[Table]) -> str:
    return ", ".join(quoted(table.sheet) + " (hidden)" * table.is_hidden for table in tables)


def _table(shown: Any, written: Any) -> Table:
    # Some programs declare a wrong size. Without one, a row is only as long as its last cell.
    shown.reset_dimensions()
    written.reset_dimensions()
    rows = []
    for number, (cells, sources) in enumerate(zip(shown.rows, written.values, strict=True), 1):
        if cells and (filled := [at for at, source in enumerate(sources) if source is not None]):
            texts = [""] * (filled[-1] + 1)
            for at in filled:
                texts[at] = _text(cells[at], sources[at])
            if "".join(texts).strip():
                rows.append(Row(number, texts, bool(cells[filled[0]].font and cells[filled[0]].font.b)))
    _fill_merged(rows, shown)
    return Table(rows, "a workbook", sheet=shown.title, is_hidden=shown.sheet_state != "visible")


def _fill_merged(rows: list[Row], sheet: Any) -> None:
    """A cell that is merged over several rows, such as a pupil's name, holds for each of them."""
    with sheet._get_source() as source:  # a read-only sheet does not offer its merged cells
        ranges = re.findall(r'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"', source.read().decode(errors="replace"))
    numbers = [row.number for row in rows]
    for column, top, _, bottom in map(library().utils.range_boundaries, ranges):
        own = rows[bisect_left(numbers, top) : bisect_right(numbers, bottom)]
        if own and own[0].number == top and (text := own[0].cell(column - 1)):
            for row in own[1:]:
                row.cells.extend([""] * (column - len(row.cells)))
                row.cells[column - 1] = text


def _text(cell: Any, source: Any) -> str:
    value = cell.value
    if value is None:
        if cell.data_type == "str":  # a formula whose saved value is empty
            return ""
        constant = re.fullmatch(r'="([^"]*)"', str(source))
        return (
            constant[1]
            if constant
            else f"{LOST}a formula with no saved value; open the file and save it again"
        )
    if cell.data_type == "e":
        return f"{LOST}the error {value}"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        zeros = len(cell.number_format) if re.fullmatch("0+", cell.number_format) else 0
        return str(int(value)).zfill(zeros) if value == int(value) else str(value)
    if not isinstance(value, str):
        return f"{LOST}a date or time ({value}); format the cell as text"
    text = re.sub("_x(00[01][0-9A-Fa-f])_", lambda found: chr(int(found[1], 16)), value)
    return ungarbled(text.replace("\r\n", "\n").replace("\r", "\n").replace(LOST, ""))
