"""What a release promises: the files that it stored open in every later one."""

import subprocess
import sys

import pytest
from support import SAMPLES, deck, hand_sizes, kinds

from itzi_core import Deck, Game, Judge, Lexicon, curation


def test_lexicon_format_1():
    judge = Judge(lexicons=SAMPLES / "lexicon-1.yaml")
    answers = [
        "lupe grigie",
        "buoi",
        "somara",
        "pantegana",
        "persiano",
        "drago",
        "lupo di mare",
        "feijoa",
        "bestia",
    ]
    reasons = ["ok"] * 5 + ["disputed", "not_in_category", "not_in_category", "clue_echo"]
    assert [judge.check("bestia", answer).reason for answer in answers] == reasons
    assert "siamese" not in judge.entries("bestia")


def test_lexicon_format_2():
    judge = Judge(lexicons=SAMPLES / "lexicon-2.yaml", builtin=False)
    answers = ["Il gatto zurlo", "gennaio", "gnomi", "Zurlandia", "sedia"]
    reasons = [judge.check("Racconti", answer, letters="GZS").reason for answer in answers]
    assert (reasons, judge.hints("lexicon-2")) == (
        ["ok"] * 3 + ["disputed", "not_in_category"],
        ["Il gatto zurlo"],
    )


def test_lexicon_format_3():
    judge = Judge(lexicons=SAMPLES / "lexicon-3.yaml")
    verdicts = [judge.check("lexicon-3", answer).status for answer in ("pesche", "fichi", "banana", "sedia")]
    assert verdicts == ["valid", "valid", "invalid", "invalid"]


@pytest.mark.parametrize("name", ["export-1.csv", "export-1.txt"])
def test_export_format_1(name):
    imported = curation.import_lexicon(SAMPLES / name, clue="È una bestia").lexicon
    assert imported.replace(id="bestia") == Lexicon.load(SAMPLES / "lexicon-1.yaml")


def test_deck_format_1():
    assert Deck.load(SAMPLES / "deck-1.yaml") == deck(clues=2, letters=2)


def test_save_format_1():
    game = Game.from_json((SAMPLES / "save-1.json").read_bytes())
    assert (hand_sizes(game), game.view().ruling.cause) == ([2, 1, 0], "challenge")
    assert kinds(game.rule("b", valid=False, by="Nonna")) == "Ruled Rejected Drew Revealed TooLate"
    assert hand_sizes(game) == [2, 3, 0]


def test_log_format_1():
    assert [doubt[:4] for doubt in curation.review(SAMPLES / "log-1.jsonl")] == [
        ("animale", "lurlipotti", 1, 1)
    ]


def test_the_library_imports_no_heavy_or_front_end_module():
    script = "import sys; from itzi_core import *; Judge().check('frutto', 'mella'); print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "itzi_core.game.game" in modules
    assert not modules & {
        "spacy",
        "numpy",
        "openpyxl",
        "fastapi",
        "filelock",
        "charset_normalizer",
        "argparse",
        "itzi_core.cli",
        "itzi_core.curation",
    }
