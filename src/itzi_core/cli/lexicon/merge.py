"""`itzi lexicon merge`: make one lexicon of several."""

import sys
from argparse import ArgumentParser, Namespace

from itzi_core import curation
from itzi_core.cli.options import add_force_option
from itzi_core.cli.terminal import say, warn


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE.yaml")
    parser.add_argument("--out", metavar="FILE.yaml", help="default: stdout")
    add_force_option(parser)


def run(args: Namespace) -> int:
    text, conflicts = curation.merge(args.files, out=args.out, overwrite=args.force)
    for conflict in conflicts:
        warn(conflict)
    if args.out is None:
        sys.stdout.write(text)
    else:
        say(f"{args.out}: {len(args.files)} files merged, {len(conflicts)} disagreements")
    return 1 if conflicts else 0
