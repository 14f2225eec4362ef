"""`itzi clues`: list the clues that have a lexicon, or show how some cards are read."""

from argparse import ArgumentParser, Namespace

from itzi_core import InputError, Judge
from itzi_core.cli.options import DIFFICULTIES, add_lexicons_option, make_judge
from itzi_core.cli.terminal import say_json, say_table


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("cards", nargs="*", metavar="CARD", help="show how these cards are read")
    parser.add_argument("--extra", action="store_true", help="also list the clues that are never dealt")
    parser.add_argument("--theme", help="only the clues of this theme")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help="only the clues of this difficulty")
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    if args.cards:
        _show_readings(make_judge(args).for_any_clue(), args.cards, as_json=args.json)
        return 0
    offered = make_judge(args).clues(extra=args.extra)
    chosen = [
        clue
        for clue in offered
        if args.theme in (None, clue.theme) and args.difficulty in (None, clue.difficulty)
    ]
    if not chosen:
        themes = ", ".join(sorted({clue.theme for clue in offered}))
        raise InputError(f"no clue matches; the themes are {themes}")
    if args.json:
        say_json([clue._asdict() for clue in chosen])
    else:
        rows = [(clue.id, clue.text, clue.coverage, clue.theme, clue.difficulty) for clue in chosen]
        say_table(("id", "clue", "coverage", "theme", "difficulty"), rows)
    return 0


def _show_readings(judge: Judge, cards: list[str], *, as_json: bool) -> None:
    if as_json:
        say_json(
            [judge.clue(card)._asdict() | {"card": card, "reading": judge.reading(card)} for card in cards]
        )
    else:
        say_table(("card", "read as"), [(card, judge.reading(card)) for card in cards])
