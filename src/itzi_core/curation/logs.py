"""Reading verdicts and rulings back from logs and saved games."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from itzi_core._files import StrPath, read_lines
from itzi_core.errors import InputError, SaveError
from itzi_core.game.log import log_entries
from itzi_core.game.saving import KIND, load
from itzi_core.judge.verdict import Verdict

#: Given, it is told of each bad line and reading goes on. Otherwise a bad line raises `InputError`.
OnError = Callable[[str], None]

#: What marks a saved game. Inside a player's answer the same text would have backslashes before its quotes.
_SAVE_MARK = re.compile(rf'(?<!\\)"kind":\s*"{KIND}"')


class Logged(NamedTuple):
    verdict: Verdict
    ruled: bool | None = None  # If the line is a ruling on that verdict: whether the answer was allowed.


def read_logs(paths: StrPath | Iterable[StrPath], on_error: OnError | None = None) -> Iterator[Logged]:
    all_paths = [paths] if isinstance(paths, str | os.PathLike) else paths
    for path in all_paths:
        name = os.fspath(path)
        for number, line in enumerate(_lines(name, on_error), 1):
            try:
                if logged := _from_line(line):
                    yield logged
            except InputError as cause:
                if on_error is None:
                    raise InputError(f"{name}:{number}: {cause}") from None
                on_error(f"{name}:{number}: {cause}")


def _lines(name: str, on_error: OnError | None) -> Iterable[str]:
    """The lines of a log, read one at a time. A saved game, or a log saved as a JSON array, is turned into lines."""
    rest, head = read_lines(name, InputError, on_error), []
    for line in rest:
        head.append(line)
        if line.strip():
            break
    first = "".join(head).strip()
    is_one_json_value = first.startswith("[") or first == "{" or _SAVE_MARK.search(first)
    if not is_one_json_value:
        return chain(head, rest)
    text = "".join(chain(head, rest))
    if _SAVE_MARK.search(text):
        return map(json.dumps, _from_save(text, name))
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return text.split("\n")  # It may be a log whose first line is damaged.
    return map(json.dumps, value if isinstance(value, list) else [value])


def _from_line(line: str) -> Logged | None:
    """None for a blank line, a comment, or a batch's row that could not be judged."""
    if not line.strip() or line.lstrip().startswith(("#", "/")):
        return None
    try:
        data = json.loads(line)
    except (ValueError, RecursionError):
        raise InputError("not one JSON object, as `itzi check --json` prints") from None
    if isinstance(data, dict) and data.get("status") == "error":
        return None
    verdict = Verdict.from_dict(data)
    if not isinstance(data.get("ruled"), bool | None):
        raise InputError("'ruled' must be true or false")
    return Logged(verdict, data.get("ruled"))


def _from_save(text: str, name: str) -> list[dict[str, Any]]:
    try:
        return log_entries(load(text).events)
    except SaveError as cause:
        raise SaveError(f"{name}: {cause}") from None
