"""`itzi lexicon add`: add words to a lexicon."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from itzi_core import Entry, InputError, Judge, UnknownClueError, curation
from itzi_core._text import quoted
from itzi_core.cli.lexicon.reporting import report
from itzi_core.cli.options import add_lexicons_option, writing_folder
from itzi_core.cli.terminal import warn
from itzi_core.curation.common import is_file_name
from itzi_core.curation.editing import STANDINGS_BY_SECTION
from itzi_core.lexicon.wording import is_id_like


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("target", metavar="CLUE|FILE.yaml")
    parser.add_argument("words", nargs="+", metavar="WORD", help="quote an answer of several words")
    parser.add_argument(
        "--section",
        choices=STANDINGS_BY_SECTION,
        default="entries",
        help="where to list them (default: entries)",
    )
    parser.add_argument(
        "--alias", action="append", default=[], help="another spelling of the one WORD; may be repeated"
    )
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    if args.alias and len(args.words) > 1:
        raise InputError("--alias goes with one word at a time")
    folder = writing_folder(args)
    if not is_file_name(args.target) and not is_id_like(args.target):
        _note_if_new(args.target, folder)
    entries = [Entry(word, tuple(args.alias)) for word in args.words]
    edit = curation.add(args.target, entries, section=args.section, folder=folder)
    report(edit, "added", "already there")
    return 0


def _note_if_new(clue: str, folder: Path) -> None:
    """The user may have meant a clue that we know in other words."""
    try:
        Judge(lexicons=folder if folder.exists() else ()).clue(clue)
    except UnknownClueError as error:
        near = f" (the nearest are {', '.join(error.nearest)})" if error.nearest else ""
        warn(f"note: {quoted(clue)} has no lexicon{near}, so this starts one")
