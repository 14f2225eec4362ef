"""`itzi referee`: judge for a table that plays with real cards. `refereeing.py` holds the conversation."""

import random
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from itzi_core import Judge, UnknownClueError
from itzi_core.cli.clue_choice import add_clue_options, designed_deck
from itzi_core.cli.options import add_lexicons_option, data_folder, given_letters, lexicon_paths, make_judge
from itzi_core.cli.refereeing import Refereeing
from itzi_core.cli.verdict_log import VerdictLog


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--letters", help="the letters that count, unless /lettere gives a clue others")
    parser.add_argument(
        "--log",
        metavar="FILE",
        help="add verdicts and rulings there (default: ~/.local/share/itzi/referee.jsonl)",
    )
    add_clue_options(parser)
    add_lexicons_option(parser)
    parser.set_defaults(unknown_clues="unsure")


def run(args: Namespace) -> int:
    judge = make_judge(args)
    log = VerdictLog(args.log or data_folder() / "referee.jsonl")
    # The deck is designed now, so that a bad --theme is told at once and does not end the evening at /pesca.
    pile = _endless_pile({card.clue_id for card in designed_deck(args, judge).clue_cards}, args.seed)
    Refereeing(
        judge,
        log,
        letters=given_letters(args),
        draw=lambda: next(pile),
        nearest=lambda text: _nearest_clues(text, args),
    ).run()
    return 0


def _endless_pile(clues: set[str], seed: int | None) -> Iterator[str]:
    """The clues in random order. None comes twice before all have come."""
    rng = random.Random(seed)
    while True:
        yield from rng.sample(sorted(clues), len(clues))


def _nearest_clues(text: str, args: Namespace) -> tuple[str, ...]:
    """The referee's judge takes any clue, so ask one that refuses an unknown clue and names the nearest."""
    try:
        Judge(lexicons=lexicon_paths(args)).clue(text)
    except UnknownClueError as error:
        return error.nearest
    return ()
