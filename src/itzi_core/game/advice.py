"""Hints for a hand, for players and for bots."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from itzi_core.game.plays import entry_keys
from itzi_core.game.views import View
from itzi_core.italian.folding import key_of
from itzi_core.judge.judge import Judge


class Suggestion(NamedTuple):
    """The arguments of a play that the judge would accept."""

    answer: str
    card: str
    face: int | None


def suggest_plays(
    view: View, judge: Judge, *, limit: int | None = 3, familiar_only: bool = False
) -> list[Suggestion]:
    """Right plays for the viewer, the most familiar first. Empty if no card in the hand has an answer."""
    clues = dict.fromkeys(option.clue_id for option in view.options if option.letters)
    in_turn = zip_longest(*(_for_clue(view, judge, clue, limit, familiar_only) for clue in clues))
    return [suggestion for turn in in_turn for suggestion in turn if suggestion][:limit]


def _for_clue(
    view: View, judge: Judge, clue: str, limit: int | None, familiar_only: bool
) -> Iterator[Suggestion]:
    ways = {letter: way for way in reversed(view.options) if way.clue_id == clue for letter in way.letters}
    enough = limit + len(view.said) if limit and limit > 0 else limit
    for answer in judge.hints(clue, letters="".join(ways), limit=enough, familiar_only=familiar_only):
        if not view.said or entry_keys(judge.check(clue, answer)).seek.isdisjoint(view.said):
            way = ways[key_of(answer)[0].upper()]
            yield Suggestion(answer, way.card, way.face)
