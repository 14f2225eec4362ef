"""In reverse a hand is made of clues, and nobody learns one of them unless its player shows it."""

import json

import pytest
from support import deck, kinds, new_game, play

from itzi_core import CommandError, log_entries

WRONG, UNSURE = "tavolo", "lurlipotti"


def in_reverse(clue="animale", **options):
    return new_game(deck(clue, front="LTPC", back="LTPC"), reverse=True, **options)


def seen_by_others(game, returned):
    """All that reaches anyone but Anna: her command's events, theirs, the log made of those, and the open view."""
    events = [*returned, *game.events(), *game.events(viewer="Luca")]
    return json.dumps([[event.to_dict() for event in events], log_entries(events), game.view().to_dict()])


@pytest.mark.parametrize("hand_size", [1, 5])
@pytest.mark.parametrize(
    ("answer", "how", "on_unsure"),
    [
        (WRONG, {}, "ask"),
        (WRONG, {"face": 0}, "ask"),
        ("zebra", {}, "ask"),
        (None, {"heard": [WRONG] * 3}, "ask"),
        (UNSURE, {}, "ignore"),
        (UNSURE, {}, "penalise"),
    ],
)
def test_a_refused_answer_shows_no_clue_whatever_the_size_of_the_hand(hand_size, answer, how, on_unsure):
    game = in_reverse(hand_size=hand_size, on_unsure=on_unsure)
    events = play(game, "Anna", answer, **how)
    assert kinds(events).startswith("Rejected")
    assert "animale" not in seen_by_others(game, events)
    assert game.events(since=events[0].seq, viewer="Anna")[0].clue_id == "animale"


def test_a_last_card_that_waited_behind_a_ruling_stays_secret():
    game = in_reverse(hand_size=1)
    play(game, "Zoe", UNSURE, play_id="z")
    play(game, "Anna", WRONG)
    rejected, _ = game.rule("z", valid=False)[-2:]
    assert (rejected.player, rejected.clue_id, rejected.shown) == ("Anna", "", False)


def test_a_refusal_looks_the_same_whatever_the_hand():
    def seen(clue):
        return play(new_game(deck(clue, front="SPQR"), reverse=True), "Anna", "kane")[0].to_dict()

    assert seen("animale") == seen("nazione")
    assert seen("animale")["verdict"]["entry"] is None


def test_a_refused_word_is_not_mended_by_the_sound_of_a_secret_clue():
    game = in_reverse("verdura", allow_repeats=False)
    assert play(game, "Luca", None, heard=["Bisello"])[0].answer == "pisello"
    events = play(game, "Anna", None, heard=["Bisello"])
    assert (kinds(events), events[0].answer) == ("Rejected Drew", "Bisello")
    assert "pisello" not in json.dumps(events[0].to_dict())


@pytest.mark.parametrize("rival", ["Luca", "Nonna"])
def test_nobody_can_have_a_look_by_challenging(rival):
    game = in_reverse(speaker="Nonna")
    play(game, "Anna", WRONG, play_id="a")
    assert (game.view(rival).challengeable, game.view("Anna").challengeable) == (None, "a")
    with pytest.raises(CommandError) as error:
        game.challenge("a", by=rival)
    assert error.value.code == "not_challengeable"
    assert game.challenge("a", by="Anna")[0].clue_id == "animale"


@pytest.mark.parametrize("hand_size", [1, 5])
def test_a_card_that_its_player_names_is_on_the_table_for_all_to_see_and_dispute(hand_size):
    game = in_reverse(hand_size=hand_size)
    rejected, _ = play(game, "Anna", WRONG, card=game.view("Anna").hand[0].id)
    assert (rejected.clue_id, game.view("Luca").challengeable) == ("animale", rejected.play_id)
