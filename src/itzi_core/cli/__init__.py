"""The `itzi` command: its arguments, its printing, and the conversations of `play`, `referee` and `sweep`."""

import os
import sys
from collections.abc import Sequence

from itzi_core.cli.arguments import parse
from itzi_core.cli.options import note_unread_lexicons
from itzi_core.cli.terminal import ERROR, prepare_streams, warn
from itzi_core.errors import ItziError

_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    if argv is None and sys.getfilesystemencoding() == "ascii":
        argv = [
            arg if os.path.exists(arg) else os.fsencode(arg).decode(errors="replace") for arg in sys.argv[1:]
        ]
    try:
        try:
            args = parse(sys.argv[1:] if argv is None else argv)
            if hasattr(args, "lexicons"):
                note_unread_lexicons(args)
            status: int = args.run(args)
            return status
        finally:
            sys.stdout.flush()
    except ItziError as error:
        warn(f"error: {error}")
        return ERROR
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python fails again as it exits
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        warn(f"error: {error}")
        return ERROR
