"""`itzi lexicon suggest`: propose entries that a lexicon may lack."""

from argparse import ArgumentParser, Namespace

from itzi_core import InputError, curation
from itzi_core._files import read_text
from itzi_core.cli.options import (
    add_lexicons_option,
    count,
    lexicons,
)
from itzi_core.cli.terminal import ProgressLine, say, warn


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("target", metavar="CLUE|FILE.yaml")
    parser.add_argument("--text", metavar="FILE", help="propose only words of this text")
    parser.add_argument("--limit", type=count, default=50)
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    text = None if args.text is None else read_text(args.text, InputError)
    progress = ProgressLine("lexicons")
    proposals = curation.suggest(
        args.target, text=text, limit=args.limit, lexicons=lexicons(args), progress=progress
    )
    for proposal in proposals:
        say(proposal.word)
    if not proposals:
        warn("nothing to propose")
    return 0
