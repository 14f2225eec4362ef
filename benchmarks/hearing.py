"""Spoken answers: verdicts on a recogniser's guesses, and from recordings with each model that is named."""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from evaluation import rows

from itzi_core import Judge, Status, Verdict
from itzi_core.italian.folding import key_of

JUDGE = Judge()
WRONG_CLUES = 2


def report(name: str, verdicts: Iterable[tuple[bool, Verdict]], more: str = "") -> None:
    """Each verdict comes with whether the answer was right. An empty one counts as invalid."""
    counts = Counter(key for is_right, verdict in verdicts for key in (is_right, (is_right, verdict.status)))
    shares = [
        counts[right, status] / counts[right] for right in (True, False) for status in ("valid", "invalid")
    ]
    print(f"| {name} | {' | '.join(f'{share:.1%}' for share in shares)} | {more}", flush=True)


def from_guesses(path: Path) -> None:
    cases = [
        (row["expected"] == "accept", row["clue"], row["heard"].split("|"), row["letters"])
        for row in rows(path)
    ]
    report(
        "The best guess alone",
        ((right, JUDGE.check(clue, heard[0], letters=letters)) for right, clue, heard, letters in cases),
    )
    report(
        "check_heard",
        ((right, JUDGE.check_heard(clue, heard, letters=letters)) for right, clue, heard, letters in cases),
    )


def questions(folder: Path) -> Iterator[tuple[dict[str, str], list[str], str]]:
    """Each recording's row, its own clue and two that refuse its word, and four letters with its initial."""
    rng = random.Random(1)
    for row in rows(folder / "clips.tsv"):
        initial = key_of(row["said"])[0].upper()
        letters = initial + "".join(rng.sample("ABCDEFGILMNOPRSTUVZ".replace(initial, ""), 3))
        wrong = [
            clue.id for clue in JUDGE.clues() if JUDGE.check(clue.id, row["said"]).status is Status.INVALID
        ]
        yield row, [row["clue"], *rng.sample(wrong, WRONG_CLUES)], letters


def in_noise(folder: Path, model: str, decibels: float) -> None:
    """The same recordings, clues and letters, with the words of the other speakers mixed in."""
    from noise import with_other_voices

    from itzi_core.voice import Recogniser
    from itzi_core.voice.audio import decoded

    ears, rng = Recogniser(model), random.Random(2)
    clips = [(row["speaker"], decoded(folder / row["file"])) for row in rows(folder / "clips.tsv")]
    verdicts = []
    for (row, clues, letters), (speaker, clip) in zip(questions(folder), clips, strict=True):
        others = [other for by, other in clips if by != speaker]
        noisy = with_other_voices(clip, others, decibels, rng)
        for clue in clues:
            heard = ears.hear(noisy, JUDGE, clue, letters=letters)
            verdicts.append((clue == row["clue"], JUDGE.check_heard(clue, heard, letters=letters)))
    report(f"{model}, other voices {decibels:g} dB down", verdicts, "|")


def from_recordings(folder: Path, model: str) -> None:
    from itzi_core.voice import Recogniser

    ears = Recogniser(model)
    verdicts, ours, plain = [], [], []
    for row, clues, letters in questions(folder):
        file = str(folder / row["file"])
        for clue in clues:
            start = time.perf_counter()
            heard = ears.hear(file, JUDGE, clue, letters=letters)
            verdicts.append((clue == row["clue"], JUDGE.check_heard(clue, heard, letters=letters)))
            ours.append(time.perf_counter() - start)
        start = time.perf_counter()
        list(ears._whisper.transcribe(file, language="it")[0])
        plain.append(time.perf_counter() - start)
    ratios = (f"{average(ours) / average(plain):.2f}" for average in (statistics.mean, statistics.median))
    report(
        model,
        verdicts,
        f"{statistics.median(ours):.2f} s; against transcribe, mean and median: {', '.join(ratios)} |",
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--eval", type=Path, required=True, help="a folder with heard.tsv and voice/clips.tsv"
    )
    parser.add_argument(
        "--noise",
        type=float,
        default=10,
        metavar="DB",
        help="how much softer the other voices are (default: 10)",
    )
    parser.add_argument("models", nargs="*", metavar="MODEL")
    args = parser.parse_args()
    print(
        "| | Right: valid | Right: fined | Wrong: valid | Wrong: invalid | Delay |\n|---|---|---|---|---|---|"
    )
    from_guesses(args.eval / "heard.tsv")
    for name in args.models:
        from_recordings(args.eval / "voice", name)
        in_noise(args.eval / "voice", name, args.noise)
