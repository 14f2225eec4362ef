"""`itzi lexicon sweep`: walking a curator through the unlisted words of a kind."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from itzi_core import InputError, curation
from itzi_core.cli.lexicon.pages import choose, pages, show
from itzi_core.cli.lexicon.reporting import report
from itzi_core.cli.options import (
    add_lexicons_option,
    existing_lexicons,
    writing_folder,
)
from itzi_core.cli.terminal import ask, say, say_table

_YES = ("y", "yes", "s", "si", "sì")


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("target", metavar="CLUE|FILE.yaml")
    parser.add_argument("kinds", nargs="*", metavar="KIND", help="kinds or groups (default: list the kinds)")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--list", action="store_true", help="only print the unlisted words")
    how.add_argument("--settle", action="store_true", help="settle the kinds without asking")
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    if not args.kinds and (args.list or args.settle):
        raise InputError("name the kinds or groups; without --list and --settle they are listed")
    kinds = curation.kinds(args.target, args.kinds, lexicons=existing_lexicons(args))
    if not args.kinds:
        _print_kinds(kinds)
    elif args.list:
        for word in dict.fromkeys(word for kind in kinds for word in kind.unlisted):
            say(word)
    elif args.settle:
        _settle(args.target, args.kinds, writing_folder(args))
    else:
        with suppress(EOFError):
            _walk(args.target, kinds, writing_folder(args))
    return 0


def _print_kinds(kinds: list[curation.WordKind]) -> None:
    rows = [
        (kind.id, kind.group, kind.name, "yes" if kind.settled else "no", kind.listed, len(kind.unlisted))
        for kind in sorted(kinds, key=lambda kind: kind.group)
    ]
    say_table(("kind", "group", "called", "settled", "listed", "unlisted"), rows)


def _settle(target: str, names: list[str], folder: Path) -> None:
    report(curation.settle(target, names, folder=folder), "settled", "already settled")


def _walk(target: str, kinds: list[curation.WordKind], folder: Path) -> None:
    """Each page is written at once, and a kind is settled only at its end, so no unread word is ever refused."""
    already_shown: set[str] = set()
    for kind in kinds:
        words = [word for word in kind.unlisted if word not in already_shown]
        already_shown.update(words)
        say(
            f"{kind.id}: {len(words)} words. Give the numbers of those that fit (1 4 7-9), Enter for none, q to stop."
        )
        for page in pages(words):
            _ask_about_page(target, page, folder)
        if not kind.settled:
            reply = ask(f"Settle {kind.id}, so that its other words are invalid? [y/N] ") or ""
            if reply.lower() in _YES:
                _settle(target, [kind.id], folder)


def _ask_about_page(target: str, page: list[str], folder: Path) -> None:
    show(page)
    for section, question in (("entries", "right? "), ("disputed", "arguable? ")):
        if chosen := choose(question, page):
            report(curation.add(target, chosen, section=section, folder=folder), f"{section}:", "already so")
