"""A player who knows nothing must gain nothing from lists of guesses, from reading the card, or from talk."""

import random
from itertools import permutations
from unittest.mock import patch

import pytest
from support import JUDGE, deck, hand_sizes, new_game, play

from itzi_core import Judge, Lexicon
from itzi_core.italian import talk_words
from itzi_core.judge import guesses
from itzi_core.lexicon.shipped import SHIPPED
from itzi_core.lexicon.sources import read_all

SCATTERED = ["ehm", "cane", "mela", "rosso", "pane", "milano", "sedia", "anna", "mare", "calcio"]
CLUES = JUDGE.clues()


def is_likely(verdict):
    return verdict.confidence >= 0.5


def test_a_list_of_unlike_words_is_neither_likely_nor_free_on_any_clue():
    rng = random.Random(1)
    for clue in CLUES:
        for heard in (SCATTERED, rng.sample(SCATTERED, 10), rng.sample(SCATTERED, 10)):
            verdict = JUDGE.check_heard(clue.id, heard)
            assert not is_likely(verdict), (clue.id, heard)
            assert verdict.reason != "empty", (clue.id, heard)


@pytest.mark.parametrize(
    "words",
    [
        ("leone", "tavolo"),
        ("cane", "frigorifero", "Milano"),
        ("cane", "cane", "cane", "pizzeria"),
        ("elefnate", "bicicleta", "ombrelo"),
        ("ehm", "giraffa"),
        ("non lo so", "ippopotamo"),
    ],
)
def test_unlike_guesses_are_never_valid_in_any_order(words):
    assert {JUDGE.check_heard("animale", heard).status for heard in permutations(words)} == {"unsure"}


def test_an_arguable_word_among_unlike_ones_is_not_likely():
    assert not is_likely(JUDGE.check_heard("frutto", ["tavolo", "pomodoro", "cane"]))


@pytest.mark.parametrize("talk", ["ehm", "M.", "non lo so", "grazie"])
def test_talk_in_first_place_hides_nothing(talk):
    verdict = JUDGE.check_heard("animale", [talk, "tavolo"])
    assert (verdict.reason, verdict.answer) == ("unclear", "tavolo")


def test_a_stray_noise_among_the_guesses_does_no_harm():
    assert JUDGE.check_heard("animale", ["leone", "Leone.", "leoni", "Leone!", "Grazie"]).is_valid


@pytest.mark.parametrize(
    "heard",
    [
        ["777777777 " * 19] * 10,
        [f"{digit}" * 6 + " 777777" * 27 for digit in range(10)],
        [f"{first}ane {second}atto" for first, second in zip("bcdfglmnpr", "rpnmlgfdcb", strict=True)],
        ["ﷺ" * (190 + n) for n in range(10)],
    ],
)
def test_the_work_for_any_set_of_guesses_is_bounded(heard):
    with patch.object(guesses, "distance", wraps=guesses.distance) as distance:
        JUDGE.check_heard("cibo", heard)
    assert 0 < sum(len(call.args[0]) * len(call.args[1]) for call in distance.call_args_list) < 40_000


def test_no_card_is_answered_by_reading_it():
    for clue in CLUES:
        text = clue.text
        for answer in (text, text.lower(), f"ehm, {text}!", f"io dico che {text}"):
            assert not is_likely(JUDGE.check(clue.id, answer)), answer
            assert not is_likely(JUDGE.check_heard(clue.id, [answer, f"{answer}."])), answer


def test_nor_is_a_card_in_other_words():
    for wording in (wording for lexicon in read_all(SHIPPED) for wording in lexicon.wordings):
        assert not is_likely(JUDGE.check(wording, wording)), wording


@pytest.mark.parametrize(
    ("clue", "answer"),
    [
        ("È un vestito", "vestito"),
        ("Scarpe e calzature", "la scarpa"),
        ("È giallo", "è gialo"),
        ("È un animale", "un animaletto"),
        ("Vola", "volare"),
        ("Luccica", "luccicante"),
        ("Vive nel mare", "animale che vive nel mare"),
        ("È giallo", "giallo"),
        ("È giallo", "il giallo"),
        ("È giallo", "gialli"),
        ("È giallo", "qualcosa di giallo"),
        ("È giallo", "giallo chiaro"),
        ("È viola", "è viola"),
        ("È viola", "una cosa viola"),
        ("Fa rumore", "rumore"),
        ("Fa rumore", "rumore forte"),
        ("Fa rumore", "cose che fanno rumore"),
        ("Si trova in camera da letto", "camera da letto"),
        ("Si fa con il latte", "latte"),
    ],
)
def test_part_of_the_card_is_no_answer(clue, answer):
    assert not is_likely(JUDGE.check(clue, answer))
    assert not is_likely(JUDGE.check_heard(clue, [answer]))


