"""`itzi play` and `itzi deck`: setting a game up, and keeping it on disk."""

import os
from argparse import Namespace
from typing import Any

from itzi_core import Deck, DeckError, Game, InputError, Judge, Rules, SaveError, build_deck
from itzi_core._files import MAX_OWN_BYTES, read_bytes
from itzi_core._writing import write_bytes, write_text
from itzi_core.cli.options import make_judge
from itzi_core.cli.sitting import Sitting
from itzi_core.cli.terminal import say
from itzi_core.cli.verdict_log import VerdictLog
from itzi_core.room import bots
from itzi_core.room.state import name_key


def run(args: Namespace) -> int:
    judge = make_judge(args)
    game = _resume(args.resume, judge) if args.resume else _new_game(args, judge)
    if args.save and args.save != args.resume and os.path.isfile(args.save):
        raise SaveError(f"{args.save}: already exists; go on with it by --resume, or choose another name")

    def save(path: str) -> None:
        write_text(path, game.to_json(), SaveError)

    log = VerdictLog(args.log) if args.log else None
    Sitting(
        game, judge, pace=args.pace, seed=args.seed, path=args.save or args.resume, save=save, log=log
    ).run()
    return 0


def _resume(path: str, judge: Judge) -> Game:
    data = read_bytes(path, SaveError, MAX_OWN_BYTES)
    try:
        return Game.from_json(data, judge=judge)
    except SaveError as cause:
        raise SaveError(f"{path}: {cause}") from None


def _new_game(args: Namespace, judge: Judge) -> Game:
    people = args.players or ["Ospite"]
    count = (2 if len(people) == 1 else 0) if args.bots is None else args.bots
    if count > len(bots.NAMES) or set(people) & set(bots.NAMES):
        raise InputError(f"there are at most {len(bots.NAMES)} bots, and their names (Bot 1, ...) are taken")
    names = [name_key(name) for name in (*people, args.speaker, *bots.NAMES) if name is not None]
    if len(set(names)) < len(names):
        raise InputError(
            "the players, the Speaker and the bots must have names that differ in more than case"
        )
    # With only bots to play against, a ruling would be on one's own word.
    on_unsure: Any = args.on_unsure or ("guess" if count and not args.speaker else "ask")
    rules = Rules(
        variant=args.variant,
        reverse=args.reverse,
        hand_size=args.hand_size,
        on_unsure=on_unsure,
        allow_repeats=not args.no_repeats,
    )
    return Game.new(
        [*people, *bots.NAMES[:count]],
        rules=rules,
        seed=args.seed,
        judge=judge,
        deck=_deck(args, judge),
        speaker=args.speaker,
    )


def _deck(args: Namespace, judge: Judge) -> Deck | None:
    """The deck that the options ask for, if they ask for one."""
    chooses = args.clue or args.theme or args.difficulty
    if args.deck and chooses:
        raise InputError("--deck already has its clues: leave out --clue, --theme and --difficulty")
    return Deck.load(args.deck) if args.deck else _design(args, judge) if chooses else None


def _design(args: Namespace, judge: Judge) -> Deck:
    return build_deck(
        judge=judge, clues=args.clue, theme=args.theme, difficulty=args.difficulty, seed=args.seed or 0
    )


def write_deck(args: Namespace) -> int:
    judge = make_judge(args)
    deck = _deck(args, judge) or _design(args, judge)
    if args.out.lower().endswith(".pdf"):
        from itzi_core.printing import deck_pdf

        data = deck_pdf(deck)
    else:
        data = deck.to_yaml().encode()
    write_bytes(args.out, data, DeckError, overwrite=args.force)
    say(f"{args.out}: {len(deck.clue_cards)} clue cards, {len(deck.letter_cards)} letter cards")
    return 0
