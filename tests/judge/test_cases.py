from contextlib import suppress

import pytest
from support import ROOT

from itzi_core import UnknownClueError

BROAD_SETS = ("blurted.tsv", "answers_1.tsv", "answers_2.tsv")


def rows(name):
    header, *lines = (ROOT / "tests" / "cases" / name).read_text(encoding="utf-8").rstrip("\n").split("\n")
    table = [dict(zip(header.split("\t"), line.split("\t"), strict=True)) for line in lines]
    return [
        pytest.param(row, id=":".join(row.get(key, "") for key in ("clue", "answer", "letters")))
        for row in table
    ]


@pytest.mark.parametrize("row", rows("rulings.tsv"))
def test_rulings(judge, row):
    verdict = judge.check(row["clue"], row["answer"], letters=row["letters"] or None)
    expected = {field: row[field] for field in ("reason", "match", "entry", "initial") if row[field] != "*"}
    assert {field: getattr(verdict, field) or "" for field in expected} == expected


@pytest.mark.parametrize("row", rows("hard_cases.tsv") + rows("reported_faults.tsv"))
def test_labelled_cases(judge, row):
    verdict = judge.check(row["clue"], row["answer"], letters=row["letters"] or None)
    assert (verdict.status, verdict.is_valid) == (row["status"], row["expected"] == "accept"), verdict


@pytest.mark.parametrize("row", rows("table_talk.tsv"))
def test_table_talk(judge, row):
    verdict = judge.check(row["clue"], row["answer"], letters=row["letters"] or None)
    outcome = "no-play" if verdict.reason == "empty" else verdict.status
    allowed = {"not-valid": ("unsure", "invalid", "no-play"), "not-fined": ("valid", "unsure")}
    assert outcome in allowed.get(row["expected"], (row["expected"],)), verdict


def test_no_right_answer_is_fined_and_no_near_miss_is_valid(judge):
    cases = [case.values[0] for name in ("blurted.tsv", "answers_1.tsv") for case in rows(name)]
    never = {
        "common": "invalid",
        "inventive": "invalid",
        "near": "valid",
        "nonsense": "valid",
        "mashed": "valid",
    }
    assert [
        row for row in cases if judge.check(row["clue"], row["answer"]).status == never.get(row["kind"])
    ] == []


#: For each kind of answer: the verdict that it should get, and the least share of its rows that must get it.
#: Each floor is a few rows under today's share, so that a judge which shrugs more often fails.
FLOORS = {
    "common": ("valid", 0.99),
    "inventive": ("valid", 0.97),
    "near": ("invalid", 0.87),
    "bluff": ("invalid", 0.93),
    "mashed": ("invalid", 0.84),
}


@pytest.mark.parametrize("kind", FLOORS)
def test_the_judge_decides_most_answers(judge, kind):
    wanted, floor = FLOORS[kind]
    cases = [case.values[0] for name in BROAD_SETS for case in rows(name)]
    statuses = [judge.check(row["clue"], row["answer"]).status for row in cases if row["kind"] == kind]
    assert statuses.count(wanted) / len(statuses) >= floor


def test_no_wording_is_taken_for_another_of_the_main_clues(judge):
    for row in (case.values[0] for case in rows("wordings.tsv") if case.values[0]["clue"] != "-"):
        with suppress(UnknownClueError):
            clue = judge.clue(row["wording"])
            assert clue.id == row["clue"] or clue not in judge.clues(), row
