import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from openpyxl import Workbook, load_workbook
from support import ROOT

from itzi_core import InputError
from itzi_core.cli import terminal
from itzi_core.cli.options import data_folder
from itzi_core.italian.written_letters import letters_of

SHEET = "Alunno;Indizio;Risposta\nAnna;animale;leone\n=Luca;mestiere;quoco\nanna ;frutto;sedia\n"


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        *(
            (text, "SP")
            for text in ("S e P", "S o P", "S/P", "s, p", "con la S oppure la P", "esse, P", "S; P.")
        ),
        *((text, "SEP") for text in ("S E P", "SEP", "S, E e P")),
        *(
            ("la pi", "P"),
            ("kappa, ipsilon", "KY"),
            ("ZETA", "ZETA"),
            ("MENO", "MENO"),
            ("a,e,i", "AEI"),
            ("vocali tranne E", "AIOU"),
            ("tutte tranne Z", "ABCDEFGHIJKLMNOPQRSTUVWXY"),
            ("s p e r", "SPER"),
            ("LA", "LA"),
            ("vocali", "AEIOU"),
            ("tutte", None),
            ("Tutte le lettere", None),
        ),
    ],
)
def test_letters_in_words(text, letters):
    assert letters_of(text) == letters


@pytest.mark.parametrize("text", ["s e p", "nessuna", "A-D", "1"])
def test_letters_that_cannot_be_told(text):
    with pytest.raises(InputError):
        letters_of(text)


@pytest.mark.parametrize(
    ("name", "letters"), [("letters_words.csv", ["SP", "SP", None]), ("letters_two_columns.csv", ["SL"])]
)
def test_a_batchs_letters(itzi, name, letters):
    lines = itzi("check", "--batch", ROOT / "tests/curation/files" / name, "--json").out.splitlines()
    assert [json.loads(line)["letters"] for line in lines] == letters


def test_a_class_is_marked(itzi, write):
    options = ("check", "--batch", write("classe.csv", SHEET), "--keep", "--strict-spelling")
    result = itzi(*options, "--sum-by", "alunno", "--out", "voti.xlsx")
    assert result.out.splitlines()[1] == "Anna\t2\t1\t1\t0\t0"
    answers, summary = load_workbook("voti.xlsx")
    assert (answers["A3"].value, answers["A3"].data_type, summary["B2"].value) == ("=Luca", "s", 2)
    assert "si scrive «cuoco»" in answers["J3"].value
    assert "already exists" in itzi(*options, "--out", "voti.xlsx").err
    assert itzi("check", "--batch", "voti.xlsx").err == itzi("check", "--batch", "classe.csv").err
    itzi(*options, "--out", "voti.csv")
    assert Path("voti.csv").read_bytes().startswith(b"\xef\xbb\xbfAlunno;clue;answer;")
    assert "can be 'Alunno'" in itzi(*options, "--sum-by", "classe").err


def test_a_name_in_a_merged_cell_holds_for_its_rows(itzi):
    book = Workbook()
    for row in (["Alunno", "Indizio", "Risposta"], ["Anna", "frutto", "mela"], [None, "frutto", "pera"]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.save("c.xlsx")
    assert itzi("check", "--batch", "c.xlsx", "--sum-by", "alunno").out.splitlines()[1:] == [
        "Anna\t2\t2\t0\t0\t0"
    ]
    assert "is the table itself" in itzi("check", "--batch", "c.xlsx", "--out", "c.xlsx", "--force").err


def test_a_teachers_own_columns_are_only_kept(itzi):
    table = "Iniziali alunno;indizio;risposta;status\nM.R.;animale;leone;assente\n"
    assert (
        "M.R.\tassente\tanimale\tleone\t\tvalid" in itzi("check", "--batch", "-", "--keep", stdin=table).out
    )


def test_a_name_keeps_its_emoji(itzi):
    table = "nome,clue,answer\nLeva 👩\u200d🎨,frutto,mela\n"
    assert "Leva 👩\u200d🎨\t" in itzi("check", "--batch", "-", "--keep", stdin=table).out


def test_a_strict_game_with_a_log(itzi):
    options = "--clue animale --seed 1 --pace 0 --strict-spelling --log v.jsonl".split()
    itzi("play", *options, stdin="cavalo\nelefnate\n/esci\n")
    lines = [json.loads(line) for line in Path("v.jsonl").read_text().splitlines()]
    assert [(line["answer"], line["status"] == "valid") for line in lines] == [
        ("cavalo", False),
        ("elefnate", False),
    ]


def test_lexicons_that_are_not_read_get_a_remark(itzi, write, own_folder):
    itzi("lexicon", "add", "animale", "zurlipo")
    other = write("other/frutto.yaml.txt", "extends: frutto").parent
    notes = itzi("check", "animale", "leone", "--lexicons", other).err
    assert (f"those in {own_folder} are not read" in notes, "frutto.yaml.txt is not read" in notes) == (
        True,
        True,
    )
    assert itzi("check", "animale", "leone", "--lexicons", own_folder).err == ""
    assert "frutto.yaml.txt:1: unreadable" in itzi("lexicon", "lint", other).out


def test_no_error_gives_advice_in_python(itzi, write):
    cards = (ROOT / "tests/samples/deck-1.yaml").read_text("utf-8").replace("clue: animale", "clue: nulla")
    errors = [
        itzi("lexicon", "export", "animale", "--out", write("there.txt", "")).err,
        itzi("play", "Anna", "Luca", "--hand-size", "1", "--deck", write("d.yaml", cards)).err,
    ]
    assert [("error" in error, re.search(r"\w=|\(\)", error)) for error in errors] == [(True, None)] * 2


def test_redirected_output_is_utf_8():
    command = [sys.executable, "-m", "itzi_core", "check", "È un animale", "Łoś"]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True)
    assert "«Łoś»".encode() in done.stdout


@pytest.mark.parametrize("is_capable", [True, False])
def test_colour_is_switched_on_in_a_windows_console(monkeypatch, is_capable):
    modes = []
    kernel = SimpleNamespace(
        GetStdHandle=abs,
        GetConsoleMode=lambda *_: 1,
        SetConsoleMode=lambda _, mode: modes.append(mode) or is_capable,
    )
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(
        terminal, "sys", SimpleNamespace(platform="win32", stdout=SimpleNamespace(isatty=lambda: True))
    )
    monkeypatch.setenv("TERM", "")
    terminal._enable_windows_colour.cache_clear()
    assert (terminal.has_colour(), modes) == (is_capable, [4])


def test_a_relative_data_folder_is_ignored(monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", "here")
    assert data_folder().is_absolute()


def test_an_app_frozen_without_its_data(tmp_path):
    shutil.copytree(ROOT / "src" / "itzi_core", tmp_path / "app" / "bundle" / "itzi_core")
    (tmp_path / "app" / "data").mkdir()  # the app's own
    command = [sys.executable, "-m", "itzi_core", "check", "animale", "leone"]
    done = subprocess.run(command, cwd=tmp_path / "app" / "bundle", capture_output=True, text=True)
    assert (done.returncode, "--collect-all itzi_core" in done.stderr) == (2, True)
