"""`itzi lookup`: list the clues that accept a word."""

from argparse import ArgumentParser, Namespace

from itzi_core.cli.options import add_lexicons_option, make_judge
from itzi_core.cli.terminal import say_json, say_table, warn


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("word", nargs="+")
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    verdicts = make_judge(args).lookup(" ".join(args.word))
    if args.json:
        say_json([verdict.to_dict() for verdict in verdicts])
    elif verdicts:
        rows = [(verdict.clue, verdict.clue_text, verdict.entry, verdict.match) for verdict in verdicts]
        say_table(("id", "clue", "entry", "match"), rows)
    else:
        warn("no clue accepts that word")
    return 0 if verdicts else 1
