"""`itzi check`, `clues`, `hint` and `lookup`."""

from argparse import Namespace

from itzi_core import InputError, Judge, Status, Verdict
from itzi_core.cli.options import make_judge
from itzi_core.cli.terminal import paint, say, say_json, say_table, warn

_EXIT = {Status.VALID: 0, Status.INVALID: 1, Status.UNSURE: 3}


def check(args: Namespace) -> int:
    sources = [args.stream, args.batch is not None, args.audio is not None, bool(args.answer)]
    if sum(sources) != 1 or (args.clue is None) != any(sources[:2]):
        raise InputError(
            "give a clue and an answer, as in: itzi check animale leone; or a clue and --audio FILE; "
            "or, with no clue, --batch FILE or --stream"
        )
    if args.batch is None and (args.keep or args.sum_by or args.out or args.sheet):
        raise InputError("--keep, --sum-by, --out and --sheet go with --batch")
    if args.stream:
        from itzi_core.cli import streaming

        return streaming.run(args)
    if args.batch is not None:
        from itzi_core.cli import batch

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


def _typed(judge: Judge, args: Namespace) -> tuple[Verdict, list[str]]:
    asked = args.clue, " ".join(args.answer)
    steps = judge.explain(*asked, letters=args.letters) if args.explain else []
    return judge.check(*asked, letters=args.letters), steps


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
    steps = [f"heard: {' | '.join(heard) or 'no speech'}", *judge.explain(args.clue, verdict.answer)[:-1]]
    return verdict, [*steps, f"verdict: {verdict.status} ({verdict.reason})"]


def clues(args: Namespace) -> int:
    offered = make_judge(args).clues()
    chosen = [c for c in offered if args.theme in (None, c.theme) and args.difficulty in (None, c.difficulty)]
    if not chosen:
        raise InputError(
            f"no clue matches; the themes are {', '.join(sorted({clue.theme for clue in offered}))}"
        )
    if args.json:
        say_json([clue._asdict() for clue in chosen])
    else:
        say_table(("id", "clue", "coverage", "theme", "difficulty"), chosen)
    return 0


def hint(args: Namespace) -> int:
    hints = make_judge(args).hints(args.clue, letters=args.letters, limit=args.limit)
    if args.json:
        say_json(hints)
    elif hints:
        for answer in hints:
            say(answer)
    else:
        warn("no hints on those letters")
    return 0 if hints else 1


def lookup(args: Namespace) -> int:
    verdicts = make_judge(args).lookup(" ".join(args.word))
    if args.json:
        say_json([verdict.to_dict() for verdict in verdicts])
    elif verdicts:
        say_table(
            ("id", "clue", "entry", "match"), ((v.clue, v.clue_text, v.entry, v.match) for v in verdicts)
        )
    else:
        warn("no clue accepts that word")
    return 0 if verdicts else 1
