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
    chosen = [
        clue
        for clue in offered
        if args.theme in (None, clue.theme) and args.difficulty in (None, clue.difficulty)
    ]
    if not chosen:
        themes = ", ".join(sorted({clue.theme for clue in offered}))
        raise InputError(f"no clue matches; the themes are {themes}")
    if args.json:
        say_json([clue._asdict() for clue in chosen])
    else:
        rows = [(clue.id, clue.text, clue.coverage, clue.theme, clue.difficulty) for clue in chosen]
        say_table(("id", "clue", "coverage", "theme", "difficulty"), rows)
    return 0
