"""`itzi lexicon review`: decide on the doubtful answers of past games."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from itzi_core import InputError, Judge, UnknownClueError, curation
from itzi_core._sheets.writing import write_table
from itzi_core.cli.lexicon.reporting import report, report_faults
from itzi_core.cli.options import add_force_option, add_lexicons_option, existing_lexicons, writing_folder
from itzi_core.cli.terminal import ERROR, ProgressLine, ask, say, say_table, warn
from itzi_core.curation.decisions import parse_decision
from itzi_core.curation.review import decision_rows


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("logs", nargs="*", metavar="LOG", help="a verdict log or a saved game")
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
        _apply_table(args.decisions, writing_folder(args))
        return 0
    if not args.logs:
        raise InputError("give a verdict log or a saved game, or --decisions FILE")
    faults: list[str] = []
    judge = Judge(lexicons=existing_lexicons(args))
    doubts = curation.review(args.logs, judge=judge, on_error=faults.append, progress=ProgressLine("answers"))
    report_faults(faults)
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    if args.out:
        write_table(args.out, {"Decisioni": decision_rows(doubts)}, overwrite=args.force)
        say(
            f"{args.out}: {len(doubts)} answers. Fill in the decision column, then pass the file as --decisions."
        )
    elif not doubts:
        say("Nothing to review.")
    elif args.ask or (is_terminal and not args.list):
        with suppress(EOFError):
            _ask_about_each(doubts, writing_folder(args))
    else:
        say_table(("clue", "answer", "times", "ruled right", "ruled wrong", "reason"), doubts)
    return ERROR if faults else 0


def _apply_table(path: str, folder: Path) -> None:
    edits = curation.decide_from_file(path, folder=folder)
    for edit in edits:
        report(edit, "decided on", "already so")
    if not edits:
        warn("the decision column is empty")


def _ask_about_each(doubts: list[curation.Doubt], folder: Path) -> None:
    """Each decision is written at once, so that stopping loses nothing."""
    for number, doubt in enumerate(doubts, 1):
        rulings = f"ruled right {doubt.ruled_right}, wrong {doubt.ruled_wrong}"
        say(f"[{number}/{len(doubts)}] {doubt.clue}: {doubt.answer} (seen {doubt.times}; {rulings})")
        decision = _ask_decision()
        if decision == "skip":
            continue
        try:
            edit = curation.decide(doubt.clue, doubt.answer, decision, folder=folder)
        except UnknownClueError as error:
            warn(str(error))
        else:
            report(edit, "decided on", "already so")


def _ask_decision() -> str:
    """Returns accept, reject, dispute or skip. Quitting raises `EOFError`, as the end of the input does."""
    while True:
        reply = (ask("[a]ccept, [r]eject, [d]ispute, [s]kip, [q]uit? ") or "").lower()
        if reply in ("q", "quit"):
            raise EOFError
        if reply in ("", "s"):
            return "skip"
        if decision := parse_decision(reply):
            return decision
