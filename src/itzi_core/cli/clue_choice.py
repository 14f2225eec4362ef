"""The options that choose clues, which `play`, `deck` and `referee` share, and the deck that they ask for."""

from argparse import ArgumentParser, Namespace

from itzi_core import Deck, InputError, Judge, build_deck
from itzi_core.cli.options import DIFFICULTIES, add_unknown_clues_option


def add_clue_options(parser: ArgumentParser) -> None:
    parser.add_argument("--clue", action="append", help="use this clue; may be repeated")
    parser.add_argument("--theme", help="use the clues of one theme")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help="use the clues of one difficulty")
    parser.add_argument("--seed", type=int, help="a number that makes the shuffles repeatable")


def add_deck_options(parser: ArgumentParser) -> None:
    parser.add_argument("--deck", metavar="FILE", help="a deck of your own")
    add_unknown_clues_option(parser)
    add_clue_options(parser)


def chosen_deck(args: Namespace, judge: Judge) -> Deck | None:
    """The deck that the options ask for, if they ask for one."""
    chooses_clues = args.clue or args.theme or args.difficulty
    if args.deck and chooses_clues:
        raise InputError("--deck already has its clues: leave out --clue, --theme and --difficulty")
    if args.deck:
        return Deck.load(args.deck)
    return designed_deck(args, judge) if chooses_clues else None


def designed_deck(args: Namespace, judge: Judge) -> Deck:
    return build_deck(
        judge=judge, clues=args.clue, theme=args.theme, difficulty=args.difficulty, seed=args.seed or 0
    )
