import datetime
import io
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook
from support import JUDGE, ROOT

from itzi_core import InputError
from itzi_core.marking import mark_batch

FILES = ROOT / "tests" / "curation" / "files"


def marked(text, **options):
    return mark_batch(io.BytesIO(text.encode()), judge=JUDGE, **options)


@pytest.mark.parametrize(
    ("name", "titles"),
    [
        ("answer_key.csv", ("risposta corretta", "risposta alunno")),
        ("two_answers.csv", ("risposta 1", "risposta 2")),
    ],
)
def test_two_columns_of_answers_stop_until_one_is_chosen(itzi, name, titles):
    result = itzi("check", "--batch", FILES / name)
    assert (result.code, result.out) == (2, "")
    assert f":1: the answer could be in any of the columns 2 ('{titles[0]}'), 3 ('{titles[1]}')" in result.err
    assert "--answer-column" in result.err
    for column in (titles[1].upper(), 3):
        assert "\ttavolo\t\tinvalid" in itzi("check", "--batch", FILES / name, "--answer-column", column).out


@pytest.mark.parametrize(
    "header",
    [
        "indizio;risposta;risposta",
        "indizio;risposta;risposta dell'alunno",
        "clue;correct answer;answer",
        "indizio;prima risposta;seconda risposta",
        "indizio;risposta;parola scritta",
        "indizio;risposta esatta;ha scritto",
        "indizio;soluzione;ha scritto",
    ],
)
def test_a_column_that_may_be_the_key_is_never_marked_unasked(header):
    table = f"{header}\nanimale;leone;tavolo\n"
    with pytest.raises(InputError, match=r"stdin:1: .*--answer-column"):
        marked(table)
    assert marked(table, answer_column=3).rows[0].answer == "tavolo"


def test_two_columns_of_clues_stop_too():
    table = "indizio 1;indizio 2;risposta\nanimale;frutto;mela\n"
    with pytest.raises(InputError, match="--clue-column"):
        marked(table)
    assert marked(table, clue_column="indizio 2").rows[0].status == "valid"


@pytest.mark.parametrize(
    "table",
    [
        "n. indizio;Indizio;Risposta dell'alunno;Tempo di risposta\n1;animale;leone;4,5\n",
        "Indizi e risposte della 3B\n\nIndizio;Risposta data\nanimale;leone\n",
        "Indizio;Soluzione;Risposta\nanimale;cane;leone\n",
    ],
)
def test_one_column_of_answers_is_found(table):
    assert [(row.clue, row.answer) for row in marked(table).rows] == [("animale", "leone")]


def test_kept_cells_stay_what_they_were(itzi):
    values = [12, -7.5, 0.85, 7, datetime.datetime(2025, 3, 14), datetime.time(9, 30), True, "0042", "=testo"]
    book = Workbook()
    book.active.append([*"abcdefghi", "indizio", "risposta"])
    book.active.append([*values, "animale", "leone"])
    book.active["C2"].number_format, book.active["D2"].number_format = "0%", "000"
    book.active["I2"].data_type = "s"
    book.save("in.xlsx")
    for out in ("out.xlsx", "out.csv"):
        assert itzi("check", "--batch", "in.xlsx", "--keep", "--sum-by", "e", "--out", out).code == 0
    answers, summary = load_workbook("out.xlsx")
    assert [(cell.value, cell.data_type, cell.number_format) for cell in answers[2][:9]] == [
        (cell.value, cell.data_type, cell.number_format) for cell in load_workbook("in.xlsx").active[2][:9]
    ]
    assert summary["A2"].value == values[4]
    assert "\n12;-7,5;0,85;007;2025-03-14;09:30:00;true;0042;'=testo;" in Path("out.csv").read_text("utf-8")


def test_a_column_with_no_title_is_kept():
    assert list(map(str, marked(";clue;answer\nAnna;animale;oca\n").table(keep=True)[1][:3])) == [
        "Anna",
        "animale",
        "oca",
    ]


@pytest.mark.parametrize(
    "title", ["Categoria", "DOMANDA", "Testo;Quesito", "Categoria;Indizio", "N. domanda;Domanda"]
)
def test_the_usual_titles_of_the_clue(title):
    cells = "7;animale" if ";" in title else "animale"
    batch = marked(f"{title};Risposta\n{cells};cane\n")
    assert batch.summary(title.split(";")[-1])[1][1:3] == [1, 1]


@pytest.mark.parametrize(
    "table",
    [
        "Nome;Lettera;Animali;Frutta\nAnna;M;mucca;pera\nLuca;M;;mango\n",
        "Verifica\n\nN.;Cognome;Nome;Lettera;Un animale;Un frutto;Voto\n1;Re;Anna;M;mucca;pera;6\n2;Bo;Luca;M;;mango\n",
        "Nome e cognome,Un animale con la M,Un frutto con la M\nAnna,mucca,pera\nLuca,,mango\n",
    ],
)
def test_a_column_for_each_clue(table):
    rows = marked(table).rows
    assert [(row.verdict.clue, row.verdict.reason) for row in rows] == [
        ("animale", "ok"),
        ("frutto", "wrong_letter"),
        ("animale", "empty"),
        ("frutto", "ok"),
    ]
    assert "Luca" in map(str, rows[-1].others)


def test_a_column_whose_clue_is_unknown_gives_errors():
    rows = marked("Alunno;Animali;Zurli;Città\nAnna;mucca;mimmo;Milano\nUgo;topo;a;b;Roma\n").rows
    assert [row.status for row in rows] == ["valid", "error", "valid", "error", "error", "error"]


@pytest.mark.parametrize(
    ("table", "options", "cause"),
    [
        ("Lettera;Nome;Cosa;Città\nM;Mario;matita;Milano\n", {}, "a column for each clue.*column 2 'Alunno'"),
        ("Nomi;Cose;Città\nMario;matita;Milano\n", {}, "a column for each clue needs"),
        ("Alunno;Cose;Città\nAnna;matita;Milano\n", {"answer_column": 2}, "needs no --clue-column"),
        ("Categoria;Lettera;Anna;Luca\ncolore;G;giallo;gatto\n", {}, "a column for each pupil"),
        ("Lettera: S\nAlunno;Cose;Città\nAnna;matita;Siena\n", {}, "--letters"),
        ("Parole con la S\nindizio;risposta\nanimale;cane\n", {}, "--letters"),
    ],
)
def test_a_layout_in_doubt_is_named(table, options, cause):
    with pytest.raises(InputError, match=cause):
        marked(table, **options)
