"""The judge's policy, pinned: each rule and threshold has a case on both sides of its edge.

In `cases/edges.tsv`, which is model-labelled, `lexicon` and `options` are YAML flow keys, for `Lexicon` and for
`Judge`. The clue is "È un coso" unless the keys give another. An empty result is None, and `*` is any value.
Most words are invented. One more key of `lexicon`, `words`, says what the vocabulary knows of them: the Zipf
frequency, then flags, marks and kinds, as in `words: {zurlo: 2.4 IN_DICTIONARY COMMON mobile}`.
"""

from functools import cache
from itertools import product
from types import SimpleNamespace
from unittest.mock import patch

import pytest
import yaml
from support import ROOT

from itzi_core import Entry, Judge, Lexicon
from itzi_core.italian import wordlist
from itzi_core.judge import candidates, confidence, names
from itzi_core.judge.candidate import Fit
from itzi_core.judge.codes import CONFIDENCE_OF, STATUS_OF
from itzi_core.lexicon import vocabulary
from itzi_core.lexicon.shipped import shipped

HEADER, *LINES = (ROOT / "tests" / "cases" / "edges.tsv").read_text(encoding="utf-8").splitlines()
ROWS = [dict(zip(HEADER.split("\t"), line.split("\t"), strict=True)) for line in LINES]
RESULTS = ("reason", "entry", "initial", "match", "confidence", "known_as")
MARKS = ("COMMON", "NAME", "FAMILIAR", "SWEPT", "LEMMA")


def keys_of(flow):
    return yaml.safe_load(f"{{{flow}}}")


def word_of(key, facts):
    zipf, *tags = str(facts).split()
    marks = sum(getattr(vocabulary, name) for name in tags if name in MARKS)
    flags = sum(getattr(wordlist, name) for name in tags if name.isupper() and name not in MARKS)
    ids = [kind.id for kind in shipped().vocabulary.kinds]
    kinds = [ids.index(name) for name in tags if name.islower()]
    first = kinds[0] + 1 if kinds else 0
    return vocabulary.Word(key, float(zipf), flags, marks, first, sum(1 << kind for kind in kinds), 0, 0)


@cache
def judge_of(lexicon, options=""):
    keys = {"clue": "È un coso"} | keys_of(lexicon)
    keys["entries"] = [Entry(**one) if isinstance(one, dict) else one for one in keys.get("entries", ())]
    words = {key: word_of(key, facts) for key, facts in keys.pop("words", {}).items()}
    judge = Judge(lexicons=Lexicon("x", **keys), **keys_of(options))
    judge._view("x").word = lambda key: words.get(key) or shipped().vocabulary.word(key)
    return judge


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['edge']}: {row['answer'][:40]}")
def test_edges(row):
    verdict = judge_of(row["lexicon"], row["options"]).check(
        "x", row["answer"], letters=row["letters"] or None
    )
    expected = {field: row[field] for field in RESULTS if row[field] != "*"}
    found = {field: getattr(verdict, field) for field in expected}
    assert {field: "" if value is None else str(value) for field, value in found.items()} == expected


def test_the_table_of_precedence():
    order = """LISTED ECHO TALK RUN_TOGETHER SHORTENED MISSPELT WITH_COMPLEMENT NEGATED SEVERAL ACROSS_A_BREAK
    WITH_UNKNOWN_TAIL DOUBTFUL_SPELLING IN_A_SENTENCE UNLISTED"""
    assert [fit.name for fit in sorted(Fit)] == order.split()  # two that were equal would leave one name


def test_each_reason_has_its_status_and_its_chance():
    fined = """empty too_long wrong_letter clue_echo negated several_answers wrong_color wrong_icon repeated
    not_a_word"""
    assert {reason: (STATUS_OF[reason], CONFIDENCE_OF[reason]) for reason in STATUS_OF} == {
        "ok": ("valid", 0.99),
        "unknown_tail": ("unsure", 0.4),
        "disputed": ("unsure", 0.5),
        "ambiguous": ("unsure", 0.4),
        "other_initial": ("unsure", 0.4),
        "wrong_accent": ("unsure", 0.4),
        "unclear": ("unsure", 0.05),
        "unchecked": ("unsure", 0.5),
        "unknown_word": ("unsure", 0.27),
        "not_in_category": ("invalid", 0.01),
        **dict.fromkeys(fined.split(), ("invalid", 0.0)),
    }


