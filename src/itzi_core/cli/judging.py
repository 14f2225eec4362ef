"""`itzi check`, `clues`, `hint` and `lookup`."""

from argparse import Namespace

from itzi_core import InputError, Status
from itzi_core.cli.options import make_judge
from itzi_core.cli.terminal import paint, say, say_json, say_table, warn

_EXIT = {Status.VALID: 0, Status.INVALID: 1, Status.UNSURE: 3}


def check(args: Namespace) -> int:
    if args.stream:
        from itzi_core.cli import streaming

        if args.clue is not None or args.batch is not None:
            raise InputError("--stream takes its clues and answers from its input")
        return streaming.run(args)
    if args.batch is not None:
        from itzi_core.cli import batch

        if args.clue is not None:
            raise InputError("--batch takes its clues and answers from the table, not from the command line")
        return batch.run(args)
    if args.clue is None or not args.answer:
        raise InputError("give a clue and an answer, as in: itzi check animale leone; or --batch FILE")
    judge, answer = make_judge(args), " ".join(args.answer)
    verdict = judge.check(args.clue, answer, letters=args.letters)
    steps = judge.explain(args.clue, answer, letters=args.letters) if args.explain else []
    if args.json:
        say_json(verdict.to_dict() | ({"steps": steps} if steps else {}))
    else:
        reason = "" if verdict.is_valid else f" ({verdict.reason})"
        print(paint(f"{verdict.status}{reason}:", verdict.status), verdict.message)
        for step in steps:
            say(f"  {step}")
    return _EXIT[verdict.status]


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
