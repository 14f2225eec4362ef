"""Hints for a hand, for players and for bots."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from itzi_core.game.views import View
from itzi_core.italian.folding import key_of
from itzi_core.judge.judge import Judge


class Suggestion(NamedTuple):
    """The arguments of a play that the judge would accept."""

    answer: str
    card: str
    face: int | None


def suggest_plays(
    view: View, judge: Judge, *, limit: int = 3, familiar_only: bool = False
) -> list[Suggestion]:
    """Right plays for the viewer, the most familiar first. Empty if no card in the hand has an answer."""
    wanted = max(limit, 0)
    each = []
    for clue in dict.fromkeys(option.clue_id for option in view.options):
        each.append(list(islice(_for_clue(view, judge, clue, wanted, familiar_only), wanted)))
    return [
        found[rank] for rank in range(max(map(len, each), default=0)) for found in each if rank < len(found)
    ][:wanted]


def _for_clue(view: View, judge: Judge, clue: str, limit: int, familiar_only: bool) -> Iterator[Suggestion]:
    ways = {letter: way for way in reversed(view.options) if way.clue_id == clue for letter in way.letters}
    if not ways:
        return
    for answer in judge.hints(
        clue, letters="".join(ways), limit=limit + len(view.said), familiar_only=familiar_only
    ):
        key = key_of(answer)
        if not view.said or not {key, key_of(judge.check(clue, answer).canonical or "")}.intersection(
            view.said
        ):
            way = ways[key[0].upper()]
            yield Suggestion(answer, way.card, way.face)
