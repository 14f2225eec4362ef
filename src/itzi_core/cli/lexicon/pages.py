"""Asking a curator about many words, a page of numbered ones at a time."""

import re

from itzi_core.cli.terminal import ask, say

_WORDS_ON_A_PAGE = 24
_WORDS_ON_A_LINE = 3


def pages(words: list[str]) -> list[list[str]]:
    return [words[start : start + _WORDS_ON_A_PAGE] for start in range(0, len(words), _WORDS_ON_A_PAGE)]


def show(page: list[str]) -> None:
    cells = [f"{number:>3} {word:<22}" for number, word in enumerate(page, 1)]
    for start in range(0, len(cells), _WORDS_ON_A_LINE):
        say("".join(cells[start : start + _WORDS_ON_A_LINE]).rstrip())


def choose(question: str, page: list[str]) -> list[str]:
    """The words whose numbers the curator gives. Quitting raises `EOFError`, as the end of the input does."""
    while True:
        reply = (ask(question) or "").lower()
        if reply in ("q", "quit"):
            raise EOFError
        numbers = _numbers_in(reply)
        if numbers is not None and all(1 <= number <= len(page) for number in numbers):
            return [page[number - 1] for number in numbers]
        say(f"Give numbers from 1 to {len(page)}, such as 1 4 7-9.")


def _numbers_in(reply: str) -> list[int] | None:
    """Read "1, 7-9" as [1, 7, 8, 9]. Returns None for anything but numbers and rising ranges."""
    numbers: list[int] = []
    for piece in reply.replace(",", " ").split():
        found = re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", piece)
        if found is None:
            return None
        first, last = int(found[1]), int(found[2] or found[1])
        if first > last:
            return None
        numbers += range(first, last + 1)
    return numbers
