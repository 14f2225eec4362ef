import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

from itzi_core import Entry, InputError, Judge, Lexicon, Reason, UnknownClueError, Verdict
from itzi_core.lexicon.shipped import SHIPPED


def small(*entries, **keys):
    return Judge(lexicons=Lexicon("x", "È un coso", entries, **keys), builtin=False)


def test_a_clue_is_found_by_id_or_text(judge):
    assert {judge.check(name, "leone").clue for name in ("animale", "È un animale", "e' un ANIMALE.")} == {
        "animale"
    }


def test_an_unknown_clue_names_the_nearest(judge):
    with pytest.raises(UnknownClueError, match="nearest are animale") as error:
        judge.check("anmale", "leone")
    assert error.value.nearest[0] == "animale"


@pytest.mark.parametrize("call", [{"answer": None}, {"answer": "leone", "letters": "L1"}])
def test_bad_arguments(judge, call):
    with pytest.raises(InputError):
        judge.check("animale", **call)


def test_no_letters_is_not_any_letter(judge):
    assert judge.check("animale", "leone", letters="").reason == "wrong_letter"


def test_the_length_limit(judge):
    assert judge.check("animale", "leone".ljust(200)).is_valid
    verdict = judge.check("animale", "leone".ljust(10**6))
    assert (verdict.status, verdict.reason, len(verdict.answer)) == ("invalid", "too_long", 201)


def test_a_verdict_is_neither_true_nor_false_and_cannot_change(judge):
    verdict = judge.check("animale", "leone")
    with pytest.raises(TypeError, match="is_valid"):
        bool(verdict)
    with pytest.raises(AttributeError):
        verdict.status = "invalid"


def test_a_verdict_survives_json_and_pickle(judge):
    verdict = judge.check("animale", "l'elefnate", letters="espq")
    assert (
        Verdict.from_dict(json.loads(json.dumps(verdict.to_dict())))
        == verdict
        == pickle.loads(pickle.dumps(verdict))
    )


def test_each_reason_has_its_own_message():
    messages = {Verdict(clue="x", answer="a\x1b[2J", reason=reason, initial="A").message for reason in Reason}
    assert len(messages) == len(Reason)
    assert all(message.isprintable() and message.endswith(".") for message in messages)


def test_aliases_share_a_canonical():
    judge = small(Entry("anguria", aliases=("cocomero",)))
    verdict = judge.check("x", "cocomeri")
    assert (verdict.entry, verdict.canonical, verdict.initial) == ("cocomero", "anguria", "C")


@pytest.mark.parametrize(
    ("options", "valid"),
    [
        ({}, "leoni colibrì colibri kavallo elefnate"),
        ({"typos": False}, "leoni colibrì colibri kavallo"),
        ({"strict_spelling": True}, "leoni colibrì"),
    ],
)
def test_tolerance(options, valid):
    judge = Judge(**options)
    answers = "leoni colibrì colibri kavallo elefnate".split()
    assert [answer for answer in answers if judge.check("animale", answer).is_valid] == valid.split()


def test_a_tie_between_initials_is_never_valid():
    assert small("zurlipo", "burlipa").check("x", "zurlipa").reason == "ambiguous"
    assert small("Qualpo", "Cualpo").check("x", "kualpo").reason == "ambiguous"


def test_names_are_not_inflected():
    judge = small("Zurlipo", "burlipo")
    assert not judge.check("x", "Zurlipa").is_valid
    assert judge.check("x", "burlipi").match == "inflection"


def test_an_article_is_tried_before_words_are_run_together():
    assert small("lago", "ago").check("x", "l'ago").entry == "ago"


def test_hints_are_familiar_first_and_never_hidden():
    judge = small(
        "sedia", familiar=["tavolo", Entry("sofà", aliases=("divano",))], hidden=["sgabello"], wrong=["sale"]
    )
    assert judge.hints("x") == ["tavolo", "sofà", "sedia"]
    assert judge.hints("x", letters="SD", limit=1) == ["sofà"]
    assert judge.hints("x", letters="D") == ["divano"]
    assert judge.hints("x", familiar_only=True) == ["tavolo", "sofà"]
    assert judge.check("x", "sgabello").is_valid
    assert sorted(judge.entries("x")) == ["divano", "sedia", "sgabello", "sofà", "tavolo"]


def test_lookup(judge):
    assert {"fiore", "colore", "nome-femminile"} <= {verdict.clue for verdict in judge.lookup("rosa")}


def test_threads_share_a_cold_judge_and_it_writes_nothing(judge, tmp_path):
    questions = [
        (clue, answer) for clue in ("animale", "uccello") for answer in ("aquile", "akuila", "tavolo")
    ] * 8
    cold = Judge()
    with ThreadPoolExecutor(16) as pool:
        verdicts = list(pool.map(lambda question: cold.check(*question), questions))
    assert verdicts == [judge.check(*question) for question in questions]
    assert not list(tmp_path.iterdir())


def test_strict_spelling_counts_only_the_heads_accents():
    judge = Judge(strict_spelling=True)
    reasons = [
        judge.check("animale", answer).reason
        for answer in ("sì, cioè il colibrì", "leone, sì", "colibri", "leòne")
    ]
    assert reasons == ["ok", "ok", "wrong_accent", "wrong_accent"]
    assert "«colibrì»" in judge.check("animale", "colibri").message


def test_a_users_copy_of_a_shipped_lexicon_is_judged_the_same(judge):
    copy = Judge(lexicons=Lexicon.load(SHIPPED / "verdura.yaml"))
    answers = ["zuchine", "il carciofo fritto", "kavolo", "fagioli", "sedia", "pomodoro", "zurlipo", "Roma"]
    assert [copy.check("verdura", answer) for answer in answers] == [
        judge.check("verdura", answer) for answer in answers
    ]


def test_a_word_listed_as_wrong_is_no_entry_without_its_accent(judge):
    own = Judge(lexicons=Lexicon("x", "È un coso", ["papà", "menù"], wrong=["papa"], unlikely=["menu"]))
    assert [own.check("x", word).status for word in ("papà", "papa", "menu")] == ["valid", "invalid", "valid"]
    assert not judge.check("al-supermercato", "gatto").is_valid
