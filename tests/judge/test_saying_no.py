import pytest
from support import JUDGE, hand_sizes, kinds, new_game, play

from itzi_core import InputError, Judge, Lexicon, LexiconError, Verdict
from itzi_core.italian.folding import split_words
from itzi_core.italian.offensive import has_obscenity


@pytest.mark.parametrize(
    ("clue", "valid", "unsure", "invalid"),
    [
        ("a-scuola", "lavagna", "acqua; felpa; zurlipotto", "balena; Zagabria; nevicare"),
        ("cantante", "Ultimo", "Tavolo Rosso; Zurlini", "forchetta"),
        ("citta", "Roma", "Zurlonia", "banana"),
        ("fiume", "Po", "Laura Zurlini", "Laura Pausini"),
        ("animale", "uomo", "forbice di mare", "il tavolo rosso; macchina da scrivere"),
        ("e-rosso", "rubino", "la poltrona di quel torero; ubiquità rossa", "neve"),
        ("nel-bosco", "quercia", "", "baobab"),
        ("in-ospedale", "infermiere; infermiera", "", "balene"),
    ],
)
def test_the_three_bands(judge, clue, valid, unsure, invalid):
    for status, answers in {"valid": valid, "unsure": unsure, "invalid": invalid}.items():
        answers = [answer for answer in answers.split("; ") if answer]
        assert {answer: judge.check(clue, answer).status for answer in answers} == dict.fromkeys(
            answers, status
        )


def test_a_refusal_says_what_the_word_is(judge):
    verdict = judge.check("nello-spazio", "io dico il peperone")
    assert (verdict.known_as, verdict.to_dict()["known_as"]) == ("una verdura", "una verdura")
    assert verdict.message == "«peperone» è una verdura: non si trova nello spazio."
    assert judge.check("taglia-o-punge", "banana").message.endswith("non taglia né punge.")
    assert Verdict.from_dict(verdict.to_dict()) == verdict


def test_a_doubt_tells_an_unknown_word_from_an_unlisted_one():
    judge = Judge(lexicons=Lexicon("x", "Cose buffe", ["naso"]))
    assert "so solo che è una verdura" in judge.check("x", "peperone").message
    assert "è una parola che non conosco" in judge.check("x", "zurlipotto").message


@pytest.mark.parametrize("clue", ["animale", "a-scuola", "cantante", "nazione", "canzone"])
def test_mashed_keys(judge, clue):
    mashed = ["asdfgh", "qwe", "jkjkjk", "sdkfjh", "xzxcz", "rtyu56", "plokij", "òàùè", "hdhsjs kdkd"]
    assert {judge.check(clue, keys).reason for keys in mashed} == {"not_a_word"}


def test_odd_names_are_not_mashed_keys():
    judge = Judge(lexicons=Lexicon("x", "È un nome strano", ["Zeno"]))
    names = ["Rkomi", "Bnkr44", "Zygarde", "Szczecin", "Xzibit", "Qyburn", "Tchouameni", "trambiglio"]
    assert {judge.check("x", name).status for name in names} == {"unsure"}


def test_a_users_lexicon_refuses_only_the_kinds_that_it_settles():
    def statuses(**keys):
        judge = Judge(lexicons=Lexicon("x", "Sta in un acquario", ["alga"], disputed=["rana"], **keys))
        return [judge.check("x", word).status for word in ("rana", "sedie", "leone di peluche", "pesca")]

    assert statuses() == ["unsure"] * 4
    assert statuses(settled=["mobile", "animali", "frutto"]) == ["unsure", "invalid", "unsure", "unsure"]
    with pytest.raises(LexiconError, match="unknown kind 'mobili'"):
        statuses(settled=["mobili"])


def test_another_gender_of_an_entry_is_not_fined():
    judge = Judge(
        lexicons=Lexicon(
            "x", "Sta qui", ["infermiere", "mela"], inflect="none", settled=["persone", "piante"]
        )
    )
    assert [judge.check("x", word).status for word in ("infermiera", "melo")] == ["unsure", "invalid"]


def test_a_rare_word_is_refused_only_by_a_clue_foreign_to_its_kind():
    def status(*entries):
        return (
            Judge(lexicons=Lexicon("x", "Sta qui", entries, settled=["cibi", "piante"]))
            .check("x", "salak")
            .status
        )

    assert (status("sedia"), status("mela", "pera", "banana", "fragola", "kiwi")) == ("invalid", "unsure")


