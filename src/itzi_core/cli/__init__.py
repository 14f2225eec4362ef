"""The `itzi` command: argument parsing and printing only."""

import codecs
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from itzi_core.cli.arguments import parse
from itzi_core.cli.terminal import ERROR, warn
from itzi_core.errors import ItziError

_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.closed and stream.errors != "replace":
            # Italian cannot be written in ASCII, which a machine with no locale set would have us use.
            is_ascii = codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(errors="replace", encoding="utf-8" if is_ascii else None)
    if argv is None and sys.getfilesystemencoding() == "ascii":
        argv = [
            arg if os.path.exists(arg) else os.fsencode(arg).decode(errors="replace") for arg in sys.argv[1:]
        ]
    try:
        try:
            args = parse(argv)
            # Imported on demand, so that a check starts quickly.
            module, function = args.run.split(":")
            status: int = getattr(import_module(f"itzi_core.cli.{module}"), function)(args)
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
