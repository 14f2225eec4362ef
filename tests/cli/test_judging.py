import json
import os
import subprocess
import sys

import pytest

COMMAND = [sys.executable, "-m", "itzi_core"]
TABLE = "clue\tanswer\tletters\nanimale\tcolibrì\tCD\nÈ un frutto\tmela, pera\t\nfrutto\tpomodoro\t\n"


@pytest.mark.parametrize(
    ("args", "code", "start"),
    [
        (["È un animale", "Leone"], 0, "valid: Giusto"),
        (["frutto", "Ananas", "--letters", "SPQR"], 1, "invalid (wrong_letter):"),
        (["frutto", "pomodoro"], 3, "unsure (disputed):"),
        (["animale", "orso", "polare"], 0, "valid"),
        (["animale", "elefnate", "--no-typos"], 3, "unsure"),
        (["animale", "--letters", "O", "orso", "polare"], 0, "valid"),
        (["animale", ""], 1, "invalid (empty)"),
    ],
)
def test_check(itzi, args, code, start):
    result = itzi("check", *args)
    assert (result.code, result.out[: len(start)], result.err) == (code, start, "")


@pytest.mark.parametrize(
    "args",
    [
        ["anmale", "x"],
        ["animale"],
        ["animale", "x", "--letters", "1"],
        ["--batch", "none.tsv"],
        ["a", "b", "--lexicons", "none"],
    ],
)
def test_errors(itzi, args):
    result = itzi("check", *args)
    assert (result.code, result.out, result.err[:12], result.err.count("\n")) == (2, "", "itzi: error:", 1)


def test_json_and_explain(itzi, judge):
    assert (
        json.loads(itzi("check", "animale", "kane", "--json").out) == judge.check("animale", "kane").to_dict()
    )
    assert (
        "an article before it is skipped\n  rule: it sounds like an entry\n"
        in itzi("check", "animale", "il kane", "--explain").out
    )


@pytest.mark.parametrize("flag", ["--explain", "--json"])
def test_control_characters_never_reach_the_terminal(itzi, flag):
    evil = "x\x1b[2J\x9b\x07\u202e"
    results = [itzi("check", "animale", evil, flag), itzi("check", evil, "x", flag)]
    results.append(itzi("check", "--batch", "-", flag, stdin=f"clue,answer\nanimale,{evil}\n{evil},x\n"))
    for result in results:
        assert (result.out + result.err).replace("\n", "").replace("\t", "").isprintable()


@pytest.mark.parametrize(
    "content",
    [
        TABLE.encode("utf-16"),
        TABLE.replace("\t", ";").replace("\n", "\r\n").encode("cp1252"),
        ("Risposte\n\n" + TABLE.replace("mela, pera", '"mela, pera"').replace("\t", ",") + ",,\n").encode(
            "utf-8-sig"
        ),
        "n;Lettera in gioco;Risposta;Indizio\n1;CD;colibrì;animale\n2;;mela, pera;frutto\n3;;pomodoro;frutto".encode(),
    ],
)
def test_a_batch_reads_tables_as_spreadsheets_save_them(itzi, write, content):
    clean = itzi("check", "--batch", "-", stdin=TABLE)
    assert [line.split("\t")[3] for line in clean.out.splitlines()] == [
        "status",
        "valid",
        "invalid",
        "unsure",
    ]
    assert (clean.code, clean.err) == (0, "itzi: 3 rows: 1 valid, 1 invalid, 1 unsure, 0 not judged\n")
    assert itzi("check", "--batch", write("t.csv", content)) == clean


def test_a_batch_goes_on_past_bad_rows(itzi):
    table = (
        'clue,answer,letters\nnulla,x,\nanimale,"oca,\nanimale,oca,1\nanimale,oca,O,extra\nanimale,=oca,\n'
    )
    result = itzi("check", "--batch", "-", "--json", stdin=table)
    rows = [json.loads(line) for line in result.out.splitlines()]
    assert (result.code, [row["status"] for row in rows]) == (
        2,
        ["error", "valid", "error", "error", "valid"],
    )
    assert rows[0]["error"].startswith("stdin:2: unknown clue 'nulla': it has no lexicon")
    assert "\t'=oca\t" in itzi("check", "--batch", "-", stdin=table).out


def test_a_batch_needs_a_header(itzi):
    assert (
        "no header row with the columns clue (or indizio) and answer"
        in itzi("check", "--batch", "-", stdin="animale\toca\n").err
    )


def test_clues_hint_and_lookup(itzi, judge):
    assert len(itzi("clues").out.splitlines()) == 241
    assert {clue["theme"] for clue in json.loads(itzi("clues", "--theme", "cibo", "--json").out)} == {"cibo"}
    assert itzi("hint", "animale", "--letters", "Z").out.splitlines() == judge.hints("animale", letters="Z")
    assert "È un uccello" in itzi("lookup", "pettirosso").out


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(no_color, coloured):
    ours, theirs = os.openpty()
    env = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    subprocess.run([*COMMAND, "check", "animale", "leone"], stdout=theirs, env=env, check=True)
    assert (b"\x1b[32m" in os.read(ours, 1000)) == coloured
    os.close(ours)
    os.close(theirs)


def test_an_ascii_locale():
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "«colibrì»".encode() in subprocess.check_output(
        [*COMMAND, "check", "È un uccello", "colibrì"], env=env
    )


def test_a_closed_pipe_is_quiet(write):
    table = write("t.tsv", "clue\tanswer\n" + "frutto\tmela\n" * 20_000)
    with subprocess.Popen(
        [*COMMAND, "check", "--batch", table], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 141)
