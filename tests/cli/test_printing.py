import re
from io import BytesIO
from itertools import pairwise

import pytest
from pypdf import PdfReader
from support import deck

from itzi_core import Deck, DeckError, build_deck
from itzi_core.printing import art, deck_pdf


def cards(page):
    """The text on each card of a page, by the card's centre in millimetres."""
    found = {}

    def visit(text, matrix, *_):
        if matrix[4] and text.strip():
            centre = (round(matrix[4] / 72 * 25.4), round(matrix[5] / 72 * 25.4))
            found[centre] = found.get(centre, "") + re.sub(r"\s", "", text)

    page.extract_text(visitor_text=visit)
    return found


def test_each_back_lies_behind_its_front():
    printed = build_deck(clues=["animale", "vola"])
    *pages, rules = PdfReader(BytesIO(deck_pdf(printed))).pages
    assert {tuple(round(float(side) / 72 * 25.4) for side in page.mediabox[2:]) for page in pages} == {
        (210, 297)
    }
    pairs = []
    for front, back in zip(map(cards, pages[::2]), map(cards, pages[1::2]), strict=True):
        pairs += [(text, back[210 - x, y]) for (x, y), text in front.items()]
    assert pairs[:75] == [tuple(face.chars for face in card.faces) for card in printed.letter_cards]
    assert [back for _, back in pairs[75:]] == ["?INDIZIO"] * 48
    assert all(
        card.text.replace(" ", "") in front
        for card, (front, _) in zip(printed.clue_cards, pairs[75:], strict=True)
    )
    assert "Come si gioca" in rules.extract_text()


def test_the_colours_differ_in_grey():
    greys = sorted(0.299 * ink.red + 0.587 * ink.green + 0.114 * ink.blue for ink in art.INKS.values())
    assert min(lighter - darker for darker, lighter in pairwise(greys)) > 0.2


def test_the_command_prints_the_users_own_clues(itzi, write, tmp_path):
    write("mie/zia.yaml", "{clue: Piace a zia Pina, entries: [torta]}")
    options = ("--lexicons", "mie", "--unknown-clues", "unsure", "--clue", "zia", "--clue", "Rotola giù")
    assert itzi("deck", "--out", "m.PDF", *options).code == 0
    text = " ".join(" ".join(page.extract_text().split()) for page in PdfReader(tmp_path / "m.PDF").pages)
    assert "Piace a zia Pina" in text and "Rotola giù" in text
    assert "already exists" in itzi("deck", "--out", "m.PDF").err
    write("d.yaml", deck(clues=2, letters=2).to_yaml())
    assert itzi("deck", "--deck", "d.yaml", "--out", "d.pdf").code == 0
    assert len(PdfReader(tmp_path / "d.pdf").pages) == 3


@pytest.mark.parametrize(("text", "cause"), [("È un 🦁", "the font has no"), ("x" * 150, "too long")])
def test_a_clue_that_cannot_be_printed_is_named(text, cause):
    plain = deck(clues=1, letters=1)
    card = plain.clue_cards[0]
    with pytest.raises(DeckError, match=cause):
        deck_pdf(Deck([type(card)("C", "x", text, card.colors, card.icon)], plain.letter_cards))
