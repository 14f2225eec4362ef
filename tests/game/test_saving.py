import json

import pytest
from support import kinds, new_game, play

from itzi_core import Game, Judge, Lexicon, SaveError
from itzi_core.game.saving import checksum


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
        (lambda text: forged(text, lambda game: game.pop("seed")), "no 'seed'"),
    ],
)
def test_a_bad_save_names_the_cause(damage, cause):
    with pytest.raises(SaveError, match=cause):
        Game.from_json(damage(new_game().to_json()))
