"""Reading verdicts and rulings back from logs and saved games."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from itzi_core._files import StrPath, read_lines
from itzi_core.errors import InputError, SaveError
from itzi_core.game.log import log_entries
from itzi_core.game.saving import KIND, load
from itzi_core.judge.verdict import Verdict

#: Given, it is told of each bad line and reading goes on. Otherwise a bad line raises `InputError`.
OnError = Callable[[str], None]

_SAVE = rf'(?<!\\)"kind":\s*"{KIND}"'


class Logged(NamedTuple):
    verdict: Verdict
    ruled: bool | None = None  # for a ruling on that verdict, whether the answer was allowed


def read_logs(paths: StrPath | Iterable[StrPath], on_error: OnError | None = None) -> Iterator[Logged]:
    for path in [paths] if isinstance(paths, str | os.PathLike) else paths:
        name = os.fspath(path)
        for number, line in enumerate(_lines(name), 1):
            try:
                if line.strip()[:1] not in "#/" and (logged := _from_line(json.loads(line))):
                    yield logged
            except (ValueError, RecursionError) as cause:
                fault = (
                    cause
                    if isinstance(cause, InputError)
                    else "not one JSON object, as `itzi check --json` prints"
                )
                if on_error is None:
                    raise InputError(f"{name}:{number}: {fault}") from None
                on_error(f"{name}:{number}: {fault}")


def _lines(name: str) -> Iterator[str]:
    """Those of a log, one at a time. A saved game and a log saved as a JSON array are read whole."""
    lines, head = read_lines(name, InputError), []
    for line in lines:
        head.append(line)
        if line.strip():
            break
    first = "".join(head).strip()
    if first.startswith("[") or first == "{" or re.search(_SAVE, first):
        text = "".join(chain(head, lines))
        if re.search(_SAVE, text):
            return map(json.dumps, _from_save(text, name))
        with suppress(ValueError, RecursionError):
            return map(json.dumps, items if isinstance(items := json.loads(text), list) else [items])
        return iter(text.split("\n"))
    return chain(head, lines)


def _from_line(data: Any) -> Logged | None:
    if isinstance(data, dict) and data.get("status") == "error":  # a batch row that was not judged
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
