"""`itzi lexicon coverage`: count the answers of each clue on each letter."""

import sys
from argparse import ArgumentParser, Namespace
from string import ascii_uppercase

from itzi_core import curation
from itzi_core.cli.options import add_lexicons_option, lexicons
from itzi_core.cli.terminal import ProgressLine, has_colour, paint

_ROWS_BETWEEN_HEADERS = 30


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("clues", nargs="*", metavar="CLUE|FILE.yaml", help="default: all")
    parser.add_argument("--familiar", action="store_true", help="count familiar answers only")
    parser.add_argument("--csv", action="store_true", help="print CSV")
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    rows = curation.coverage(args.clues or None, lexicons=lexicons(args), progress=ProgressLine("clues"))
    if args.csv:
        counted = [row._replace(answers=row.familiar) for row in rows] if args.familiar else rows
        sys.stdout.write(curation.coverage_csv(counted))
    else:
        _print_table(rows, familiar=args.familiar)
    return 0


def _print_table(rows: list[curation.LetterCoverage], *, familiar: bool) -> None:
    width = max(len(row.clue) for row in rows)
    header = " " * width + "".join(f"{letter:>3}" for letter in ascii_uppercase)
    for at, row in enumerate(rows):
        if at % _ROWS_BETWEEN_HEADERS == 0:
            print(paint(header, "bold"))
        counts = row.familiar if familiar else row.answers
        cells = [
            paint(f"{min(count, 99) or '-':>3}", _style(row, letter)) for letter, count in counts.items()
        ]
        print(row.clue.ljust(width) + "".join(cells))
    colours = (
        paint("a familiar answer", "valid"),
        paint("only rarer ones", "unsure"),
        paint("- stuck", "invalid"),
    )
    legend = ", ".join(colours) if has_colour() else "- is stuck"
    print(f"\n{legend}; 99 stands for 99 or more")


def _style(row: curation.LetterCoverage, letter: str) -> str:
    if row.familiar[letter]:
        return "valid"
    return "unsure" if row.answers[letter] else "invalid"
