"""`itzi lexicon narrow`: making a new clue by going through the answers of a wider one."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress

from itzi_core import curation
from itzi_core.cli.lexicon.pages import choose, pages, show
from itzi_core.cli.options import add_lexicons_option, existing_lexicons, writing_folder
from itzi_core.cli.terminal import say
from itzi_core.curation.common import resolve
from itzi_core.curation.narrowing import Fit, check_is_new
from itzi_core.italian.folding import stressed_key_of
from itzi_core.lexicon.sources import read_all


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("parent", metavar="CLUE", help="the wider clue, such as frutto")
    parser.add_argument("clue", metavar="TEXT", help="the new clue, such as 'È un frutto con il nocciolo'")
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    """Each page is written at once, so the curator may stop after any, and go on from there another time."""
    own, folder = existing_lexicons(args), writing_folder(args)
    names = curation.senses_to_ask(args.parent, lexicons=own)
    catalog, _ = resolve(args.parent, read_all(own))
    check_is_new(catalog, args.clue)
    if begun := catalog.seek(args.clue):
        names = [name for name in names if not catalog.merged(begun.id).as_listed(stressed_key_of(name))]
    say(f"{len(names)} answers. Give the numbers of those that fit (1 4 7-9), Enter for none, q to stop.")
    with suppress(EOFError):
        for page in pages(names):
            show(page)
            fits: dict[str, Fit] = dict.fromkeys(page, "no")
            fits |= dict.fromkeys(choose("right? ", page), "yes")
            fits |= dict.fromkeys(choose("arguable? ", page), "arguable")
            edit = curation.narrow(args.parent, args.clue, fits, folder=folder)
            say(f"{edit.path}: {len(fits)} answers written")
    return 0
