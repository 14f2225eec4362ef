"""`itzi hint`: suggest answers to a clue."""

from argparse import ArgumentParser, Namespace

from itzi_core.cli.options import add_lexicons_option, count, given_letters, make_judge
from itzi_core.cli.terminal import say, say_json, warn


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("clue", help="a clue's id, or its text in any wording")
    parser.add_argument("--letters", help="only answers on these letters, such as SPQR")
    parser.add_argument("--limit", type=count, default=5, help="how many answers (default: 5)")
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    hints = make_judge(args).hints(args.clue, letters=given_letters(args), limit=args.limit)
    if args.json:
        say_json(hints)
    elif hints:
        for answer in hints:
            say(answer)
    else:
        warn("no hints on those letters")
    return 0 if hints else 1
