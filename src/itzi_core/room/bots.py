"""Bots. They know only familiar answers, and sometimes err."""

import random

from itzi_core.game.advice import suggest_plays
from itzi_core.game.game import Game
from itzi_core.judge.codes import Status
from itzi_core.judge.judge import Judge
from itzi_core.room.settings import MOST_BOTS

NAMES = tuple(f"Bot {number}" for number in range(1, MOST_BOTS + 1))
_ERROR_RATE = 0.1


def thinking_time(pace: int, rng: random.Random) -> float:
    return pace * rng.uniform(0.6, 1.4)


def next_move(game: Game, judge: Judge, bots: list[str], rng: random.Random) -> tuple[str, str] | None:
    """One of the bots that have an answer, and what it says."""
    for bot in rng.sample(bots, len(bots)):
        view = game.view(bot)
        if plays := suggest_plays(view, judge, limit=6, familiar_only=True):
            answer = rng.choice(plays).answer
            if rng.random() < _ERROR_RATE:
                # Only a sure mistake, so that nobody is asked to rule on a bot.
                for word in judge.hints(
                    rng.choice(judge.clues()).id, letters=view.letters, familiar_only=True
                ):
                    if all(judge.check(way.clue_id, word).status is Status.INVALID for way in view.options):
                        return bot, word
            return bot, answer
    return None
