"""A sheet with a row for each pupil and a column for each clue, as in the game "Nomi, cose, città"."""

import re
from dataclasses import replace

from itzi_core._sheets.delimited import misalignment
from itzi_core._sheets.records import PEOPLE
from itzi_core._sheets.table import Cell, Row, Table
from itzi_core._text import quoted
from itzi_core.errors import InputError, ItziError, Location, located
from itzi_core.italian.folding import split_words
from itzi_core.judge.judge import Judge

_HEADER_WITHIN = 12
_LETTERS = frozenset("lettera lettere letter letters iniziale iniziali".split())
#: The first words of the titles that are no clue. Any other column of words is taken for a clue's, so that a
#: clue which we do not know gives errors, and is never left out unseen.
_NO_CLUE = PEOPLE.union(
    _LETTERS,
    """alunni giocatori nome cognome name classe sezione squadra gruppo turno manche data informazioni timestamp
    email indirizzo nota note commento commenti osservazioni voto giudizio punti punteggio totale""".split(),
)
#: A form asks for the clue and its letter at once: "Un animale con la P".
_WITH_A_LETTER = (
    r"(?is)(.+?)(?: (?:che (?:inizia|comincia) )?(?:con|per)(?: la)?(?: lettera)? ([a-z]))?[?:. ]*"
)


def an_answer_a_row(table: Table, name: str, judge: Judge, *, is_chosen: bool) -> Table:
    """Such a sheet with a row for each answer, under `clue` and `answer`. Any other table is left as it is."""
    header = next((row for row in table.rows[:_HEADER_WITHIN] if _is_header(row, judge)), None)
    top = table.rows.index(header) if header else 0
    # Under a row as wide as itself, it is no header but a row of another table.
    if header is None or any(len(row.cells) >= len(header.cells) for row in table.rows[:top]):
        return table
    body = [row for row in table.rows[top + 1 :] if row.texts != header.texts]
    filled = sorted(
        {at for row in [header, *body] for at in row.cells if at < header.width or not table.delimiter}
    )
    clues = [
        at
        for at in filled
        if _first_word(header, at) not in _NO_CLUE
        and (_is_clue(header.text(at), judge) or any(re.search(r"[^\W\d]", row.text(at)) for row in body))
    ]
    if doubt := "it needs no --clue-column or --answer-column" if is_chosen else _doubt(header, clues):
        cause = f"the sheet has a column for each clue, such as {quoted(header.text(clues[0]))}; {doubt}"
        raise located(InputError, Location(name, header.number), cause)

    kept = [at for at in filled if at not in clues]

    def laid_out(row: Row, clue: str, letter: str, answer: Cell) -> Row:
        cells = [Cell(clue), Cell(letter), answer, *map(row.cell, kept)]
        return Row(row.number, dict(enumerate(cells)), len(cells))

    rows = [*table.rows[:top], laid_out(header, "clue", "letters", Cell("answer"))]
    for row in body:
        fault = misalignment(row, header, filled, table.delimiter)
        for at in clues:
            answer = replace(row.cell(at), fault=fault or row.cell(at).fault)
            rows.append(laid_out(row, *_clue_and_letter(header.text(at)), answer))
    return replace(table, rows=rows)


def _is_header(row: Row, judge: Judge) -> bool:
    """A header has two clues, and a title such as "Alunno": "colore;giallo;cane" may be a row of answers."""
    others = [at for at in row.cells if _first_word(row, at) not in _NO_CLUE]
    return len(others) < len(row.cells) and sum(_is_clue(row.text(at), judge) for at in others[:50]) > 1


def _doubt(header: Row, clues: list[int]) -> str | None:
    """A title such as "Nome" may be a clue. It is the pupil's only before the letter, or beside "Cognome"."""
    words = {at: _first_word(header, at) for at in header.cells}
    names = [at for at, word in words.items() if word in ("nome", "cognome", "squadra", "gruppo")]
    letter_at = min((at for at, word in words.items() if word in _LETTERS), default=-1)
    is_full_name = {"nome", "cognome"} <= {word for at in names for word in split_words(header.text(at))}
    for at in names:
        is_the_pupil = (
            at < clues[0] and (at < letter_at or is_full_name) and PEOPLE.isdisjoint(words.values())
        )
        if not is_the_pupil:
            return f"title column {at + 1} 'Alunno' if it says who answers, or else with its clue in full"
    return None


def _first_word(header: Row, at: int) -> str:
    """ "Nome di città" and "Gruppo musicale" are clues, so a longer title counts only if it is about the pupil."""
    words = split_words(header.text(at)[:200]) or [""]
    is_about_the_pupil = len(words) == 1 or not (_NO_CLUE | {"cronologiche"}).isdisjoint(words[1:])
    return words[0] if is_about_the_pupil or words[0] in _LETTERS else ""


def _clue_and_letter(title: str) -> tuple[str, str]:
    found = re.fullmatch(_WITH_A_LETTER, title[:200])
    return (found[1], (found[2] or "").upper()) if found else (title, "")


def _is_clue(title: str, judge: Judge) -> bool:
    try:
        return judge.clue(_clue_and_letter(title)[0]) in judge.clues()
    except ItziError:
        return False
