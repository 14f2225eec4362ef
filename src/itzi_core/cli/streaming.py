"""`itzi check --stream`: one line of JSON out for each line in, at once."""

import json
import sys
from argparse import Namespace
from typing import Any

from itzi_core import InputError, ItziError, Judge, UnknownClueError
from itzi_core.cli.options import make_judge


def run(args: Namespace) -> int:
    judge = make_judge(args).preload()
    for number, line in enumerate(sys.stdin.buffer, 1):
        print(
            json.dumps(_reply(judge, line.decode(errors="replace").lstrip("\ufeff"), number, args)),
            flush=True,
        )
    return 0


def _reply(judge: Judge, line: str, number: int, args: Namespace) -> dict[str, Any]:
    """The request's `id`, if it has one, comes back with the verdict or the error."""
    try:
        asked = json.loads(line, parse_constant=str)
    except (ValueError, RecursionError):
        asked = None
    id = {"id": asked["id"]} if isinstance(asked, dict) and isinstance(asked.get("id"), str | int) else {}
    try:
        if not (
            isinstance(asked, dict)
            and isinstance(asked.get("clue"), str)
            and ("answer" in asked) != ("heard" in asked)
        ):
            raise InputError(
                'a line must be a JSON object with the texts "clue" and "answer", or a list "heard"'
            )
        clue, letters = asked["clue"], asked.get("letters", args.letters)
        if "heard" in asked:
            return id | judge.check_heard(clue, asked["heard"], letters=letters).to_dict()
        verdict = judge.check(clue, asked["answer"], letters=letters).to_dict()
        return (
            id
            | verdict
            | ({"steps": judge.explain(clue, asked["answer"], letters=letters)} if args.explain else {})
        )
    except ItziError as error:
        code = "unknown_clue" if isinstance(error, UnknownClueError) else "bad_request"
        message = f"stdin:{number}: {error}"
        return id | {"status": "error", "code": code, "row": number, "error": message, "message": message}
