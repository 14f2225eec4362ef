"""`itzi check --stream`: each line of JSON on stdin is answered at once with one on stdout."""

import json
import sys
from argparse import Namespace
from typing import Any

from itzi_core import InputError, ItziError, Judge, UnknownClueError
from itzi_core.cli.options import make_judge

_SHAPE = 'a line must be a JSON object with the texts "clue" and "answer", or a list "heard"'


def run(args: Namespace) -> int:
    judge = make_judge(args).preload()
    for number, line in enumerate(sys.stdin.buffer, 1):
        print(json.dumps(_reply(judge, line, number, args)), flush=True)
    return 0


def _reply(judge: Judge, line: bytes, number: int, args: Namespace) -> dict[str, Any]:
    """The request's `id`, if it has one, comes back with the verdict or the error."""
    reply = {}
    try:
        request = _read_request(line)
        if isinstance(request.get("id"), str | int):
            reply["id"] = request["id"]
        return reply | _verdict(judge, request, args)
    except ItziError as error:
        code = "unknown_clue" if isinstance(error, UnknownClueError) else "bad_request"
        message = f"stdin:{number}: {error}"
        return reply | {"status": "error", "code": code, "row": number, "error": message, "message": message}


def _read_request(line: bytes) -> dict[str, Any]:
    try:
        request = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError("the line is not UTF-8; send it as UTF-8, or with JSON's \\u escapes") from None
    except (ValueError, RecursionError):
        raise InputError(_SHAPE) from None
    if not isinstance(request, dict):
        raise InputError(_SHAPE)
    return request


def _verdict(judge: Judge, request: dict[str, Any], args: Namespace) -> dict[str, Any]:
    clue, letters = request.get("clue"), request.get("letters", args.letters)
    is_typed, is_spoken = "answer" in request, "heard" in request
    if not isinstance(clue, str) or is_typed == is_spoken:
        raise InputError(_SHAPE)
    if is_spoken:
        return judge.check_heard(clue, request["heard"], letters=letters).to_dict()
    verdict = judge.check(clue, request["answer"], letters=letters).to_dict()
    if args.explain:
        verdict["steps"] = judge.explain(clue, request["answer"], letters=letters)
    return verdict
