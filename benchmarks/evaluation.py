"""The evaluation sets, and generated ones, as lists of cases."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from itzi_core import Judge
from itzi_core.italian.folding import key_of
from itzi_core.italian.keyboard import NEIGHBOURS
from itzi_core.italian.wordlist import word_list

CASES = Path(__file__).parents[1] / "tests" / "cases"


class Case(NamedTuple):
    clue: str
    answer: str
    letters: str | None = None
    right: bool = True
    kind: str = ""
    count: float = 1


def rows(path: Path) -> list[dict[str, str]]:
    header, *lines = path.read_text(encoding="utf-8").rstrip("\n").split("\n")
    return [dict(zip(header.split("\t"), line.split("\t"), strict=True)) for line in lines]


def labelled(*names: str) -> list[Case]:
    return [
        Case(row["clue"], row["answer"], row["letters"] or None, row["expected"] == "accept", row["kind"])
        for name in names
        for row in rows(CASES / name)
    ]


def human(path: Path) -> list[Case]:
    return [
        Case(row["clue"], row["answer"], kind=row["source"], count=float(row["count"] or 1))
        for row in rows(path)
    ]


def slip(text: str, rng: random.Random) -> str:
    """Drop, double, swap or mistype one letter after the first."""
    at = rng.choice([at for at in range(1, len(text)) if text[at].isalpha()] or [1])
    head, letter, tail = text[:at], text[at], text[at + 1 :]
    neighbour = rng.choice(NEIGHBOURS.get(letter.lower(), letter))
    return head + rng.choice([tail, letter * 2 + tail, tail[:1] + letter + tail[1:], neighbour + tail])


def slips(judge: Judge, real_words: set[str], per_clue: int = 100) -> Iterator[Case]:
    """One slip in random entries of six letters or more, where the result is no dictionary word."""
    rng = random.Random(1)
    for clue in judge.clues():
        entries = [entry for entry in judge.entries(clue.id) if sum(map(str.isalpha, entry)) >= 6]
        for entry in rng.sample(entries, min(per_clue, len(entries))):
            typed = slip(entry, rng)
            key = key_of(typed)
            if key != key_of(entry) and key not in real_words and not word_list().in_dictionary(key):
                yield Case(clue.id, typed, kind=entry)
