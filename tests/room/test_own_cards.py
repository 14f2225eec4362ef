import pytest
from support import JUDGE, deck, kinds

from itzi_core import Judge, Lexicon, SaveError, suggest_plays
from itzi_core.room import Room, RoomError, Settings

AUNT = "<b>Piace</b> alla zia Pina"


def table(*names, deck=None, judge=JUDGE, **settings):
    room = Room(Settings(**settings), judge=judge, seed=1, deck=deck)
    for name in names:
        room.sit(name, 0)
    return room


def texts(room):
    return {card.text for card in room.game.deck.clue_cards}


def test_a_pasted_list_is_tidied_and_each_card_says_how_it_is_judged():
    room = table("Anna", "Luca")
    room.set_cards("s1", f"\ufeff1. Frutti\r\n\r\n---\n•\tE\u0300 un animale\n- frutti \n{AUNT}\u200e", 0)
    assert [(card.text, card.judged, card.read_as) for card in room.view("s2", 0).own_cards] == [
        ("Frutti", "whole", "È un frutto"),
        ("È un animale", "whole", "È un animale"),
        (AUNT, "letter", None),
    ]


@pytest.mark.parametrize(
    ("seat", "cards", "code", "told"),
    [
        ("s2", "Frutti", "not_host", "ospita"),
        ("s1", "Frutti\n\n" + "x" * 81, "bad_card", "La riga 3 ha più di 80 caratteri"),
        ("s1", "a\x1b[31mb", "bad_card", "La riga 1 ha un carattere"),
        ("s1", ["Frutti", 7], "bad_card", "La riga 2"),
        ("s1", [f"Carta {number}" for number in range(101)], "too_many_cards", "al massimo 100"),
    ],
)
def test_cards_that_are_refused_leave_the_earlier_ones(seat, cards, code, told):
    room = table("Anna", "Luca", deck=["Colori"])
    with pytest.raises(RoomError) as error:
        room.set_cards(seat, cards, 0)
    assert (error.value.code, told in error.value.message) == (code, True)
    assert [card.text for card in room.view("s1", 0).own_cards] == ["Colori"]


@pytest.mark.parametrize("cards", ["Frutti", deck("frutto")], ids=["text", "deck"])
def test_they_are_saved_and_dealt_again_in_a_rematch(cards):
    room = table("Anna", "Luca", deck=cards, hand_size=1)
    room.start("s1", 0)
    first = room.game.deck
    room.play("s1", suggest_plays(room.view("s1", 1).game, JUDGE)[0].answer, 1, round=1)
    room = Room.from_json(room.to_json(), judge=JUDGE)
    room.start("s1", 2)
    room.start("s2", 2)
    assert (room.number, room.game.deck, len(texts(room))) == (2, first, 1)


def test_a_card_with_no_lexicon_is_judged_on_its_letter_and_the_table_has_the_rest():
    room = table("Anna", "Luca", deck=[AUNT], hand_size=1)
    room.start("s1", 0)
    room = Room.from_json(room.to_json(), judge=JUDGE)
    view = room.view("s1", 0)
    assert (view.game.table.text, view.readings[0].judged, view.own_cards) == (AUNT, "letter", ())
    words = JUDGE.hints("animale", limit=None, familiar_only=True)
    fitting = next(word for word in words if word[0].upper() in view.game.letters)
    other = next(word for word in words if word[0].upper() not in room.view("s2", 0).game.letters)
    assert kinds(room.play("s2", other, 1, round=1)) == "Rejected Drew"
    assert kinds(room.play("s1", fitting, 1, round=1)) == "RulingRequested"

    alone = table("Anna", deck=[AUNT], bots=1, hand_size=1)
    alone.start("s1", 0)
    assert kinds(alone.play("s1", fitting, 1, round=1)).endswith("Accepted Won")


def test_a_lexicon_that_is_gone_is_noticed_beside_a_card_that_never_had_one():
    judge = Judge(lexicons=Lexicon("zorbo", "È uno zorbo", ["alfa", "beta"]))
    room = table("Anna", "Luca", deck=["È uno zorbo", AUNT], judge=judge)
    room.start("s1", 0)
    with pytest.raises(SaveError, match="no lexicon for the deck's clue 'zorbo'"):
        Room.from_json(room.to_json(), judge=JUDGE)


def test_themes_are_dealt_beside_the_own_cards():
    room = table("Anna", "Luca", deck=[AUNT], themes=["piante", "animali"])
    room.start("s1", 0)
    assert {JUDGE.clue(text).theme for text in texts(room) - {AUNT}} == {"piante", "animali"}
    assert AUNT in texts(room)
    with pytest.raises(RoomError, match="bad settings"):
        table(themes=["draghi"])


def test_the_view_says_why_no_game_can_be_dealt():
    room = table("Anna", deck=["Frutti"], reverse=True, hand_size=9)
    assert "due giocatori" in room.view("s1", 0).obstacle
    for bots, is_too_many in ((4, False), (5, True)):
        room.configure("s1", Settings(reverse=True, hand_size=9, bots=bots), 0)
        assert ("Le carte non bastano" in (room.view("s1", 0).obstacle or "")) == is_too_many


def test_a_card_may_be_judged_in_part():
    (card,) = table(deck=["È un formaggio puzzolente delle Ardenne"]).view(None, 0).own_cards
    assert (card.judged, "Ardenne" in card.unchecked, "Ardenne" in card.message) == ("part", True, True)
