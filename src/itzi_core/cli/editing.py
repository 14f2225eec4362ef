"""`itzi lexicon export`, `merge`, `add`, `remove` and `review`: the tools that write."""

import os
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from itzi_core import Entry, InputError, Judge, UnknownClueError, curation
from itzi_core._sheets.writing import write_table
from itzi_core._text import quoted
from itzi_core.cli.options import lexicons, own_folder
from itzi_core.cli.terminal import ERROR, ProgressLine, ask, say, say_table, warn
from itzi_core.curation.common import is_file_name
from itzi_core.curation.decisions import SECTION_OF, parse_decision
from itzi_core.curation.review import decision_rows
from itzi_core.lexicon.wording import is_id_like


def export(args: Namespace) -> int:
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


def merge(args: Namespace) -> int:
    text, conflicts = curation.merge(args.files, out=args.out, overwrite=args.force)
    for conflict in conflicts:
        warn(conflict)
    if args.out is None:
        sys.stdout.write(text)
    else:
        say(f"{args.out}: {len(args.files)} files merged, {len(conflicts)} disagreements")
    return 1 if conflicts else 0


def writing_folder(args: Namespace) -> Path:
    """Where to write the user's own lexicons."""
    if not args.lexicons:
        return own_folder()
    if len(args.lexicons) > 1 or is_file_name(args.lexicons[0]):
        raise InputError("to write lexicons, --lexicons must be one folder")
    return Path(args.lexicons[0])


def add(args: Namespace) -> int:
    if args.alias and len(args.words) > 1:
        raise InputError("--alias goes with one word at a time")
    if not is_file_name(args.target):
        _note_new_clue(args)
    entries = [Entry(word, tuple(args.alias)) for word in args.words]
    report(
        curation.add(args.target, entries, section=args.section, folder=writing_folder(args)),
        "added",
        "already there",
    )
    return 0


def _note_new_clue(args: Namespace) -> None:
    folder = writing_folder(args)
    try:
        Judge(lexicons=folder if folder.exists() else ()).clue(args.target)
    except UnknownClueError as error:
        if not is_id_like(args.target):
            near = f" (the nearest are {', '.join(error.nearest)})" if error.nearest else ""
            warn(f"note: {quoted(args.target)} has no lexicon{near}, so this starts one")


def remove(args: Namespace) -> int:
    edit = curation.remove(args.target, args.words, folder=writing_folder(args))
    report(edit, "removed", "not listed")
    return 1 if edit.unchanged else 0


def report(edit: curation.Edit, done: str, not_done: str) -> None:
    if edit.changed:
        say(f"{edit.path}: {done} {', '.join(map(quoted, edit.changed))}")
    if edit.unchanged:
        say(f"{not_done}: {', '.join(edit.unchanged)}")


def review(args: Namespace) -> int:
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


def report_faults(faults: list[str], most: int = 10) -> None:
    for fault in faults[:most]:
        warn(f"skipped {fault}")
    if len(faults) > most:
        warn(f"skipped {len(faults) - most} more lines")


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
