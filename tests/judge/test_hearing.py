"""Verdicts on a recogniser's guesses. No recogniser is needed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import JUDGE, deck, hand_sizes, kinds, new_game, play

from itzi_core import CommandError, Game, InputError, Judge, Lexicon
from itzi_core.italian.confusions import distance


@pytest.mark.parametrize(
    ("clue", "heard", "letters", "reason", "understood"),
    [
        ("verdura", "Bisello", "PQRS", "ok", "pisello"),
        ("in-valigia", "un brello", "OPQ", "ok", "ombrello"),
        ("frutto", "Cili è già", "C", "ok", "ciliegia"),
        ("animale", "Leone.|leoni", "L", "ok", "Leone"),
        ("animale", "tavolo|cavallo", "TC", "ok", "cavallo"),
        ("animale", "un elefande grigio", "E", "ok", "un elefande grigio"),
        ("in-valigia", "Quanto?|quanto|Quanto!", "G", "ok", "guanto"),
        ("verdura", "Bisello", "QRSZ", "unclear", "Bisello"),
        ("animale", "consiglio|Consiglio.|consiglio!", "C", "unclear", "consiglio"),
        ("pesce", "carta|carta.|Carta", "C", "unclear", "carta"),
        ("animale", "tavolo|sedia|cuscino", "TSC", "unclear", "tavolo"),
        ("nazione", "Warmo|Warmo.|Warmo!", "URSP", "unclear", "Warmo"),
        ("animale", "gatto|Gatto.|ratto", "R", "unclear", "gatto"),
        ("animale", "cane e gatto|cane", "C", "unclear", "cane e gatto"),
        ("animale", "gatto|Gatto.|gatto!", "RSP", "wrong_letter", "gatto"),
        ("animale", "tavolo|Tavolo.|tavoli", "TCS", "not_in_category", "tavolo"),
        ("animale", "cane e gatto|Cane e gatto.", "C", "several_answers", "cane e gatto"),
        ("frutto", "pomodoro|pomodori", "P", "disputed", "pomodoro"),
        ("animale", "non lo so|non lo so.", None, "empty", "non lo so"),
        ("animale", "tavolo|tavolo|tavolo|tavolo|cane", "CT", "unclear", "tavolo"),
        ("frutto", "Lampione.|L'ampione|Lampione!", "L", "unclear", "Lampione"),
        ("animale", "Sottotitoli a cura di QTSS", None, "empty", ""),
        ("animale", "M.|M", "ABC", "empty", "M"),
        ("animale", "boh|bo", "B", "empty", "boh"),
        ("animale", "|...", None, "empty", ""),
    ],
)
def test_guesses(judge, clue, heard, letters, reason, understood):
    verdict = judge.check_heard(clue, heard.split("|"), letters=letters)
    assert (verdict.reason, verdict.answer) == (reason, understood)


def test_a_mended_word_counts_on_its_own_initial(judge):
    verdict = judge.check_heard("verdura", ["Bisello"], letters="P")
    assert (verdict.match, verdict.entry, verdict.message) == (
        "sound",
        "pisello",
        "Giusto: «pisello» vale con la P.",
    )


def test_speech_has_no_spelling_and_any_lexicon_serves():
    judge = Judge(lexicons=Lexicon("puffi", "È un puffo", ["Tontolone"]), strict_spelling=True)
    assert judge.check_heard("puffi", ["Dondolone"], letters="T").entry == "Tontolone"


def test_sounds_that_are_made_alike_are_near():
    costs = [distance(heard, "pane") for heard in ("pane", "bane", "pani", "tane", "dane", "lane", "lune")]
    assert costs == sorted(set(costs))
    assert distance("", "pane") == distance("pane", "") > 2


@given(st.lists(st.text(max_size=12) | st.sampled_from(["leone", "leoni", "tavolo", "x" * 300]), max_size=12))
def test_any_guesses_get_a_verdict_on_the_letters(heard):
    verdict = JUDGE.check_heard("animale", heard, letters="SPQT")
    assert not verdict.is_valid or verdict.initial in "SPQT"


def test_guesses_must_be_texts(judge):
    assert judge.check_heard("animale", "leone").is_valid
    for heard in (None, [1], b"leone"):
        with pytest.raises(InputError, match="list of texts"):
            judge.check_heard("animale", heard)


@pytest.mark.parametrize(
    ("heard", "text"),
    [
        (["Animali."], "È un animale"),
        (["E un ani male"], "È un animale"),
        (["Si trova in cugina"], "Si trova in cucina"),
        (["È un formaggio francese."], "È un formaggio francese"),
        ([], None),
    ],
)
def test_a_clue_that_is_read_out(judge, heard, text):
    assert judge.clue_heard(heard) == text


def test_a_heard_play():
    game = new_game()
    assert play(game, "Anna", None, heard=[]) == []
    accepted, _ = play(game, "Anna", None, heard=["Digre.", "digre"])
    assert (accepted.answer, accepted.verdict.initial, hand_sizes(game)) == ("tigre", "T", [4, 5, 5])
    assert kinds(play(game, "Luca", None, heard=["tavolo", "Tavolo."])) == "Rejected Drew"
    assert kinds(play(game, "Zoe", None, heard=["leone"], round=1)) == "TooLate"
    for answer, heard in (("leone", ["leone"]), (None, [None])):
        with pytest.raises(CommandError):
            play(game, "Anna", answer, heard=heard)


def test_a_ruling_on_an_unclear_word_teaches_nothing():
    game = new_game()
    (asked,) = play(game, "Anna", None, heard=["consiglio"])
    game = Game.from_json(game.to_json())
    assert kinds(game.rule(asked.play_id, valid=True)) == "Ruled Accepted Revealed"
    assert kinds(play(game, "Luca", "consiglio")) == "Rejected Drew"


def test_in_reverse_a_word_that_was_heard_beats_one_that_sounds_like_it():
    game = new_game(deck(["in-valigia", "animale"], front="GCPL", back="GCPL"), reverse=True, hand_size=8)
    assert play(game, "Anna", None, heard=["gatto"])[0].clue_id == "animale"


def test_a_judge_with_only_check_hears_too():
    class Plain:
        check = staticmethod(JUDGE.check)

    game = new_game(judge=Plain())
    assert kinds(play(game, "Anna", None, heard=["tigri e", "tigre"])) == "Accepted Revealed"
    assert kinds(play(game, "Anna", None, heard=["tavolo", "Tavolo"])) == "Rejected Drew"
    assert kinds(play(game, "Anna", None, heard=["tavolo", "sedia"])) == "RulingRequested"
