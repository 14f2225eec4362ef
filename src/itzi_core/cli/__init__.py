"""The `itzi` command. `arguments.py` lists its subcommands, each of which has a file of its own."""

import os
import sys
from collections.abc import Sequence

from itzi_core.cli.arguments import parse
from itzi_core.cli.terminal import ERROR, prepare_streams, warn
from itzi_core.errors import ItziError

#: The statuses that a shell gives to a program stopped by Ctrl-C, and to one whose reader has gone.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    prepare_streams()
    try:
        return _run(_process_arguments() if argv is None else argv)
    except ItziError as error:
        warn(f"error: {error}")
        return ERROR
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return _PIPE_CLOSED
    except OSError as error:
        _discard_output()
        warn(f"error: {error}")
        return ERROR


def _run(argv: Sequence[str]) -> int:
    try:
        args = parse(argv)
        status: int = args.run(args)
        return status
    finally:
        sys.stdout.flush()  # A full disk must be noticed here, while it can still be reported.


def _process_arguments() -> list[str]:
    """With no locale set, Python takes the arguments for ASCII. Read them as UTF-8, except names of files."""
    if sys.getfilesystemencoding() != "ascii":
        return sys.argv[1:]
    return [arg if os.path.exists(arg) else os.fsencode(arg).decode(errors="replace") for arg in sys.argv[1:]]


def _discard_output() -> None:
    """Python flushes stdout as it exits, and would fail a second time on what could not be written."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
