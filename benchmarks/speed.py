"""Speed and memory, as ratios to peers in the same run. Linux only."""

import gc
import itertools
import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median

from evaluation import slip

from itzi_core import Judge, Lexicon
from itzi_core.italian.wordlist import IN_DICTIONARY, word_list

REPEATS = 5
#: Runs a command and prints its peak memory in KB. A child of this large process would inherit its peak.
PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // (1024 if sys.platform == 'darwin' else 1))"
)


def fastest(*jobs: Callable[[], object]) -> list[float]:
    """The best time of each job. They take turns, so that a busy moment hits them all."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(REPEATS):
        for job, taken in zip(jobs, times, strict=True):
            gc.collect()
            start = time.perf_counter()
            job()
            taken.append(time.perf_counter() - start)
    return [min(taken) for taken in times]


def peak_megabytes(*command: str) -> float:
    return int(subprocess.check_output([sys.executable, "-c", PEAK, *command])) / 1024


def running(*command: str) -> Callable[[], object]:
    return lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True)


#: A measure and its value.
Row = tuple[str, float]


def evening(judge: Judge, others: Sequence[str], rng: random.Random) -> Iterator[Row]:
    """Twenty answers to each clue, shuffled: 14 listed, 3 typos and 3 other words."""
    entries = {clue.id: judge.entries(clue.id) for clue in judge.clues()}
    answers = []
    for clue, listed in entries.items():
        typos = [
            slip(entry, rng) for entry in rng.choices([entry for entry in listed if len(entry) > 4], k=3)
        ]
        answers += [(clue, answer) for answer in (*rng.choices(listed, k=14), *typos, *rng.sample(others, 3))]
    rng.shuffle(answers)
    with tempfile.TemporaryDirectory() as folder:

        def play(player: str, **data: object) -> list[float]:
            path = Path(folder, "evening.json")
            path.write_text(json.dumps({"answers": answers, **data}), encoding="utf-8")
            command = [sys.executable, str(Path(__file__).with_name("evening.py")), player, str(path)]
            return list(map(float, subprocess.check_output(command).split()))

        turns = [(*play("itzi"), play("extractOne", entries=entries)[0]) for _ in range(REPEATS)]
        ours, slowest, memory, extract = map(median, zip(*turns, strict=True))
        built = play("symspellpy", entries=entries)[0]
    print(
        f"An evening: {len(answers):,} answers in {ours * 1000:.0f} ms, the slowest in {slowest * 1000:.1f} ms"
    )
    yield "An evening against `extractOne`, times as fast", extract / ours
    yield "An evening against symspellpy, its builds included, times as fast", built / ours
    yield "Peak memory after it, MB", memory


def own_word() -> Iterator[Row]:
    """A fresh process, imports and all, starts a game with and without a word added to a shipped lexicon."""
    start = "from itzi_core import Game, Judge, Lexicon; Game.new(['a', 'b'], judge=Judge(lexicons={}))"
    own = "Lexicon('frutto', extends='frutto', entries=['zurlipo'])"
    with_one, without = fastest(*(running(sys.executable, "-c", start.format(one)) for one in (own, "()")))
    yield "A new game with one word of one's own, against none, times as long", with_one / without


def new_card() -> Iterator[Row]:
    """The first answer of a fresh process, after its imports, on cards that must be composed and on a listed clue."""
    timed = (
        "import sys, time; from itzi_core import Judge; start = time.perf_counter(); "
        "Judge().check(*sys.argv[1:]); print(time.perf_counter() - start)"
    )

    def first_answer(card: str, answer: str) -> float:
        command = [sys.executable, "-c", timed, card, answer]
        return min(float(subprocess.check_output(command)) for _ in range(REPEATS))

    composed = [
        ("Città spagnole", "Madrid"),
        ("Animali con la T", "tigre"),
        ("Un frutto o una verdura di cinque lettere", "pesca"),
        ("È un formaggio puzzolente delle Ardenne", "brie"),
    ]
    slowest = max(first_answer(card, answer) for card, answer in composed)
    listed = first_answer("È un animale", "leone")
    yield (
        "A first answer on the slowest of four composed cards, against a listed clue, times as long",
        slowest / listed,
    )


def slowest_guesses(judge: Judge) -> Iterator[Row]:
    """The costliest sets of a recogniser's guesses that we can make, against an ordinary set that is not listed."""
    ordinary = ["Bisello", "bisello", "Bizzello", "di sello", "bicello"]
    costly = [
        ["777777777 " * 19] * 10,
        [f"{digit}" * 6 + " 777777" * 27 for digit in range(10)],
        [f"{first}ane {second}atto" for first, second in zip("bcdfglmnpr", "rpnmlgfdcb", strict=True)],
        [f"torta di {letter}ele e " * 12 for letter in "bcdfglmnpr"],
    ]
    jobs = [lambda heard=heard: judge.check_heard("cibo", heard) for heard in (ordinary, *costly)]
    usual, *others = fastest(*jobs)
    yield "The costliest set of guesses, in ordinary sets", max(others) / usual


