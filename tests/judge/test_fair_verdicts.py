"""Surnames, what is said about people, a user's lists, and strict spelling."""

import pytest
from support import JUDGE

from itzi_core import Entry, Judge, Lexicon
from itzi_core.italian.folding import stressed_key_of
from itzi_core.lexicon.shipped import shipped

STRICT = Judge(strict_spelling=True)


@pytest.mark.parametrize(
    ("clue", "answer", "own", "next"),
    [
        ("attore", "Di Caprio", "D", "C"),
        ("personaggio-famoso", "di caprio", "D", "C"),
        ("attore", "io dico De Niro", "D", "N"),
        ("calciatore", "Del Piero", "D", "P"),
        ("pittore", "Da Vinci", "D", "V"),
    ],
)
def test_a_surname_counts_on_its_particle(clue, answer, own, next):
    assert JUDGE.check(clue, answer, letters=own).is_valid
    assert not JUDGE.check(clue, answer, letters=next).is_valid


@pytest.mark.parametrize("answer", ["Di Ferrari", "De Zurli", "Dalla Bianchi", "De La Zurla"])
def test_an_unlisted_surname_is_not_the_name_after_its_particle(answer):
    verdict = JUDGE.check("cognome", answer, letters="D")
    assert (verdict.status, verdict.initial) == ("unsure", "D")


def test_what_is_no_particle_is_still_skipped():
    answers = [("lago", "di Garda"), ("scrittore", "M di Manzoni"), ("cantante", "la Pausini")]
    verdicts = [JUDGE.check(*one) for one in answers]
    assert [(verdict.is_valid, verdict.initial) for verdict in verdicts] == [
        (True, "G"),
        (True, "M"),
        (True, "P"),
    ]
    assert JUDGE.check("attore", "La Rocca", letters="L").status == "unsure"


@pytest.mark.parametrize(
    "answer", ["Obama", "cinese", "donna cinese", "ebreo", "Cina", "africano", "Maria", "nonna"]
)
def test_no_message_says_what_a_person_is_not(answer):
    for clue in ("È nero", "È giallo", "È bianco", "È pesante", "Puzza", "È pericoloso", "È una cosa"):
        verdict = JUDGE.check(clue, answer)
        assert f"non {clue.lower()}" not in verdict.message
        assert verdict.status != "invalid" or clue not in verdict.message


def test_a_message_still_explains_a_thing():
    assert (
        JUDGE.check("È nero", "Obama").message == "«Obama» è il nome di un personaggio famoso: qui non vale."
    )
    assert JUDGE.check("È una nazione", "Roma").message == "«Roma» è una città: non è una nazione."


def test_people_are_not_things():
    #: These are first of all people in the word kinds, but are everyday things too.
    things = """console ometto duchesse saldatore seminatrice lavavetri verga lettore lavapiatti omino modello
    ballerina pedone mascotte pandora canottiere spencer gemelli cocca gip ricevente Commodore tutore marcatore
    veline guida velina Giotto pan veneziana Raffaello cervella crono spia grafico kohl starter vespasiano Golia
    Amica ballerine passeggeri postina"""
    vocabulary = shipped().vocabulary
    people = {"persona", "mestiere", "parente", "popolo"}
    firsts = {entry: vocabulary.word(stressed_key_of(entry)) for entry in JUDGE.entries("cosa")}
    found = {
        entry
        for entry, word in firsts.items()
        if word.is_well_known and word.first_kind and vocabulary.kinds[word.first_kind - 1].id in people
    }
    assert found - set(things.split()) == set()
    for answer in ("donna", "le donne", "uomo", "re", "bambina"):
        assert JUDGE.check("cosa", answer).status == "invalid", answer


@pytest.mark.parametrize(
    "own",
    [
        Lexicon("frutto", "È un frutto", ["mela", "zurlipo"]),
        Lexicon("frutto", extends="frutto", remove=["pesca", "arancia"], wrong=["fragola"]),
        Lexicon("frutto", extends="frutto", entries=["zurlipo", "axolotl"], includes=["pokemon"]),
        Lexicon("mammifero", "È un mammifero", ["cane"], coverage="complete"),
    ],
)
def test_a_users_list_for_one_clue_causes_no_fine_on_another(own):
    judge = Judge(lexicons=own)
    answers = ["pesca", "arance", "fragola", "zurlipo", "Togepi", "gatto", "torta di pesche", "la balena"]
    for clue in ("cibo", "nel-frigorifero", "animale", "dolce", "quattro-zampe", "verdura"):
        spared = [answer for answer in answers if JUDGE.check(clue, answer).status != "invalid"]
        assert [answer for answer in spared if judge.check(clue, answer).status == "invalid"] == [], clue


def test_what_becomes_of_the_words_that_a_users_list_lacks():
    short = Judge(lexicons=Lexicon("frutto", "È un frutto", ["mela", "zurlipo"]))
    assert [short.check("cibo", answer).status for answer in ("pesca", "zurlipo")] == ["valid", "valid"]
    assert not short.check("frutto", "pesca").is_valid
    struck = Judge(lexicons=Lexicon("frutto", extends="frutto", remove=["feijoa"]))
    assert struck.check("cibo", "feijoa").status == "unsure"


@pytest.mark.parametrize(
    ("clue", "wrong", "right"),
    [
        ("frutto", "arancie", "arance"),
        ("cibo", "focaccie", "focacce"),
        ("frutto", "ciliege", "ciliegie"),
        ("mestiere", "medichi", "medici"),
        ("mestiere", "meccanichi", "meccanici"),
        ("verdura", "asparaghi", "asparagi"),
        ("animale", "lombrici", "lombrichi"),
        ("animale", "gorille", "i gorilla"),
        ("animale", "koale", "koala"),
        ("capo-di-abbigliamento", "pigiame", "pigiama"),
        ("mestiere", "attora", "attrice"),
        ("animale", "orsi polare", "orsi polari"),
        ("animale", "pesci spade", "pesci spada"),
        ("animale", "ele fante", "elefante"),
        ("animale", "l e o n e", "leone"),
        ("nazione", "Statiu niti", "Stati Uniti"),
        ("citta", "laquila", "L'Aquila"),
        ("animale", "un'orso", "un orso"),
        ("animale", "un'elefante", "un elefante"),
        ("animale", "un ape", "un'ape"),
        ("animale", "il struzzo", "lo struzzo"),
        ("animale", "i orsi", "gli orsi"),
        ("animale", "l orso", "l’orso"),
        ("animale", "il gatti", "i gatti"),
        ("animale", "le leone", "il leone"),
        ("capo-di-abbigliamento", "le camice", "le camicie"),
        ("animale", "la gatto", "la gatta"),
    ],
)
def test_strict_spelling_accepts_only_what_a_teacher_would(clue, wrong, right):
    verdict = STRICT.check(clue, wrong)
    assert (verdict.is_valid, verdict.misspelt) == (False, True)
    assert STRICT.check(clue, right).is_valid
    assert JUDGE.check(clue, wrong).is_valid


def test_strict_spelling_accepts_the_forms_that_a_teacher_lists():
    judge = Judge(
        lexicons=Lexicon("x", "È un coso", [Entry("zurlancia", forms=("zurlancie",))]), strict_spelling=True
    )
    assert judge.check("x", "zurlancie").is_valid
    assert (
        STRICT.check("frutto", "arancie").message
        == "«arancie» non è scritto in modo corretto: la parola è «arancia»."
    )
