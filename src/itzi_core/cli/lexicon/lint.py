"""`itzi lexicon lint`: find likely faults in lexicons."""

from argparse import ArgumentParser, Namespace

from itzi_core import InputError, curation
from itzi_core.cli.options import add_lexicons_option, lexicon_paths
from itzi_core.cli.terminal import ProgressLine, say, warn


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="files or folders (default: your own lexicons)"
    )
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    paths = args.paths or lexicon_paths(args)
    if not paths:
        raise InputError("give the files or folders to lint")
    problems = curation.lint(paths, lexicons=args.lexicons or (), progress=ProgressLine("lexicons"))
    for problem in problems:
        say(str(problem))
    warn(f"{len(problems)} problems" if problems else "no problems")
    return 1 if problems else 0
