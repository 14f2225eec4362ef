"""How often wrong answers are refused and right ones are not, and whether the confidence tells them apart.

    python benchmarks/saying_no.py [--eval FOLDER] [--show] [FILE ...]

Each FILE has the columns kind, clue and answer; the default is the model-labelled sets of tests/cases. FOLDER holds
open_clues.tsv, people's ratings, which may not be redistributed.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from evaluation import CASES, rows

from itzi_core import Judge, Verdict

#: The kinds of row that a table would allow, or argue over. It would refuse the others.
RIGHT = ("common", "inventive", "right", "odd-name")
ARGUABLE = ("arguable",)


def report(judge: Judge, path: Path, *, show: bool) -> list[tuple[str, Verdict]]:
    judged = [
        (row.get("kind") or row["expected"], judge.check(row["clue"], row["answer"])) for row in rows(path)
    ]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for kind, verdict in judged:
        counts[kind][verdict.status] += 1
    print(f"\n{path.name}\n| Kind | Rows | Valid | Unsure | Invalid |\n|---|---|---|---|---|")
    for kind, count in counts.items():
        shares = " | ".join(
            f"{count[status] / count.total():.1%}" for status in ("valid", "unsure", "invalid")
        )
        print(f"| {kind} | {count.total()} | {shares} |")
    for kind, verdict in judged if show else ():
        wanted = ("valid",) if kind in RIGHT else ("valid", "unsure") if kind in ARGUABLE else ("invalid",)
        if verdict.status not in wanted:
            print(f"  {kind} {verdict.clue}: {verdict.answer}: {verdict.reason} {verdict.confidence}")
    print(ranking(judged))
    return judged


def ranking(judged: list[tuple[str, Verdict]]) -> str:
    """Of the pairs of an unsure right or arguable answer and an unsure wrong one. A tie is no success."""
    unsure = [
        (kind in RIGHT + ARGUABLE, verdict.confidence)
        for kind, verdict in judged
        if verdict.status == "unsure"
    ]
    pairs = [(one, other) for is_right, one in unsure if is_right for is_also, other in unsure if not is_also]
    higher, tied = sum(one > other for one, other in pairs), sum(one == other for one, other in pairs)
    total = max(len(pairs), 1)
    return f"Unsure pairs ranked right: {higher / total:.1%} of {len(pairs):,} ({tied / total:.1%} tie)"


def calibration(judged: list[tuple[str, Verdict]]) -> None:
    """An arguable answer counts as allowed half the time."""
    bands: dict[tuple[str, float], list[tuple[float, float]]] = defaultdict(list)
    for kind, verdict in judged:
        band = int(verdict.confidence * 4) / 4 if verdict.status == "unsure" else 0
        bands[verdict.status, band].append(
            (verdict.confidence, 1 if kind in RIGHT else 0.5 * (kind in ARGUABLE))
        )
    print("\n| Verdict | Rows | Mean confidence | Allowed |\n|---|---|---|---|")
    for (status, band), pairs in sorted(bands.items()):
        said, allowed = (sum(column) / len(pairs) for column in zip(*pairs, strict=True))
        name = f"unsure, from {band:.2f}" if status == "unsure" else status
        print(f"| {name} | {len(pairs)} | {said:.2f} | {allowed:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--eval", type=Path)
    parser.add_argument("--show", action="store_true", help="list the rows that miss")
    args = parser.parse_args()
    paths = args.files or [CASES / "blurted.tsv", *sorted(CASES.glob("answers_*.tsv"))]
    paths += [args.eval / "open_clues.tsv"] if args.eval else []
    judge = Judge()
    calibration([pair for path in paths for pair in report(judge, path, show=args.show)])


if __name__ == "__main__":
    main()
