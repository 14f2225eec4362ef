import runpy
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


def test_a_latecomer_and_a_vote():
    bot = runpy.run_path(ROOT / "examples" / "chat_bot.py")["ChatBot"](seed=7)
    bot.on_message("Anna", "!via Luca")
    assert bot.on_message("Ugo", "!entro") == ["Ugo è al tavolo."]
    doubt = bot.room.game.view("Anna").letters[0] + "urlipotto"
    assert "decidete voi" in bot.on_message("Anna", doubt)[0]
    assert bot.on_message("Anna", "!sì") == ["Su questa risposta decidono gli altri."]
    assert bot.on_message("Luca", "!si") == []
    assert bot.on_message("Ugo", "!sì")[0].startswith("Il tavolo decide")
    assert [seat.cards for seat in bot.room.game.view().seats] == [4, 5, 5]


def test_a_late_answer_a_rest_and_a_restart(judge, monkeypatch):
    clock = [1000.0]
    monkeypatch.setattr("time.monotonic", lambda: clock[0])
    ChatBot = runpy.run_path(ROOT / "examples" / "chat_bot.py")["ChatBot"]
    bot = ChatBot(seed=7, path="chat.json")
    bot.on_message("Anna", "!via Luca")
    first, second = (suggest_plays(bot.room.game.view(name), judge)[0].answer for name in ("Anna", "Luca"))
    bot.on_message("Anna", first)
    assert bot.on_message("Luca", second) == ["Luca arriva tardi: nessuna penalità."]

    clock[0] = 5
    bot, lines = ChatBot(path="chat.json"), []
    assert [seat.cards for seat in bot.room.game.view().seats] == [4, 5]
    for _ in range(20):
        clock[0] += 60
        lines += bot.on_tick()
    assert (len(lines), "pausa" in lines[-1]) == (9, True)
    assert ChatBot(path="chat.json").on_message("Luca", "!riprendi") == ["Si riprende."]
