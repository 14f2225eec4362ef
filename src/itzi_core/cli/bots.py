"""Bots for the terminal game. They know only familiar answers, and sometimes err."""

import random
from typing import NamedTuple

from itzi_core import Game, Judge, suggest_plays

NAMES = tuple(f"Bot {number}" for number in range(1, 8))
_ERROR_RATE = 0.1


class Move(NamedTuple):
    delay: float  # in units of the pace
    bot: str
    answer: str


def next_move(game: Game, judge: Judge, bots: list[str], rng: random.Random) -> Move | None:
    """The move of one of the bots that have an answer."""
    plays = {bot: suggest_plays(game.view(bot), judge, limit=6, familiar_only=True) for bot in bots}
    able = [bot for bot in bots if plays[bot]]
    if not able:
        return None
    bot = rng.choice(able)
    answer = rng.choice(plays[bot]).answer
    if rng.random() < _ERROR_RATE:
        # Only a sure mistake, so that nobody is asked to rule on a bot.
        view = game.view(bot)
        for word in judge.hints(rng.choice(judge.clues()).id, letters=view.letters):
            if all(judge.check(way.clue_id, word).status == "invalid" for way in view.options):
                answer = word
    return Move(rng.uniform(0.6, 1.4), bot, answer)
