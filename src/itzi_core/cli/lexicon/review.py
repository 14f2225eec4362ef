"""`itzi lexicon review`: decide on the doubtful answers of past games."""

import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from itzi_core import (
    InputError,
    Judge,
    UnknownClueError,
    curation,
)
from itzi_core._sheets.writing import write_table
from itzi_core.cli.lexicon.reporting import report, report_faults
from itzi_core.cli.options import (
    add_force_option,
    add_lexicons_option,
    lexicons,
    writing_folder,
)
from itzi_core.cli.terminal import ERROR, ProgressLine, ask, say, say_table, warn
from itzi_core.curation.common import is_file_name
from itzi_core.curation.decisions import SECTION_OF, parse_decision
from itzi_core.curation.review import decision_rows


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("logs", nargs="*", metavar="LOG")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--ask", action="store_true", help="ask at a prompt (the default on a terminal)")
    how.add_argument("--list", action="store_true", help="only print the ranking")
    how.add_argument(
        "--out", metavar="FILE", help="write the ranking as .csv or .xlsx, with a decision column to fill in"
    )
    how.add_argument("--decisions", metavar="FILE", help="apply such a table: accept, reject or dispute")
    add_force_option(parser)
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    if args.decisions:
        edits = curation.decide_from_file(args.decisions, folder=writing_folder(args))
        for edit in edits:
            report(edit, "decided on", "already so")
        if not edits:
            warn("the decision column is empty")
        return 0
    if not args.logs:
        raise InputError("give a verdict log or a saved game, or --decisions FILE")
    faults: list[str] = []
    judge = Judge(lexicons=[path for path in lexicons(args) if os.path.exists(path) or is_file_name(path)])
    doubts = curation.review(args.logs, judge=judge, on_error=faults.append, progress=ProgressLine("answers"))
    report_faults(faults)
    if args.out:
        write_table(args.out, {"Decisioni": decision_rows(doubts)}, overwrite=args.force, commas=True)
        say(
            f"{args.out}: {len(doubts)} answers. Fill in the decision column, then pass the file as --decisions."
        )
    elif not doubts:
        say("Nothing to review.")
    elif args.ask or (sys.stdin.isatty() and sys.stdout.isatty() and not args.list):
        with suppress(EOFError):
            _prompt(doubts, writing_folder(args))
    else:
        say_table(("clue", "answer", "times", "ruled right", "ruled wrong", "reason"), doubts)
    return ERROR if faults else 0


def _prompt(doubts: list[curation.Doubt], folder: Path) -> None:
    """Each decision is written at once, so that stopping loses nothing."""
    for number, doubt in enumerate(doubts, 1):
        rulings = f"ruled right {doubt.ruled_right}, wrong {doubt.ruled_wrong}"
        say(f"[{number}/{len(doubts)}] {doubt.clue}: {doubt.answer} (seen {doubt.times}; {rulings})")
        reply = "?"
        while reply not in ("", "q", "quit") and parse_decision(reply) is None:
            reply = (ask("[a]ccept, [r]eject, [d]ispute, [s]kip, [q]uit? ") or "").lower()
        if reply in ("q", "quit"):
            return
        try:
            if reply != "s" and (decision := parse_decision(reply)) in SECTION_OF:
                report(
                    curation.decide(doubt.clue, doubt.answer, decision, folder=folder),
                    "decided on",
                    "already so",
                )
        except UnknownClueError as error:
            warn(str(error))