def crowded(others: Sequence[str], rng: random.Random) -> Iterator[Row]:
    """The worst answers that we can make, on 50,000 entries that share their start."""
    entries = [f"torta di {word}" for word in rng.sample(others, 50_000)]
    lexicon = Lexicon("torte", "È una torta", entries, tails=["recipe", "free"], coverage="common")
    judge = Judge(lexicons=lexicon, builtin=False).preload()
    one, other = entries[0], entries[1]
    pieces = [
        *(
            "torta di zqxwjk",
            "torta di zurlipo",
            "tortta di",
            "torta ddi mle",
            one,
            slip(one, rng),
            f"{other}x",
        ),
        *(
            "t. di",
            "t. d. tor",
            "tor. di are",
            "io dico",
            "il",
            "la torta",
            "e",
            "no",
            "2",
            "XIV",
            "credo",
            "di",
            "t",
        ),
    ]
    worst = [" ".join(words) for words in itertools.product(pieces, repeat=2)]
    worst += [f"{piece} " * (200 // (len(piece) + 1)) for piece in pieces]
    worst += [" ".join(rng.choices(pieces, k=rng.randint(3, 25)))[:200] for _ in range(600)]
    worst += [f"torta di {'a' * length}" for length in range(1, 190, 3)]

    def seconds(answer: str, repeats: int) -> float:
        times = []
        for _ in range(repeats):
            start = time.perf_counter()
            judge.check("torte", answer, letters="AB")
            times.append(time.perf_counter() - start)
        return min(times)

    ordinary = median(seconds(slip(entry, rng), 3) for entry in entries[:200])
    suspects = sorted(worst, key=lambda answer: seconds(answer, 1))[-30:]
    slowest, answer = max((seconds(answer, REPEATS), answer) for answer in suspects)
    print(
        f"torta di: an ordinary typo takes {ordinary * 1000:.1f} ms, and {answer!r} {slowest * 1000:.1f} ms"
    )
    yield (
        'The slowest answer on 50,000 "torta di" entries, in ordinary typos',
        slowest / ordinary,
    )


def start_up() -> Iterator[Row]:
    command = (str(Path(sys.executable).with_name("itzi")), "check", "animale", "leone")
    whole, imports = fastest(
        running(*command), running(sys.executable, "-c", "import rapidfuzz, yaml, unidecode")
    )
    yield (
        "`itzi check animale leone` against importing the dependencies, times",
        whole / imports,
    )
    yield "`itzi check animale leone`: peak memory, MB", peak_megabytes(*command)


def main() -> None:
    rng, judge, words = random.Random(1), Judge(), word_list()
    others = [word for word in words.flagged(IN_DICTIONARY) if word.isalpha() and words.zipf(word) >= 2]
    rows = [
        *evening(judge, others, rng),
        *own_word(),
        *new_card(),
        *slowest_guesses(judge),
        *crowded(others, rng),
        *start_up(),
    ]
    print("\n| Measure | Result |\n|---|---|")
    for name, value in rows:
        print(f"| {name} | {value:.1f} |")


if __name__ == "__main__":
    main()
