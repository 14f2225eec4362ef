"""`itzi check --batch`: the options and the printing. `itzi_core.marking` does the marking."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter

from itzi_core import InputError
from itzi_core._sheets.writing import check_table_file, csv_text
from itzi_core._text import quoted
from itzi_core.cli.options import make_judge
from itzi_core.cli.terminal import ERROR, ProgressLine, paint, say_json, warn
from itzi_core.marking import MarkedBatch, mark_batch
from itzi_core.marking.batch import STATUSES

_ONLY_FOR_A_BATCH = ("keep", "sum_by", "out", "sheet", "answer_column", "clue_column", "encoding")


def add_options(parser: ArgumentParser) -> None:
    batch = parser.add_argument_group("for a batch")
    batch.add_argument(
        "--batch",
        metavar="FILE",
        help="a CSV, TSV or xlsx table of clue, answer and optionally letters; - is stdin",
    )
    batch.add_argument("--answer-column", metavar="COLUMN", help="the answers' column: its title or number")
    batch.add_argument("--clue-column", metavar="COLUMN", help="the clues' column: its title or number")
    batch.add_argument("--sheet", help="the sheet of an xlsx workbook")
    batch.add_argument("--encoding", help="such as cp850 (default: UTF-8, UTF-16 or Windows-1252)")
    batch.add_argument("--keep", action="store_true", help="keep the table's other columns, such as a name")
    batch.add_argument(
        "--sum-by", metavar="COLUMN", help="print how many answers of each status each value has"
    )
    batch.add_argument("--out", metavar="FILE", help="write the result as .xlsx, or .csv for Italian Excel")
    batch.add_argument("--force", action="store_true", help="replace the --out file if it exists")


def check_options(args: Namespace) -> None:
    """Refuse the options of a batch when there is no batch."""
    for option in _ONLY_FOR_A_BATCH:
        if args.batch is None and getattr(args, option):
            raise InputError(f"--{option.replace('_', '-')} goes with --batch")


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
