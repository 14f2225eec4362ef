"""The judges that JavaScript has made. It knows each by a number of its own choosing."""

from typing import Any, Literal, NamedTuple

from itzi_bridge.lexicons import as_lexicon
from itzi_core.judge.judge import Judge
from itzi_core.judge.verdict import Verdict


class Judges(NamedTuple):
    """A judge as it was asked for, and its twin for the questions that have `any_clue`."""

    plain: Judge
    of_any_clue: Judge


OPEN: dict[int, Judges] = {}


def make(
    judge: int,
    lexicons: list[dict[str, Any]],
    builtin: bool = True,
    typos: bool = True,
    strict_spelling: bool = False,
    unknown_clues: Literal["error", "unsure"] = "error",
) -> None:
    made = Judge(
        lexicons=[as_lexicon(one) for one in lexicons],
        builtin=builtin,
        typos=typos,
        strict_spelling=strict_spelling,
        unknown_clues=unknown_clues,
    )
    OPEN[judge] = Judges(made, made.for_any_clue())


def close(judge: int) -> None:
    del OPEN[judge]


def check(
    judge: int, clue: str, answer: str, letters: str | None = None, any_clue: bool = False, keys: bool = False
) -> dict[str, Any]:
    return _sent(_chosen(judge, any_clue).check(clue, answer, letters=letters), keys)


def check_heard(
    judge: int,
    clue: str,
    heard: list[str],
    letters: str | None = None,
    any_clue: bool = False,
    keys: bool = False,
) -> dict[str, Any]:
    return _sent(_chosen(judge, any_clue).check_heard(clue, heard, letters=letters), keys)


def hints(judge: int, clue: str, letters: str | None = None, limit: int = 5) -> list[str]:
    return OPEN[judge].plain.hints(clue, letters=letters or None, limit=limit)


def clues(judge: int, extra: bool = False) -> list[dict[str, Any]]:
    return [clue._asdict() for clue in OPEN[judge].plain.clues(extra=extra)]


# `protocol` brings the whole game with it, so each of these imports it only when it is called.


def clue(judge: int, text: str | None) -> dict[str, Any]:
    from itzi_core.room import protocol

    return protocol.found_clue(OPEN[judge].plain, text)


def clue_heard(judge: int, heard: list[str]) -> dict[str, Any]:
    return clue(judge, OPEN[judge].plain.clue_heard(heard))


def offer(judge: int) -> dict[str, Any]:
    from itzi_core.room import protocol

    return protocol.offer(OPEN[judge].plain)


def _sent(verdict: Verdict, keys: bool) -> dict[str, Any]:
    if not keys:
        return verdict.to_dict()
    from itzi_core.room import protocol

    return protocol.checked(verdict, keys=True)


def _chosen(judge: int, any_clue: bool) -> Judge:
    return OPEN[judge].of_any_clue if any_clue else OPEN[judge].plain
