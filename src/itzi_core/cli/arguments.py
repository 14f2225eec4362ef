"""The command line's grammar. Each command names the function that runs it, as module:function."""

import argparse
from collections.abc import Sequence
from typing import Any, NoReturn

from itzi_core._text import printable
from itzi_core.cli.grammar import add_command, count
from itzi_core.cli.lexicon_arguments import add_tools


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def parser() -> argparse.ArgumentParser:
    root = _Parser(prog="itzi", description="Referee and game for the Italian word game ITZI.")
    commands = root.add_subparsers(required=True, metavar="COMMAND")
    _judging(commands)
    _playing(commands)
    _serving(commands)
    lexicon = commands.add_parser("lexicon", help="build and mend lexicons")
    add_tools(lexicon.add_subparsers(required=True, metavar="TOOL"))
    return root


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    root = parser()
    args, rest = root.parse_known_args(argv)
    if rest and hasattr(args, "answer") and not any(word.startswith("--") for word in rest):
        args.answer += rest  # argparse gives up on words that follow an option
    elif rest:
        root.error(f"unrecognized arguments: {' '.join(rest)}")
    return args


def _unknown_clues(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--unknown-clues",
        choices=("error", "unsure"),
        default="error",
        help="with unsure, a clue that has no lexicon is judged on its letter alone",
    )


def _model(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--model",
        metavar="NAME|FOLDER",
        help="the Whisper model: a size, a name on the hub or a folder (default: $ITZI_VOICE_MODEL, or small)",
    )


def _judging(commands: Any) -> None:
    check = add_command(
        commands, "check", "judging:check", "judge an answer: exit 0 valid, 1 invalid, 3 unsure, 2 error"
    )
    check.add_argument("clue", nargs="?", help="a clue's id, or its text in any wording")
    check.add_argument("answer", nargs="*")
    check.add_argument("--letters", help="the letters that count, such as SPQR")
    check.add_argument(
        "--batch",
        metavar="FILE",
        help="a CSV, TSV or xlsx table of clue, answer and optionally letters; - is stdin",
    )
    check.add_argument(
        "--stream", action="store_true", help="answer each line of JSON on stdin with one on stdout"
    )
    check.add_argument("--audio", metavar="FILE", help="a recording of the answer; needs the extra 'voice'")
    _model(check)
    check.add_argument("--json", action="store_true", help="print each verdict as a line of JSON")
    check.add_argument("--explain", action="store_true", help="print the steps that led to the verdict")
    check.add_argument("--no-typos", action="store_true", help="do not forgive typos")
    check.add_argument(
        "--strict-spelling", action="store_true", help="forgive no typo, sound-alike or wrong accent"
    )

    _unknown_clues(check)
    batch = check.add_argument_group("for a batch")
    batch.add_argument("--keep", action="store_true", help="keep the table's other columns, such as a name")
    batch.add_argument(
        "--sum-by", metavar="COLUMN", help="print how many answers of each status each value has"
    )
    batch.add_argument("--out", metavar="FILE", help="write the result as .xlsx, or .csv for Italian Excel")
    batch.add_argument("--force", action="store_true", help="replace the --out file if it exists")
    batch.add_argument("--sheet", help="the sheet of an xlsx workbook")

    clues = add_command(commands, "clues", "judging:clues", "list the clues")
    clues.add_argument("--theme")
    clues.add_argument("--difficulty", choices=("easy", "medium", "hard"))
    hint = add_command(commands, "hint", "judging:hint", "suggest answers to a clue, the most familiar first")
    hint.add_argument("clue")
    hint.add_argument("--letters")
    hint.add_argument("--limit", type=count, default=5)
    lookup = add_command(commands, "lookup", "judging:lookup", "list the clues that accept a word")
    lookup.add_argument("word", nargs="+")
    for command in (clues, hint, lookup):
        command.add_argument("--json", action="store_true", help="print JSON")


