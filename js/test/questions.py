"""Every row of the case files as a question for the JavaScript package, and CPython's reply to it.

Run as a program, it prints the plain checks as JSON for the benchmark, with the seconds that CPython takes for each.
"""

import json
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from itzi_core import Entry, ItziError, Judge, Lexicon
from itzi_core.room import protocol

CASES = Path(__file__).parents[2] / "tests" / "cases"
#: One answer in so many is also asked as a recogniser's guesses, which takes much longer.
_HEARD_EVERY = 40


class Question(NamedTuple):
    #: The options of the judge to ask, as JSON and under their Python names.
    judge: str
    method: str
    arguments: list[Any]


def rows() -> Iterator[dict[str, str]]:
    for path in sorted(CASES.glob("*.tsv")):
        header, *lines = path.read_text(encoding="utf-8").rstrip("\n").split("\n")
        for line in lines:
            yield dict(zip(header.split("\t"), line.split("\t"), strict=False))


def questions() -> Iterator[Question]:
    for number, row in enumerate(rows()):
        card = row.get("card") or row.get("wording") or row.get("clue", "x")
        options = {"letters": row.get("letters") or None}
        if "answer" not in row:
            yield Question("{}", "clue", [card])
            continue
        yield Question(_judge_options(row), "check", [card, row["answer"], options])
        if number % _HEARD_EVERY == 0:
            guesses = [row["answer"][:-1], row["answer"] + "e"]
            yield Question(_judge_options(row), "checkHeard", [card, guesses, options])
            yield Question(_judge_options(row), "hints", [card, options])


def _judge_options(row: dict[str, str]) -> str:
    """A row of edges.tsv brings its own lexicon. Its made-up facts about words are left out, on both sides."""
    if "lexicon" not in row:
        return "{}"
    keys = {"id": "x", "clue": "È un coso"} | yaml.safe_load(f"{{{row['lexicon']}}}")
    keys.pop("words", None)
    return json.dumps({"lexicons": [keys]} | yaml.safe_load(f"{{{row['options']}}}"))


@cache
def _judge(options: str) -> Judge:
    given = json.loads(options)
    for keys in given.get("lexicons", ()):
        keys["entries"] = [Entry(**one) if isinstance(one, dict) else one for one in keys.get("entries", ())]
    return Judge(**given | {"lexicons": [Lexicon(**keys) for keys in given.get("lexicons", ())]})


def reply(question: Question) -> Any:
    """It goes through the library's public methods, and not through the bridge that is being tested."""
    judge = _judge(question.judge)
    try:
        match question.method, question.arguments:
            case "check", [card, answer, options]:
                return judge.check(card, answer, **options).to_dict()
            case "checkHeard", [card, guesses, options]:
                return judge.check_heard(card, guesses, **options).to_dict()
            case "hints", [card, options]:
                return judge.hints(card, **options)
            case _:
                return protocol.found_clue(judge, *question.arguments)
    except ItziError as error:
        return protocol.refusal(error)


def _seconds_for(question: Question) -> float:
    start = time.perf_counter()
    reply(question)
    return time.perf_counter() - start


if __name__ == "__main__":
    checks = [one for one in questions() if (one.judge, one.method) == ("{}", "check")]
    passes = [[_seconds_for(one) for one in checks] for _ in range(2)]
    print(json.dumps({"checks": [one.arguments for one in checks], "passes": passes}))
