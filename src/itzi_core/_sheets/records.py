"""Reading a table whose columns have names that we know, such as a batch of answers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from itzi_core._files import SAVE_AS_UTF_8, decode
from itzi_core._sheets import workbook
from itzi_core._sheets.delimited import DELIMITERS, delimited, misalignment
from itzi_core._sheets.opening import is_workbook
from itzi_core._sheets.table import Cell, Row, Table
from itzi_core._text import from_cell, quoted
from itzi_core.errors import InputError, Location, located
from itzi_core.italian.folding import key_of, split_words
from itzi_core.italian.small_words import LINKS

#: Each column that we know, with its other names: {"clue": ["indizio"]}.
Columns = Mapping[str, Sequence[str]]

_HEADER_WITHIN = 50
PEOPLE = frozenset("alunno alunna allievo allieva studente bambino giocatore pupil student player".split())
#: These add nothing to a title: "risposta data dall'alunno" is the answer, but "risposta corretta" may not be.
_FILLERS = PEOPLE | LINKS | frozenset("data date scritta detta testo text given uno".split())


class Record(NamedTuple):
    """A row under the header."""

    number: int
    #: The text in each column that we know. Those of several columns with one name are on separate lines.
    values: dict[str, str]
    others: list[Cell]
    #: Why the row cannot be trusted.
    fault: str | None = None


class Records(NamedTuple):
    #: The titles of the columns that we do not know.
    others: list[str]
    rows: list[Record]
    #: The rows above the header.
    above: list[Row]


class Choice(NamedTuple):
    """The option with which a user can choose a column, and the title or number that they gave, if any."""

    option: str
    given: str | None
    #: Titles that count only if no column has a surer one: a "categoria" beside an "indizio" is not the clue.
    loose_titles: Sequence[str] = ()


def read_records(
    data: bytes,
    name: str,
    columns: Columns,
    needed: Sequence[str],
    *,
    choices: Mapping[str, Choice] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    advice: str = SAVE_AS_UTF_8,
    reshape: Callable[[Table], Table] = lambda table: table,
    other_layouts: str = "",
) -> Records:
    """The rows under the first header that names the `needed` columns.

    A needed column must be there exactly once. Any other may be missing or repeated: lettera 1, lettera 2.
    If no table has such a header, `reshape` may turn another layout into one that has. If that fails too,
    the error ends with `other_layouts`.
    """
    finder = _Finder(name, columns, needed, choices or {})
    if is_workbook(data, name):
        tables = workbook.sheets(data, name, sheet)
    else:
        text = decode(data, name, InputError, encoding, advice)
        tables = [delimited(text, delimiter) for delimiter in DELIMITERS if delimiter in text]
    tables = list(filter(finder.header, tables)) or list(filter(finder.header, map(reshape, tables)))
    if len(tables) > 1 and not tables[0].delimiter:
        fault = f"several sheets have the columns ({workbook.titles(tables)}); choose with --sheet"
        raise located(InputError, Location(name), fault)
    for table in tables:
        if header := finder.header(table):
            places = finder.places(header, table)
            taken = {at for own in places.values() for at in own}
            filled = {at for row in table.rows if row.number >= header.number for at in row.cells}
            others = sorted(at for at in filled - taken if at < header.width or not table.delimiter)
            titles = [from_cell(header.text(at)) or f"column {at + 1}" for at in others]
            above = table.rows[: table.rows.index(header)]
            return Records(titles, list(_records(table, header, places, others)), above)
    raise located(InputError, Location(name, 1), finder.no_header() + other_layouts)


class _Finder:
    """Finds the header, and in it the place of each column that we know."""

    def __init__(
        self, name: str, columns: Columns, needed: Sequence[str], choices: Mapping[str, Choice]
    ) -> None:
        self._name, self._columns, self._needed, self._choices = name, columns, needed, choices

    def header(self, table: Table) -> Row | None:
        """The first row in which the needed columns are named, each in a cell of its own."""
        for row in table.rows[:_HEADER_WITHIN]:
            found = [self._candidates(column, row) for column in self._needed]
            if all(found) and len(set().union(*found)) >= len(found):
                return row
        return None

    def places(self, header: Row, table: Table) -> dict[str, list[int]]:
        places = {column: [self._only_place(column, header, table)] for column in self._needed}
        for column in self._columns.keys() - self._needed:
            places[column] = [at for at in header.cells if self._is_optional(column, _words(header, at))]
        return places

    def no_header(self) -> str:
        wanted = []
        for column in self._needed:
            given = self._given(column)
            wanted.append(quoted(given) if given else f"{column} (or {self._columns[column][0]})")
        options = " or ".join(choice.option for choice in self._choices.values())
        advice = f"; a column with another title can be named with {options}" if options else ""
        return f"found no header row with the columns {' and '.join(wanted)}{advice}"

    def _names(self, column: str) -> set[str]:
        return {column, *self._columns[column]}

    def _loose(self, column: str) -> set[str]:
        return set(self._choices[column].loose_titles if column in self._choices else ())

    def _given(self, column: str) -> str | None:
        return self._choices[column].given if column in self._choices else None

    def _candidates(self, column: str, header: Row) -> list[int]:
        """The places that the user's choice fits, or else those whose title mentions the column."""
        given = self._given(column)
        if given is None:
            named = [at for at in header.cells if not self._names(column).isdisjoint(_words(header, at))]
            return named or [at for at in header.cells if self._loose(column) & set(_words(header, at)[:1])]
        if given.isdecimal():
            return [at for at in header.cells if str(at + 1) == given]
        return [at for at in header.cells if key_of(header.text(at)[:200]) == key_of(given)]

    def _only_place(self, column: str, header: Row, table: Table) -> int:
        found = self._candidates(column, header)
        names = self._names(column) | self._loose(column)

        def is_about_the_column(at: int) -> bool:
            """True of "tempo di risposta" or "n. indizio" over numbers."""
            texts = (row.text(at) for row in table.rows if row.number > header.number)
            return names.isdisjoint(_words(header, at)[:1]) and not any(map(str.isalpha, "".join(texts)))

        found = [at for at in found if not is_about_the_column(at)] or found
        is_plainly_named = set(_words(header, found[0])) <= names | _FILLERS
        if len(found) == 1 and (is_plainly_named or self._given(column)):
            return found[0]
        listed = ", ".join(f"{at + 1} ({quoted(header.text(at))})" for at in found)
        if len(found) > 1:
            doubt = f"the {column} could be in any of the columns {listed}"
        else:
            doubt = f"the title of column {listed} leaves in doubt whether it holds the {column}"
        if column in self._choices:
            advice = f"choose with {self._choices[column].option}, by title or by number"
        else:
            advice = f"let only the right column have '{column}' for its title"
        raise located(InputError, Location(self._name, header.number), f"{doubt}; {advice}")

    def _is_optional(self, column: str, words: list[str]) -> bool:
        """ "Lettere in gioco" are the letters, but "Iniziali alunno" are a person's."""
        is_of_a_person = not (PEOPLE | {"nome", "cognome"}).isdisjoint(words)
        return not self._names(column).isdisjoint(words[:1]) and not is_of_a_person


def _words(header: Row, at: int) -> list[str]:
    return split_words(header.text(at)[:200])


def _records(table: Table, header: Row, places: dict[str, list[int]], others: list[int]) -> Iterator[Record]:
    taken = [at for own in places.values() for at in own]
    for row in table.rows:
        # A printed table may repeat its header on each page.
        if row.number <= header.number or row.texts == header.texts:
            continue
        values = {
            column: "\n".join(from_cell(row.text(at)) for at in own if row.text(at))
            for column, own in places.items()
        }
        faults = [misalignment(row, header, taken, table.delimiter), *(row.cell(at).fault for at in taken)]
        kept = [_kept(row.cell(at)) for at in others]
        yield Record(row.number, values, kept, next(filter(None, faults), None))


def _kept(cell: Cell) -> Cell:
    return Cell(from_cell(cell.text.strip()), cell.value, cell.number_format)
