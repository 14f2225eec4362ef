"""The list of commands, and the reading of a command line.

Each command is one file with two functions: `add_options(parser)`, and `run(args)`, which returns the exit
status. Only the file of the chosen command is imported, so that `itzi check` starts quickly.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple, NoReturn

from itzi_core._text import printable


class _Command(NamedTuple):
    module: str  # its file, within this package
    summary: str


_COMMANDS = {
    "check": _Command("check", "judge an answer: exit 0 valid, 1 invalid, 3 unsure, 2 error"),
    "clues": _Command("clues", "list the clues, or show how a card is read"),
    "hint": _Command("hint", "suggest answers to a clue, the most familiar first"),
    "lookup": _Command("lookup", "list the clues that accept a word"),
    "play": _Command("play", "play in the terminal, in Italian"),
    "deck": _Command("deck", "design a deck from chosen clues, as YAML or as a PDF to print"),
    "referee": _Command("referee", "referee a table that plays with real cards, in Italian"),
    "serve": _Command("serve", "serve tables to browsers and to other front-ends"),
    "lexicon": _Command("lexicon", "build and mend lexicons"),
}
_LEXICON_TOOLS = {
    "import": _Command("lexicon.import_", "make a lexicon from a text, CSV, TSV, JSON or xlsx word list"),
    "export": _Command("lexicon.export", "write a lexicon as text or CSV that imports back the same"),
    "merge": _Command("lexicon.merge", "make one lexicon of several: exit 1 if they disagree"),
    "add": _Command("lexicon.add", "add words; for a shipped clue, to a file of yours that extends it"),
    "remove": _Command("lexicon.remove", "remove words; for a shipped clue, in a file that extends it"),
    "review": _Command("lexicon.review", "decide on the doubtful answers in logs and saved games"),
    "sweep": _Command("lexicon.sweep", "read a kind's unlisted words, so that the rest can be refused"),
    "narrow": _Command("lexicon.narrow", "make a new clue by going through the answers of a wider one"),
    "lint": _Command("lexicon.lint", "find likely faults in lexicons: exit 1 if there are any"),
    "coverage": _Command("lexicon.coverage", "show how many answers each clue has on each letter"),
    "diff": _Command("lexicon.diff", "compare two versions of a lexicon: exit 1 if they differ"),
    "suggest": _Command("lexicon.suggest", "propose missing entries, with spaCy's it_core_news_md"),
}


class _Parser(ArgumentParser):
    """A parser whose errors show a bad argument as text, even if it holds a terminal's control codes."""

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def parse(argv: Sequence[str]) -> Namespace:
    """The options of the chosen command, with the function that runs it as `run`."""
    name = _choose("itzi", "referee and game for the Italian word game ITZI", _COMMANDS, argv)
    if name != "lexicon":
        return _parse_options(f"itzi {name}", _COMMANDS[name], argv[1:])
    tool = _choose("itzi lexicon", _COMMANDS[name].summary, _LEXICON_TOOLS, argv[1:])
    return _parse_options(f"itzi lexicon {tool}", _LEXICON_TOOLS[tool], argv[2:])


def _choose(program: str, summary: str, commands: dict[str, _Command], argv: Sequence[str]) -> str:
    """The command that the first word names. For `--help` or an unknown word, argparse lists them and exits."""
    parser = _parser(program, summary)
    choices = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, command in commands.items():
        choices.add_parser(name, help=command.summary)
    chosen: str = parser.parse_args(argv[:1]).command
    return chosen


def _parse_options(program: str, command: _Command, argv: Sequence[str]) -> Namespace:
    module = import_module(f"itzi_core.cli.{command.module}")
    parser = _parser(program, command.summary)
    parser.set_defaults(run=module.run)
    module.add_options(parser)
    # Words may follow an option, as in `check animale --letters L leone`. On Python 3.11, the method
    # that allows this forgets that everything after `--` is a word.
    return parser.parse_args(argv) if "--" in argv else parser.parse_intermixed_args(argv)


def _parser(program: str, summary: str) -> ArgumentParser:
    return _Parser(prog=program, description=f"{summary[0].upper()}{summary[1:]}.")
