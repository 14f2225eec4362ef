import json
import string
import unicodedata

from hypothesis import assume, example, given
from hypothesis import strategies as st
from support import JUDGE

CLUES = st.sampled_from(["animale", "citta-italiana", "colore", "dolce", "lago", "e-rosso", "nazione"])
SMALL_WORDS = st.sampled_from(
    "il l' la un non no e o ehm di al è lago rosso senza 500 4x4 , ' & ... kane però".split()
)


@st.composite
def questions(draw):
    clue = draw(CLUES)
    word = st.sampled_from(JUDGE.entries(clue)[::7]) | SMALL_WORDS | st.text("aeiouàèòcghlmnrst", max_size=9)
    return clue, " ".join(draw(st.lists(word, min_size=1, max_size=4)))


def outcome(clue, answer):
    verdict = JUDGE.check(clue, answer)
    return verdict.reason, verdict.entry, verdict.initial


@given(CLUES, st.text(st.characters(exclude_categories=()), max_size=220))
@example("animale", "\ud800\x00\x1b[31m\u202e")
@example("animale", "il " * 66)
@example("animale", "e " * 100)
@example("animale", "oca " * 50)
@example("animale", "oca e " * 33)
@example("lago", "lago " * 39 + "x")
@example("animale", "x" + " eh" * 66)
@example("animale", "\ufdfa" * 200)
@example("animale", "⒠" * 200)
@example("animale", "9" * 200)
def test_no_text_raises(clue, answer):
    verdict = JUDGE.check(clue, answer, letters="ABCL")
    assert verdict.message.isprintable()
    assert json.loads(json.dumps(verdict.to_dict()))["status"] == verdict.status
    assert "".join(JUDGE.explain(clue, answer)).isprintable()


@given(questions())
def test_case_spacing_and_unicode_form_change_nothing(question):
    clue, answer = question
    assume(len(answer) < 100)
    spaced = "\t" + answer.replace(" ", " \xa0") + " "
    variants = (
        answer.upper(),
        answer.title(),
        spaced,
        unicodedata.normalize("NFD", answer),
        answer.replace("'", "’"),
    )
    assert {outcome(clue, variant) for variant in variants} == {outcome(clue, answer)}


@given(questions(), st.text(string.ascii_uppercase, max_size=8))
def test_a_valid_verdict_has_one_of_the_letters(question, letters):
    verdict, free = JUDGE.check(*question, letters=letters), JUDGE.check(*question)
    assert verdict.is_valid == (free.is_valid and free.initial in letters)
    assert not verdict.is_valid or verdict.initial in letters
