"""The log of a game in the terminal. One that cannot be written does not stop the game."""

from collections.abc import Iterable

from itzi_core._files import StrPath
from itzi_core._writing import append_json
from itzi_core.cli import drawing


class VerdictLog:
    def __init__(self, path: StrPath) -> None:
        self.path, self.has_failed = path, False

    def add(self, lines: Iterable[object]) -> None:
        try:
            append_json(self.path, lines)
        except (OSError, ValueError) as error:
            if not self.has_failed:
                cause = getattr(error, "strerror", error)
                drawing.tell(f"Non riesco a scrivere in {self.path}: {cause}.", "error")
            self.has_failed = True
