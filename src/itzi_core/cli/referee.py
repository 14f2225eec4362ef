"""`itzi referee`: judge for a table that plays with real cards. `refereeing.py` holds the conversation."""

import random
from argparse import ArgumentParser, Namespace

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
    Refereeing(
        judge,
        VerdictLog(args.log or data_folder() / "referee.jsonl"),
        letters=given_letters(args),
        draw=_Pile(judge, args).draw,
        nearest=lambda text: _nearest_clues(text, args),
    ).run()
    return 0


class _Pile:
    """The clues that the options choose, in random order. None comes twice before all have come."""

    def __init__(self, judge: Judge, args: Namespace) -> None:
        self._judge, self._args = judge, args
        self._rng = random.Random(args.seed)
        self._clues: list[str] = []

    def draw(self) -> str:
        if not self._clues:
            deck = designed_deck(self._args, self._judge)
            self._clues = sorted({card.clue_id for card in deck.clue_cards})
            self._rng.shuffle(self._clues)
        return self._clues.pop()


def _nearest_clues(text: str, args: Namespace) -> tuple[str, ...]:
    """The referee's judge takes any clue, so ask one that refuses an unknown clue and names the nearest."""
    try:
        Judge(lexicons=lexicon_paths(args)).clue(text)
    except UnknownClueError as error:
        return error.nearest
    return ()
