from collections import Counter

import pytest
from support import deck

from itzi_core import Deck, DeckError, Game, Judge, Lexicon, Rules, build_deck
from itzi_core.italian.folding import key_of


def test_the_standard_deck_has_one_card_for_a_clue(judge):
    standard = Deck.standard()
    assert {(card.clue_id, card.text) for card in standard.clue_cards} <= {c[:2] for c in judge.clues()}
    assert len({card.clue_id for card in standard.clue_cards}) == len(standard.clue_cards) == 237
    assert len(standard.letter_cards) == 75


def test_no_face_is_a_dud(judge):
    initials = [
        {key_of(hint)[0].upper() for hint in judge.hints(c.id, limit=None, familiar_only=True)}
        for c in judge.clues()
    ]
    for card in Deck.standard().letter_cards:
        for face in card.faces:
            assert len(set(face.chars)) == len({letter.color for letter in face.letters}) == 4
            assert sum(not own.isdisjoint(face.chars) for own in initials) >= 110, face.chars


def test_a_seed_gives_one_deck_and_it_survives_its_file(judge, write):
    one, same, other = (
        build_deck(judge=judge, theme="cibo", difficulty="easy", seed=seed) for seed in (1, 1, 2)
    )
    assert one == same == Deck.load(write("deck.yaml", one.to_yaml())) != other
    assert {judge.clue(card.clue_id)[3:5] for card in one.clue_cards} == {("cibo", "easy")}


def test_a_deck_for_one_tiny_lexicon_follows_its_letters_and_seats_eight():
    judge = Judge(lexicons=Lexicon("x", "È un Pokémon", ["Pikachu", "Eevee"]), builtin=False)
    tiny = build_deck(judge=judge)
    counts = Counter(char for card in tiny.letter_cards for face in card.faces for char in face.chars)
    assert counts["P"] == counts["E"] == 150
    assert (
        len(Game.new(list("abcdefgh"), rules=Rules(reverse=True), judge=judge, deck=tiny).view("h").hand) == 5
    )


def test_an_empty_choice_names_the_themes(judge):
    with pytest.raises(DeckError, match="the themes are animali"):
        build_deck(judge=judge, theme="nulla")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 7", ":1: format version 7 is newer"),
        ("yellow, blue], icon: pizza", "yellow, pink], icon: pizza", ":5: 'pink' is no color"),
        (", icon: pizza}", "}", ":5: a clue card needs the key 'icon'"),
        ("id: L000", "id: C000", ":8: another card has the id 'C000'"),
        ("LTGC", "LTG", ":10: 3 letters but 4 colors"),
        ("LTGC", "LTGE\u0300", ":10: 'È' is not a capital letter"),
        ("LTGC", "LTG4", ":10: '4' is not a capital letter"),
    ],
)
def test_a_broken_deck_names_its_line(write, old, new, message):
    with pytest.raises(DeckError, match=r"deck\.yaml" + message):
        Deck.load(write("deck.yaml", deck(clues=1, letters=1).to_yaml().replace(old, new, 1)))
