"""`itzi deck`: write a deck as YAML, or as a PDF to print."""

from argparse import ArgumentParser, Namespace

from itzi_core import DeckError
from itzi_core._writing import write_bytes
from itzi_core.cli.clue_choice import add_deck_options, chosen_deck, designed_deck
from itzi_core.cli.options import add_force_option, add_lexicons_option, make_judge
from itzi_core.cli.terminal import say


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--out", metavar="FILE.yaml|FILE.pdf", required=True)
    add_force_option(parser)
    add_deck_options(parser)
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    judge = make_judge(args)
    deck = chosen_deck(args, judge) or designed_deck(args, judge)
    if args.out.lower().endswith(".pdf"):
        from itzi_core.printing import deck_pdf

        data = deck_pdf(deck)
    else:
        data = deck.to_yaml().encode()
    write_bytes(args.out, data, DeckError, overwrite=args.force)
    say(f"{args.out}: {len(deck.clue_cards)} clue cards, {len(deck.letter_cards)} letter cards")
    return 0
