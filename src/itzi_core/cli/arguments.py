"""The command line's grammar. Each command names the function that runs it, as module:function."""

import argparse
from collections.abc import Sequence
from typing import Any, NoReturn

from itzi_core._text import printable


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _count(text: str) -> int:
    if not text.isascii() or not text.isdecimal() or len(text) > 9:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0")
    return int(text)


def _command(
    commands: Any, name: str, run: str, help: str, *, lexicons: bool = True
) -> argparse.ArgumentParser:
    command: argparse.ArgumentParser = commands.add_parser(
        name, help=help, description=help[0].upper() + help[1:] + "."
    )
    command.set_defaults(run=run)
    if lexicons:
        command.add_argument(
            "--lexicons",
            action="append",
            metavar="PATH",
            help="a YAML file or folder of your own; may be repeated "
            "(default: $ITZI_LEXICONS, or ~/.local/share/itzi/lexicons)",
        )
    return command


def parser() -> argparse.ArgumentParser:
    root = _Parser(prog="itzi", description="Referee and game for the Italian word game ITZI.")
    commands = root.add_subparsers(required=True, metavar="COMMAND")
    _judging(commands)
    _playing(commands)
    _serving(commands)
    lexicon = commands.add_parser("lexicon", help="build and mend lexicons")
    tools = lexicon.add_subparsers(required=True, metavar="TOOL")
    _editing(tools)
    _inspecting(tools)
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
    check = _command(
        commands, "check", "judging:check", "judge an answer: exit 0 valid, 1 invalid, 3 unsure, 2 error"
    )
    check.add_argument("clue", nargs="?", help="a clue's id, or its text in any wording")
    check.add_argument("answer", nargs="*")
    check.add_argument("--letters", help="the letters that count, such as SPQR")
    check.add_argument(
        "--batch",
        metavar="FILE",
        help="a TSV or CSV table of clue, answer and optionally letters; - is stdin",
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

    clues = _command(commands, "clues", "judging:clues", "list the clues")
    clues.add_argument("--theme")
    clues.add_argument("--difficulty", choices=("easy", "medium", "hard"))
    hint = _command(commands, "hint", "judging:hint", "suggest answers to a clue, the most familiar first")
    hint.add_argument("clue")
    hint.add_argument("--letters")
    hint.add_argument("--limit", type=_count, default=5)
    lookup = _command(commands, "lookup", "judging:lookup", "list the clues that accept a word")
    lookup.add_argument("word", nargs="+")
    for command in (clues, hint, lookup):
        command.add_argument("--json", action="store_true", help="print JSON")


def _playing(commands: Any) -> None:
    play = _command(commands, "play", "play:run", "play in the terminal, in Italian")
    play.add_argument("players", nargs="*", metavar="NAME", help="the people at the keyboard (default: one)")
    play.add_argument("--bots", type=_count, help="how many bots (default: 2 for one person, else none)")
    play.add_argument(
        "--pace",
        type=_count,
        default=25,
        metavar="SECONDS",
        help="about how long bots think; with 0 they answer only when you pass",
    )
    play.add_argument("--variant", choices=("classic", "colors", "icon", "combo"), default="classic")
    play.add_argument("--reverse", action="store_true", help="hold clue cards and turn up letter cards")
    play.add_argument("--hand-size", type=_count, default=5)
    play.add_argument(
        "--on-unsure",
        choices=("ask", "accept", "ignore", "penalise", "guess"),
        help="default: guess against bots with no Speaker, else ask",
    )
    play.add_argument("--no-repeats", action="store_true", help="forbid a word that was already accepted")
    play.add_argument("--speaker", metavar="NAME", help="someone who holds no cards and gives the rulings")
    play.add_argument("--save", metavar="FILE", help="save there after every move")
    play.add_argument(
        "--resume", metavar="FILE", help="go on with a saved game, under its own rules, and keep saving there"
    )
    deck = _command(
        commands, "deck", "play:write_deck", "design a deck from chosen clues, as YAML or as a PDF to print"
    )
    deck.add_argument("--out", metavar="FILE.yaml|FILE.pdf", required=True)
    deck.add_argument("--force", action="store_true", help="replace the file if it exists")
    referee = _command(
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
    serve = _command(commands, "serve", "serving:run", "serve tables to browsers and to other front-ends")
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets phones on your network in")
    serve.add_argument("--port", type=_count, default=8000)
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
    serve.add_argument("--max-tables", type=_count, default=5000)
    serve.add_argument("--idle-hours", type=_count, default=24, help="how long a table outlives its last use")


def _editing(tools: Any) -> None:
    imp = _command(
        tools,
        "import",
        "editing:import_",
        "make a lexicon from a text, CSV, TSV or xlsx word list",
        lexicons=False,
    )
    imp.add_argument("file")
    imp.add_argument("--clue", required=True, metavar="TEXT", help='such as "È un Pokémon"')
    imp.add_argument("--out", required=True, metavar="FILE.yaml")
    imp.add_argument("--column", help="the words' column: its header, its number from 1, or all")
    imp.add_argument(
        "--header", action=argparse.BooleanOptionalAction, help="whether the first row is a header"
    )
    imp.add_argument("--sheet", help="the sheet of an xlsx workbook")
    imp.add_argument("--coverage", choices=("complete", "common", "partial"))
    imp.add_argument(
        "--inflect",
        choices=("none", "plural", "gender"),
        help="default: plurals, except for Capitalised words",
    )
    export = _command(
        tools, "export", "editing:export", "write a lexicon as text or CSV that imports back the same"
    )
    export.add_argument("target", metavar="CLUE|FILE.yaml")
    export.add_argument("--out", metavar="FILE", help="default: stdout")
    export.add_argument(
        "--format", choices=("text", "csv"), help="default: by the suffix of --out, else text"
    )
    add = _command(
        tools, "add", "editing:add", "add words; for a shipped clue, to a file of yours that extends it"
    )
    remove = _command(
        tools,
        "remove",
        "editing:remove",
        "remove words; for a shipped clue, in a file of yours that extends it",
    )
    for command in (add, remove):
        command.add_argument("target", metavar="CLUE|FILE.yaml")
        command.add_argument("words", nargs="+", metavar="WORD", help="quote an answer of several words")
    add.add_argument(
        "--section",
        choices=("entries", "familiar", "hidden", "disputed", "unlikely", "wrong"),
        default="entries",
    )
    add.add_argument(
        "--alias", action="append", default=[], help="another spelling of the one WORD; may be repeated"
    )
    review = _command(
        tools,
        "review",
        "editing:review",
        "decide on the unsure and overturned answers in logs and saved games",
    )
    review.add_argument("logs", nargs="*", metavar="LOG")
    how = review.add_mutually_exclusive_group()
    how.add_argument("--ask", action="store_true", help="ask at a prompt (the default on a terminal)")
    how.add_argument("--list", action="store_true", help="only print the ranking")
    how.add_argument("--out", metavar="FILE.csv", help="write the ranking with a decision column to fill in")
    how.add_argument("--decisions", metavar="FILE.csv", help="apply such a table: accept, reject or dispute")
    sweep = _command(
        tools,
        "sweep",
        "sweeping:run",
        "read through a kind's unlisted words, so that the rest can be refused",
    )
    sweep.add_argument("target", metavar="CLUE|FILE.yaml")
    sweep.add_argument("kinds", nargs="*", metavar="KIND", help="kinds or groups (default: list the kinds)")
    how = sweep.add_mutually_exclusive_group()
    how.add_argument("--list", action="store_true", help="only print the unlisted words")
    how.add_argument("--settle", action="store_true", help="settle the kinds without asking")
    for command in (imp, export, review):
        command.add_argument("--force", action="store_true", help="replace the --out file if it exists")


def _inspecting(tools: Any) -> None:
    lint = _command(
        tools, "lint", "inspecting:lint", "find likely faults in lexicons: exit 1 if there are any"
    )
    lint.add_argument(
        "paths", nargs="*", metavar="PATH", help="files or folders (default: your own lexicons)"
    )
    coverage = _command(
        tools, "coverage", "inspecting:coverage", "show how many answers each clue has on each letter"
    )
    coverage.add_argument("clues", nargs="*", metavar="CLUE|FILE.yaml", help="default: all")
    coverage.add_argument("--familiar", action="store_true", help="count familiar answers only")
    coverage.add_argument("--csv", action="store_true", help="print CSV")
    diff = _command(
        tools, "diff", "inspecting:diff", "compare two versions of a lexicon: exit 1 if they differ"
    )
    diff.add_argument("old", help="a YAML file or a clue")
    diff.add_argument("new", help="a YAML file or a clue")
    diff.add_argument(
        "--log", action="append", default=[], help="a verdict log or saved game to replay; may be repeated"
    )
    suggest = _command(
        tools, "suggest", "inspecting:suggest", "propose missing entries, with spaCy's it_core_news_md"
    )
    suggest.add_argument("target", metavar="CLUE|FILE.yaml")
    suggest.add_argument("--text", metavar="FILE", help="propose only words of this text")
    suggest.add_argument("--limit", type=_count, default=50)
