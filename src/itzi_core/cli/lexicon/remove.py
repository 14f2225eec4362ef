"""`itzi lexicon remove`: take words out of a lexicon."""

from argparse import ArgumentParser, Namespace

from itzi_core import curation
from itzi_core.cli.lexicon.reporting import report
from itzi_core.cli.options import add_lexicons_option, writing_folder


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("target", metavar="CLUE|FILE.yaml")
    parser.add_argument("words", nargs="+", metavar="WORD", help="quote an answer of several words")
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    edit = curation.remove(args.target, args.words, folder=writing_folder(args))
    report(edit, "removed", "not listed")
    return 1 if edit.unchanged else 0
