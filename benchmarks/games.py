"""Whole four-player games in every mode, between bots that know only familiar answers and sometimes err.

python benchmarks/games.py [--games 1000]
"""

import argparse
import random
from collections import Counter, defaultdict
from itertools import product

from itzi_core import Game, Judge, Rules, Variant, suggest_plays
from itzi_core.italian.wordlist import EVERYDAY, HEADWORD, word_list

PLAYERS = ["1", "2", "3", "4"]
ERROR_RATE = 0.1
MOST_ROUNDS = 1000


def play_game(judge: Judge, rules: Rules, seed: int, tally: Counter[str]) -> None:
    rng = random.Random(f"{rules} {seed}")
    game = Game.new(PLAYERS, rules=rules, seed=seed, judge=judge)
    clues = judge.clues()
    while (table := game.view()).winner is None and table.round < MOST_ROUNDS:
        plays = {player: suggest_plays(game.view(player), judge, familiar_only=True) for player in PLAYERS}
        able = [player for player in PLAYERS if plays[player]]
        tally["rounds"] += 1
        tally["stuck"] += not able
        for player in rng.sample(able, len(able)):  # the race
            answer, card, face = rng.choice(plays[player])
            if rng.random() < ERROR_RATE:
                answer = rng.choice(judge.hints(rng.choice(clues).id, familiar_only=True))
            game.play(player, answer, round=table.round, card=card, face=face)
            if ruling := game.view().ruling:
                game.rule(ruling.play_id, valid=False)
        game.skip(round=table.round)  # does nothing if the round was won
    tally[table.winner or "unfinished"] += 1


def bluffer_wins(judge: Judge, seed: int, words: dict[str, list[str]]) -> bool:
    """Each round one player says a random everyday word on one of their letters, before three honest bots can."""
    rng = random.Random(seed)
    game = Game.new(PLAYERS, rules=Rules(on_unsure="guess"), seed=seed, judge=judge)
    while (view := game.view(PLAYERS[0])).winner is None and view.round < MOST_ROUNDS:
        game.play(PLAYERS[0], rng.choice(words[rng.choice(view.letters)]), round=view.round)
        for player in rng.sample(PLAYERS[1:], 3):
            if game.view().round == view.round and (
                plays := suggest_plays(game.view(player), judge, familiar_only=True)
            ):
                game.play(player, rng.choice(plays).answer, round=view.round)
        game.skip(round=view.round)
    return view.winner == PLAYERS[0]


def everyday_words() -> dict[str, list[str]]:
    """The nouns of Zipf frequency 3 or more, by initial."""
    words: dict[str, list[str]] = defaultdict(list)
    for word in word_list().flagged(HEADWORD):
        if word_list().zipf(word) >= EVERYDAY:
            words[word[0].upper()].append(word)
    return words


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=1000, help="games in each mode")
    games = parser.parse_args().games
    judge = Judge()
    print(
        "| Mode | Games ended | Rounds a game | Rounds with no familiar answer | Wins by seat |\n|---|---|---|---|---|"
    )
    for reverse, variant in product((False, True), Variant):
        tally: Counter[str] = Counter()
        for seed in range(games):
            play_game(judge, Rules(variant=variant, reverse=reverse), seed, tally)
        wins = ", ".join(f"{tally[player] / games:.1%}" for player in PLAYERS)
        print(
            f"| {variant}{', reverse' if reverse else ''} | {games - tally['unfinished']:,} of {games:,} "
            f"| {tally['rounds'] / games:.1f} | {tally['stuck'] / tally['rounds']:.2%} | {wins} |"
        )
    words = everyday_words()
    won = sum(bluffer_wins(judge, seed, words) for seed in range(games))
    print(f"\nUnder guess, a player who only bluffs wins {won} of {games:,} games")


if __name__ == "__main__":
    main()