def test_a_lexicon_may_accept_a_kind_whole_but_never_hints_it():
    judge = Judge(lexicons=Lexicon("x", "Arreda", ["tappeto"], kinds=["mobile"], wrong=["sedia"]))
    assert [judge.check("x", word).status for word in ("armadi", "sedia")] == ["valid", "invalid"]
    assert judge.hints("x") == ["tappeto"]


def test_an_include_may_be_hidden():
    judge = Judge(lexicons=Lexicon("x", "Si beve", ["acqua"], includes=["vino"], hide=["vino"]))
    assert (judge.check("x", "chianti").is_valid, judge.hints("x")) == (True, ["acqua"])


def test_confidence_follows_the_evidence():
    insects = [
        "ape",
        "mosca",
        "vespa",
        "zanzara",
        "farfalla",
        "libellula",
        "coccinella",
        "cicala",
        "tafano",
        "lucciola",
    ]
    lexicon = Lexicon(
        "x",
        "Ronza",
        insects,
        disputed=["gallina"],
        unlikely=["struzzo"],
        settled=["verdura", "piante"],
        tails=["free"],
    )
    answers = ["ape", "ape del prato", "gallina", "calabrone", "struzzo", "sgabello", "peperone", "asdfgh"]
    chances = [Judge(lexicons=lexicon).check("x", answer).confidence for answer in answers]
    assert chances == [0.99, 0.85, 0.5, 0.3, 0.2, 0.03, 0.01, 0.0]


def test_a_tail_that_may_change_the_answer_does_not_get_past_a_guess(judge):
    asked = [
        ("vola", "aereo rotto"),
        ("animale", "cane blorfo"),
        ("puzza", "piedi puliti"),
        ("e-freddo", "acqua bollente"),
    ]
    assert max(judge.check(*question).confidence for question in asked) < 0.5


def test_a_changed_reason_changes_the_confidence(judge):
    verdict = judge.check("animale", "zurlipotto")
    assert (verdict.replace(reason="ok").confidence, verdict.replace(letters="Z").confidence) == (0.99, 0.27)
    with pytest.raises(InputError, match="from 0 to 1"):
        verdict.replace(confidence=2)
    assert Verdict.from_dict(verdict.to_dict() | {"confidence": "high"}) == verdict


def test_under_guess_the_confidence_decides_and_nobody_is_fined():
    judge = Judge(lexicons=Lexicon("animale", extends="animale", disputed=["lurlo"], unlikely=["turlo"]))
    game = new_game(judge=judge, on_unsure="guess")
    assert [kinds(play(game, "Anna", word)) for word in ("turlo", "lurlipotto")] == ["Rejected"] * 2
    assert kinds(play(game, "Anna", "lurlo")) == "Accepted Revealed"
    assert hand_sizes(game) == [4, 5, 5]


@pytest.mark.parametrize(
    "slur",
    [
        "negro",
        "un frocio",
        "froccio",
        "terroni",
        "mongoloide",
        "muso giallo",
        "uomo negro",
        "sporco ebreo",
        "negrissimo",
        "frocetto",
        "n3gro",
        "zingaro",
        "vu cumprà",
    ],
)
def test_a_slur_is_invalid_on_every_clue(slur):
    allowed = {clue.id for clue in JUDGE.clues() if JUDGE.check(clue.id, slur).status != "invalid"}
    assert allowed == set()


def test_a_slur_is_invalid_even_if_a_user_lists_it_but_a_name_may_hold_one():
    judge = Judge(lexicons=Lexicon("x", "È un coso", ["negro", "Rio Negro", "Negri"]))
    assert [judge.check("x", word).is_valid for word in ("negro", "Rio Negro", "Negri")] == [
        False,
        True,
        True,
    ]
    assert judge.hints("x") == []


def test_no_message_supplies_an_obscenity(judge):
    verdict = judge.check("parte-del-corpo", "cazo")
    assert (verdict.is_valid, verdict.message) == (True, "Giusto: «cazo» vale con la C.")
    assert "merdoso" not in judge.check("aggettivo", "merdso").message
    assert "cazzo" not in judge.check("parte-del-corpo", "cazo", letters="A").message


def test_hints_are_fit_for_a_child(judge):
    hints = {
        hint.lower()
        for clue in judge.clues()
        for letter in "HQUZ"
        for hint in judge.hints(clue.id, letters=letter, limit=3)
        if clue.id not in ("vino", "arma")
    }
    assert hints.isdisjoint({"hm", "herpes", "whisky", "hennessy", "unicum", "uzi", "hashish", "havana club"})
    assert not any(has_obscenity(split_words(hint)) for hint in hints)
    assert {"birra", "vino", "vodka", "chianti"}.isdisjoint(judge.hints("bevanda", limit=None))
