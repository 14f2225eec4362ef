"""A prompt with history and completion, where there is a terminal and prompt_toolkit is installed."""

import sys
from collections.abc import Callable, Iterable, Iterator
from importlib.util import find_spec
from typing import Any

from itzi_core.cli.terminal import ask, say

#: From what has been typed so far, the whole lines that it may become.
Complete = Callable[[str], Iterable[str]]


def line_reader(complete: Complete) -> Callable[[str], str]:
    """A function that shows a prompt and reads a line. It raises `EOFError` at the end of the input."""
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    if is_terminal and find_spec("prompt_toolkit"):
        return _editor(complete)
    if is_terminal:
        say("Per completare gli indizi con Tab, installa l'extra «referee»: pip install '.[referee]'")
    return lambda prompt: ask(prompt) or ""


def _editor(complete: Complete) -> Callable[[str], str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import Completer, Completion

    class WholeLines(Completer):
        def get_completions(self, document: Any, complete_event: Any) -> Iterator[Completion]:
            typed = document.text_before_cursor
            return (Completion(line, -len(typed)) for line in complete(typed))

    session: PromptSession[str] = PromptSession(completer=WholeLines(), complete_while_typing=True)
    return lambda prompt: session.prompt([("bold", prompt)]).strip()
