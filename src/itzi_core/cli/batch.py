"""`itzi check --batch`: the printing. `itzi_core.marking` does the marking."""

import sys
from argparse import Namespace
from collections import Counter

from itzi_core._sheets.writing import check_table_file, csv_text
from itzi_core._text import quoted
from itzi_core.cli.options import make_judge
from itzi_core.cli.terminal import ERROR, ProgressLine, paint, say_json, warn
from itzi_core.marking import MarkedBatch, mark_batch
from itzi_core.marking.batch import STATUSES


def run(args: Namespace) -> int:
    if args.out:
        check_table_file(args.out, overwrite=args.force)
    marked = mark_batch(
        sys.stdin.buffer if args.batch == "-" else args.batch,
        judge=make_judge(args),
        letters=args.letters,
        answer_column=args.answer_column,
        clue_column=args.clue_column,
        sheet=args.sheet,
        encoding=args.encoding,
        explain=args.explain,
        progress=ProgressLine("rows"),
    )
    if args.out:
        marked.write(args.out, keep=args.keep, sum_by=args.sum_by, overwrite=args.force)
    if args.sum_by is not None:
        _print_summary(marked, args.sum_by, as_json=args.json)
    elif args.json:
        _print_json(marked, keep=args.keep)
    elif not args.out:
        _print_table(marked.table(keep=args.keep))
    sys.stdout.flush()

    if args.out or args.sum_by is not None:  # The rows, and so their errors, have not been printed.
        for row in marked.rows:
            if row.error:
                warn(row.error)
    counts = Counter(row.status for row in marked.rows)
    judged = f"{counts['valid']} valid, {counts['invalid']} invalid, {counts['unsure']} unsure"
    warn(f"{len(marked.rows)} rows: {judged}, {counts['error']} not judged")
    return ERROR if counts["error"] else 0


def _print_summary(marked: MarkedBatch, column: str, *, as_json: bool) -> None:
    header, *rows = marked.summary(column)
    for value, answers, *_ in rows:
        if not str(value):
            warn(f"note: {answers} rows have nothing under {quoted(column)}, and are summed apart")
    if as_json:
        for value, *counts in rows:
            say_json(dict(zip(header, [str(value), *counts], strict=True)))
    else:
        _print_table([header, *rows])


def _print_json(marked: MarkedBatch, *, keep: bool) -> None:
    for row in marked.rows:
        line = row.to_dict()
        if keep:
            line["columns"] = dict(zip(marked.other_columns, map(str, row.others), strict=True))
        say_json(line)


def _print_table(table: list[list[object]]) -> None:
    for row in table:
        cells = csv_text([row], "\t").rstrip("\n").split("\t")
        for at, title in enumerate(table[0]):
            if title == "status" and cells[at] in STATUSES:
                cells[at] = paint(cells[at], cells[at])
        print("\t".join(cells))
