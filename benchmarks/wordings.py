"""How many new wordings find their clue, and how many are taken for another of the main clues.

    python benchmarks/wordings.py [--show] [FILE ...]

Each FILE has the columns wording and clue; a look-alike that is none of the main clues has "-".
A wording that is read as an extra list or a composed card counts as neither found nor wrong.
"""

import argparse
from pathlib import Path

from evaluation import CASES, rows

from itzi_core import Judge, UnknownClueError


def found(judge: Judge, wording: str) -> str:
    try:
        clue = judge.clue(wording)
    except UnknownClueError:
        return "-"
    return clue.id if clue in judge.clues() else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=[CASES / "wordings.tsv"])
    parser.add_argument("--show", action="store_true", help="list the rows that miss")
    args, judge = parser.parse_args(), Judge()
    for path in args.files:
        results = [(row["wording"], row["clue"], found(judge, row["wording"])) for row in rows(path)]
        ours = [meant == got for _, meant, got in results if meant != "-"]
        wrong = sum(got not in ("-", meant) for _, meant, got in results)
        print(
            f"{path.name}: found {sum(ours) / len(ours):.1%} of {len(ours)}; wrong clue {wrong} of {len(results)}"
        )
        for wording, meant, got in results if args.show else ():
            if got != meant:
                print(f"  {wording}: {got} for {meant}")


if __name__ == "__main__":
    main()
