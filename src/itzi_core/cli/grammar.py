"""What the commands' grammars share."""

import argparse
from typing import Any


def count(text: str) -> int:
    if not text.isascii() or not text.isdecimal() or len(text) > 9:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0")
    return int(text)


def add_command(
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
