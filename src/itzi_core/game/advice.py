"""Right plays for a hand. They serve as hints for players, and as the moves of bots."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from itzi_core.game.memory import entry_keys
from itzi_core.game.plays import Option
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
    """Right plays for the viewer, the most familiar first. There are none if no card in the hand has an answer."""
    clue_ids = dict.fromkeys(option.clue_id for option in view.options if option.letters)
    by_clue = [_for_clue(view, judge, clue_id, limit, familiar_only) for clue_id in clue_ids]
    # In reverse the hand has several clues. We take the best answer of each, then the second best, and so on.
    suggestions = [suggestion for rank in zip_longest(*by_clue) for suggestion in rank if suggestion]
    return suggestions[:limit]


def _for_clue(
    view: View, judge: Judge, clue_id: str, limit: int | None, familiar_only: bool
) -> Iterator[Suggestion]:
    option_with: dict[str, Option] = {}
    for option in view.options:
        if option.clue_id == clue_id:
            for letter in option.letters:
                option_with.setdefault(letter, option)
    if limit is not None and limit > 0:
        limit += len(view.said)  # each word that has been said may rule out one hint
    for answer in judge.hints(
        clue_id, letters="".join(option_with), limit=limit, familiar_only=familiar_only
    ):
        is_repeat = view.said and entry_keys(judge.check(clue_id, answer)).is_among(view.said)
        if not is_repeat:
            option = option_with[key_of(answer)[0].upper()]
            yield Suggestion(answer, option.card, option.face)
