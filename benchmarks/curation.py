"""How the time of a curation command grows with ten times the work. Each run is a fresh process, start-up included."""

import json
import subprocess
import sys
import tempfile
import time
from itertools import islice, product
from pathlib import Path

from itzi_core import Judge

JUDGE = Judge()


def words(count: int) -> list[str]:
    """Made-up words, all different."""
    syllables = product("bdfglmnprstv", "aeiou", repeat=3)
    return ["zur" + "".join(letters) for letters in islice(syllables, count)]


def time_review(folder: Path, *arguments: str | Path) -> float:
    review = [sys.executable, "-m", "itzi_core", "lexicon", "review"]
    start = time.perf_counter()
    subprocess.run([*review, "--lexicons", folder / "own", *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def decisions(folder: Path, lexicons: int, each: int) -> float:
    """Apply a table with `each` decisions for each of so many lexicons."""
    rows = ["clue,answer,decision"]
    for name in words(lexicons):
        (folder / "own" / f"{name}.yaml").write_text(
            f"clue: Coso {name}\nentries: [{', '.join(words(50))}]\n"
        )
        rows += [f"{name},{word}x,{'no' if at % 2 else 'si'}" for at, word in enumerate(words(each))]
    (folder / "d.csv").write_text("\n".join(rows))
    return time_review(folder, "--decisions", folder / "d.csv")


def log(folder: Path, lines: int) -> float:
    """List the doubts of a log in which each answer comes fifty times."""
    verdicts = [json.dumps(JUDGE.check("animale", word).to_dict()) + "\n" for word in words(lines // 50)]
    (folder / "log.jsonl").write_text("".join(verdicts) * 50)
    return time_review(folder, "--list", folder / "log.jsonl")


JOBS = {
    "1,000 decisions on one lexicon": lambda folder, times: decisions(folder, 1, 1000 * times),
    "120 lexicons, with four decisions each": lambda folder, times: decisions(folder, 120 * times, 4),
    "A log of 50,000 lines": lambda folder, times: log(folder, 50_000 * times),
}

if __name__ == "__main__":
    print("| Job | Seconds | Ten times the job, times as long |\n|---|---|---|")
    for name, job in JOBS.items():
        seconds = []
        for times in (1, 10):
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, "own").mkdir()
                seconds.append(job(Path(folder), times))
        print(f"| {name} | {seconds[0]:.1f} | {seconds[1] / seconds[0]:.1f} |")
