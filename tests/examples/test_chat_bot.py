import subprocess
import sys

from support import ROOT

from itzi_core import Game, suggest_plays


def test_a_conversation(judge):
    answer = suggest_plays(Game.new(["Anna", "Luca"], seed=7).view("Luca"), judge)[0].answer
    said = "Anna: ciao\nAnna: !via Luca\nUgo: !passo\nUgo: leone\nAnna: stasera pizza da me\n"
    said += f"Luca: ahah\nLuca: !lettere\nLuca: {answer}\nAnna: !passo\nluca: !passo\n"
    command = [sys.executable, "-Xutf8", ROOT / "examples" / "chat_bot.py", "7"]
    lines = subprocess.check_output(command, input=said, encoding="utf-8").splitlines()
    starts = [
        "Per cominciare",
        "Turno 1",
        "Non sei tra",
        "Luca, puoi usare",
        "Luca scarta",
        "Turno 2",
        "Anna passa",
        "Nessuno",
        "Turno 3",
    ]
    assert [line[: len(start)] for line, start in zip(lines, starts, strict=True)] == starts
