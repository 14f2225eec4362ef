"""`itzi check`: judge one answer, typed or recorded. `batch.py` judges a table, and `streaming.py` a stream."""

from argparse import ArgumentParser, Namespace

from itzi_core import InputError, Judge, Status, Verdict
from itzi_core.cli import streaming
from itzi_core.cli.options import (
    add_lexicons_option,
    add_model_option,
    add_unknown_clues_option,
    given_letters,
    make_judge,
)
from itzi_core.cli.terminal import paint, say, say_json

_EXIT = {Status.VALID: 0, Status.INVALID: 1, Status.UNSURE: 3}
_ONLY_FOR_A_BATCH = ("keep", "sum_by", "out", "sheet", "answer_column", "clue_column", "encoding")


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("clue", nargs="?", help="a clue's id, or its text in any wording")
    parser.add_argument("answer", nargs="*", help="the answer, which may have several words")
    parser.add_argument("--letters", help="the letters that count, such as SPQR")
    parser.add_argument(
        "--stream", action="store_true", help="answer each line of JSON on stdin with one on stdout"
    )
    parser.add_argument("--audio", metavar="FILE", help="a recording of the answer; needs the extra 'voice'")
    add_model_option(parser)
    parser.add_argument("--json", action="store_true", help="print each verdict as a line of JSON")
    parser.add_argument("--explain", action="store_true", help="print the steps that led to the verdict")
    parser.add_argument("--no-typos", action="store_true", help="do not forgive typos")
    parser.add_argument(
        "--strict-spelling", action="store_true", help="forgive no typo, sound-alike or wrong accent"
    )
    add_unknown_clues_option(parser)
    add_lexicons_option(parser)
    _add_batch_options(parser)


def _add_batch_options(parser: ArgumentParser) -> None:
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


def _check_batch_options(args: Namespace) -> None:
    """Refuse the options of a batch when there is no batch."""
    for option in _ONLY_FOR_A_BATCH:
        if args.batch is None and getattr(args, option):
            raise InputError(f"--{option.replace('_', '-')} goes with --batch")


def run(args: Namespace) -> int:
    _check_one_source(args)
    _check_batch_options(args)
    args.letters = given_letters(args)
    if args.stream:
        return streaming.run(args)
    if args.batch is not None:
        from itzi_core.cli import batch  # a lone answer does not wait for the readers of tables

        return batch.run(args)
    judge = make_judge(args)
    verdict, steps = _typed(judge, args) if args.audio is None else _spoken(judge, args)
    if args.json:
        say_json(verdict.to_dict() | ({"steps": steps} if steps else {}))
    else:
        reason = "" if verdict.is_valid else f" ({verdict.reason})"
        print(paint(f"{verdict.status}{reason}:", verdict.status), verdict.message)
        for step in steps:
            say(f"  {step}")
    return _EXIT[verdict.status]


def _check_one_source(args: Namespace) -> None:
    """The answers come from one place. A batch and a stream bring their own clues; the others need one."""
    sources = [args.stream, args.batch is not None, args.audio is not None, bool(args.answer)]
    needs_clue = not args.stream and args.batch is None
    has_clue = args.clue is not None
    if sources.count(True) != 1 or has_clue != needs_clue:
        raise InputError(
            "give a clue and an answer, as in: itzi check animale leone; or a clue and --audio FILE; "
            "or, with no clue, --batch FILE or --stream"
        )


def _typed(judge: Judge, args: Namespace) -> tuple[Verdict, list[str]]:
    """The verdict, and the steps to it if they were asked for."""
    answer = " ".join(args.answer)
    steps = judge.explain(args.clue, answer, letters=args.letters) if args.explain else []
    return judge.check(args.clue, answer, letters=args.letters), steps


def _spoken(judge: Judge, args: Namespace) -> tuple[Verdict, list[str]]:
    from itzi_core.voice import Recogniser
    from itzi_core.voice.audio import decoded

    # A bad clue, letter or file is told before a model is downloaded.
    judge.check(args.clue, "", letters=args.letters)
    samples = decoded(args.audio)
    heard = Recogniser(args.model).hear(samples, judge, args.clue, letters=args.letters)
    verdict = judge.check_heard(args.clue, heard, letters=args.letters)
    if not args.explain:
        return verdict, []
    # The last step is the verdict on the chosen guess alone, which the other guesses may have changed.
    *steps, _ = judge.explain(args.clue, verdict.answer)
    guesses = " | ".join(heard) or "no speech"
    return verdict, [f"heard: {guesses}", *steps, f"verdict: {verdict.status} ({verdict.reason})"]
