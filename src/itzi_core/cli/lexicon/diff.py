"""`itzi lexicon diff`: compare two versions of a lexicon."""

from argparse import ArgumentParser, Namespace

from itzi_core import curation
from itzi_core.cli.lexicon.reporting import report_faults
from itzi_core.cli.options import add_lexicons_option, lexicons
from itzi_core.cli.terminal import ERROR, ProgressLine, paint, say, warn


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("old", help="a YAML file or a clue")
    parser.add_argument("new", help="a YAML file or a clue")
    parser.add_argument(
        "--log", action="append", default=[], help="a verdict log or saved game to replay; may be repeated"
    )
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    faults: list[str] = []
    changes, flips = curation.diff(
        args.old,
        args.new,
        logs=args.log,
        lexicons=lexicons(args),
        on_error=faults.append,
        progress=ProgressLine("verdicts"),
    )
    report_faults(faults)
    for change in changes:
        _print_change(change)
    for then, now, times in flips:
        say(f"flips: {now.clue}: {now.answer}: {then.status} -> {now.status} (logged {times})")
    flipped = f", {sum(flip.times for flip in flips)} logged verdicts flip" if args.log else ""
    warn(f"{len(changes)} changes{flipped}")
    if faults:
        return ERROR
    return 1 if changes else 0


def _print_change(change: curation.Change) -> None:
    kind, name, old, new = change
    if kind == "setting" or (old and new):
        print(paint(f"~ {name}: {old or 'none'} -> {new or 'none'}", "unsure"))
    elif new:
        print(paint(f"+ {name} ({new})", "valid"))
    else:
        print(paint(f"- {name} ({old})", "invalid"))
