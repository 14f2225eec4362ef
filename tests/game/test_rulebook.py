"""Each example about play in the printed rules."""

import pytest
from support import deck, face, hand_sizes, kinds, new_game, play

from itzi_core import ClueCard, CommandError, Game, Rules, Variant, playable_letters


def test_each_player_is_dealt_five_letter_cards_and_all_see_one_clue(judge):
    game = Game.new(["Anna", "Luca"], seed=7, judge=judge)
    anna, luca = game.view("Anna"), game.view("Luca")
    assert len({card.id for card in anna.hand + luca.hand if len(card.faces) == 2}) == 10
    assert anna.table == luca.table
    assert isinstance(anna.table, ClueCard)


@pytest.mark.parametrize("answer", ["Leone", "Topo"])
def test_a_right_answer_discards_the_card_and_a_new_clue_is_revealed(answer):
    game = new_game()
    before = game.view("Anna")
    assert kinds(play(game, "Anna", answer, card=before.hand[2].id, face=0)) == "Accepted Revealed"
    after = game.view("Anna")
    assert after.hand == before.hand[:2] + before.hand[3:]
    assert after.table != before.table


def test_both_sides_of_a_card_count_but_one_at_a_time():
    game = new_game()
    assert play(game, "Anna", "rana", face=0)[0].verdict.reason == "wrong_letter"
    assert play(game, "Anna", "rana")[0].face == 1


def test_the_first_with_no_cards_wins():
    game = new_game()
    events = [play(game, "Luca", "leone") for _ in range(5)]
    assert kinds(events[-1]) == "Accepted Won"
    assert game.view().winner == "Luca"


@pytest.mark.parametrize(("answer", "reason"), [("Peperone", "not_in_category"), ("Ananas", "wrong_letter")])
def test_an_invalid_card_goes_back_with_a_penalty(answer, reason):
    game = new_game(deck("frutto"))
    before = game.view("Anna")
    events = play(game, "Anna", answer, card=before.hand[0].id, face=1)  # S P Q R
    assert (kinds(events), events[0].verdict.reason) == ("Rejected Drew", reason)
    assert (game.view("Anna").hand[:5], hand_sizes(game), game.view().table) == (
        before.hand,
        [6, 5, 5],
        before.table,
    )


def test_golden_retriever_counts_on_g_and_not_r():
    game = new_game(deck("razza-di-cani"))
    assert kinds(play(game, "Anna", "Golden Retriever", face=1)) == "Rejected Drew"
    assert kinds(play(game, "Anna", "Golden Retriever", face=0)) == "Accepted Revealed"


def test_the_speaker_holds_no_cards_and_settles_disagreements():
    game = new_game(deck("frutto"), speaker="Nonna")
    (asked,) = play(game, "Anna", "pomodoro")
    assert game.view("Nonna").hand == ()
    assert [game.view(name).can_rule for name in ("Nonna", "Luca")] == [True, False]
    for by in (None, "Luca"):
        with pytest.raises(CommandError, match="only the Speaker"):
            game.rule(asked.play_id, valid=True, by=by)
    assert kinds(game.rule(asked.play_id, valid=True, by="Nonna")) == "Ruled Accepted Revealed"


def test_colors_only_yellow_and_blue_count_for_a_yellow_and_blue_clue():
    game = new_game(deck("produttore-di-auto", front="AFLM", colors=("yellow", "blue")), variant="colors")
    assert game.view("Anna").letters == "FMPR"
    assert play(game, "Anna", "Lancia")[0].verdict.reason == "wrong_color"
    assert (
        kinds(play(game, "Anna", "Fiat") + play(game, "Anna", "Maserati"))
        == "Accepted Revealed Accepted Revealed"
    )


def test_icon_only_pizza_cards_count_for_a_pizza_clue():
    game = new_game(variant="icon")
    assert play(game, "Anna", "rana")[0].verdict.reason == "wrong_icon"
    assert play(game, "Anna", "zebra")[0].verdict.reason == "wrong_letter"
    assert kinds(play(game, "Anna", "leone")) == "Accepted Revealed"


@pytest.mark.parametrize("variant", Variant)
def test_each_variant_has_a_name_a_sentence_and_a_rule_of_its_own(variant):
    def letters(variant):
        clue = ClueCard("c", "animale", "È un animale", ("green", "blue"), "sun")
        return [playable_letters(face("ABCD", icon), clue, variant) for icon in ("pizza", "sun")]

    for other in set(Variant) - {variant}:
        assert variant.label != other.label
        assert variant.description != other.description
        assert letters(variant) != letters(other)


def test_combo_green_and_blue_letters_or_any_letter_with_the_sun():
    clue = ClueCard("c", "animale", "È un animale", ("green", "blue"), "sun")
    assert playable_letters(face("ABCD", "pizza"), clue, Variant.COMBO) == "CD"
    assert playable_letters(face("ABCD", "sun"), clue, Variant.COMBO) == "ABCD"


@pytest.mark.parametrize(
    ("variant", "letters"), [("classic", "LTGC"), ("colors", "TC"), ("icon", ""), ("combo", "TC")]
)
def test_reverse_deals_clue_cards_and_works_with_each_variant(variant, letters):
    game = new_game(deck(back="LTGC", icon="star"), variant=variant, reverse=True)
    view = game.view("Anna")
    assert ([card.clue_id for card in view.hand], view.table.chars) == (["animale"] * 5, "LTGC")
    assert {option.letters for option in view.options} == {letters}
    assert kinds(play(game, "Anna", "topo")) == ("Accepted Revealed" if letters else "Rejected Drew")
    assert all(isinstance(card, ClueCard) for card in game.view("Anna").hand)


def test_in_reverse_the_first_rid_of_all_clue_cards_wins(judge):
    cards = deck(["animale", "frutto"], back="LTGC", clues=10)
    game = Game.new(["Anna", "Luca"], rules=Rules(reverse=True), seed=1, judge=judge, deck=cards)
    for card in game.view("Anna").hand:
        assert (
            play(game, "Anna", "limone" if card.clue_id == "frutto" else "leone")[0].clue_id == card.clue_id
        )
    assert game.view().winner == "Anna"
