"""`itzi lexicon coverage`: count the answers of each clue on each letter."""

import sys
from argparse import ArgumentParser, Namespace
from string import ascii_uppercase

from itzi_core import curation
from itzi_core.cli.options import add_lexicons_option, lexicons
from itzi_core.cli.terminal import ProgressLine, has_colour, paint


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("clues", nargs="*", metavar="CLUE|FILE.yaml", help="default: all")
    parser.add_argument("--familiar", action="store_true", help="count familiar answers only")
    parser.add_argument("--csv", action="store_true", help="print CSV")
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    rows = curation.coverage(args.clues or None, lexicons=lexicons(args), progress=ProgressLine("clues"))
    if args.csv:
        sys.stdout.write(curation.coverage_csv(rows, familiar=args.familiar))
        return 0
    width = max(len(row.clue) for row in rows)
    for at, row in enumerate(rows):
        if at % 30 == 0:
            print(paint(" " * width + "".join(f"{letter:>3}" for letter in ascii_uppercase), "bold"))
        cells = []
        for letter, count in (row.familiar if args.familiar else row.answers).items():
            style = "valid" if row.familiar[letter] else "unsure" if row.answers[letter] else "invalid"
            cells.append(paint(f"{min(count, 99) or '-':>3}", style))
        print(row.clue.ljust(width) + "".join(cells))
    legend = (
        paint("a familiar answer", "valid"),
        paint("only rarer ones", "unsure"),
        paint("- stuck", "invalid"),
    )
    print(f"\n{', '.join(legend) if has_colour() else '- is stuck'}; 99 stands for 99 or more")
    return 0
