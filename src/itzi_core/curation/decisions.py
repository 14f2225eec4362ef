"""Accepting, rejecting and disputing answers: one at a time, or from a table."""

import os
from collections.abc import Collection

from itzi_core._files import StrPath, read_bytes
from itzi_core._sheets.marks import X_IS_AMBIGUOUS, mark
from itzi_core._sheets.records import Record, read_records
from itzi_core._text import quoted
from itzi_core.curation.common import is_new_clue
from itzi_core.curation.editing import Edit, add_to
from itzi_core.curation.shelf import Shelf, edit_folder
from itzi_core.errors import InputError, ItziError, Location, located
from itzi_core.italian.folding import key_of, stressed_key_of
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import Entry

SECTION_OF = {"accept": "entries", "reject": "wrong", "dispute": "disputed"}

_DECISION_BY_WORD = {
    **dict.fromkeys("accept a accetta accettata accettato accetto".split(), "accept"),
    **dict.fromkeys("reject r rifiuta rifiutata rifiutato rifiuto".split(), "reject"),
    **dict.fromkeys("dispute d".split(), "dispute"),
    **dict.fromkeys("skip salta".split(), "skip"),
}
_DECISION_BY_MARK = {"yes": "accept", "no": "reject", "maybe": "dispute", None: None}
#: The columns of a table of decisions, each with its Italian titles.
_COLUMNS = {"clue": ["indizio"], "answer": ["risposta", "parola"], "decision": ["decisione"]}


def parse_decision(text: str) -> str | None:
    """Read "accetta", "a", "sì" or "✓" as accept, and likewise reject, dispute and skip. Otherwise None."""
    return _DECISION_BY_WORD.get(key_of(text)) or _DECISION_BY_MARK[mark(text)]


def decide(clue: str, answer: str, decision: str, *, folder: StrPath) -> Edit:
    """Accept, reject or dispute an answer, in the clue's file in `folder`."""
    if decision not in SECTION_OF:
        raise InputError(f"the decision must be accept, reject or dispute, not {quoted(decision)}")
    answers = [_checked(answer)]
    return edit_folder(folder, lambda shelf: _apply(shelf, clue, decision, answers))


def decide_from_file(path: StrPath, *, folder: StrPath) -> list[Edit]:
    """Apply a table with the columns clue, answer and decision. Nothing is written unless every row is sound."""
    name = os.fspath(path)
    records = read_records(read_bytes(path, InputError), name, _COLUMNS, list(_COLUMNS)).rows

    def apply_all(shelf: Shelf) -> list[Edit]:
        groups = _answers_by_clue_and_decision(records, name, shelf.catalog)
        return [_apply(shelf, clue, decision, answers) for (clue, decision), answers in groups.items()]

    return edit_folder(folder, apply_all)


def _answers_by_clue_and_decision(
    records: list[Record], name: str, catalog: Catalog
) -> dict[tuple[str, str], list[str]]:
    marks_used = {key_of(record.values["decision"]) for record in records}
    groups: dict[tuple[str, str], list[str]] = {}
    first_decisions: dict[tuple[str, str], tuple[str, int]] = {}
    for record in records:
        try:
            if record.fault:
                raise InputError(record.fault)
            decision = _decision_in(record.values["decision"], marks_used)
            if decision == "skip":
                continue
            answer, clue = _checked(record.values["answer"]), record.values["clue"]
            if not is_new_clue(catalog, clue):
                clue = catalog.find(clue).id
            question = key_of(clue), stressed_key_of(answer)
            first_decision, first_row = first_decisions.setdefault(question, (decision, record.number))
            if decision != first_decision:
                raise InputError(f"{decision} contradicts the {first_decision} of row {first_row}")
        except ItziError as cause:
            raise located(InputError, Location(name, record.number), str(cause)) from None
        if first_row == record.number:
            groups.setdefault((clue, decision), []).append(answer)
    return groups


def _decision_in(cell: str, marks_used: Collection[str]) -> str:
    if not cell.strip():
        return "skip"
    if key_of(cell) == "s":
        return _meaning_of_s(marks_used)
    if decision := parse_decision(cell):
        return decision
    if key_of(cell) == "x":
        raise InputError(f"{X_IS_AMBIGUOUS}; write sì or no")
    raise InputError(
        f"the decision must be accept (sì, ✓), reject (no, ✗), dispute (forse) or empty, not {quoted(cell)}"
    )


def _meaning_of_s(marks_used: Collection[str]) -> str:
    """S is "sì" in a table that also has N. In one that has A for accept, it is "skip", as at the prompt."""
    has_no = "n" in marks_used or "no" in marks_used
    has_accept = any(_DECISION_BY_WORD.get(used) == "accept" for used in marks_used)
    if has_no == has_accept:
        raise InputError("S may mean sì or skip; write sì, or leave the cell empty")
    return "accept" if has_no else "skip"


def _checked(answer: str) -> str:
    """The answer, checked and tidied as a word of a lexicon file is."""
    return Lexicon("row", "row", [answer], origin="the answer").entries[0].name


def _apply(shelf: Shelf, clue: str, decision: str, answers: list[str]) -> Edit:
    if not is_new_clue(shelf.catalog, clue):
        lists_names = shelf.catalog.merged(shelf.catalog.find(clue).id).lists_names
        answers = [_with_fitting_capitals(answer, is_name=lists_names) for answer in answers]
    entries = [Entry(answer) for answer in answers]
    return add_to(shelf.draft(clue, may_start=True), entries, SECTION_OF[decision])


def _with_fitting_capitals(answer: str, *, is_name: bool) -> str:
    """A player's capitals mean nothing, but in a lexicon they mark a name, which takes no plural."""
    if not is_name:
        return answer.lower()
    return answer.title() if answer.islower() else answer
