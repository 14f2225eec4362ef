"""What the commands make of their shared options."""

import os
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from itzi_core import Judge, LexiconError
from itzi_core.cli.terminal import warn
from itzi_core.lexicon.sources import MISNAMED, lexicon_files, misnamed_files


def data_folder() -> Path:
    """A relative path in either variable is ignored, as the XDG specification asks."""
    given = (os.environ.get(name, "") for name in ("XDG_DATA_HOME", "APPDATA"))
    return Path(next(filter(os.path.isabs, given), os.path.expanduser("~/.local/share")), "itzi")


def own_folder() -> Path:
    """Where the command keeps the user's lexicons. The library itself never looks there."""
    return Path(os.environ.get("ITZI_LEXICONS") or data_folder() / "lexicons")


def lexicons(args: Namespace) -> list[str]:
    return list(args.lexicons or ([str(own_folder())] if os.path.exists(own_folder()) else []))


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
