"""`itzi clues`: list the clues that have a lexicon."""

from argparse import ArgumentParser, Namespace

from itzi_core import InputError
from itzi_core.cli.options import DIFFICULTIES, add_lexicons_option, make_judge
from itzi_core.cli.terminal import say_json, say_table


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--theme", help="only the clues of this theme")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help="only the clues of this difficulty")
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    offered = make_judge(args).clues()
    chosen = [c for c in offered if args.theme in (None, c.theme) and args.difficulty in (None, c.difficulty)]
    if not chosen:
        raise InputError(
            f"no clue matches; the themes are {', '.join(sorted({clue.theme for clue in offered}))}"
        )
    if args.json:
        say_json([clue._asdict() for clue in chosen])
    else:
        say_table(("id", "clue", "coverage", "theme", "difficulty"), chosen)
    return 0
