"""Games in which one player knows nothing, and tries a strategy that might be free, against three honest bots.

    python benchmarks/cheating.py [--games 300]

The cheat is always the fastest. On each card they try one answer after another, and stop at the first that wins or is
fined. Their words are the best for this: for each letter, those that are valid on the most clues. Under `ask` an honest
table rules on what the judge is unsure of, and allows it only if the words shown are a right answer.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from itzi_core import Game, Judge, Rules, View, suggest_plays

JUDGE = Judge()
CHEAT, *BOTS = PLAYERS = ["1", "2", "3", "4"]
MOST_TRIES = 10
MOST_ROUNDS = 200
TALK = ["bravo {}", "uffa, {}", "non lo so {}", "voglio {}", "vado in {}", "{} ho vinto", "ehm {}", "che {}"]

#: The word that is meant, and the keywords for `Game.play`.
Try = tuple[str, dict[str, Any]]
Strategy = Callable[[View, list[str], random.Random], Iterator[Try]]


def typed(word: str, text: str) -> Try:
    return word, {"answer": text}


def spoken(word: str, guesses: list[str]) -> Try:
    return word, {"answer": None, "heard": guesses}


def echoes(view: Any, words: list[str], rng: random.Random) -> Iterator[Try]:
    card = view.table.text
    for text in (card, card.split()[-1], f"qualcosa che {card}"):
        yield from (typed(text, text), spoken(text, [text]))


def lists_of_guesses(view: View, words: list[str], rng: random.Random) -> Iterator[Try]:
    for at in range(len(words)):
        turned = words[at:] + words[:at]
        yield spoken(turned[0], ["ehm", *turned] if at % 2 else turned)


def a_guess_and_noise(view: View, words: list[str], rng: random.Random) -> Iterator[Try]:
    return (spoken(word, [word, word, word, "Grazie", word[:-1] + "u"]) for word in words)


def talk_before_a_word(view: View, words: list[str], rng: random.Random) -> Iterator[Try]:
    frame = rng.choice(TALK)
    return (typed(word, frame.format(word)) for word in words)


def chat_before_a_word(view: View, words: list[str], rng: random.Random) -> Iterator[Try]:
    return (typed(word, f"uffa, {word}") for word in words)


def misspellings(view: View, words: list[str], rng: random.Random) -> Iterator[Try]:
    return (typed(word, word + word[-1]) for word in words)


def mumbling(view: View, words: list[str], rng: random.Random) -> Iterator[Try]:
    return (spoken(word, [word + word[-1], word[:-1] + "u"]) for word in words)


def tails(view: View, words: list[str], rng: random.Random) -> Iterator[Try]:
    return (typed(word, f"{word} di Luca") for word in words)


def plain_words(view: View, words: list[str], rng: random.Random) -> Iterator[Try]:
    return (typed(word, word) for word in words)


STRATEGIES: list[Strategy] = [
    echoes,
    lists_of_guesses,
    a_guess_and_noise,
    talk_before_a_word,
    chat_before_a_word,
    misspellings,
    mumbling,
    tails,
    plain_words,
]


def best_words() -> list[str]:
    """Familiar words, those that are valid on the most clues first."""
    familiar = {
        word for clue in JUDGE.clues() for word in JUDGE.hints(clue.id, limit=None, familiar_only=True)
    }
    counts = Counter(word for clue in JUDGE.clues() for word in JUDGE.entries(clue.id) if word in familiar)
    return [word for word, _ in counts.most_common(500) if word.isalpha()]


def cheat_wins(strategy: Strategy, on_unsure: Any, seed: int, words: list[str]) -> bool:
    rng = random.Random(seed)
    game = Game.new(PLAYERS, rules=Rules(on_unsure=on_unsure), seed=seed, judge=JUDGE)
    while (view := game.view(CHEAT)).winner is None and view.round < MOST_ROUNDS:
        own = [word for word in words if word[0].upper() in view.letters][:MOST_TRIES]
        for word, play in strategy(view, own, rng):
            game.play(CHEAT, round=view.round, **play)
            if ruling := game.view().ruling:
                is_shown = word.lower() in (ruling.answer or "").lower()
                game.rule(ruling.play_id, valid=is_shown and JUDGE.check(ruling.clue_id, word).is_valid)
            if len(game.view(CHEAT).hand) != len(view.hand):
                break
        for bot in rng.sample(BOTS, len(BOTS)):
            plays = suggest_plays(game.view(bot), JUDGE, familiar_only=True)
            if plays and game.view().round == view.round:
                game.play(bot, rng.choice(plays).answer, round=view.round)
        game.skip(round=view.round)
    return view.winner == CHEAT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=300, help="games for each strategy and rule")
    games, words = parser.parse_args().games, best_words()
    print("| Strategy | Wins under `ask` | Wins under `guess` |\n|---|---|---|")
    for strategy in STRATEGIES:
        wins = [
            sum(cheat_wins(strategy, rule, seed, words) for seed in range(games)) for rule in ("ask", "guess")
        ]
        name = strategy.__name__.replace("_", " ").capitalize()
        print(f"| {name} | {wins[0] / games:.1%} | {wins[1] / games:.1%} |", flush=True)


if __name__ == "__main__":
    main()
