import pytest

from itzi_core import InputError
from itzi_core.italian.alphabet import parse_letters
from itzi_core.italian.folding import key_of, split_words
from itzi_core.italian.foreign import is_heard_as
from itzi_core.italian.inflection import inflect
from itzi_core.italian.numbers import ordinal, spoken
from itzi_core.italian.sounds import sound_key
from itzi_core.italian.wordlist import EVERYDAY, word_list


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("L’Aquila", "l aquila"),
        ("PERÒ", "pero'"),
        ("caffe'", "caffe'"),
        ("'pero'", "pero"),
        ("Forli\u0300", "forli'"),
        ("Škoda", "skoda"),
        ("Tromsø", "tromso"),
        ("ele\u00adfan\u200bte", "elefante"),
        ("Trinidad\xa0& Tobago", "trinidad e tobago"),
        ("4x4", "quattro per quattro"),
        ("1° maggio", "primo maggio"),
        ("ＬＥＯＮＥ 🦁", "leone"),
        ("кот", "кот"),
    ],
)
def test_folding(text, words):
    assert split_words(text) == words.split()


def test_numbers_are_spoken():
    said = [spoken(digits) for digits in ("8", "21", "180", "500", "1000", "2028", "007")]
    assert said == "otto ventuno centottanta cinquecento mille duemilaventotto zerozerosette".split()
    assert [ordinal(n) for n in (2, 9, 14, 23)] == "secondo nono quattordicesimo ventitreesimo".split()


@pytest.mark.parametrize(
    ("word", "has", "lacks"),
    [
        ("oca", "oche", "oce"),
        ("baco", "bachi", "baci"),
        ("asparago", "asparagi", "asparaga"),
        ("camicia", "camicie", "camice"),
        ("arancia", "arance", "aranci"),
        ("mela", "mele", "meli"),
        ("ala", "ali", "ale"),
        ("orso polare", "orsi polari", "orso polari"),
        ("bocca di leone", "bocche di leone", "bocche di leoni"),
    ],
)
def test_plurals(word, has, lacks):
    forms = [" ".join(form) for form in inflect(word.split())]
    assert has in forms
    assert lacks not in forms


def test_feminines_are_opt_in():
    assert ["attrici"] in inflect(["attore"], gender=True)
    assert ["autisti"] in inflect(["autista"], gender=True)
    assert inflect(["attore"]) == [["attori"]]


def test_sounds():
    for one, other in map(
        str.split, ("cuoco quoco", "coniglio conilio", "acqua acua", "ingegnere ingegniere")
    ):
        assert sound_key(one) == sound_key(other)
    assert sound_key("cena") != sound_key("chena")
    assert is_heard_as("rugby", sound_key("regbi"))
    assert not is_heard_as("rugby", sound_key("rigbo"))


def test_word_list_has_words_and_not_misspellings():
    words = word_list()
    for word in ("però", "è", "giraffa", "zebra", "consigliò", "regnò", "mangerà"):
        assert words.in_dictionary(split_words(word)[0]), word
    for word in ("kane", "cavalo", "acua", "aereoporto"):
        assert not words.in_dictionary(key_of(word)), word
    assert words.zipf("ornitorinco") < EVERYDAY < words.zipf("tavolo")


def test_letters():
    assert parse_letters("s, p q É s") == parse_letters(["S", "P", "Q", "E"]) == "SPQE"
    for bad in ("AB1", "A-B", "ß", "Ж", 5, [1]):
        with pytest.raises(InputError, match="letters must be"):
            parse_letters(bad)
