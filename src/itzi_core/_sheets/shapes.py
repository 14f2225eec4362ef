"""The second stage: from text to rows of cells."""

import csv
import io
import json
import re
from collections.abc import Callable
from itertools import zip_longest
from typing import Any

from itzi_core._sheets.table import Row, Table
from itzi_core.errors import InputError

DELIMITERS = "\t;,|"
#: Word's own are in a private block.
BULLETS = "•·◦▪▫●○■□☐☑☒►▸▶➢➤→⇒✓✔‣⁃∙❖◆◇★\uf020-\uf0ff"

_NAMES = dict(zip(DELIMITERS, ("tabs", "semicolons", "commas", "bars"), strict=True))
_SAMPLE = 200
#: A bullet or a number and then a tab, as Word and Notes paste them. Word's o, §, Ø and ü are symbols in its fonts.
_TAB_AFTER_BULLET = (
    rf"(?m)^[ \t]*(?:[{BULLETS}o§Øüv*–—+-]|\(?(?:\d+(?:\.\d+)*|[a-zA-Z]|[ivx]+)[.)])[ ]*\t(?=[^\t\n]+$)"
)
#: A line in columns that spaces align. One that is numbered, or has another separator, is left as it is.
_IN_COLUMNS = r"(?m)^ *+[^\W\d][^\t;,|\n]*?\w {3,}\w[^\t;,|\n]*$"


def table_of(text: str, name: str, is_header: Callable[[Row], bool]) -> Table:
    if re.match(r'\s*(?:\[\s*["\[\]{]|\{\s*")', text) or name.lower().endswith(".json"):
        return _from_json(text, name)
    if declared := re.match(r'"?sep=([\t;,|])', text):
        return delimited(text, declared[1])
    if len(re.findall(_TAB_AFTER_BULLET, text)) > text.count("\t") / 4:
        text = re.sub(_TAB_AFTER_BULLET, "- ", text)
    if 2 * len(re.findall(_IN_COLUMNS, text)) > len(lines(text)):
        text = re.sub(r"(?<=\S) {3,}(?=\S)", "\t", text)
    sample = "\n".join(text.lstrip("\n").split("\n", _SAMPLE)[:_SAMPLE])
    # A separator is one that splits a header or most rows; a comma in a few lines is part of those entries.
    tables = [delimited(sample, delimiter) for delimiter in DELIMITERS]
    shares = [_split_share(table.rows, is_header) for table in tables]
    best = tables[shares.index(max(shares))]
    if max(shares) < 0.5 or (max(shares) == 0.5 and not _is_list(best, sample, is_header)):
        is_quoted = '"' in text and name.lower().endswith("sv")
        return Table(split_rows(text, "\x1f") if is_quoted else lines(text), "a word a line")
    table = delimited(text, best.delimiter)
    if _is_list(best, sample, is_header):
        return table._replace(shape=f"a list with {_NAMES[best.delimiter]}", is_list=True)
    return table


def lines(text: str) -> list[Row]:
    return [Row(at, [line.strip()]) for at, line in enumerate(text.split("\n"), 1) if line.strip()]


def delimited(text: str, delimiter: str) -> Table:
    return Table(split_rows(text, delimiter), f"a table with {_NAMES[delimiter]}", delimiter)


def _split_share(rows: list[Row], is_header: Callable[[Row], bool]) -> float:
    headed = any(len(row.cells) > 1 and is_header(row) for row in rows[:5])
    return headed + sum(len(row.cells) > 1 for row in rows) / max(len(rows), 1)


def _is_list(table: Table, text: str, is_header: Callable[[Row], bool]) -> bool:
    """One line, or prose that wraps: a space after each comma, and rows that are ragged or end in one."""
    split = [row for row in table.rows if len(row.filled) > 1]
    if len(table.rows) == 1:
        return f"{table.delimiter} " in text or not is_header(table.rows[0])
    if table.delimiter not in ",;" or not split or re.search(rf"{table.delimiter}[^ \n]", text):
        return False
    if is_header(split[0]) and len(split) > 1:
        return False
    wraps = re.search(rf"(?m)\S{table.delimiter} *$|^[^,;]*: |\.\s*\Z", text)
    return len(split) == 1 or bool(wraps) or len({len(row.cells) for row in split}) > 1


def split_rows(text: str, delimiter: str) -> list[Row]:
    """The rows that hold something, numbered by their first line."""
    rows = []
    try:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True)
        start = 1
        for cells in reader:
            rows.append(Row(start, cells))
            start = reader.line_num + 1
    except csv.Error:
        # Not quoted as CSV should be. One line is one row, so that a stray quote spoils no other.
        rows = [Row(at, _split_line(line, delimiter)) for at, line in enumerate(text.split("\n"), 1)]
    return [row for row in rows if row.text and not re.fullmatch(r"(?i)sep=.?|[ :+=-]{5,}", row.text)]


def _split_line(line: str, delimiter: str) -> list[str]:
    between = re.escape(delimiter)
    cells = re.findall(f'{between}(?: *"((?:[^"]|"")*+)" *(?={between}|$)|([^{between}]*))', delimiter + line)
    return [in_quotes.replace('""', '"') or bare for in_quotes, bare in cells]


def _from_json(text: str, name: str) -> Table:
    """A list of words, of rows or of objects, or an object of lists. A row's number is its place there."""
    try:
        data = json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as cause:
        raise InputError(f"{name}:{cause.lineno}: looks like JSON, but is damaged: {cause.msg}") from None
    except RecursionError:
        raise InputError(f"{name}: its JSON is nested too deep") from None
    inner = (
        [value for value in data.values() if isinstance(value, list)] if isinstance(data, dict) else [data]
    )
    if not inner or not isinstance(inner[0], list):
        raise InputError(f"{name}: its JSON holds no list")
    if len(inner) > 1:  # each is a column
        titles = [key for key, value in data.items() if isinstance(value, list)]
        inner = [[dict(zip(titles, values, strict=True)) for values in zip_longest(*inner)]]
    items, rows = inner[0], []
    if keys := list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item)):
        rows.append(Row(0, keys, is_bold=True))
    for number, item in enumerate(items, 1):
        values = (
            list(map(item.get, keys))
            if isinstance(item, dict)
            else item
            if isinstance(item, list)
            else [item]
        )
        rows.append(Row(number, list(map(_json_cell, values))))
    is_list = all(not isinstance(item, dict | list) for item in items)
    return Table([row for row in rows if row.text], "JSON", is_list=is_list)


def _json_cell(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "\n".join(value)
    return value.replace("\0", "") if isinstance(value, str) else "" if value is None else json.dumps(value)
