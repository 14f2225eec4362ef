"""Finding which layout a file has, and taking its lines through the other stages."""

import json
import re

from itzi_core._files import decode
from itzi_core._sheets import workbook
from itzi_core._sheets.delimited import DELIMITERS, delimited
from itzi_core._sheets.opening import GIVE_THE_ENCODING, is_workbook
from itzi_core._sheets.table import Cell, Row, Table
from itzi_core._text import quoted
from itzi_core.curation.word_lists import exports, headings, words
from itzi_core.curation.word_lists.columns import HEADER_WITHIN, WordTable, is_header
from itzi_core.curation.word_lists.evidence import objects
from itzi_core.curation.word_lists.lines import BULLET, Line, undecorated, unwrapped
from itzi_core.curation.word_lists.reading import Item, Reading
from itzi_core.errors import InputError
from itzi_core.italian.folding import key_of
from itzi_core.lexicon.parts import Entry

#: The names of sheets that explain a workbook, and hold none of its words.
_INSTRUCTIONS = ("istruzioni", "instructions", "leggimi", "readme", "legenda")
#: A line with nothing to read, or a rule such as the one that underlines a title.
_GAP = r"[\s,;]*|\s*[-=_*]{3,}\s*"
#: "mela - pera - kiwi", perhaps under a title. On several lines, the dashes may as well lead to notes.
_SPACED_LIST = r"\s*(\w[\w :]*\n\s*)?\w[\w '’]*( [-–/•·] \w[\w '’]*){2,}\.?(?!\w)\n*"


def read_items(data: bytes, reading: Reading) -> list[Item]:
    """The entries of a word list. Whatever is not understood is noted in `reading`, or raises `InputError`."""
    if is_workbook(data, reading.name):
        return _from_table(_sheet(data, reading), reading)
    text = decode(data, reading.name, InputError, reading.encoding, GIVE_THE_ENCODING)
    if exports.has_markers(text):
        return exports.from_text(text, reading)
    if re.match(r'\s*(\[\s*["\[\]{]|\{\s*")', text):
        return _from_table(_json_table(text, reading), reading)
    text = _without_tabs_after_bullets(text)
    if re.fullmatch(_SPACED_LIST, text):
        text = re.sub(" [-–/•·] ", ";", text)
    table = _best_table(text, reading)
    if table is None:
        return _from_lines(_a_word_a_line(text, reading), reading)
    if reading.column is None and _is_one_list(table, reading):
        return _from_lines(_one_list(table, reading), reading)
    reading.taken.append(f"a table with {DELIMITERS[table.delimiter]}")
    return _from_table(table, reading)


def _from_table(table: Table, reading: Reading) -> list[Item]:
    if header := exports.our_header(table):
        return exports.from_table(table, header, reading)
    word_table = WordTable(table, reading)
    return _from_lines(word_table.lines(), reading, has_header=word_table.header is not None)


def _from_lines(lines: list[Line], reading: Reading, *, has_header: bool = False) -> list[Item]:
    lines = undecorated(unwrapped(lines))
    if reading.drop_notes:
        lines = [words.without_note(line, reading) for line in lines]
    if not has_header:
        lines = undecorated(headings.without_titles(lines, reading))  # A title need not share their bullet.
    if not reading.as_is:
        words.check_shapes([line for line in lines if not line.is_written_as_heading], reading)
    headings.check_for_headings(lines, reading, has_header=has_header)
    return [Item(line.number, line.section, Entry(" ".join(line.text.split()))) for line in lines]


def _sheet(data: bytes, reading: Reading) -> Table:
    """The only sheet that can hold the words."""
    tables = workbook.sheets(data, reading.name, reading.sheet)
    if not tables:
        raise reading.error(None, "holds no words; if they are on a hidden sheet, name it with --sheet")
    tables = [table for table in tables if key_of(str(table.sheet)) not in _INSTRUCTIONS] or tables
    if len(tables) > 1 or (reading.sheet is None and objects(str(tables[0].sheet))):
        cause = f"which sheet has the right words is in doubt: {workbook.titles(tables)}; choose with --sheet"
        raise reading.error(None, cause)
    reading.taken.append(f"sheet {quoted(tables[0].sheet)}")
    return tables[0]


