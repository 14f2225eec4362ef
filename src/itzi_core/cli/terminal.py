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

#: The exit status of a command that could not do its work.
ERROR = 2

#: The terminal's code for each style. A verdict's status and a card's colour are names of styles too.
_STYLES = {
    "plain": "0",
    "bold": "1",
    "dim": "2",
    "valid": "32",
    "invalid": "31",
    "unsure": "33",
    "error": "35",
    "won": "1;32",
    "red": "1;97;41",
    "yellow": "1;30;103",
    "green": "1;30;102",
    "blue": "1;97;44",
}


def prepare_streams() -> None:
    """Make sure that no text raises an encoding error, and that no accent is lost.

    Redirected output is UTF-8, where Windows would use a code page. So is a stream that would be ASCII, as
    on a machine with no locale set.
    """
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if not isinstance(stream, io.TextIOWrapper) or stream.closed:
            continue
        is_redirected_output = stream is not sys.stdin and not stream.isatty()
        if is_redirected_output or codecs.lookup(stream.encoding).name == "ascii":
            stream.reconfigure(errors="replace", encoding="utf-8")
        elif stream.errors != "replace":  # Python refuses to reconfigure an input that has been read from.
            stream.reconfigure(errors="replace")


def has_colour() -> bool:
    is_wanted = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return is_wanted and (sys.platform != "win32" or _enable_windows_colour())


@cache
def _enable_windows_colour() -> bool:
    """The Windows console prints escape codes as text until it is told to obey them. Returns whether it can."""
    import ctypes

    standard_output, virtual_terminal = -11, 4  # Windows' numbers for the stream, and for obeying the codes.
    kernel = getattr(ctypes, "windll").kernel32  # noqa: B009 (mypy knows windll only on Windows)
    console, mode = kernel.GetStdHandle(standard_output), ctypes.c_ulong()
    return bool(
        kernel.GetConsoleMode(console, ctypes.byref(mode))
        and kernel.SetConsoleMode(console, mode.value | virtual_terminal)
    )


def paint(text: str, style: str) -> str:
    """Make text printable, and give it one of the `_STYLES` if the output has colour."""
    text = printable(text)
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if has_colour() else text


def say(text: str = "") -> None:
    print(printable(text))


def warn(text: str) -> None:
    print(f"itzi: {printable(text)}", file=sys.stderr)


def say_json(value: object) -> None:
    """Print accents as they are where that is safe, and otherwise as JSON's escapes."""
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
        self._next_update = time.monotonic() + 0.3
        self._shown = False

    def __call__(self, done: int, total: int) -> None:
        if done >= total and self._shown:
            print("\r" + " " * (len(self._label) + 24), end="\r", file=sys.stderr, flush=True)
            self._shown = False
        elif done < total and time.monotonic() >= self._next_update and sys.stderr.isatty():
            print(f"\r{self._label} {done}/{total}", end="", file=sys.stderr, flush=True)
            self._next_update = time.monotonic() + 0.1
            self._shown = True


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
    was_echoed = bool(line) and sys.stdin.isatty()
    if not was_echoed:
        say(line.strip())  # A piped conversation then reads like one at a terminal.
    if not line:
        raise EOFError
    return line.strip()
