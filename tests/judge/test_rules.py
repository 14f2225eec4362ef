"""Each rule's examples, which stand beside its code, and the judge's independence of real lexicons."""

from importlib import import_module

import pytest
from support import ROOT

from itzi_core import Clue, Coverage, Difficulty, Judge, Lexicon
from itzi_core.italian.folding import key_of
from itzi_core.judge.choice import decide
from itzi_core.judge.rule import Rule
from itzi_core.lexicon.card import Card
from itzi_core.lexicon.forms import Form, Standing
from itzi_core.lexicon.profile import Profile
from itzi_core.lexicon.tail_groups import ClueTails
from itzi_core.lexicon.vocabulary import Word

SOURCE = ROOT / "src" / "itzi_core"
RULES = {
    rule
    for path in (SOURCE / "judge").glob("*.py")
    for rule in vars(import_module(f"itzi_core.judge.{path.stem}")).values()
    if isinstance(rule, Rule)
}


@pytest.mark.parametrize(("name", "example"), sorted((r.name, one) for r in RULES for one in r.examples))
def test_examples(judge, name, example):
    clue, answer, *letters = example.split(" | ")
    assert f"rule: {name}" in judge.explain(clue, answer, letters=letters[0] if letters else None)


def own(*entries, **keys):
    return Lexicon("x", "È un coso", entries, **keys)


#: The rules that no shipped lexicon shows well.
SHOWN_HERE = {
    "it is as near a wrong answer as a right one": ([own("zurlipotay", wrong=["Zurlipotta"])], "zurlipotat"),
    "it is as near an entry with another initial": ([own("zurlipo", "burlipa")], "zurlipa"),
    "it answers a clue that excludes this one": (
        [own("uno", coverage="common", disjoint=["frutto"])],
        "feijoa",
    ),
    "it is a slur": ([own("uno")], "terrrone"),
    "another reading, with another initial, is as good": ([own("primo zurlo", "I zurlo")], "1 zurlo"),
}
#: Those of strict spelling.
SHOWN_STRICTLY = {
    "but its accents are not the entry's": ([own("zurlipò")], "zurlipo"),
    "but it is not divided into words as the entry is": ([own("zurlipo")], "zur lipo"),
    "but that is not the right plural or feminine": ([own("zurlancia")], "zurlancie"),
    "but its article is not the right one": ([own("zurlipo")], "il zurlipo"),
    "it misspells an entry, which is not forgiven": ([own("zurlipo")], "zurlippo"),
}


@pytest.mark.parametrize("name", sorted(rule.name for rule in RULES if not rule.examples))
def test_rules_without_an_example(name):
    lexicons, answer = (SHOWN_HERE | SHOWN_STRICTLY)[name]
    judge = Judge(lexicons=lexicons, strict_spelling=name in SHOWN_STRICTLY)
    assert f"rule: {name}" in judge.explain("x", answer)


class FiveWords:
    clue = Clue("x", "È un animale", Coverage.COMPLETE, "altro", Difficulty.EASY)
    parents = ()
    card = Card(["e", "un", "animale"])
    profile = Profile(
        nouns={"animale"},
        clue_words={"animale"},
        is_category=True,
        lists_names=False,
        lists_people=False,
        lists_titles=False,
        has_familiar=False,
        is_often_foreign=False,
        borrowed=0,
        tails=(),
        members={},
        disjoint=(),
        settled=(),
        foreign=0,
        shares=(),
    )
    tails = ClueTails(
        frozenset({"size"}),
        frozenset(),
        frozenset(),
        frozenset(),
        (),
        (),
        (),
        lambda key: ["size"] * (key == "grande"),
    )

    def __init__(self):
        words = ("cane", "gatto", "leone", "orso", "elefante")
        self.exact = {word: Form(key_of(word), word, word, Standing.LISTED) for word in words}.get
        self.near = lambda key, edits: [word for word in words if sorted(word) == sorted(key)]

    def by_sound(self, *_):
        return []

    by_outline = ending = holding = meanings = by_sound

    def word(self, key):
        return Word(key, 0, 0, 0, 0, 0, 0, 0)

    def has_the_shape(self, key):
        return True

    def senses(self, *_):
        return None

    listed_for = senses


def test_the_judge_needs_only_its_protocol():
    answers = ("io dico l'elefnate grande", "cane e gatto", "balena", "non lo so")
    reasons = [decide(FiveWords(), answer, "ECB").verdict.reason for answer in answers]
    assert reasons == ["ok", "several_answers", "not_in_category", "empty"]
