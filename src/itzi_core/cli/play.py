"""`itzi play`: set up or resume a game in the terminal. `sitting.py` holds the conversation."""

import os
import shlex
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from itzi_core import Game, InputError, Judge, Rules, SaveError, Variant
from itzi_core._files import MAX_OWN_BYTES, read_bytes
from itzi_core.cli.clue_choice import add_deck_options, chosen_deck
from itzi_core.cli.options import add_lexicons_option, count, make_judge
from itzi_core.cli.saving import SaveFile
from itzi_core.cli.sitting import Sitting
from itzi_core.cli.terminal import say
from itzi_core.cli.verdict_log import VerdictLog
from itzi_core.room import bots
from itzi_core.room.names import name_key

_USUAL_PACE = 25


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "players", nargs="*", metavar="NAME", help="the people at the keyboard (default: one)"
    )
    parser.add_argument("--bots", type=count, help="how many bots (default: 2 for one person, else none)")
    parser.add_argument(
        "--pace",
        type=count,
        default=_USUAL_PACE,
        metavar="SECONDS",
        help="about how long bots think; with 0 they answer only when you pass",
    )
    parser.add_argument("--variant", choices=[variant.value for variant in Variant], default="classic")
    parser.add_argument("--reverse", action="store_true", help="hold clue cards and turn up letter cards")
    parser.add_argument("--hand-size", type=count, default=5, help="the cards dealt to each (default: 5)")
    parser.add_argument(
        "--on-unsure",
        choices=("ask", "accept", "ignore", "penalise", "guess"),
        help="default: guess while one person is alone with bots, else ask",
    )
    parser.add_argument("--no-repeats", action="store_true", help="forbid a word that was already accepted")
    parser.add_argument("--strict-spelling", action="store_true", help="forgive no misspelling")
    parser.add_argument(
        "--log", metavar="FILE", help="add verdicts and rulings there, for `itzi lexicon review`"
    )
    parser.add_argument("--speaker", metavar="NAME", help="someone who holds no cards and gives the rulings")
    parser.add_argument("--save", metavar="FILE", help="save there after every move")
    parser.add_argument(
        "--resume", metavar="FILE", help="go on with a saved game, under its own rules, and keep saving there"
    )
    add_deck_options(parser)
    add_lexicons_option(parser)


def run(args: Namespace) -> int:
    judge = make_judge(args)
    game = _resume(args.resume, judge) if args.resume else _new_game(args, judge)
    if args.save and args.save != args.resume and os.path.isfile(args.save):
        raise SaveError(f"{args.save}: already exists; go on with it by --resume, or choose another name")
    file = SaveFile(game, args.save or args.resume)
    log = VerdictLog(args.log) if args.log else None
    Sitting(game, judge, pace=args.pace, seed=args.seed, file=file, log=log).run()
    if file.path and game.view().winner is None:
        say(f"Per riprendere: {_resume_command(file.path, args)}")
    return 0


def _resume_command(path: str, args: Namespace) -> str:
    """A save holds the players, rules and deck. The command repeats the options that it does not hold."""
    words = ["itzi", "play", "--resume", path]
    if args.strict_spelling:
        words.append("--strict-spelling")
    if args.unknown_clues != "error":
        words += ["--unknown-clues", args.unknown_clues]
    if args.pace != _USUAL_PACE:
        words += ["--pace", str(args.pace)]
    if args.log:
        words += ["--log", args.log]
    for source in args.lexicons or ():
        words += ["--lexicons", source]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _resume(path: str, judge: Judge) -> Game:
    data = read_bytes(path, SaveError, MAX_OWN_BYTES)
    try:
        return Game.from_json(data, judge=judge)
    except SaveError as cause:
        raise SaveError(f"{path}: {cause}") from None


def _new_game(args: Namespace, judge: Judge) -> Game:
    people = args.players or ["Ospite"]
    usual_bots = 2 if len(people) == 1 else 0
    bot_count = usual_bots if args.bots is None else args.bots
    if bot_count > len(bots.NAMES) or set(people) & set(bots.NAMES):
        raise InputError(f"there are at most {len(bots.NAMES)} bots, and their names (Bot 1, ...) are taken")
    names = [name_key(name) for name in (*people, args.speaker, *bots.NAMES) if name is not None]
    if len(set(names)) < len(names):
        raise InputError(
            "the players, the Speaker and the bots must have names that differ in more than case"
        )
    # With only bots to play against, a ruling would be on one's own word.
    on_unsure: Any = args.on_unsure or ("guess" if len(people) == 1 and not args.speaker else "ask")
    rules = Rules(
        variant=args.variant,
        reverse=args.reverse,
        hand_size=args.hand_size,
        on_unsure=on_unsure,
        allow_repeats=not args.no_repeats,
    )
    return Game.new(
        [*people, *bots.NAMES[:bot_count]],
        rules=rules,
        seed=args.seed,
        judge=judge,
        deck=chosen_deck(args, judge),
        speaker=args.speaker,
    )
