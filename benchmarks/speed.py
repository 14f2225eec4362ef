"""Speed and memory, as ratios to peers in the same run. Exits 1 if a target is missed. POSIX only."""

import gc
import random
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Sequence
from pathlib import Path

import marisa_trie
from evaluation import slip
from rapidfuzz import fuzz, process
from symspellpy import SymSpell, Verbosity

from itzi_core import Judge, Lexicon
from itzi_core._files import DATA
from itzi_core.italian.wordlist import word_list
from itzi_core.lexicon.writer import lexicon_text

QUERIES = 4000
REPEATS = 9
#: Runs a command and prints its peak memory in KB. A child of this large process would inherit its peak.
PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // (1024 if sys.platform == 'darwin' else 1))"
)


def make_queries(entries: Sequence[str], others: Sequence[str], rng: random.Random) -> list[str]:
    """70% listed words, 15% typos, 15% other words; none twice."""
    listed = set(entries)
    typos = sorted({slip(entry, rng) for entry in entries if len(entry) > 4} - listed)
    others = sorted(set(others) - listed - set(typos))
    queries = [
        q
        for pool, share in ((entries, 70), (typos, 15), (others, 15))
        for q in rng.sample(pool, QUERIES * share // 100)
    ]
    return rng.sample(queries, len(queries))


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


def checking(judge: Judge, clue: str, queries: Sequence[str]) -> Callable[[], object]:
    """The judge keeps no verdicts, so a repeat costs what the first pass did once the tables are built."""
    return lambda: [judge.check(clue, query) for query in queries]


def load(path: Path) -> Judge:
    """Read a lexicon and build all its tables, those for misspellings too."""
    judge = Judge(lexicons=path, builtin=False)
    for answer in ("leone", "elefnate", "zurlipotti"):
        judge.check(path.stem, answer)
    return judge


def allocated(path: Path) -> int:
    tracemalloc.start()
    judge = load(path)
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    del judge
    return size


def peak_megabytes(*command: str) -> float:
    return int(subprocess.check_output([sys.executable, "-c", PEAK, *command])) / 1024


def running(*command: str) -> Callable[[], object]:
    return lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True)


def measure() -> list[tuple[str, float, str, float]]:
    rng = random.Random(1)
    judge = Judge()
    entries = judge.entries("animale")
    words = sorted(marisa_trie.Trie().load(str(DATA / "words.marisa")))
    others = [
        word
        for word in words
        if word.isalpha() and word_list().zipf(word) >= 2 and word_list().in_dictionary(word)
    ]
    queries = make_queries(entries, others, rng)
    symspell = SymSpell(max_dictionary_edit_distance=2)
    for entry in entries:
        symspell.create_dictionary_entry(entry, 1)
    ours, extract, lookup = fastest(
        checking(judge, "animale", queries),
        lambda: [process.extractOne(query, entries, scorer=fuzz.ratio) for query in queries],
        lambda: [symspell.lookup(query, Verbosity.TOP, 2) for query in queries],
    )
    print(f"animale: {len(entries):,} spellings; {ours / QUERIES * 1e6:.1f} µs a check\n")

    # Ten times the size: the same animals, and other clues' entries, which are as long and as varied.
    spare = sorted({entry for clue in judge.clues() for entry in judge.entries(clue.id)} - set(entries))
    large = entries + rng.sample(spare, 9 * len(entries))
    with tempfile.TemporaryDirectory() as folder:
        one, ten = Path(folder, "one.yaml"), Path(folder, "ten.yaml")
        for path, listed in ((one, entries), (ten, large)):
            lexicon = Lexicon(path.stem, "È un animale", listed, coverage="common", inflect="plural")
            path.write_text(lexicon_text(lexicon), encoding="utf-8")
        check_one, check_ten = fastest(
            checking(load(one), "one", queries), checking(load(ten), "ten", make_queries(large, others, rng))
        )
        # Ten small loads against one large, so that both runs are as exposed to a busy machine.
        load_one, load_ten = fastest(lambda: [bool(load(one)) for _ in range(10)], lambda: load(ten))
        memory = allocated(ten) / allocated(one)

    command = (str(Path(sys.executable).with_name("itzi")), "check", "animale", "leone")
    whole, imports = fastest(
        running(*command), running(sys.executable, "-c", "import rapidfuzz, yaml, unidecode")
    )
    preloaded = peak_megabytes(sys.executable, "-c", "import itzi_core; itzi_core.Judge().preload()")
    return [
        ("Throughput against `extractOne`, times", extract / ours, "at least", 10),
        ("Throughput against symspellpy, times", lookup / ours, "at least", 1),
        ("Ten times the lexicon: time of a check, times", check_ten / check_one, "at most", 3),
        ("Ten times the lexicon: load time, times", 10 * load_ten / load_one, "at most", 12),
        ("Ten times the lexicon: memory, times", memory, "at most", 12),
        (
            "`itzi check animale leone` against importing the dependencies, times",
            whole / imports,
            "at most",
            2,
        ),
        ("`itzi check animale leone`: peak memory, MB", peak_megabytes(*command), "at most", 50),
        ("All clues loaded: peak memory, MB", preloaded, "at most", 150),
    ]


def main() -> int:
    rows = measure()
    print("| Measure | Result | Target |\n|---|---|---|")
    missed = 0
    for name, value, bound, target in rows:
        met = value >= target if bound == "at least" else value <= target
        missed += not met
        print(f"| {name} | {value:.1f} | {bound} {target}{'' if met else ': MISSED'} |")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
