"""`itzi check --batch`: one result a row, going on past a bad one."""

import sys
from argparse import Namespace
from collections import Counter
from typing import Any

from itzi_core import InputError, ItziError, Judge
from itzi_core._files import decode, read_stream, read_text
from itzi_core._sheets import Record, csv_text, read_records
from itzi_core.cli.options import make_judge
from itzi_core.cli.terminal import ERROR, ProgressLine, paint, say_json, warn

_COLUMNS = {
    "clue": ["indizio"],
    "answer": ["risposta"],
    "letters": ["lettere", "lettera", "letter", "iniziale", "iniziali"],
}
_OUTPUT = ("clue", "answer", "letters", "status", "reason", "match", "entry", "initial", "message")


def run(args: Namespace) -> int:
    name = "stdin" if args.batch == "-" else args.batch
    if args.batch == "-":
        text = decode(read_stream(sys.stdin.buffer, name, InputError), name, InputError)
    else:
        text = read_text(name, InputError)
    records = list(read_records(text, name, _COLUMNS, ("clue", "answer")))
    judge = make_judge(args)
    columns = (*_OUTPUT, "steps") if args.explain else _OUTPUT
    if not args.json:
        print("\t".join(columns))
    counts: Counter[str] = Counter()
    progress = ProgressLine("rows")
    for done, record in enumerate(records, 1):
        result = _result(judge, record, name, args)
        counts[result["status"]] += 1
        if args.json:
            say_json(result)
        else:
            result["steps"] = "; ".join(result.get("steps", ()))
            cells = csv_text([[result.get(column) for column in columns]], "\t").rstrip("\n").split("\t")
            cells[columns.index("status")] = paint(result["status"], result["status"])
            print("\t".join(cells))
        if not sys.stdout.isatty():
            progress(done, len(records))
    sys.stdout.flush()
    judged = ", ".join(f"{counts[status]} {status}" for status in ("valid", "invalid", "unsure"))
    warn(f"{len(records)} rows: {judged}, {counts['error']} not judged")
    return ERROR if counts["error"] else 0


def _result(judge: Judge, record: Record, name: str, args: Namespace) -> dict[str, Any]:
    clue, answer = record.values["clue"], record.values["answer"]
    letters = record.values.get("letters", "").strip() or args.letters
    try:
        if record.fault:
            raise InputError(record.fault)
        if not clue.strip():
            raise InputError("the clue is empty")
        result = judge.check(clue, answer.strip(), letters=letters).to_dict()
    except ItziError as error:
        message = f"{name}:{record.number}: {error}"
        return {
            "status": "error",
            "clue": clue,
            "answer": answer,
            "letters": letters,
            "row": record.number,
            "error": message,
            "message": message,
        }
    return result | ({"steps": judge.explain(clue, answer, letters=letters)} if args.explain else {})
