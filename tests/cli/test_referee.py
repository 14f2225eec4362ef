import json
import os
import select
import subprocess
import sys

import pytest
from support import needs

from itzi_core import Judge


@pytest.fixture
def referee(itzi):
    return lambda *lines, args=(): (
        itzi("referee", "--log", "log.jsonl", *args, stdin="\n".join(lines) + "\n").out
    )


def logged(tmp_path):
    return [json.loads(line) for line in (tmp_path / "log.jsonl").read_text().splitlines()]


def test_answers_with_and_without_letters(referee, tmp_path):
    out = referee(
        "Animali",
        "leone",
        "leone / spqr",
        "SPQR topo",
        "tigre TABC",
        "tavolo",
        "non lo so",
        "È un frutto",
        "mela",
    )
    assert "È un animale" in out
    assert [(line["clue"], line["letters"], line["reason"]) for line in logged(tmp_path)] == [
        ("animale", None, "ok"),
        ("animale", "SPQR", "wrong_letter"),
        ("animale", "SPQR", "wrong_letter"),
        ("animale", "TABC", "ok"),
        ("animale", None, "not_in_category"),
        ("frutto", None, "ok"),
    ]


def test_letters_are_told_from_a_second_answer(referee, tmp_path):
    referee(
        "animale",
        "leone/L",
        "leone spqr",
        "leone (SPQR)",
        "cane / gatto",
        "/lettere B",
        "È un frutto",
        "mela",
    )
    assert [line["letters"] for line in logged(tmp_path)] == ["L", "SPQR", "SPQR", None, None]


def test_a_ruling_covers_a_misspelling_and_never_a_slur(referee):
    out = referee("animale", "gatto", "n", "gato", "negro", "/vale", "negro")
    assert (out.count("Avete già deciso"), out.count("Un insulto non vale mai")) == (1, 1)


def test_a_name_keeps_its_slash_and_its_capitals(referee, tmp_path):
    referee("cantante", "AC/DC", "", "modello-di-auto", "FIAT Panda")
    assert [(line["letters"], line["reason"]) for line in logged(tmp_path)] == [(None, "ok")] * 2


def test_letters_and_hints(referee):
    out = referee(
        "frutto",
        "/suggerisci",
        "/lettere M",
        "/suggerisci",
        "/lettere 12",
        "/lettere",
        "/boh",
        args=("--letters", "B"),
    )
    for part in (
        "Per esempio: banana",
        "Per esempio: mela",
        "«12» non sono lettere",
        "Conta ogni lettera",
        "Non conosco il comando",
    ):
        assert part in out


def test_rulings_are_remembered_logged_and_reviewed(referee, itzi, own_folder):
    out = referee(
        "animale",
        "zurlipo",
        "s",
        "gli zurlipi",
        "zurlipo / ABCD",
        "tavolo",
        "/vale",
        "",
        "Zurli di formaggio",
        "brie",
        "n",
    )
    assert out.count("Avete già deciso: vale.") == 1
    assert "controllo solo la lettera" in out and "«È un formaggio»" in out
    assert "itzi lexicon review log.jsonl" in out
    itzi("lexicon", "review", "log.jsonl", "--ask", stdin="a\na\na\na\n")
    judge = Judge(lexicons=own_folder)
    asked = [("animale", "zurlipo"), ("animale", "tavolo"), ("È un formaggio francese", "brie")]
    assert [judge.check(*question).is_valid for question in asked] == [True] * 3


def test_it_draws_each_clue_once(referee):
    out = referee("/pesca", "/pesca", args=("--clue", "mese", "--clue", "vola"))
    assert (out.count("È un mese dell'anno"), out.count("\nVola\n")) == (1, 1)


def test_a_clue_that_cannot_be_drawn_does_not_end_the_evening(referee):
    out = referee("/pesca", "animale", "leone", args=("--theme", "boh"))
    assert "Non riesco a pescare: no clue matches" in out
    assert "Giusto" in out


def test_a_log_that_cannot_be_written_does_not_stop_the_game(itzi, tmp_path):
    result = itzi("referee", "--log", tmp_path, stdin="animale\nleone\ntopo\n")
    assert (result.code, result.out.count("Non riesco a scrivere"), result.out.count("Giusto")) == (0, 1, 2)


@needs(os.name == "posix", "a pseudo-terminal")
def test_tab_completes_a_clue():
    main, terminal = os.openpty()
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    command = [sys.executable, "-m", "itzi_core", "referee"]
    with subprocess.Popen(
        command, stdin=terminal, stdout=terminal, stderr=terminal, env=environment
    ) as process:

        def wait_for(text, then):
            seen = b""
            while text.encode() not in seen:
                assert select.select([main], [], [], 30)[0], seen
                seen += os.read(main, 4096)
            os.write(main, then.encode())

        try:
            wait_for("Indizio>", "zodiac")
            wait_for("segno", "\t")
            wait_for("segno", "\r")
            wait_for("Risposta>", "toro\r")
            wait_for("Giusto", "")
        finally:
            process.kill()
