"""Writing to a terminal or a pipe, and reading from a keyboard."""

import codecs
import io
import json
import os
import sys
import time
from collections.abc import Iterable, Sequence
from functools import cache

from itzi_core._text import printable

ERROR = 2

STYLES = {"valid": "32", "invalid": "31", "unsure": "33", "error": "35", "bold": "1", "dim": "2"}


def prepare_streams() -> None:
    """Output that is redirected is UTF-8, as Windows' code page would lose letters. No text raises."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.closed:
            # A machine with no locale set would have us use ASCII.
            is_ascii = codecs.lookup(stream.encoding).name == "ascii"
            if stream is not sys.stdin and not stream.isatty():
                stream.reconfigure(errors="replace", encoding="utf-8")
            elif stream.errors != "replace":
                stream.reconfigure(errors="replace", encoding="utf-8" if is_ascii else None)


def has_colour() -> bool:
    is_wanted = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return is_wanted and (sys.platform != "win32" or _enable_windows_colour())


@cache
def _enable_windows_colour() -> bool:
    """Its console prints escape codes as they are until it is told otherwise."""
    import ctypes

    kernel, mode = getattr(ctypes, "windll").kernel32, ctypes.c_ulong()  # noqa: B009
    console, virtual_terminal = kernel.GetStdHandle(-11), 4
    return bool(
        kernel.GetConsoleMode(console, ctypes.byref(mode))
        and kernel.SetConsoleMode(console, mode.value | virtual_terminal)
    )


def paint(text: str, style: str) -> str:
    """Printable text in a named style or an SGR code, where there is colour."""
    text = printable(text)
    return f"\x1b[{STYLES.get(style, style)}m{text}\x1b[0m" if has_colour() else text


def say(text: str = "") -> None:
    print(printable(text))


def warn(text: str) -> None:
    print(f"itzi: {printable(text)}", file=sys.stderr)


def say_json(value: object) -> None:
    text = json.dumps(value, ensure_ascii=False)
    is_safe = text.isprintable() and (sys.stdout.encoding or "").lower() == "utf-8"
    print(text if is_safe else json.dumps(value))


def say_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = [list(header), *([printable(str(cell)) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for at, row in enumerate(table):
        line = "  ".join(map(str.ljust, row, widths)).rstrip()
        print(line if at else paint(line, "bold"))


class ProgressLine:
    """A counter on stderr, shown only on a terminal and only for a job that takes a while."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._next = time.monotonic() + 0.3
        self._shown = False

    def __call__(self, done: int, total: int) -> None:
        if done >= total and self._shown:
            print("\r" + " " * (len(self._label) + 24), end="\r", file=sys.stderr, flush=True)
            self._shown = False
        elif done < total and time.monotonic() >= self._next and sys.stderr.isatty():
            print(f"\r{self._label} {done}/{total}", end="", file=sys.stderr, flush=True)
            self._next, self._shown = time.monotonic() + 0.1, True


def ask(prompt: str, timeout: float | None = None) -> str | None:
    """A line of input, or None if time ran out. Raises `EOFError` at the end of the input.

    Time runs only on a POSIX terminal, where half a line can be waited for and thrown away.
    """
    print(paint(prompt, "bold"), end="", flush=True)
    if timeout is not None and sys.platform != "win32" and sys.stdin.isatty():
        import select
        import termios

        if not select.select([sys.stdin], [], [], max(timeout, 0))[0]:
            termios.tcflush(sys.stdin, termios.TCIFLUSH)
            print()
            return None
    line = sys.stdin.readline()
    if not (line and sys.stdin.isatty()):
        say(line.strip())  # as a terminal would have echoed it
    if not line:
        raise EOFError
    return line.strip()