@pytest.mark.parametrize(
    ("clue", "answer", "initial"),
    [
        ("Si trova in camera da letto", "il letto", "L"),
        ("Si trova in camera da letto", "letto matrimoniale", "L"),
        ("È un personaggio di Harry Potter", "Harry Potter", "H"),
        ("È una montagna o un vulcano", "Vulcano", "V"),
        ("È viola", "la viola", "V"),
        ("È fatto di carta", "carta igienica", "C"),
        ("Fa luce", "luce del faro", "F"),
        ("È giallo", "è giallo il limone", "L"),
        ("È giallo", "peperone giallo", "P"),
    ],
)
def test_a_true_answer_may_share_a_word_with_the_card(clue, answer, initial):
    verdict = JUDGE.check(clue, answer)
    assert (verdict.status, verdict.initial) == ("valid", initial)


def test_a_plain_list_of_ones_own_is_trusted_but_its_card_is_still_no_answer():
    judge = Judge(lexicons=Lexicon("rosa", "È rosa", ["rosa", "maiale"]))
    assert [judge.check("rosa", answer).reason for answer in ("la rosa", "È rosa")] == ["ok", "clue_echo"]


def test_no_hint_is_an_echo():
    assert "rumore" not in JUDGE.hints("fa-rumore", letters="R", limit=None)


def frames():
    """Ways to put talk around a word: each word of talk before it and after it, and some longer runs."""
    rng, words = random.Random(1), sorted(talk_words.ANY_TALK)
    for word in words:
        yield from (f"{word} {{}}", f"{word}, {{}}", f"{word} il {{}}", f"{{}} {word}")
    for _ in range(1500):
        before, after = (" ".join(rng.sample(words, rng.randint(0, n))) for n in (3, 2))
        yield f"{before}{rng.choice(['', ',', '!'])} {{}}{rng.choice(['', ','])} {after}"


@pytest.mark.parametrize(
    ("word", "right", "wrong"),
    [("cane", "animale", "frutto"), ("carta", "a-scuola", "frutto"), ("Milano", "citta", "frutto")],
)
def test_talk_that_lets_a_right_word_win_does_not_hide_a_wrong_one(word, right, wrong):
    answers = [frame.format(word) for frame in frames()]
    winning = [
        answer
        for answer in answers
        if JUDGE.check(right, answer).entry == word and JUDGE.check(right, answer).is_valid
    ]
    assert len(winning) > 500
    assert [answer for answer in winning if JUDGE.check(wrong, answer).reason == "empty"] == []


@pytest.mark.parametrize(
    ("clue", "remark"),
    [
        ("parte-della-casa", "vado in bagno"),
        ("nome-maschile", "bravo Luca"),
        ("nome-femminile", "grazie, Anna"),
        ("cibo", "voglio la pizza"),
        ("emozione", "ho paura"),
    ],
)
def test_a_remark_is_no_play_even_if_it_holds_a_right_word(clue, remark):
    assert [JUDGE.check(one, remark).reason for one in (clue, "metallo")] == ["empty", "empty"]


@pytest.mark.parametrize("long_shot", ["uffa, tavolo", "tavoloo", "zurlipotto"])
def test_when_doubts_are_guessed_only_three_long_shots_in_a_row_are_free(long_shot):
    game = new_game(deck(front="LTGZ"), on_unsure="guess")
    sizes = []
    for answer in [*[long_shot] * 5, "leone", long_shot]:
        play(game, "Luca", long_shot if len(sizes) == 0 else "ehm")
        play(game, "Anna", answer)
        sizes.append(hand_sizes(game)[0])
    assert sizes == [5, 5, 5, 6, 7, 6, 6]


@pytest.mark.parametrize(("on_unsure", "cards"), [("ignore", 5), ("guess", 8)])
def test_mumbling_is_limited_too_but_only_when_doubts_are_guessed(on_unsure, cards):
    game = new_game(on_unsure=on_unsure)
    for _ in range(6):
        play(game, "Anna", None, heard=["carta", "Carta."])
    assert hand_sizes(game)[0] == cards


def test_after_a_mumble_a_word_on_the_same_card_must_be_heard_as_it_is():
    def last_event(*tries):
        game = new_game(deck(front="LTGZ"), on_unsure="guess")
        return [play(game, "Anna", None, heard=heard) for heard in tries][-1][0].__class__.__name__

    mumble, misheard = ["tavoloo", "tavolu"], ["leonee", "leonu"]
    assert last_event(misheard) == "Accepted"
    assert last_event(mumble, misheard) == "Rejected"
    assert last_event(mumble, ["leone"]) == "Accepted"
