"""The dictionary: each sense once, with all its names, and a fine only for a word that was read."""

import pytest
from support import JUDGE

from itzi_core import Entry, Judge, Lexicon, LexiconError, curation
from itzi_core._files import DATA
from itzi_core.italian.folding import stressed_key_of
from itzi_core.judge.synonyms import own_names
from itzi_core.lexicon import shipped as shipped_module
from itzi_core.lexicon.build import compile_shipped
from itzi_core.lexicon.senses import Rank
from itzi_core.lexicon.shipped import shipped
from itzi_core.lexicon.shipped_index import Shipped


def statuses(clue, *answers, judge=JUDGE):
    return " ".join(judge.check(clue, answer).status for answer in answers)


def test_an_alias_comes_along_on_every_clue():
    assert statuses("in-ospedale", "frigorifero", "frigo") == "valid valid"
    assert statuses("in-ufficio", "cucitrice", "spillatrice", "pinzatrice") == "valid valid valid"
    assert statuses("vola", "frigorifero", "frigo") == "invalid invalid"


def test_a_name_belongs_to_a_sense_and_not_to_a_spelling():
    assert statuses("gioco-di-carte", "asino", "somaro") == "valid invalid"
    assert statuses("animale", "asino", "somaro") == "valid valid"


def test_the_names_of_one_sense_get_one_verdict():
    """Every sense with several names is tried on a clue that lists it, and on one of the others in turn."""
    dictionary, clues, view = shipped().dictionary, list(shipped().bits), JUDGE._view("cosa")
    differing, tried = [], 0
    for number in range(len(dictionary)):
        sense = dictionary.sense(number)
        names = own_names(view, sense) if len(sense.names) > 1 and sense.rank != Rank.BARE else []
        names = [name for name in names if not name.startswith("Dell'")]  # Dell'Arca is also "dell'arca"
        if len(names) < 2:
            continue
        listing = view.word(stressed_key_of(names[0])).clues.bit_length() - 1
        for clue in (clues[listing], clues[number % len(clues)]):
            verdicts = [JUDGE.check(clue, name) for name in names]
            # A name that is talk, an echo of the card or a slip for another word is not judged for what it means.
            meant = [
                one for one in verdicts if one.reason in MEANINGFUL and one.match not in ("typo", "sound")
            ]
            tried += 1
            if len({verdict.status for verdict in meant}) > 1:
                differing.append((clue, [(verdict.answer, str(verdict.reason)) for verdict in meant]))
    assert (differing, tried > 5000) == ([], True)


MEANINGFUL = ("ok", "disputed", "unknown_word", "unknown_tail", "not_in_category")


@pytest.mark.parametrize(
    ("clue", "answer"), [("spezia", "mente"), ("malattia", "nome"), ("strumento-musicale", "dotare")]
)
def test_a_generated_form_that_is_another_word_does_not_win(clue, answer):
    assert JUDGE.check(clue, answer).confidence < 0.5


def test_a_users_entries_bring_their_other_names_but_cause_no_fine():
    own = Lexicon("x", "Sta in cantina", ["frigorifero", "penna"], wrong=["anguria"], coverage="partial")
    judge = Judge(lexicons=own)
    assert statuses("x", "frigo", "biro", "cocomero", judge=judge) == "valid unsure unsure"
    assert judge.entries("x") == ["frigorifero", "penna"]


def test_an_entrys_kind_chooses_its_sense():
    def judge(kind):
        return Judge(lexicons=Lexicon("x", "Fa ridere", [Entry("asino", kind=kind)]))

    assert [statuses("x", "somaro", judge=judge(kind)) for kind in ("mammifero", "gioco")] == [
        "valid",
        "unsure",
    ]
    with pytest.raises(LexiconError, match="unknown kind 'mamifero'"):
        judge("mamifero")


def test_a_users_word_compiles_no_shipped_one():
    judge = Judge(lexicons=Lexicon("frutto", extends="frutto", entries=["zurlipo"])).preload()
    assert statuses("cibo", "zurlipi", "zurlippo", "mela", judge=judge) == "valid valid valid"
    own = {one.dictionary for one in judge._view("cibo").listings if not one.dictionary.is_shipped}
    assert sum(map(len, own)) == 1


@pytest.fixture
def small_world(tmp_path, monkeypatch):
    """A function that compiles a tiny dictionary and one clue, and gives a judge that has only those."""

    def judge_of(words, editions, settled):
        for folder in ("lexicons", "words", "editions"):
            (tmp_path / folder).mkdir(exist_ok=True)
        (tmp_path / "lexicons" / "vola.yaml").write_text(
            f"{{clue: Vola, settled: [{settled}], entries: [ape]}}"
        )
        (tmp_path / "words" / "mobile.yaml").write_text(
            f"{{name: un mobile, group: oggetti, words: [{words}]}}"
        )
        for number, names in enumerate(editions, 1):
            (tmp_path / "editions" / f"{number}.txt").write_text(f"[mobile]\n{names}\n")
        index = Shipped(compile_shipped(tmp_path))
        monkeypatch.setattr(shipped_module, "Shipped", lambda _: index)
        shipped.cache_clear()
        return Judge()

    yield judge_of
    shipped.cache_clear()


def test_a_word_is_refused_only_if_it_was_there_when_the_clue_was_swept(small_world):
    def of(editions, settled):
        judge = small_world("zurlipo: {aliases: [zurlino]}, trambiglio", editions, settled)
        return statuses("vola", "zurlipo", "zurlino", "trambiglio", judge=judge)

    assert of(["zurlipo"], "mobile") == "invalid invalid unsure"
    assert of(["zurlipo", "trambiglio"], "mobile") == "invalid invalid unsure"
    assert of(["zurlipo", "trambiglio"], "oggetti@2") == "invalid invalid invalid"


def test_lint_finds_a_sense_that_is_stored_twice(tmp_path):
    path = tmp_path / "mobile.yaml"
    path.write_text(
        "name: un mobile\ngroup: oggetti\nwords:\n  - divano: {aliases: [sofà]}\n  - sedia\n  - Sedia\n"
        "rare:\n  - sofà: {aliases: [divano]}\n  - sedia\n",
        encoding="utf-8",
    )
    assert [(problem.line, problem.code) for problem in curation.lint(path)] == [(8, "twice"), (9, "twice")]


def test_the_shipped_dictionary_is_clean():
    assert [str(problem) for problem in curation.lint(DATA / "words")] == []


def test_a_name_is_not_fined_where_another_name_of_its_sense_may_be_listed():
    def status(entry):
        return (
            Judge(lexicons=Lexicon("x", "Sta qui", [entry], settled=["oggetti"]))
            .check("x", "tanaglia")
            .status
        )

    assert [status("tenaglia"), status("penna")] == ["unsure", "invalid"]
