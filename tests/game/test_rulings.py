"""What the printed rules leave open."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import FrozenInstanceError

import pytest
from support import deck, hand_sizes, kinds, new_game, play

from itzi_core import CommandError, DeckError, Game, Judge, Lexicon, Rules, log_entries, suggest_plays

UNSURE = "lurlipotti"


def test_a_late_play_is_not_fined_and_a_wrong_answer_makes_none_late():
    game = new_game()
    assert kinds(game.play("Anna", "tavolo", round=1)) == "Rejected Drew"
    assert kinds(game.play("Luca", "leone", round=1)) == "Accepted Revealed"
    assert kinds(game.play("Zoe", "tavolo", round=1)) == "TooLate"
    assert hand_sizes(game) == [6, 4, 5]


def test_a_play_sent_again_counts_once_and_an_empty_one_not_at_all():
    game = new_game()
    assert [kinds(play(game, "Anna", a, play_id="p")) for a in ("ehm", "tavolo", "tavolo")] == [
        "",
        "Rejected Drew",
        "",
    ]


@pytest.mark.parametrize(
    ("policy", "events"),
    [
        ("ask", "RulingRequested"),
        ("accept", "Accepted Revealed"),
        ("ignore", "Rejected"),
        ("penalise", "Rejected Drew"),
    ],
)
def test_on_unsure(policy, events):
    assert kinds(play(new_game(on_unsure=policy), "Anna", UNSURE)) == events


@pytest.mark.parametrize(
    ("valid", "events"),
    [
        (True, "Ruled Accepted Revealed TooLate TooLate"),
        (False, "Ruled Rejected Drew Accepted Revealed TooLate"),
    ],
)
def test_plays_wait_in_order_behind_a_ruling(valid, events):
    game = new_game()
    play(game, "Anna", UNSURE, play_id="a")
    assert play(game, "Luca", "leone") == play(game, "Zoe", "topo") == []
    assert kinds(game.rule("a", valid=valid)) == events


def test_a_word_ruled_right_stays_right_on_its_letter():
    game = new_game()
    game.rule(play(game, "Anna", UNSURE)[0].play_id, valid=True)
    assert kinds(play(game, "Luca", f"il {UNSURE.upper()}")) == "Accepted Revealed"
    game.challenge(play(game, "Anna", "tavolo")[0].play_id, by="Anna")
    game.rule(game.view().ruling.play_id, valid=True)
    assert (
        kinds(play(game, "Luca", "tavolo", face=1) + play(game, "Luca", "tavoli"))
        == "Rejected Drew Accepted Revealed"
    )


def test_a_spoken_word_awaits_a_ruling_whatever_the_policy():
    game = new_game(on_unsure="penalise")
    card = game.view("Anna").hand[3].id
    (asked,) = play(game, "Anna", None, card=card, face=1)
    assert (asked.cause, asked.letters) == ("spoken", "SPQR")
    assert game.rule(asked.play_id, valid=True)[1].card == card


def test_the_other_initial_picks_a_face_that_has_it():
    game = new_game(deck("fiume", front="ABCD", back="FGHI"))
    (asked,) = play(game, "Anna", "fiume Po")
    assert (asked.verdict.reason, game.rule(asked.play_id, valid=True)[1].face) == ("other_initial", 1)


def test_overturning_a_win_restores_the_table_under_a_new_round():
    game = new_game(hand_size=1)
    before = game.view("Anna")
    play(game, "Anna", "leone", play_id="a")
    game.challenge("a", by="Luca")
    assert kinds(game.rule("a", valid=False)) == "Ruled Rejected Drew Revealed"
    after = game.view("Anna")
    assert (after.winner, after.table, after.round, after.hand[:1]) == (None, before.table, 2, before.hand)
    assert kinds(game.play("Luca", "topo", round=1)) == "TooLate"


def test_overturning_a_penalty_puts_the_card_back_on_the_pile():
    game, control = new_game(), new_game()
    play(game, "Anna", "tavolo", play_id="a")
    game.challenge("a", by="Anna")
    assert kinds(game.rule("a", valid=True)) == "Ruled Accepted Revealed"
    play(control, "Anna", "topo")
    for one in (game, control):
        play(one, "Luca", "tetto")
    assert [game.view(p).hand for p in ("Anna", "Luca")] == [control.view(p).hand for p in ("Anna", "Luca")]


def test_a_ruling_refuses_the_word_and_not_its_spelling():
    game = new_game()
    play(game, "Anna", "leoen", play_id="a")
    game.challenge("a", by="Luca")
    verdict = game.rule("a", valid=False)[1].verdict
    assert (verdict.reason, verdict.match, verdict.misspelt) == ("not_in_category", "typo", False)
    assert "non va bene" in verdict.message


def test_an_upheld_play_stands_and_cannot_be_challenged_again():
    game = new_game()
    play(game, "Anna", "leone", play_id="a")
    game.challenge("a", by="Luca")
    play(game, "Zoe", "topo", play_id="z")
    assert kinds(game.rule("a", valid=True)) == "Ruled Accepted Revealed"
    game.challenge("z", by="Luca")
    game.rule("z", valid=True)
    assert (hand_sizes(game), game.view("Luca").challengeable) == ([4, 5, 4], None)


def test_without_auto_reveal_the_host_turns_each_card():
    game = new_game(auto_reveal=False)
    for round in (1, 2):
        assert (game.view().table, game.view().round) == (None, round)
        with pytest.raises(CommandError, match="reveal"):
            play(game, "Anna", "leone")
        assert kinds(game.reveal() + play(game, "Anna", "leone")) == "Revealed Accepted"
        assert kinds(game.play("Luca", "topo", round=round)) == "TooLate"


def test_a_skip_counts_once_and_reshuffles_an_empty_pile():
    game = new_game(deck(clues=2))
    assert [kinds(game.skip(round=n)) for n in (1, 1, 2, 3)] == [
        "Skipped Revealed",
        "",
        *["Skipped Revealed"] * 2,
    ]


def test_a_draw_is_waived_when_there_is_no_card_and_else_takes_a_discard():
    game = new_game(deck(letters=15))
    assert kinds(play(game, "Anna", "tavolo")) == "Rejected"
    discarded = play(game, "Luca", "leone")[0].card
    play(game, "Anna", "tavolo")
    assert game.view("Anna").hand[-1].id == discarded


def test_leaving_drops_plays_and_the_last_player_wins():
    game = new_game(speaker="Nonna")
    play(game, "Anna", UNSURE)
    play(game, "Anna", "leone")
    play(game, "Luca", UNSURE)
    assert kinds(game.leave("Anna") + game.leave("Nonna")) == "Left RulingRequested Left"
    assert kinds(game.rule(game.view().ruling.play_id, valid=False)) == "Ruled Rejected Drew"
    assert kinds(game.leave("Luca")) == "Left Won"
    assert (game.view().winner, hand_sizes(game), game.skip(round=1)) == ("Zoe", [0, 0, 5], [])


def test_leaving_does_not_save_a_false_win():
    game = new_game(hand_size=1)
    play(game, "Anna", "leone", play_id="a")
    game.challenge("a", by="Luca")
    game.leave("Anna")
    game = Game.from_json(game.to_json())
    assert kinds(game.rule("a", valid=False)) == "Ruled Rejected Revealed"
    assert (game.view().winner, hand_sizes(game)) == (None, [0, 1, 1])


def test_an_upheld_wrong_letter_does_not_unlearn_the_word():
    game = new_game()
    game.rule(play(game, "Anna", UNSURE)[0].play_id, valid=True)
    play(game, "Luca", UNSURE, face=1, play_id="b")
    assert "conta con la L" in game.challenge("b", by="Luca")[0].message
    game.rule("b", valid=False)
    assert kinds(play(game, "Zoe", f"{UNSURE}, ehm")) == "Accepted Revealed"


def test_a_repeat_is_known_under_a_clue_that_does_not_list_it():
    judge = Judge(lexicons=Lexicon("e-rosso", "È rosso", ["rubino"]))
    cards = deck(["animale", "e-rosso"], back="LTGC", clues=15)
    game = new_game(cards, judge=judge, reverse=True, allow_repeats=False)
    cards = {card.clue_id: card.id for card in game.view("Anna").hand}
    play(game, "Anna", "ghiro", card=cards["animale"])
    assert play(game, "Anna", "GHIRI", card=cards["e-rosso"])[0].verdict.reason == "repeated"


def test_repeats_are_forbidden_in_any_form(judge):
    game = new_game(allow_repeats=False)
    first = suggest_plays(game.view("Anna"), judge)[0].answer
    play(game, "Anna", first)
    play(game, "Anna", "gatto" if first != "gatto" else "cane")
    assert play(game, "Luca", "i GATTI")[0].verdict.reason == "repeated"
    assert first not in [suggestion.answer for suggestion in suggest_plays(game.view("Anna"), judge)]


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (lambda g: play(g, "Ugo", "leone"), "unknown_player"),
        (lambda g: play(g, "Nonna", "leone"), "unknown_player"),
        (lambda g: play(g, "Luca", "leone", round=2), "unknown_round"),
        (lambda g: play(g, "Luca", "leone", card=g.view("Zoe").hand[0].id), "card_not_in_hand"),
        (lambda g: play(g, "Luca", "leone", face=2), "bad_argument"),
        (lambda g: play(g, "Luca", 5), "bad_argument"),
        (lambda g: play(g, "Luca", "leone", play_id="a"), "play_id_taken"),
        (lambda g: g.skip(round=1), "ruling_awaited"),
        (lambda g: g.challenge("a", by="Luca"), "ruling_awaited"),
        (lambda g: g.rule("b", valid=True, by="Nonna"), "no_ruling"),
        (lambda g: g.rule("a", valid="no", by="Nonna"), "bad_argument"),
        (lambda g: g.view("Ugo"), "unknown_player"),
        (lambda g: g.events(since=-1), "bad_argument"),
    ],
)
def test_a_callers_mistake_changes_nothing(command, code):
    game = new_game(speaker="Nonna")
    play(game, "Anna", UNSURE, play_id="a")
    before = game.to_json()
    with pytest.raises(CommandError) as error:
        command(game)
    assert (error.value.code, game.to_json()) == (code, before)


@pytest.mark.parametrize("players", [["a"], list("abcdefghi"), ["a", "a"], "ab", [1, 2], ["a", "Nonna"]])
def test_bad_players(players):
    with pytest.raises(CommandError):
        Game.new(players, speaker="Nonna")


@pytest.mark.parametrize("rules", [{"variant": "x"}, {"hand_size": 0}, {"on_unsure": "x"}, {"reverse": "no"}])
def test_bad_rules(rules):
    with pytest.raises(CommandError):
        Rules(**rules)


def test_a_deck_that_does_not_fit():
    with pytest.raises(DeckError, match="need more"):
        new_game(deck(letters=14))
    with pytest.raises(DeckError, match="no lexicon"):
        new_game(judge=Judge(lexicons=Lexicon("x", "x"), builtin=False))


def test_a_host_may_wrap_the_judge_and_its_failure_changes_nothing(judge):
    class Dragons:
        def check(self, clue, answer, *, letters=None):
            if answer == "boom":
                raise RuntimeError
            verdict = judge.check(clue, answer, letters=letters)
            return verdict.replace(reason="ok") if answer == UNSURE else verdict

    game = new_game(judge=Dragons())
    before = game.to_json()
    with pytest.raises(RuntimeError):
        play(game, "Anna", "boom")
    assert game.to_json() == before
    assert kinds(play(game, "Anna", UNSURE)) == "Accepted Revealed"


def test_events_are_frozen_and_name_a_card_only_to_its_holder():
    game = new_game()
    _, drew = play(game, "Anna", "tavolo")
    with pytest.raises(FrozenInstanceError):
        drew.player = "Luca"
    cards = [game.events(since=drew.seq, viewer=name)[0].card for name in ("Anna", "Luca", None)]
    assert cards == [game.view("Anna").hand[-1].id, None, None]


def test_the_log_holds_each_verdict_once():
    game = new_game()
    play(game, "Anna", UNSURE, play_id="a")
    game.rule("a", valid=True)
    game.challenge("a", by="Luca")
    play(game, "Luca", "leone")
    game.rule("a", valid=True)
    logged = [(entry["status"], entry.get("ruled")) for entry in log_entries(game.events())]
    assert logged == [("unsure", None), ("unsure", True), ("unsure", True), ("valid", None)]


def test_of_many_threads_one_wins_and_none_is_fined():
    players = list("abcdefgh")
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        for _ in range(30):
            game, start = new_game(deck(letters=75), players=players), threading.Barrier(24)

            def race(player, game=game, start=start):
                start.wait()
                return kinds(game.play(player, "leoen", round=1))

            with ThreadPoolExecutor(24) as pool:
                assert sorted(pool.map(race, players * 3)) == ["Accepted Revealed"] + ["TooLate"] * 23
            assert sum(hand_sizes(game)) == 39
    finally:
        sys.setswitchinterval(interval)


@pytest.mark.parametrize(
    ("ruled", "again", "holds"),
    [
        ("lurle", "lurlo", False),
        ("lurle", "lurli", True),
        ("lurli", "lurlo", True),
        ("lurlo", "mio lurlo", True),
        ("io dico il lurlo", "lurlo, credo", True),
        ("lurlo rosso", "lurli rossi", True),
    ],
)
def test_a_ruling_holds_for_the_forms_of_its_word_and_for_no_other(ruled, again, holds):
    game = new_game()
    game.rule(play(game, "Anna", ruled)[0].play_id, valid=True)
    assert kinds(play(game, "Luca", again)) == ("Accepted Revealed" if holds else "RulingRequested")


def test_a_repeat_is_the_same_word_and_not_one_that_shares_its_plural():
    game = new_game(on_unsure="accept", allow_repeats=False)
    reasons = [play(game, "Anna", word)[0].verdict.reason for word in ("lurle", "lurlo", "lurli")]
    assert (reasons[2], game.view().said) == ("repeated", ("lurle", "lurlo"))
