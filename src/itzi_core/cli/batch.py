"""`itzi check --batch`: one result a row, going on past a bad one."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from typing import Any

from itzi_core import InputError, ItziError, Judge
from itzi_core._files import read_bytes, read_stream
from itzi_core._sheets.records import Record, Records, read_records
from itzi_core._sheets.writing import check_table_file, csv_text, write_table
from itzi_core._text import quoted
from itzi_core.cli.letters import letters_of
from itzi_core.cli.options import make_judge
from itzi_core.cli.terminal import ERROR, ProgressLine, paint, say_json, warn
from itzi_core.italian.folding import key_of

_COLUMNS = {
    "clue": ["indizio"],
    "answer": ["risposta"],
    "letters": ["lettere", "lettera", "letter", "iniziale", "iniziali"],
}
_OUTPUT = ("clue", "answer", "letters", "status", "reason", "match", "entry", "initial", "message")
_STATUSES = ("valid", "invalid", "unsure", "error")

_Result = dict[str, Any]


def add_options(parser: ArgumentParser) -> None:
    batch = parser.add_argument_group("for a batch")
    batch.add_argument(
        "--batch",
        metavar="FILE",
        help="a CSV, TSV or xlsx table of clue, answer and optionally letters; - is stdin",
    )
    batch.add_argument("--keep", action="store_true", help="keep the table's other columns, such as a name")
    batch.add_argument(
        "--sum-by", metavar="COLUMN", help="print how many answers of each status each value has"
    )
    batch.add_argument("--out", metavar="FILE", help="write the result as .xlsx, or .csv for Italian Excel")
    batch.add_argument("--force", action="store_true", help="replace the --out file if it exists")
    batch.add_argument("--sheet", help="the sheet of an xlsx workbook")


def check_options(args: Namespace) -> None:
    """Refuse the options of a batch when there is no batch."""
    if args.batch is None and (args.keep or args.sum_by or args.out or args.sheet):
        raise InputError("--keep, --sum-by, --out and --sheet go with --batch")


def run(args: Namespace) -> int:
    name = "stdin" if args.batch == "-" else args.batch
    data = (
        read_stream(sys.stdin.buffer, name, InputError) if args.batch == "-" else read_bytes(name, InputError)
    )
    table = read_records(data, name, _COLUMNS, ("clue", "answer"), sheet=args.sheet)
    groups = None if args.sum_by is None else _groups(table, args.sum_by, name)
    if args.out:
        check_table_file(args.out, overwrite=args.force)
        if os.path.realpath(args.out) == os.path.realpath(args.batch):
            raise InputError(
                f"{args.out}: is the table itself, which would lose its layout; give another name"
            )
    if groups and not all(groups):
        warn(f"note: {groups.count('')} rows have nothing under {quoted(args.sum_by)}, and are summed apart")
    judge, progress, results = make_judge(args), ProgressLine("rows"), []
    for done, record in enumerate(table.rows, 1):
        results.append(_result(judge, record, name, args))
        progress(done, len(table.rows))
    sheets = {"Risposte": _rows(table, results, args)}
    if groups is not None:
        sheets["Riepilogo"] = _summary(args.sum_by, groups, results)
    if args.out:
        write_table(args.out, sheets, overwrite=args.force)
    if groups is not None:
        _print(sheets["Riepilogo"], as_json=args.json)
    elif args.json:
        for record, result in zip(table.rows, results, strict=True):
            say_json(
                result
                | ({"columns": dict(zip(table.others, record.others, strict=True))} if args.keep else {})
            )
    elif not args.out:
        _print(sheets["Risposte"])
    sys.stdout.flush()
    counts = Counter(result["status"] for result in results)
    for result in results if args.out or groups else ():
        if "error" in result:
            warn(result["error"])
    judged = ", ".join(f"{counts[status]} {status}" for status in _STATUSES[:-1])
    warn(f"{len(results)} rows: {judged}, {counts['error']} not judged")
    return ERROR if counts["error"] else 0


def _result(judge: Judge, record: Record, name: str, args: Namespace) -> _Result:
    clue, answer, written = record.values["clue"], record.values["answer"], record.values.get("letters", "")
    try:
        if record.fault:
            raise InputError(record.fault)
        if not clue:
            raise InputError("the clue is empty")
        each = [letters_of(cell) for cell in written.split("\n") if cell.strip() not in ("", "-")]
        letters = args.letters if not each else None if None in each else "".join(filter(None, each))
        result = judge.check(clue, answer, letters=letters).to_dict()
    except ItziError as error:
        message = f"{name}:{record.number}: {error}"
        asked = {"clue": clue, "answer": answer, "letters": written or args.letters}
        return {"status": "error", **asked, "row": record.number, "error": message, "message": message}
    return result | ({"steps": judge.explain(clue, answer, letters=letters)} if args.explain else {})


def _rows(table: Records, results: list[_Result], args: Namespace) -> list[list[object]]:
    """A table that we have marked before gets its verdicts anew."""
    stale = (*_OUTPUT, "steps") if {"status", "reason", "message"} <= set(table.others) else ()
    kept = [at for at, title in enumerate(table.others) if args.keep and title not in stale]
    rows: list[list[object]] = [[*(table.others[at] for at in kept), *_OUTPUT, *["steps"] * args.explain]]
    for record, result in zip(table.rows, results, strict=True):
        steps = ["; ".join(result.get("steps", ()))] * args.explain
        rows.append([*(record.others[at] for at in kept), *map(result.get, _OUTPUT), *steps])
    return rows


def _groups(table: Records, column: str, name: str) -> list[str]:
    """Each row's value in the column."""
    key = key_of(column)
    for at, title in enumerate(table.others):
        if key_of(title) == key:
            return [record.others[at] for record in table.rows]
    for own, others in _COLUMNS.items():
        if key in (own, *others):
            return [record.values.get(own, "") for record in table.rows]
    choices = ", ".join(map(quoted, [*table.others, "clue"]))
    raise InputError(f"{name}: there is no column {quoted(column)}; --sum-by can be {choices}")


def _summary(title: str, groups: list[str], results: list[_Result]) -> list[list[object]]:
    """Names that differ only in case or spacing are one."""
    counts: dict[str, tuple[str, Counter[str]]] = {}
    for group, result in zip(groups, results, strict=True):
        counts.setdefault(" ".join(group.casefold().split()), (group, Counter()))[1][result["status"]] += 1
    rows = [[group, own.total(), *(own[status] for status in _STATUSES)] for group, own in counts.values()]
    return [[title, "answers", *_STATUSES], *rows]


def _print(rows: list[list[object]], *, as_json: bool = False) -> None:
    header = rows[0]
    for row in rows[as_json:]:
        if as_json:
            say_json(dict(zip(header, row, strict=True)))
        else:
            cells = csv_text([row], "\t").rstrip("\n").split("\t")
            print(
                "\t".join(
                    paint(c, c) if t == "status" and c in _STATUSES else c
                    for t, c in zip(header, cells, strict=True)
                )
            )
