"""Finding the words in a table that someone else laid out: its title, its header and the right column."""

import re
from collections.abc import Collection
from typing import NamedTuple

from itzi_core._sheets import Row
from itzi_core._text import quoted
from itzi_core.curation.word_lists import BULLETS
from itzi_core.errors import InputError
from itzi_core.italian.folding import key_of, split_words
from itzi_core.italian.inflection import form_keys
from itzi_core.lexicon.merged import noun_of

ALL = "all"

_WORD_HEADERS = frozenset(
    "entry entries word words answer answers name names item items term terms parola parole risposta risposte "
    "nome nomi voce voci termine termini vocabolo vocaboli lemma elenco lista".split()
)
_OTHER_HEADERS = frozenset(
    "n no nr num numero id note nota notes commento categoria category section sezione aliases count punti "
    "descrizione description tipo type colore fonte source".split()
)
#: Beside another column of words, these may head the names of those who answered.
_PERHAPS_PEOPLE = frozenset(("nome", "nomi", "name", "names"))
_HEADER_WITHIN = 12


class Layout(NamedTuple):
    titles: list[Row]  # the rows above the words, the header too
    body: list[Row]
    columns: list[int]
    header: list[str]  # folded; empty if there is none


def _filled(row: Row) -> list[int]:
    return [at for at, cell in enumerate(row.cells) if cell.strip()]


def _is_number(cell: str) -> bool:
    return re.fullmatch(rf"[\d\s.,:/%€$)*°–{BULLETS}+-]*", cell) is not None


def cell_at(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def header_words(clue: str) -> set[str]:
    """The keys that may head a column of answers: `parola`, or `frutti` for "È un frutto"."""
    return {*_WORD_HEADERS, *form_keys(noun_of(clue)), key_of(clue)}


def find_layout(
    rows: list[Row], name: str, column: str | int | None, header: bool | None, clue: str
) -> Layout:
    wanted = None if column is None else str(column).strip()
    by_name = key_of(wanted) if wanted and not wanted.isdecimal() and wanted != ALL else None
    known = {by_name} if by_name else header_words(clue)
    start, has_header = _find_start(rows, known, header)
    titles = [key_of(cell[:100]) for cell in rows[start].cells] if has_header else []
    body = rows[start + has_header :]
    used = sorted({at for row in body for at in _filled(row)})
    named = [at for at, title in enumerate(titles) if title in known]
    wordy = [at for at in used if not all(_is_number(cell_at(row, at)) for row in body)]
    if not by_name and any(
        at not in named and "".join(titles[at : at + 1]) not in _OTHER_HEADERS for at in wordy
    ):
        named = [at for at in named if titles[at] not in _PERHAPS_PEOPLE]
    choices = ", ".join(f"{at + 1} ({quoted(cell_at(rows[start], at), 20)})" for at in used[:10])
    where = f"{name}:{rows[start].number}"
    if wanted == ALL or (wanted is None and len(rows) == 1):
        columns = used
    elif wanted and wanted.isdecimal():
        columns = [at for at in used if str(at + 1) == wanted]
    elif by_name or len(named) == 1:
        columns = named[:1]
    elif len(used) <= 1 or len(wordy) == 1:
        columns = wordy or used
    else:
        raise InputError(
            f"{where}: the words could be in column {choices}; choose with --column NAME, NUMBER or all"
        )
    if not columns and wanted:
        raise InputError(f"{where}: there is no column {quoted(wanted)}; --column can be {choices}")
    return Layout(rows[: start + has_header], body, columns, titles)


def _find_start(rows: list[Row], known: Collection[str | None], header: bool | None) -> tuple[int, bool]:
    """The first row that is no title, and whether it is a header."""
    if header is False:
        return 0, False
    widths = sorted(len(_filled(row)) for row in rows)
    wide = widths[len(widths) // 2] > 1
    start = 0
    for at, row in enumerate(rows[:_HEADER_WITHIN]):
        keys = {key_of(cell[:100]) for cell in row.cells if cell.strip()}
        following = rows[at + 1 : at + 2]
        narrow = len(_filled(row)) == 1 and any(len(_filled(other)) > 1 for other in following)
        is_named = not keys.isdisjoint(known) or (len(keys) > 1 and keys <= _OTHER_HEADERS | _WORD_HEADERS)
        if is_named and not narrow:
            if not (
                following
                and len(keys) == 1
                and following[0].number > row.number + 1
                and is_header(following[0])
            ):
                return at, True
        elif not (following and len(keys) == 1 and (wide or narrow or _may_be_title(row, following[0]))):
            break
        if (wide and following and _may_be_title(row, following[0])) or _is_title(row, rows):
            start = at + 1
    start = min(start, len(rows) - 1)
    first, rest = rows[start], rows[start + 1 :]
    over_numbers = len(rest) > 1 and any(
        not _is_number(first.cells[at])
        and all(_is_number(cell_at(row, at)) for row in rest)
        and any(cell_at(row, at).strip() for row in rest)
        for at in _filled(first)
    )
    return start, bool(header) or (wide and over_numbers)


def is_header(row: Row) -> bool:
    return any(key_of(cell[:100]) in _WORD_HEADERS for cell in row.cells)


def _may_be_title(row: Row, following: Row) -> bool:
    """Enough to look below it for a header."""
    text = "".join(row.cells)
    return (
        following.number > row.number + 1 or len(split_words(text[:200])) > 1 or text.rstrip().endswith(":")
    )


def _is_title(row: Row, rows: list[Row]) -> bool:
    """Enough to leave it out with no header below: a phrase that stands apart from a close-set list."""
    at = rows.index(row)
    below = [other.number for other in rows[at : at + 3]]
    apart = len(below) == 3 and below[1] > below[0] + 1 and below[2] == below[1] + 1
    return apart and len(split_words("".join(row.cells)[:200])) > 2