@pytest.mark.parametrize(
    ("least", "most", "chance"), [(0, 0, 0.03), (1, 4, 0.05), (5, 14, 0.25), (15, 39, 0.3), (40, 100, 0.4)]
)
def test_the_chance_of_an_unlisted_word_follows_the_best_share_among_its_kinds(least, most, chance):
    for share in (least, most):
        profile = SimpleNamespace(settled=1, shares=[100, 0, share, 100])
        k = SimpleNamespace(profile=profile, senses=lambda word: SimpleNamespace(numbers=lambda: [1, 2]))
        assert confidence.of_word(k, None) == chance


@pytest.mark.parametrize(
    ("clue", "share", "reason"),
    [("Rotola", 9, "not_in_category"), ("Rotola", 10, "unknown_word"), ("È un coso", 10, "not_in_category")],
)
def test_a_rare_verb_is_refused_by_a_property_that_few_verbs_have(clue, share, reason):
    lexicon = (
        f"clue: {clue}, entries: [gulpo], settled: [verbo], words: {{zurlare: 2 IN_DICTIONARY INFINITIVE}}"
    )
    judge = judge_of.__wrapped__(lexicon)
    view = judge._view("x")
    view.profile = view.profile._replace(shares=[share] * len(view.profile.shares))
    assert judge.check("x", "zurlare").reason == reason


@pytest.mark.parametrize(
    ("size", "reason", "kept"), [(200, "ok", 200), (201, "too_long", 201), (202, "too_long", 201)]
)
def test_the_longest_answer(size, reason, kept):
    verdict = judge_of("entries: [zurlo]").check("x", "zurlo".ljust(size))
    assert (verdict.reason, len(verdict.answer)) == (reason, kept)


@pytest.mark.parametrize(("module", "step", "most"), [(candidates, "misspelt", 6), (names, "abbreviated", 3)])
def test_a_costly_step_is_tried_only_so_often(module, step, most):
    with patch.object(module, step, return_value=None) as tried:
        judge_of("entries: [zurlo]").check("x", "allora io dico il blorfo vurlino drolfa bremuta")
    assert tried.call_count == most


def entry_among(crowd, entry, answer):
    lexicon = Lexicon("x", "È un coso", [*crowd, entry], inflect="none")
    return Judge(lexicons=lexicon).check("x", answer).entry


@pytest.mark.parametrize(("size", "is_found"), [(11, True), (12, False)])
def test_twelve_keys_in_reach_of_a_typo_are_weighed(size, is_found):
    crowd = [f"zu{letter}lipo" for letter in "abcghjkmnpqs"[:size]]
    assert (entry_among(crowd, "zurlipto", "zurlipo") == "zurlipto") == is_found


@pytest.mark.parametrize(("size", "is_found"), [(99, True), (100, False)])
def test_a_hundred_entries_are_weighed_for_an_abbreviation(size, is_found):
    crowd = [f"S{a}{b} Zurlo Blo" for a, b in product("bcdfglmnpr", repeat=2)][:size]
    assert (entry_among(crowd, "Santissimo Zurlo", "S. Zurlo") == "Santissimo Zurlo") == is_found


@pytest.mark.parametrize(("size", "is_found"), [(119, True), (120, False)])
def test_so_many_foreign_entries_with_one_outline_are_weighed(size, is_found):
    crowd = [f"b{a}l{b}r{c}y" for a, b, c in product("aeiou", repeat=3)][:size]
    assert (entry_among(crowd, "bleaureau", "bloro") == "bleaureau") == is_found
