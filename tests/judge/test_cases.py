import pytest
from support import ROOT


def rows(name):
    header, *lines = (ROOT / "tests" / "cases" / name).read_text(encoding="utf-8").rstrip("\n").split("\n")
    table = [dict(zip(header.split("\t"), line.split("\t"), strict=True)) for line in lines]
    return [pytest.param(row, id=f"{row['clue']}:{row['answer']}:{row['letters']}") for row in table]


@pytest.mark.parametrize("row", rows("rulings.tsv"))
def test_rulings(judge, row):
    verdict = judge.check(row["clue"], row["answer"], letters=row["letters"] or None)
    expected = {field: row[field] for field in ("reason", "match", "entry", "initial") if row[field] != "*"}
    assert {field: getattr(verdict, field) or "" for field in expected} == expected


@pytest.mark.parametrize("row", rows("hard_cases.tsv") + rows("reported_faults.tsv"))
def test_labelled_cases(judge, row):
    verdict = judge.check(row["clue"], row["answer"], letters=row["letters"] or None)
    assert verdict.is_valid == (row["expected"] == "accept"), verdict
