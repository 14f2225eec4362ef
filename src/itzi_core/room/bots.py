"""Bots. They know only familiar answers, and sometimes err."""

import random
from typing import NamedTuple

from itzi_core.game.advice import suggest_plays
from itzi_core.game.game import Game
from itzi_core.game.views import View
from itzi_core.judge.codes import Status
from itzi_core.judge.judge import Judge
from itzi_core.room.settings import MOST_BOTS

NAMES = tuple(f"Bot {number}" for number in range(1, MOST_BOTS + 1))
_ERROR_RATE = 0.1


class Move(NamedTuple):
    bot: str
    answer: str


def thinking_time(pace: int, rng: random.Random) -> float:
    return pace * rng.uniform(0.6, 1.4)


def next_move(game: Game, judge: Judge, bots: list[str], rng: random.Random) -> Move | None:
    """Pick one of the bots that have an answer, and what it says. None means that no bot has one."""
    for bot in rng.sample(bots, len(bots)):
        view = game.view(bot)
        if plays := suggest_plays(view, judge, limit=6, familiar_only=True):
            answer = rng.choice(plays).answer
            mistake = _mistake(view, judge, rng) if rng.random() < _ERROR_RATE else None
            return Move(bot, mistake or answer)
    return None


def _mistake(view: View, judge: Judge, rng: random.Random) -> str | None:
    """An answer to some other clue. The judge must be sure that it is wrong, so that nobody votes on a bot."""
    other_clue = rng.choice(judge.clues())
    for word in judge.hints(other_clue.id, letters=view.letters, familiar_only=True):
        if all(judge.check(option.clue_id, word).status is Status.INVALID for option in view.options):
            return word
    return None
