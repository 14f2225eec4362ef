"""`itzi lexicon lint`, `coverage`, `diff` and `suggest`: the tools that only read."""

import sys
from argparse import Namespace
from string import ascii_uppercase

from itzi_core import InputError, curation
from itzi_core._files import read_text
from itzi_core.cli.editing import report_faults
from itzi_core.cli.options import lexicons
from itzi_core.cli.terminal import ERROR, ProgressLine, has_colour, paint, say, warn


def lint(args: Namespace) -> int:
    paths = args.paths or lexicons(args)
    if not paths:
        raise InputError("give the files or folders to lint")
    problems = curation.lint(paths, lexicons=args.lexicons or (), progress=ProgressLine("lexicons"))
    for problem in problems:
        say(str(problem))
    warn(f"{len(problems)} problems" if problems else "no problems")
    return 1 if problems else 0


def coverage(args: Namespace) -> int:
    rows = curation.coverage(args.clues or None, lexicons=lexicons(args), progress=ProgressLine("clues"))
    if args.csv:
        sys.stdout.write(curation.coverage_csv(rows, familiar=args.familiar))
        return 0
    width = max(len(row.clue) for row in rows)
    for at, row in enumerate(rows):
        if at % 30 == 0:
            print(paint(" " * width + "".join(f"{letter:>3}" for letter in ascii_uppercase), "bold"))
        cells = []
        for letter, count in (row.familiar if args.familiar else row.answers).items():
            style = "valid" if row.familiar[letter] else "unsure" if row.answers[letter] else "invalid"
            cells.append(paint(f"{min(count, 99) or '-':>3}", style))
        print(row.clue.ljust(width) + "".join(cells))
    legend = (
        paint("a familiar answer", "valid"),
        paint("only rarer ones", "unsure"),
        paint("- stuck", "invalid"),
    )
    print(f"\n{', '.join(legend) if has_colour() else '- is stuck'}; 99 stands for 99 or more")
    return 0


def diff(args: Namespace) -> int:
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
    for kind, name, old, new in changes:
        if kind == "setting" or (old and new):
            print(paint(f"~ {name}: {old or 'none'} -> {new or 'none'}", "unsure"))
        else:
            print(paint(f"+ {name} ({new})", "valid") if new else paint(f"- {name} ({old})", "invalid"))
    for then, now, times in flips:
        say(f"flips: {now.clue}: {now.answer}: {then.status} -> {now.status} (logged {times})")
    warn(
        f"{len(changes)} changes"
        + (f", {sum(flip.times for flip in flips)} logged verdicts flip" if args.log else "")
    )
    return ERROR if faults else 1 if changes else 0


def suggest(args: Namespace) -> int:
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
