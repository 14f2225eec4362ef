import ast
import shlex

import pytest
from support import ROOT, deck

import itzi_core
from itzi_core import Game, Variant, room


@pytest.fixture
def table(itzi, write):
    cards = write("deck.yaml", deck().to_yaml())
    return lambda *args, stdin: itzi("play", "--deck", cards, "--seed", 1, *args, stdin=stdin)


@pytest.mark.parametrize("reverse", [[], ["--reverse"]])
@pytest.mark.parametrize("variant", Variant)
def test_bots_finish_a_game_in_every_mode(itzi, variant, reverse):
    result = itzi("play", "--seed", 2, "--variant", variant, "--hand-size", 2, *reverse, stdin="\n" * 100)
    assert (result.code, result.err) == (0, "")
    assert "Partita finita: ha vinto Bot" in result.out


def test_two_people_with_refusals_hints_rulings_and_a_challenge(table):
    lines = [
        "leone",
        "1 tavolo",
        "luca /suggerisci",
        "Luca: lurlipotti",
        "n",
        "2 leone",
        "1 /contesta",
        "n",
        "2 topo",
        "2 topo",
        "2 topo",
        "",
    ]
    out = table("Anna", "Luca", "--hand-size", 1, "--speaker", "Nonna", stdin="\n".join(lines) + "\n").out
    for expected in (
        "L:r T:g G:v C:b ▲ pizza",
        "Chi gioca?",
        "«tavolo» è un mobile: non è un animale",
        "Per esempio:",
        "Decide Nonna: vale?",
        "Anna contesta «leone» di Luca",
        "Partita finita: ha vinto Luca.",
    ):
        assert expected in out


def test_save_and_resume_in_mid_ruling(itzi, table, tmp_path):
    assert "--resume g.json" in table("Anna", "Luca", "--save", "g.json", stdin="1 leone\n1 lurlipotti\n").out
    assert table("--save", "g.json", stdin="").code == 2
    assert "Non so se «lurlipotti»" in itzi("play", "--resume", "g.json", stdin="s\n/esci\n").out
    assert len(Game.from_json((tmp_path / "g.json").read_text()).view("Anna").hand) == 3


def test_the_command_to_resume_keeps_the_judge_and_the_log(itzi, table, tmp_path):
    options = ["--strict-spelling", "--pace", "0", "--log", "la classe.jsonl"]
    out = table("Anna", "Luca", "--save", "la partita.json", *options, stdin="").out
    _, *command = shlex.split(out.split("Per riprendere: ")[1])
    assert command == ["play", "--resume", "la partita.json", *options]
    itzi(*command, stdin="1 leonne\n")
    assert '"status": "valid"' not in (tmp_path / "la classe.jsonl").read_text()


@pytest.mark.parametrize("replies", ["s\nn", "s\ns"], ids=["not replaced", "cannot be written"])
def test_a_game_is_not_left_when_saving_it_fails(table, tmp_path, replies):
    (tmp_path / "partita-itzi.json").mkdir()
    table(stdin=f"/esci\n{replies}\n/salva altra.json\n/esci\n")
    assert Game.from_json((tmp_path / "altra.json").read_text()).view().round == 1


def test_against_bots_nobody_rules_on_their_own_word(table):
    out = table(stdin="lurlipotti\ntavolo\n/contesta\n/voce\n1\n").out
    assert "vale?" not in out
    assert ("non vale, perché è in dubbio" in out, out.count("vale l'arbitro")) == (True, 2)


def test_names_that_differ_only_in_case_are_refused(itzi):
    assert "differ in more than case" in itzi("play", "Anna", "anna").err


def test_a_spoken_answer_names_its_card(table):
    assert "con una tra S P Q R: vale?" in table("Anna", "Luca", stdin="1 /voce\n2\ns\n").out


def test_a_deck_for_children(itzi):
    assert itzi("deck", "--theme", "animali", "--difficulty", "easy", "--out", "d.yaml").code == 0
    assert "Turno 1" in itzi("play", "--deck", "d.yaml", stdin="").out


@pytest.mark.parametrize(
    "path",
    [
        *(f"src/itzi_core/cli/{name}.py" for name in ("sitting", "drawing")),
        "examples/chat_bot.py",
    ],
)
def test_front_ends_use_public_names_only(path):
    for node in ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8"))):
        if (
            isinstance(node, ast.ImportFrom)
            and node.module.startswith("itzi_core")
            and ".cli" not in node.module
        ):
            public = {"itzi_core": [*itzi_core.__all__, "room"], "itzi_core.room": room.__all__}[node.module]
            assert {alias.name for alias in node.names} <= set(public)


def test_two_people_with_a_bot_vote_and_in_reverse_the_player_names_the_clue(itzi, write):
    cards = write("mixed.yaml", deck(["animale", "frutto", "colore"], back="LTGC").to_yaml())
    options = ["Anna", "Luca", "--bots", 1, "--pace", 0, "--reverse", "--deck", cards, "--seed", 1]
    out = itzi("play", *options, stdin="1 lurlipo\n2\nn\n").out
    for expected in ("Per quale indizio?", "Vota Luca: vale?", "Con un solo no"):
        assert expected in out
