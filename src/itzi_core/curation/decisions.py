"""Accepting, rejecting and disputing answers: one at a time, or from a table."""

import os
from collections.abc import Collection

from itzi_core._files import StrPath, read_bytes
from itzi_core._sheets.marks import X_IS_AMBIGUOUS, mark
from itzi_core._sheets.records import Record, read_records
from itzi_core._text import quoted
from itzi_core.curation.common import is_new_clue
from itzi_core.curation.drafts import Shelf, editing
from itzi_core.curation.editing import Edit, add_to
from itzi_core.errors import InputError, ItziError, Location, located
from itzi_core.italian.folding import key_of, stressed_key_of
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import Entry

SECTION_OF = {"accept": "entries", "reject": "wrong", "dispute": "disputed"}

_WORDS = {
    word: decision
    for decision, words in {
        "accept": "accept a accetta accettata accettato accetto",
        "reject": "reject r rifiuta rifiutata rifiutato rifiuto",
        "dispute": "dispute d",
        "skip": "skip salta",
    }.items()
    for word in words.split()
}
_BY_MARK = {"yes": "accept", "no": "reject", "maybe": "dispute", None: None}
_COLUMNS = {"clue": ["indizio"], "answer": ["risposta", "parola"], "decision": ["decisione"]}


def parse_decision(text: str) -> str | None:
    """accept, reject, dispute or skip, from the word, its initial, its Italian or a mark. None for anything else."""
    return _WORDS.get(key_of(text[:50])) or _BY_MARK[mark(text)]


def decide(clue: str, answer: str, decision: str, *, folder: StrPath) -> Edit:
    """Accept, reject or dispute an answer, in the clue's file in `folder`."""
    if decision not in SECTION_OF:
        raise InputError(f"the decision must be accept, reject or dispute, not {quoted(decision)}")
    with editing(folder, clue) as shelf:
        return _apply(shelf, clue, decision, [_spelling(answer)])


def decide_from_file(path: StrPath, *, folder: StrPath) -> list[Edit]:
    """Apply a table with the columns clue, answer and decision. Nothing is written unless every row is sound."""
    name = os.fspath(path)
    records = read_records(read_bytes(path, InputError), name, _COLUMNS, list(_COLUMNS)).rows
    decided = _decided(records, name, Shelf(folder))
    if not decided:
        return []
    with editing(folder) as shelf:
        return [
            _apply(shelf, clue, decision, answers)
            for clue, decisions in decided.items()
            for decision, answers in decisions.items()
        ]


def _decided(records: list[Record], name: str, shelf: Shelf) -> dict[str, dict[str, list[str]]]:
    """The answers, by clue and by decision."""
    used = {key_of(record.values["decision"][:50]) for record in records}
    decided: dict[str, dict[str, list[str]]] = {}
    first: dict[tuple[str, str], tuple[str, int]] = {}
    for number, values, _, fault in records:
        try:
            if fault:
                raise InputError(fault)
            if (decision := _decision(values["decision"], used)) == "skip":
                continue
            answer, clue = _spelling(values["answer"]), values["clue"]
            clue = clue if is_new_clue(shelf.catalog, clue) else shelf.catalog.find(clue).id
            earlier, row = first.setdefault((key_of(clue), stressed_key_of(answer)), (decision, number))
            if earlier != decision:
                raise InputError(f"{decision} contradicts the {earlier} of row {row}")
        except ItziError as cause:
            raise located(InputError, Location(name, number), str(cause)) from None
        if row == number:
            decided.setdefault(clue, {}).setdefault(decision, []).append(answer)
    return decided


def _decision(cell: str, used: Collection[str]) -> str:
    """`used` are the keys of all the table's marks. S is sì beside N, and skip beside A, as at the prompt."""
    key = key_of(cell[:50])
    if key == "s":
        is_yes, is_skip = "n" in used or "no" in used, any(_WORDS.get(other) == "accept" for other in used)
        if is_yes == is_skip:
            raise InputError("S may mean sì or skip; write sì, or leave the cell empty")
        return "accept" if is_yes else "skip"
    if decision := parse_decision(cell) if cell.strip() else "skip":
        return decision
    raise InputError(
        f"{X_IS_AMBIGUOUS}; write sì or no"
        if key == "x"
        else f"the decision must be accept (sì, ✓), reject (no, ✗), dispute (forse) or empty, not {quoted(cell)}"
    )


def _spelling(answer: str) -> str:
    return Lexicon("row", "row", [answer], origin="the answer").entries[0].name


def _apply(shelf: Shelf, clue: str, decision: str, answers: list[str]) -> Edit:
    """Players' capitals mean nothing, but an entry's do: a name takes no plural. Follow the lexicon, if any."""
    if not is_new_clue(shelf.catalog, clue):
        names = shelf.catalog.merged(shelf.catalog.find(clue).id).lists_names
        answers = [
            (answer.title() if answer.islower() else answer) if names else answer.lower()
            for answer in answers
        ]
    return add_to(shelf.draft(clue, may_start=True), list(map(Entry, answers)), SECTION_OF[decision])
