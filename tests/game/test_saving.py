import json
import subprocess
import sys

import pytest
from support import deck, kinds, new_game, play

from itzi_core import ClueCard, CommandError, Deck, Game, Judge, Lexicon, SaveError
from itzi_core.game.envelope import checksum


def test_a_game_in_mid_ruling_goes_on_the_same_after_the_lexicons_change():
    game = new_game()
    play(game, "Anna", "lurlipotti", play_id="a")
    play(game, "Luca", "leone")
    changed = Judge(lexicons=Lexicon("animale", "È un animale", ["lurlipotti"], wrong=["leone"]))
    restored = Game.from_json(game.to_json(), judge=changed)
    assert restored.view("Luca") == game.view("Luca")
    events = restored.rule("a", valid=False)
    assert events == game.rule("a", valid=False)
    assert kinds(events) == "Ruled Rejected Drew Accepted Revealed"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_may_be_laid_out_and_encoded_anew(encoding):
    text = new_game().to_json()
    pretty = json.dumps(json.loads(text), indent=2, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert json.loads(Game.from_json(pretty.encode(encoding)).to_json()) == json.loads(text)


def forged(text, change):
    data = json.loads(text)
    change(data["game"])
    return json.dumps(data | {"checksum": checksum(data["game"])})


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:500], "truncated"),
        (lambda text: "[]", "not a saved game"),
        (lambda text: "[" * 100_000, "nested too deep"),
        (lambda text: None, "JSON text"),
        (lambda text: text.replace('"format": 1', '"format": 2', 1), "version 2 is newer"),
        (lambda text: text.replace("Anna", "Anno", 1), "checksum"),
        (lambda text: forged(text, lambda game: game["board"]["draw_pile"].pop()), "lost or doubled"),
        (lambda text: forged(text, lambda game: game.update(round="x")), "game.round cannot be 'x'"),
        (lambda text: forged(text, lambda game: game.pop("seed")), "game.seed is missing"),
        (lambda text: forged(text, lambda game: game.update(round="1")), "game.round cannot be '1'"),
        (lambda text: forged(text, lambda game: game.update(round=True)), "game.round cannot be 'True'"),
        (lambda text: forged(text, lambda game: game.update(left="")), "game.left cannot be ''"),
        (lambda text: forged(text, lambda game: game.update(play_ids=[])), "game.play_ids cannot be"),
        (lambda text: forged(text, lambda game: game.update(board=None)), "game.board cannot be"),
        (
            lambda text: forged(text, lambda game: game["rules"].update(variant="x")),
            "rules.variant cannot be 'x'",
        ),
        (
            lambda text: forged(text, lambda game: game["rules"].update(hand_size=0)),
            "game.rules is wrong: hand_size",
        ),
        (
            lambda text: forged(text, lambda game: game["events"][0].pop("type")),
            r"events\[0\] is of no known type",
        ),
        (
            lambda text: forged(text, lambda game: game["board"]["hands"].update(Zoe=[1])),
            r"Zoe'\]\[0\] cannot be",
        ),
        (lambda text: text.encode().replace(b"Anna", b"Ann\xe0"), "is not UTF-8"),
    ],
)
def test_a_bad_save_names_the_cause(damage, cause):
    with pytest.raises(SaveError, match=cause):
        Game.from_json(damage(new_game().to_json()))


def test_a_game_is_put_together_again_from_what_a_store_was_given():
    game = new_game()
    first = game.to_dict()
    play(game, "Anna", "leone")
    later = game.to_dict(since=len(first["events"]))
    assert ("deck" in later, [event["type"] for event in later["events"]]) == (
        False,
        ["Accepted", "Revealed"],
    )
    whole = later | {"deck": first["deck"], "events": first["events"] + later["events"]}
    assert Game.from_dict(whole).to_json() == game.to_json()


def test_a_win_cannot_be_reopened_without_the_games_lexicons():
    judge = Judge(lexicons=Lexicon("coso", "È un coso", ["lurlo"]))
    clue = ClueCard("C", "coso", "È un coso", ("red", "blue"), "sun")
    game = new_game(Deck([clue], deck().letter_cards), judge=judge, hand_size=1)
    assert kinds(play(game, "Anna", "lurlo", play_id="p")) == "Accepted Won"
    with pytest.raises(CommandError, match="lacks a clue"):
        Game.from_json(game.to_json()).challenge("p", by="Luca")
    game.challenge("p", by="Luca")
    with pytest.raises(SaveError, match="no lexicon for the deck's clue 'coso'"):
        Game.from_json(game.to_json())


def test_checking_a_word_does_not_import_cattrs():
    script = (
        "import sys; from itzi_core.cli import main; main(['check', 'frutto', 'mela']); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "itzi_core.judge.judge" in modules
    assert "cattrs" not in modules
