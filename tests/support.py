"""What several test modules share."""

import os
import shutil
import subprocess
from importlib.util import find_spec
from itertools import cycle
from pathlib import Path

import pytest

from itzi_core import ClueCard, Color, Deck, Face, Game, Judge, Letter, LetterCard, Rules

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "tests" / "samples"
JUDGE = Judge()


def needs(present, what):
    """Skip a test whose optional tool is missing; CI sets ITZI_TEST_ALL, so that nothing is skipped there."""
    return pytest.mark.skipif(not present and not os.environ.get("ITZI_TEST_ALL"), reason=f"needs {what}")


needs_voice = needs(
    find_spec("faster_whisper") and shutil.which("espeak-ng") and os.environ.get("ITZI_VOICE_MODEL"),
    "the extra voice, espeak-ng and $ITZI_VOICE_MODEL",
)


def spoken(text, path="word.wav"):
    subprocess.run(["espeak-ng", "-m", "-v", "it", "-s", "130", "-w", path, text], check=True)
    return Path(path).absolute()


def face(chars, icon="pizza"):
    """Its letters are on red, yellow, green and blue, in that order."""
    return Face(icon, [Letter(char, color) for char, color in zip(chars, Color, strict=True)])


def deck(
    clue="animale", front="LTGC", back="SPQR", colors=("yellow", "blue"), icon="pizza", letters=30, clues=30
):
    """A deck of identical cards, whose fronts show a pizza and whose backs the sun."""
    ids = cycle([clue] if isinstance(clue, str) else clue)
    return Deck(
        [
            ClueCard(f"C{n:03}", id, JUDGE.clue(id).text, colors, icon)
            for n, id in zip(range(clues), ids, strict=False)
        ],
        [LetterCard(f"L{n:03}", (face(front), face(back, "sun"))) for n in range(letters)],
    )


def new_game(cards=None, players=("Anna", "Luca", "Zoe"), speaker=None, judge=JUDGE, **rules):
    return Game.new(players, rules=Rules(**rules), seed=1, judge=judge, deck=cards or deck(), speaker=speaker)


def play(game, player, answer, **options):
    return game.play(player, answer, **{"round": game.view().round} | options)


def kinds(events):
    return " ".join(type(event).__name__ for event in events)


def hand_sizes(game):
    return [seat.cards for seat in game.view().seats]
