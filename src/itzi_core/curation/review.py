"""Turning what tables were unsure of, or overturned, into entries."""

import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from itzi_core._files import StrPath, read_text
from itzi_core._sheets import csv_text, read_records
from itzi_core._text import printable, quoted
from itzi_core.curation.common import Progress, is_new_clue, tracked
from itzi_core.curation.editing import Edit, add
from itzi_core.curation.logs import Logged, OnError, read_logs
from itzi_core.errors import InputError, ItziError, UnknownClueError
from itzi_core.italian.folding import key_of, split_words, stressed_key_of
from itzi_core.italian.offensive import holds_slur
from itzi_core.italian.utterance import bare
from itzi_core.judge.codes import Reason, Status
from itzi_core.judge.judge import Judge
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import MAX_ANSWER
from itzi_core.lexicon.sources import read_all

SECTION_OF = {"accept": "entries", "reject": "wrong", "dispute": "disputed"}
_SYNONYMS = {
    word: decision
    for decision, words in {
        "accept": "accept a accetta si yes y",
        "reject": "reject r rifiuta no n",
        "dispute": "dispute d dubbio",
    }.items()
    for word in words.split()
}
#: Verdicts that no lexicon could change.
_NOT_ABOUT_THE_WORD = {
    Reason.WRONG_LETTER,
    Reason.WRONG_COLOR,
    Reason.WRONG_ICON,
    Reason.OTHER_INITIAL,
    Reason.REPEATED,
    Reason.TOO_LONG,
    Reason.EMPTY,
    Reason.UNCLEAR,
}


class Doubt(NamedTuple):
    """An answer to decide on: how often it was unsure or overturned, and how tables ruled on it."""

    clue: str
    answer: str
    times: int
    ruled_right: int
    ruled_wrong: int
    reason: Reason


@dataclass
class _Tally:
    clue: str
    spellings: Counter[str] = field(default_factory=Counter)
    reasons: Counter[Reason] = field(default_factory=Counter)
    rulings: Counter[bool] = field(default_factory=Counter)
    unsure: int = 0
    overturned: int = 0


def review(
    logs: StrPath | Iterable[StrPath],
    *,
    judge: Judge | None = None,
    on_error: OnError | None = None,
    progress: Progress | None = None,
) -> list[Doubt]:
    """The unsure and overturned answers in verdict logs and saved games, the most frequent first.

    Those that `judge` has learnt since are left out.
    """
    judge = judge or Judge()
    tallies: dict[tuple[str, str], _Tally] = {}
    for logged in read_logs(logs, on_error):
        _count(logged, tallies)
    doubts = []
    for tally in tracked(list(tallies.values()), progress):
        answer, reason = tally.spellings.most_common(1)[0][0], tally.reasons.most_common(1)[0][0]
        times = max(tally.unsure + tally.overturned, tally.rulings.total())
        doubt = Doubt(tally.clue, answer, times, tally.rulings[True], tally.rulings[False], reason)
        if _is_open(doubt, judge):
            doubts.append(doubt)
    return sorted(doubts, key=lambda doubt: (-doubt.times, doubt.clue, doubt.answer))


def _count(logged: Logged, tallies: dict[tuple[str, str], _Tally]) -> None:
    verdict, ruled = logged
    unsure = verdict.status is Status.UNSURE
    overturned = not unsure and ruled not in (None, verdict.is_valid)
    word = verdict.entry if verdict.reason is Reason.DISPUTED and verdict.entry else _bare(verdict.answer)
    if (unsure or overturned) and verdict.reason not in _NOT_ABOUT_THE_WORD and key_of(word):
        tally = tallies.setdefault((key_of(verdict.clue), key_of(word)), _Tally(verdict.clue))
        tally.spellings[word] += 1
        tally.reasons[verdict.reason] += 1
        tally.rulings.update([] if ruled is None else [ruled])
        tally.unsure += unsure and ruled is None
        tally.overturned += overturned


def _bare(answer: str) -> str:
    text = bare(printable(answer[:MAX_ANSWER]).replace("\ufffd", " "))
    return text.lower() if text.isupper() else text


def _is_open(doubt: Doubt, judge: Judge) -> bool:
    if holds_slur(split_words(doubt.answer), doubt.answer):
        return False
    try:
        now = judge.check(doubt.clue, doubt.answer)
    except UnknownClueError:
        return True
    return now.reason is doubt.reason or (now.status is Status.UNSURE and now.reason is not Reason.DISPUTED)


def parse_decision(text: str) -> str | None:
    """accept, reject or dispute, from the word, its initial or its Italian; None for anything else."""
    return _SYNONYMS.get(key_of(text[:50]))


def decide(clue: str, answer: str, decision: str, *, folder: StrPath) -> Edit:
    """Accept, reject or dispute an answer, in the clue's file in `folder`."""
    if decision not in SECTION_OF:
        raise InputError(f"the decision must be accept, reject or dispute, not {quoted(decision)}")
    return add(
        clue, _cased(_own_catalog(folder), clue, [answer]), section=SECTION_OF[decision], folder=folder
    )


def _own_catalog(folder: StrPath) -> Catalog:
    return Catalog(read_all(folder) if os.path.exists(folder) else ())


def _clue_id(catalog: Catalog, clue: str) -> str:
    """A clue's id, or its text if it has no lexicon yet. An id that names none is an error."""
    return clue if is_new_clue(catalog, clue) else catalog.find(clue).id


def _cased(catalog: Catalog, clue: str, answers: list[str]) -> list[str]:
    """Players' capitals mean nothing, but an entry's do: a name takes no plural. Follow the lexicon, if any."""
    if is_new_clue(catalog, clue):
        return answers
    names = catalog.merged(catalog.find(clue).id).lists_names
    return [
        (answer.title() if answer.islower() else answer) if names else answer.lower() for answer in answers
    ]


def decisions_csv(doubts: Iterable[Doubt]) -> str:
    """A table for `decide_from_file`, with the decision column left to fill in."""
    return csv_text([["decision", *Doubt._fields], *(["", *doubt] for doubt in doubts)])


def decide_from_file(path: StrPath, *, folder: StrPath) -> list[Edit]:
    """Apply a table with the columns clue, answer and decision. Nothing is written unless every row is sound."""
    name, catalog = os.fspath(path), _own_catalog(folder)
    columns = {"clue": ["indizio"], "answer": ["risposta"], "decision": ["decisione"]}
    decided: dict[tuple[str, str], list[str]] = {}
    first: dict[tuple[str, str], tuple[str, int]] = {}
    for number, values, fault in read_records(read_text(path, InputError), name, columns, list(columns)):
        if fault is None and key_of(values["decision"][:50]) in ("", "skip", "s"):
            continue
        try:
            decision = parse_decision(values["decision"])
            if fault or decision is None:
                raise InputError(
                    fault
                    or f"the decision must be accept, reject, dispute or empty, not {quoted(values['decision'])}"
                )
            (entry,) = Lexicon("row", "row", [values["answer"]], origin="the answer").entries
            clue = _clue_id(catalog, values["clue"])
            earlier, row = first.setdefault((clue, stressed_key_of(entry.name)), (decision, number))
            if earlier != decision:
                raise InputError(f"{decision} contradicts the {earlier} of row {row}")
            decided.setdefault((clue, decision), []).append(entry.name)
        except ItziError as cause:
            raise InputError(f"{name}:{number}: {cause}") from None
    return [
        add(clue, _cased(catalog, clue, answers), section=SECTION_OF[decision], folder=folder)
        for (clue, decision), answers in decided.items()
    ]