def _without_tabs_after_bullets(text: str) -> str:
    """Word pastes a tab after each bullet, which parts no columns. Without its font, a bullet may be an "o"."""
    text = re.sub(r"(?m)^([ \t]*)[o§Øv]\t(?=[^\t\n]*$)", r"\1◦ ", text)
    return re.sub(rf"(?m)^([ \t]*{BULLET}) *\t(?=[^\t\n]*$)", r"\1 ", text)


def _best_table(text: str, reading: Reading) -> Table | None:
    """The text cut at the delimiter that gives it a header, or else cuts most rows. None if none does."""
    best, best_score = None, 0.0
    for delimiter in DELIMITERS:
        table = delimited(text if delimiter in text else "", delimiter)
        cut = [row for row in table.rows if _is_cut(row, delimiter)]
        score = len(cut) / max(len(table.rows), 1) + any(
            is_header(row, reading) for row in cut[:HEADER_WITHIN]
        )
        is_list_below_titles = len(cut) == 1 and cut[0] is table.rows[-1] and cut[0].width > 2
        if score > best_score and (score >= 0.5 or is_list_below_titles or reading.column is not None):
            best, best_score = table, score
    return best


def _is_cut(row: Row, delimiter: str) -> bool:
    """True of "mela;3" and ";mela;". In "mela;" the delimiter is punctuation, and a lone tab is an indent."""
    return len(row.cells) > 1 or (delimiter != "\t" and (row.width > 2 or 0 not in row.cells))


def _a_word_a_line(text: str, reading: Reading) -> list[Line]:
    reading.taken.append("a word a line")
    lines = []
    is_after_gap = False
    for number, written in enumerate(text.split("\n"), 1):
        is_gap = bool(re.fullmatch(_GAP, written)) or reading.is_left_out(number, written)
        parts = [] if is_gap else written.splitlines()  # Word's soft line break parts words too.
        lines += [Line(number, part, is_after_gap) for part in parts if part.strip()]
        is_after_gap = is_gap
    return lines


def _is_one_list(table: Table, reading: Reading) -> bool:
    """Whether, below any titles, it is one line of words, which may wrap after a delimiter."""
    first = next((row for row in table.rows if len(row.cells) > 1), None)
    if first is None or (is_header(first, reading) and ": " not in first.texts[0]):
        return False
    *wrapped, last = table.rows[table.rows.index(first) :]
    return not wrapped or (all(map(_ends_in_delimiter, wrapped)) and not _ends_in_delimiter(last))


def _ends_in_delimiter(row: Row) -> bool:
    return max(row.cells) == row.width - 2


def _one_list(table: Table, reading: Reading) -> list[Line]:
    reading.taken.append(f"a list with {DELIMITERS[table.delimiter]}")
    lines = []
    for row in table.rows:
        if not reading.is_left_out(row.number, str(row)):
            is_alone = row.width == 1 and row is not table.rows[-1]
            style = ("on a line of its own",) if is_alone else ()
            # In "Frutta: mela, pera" the first cell is a heading and a word.
            texts = [*re.split("(?<=:) ", row.texts[0], maxsplit=1), *row.texts[1:]]
            lines += [Line(row.number, text, style=style) for text in texts]
            if len(texts) > 1:
                reading.rows_of_several_words.add(row.number)
    if lines and key_of(lines[-1].written[:20]) in words.AND_SO_ON:
        reading.skip(lines[-1].number, lines.pop().written.strip(), "no word")
    return lines


def _json_table(text: str, reading: Reading) -> Table:
    """A list of words or of objects. Its items are numbered as rows, and the objects' keys are the header."""
    try:
        items = json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as cause:
        raise reading.error(cause.lineno, f"looks like JSON, but is damaged: {cause.msg}") from None
    except RecursionError:
        raise reading.error(None, "its JSON is nested too deep") from None
    if not isinstance(items, list):
        raise reading.error(1, "its JSON is an object; keep only the list of words, from [ to ]")
    reading.taken.append("a JSON list")
    keys = list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))
    rows = []
    if keys:
        reading.header = True
        rows.append(Row(0, dict(enumerate(map(Cell, keys))), len(keys)))
    for number, item in enumerate(items, 1):
        values = [item.get(key) for key in keys] if isinstance(item, dict) else [item]
        cells = {at: _json_cell(value) for at, value in enumerate(values) if value not in (None, "")}
        if cells:
            rows.append(Row(number, cells, len(values)))
    return Table(rows)


def _json_cell(value: object) -> Cell:
    if isinstance(value, str):
        return Cell(value)
    return Cell(json.dumps(value), fault="this JSON value is no text")
