"""What the PDF is made from: text with either kind of accent, and the table of variants."""

from io import BytesIO
from unicodedata import normalize

import pytest
from pypdf import PdfReader
from support import deck

from itzi_core import ClueCard, Deck, Judge, Lexicon, Variant, build_deck
from itzi_core.printing import deck_pdf

CLUE, NAME = "È una città italiana", "Città e caffè"


def from_a_file(form, write):
    cards = deck("citta-italiana", clues=1, letters=1)
    text = Deck(cards.clue_cards, cards.letter_cards, NAME).to_yaml()
    assert CLUE in text
    return Deck.load(write("deck.yaml", normalize(form, text)))


def from_python(form, write):
    card = ClueCard("C1", "citta-italiana", normalize(form, CLUE), ("red", "blue"), "sun")
    return Deck([card], deck(letters=1).letter_cards, normalize(form, NAME))


def from_a_lexicon(form, write):
    lexicon = Lexicon("mie", normalize(form, CLUE), [normalize(form, town) for town in ("Forlì", "Èboli")])
    return build_deck(judge=Judge(lexicons=lexicon, builtin=False), name=normalize(form, NAME))


def from_a_clue_with_no_lexicon(form, write):
    return build_deck(judge=Judge(unknown_clues="unsure"), clues=[normalize(form, "Rotola giù")])


@pytest.mark.parametrize("make", [from_a_file, from_python, from_a_lexicon, from_a_clue_with_no_lexicon])
def test_decomposed_accents_give_the_same_pdf(make, write):
    composed, decomposed = make("NFC", write), make("NFD", write)
    assert deck_pdf(decomposed) == deck_pdf(composed)


def test_the_printed_rules_have_every_variant():
    page = PdfReader(BytesIO(deck_pdf(deck(clues=1, letters=1)))).pages[-1]
    text = " ".join(page.extract_text().split())
    for variant in set(Variant) - {Variant.CLASSIC}:
        assert f"{variant.label}. {variant.description}" in text
    assert "Trova l'indizio" in text
