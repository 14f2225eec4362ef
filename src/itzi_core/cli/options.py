"""The options that several commands share, and what they make of them."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from pathlib import Path

from itzi_core import InputError, Judge, LexiconError
from itzi_core.cli.letters import letters_of
from itzi_core.cli.terminal import warn
from itzi_core.lexicon.sources import MISNAMED, lexicon_files, misnamed_files

DIFFICULTIES = ("easy", "medium", "hard")


def add_lexicons_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--lexicons",
        action="append",
        metavar="PATH",
        help="a YAML file or folder of your own; may be repeated "
        "(default: $ITZI_LEXICONS, or ~/.local/share/itzi/lexicons)",
    )


def add_force_option(parser: ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace the --out file if it exists")


def add_unknown_clues_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--unknown-clues",
        choices=("error", "unsure"),
        default="error",
        help="with unsure, a clue that has no lexicon is judged on its letter alone",
    )


def add_model_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--model",
        metavar="NAME|FOLDER",
        help="the Whisper model: a size, a name on the hub or a folder (default: $ITZI_VOICE_MODEL, or small)",
    )


def count(text: str) -> int:
    if not text.isascii() or not text.isdecimal() or len(text) > 9:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 0")
    return int(text)


def given_letters(args: Namespace) -> str | None:
    """The capitals that `--letters` stands for, or None if any letter counts."""
    return letters_of(args.letters) if args.letters else None


def data_folder() -> Path:
    """A relative path in either variable is ignored, as the XDG specification asks."""
    given = (os.environ.get(name, "") for name in ("XDG_DATA_HOME", "APPDATA"))
    return Path(next(filter(os.path.isabs, given), os.path.expanduser("~/.local/share")), "itzi")


def own_folder() -> Path:
    """Where the command keeps the user's lexicons. The library itself never looks there."""
    return Path(os.environ.get("ITZI_LEXICONS") or data_folder() / "lexicons")


def lexicons(args: Namespace) -> list[str]:
    return list(args.lexicons or ([str(own_folder())] if os.path.exists(own_folder()) else []))


def writing_folder(args: Namespace) -> Path:
    """Where to write the user's own lexicons."""
    if not args.lexicons:
        return own_folder()
    if len(args.lexicons) > 1 or args.lexicons[0].lower().endswith((".yaml", ".yml")):
        raise InputError("to write lexicons, --lexicons must be one folder")
    return Path(args.lexicons[0])


def note_unread_lexicons(args: Namespace) -> None:
    own, given = own_folder(), [os.path.realpath(path) for path in args.lexicons or ()]
    if given and os.path.realpath(own) not in given and os.path.isdir(own):
        with suppress(LexiconError):
            if any(os.path.realpath(file) not in given for file in lexicon_files(own)):
                warn(
                    f"note: with --lexicons, those in {own} are not read; to have both, give that folder too"
                )
    for folder in lexicons(args):
        for path in misnamed_files(folder):
            warn(f"note: {path} {MISNAMED}")


def make_judge(args: Namespace) -> Judge:
    return Judge(
        lexicons=lexicons(args),
        typos=not getattr(args, "no_typos", False),
        strict_spelling=getattr(args, "strict_spelling", False),
        unknown_clues=getattr(args, "unknown_clues", "error"),
    )
