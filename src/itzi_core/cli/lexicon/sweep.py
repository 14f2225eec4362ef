"""`itzi lexicon sweep`: walking a curator through the unlisted words of a kind."""

import os
import re
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from itzi_core import InputError, curation
from itzi_core.cli.lexicon.reporting import report
from itzi_core.cli.options import (
    add_lexicons_option,
    lexicons,
    writing_folder,
)
from itzi_core.cli.terminal import ask, say, say_table

_PAGE, _COLUMNS = 24, 3


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("target", metavar="CLUE|FILE.yaml")
    parser.add_argument("kinds", nargs="*", metavar="KIND", help="kinds or groups (default: list the kinds)")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--list", action="store_true", help="only print the unlisted words")
    how.add_argument("--settle", action="store_true", help="settle the kinds without asking")
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    own = [path for path in lexicons(args) if os.path.exists(path)]
    kinds = curation.kinds(args.target, args.kinds, lexicons=own)
    if not args.kinds and (args.list or args.settle):
        raise InputError("name the kinds or groups; without --list and --settle they are listed")
    if not args.kinds:
        by_group = sorted(kinds, key=lambda kind: kind.group)
        rows = (
            (k.id, k.group, k.name, "yes" if k.settled else "no", k.listed, len(k.unlisted)) for k in by_group
        )
        say_table(("kind", "group", "called", "settled", "listed", "unlisted"), rows)
    elif args.list:
        for word in dict.fromkeys(word for kind in kinds for word in kind.unlisted):
            say(word)
    elif args.settle:
        report(
            curation.settle(args.target, args.kinds, folder=writing_folder(args)),
            "settled",
            "already settled",
        )
    else:
        read: set[str] = set()
        with suppress(EOFError):
            for kind in kinds:
                _walk(args.target, kind, read, writing_folder(args))
    return 0


def _walk(target: str, kind: curation.WordKind, read: set[str], folder: Path) -> None:
    """Each page is written at once, and the kind is settled only at its end, so stopping fines nothing."""
    words = [word for word in kind.unlisted if word not in read]
    read.update(words)
    say(
        f"{kind.id}: {len(words)} words. Give the numbers of those that fit (1 4 7-9), Enter for none, q to stop."
    )
    for start in range(0, len(words), _PAGE):
        page = words[start : start + _PAGE]
        cells = [f"{number:>3} {word:<22}" for number, word in enumerate(page, 1)]
        for at in range(0, len(cells), _COLUMNS):
            say("".join(cells[at : at + _COLUMNS]).rstrip())
        for section, question in (("entries", "right? "), ("disputed", "arguable? ")):
            if chosen := _choose(question, page):
                report(
                    curation.add(target, chosen, section=section, folder=folder), f"{section}:", "already so"
                )
    if not kind.settled and (
        ask(f"Settle {kind.id}, so that its other words are invalid? [y/N] ") or ""
    ).lower() in ("y", "yes", "s", "si", "sì"):
        report(curation.settle(target, [kind.id], folder=folder), "settled", "already settled")


def _choose(question: str, page: list[str]) -> list[str]:
    while True:
        reply = (ask(question) or "").lower()
        if reply in ("q", "quit"):
            raise EOFError
        spans = [
            re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", piece)
            for piece in reply.replace(",", " ").split()
        ]
        ranges = [(int(span[1]), int(span[2] or span[1])) for span in spans if span]
        if len(ranges) == len(spans) and all(1 <= first <= last <= len(page) for first, last in ranges):
            return [word for first, last in ranges for word in page[first - 1 : last]]
        say(f"Give numbers from 1 to {len(page)}, such as 1 4 7-9.")
