"""The third stage of reading a word list: its sheet, its titles, its header, and what each column holds."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from itzi_core._sheets import workbook
from itzi_core._sheets.marks import mark
from itzi_core._sheets.shapes import BULLETS
from itzi_core._sheets.table import Row, Table
from itzi_core._text import quoted
from itzi_core.curation.cells import is_bulleted, is_heading
from itzi_core.curation.familiarity import belongs_with, is_first_name, is_listed, word
from itzi_core.errors import InputError
from itzi_core.italian.folding import key_of, split_words
from itzi_core.italian.inflection import form_keys
from itzi_core.italian.wordlist import NOUN, PLURAL
from itzi_core.lexicon.merged import noun_of

ALL, NONE = "all", "none"

#: What a column holds, by the key of its title or of that title's first word. `name` is a title for words that may
#: as well be a word, or head the names of pupils.
_TITLES = {
    "word": "entry entries word words answer answers item items term terms parola parole risposta risposte "
    "vocabolo vocaboli lemma lemmi singolare",
    "name": "nome nomi name names voce voci termine termini elenco lista titolo titoli",
    "aliases": "aliases alias synonym synonyms sinonimo sinonimi variante varianti alternativa alternative "
    "altrinomi altronome dettoanche dettaanche anchedetto anchedetta",
    "forms": "forms plural plurale plurali forme",
    "feminine": "feminine femminile",
    "right": "giusta giusto giuste giusti corretta corretto esatta esatto valida valido vale accettata accettato "
    "accettabile ok correct right valid egiusta ecorretta vabene",
    "wrong": "sbagliata sbagliato sbagliate sbagliati errata errato incorrect wrong",
    "section": "section",
    "inflect": "inflect",
    "other": "n no nr num numero id note nota notes commento commenti categoria category sezione count punti voti "
    "frequenza descrizione description definizione esempio tipo type colore fonte source alunno alunna cognome "
    "classe data articolo lettera",
}
_ROLES = {title: role for role, titles in _TITLES.items() for title in titles.split()}
_INSTRUCTIONS = r"istruzion|instruction|leggimi|readme|legenda|guida|info|not[ae]|esempi|aiuto|copertina"
_HEADER_WITHIN = 12


class Wishes(NamedTuple):
    """What the user has said of the file."""

    clue: str
    column: str | None = None
    header: bool | None = None
    marks: str | None = None


class Layout(NamedTuple):
    titles: list[Row]  # the rows above the header, or above the words
    header: Row | None
    body: list[Row]
    words: list[int]
    roles: dict[int, str]  # of the other columns that are read
    left_out: list[int]


def role_of(title: str, clue: str = "") -> str | None:
    words = split_words(title[:100])
    if role := _ROLES.get(key_of(title[:100])):
        return role
    if words and (_names_the_clue(title, clue)):
        return "word"
    if len(words) == 2 and _ROLES.get(words[0]) == "word" and _ROLES.get(words[1]) in ("right", "wrong"):
        return _ROLES[words[1]]
    return _ROLES.get(words[0]) if 1 < len(words) <= 4 and len(words[0]) > 3 else None


def _names_the_clue(title: str, clue: str) -> bool:
    """Frutti, frutta or the clue itself, for "È un frutto"; Capitale, for "Capitali europee"."""
    key = key_of(title[:100])
    nouns = noun_of(clue) or [
        noun for noun in split_words(clue)[:1] if word(noun).flags & NOUN and len(noun) > 3
    ]
    forms = {*form_keys(nouns), *(noun[:-1] + "a" for noun in nouns if noun.endswith("o")), key_of(clue)}
    return bool(key) and (key in forms or not form_keys([key]).isdisjoint(map(key_of, nouns)))


def is_header(row: Row, clue: str = "") -> bool:
    """Whether a row of several cells names its columns."""
    roles = [role_of(row.cell(at), clue) for at in row.filled]
    known = len(roles) - roles.count(None)
    are_titles = len(roles) <= 2 or all(not row.cell(at).islower() for at in row.filled)
    return (
        ("word" in roles and are_titles) or roles[:1] == ["word"] or (known >= 2 and 2 * known >= len(roles))
    )


def heads_a_group(text: str, clue: str) -> bool:
    """Fiori con la A, for "È un fiore"."""
    words = split_words(text[:100])
    is_plural = len(words) > 1 and words[0] not in noun_of(clue) and word(words[0]).flags & PLURAL
    is_plain = text[0].isupper() and ":" not in text
    return bool(is_plural) and is_plain and _names_the_clue(words[0], clue) and not is_listed(text)


def choose_sheet(tables: list[Table], name: str, clue: str) -> Table:
    """The one that is neither hidden nor instructions; of several, the one with a header."""
    if len(tables) == 1 and not tables[0].is_hidden:
        return tables[0]
    shown = [table for table in tables if not table.is_hidden]
    lists = [table for table in shown if not _is_instructions(table)] or shown
    lists = [table for table in lists if _names_the_clue(table.sheet or "", clue)] or lists
    headed = [
        table
        for table in lists
        if any("word" in (role_of(c, clue) for c in row.cells) for row in table.rows[:5])
    ]
    others = [table for table in lists if table not in headed and len(table.rows) > 2]
    if len(chosen := headed + others or lists) != 1:
        raise InputError(
            f"{name}: the words could be on any of the sheets {workbook.titles(tables)}; choose with --sheet"
        )
    return chosen[0]


def _is_instructions(table: Table) -> bool:
    sentences = sum(len(row.cell(row.filled[0]).split()) > 5 for row in table.rows)
    return 2 * sentences >= len(table.rows) or re.match(_INSTRUCTIONS, key_of(table.sheet or "")) is not None


def find_layout(table: Table, name: str, wishes: Wishes) -> Layout:
    rows = table.rows
    if table.is_list:
        first = 1 if wishes.header or (wishes.header is None and _heads_a_list(rows)) else 0
        body = rows[first:]
        return Layout(rows[:first], None, body, sorted({at for row in body for at in row.filled}), {}, [])
    start, has_header = _find_header(rows, name, wishes)
    header, body = rows[start] if has_header else None, rows[start + has_header :]
    used = sorted({at for row in body for at in row.filled})
    roles = {at: role for at in used if header and (role := role_of(header.cell(at), wishes.clue))}
    if header and "word" not in roles.values() and wishes.column is None:
        titles = map(header.cell, header.filled)
        if empty := next((title for title in titles if role_of(title, wishes.clue) == "word"), None):
            raise InputError(f"{name}: holds no words: the column {quoted(empty)} is empty")
    top = header or next((row for row in body[:_HEADER_WITHIN] if len(row.filled) > 1), rows[start])
    columns = _Columns(top, body, used, f"{name}:{max(top.number, 1)}")
    words = columns.of_words(roles, wishes.column)
    roles = {at: role for at, role in roles.items() if at not in words}
    roles = columns.with_marks(roles, words, wishes.marks) if len(words) == 1 else {}
    roles = {at: role for at, role in roles.items() if role not in ("word", "name", "other")}
    return Layout(rows[:start], header, body, words, roles, [at for at in used if at not in (*words, *roles)])


def _heads_a_list(rows: list[Row]) -> bool:
    return (
        len(rows) > 1 and len(rows[0].cells) == 1 and len(rows[1].cells) > 1 and not is_listed(rows[0].text)
    )


def _find_header(rows: list[Row], name: str, wishes: Wishes) -> tuple[int, bool]:
    """The first row that is no title, and whether it is a header."""
    if wishes.header is False:
        return 0, False
    head = rows[:_HEADER_WITHIN]
    named = (
        key_of(wishes.column)
        if wishes.column and not wishes.column.isdecimal() and wishes.column != ALL
        else None
    )
    for at, row in enumerate(head):
        if named and named in map(key_of, row.cells):
            return at, True
    wide = [at for at, row in enumerate(head) if len(row.filled) > 1]
    for at in wide:
        # Above a header there are only rows that are narrower, or that stand apart, such as "Classe; 3B".
        is_on_top = (
            at == wide[0] or len(rows[at].filled) > len(rows[at - 1].filled) or _is_apart(rows, at - 1)
        )
        if is_on_top and is_header(rows[at], wishes.clue):
            return at, True
    if wide and _stands_over(rows[wide[0]], rows[wide[0] + 1 :]):
        return wide[0], True
    if wishes.header and 2 * len(wide) > len(head):
        return wide[0], True
    return _find_lone_header(rows, name, wishes)


def _stands_over(first: Row, rest: list[Row]) -> bool:
    """Titles that we do not know: bold, text over numbers, or capitals over none."""
    if first.is_bold or len(rest) < 2:
        return first.is_bold and not all(row.is_bold for row in rest)
    for at in first.filled:
        top, below = first.cell(at), [row.cell(at) for row in rest if row.cell(at)]
        if below and all(map(_is_number, below)) and not _is_number(top):
            return True
        if (
            below
            and top[0].isupper()
            and all(cell[0].islower() for cell in below)
            and not belongs_with(top, below)
        ):
            return True
    return False


def _find_lone_header(rows: list[Row], name: str, wishes: Wishes) -> tuple[int, bool]:
    """Over one column, a title or a header looks much like a word. Only the top of the list can be one."""
    texts = [row.cell(row.filled[0]) for row in rows[:40]]
    if sum(map(is_bulleted, texts)) > len(texts) / 2 and not wishes.header:
        return 0, False  # what has no bullet is left out anyway
    start = 0
    while (
        start + 1 < min(len(rows), _HEADER_WITHIN)
        and len(rows[start].filled) == 1
        and _is_title(rows, texts, start, wishes.clue)
    ):
        start += 1
    first, rest = texts[start], [text for text in texts[start + 1 :] if not is_heading(text)]
    role = role_of(first, wishes.clue) if rest else None
    if wishes.header or (
        role == "word" and (" " not in first or not is_listed(first) or key_of(first) == key_of(wishes.clue))
    ):
        return start, not (start and wishes.header and role is None)
    stands_out = bool(rest) and (
        (rows[start].is_bold and not rows[start + 1].is_bold)
        or (first.isupper() and not any(map(str.isupper, rest)))
        or (first[0].isupper() and not any(text[0].isupper() for text in rest))
    )
    if role == "name" and " " not in first:
        if (
            stands_out
            or len(rows[start].filled) > 1
            or sum(text[0].isupper() and not word(text).is_common for text in rest) > len(rest) / 3
        ):
            return start, True
    elif (
        not stands_out
        or len(rows[start].filled) > 1
        or (belongs_with(first, rest) and not rows[start].is_bold)
    ):
        return start, False
    elif rows[start].is_bold:
        return start, True
    raise InputError(
        f"{name}:{rows[start].number}: {quoted(first)} may be a header or a word; "
        "say which with --header or --no-header"
    )


def _is_title(rows: list[Row], texts: list[str], at: int, clue: str) -> bool:
    text, words = texts[at], split_words(texts[at][:200])
    if (
        is_heading(text)
        or re.fullmatch("[-=]{3,}", texts[at + 1])
        or (text.isupper() and _is_apart(rows, at) and not texts[at + 1].isupper())
    ):
        return True
    is_marked = text[0].isupper() and (
        _is_apart(rows, at) or all(other[0].islower() or is_heading(other) for other in texts[at + 1 :])
    )
    says_list = words[:1] in (["lista"], ["elenco"], ["classe"])
    if len(words) < 2 or (
        is_listed(text) and belongs_with(text, texts[at + 1 :]) and not (says_list and is_marked)
    ):
        return False
    return (
        says_list
        or role_of(texts[at + 1], clue) == "word"
        or (
            len(words) > 2
            and (_is_apart(rows, at) or (is_marked and not belongs_with(text, texts[at + 1 :])))
        )
        or (is_marked and any(_names_the_clue(one, clue) for one in words))
    )


def _is_apart(rows: list[Row], at: int) -> bool:
    """Whether an empty row parts it from rows that have none between them."""
    numbers = [row.number for row in rows[at : at + 3]]
    return len(numbers) == 3 and numbers[1] > numbers[0] + 1 and numbers[2] == numbers[1] + 1


def _is_number(cell: str) -> bool:
    return re.fullmatch(rf"[\d\s.,:/%€$)*°–{BULLETS}+-]*", cell) is not None


class _Columns(NamedTuple):
    top: Row
    body: list[Row]
    used: list[int]
    where: str

    def of_words(self, roles: dict[int, str], wanted: str | None) -> list[int]:
        if wanted is not None:
            return self.used if wanted == ALL else [self._named(wanted, "--column")]
        wordy = [at for at in self.used if not all(_is_number(row.cell(at)) for row in self.body)]
        titled = {role: [at for at in self.used if roles.get(at) == role] for role in ("word", "name")}
        unknown = [at for at in wordy if at not in roles and not self._holds_marks(at)]
        right = [at for at in wordy if roles.get(at) == "right" and not self._holds_marks(at, least=0.5)]
        names = [at for at in titled["name"] if self._holds_things(at)]
        found = titled["word"] + right or names or titled["name"] + unknown or wordy or self.used
        if len(found) > 1:
            raise InputError(
                f"{self.where}: the words could be in column {self._choices(self.used)}; "
                "choose with --column NAME, NUMBER or all, and add --header if that row is one"
            )
        return found

    def with_marks(self, roles: dict[int, str], words: list[int], wanted: str | None) -> dict[int, str]:
        """A column of yes and no that we cannot place is asked about, lest wrong words become right."""
        others = {at: role for at, role in roles.items() if role not in ("right", "wrong")}
        if wanted == NONE:
            return others
        if wanted is not None:
            return others | {self._named(wanted, "--marks"): "right"}
        named = [at for at in roles if at not in others and self._holds_marks(at, least=0.01)]
        unknown = [
            at for at in self.used if at not in (*words, *others) and self._holds_marks(at, must_deny=True)
        ]
        if len(named) > 1 or (unknown and not named):
            raise InputError(
                f"{self.where}: column {self._choices(named or unknown)} says yes and no; if that is whether a word "
                "is right, name it with --marks NAME or NUMBER, or else pass --marks none"
            )
        return others | {at: roles[at] for at in named}

    def _holds_things(self, column: int) -> bool:
        """A column headed Nome may hold the pupils."""
        cells = [cell for row in self.body[:30] if (cell := row.cell(column))]
        things = [cell for cell in cells if is_listed(cell) and not is_first_name(cell.split()[0])]
        return 2 * len(things) > len(cells)

    def _holds_marks(self, column: int, *, least: float = 1, must_deny: bool = False) -> bool:
        cells = [cell for row in self.body if (cell := row.cell(column))]
        marks = [mark(cell) or ("no" if cell in "xX" else None) for cell in cells]
        if must_deny and ("no" not in marks or any(map(str.isdecimal, cells))):
            return False
        return len(marks) - marks.count(None) >= least * len(marks)

    def _named(self, wanted: str, option: str) -> int:
        for at in self.used:
            if str(at + 1) == wanted or (
                not wanted.isdecimal() and key_of(wanted) == key_of(self.top.cell(at)[:100])
            ):
                return at
        raise InputError(
            f"{self.where}: there is no column {quoted(wanted)}; {option} can be {self._choices(self.used)}"
        )

    def _choices(self, columns: Sequence[int]) -> str:
        return ", ".join(f"{at + 1} ({quoted(self.top.cell(at), 20)})" for at in columns[:10])
