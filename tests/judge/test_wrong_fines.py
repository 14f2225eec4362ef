"""Right answers that no list of ours holds, by the kind of fine that they once drew. Each has a wrong look-alike."""

import pytest
from support import JUDGE


@pytest.mark.parametrize(
    ("clue", "spared", "refused"),
    [
        # Titles that sound like talk.
        ("canzone", "Chi sei davvero; Ma come fai; Sì o no", "non lo so; ehm; a chi tocca?"),
        ("programma-tv", "Sarà vero?; Che dici", "passo; aspetta un attimo"),
        # One thing with two nouns.
        (
            "mestiere",
            "aiutante fabbro; saldatore meccanico; apprendista sarto; cuoco pasticciere",
            "cuoco, pompiere; cuoco e sarto",
        ),
        ("fiume", "Adda-Oglio", "Adda Oglio; Adda, Oglio"),
        ("dolce", "torta ricotta e fragole", "tiramisù, gelato"),
        ("animale", "cane-lupo", "leone tigre"),
        # Foreign words.
        ("strumento-musicale", "kuzhira; qanbuzi", "asdfgh; sdkfjh"),
        ("piatto-straniero", "patata bollita", "patata grande"),
        # Borrowed names.
        ("fiume", "orata; cardo", "forchetta; tavolo; Laura Pausini"),
        ("colore", "cardo; tufo", "forchetta; pattumiera"),
        ("cantante", "Twain", "Alessandro Manzoni; scolapasta"),
        # Misspellings that meet another word.
        ("vino", "Bracchetto", "bassotto"),
        ("capitale", "phon penh; Copenagne", "Milano; Zurlandia"),
    ],
)
def test_the_right_ones_are_spared_and_the_wrong_ones_are_not(clue, spared, refused):
    assert [answer for answer in spared.split("; ") if JUDGE.check(clue, answer).status == "invalid"] == []
    assert [answer for answer in refused.split("; ") if JUDGE.check(clue, answer).status != "invalid"] == []


def test_two_nouns_may_be_one_valid_trade():
    assert JUDGE.check("mestiere", "aiutante fabbro", letters="A").is_valid


@pytest.mark.parametrize(
    ("phrase", "by_its_head", "by_its_sense"),
    [
        ("mela di Adamo", "frutto", "parte-del-corpo"),
        ("bocca di leone", "parte-del-corpo", "fiore"),
        ("piede di porco", "parte-del-corpo", "attrezzo"),
    ],
)
def test_a_set_phrase_is_a_sense_of_its_own(phrase, by_its_head, by_its_sense):
    assert [JUDGE.check(clue, phrase).is_valid for clue in (by_its_head, by_its_sense)] == [False, True]


def test_judea_is_a_place_and_no_slur():
    assert JUDGE.check("deserto", "deserto della Giudea").is_valid
