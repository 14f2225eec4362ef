import json

import pytest
from support import SAMPLES

from itzi_core import Deck, Game, InputError, Judge, Lexicon, UnknownClueError, build_deck, curation

WORDINGS = {
    "Animali": "animale",
    "Un animale": "animale",
    "È un anmale": "animale",
    "È un cibo": "cibo",
    "Qualcosa di rosso": "e-rosso",
    "È di colore rosso": "e-rosso",
    "È blu": "e-blu",
    "Cose che volano": "vola",
    "Lo trovi in bagno": "in-bagno",
    "Dimmi una marca di auto": "produttore-di-auto",
    "È un ortaggio": "verdura",
    "È un mestiere o una professione": "mestiere",
    "Rientra tra i legumi": "legume",
    "Spiaggia": "in-spiaggia",
    "Metalli": "metallo",
    "Di metallo": "di-metallo",
    "Dolci": "dolce",
    "Qualcosa di dolce": "e-dolce",
    "È una montagna": "montagna",
    "Lo vedi in montagna": "in-montagna",
}


def test_wordings(judge):
    assert {wording: judge.check(wording, "x").clue for wording in WORDINGS} == WORDINGS


@pytest.mark.parametrize(
    "clue", ["Non vola", "Ha i fiori", "Fa i frutti", "È un castello", "anmale", "", "?"]
)
def test_another_meaning_is_never_taken_for_one_of_ours(judge, clue):
    with pytest.raises(UnknownClueError):
        judge.clue(clue)


@pytest.mark.parametrize(
    "clue",
    ["È un formaggio francese", "È un frutto di bosco", "È un legno", "È un nome per un cane", "Manga"],
)
def test_a_narrower_card_is_none_of_the_main_clues(judge, clue):
    assert judge.clue(clue) not in judge.clues()


@pytest.mark.parametrize(
    ("clue", "id"), [("Zurli di formaggio", "formaggio"), ("È un tricheco", "mammifero")]
)
def test_suggestions_go_by_meaning(judge, clue, id):
    with pytest.raises(UnknownClueError) as error:
        judge.clue(clue)
    assert id in error.value.nearest


def test_the_users_lexicon_wins_by_id_by_text_and_by_wording():
    judge = Judge(
        lexicons=[
            Lexicon("miei", "È un film", ["Zurlo"]),
            Lexicon("stella", "È una stella del cinema", ["Zurla"], wordings=["È una diva"]),
            Lexicon("orto", "È un ortaggio", ["zurlino"]),
        ]
    )
    asked = ("È un film", "Dimmi una pellicola", "Stelle del cinema", "Dive", "Ortaggi", "È una verdura")
    assert [judge.clue(clue).id for clue in asked] == ["miei", "miei", "stella", "stella", "orto", "verdura"]
    assert judge.clue("È una costellazione").id != "stella"


@pytest.mark.parametrize(
    ("answer", "letters", "reason", "initial"),
    [
        ("Il re leone", None, "ok", "I"),
        ("Il re leone", "I", "ok", "I"),
        ("Il re leone", "R", "ok", "R"),
        ("Il re leone", "L", "wrong_letter", "I"),
        ("re leone", "R", "ok", "R"),
        ("re leone", "I", "other_initial", "R"),
        ("Una notte da leoni", "N", "ok", "N"),
        ("notte da leoni", "N", "ok", "N"),
        ("il Titanic", "T", "ok", "T"),
        ("Non mi ricordo più come ti chiami Zurlo", "N", "unknown_word", "N"),
    ],
)
def test_titles(judge, answer, letters, reason, initial):
    verdict = judge.check("film", answer, letters=letters)
    assert (verdict.reason, verdict.initial) == (reason, initial)


def test_a_clue_with_no_lexicon():
    judge, clue = Judge(unknown_clues="unsure"), "è uno zurlo  francese"
    reasons = [
        judge.check(clue, answer, letters="BF").reason
        for answer in ("il brie", "formaggio", "comté", "boh", "asdfgh")
    ]
    assert reasons == ["unknown_word", "unknown_word", "wrong_letter", "empty", "not_a_word"]
    assert judge.check(clue, "brie").clue == judge.clue(clue).text == "È uno zurlo francese"
    assert (judge.hints(clue), judge.entries(clue), len(judge.clues())) == ([], [], 240)
    assert judge.check("Animali", "leone").is_valid
    with pytest.raises(UnknownClueError):
        judge.check(" ", "brie")
    with pytest.raises(InputError):
        Judge(unknown_clues="valid")


def test_a_game_on_clues_with_no_lexicon():
    judge = Judge(unknown_clues="unsure")
    game = Game.new(["Anna", "Luca"], judge=judge, deck=build_deck(judge=judge, clues=["Rotola giù"]), seed=1)
    (event,) = game.play("Anna", game.view("Anna").letters[0] + "urlipo", round=1)
    assert (event.cause, event.clue_text) == ("unsure", "Rotola giù")


def test_rulings_on_it_grow_a_lexicon(write, tmp_path):
    judge, folder = Judge(unknown_clues="unsure"), tmp_path / "mine"
    lines = [
        judge.check(clue, "il brie").to_dict() | {"ruled": True}
        for clue in ("È uno zurlo francese", "e' uno zurlo francese")
    ]
    (doubt,) = curation.review(write("log.jsonl", "\n".join(map(json.dumps, lines))))
    assert doubt[:4] == ("È uno zurlo francese", "brie", 2, 2)
    assert (
        curation.decide(doubt.clue, doubt.answer, "accept", folder=folder).path.name == "zurlo-francese.yaml"
    )
    curation.decide_from_file(
        write("d.csv", "clue,answer,decision\nZurli francesi,feta,reject\n"), folder=folder
    )
    mine = Judge(lexicons=folder)
    assert [mine.check(doubt.clue, word).status for word in ("brie", "feta")] == ["valid", "invalid"]


def test_a_new_lexicon_is_named_after_its_clue_and_takes_no_other_file(tmp_path):
    assert curation.add("È un lego zurlo", ["noce"], folder=tmp_path).path.name == "lego-zurlo.yaml"
    (tmp_path / "non-vola.yaml").write_text("id: altro\nclue: Altro\n")
    assert curation.add("Non vola", ["sasso"], folder=tmp_path).path.name == "non-vola-2.yaml"
    with pytest.raises(UnknownClueError):
        curation.add("anmale", ["uno"], folder=tmp_path)


def test_the_standard_deck_has_every_clue_with_enough_letters(judge):
    dealt = {card.clue_id for card in Deck.standard().clue_cards}
    assert dealt == {card.clue_id for card in build_deck().clue_cards}
    assert {clue.id for clue in judge.clues()} - dealt == {"pianeta", "mese", "segno-zodiacale"}
    assert {card.clue_id for card in build_deck(clues=["mese"]).clue_cards} == {"mese"}
    assert len(Game.from_json((SAMPLES / "save-1.json").read_bytes())._state.deck.clue_cards) == 3


def test_a_decision_on_a_composed_card_loses_none_of_its_answers(tmp_path):
    curation.decide("Città spagnole", "Zurlona", "accept", folder=tmp_path)
    judge = Judge(lexicons=tmp_path)
    statuses = [judge.check("Città spagnole", word).status for word in ("Zurlona", "Siviglia", "forchetta")]
    assert statuses == ["valid", "valid", "invalid"]