def _playing(commands: Any) -> None:
    play = add_command(commands, "play", "play:run", "play in the terminal, in Italian")
    play.add_argument("players", nargs="*", metavar="NAME", help="the people at the keyboard (default: one)")
    play.add_argument("--bots", type=count, help="how many bots (default: 2 for one person, else none)")
    play.add_argument(
        "--pace",
        type=count,
        default=25,
        metavar="SECONDS",
        help="about how long bots think; with 0 they answer only when you pass",
    )
    play.add_argument("--variant", choices=("classic", "colors", "icon", "combo"), default="classic")
    play.add_argument("--reverse", action="store_true", help="hold clue cards and turn up letter cards")
    play.add_argument("--hand-size", type=count, default=5)
    play.add_argument(
        "--on-unsure",
        choices=("ask", "accept", "ignore", "penalise", "guess"),
        help="default: guess against bots with no Speaker, else ask",
    )
    play.add_argument("--no-repeats", action="store_true", help="forbid a word that was already accepted")
    play.add_argument("--strict-spelling", action="store_true", help="forgive no misspelling")
    play.add_argument(
        "--log", metavar="FILE", help="add verdicts and rulings there, for `itzi lexicon review`"
    )
    play.add_argument("--speaker", metavar="NAME", help="someone who holds no cards and gives the rulings")
    play.add_argument("--save", metavar="FILE", help="save there after every move")
    play.add_argument(
        "--resume", metavar="FILE", help="go on with a saved game, under its own rules, and keep saving there"
    )
    deck = add_command(
        commands, "deck", "play:write_deck", "design a deck from chosen clues, as YAML or as a PDF to print"
    )
    deck.add_argument("--out", metavar="FILE.yaml|FILE.pdf", required=True)
    deck.add_argument("--force", action="store_true", help="replace the file if it exists")
    referee = add_command(
        commands, "referee", "referee:run", "referee a table that plays with real cards, in Italian"
    )
    referee.add_argument("--letters", help="the letters that count, unless /lettere gives a clue others")
    referee.add_argument(
        "--log",
        metavar="FILE",
        help="add verdicts and rulings there (default: ~/.local/share/itzi/referee.jsonl)",
    )
    referee.set_defaults(unknown_clues="unsure")
    for command in (play, deck):
        command.add_argument("--deck", metavar="FILE", help="a deck of your own")
        _unknown_clues(command)
    for command in (play, deck, referee):
        command.add_argument("--clue", action="append", help="use this clue; may be repeated")
        command.add_argument("--theme", help="use the clues of one theme")
        command.add_argument(
            "--difficulty", choices=("easy", "medium", "hard"), help="use the clues of one difficulty"
        )
        command.add_argument("--seed", type=int)


def _serving(commands: Any) -> None:
    serve = add_command(commands, "serve", "serving:run", "serve tables to browsers and to other front-ends")
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets phones on your network in")
    serve.add_argument("--port", type=count, default=8000)
    serve.add_argument("--db", metavar="FILE", help="the tables (default: ~/.local/share/itzi/tables.sqlite)")
    serve.add_argument(
        "--log", metavar="FILE", help="add verdicts and votes there, for `itzi lexicon review`"
    )
    serve.add_argument("--seed", type=int, help="deal the same cards at every table")
    serve.add_argument(
        "--allow-origin",
        action="append",
        default=[],
        metavar="ORIGIN",
        help="another site that may call; may be repeated",
    )
    serve.add_argument(
        "--public-url", metavar="URL", help="the address in links and QR codes (default: the request's)"
    )
    serve.add_argument(
        "--trusted-proxy",
        action="append",
        metavar="ADDRESS",
        help="whose X-Forwarded-For counts (default: loopback)",
    )
    serve.add_argument(
        "--code-prefix",
        default="",
        metavar="LETTERS",
        help="starts each table's code, for a proxy to route by",
    )
    serve.add_argument("--voice", action="store_true", help="let players talk; needs the extra 'voice'")
    _model(serve)
    serve.add_argument(
        "--cert", metavar="FILE", help="serve HTTPS, which phones need to talk, with this PEM certificate"
    )
    serve.add_argument("--key", metavar="FILE", help="its private key, if that is not in the same file")
    serve.add_argument("--max-tables", type=count, default=5000)
    serve.add_argument("--idle-hours", type=count, default=24, help="how long a table outlives its last use")
