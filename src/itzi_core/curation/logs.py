"""Reading verdicts and rulings back from logs and saved games."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from itzi_core._files import StrPath, read_text
from itzi_core.errors import InputError, SaveError
from itzi_core.game.game import Game
from itzi_core.game.log import log_entries
from itzi_core.game.saving import KIND
from itzi_core.judge.verdict import Verdict

#: Given, it is told of each bad line and reading goes on. Otherwise a bad line raises `InputError`.
OnError = Callable[[str], None]


class Logged(NamedTuple):
    verdict: Verdict
    ruled: bool | None = None  # for a ruling on that verdict, whether the answer was allowed


def read_logs(paths: StrPath | Iterable[StrPath], on_error: OnError | None = None) -> Iterator[Logged]:
    for path in [paths] if isinstance(paths, str | os.PathLike) else paths:
        name, text = os.fspath(path), read_text(path, InputError)
        if re.search(rf'(?<!\\)"kind":\s*"{KIND}"', text):
            yield from _from_save(text, name)
            continue
        for number, line in enumerate(_lines(text), 1):
            try:
                if line.strip()[:1] not in "#/" and (logged := _from_line(json.loads(line.lstrip("\ufeff")))):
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


def _lines(text: str) -> list[str]:
    """The lines of a log. In one saved as a JSON array, each item counts as a line."""
    if text.lstrip().startswith("["):
        with suppress(ValueError, RecursionError):
            return [json.dumps(item) for item in json.loads(text)]
    return text.split("\n")


def _from_line(data: Any) -> Logged | None:
    if isinstance(data, dict) and data.get("status") == "error":  # a batch row that was not judged
        return None
    verdict = Verdict.from_dict(data)
    if not isinstance(data.get("ruled"), bool | None):
        raise InputError("'ruled' must be true or false")
    return Logged(verdict, data.get("ruled"))


def _from_save(text: str, name: str) -> Iterator[Logged]:
    try:
        events = Game.from_json(text).events()
    except SaveError as cause:
        raise SaveError(f"{name}: {cause}") from None
    return filter(None, map(_from_line, log_entries(events)))
