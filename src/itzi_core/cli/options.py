"""What the commands make of their shared options."""

import os
from argparse import Namespace
from pathlib import Path

from itzi_core import Judge


def data_folder() -> Path:
    data = (
        os.environ.get("XDG_DATA_HOME") or os.environ.get("APPDATA") or os.path.expanduser("~/.local/share")
    )
    return Path(data, "itzi")


def own_folder() -> Path:
    """Where the command keeps the user's lexicons. The library itself never looks there."""
    return Path(os.environ.get("ITZI_LEXICONS") or data_folder() / "lexicons")


def lexicons(args: Namespace) -> list[str]:
    return list(args.lexicons or ([str(own_folder())] if os.path.exists(own_folder()) else []))


def make_judge(args: Namespace) -> Judge:
    return Judge(
        lexicons=lexicons(args),
        typos=not getattr(args, "no_typos", False),
        strict_spelling=getattr(args, "strict_spelling", False),
        unknown_clues=getattr(args, "unknown_clues", "error"),
    )
