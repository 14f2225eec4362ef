"""`itzi lexicon export`: write a lexicon as text or CSV."""

import sys
from argparse import ArgumentParser, Namespace

from itzi_core import curation
from itzi_core.cli.options import add_force_option, add_lexicons_option, lexicons


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("target", metavar="CLUE|FILE.yaml")
    parser.add_argument("--out", metavar="FILE", help="default: stdout")
    parser.add_argument(
        "--format", choices=("text", "csv"), help="default: by the suffix of --out, else text"
    )
    parser.add_argument(
        "--flat", action="store_true", help="every form, with includes and plurals, for another program"
    )
    add_force_option(parser)
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    text = curation.export(
        args.target,
        out=args.out,
        format=args.format,
        lexicons=lexicons(args),
        overwrite=args.force,
        flat=args.flat,
    )
    if args.out is None:
        sys.stdout.write(text)
    return 0
