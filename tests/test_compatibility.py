"""What a release promises: its files open in later ones, and programs written against it keep working."""

import inspect
import subprocess
import sys
from enum import Enum

import pytest
from support import SAMPLES, deck, hand_sizes, kinds

import itzi_core
from itzi_core import Deck, Game, Judge, Lexicon, curation, printing, room
from itzi_core.cli.arguments import parser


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


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    return str(inspect.Signature([parameter.replace(annotation=parameter.empty) for parameter in parameters]))


def describe(name, thing):
    if inspect.isfunction(thing):
        yield name + signature(thing)
    elif not inspect.isclass(thing):
        yield name
    elif issubclass(thing, Enum):
        yield from (f"{name}.{member.name} = {member.value}" for member in thing)
    else:
        bases = [base.__name__ for base in thing.__mro__[1:-1] if base.__name__[0] != "_"]
        yield from (f"{name} is {base}" for base in bases)
        own = [base for base in thing.__mro__ if base.__module__.startswith("itzi_core")]
        if thing in MADE_BY_CALLERS:
            yield name + signature(thing)
        for member in {
            m for base in own for m in (*vars(base), *inspect.get_annotations(base)) if m[0] != "_"
        }:
            value = getattr(thing, member, None)
            yield f"{name}.{member}" + (
                signature(value) if callable(value) and inspect.isroutine(value) else ""
            )


MADE_BY_CALLERS = [
    getattr(itzi_core, name)
    for name in "Judge Lexicon Entry Verdict Rules Deck ClueCard LetterCard Face Letter".split()
]


def flags(command):
    for action in command._actions:
        if isinstance(action.choices, dict):
            yield from (line for inner in action.choices.values() for line in flags(inner))
        else:
            yield from (
                f"{command.prog} {name}"
                for name in action.option_strings or [action.dest]
                if name[:3] not in "-h --h"
            )


def public_surface():
    lines = [
        line
        for module in (itzi_core, curation, printing, room)
        for name in module.__all__
        for line in describe(name, getattr(module, name))
    ]
    return sorted({*lines, *flags(parser())})


def still_serves(released, current):
    """Whether a released signature survives: the same arguments, then only new ones with a default."""
    start = released.removesuffix(")")
    added = current.removeprefix(start).removesuffix(")").split(", ")
    return current.startswith(start + ", ") and all("=" in one or one in ("", "*") for one in added)


def test_the_public_surface_only_grows():
    pinned, surface = set((SAMPLES / "api.txt").read_text(encoding="utf-8").splitlines()), public_surface()
    assert [line for line in surface if line not in pinned] == [], "add these to api.txt"
    gone = pinned.difference(surface)
    assert [old for old in gone if "(" not in old or not any(still_serves(old, new) for new in surface)] == []


def test_a_signature_may_gain_only_optional_arguments():
    assert still_serves("f(a, b=1)", "f(a, b=1, *, c=2)")
    assert not any(still_serves("f(a, b=1)", new) for new in ("f(a)", "f(a, b=1, *, c)", "f(a, b=12)"))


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
        "ftfy",
        "argparse",
        "itzi_core.cli",
        "itzi_core.curation",
    }
