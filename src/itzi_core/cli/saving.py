"""Keeping a terminal game on disk, and telling the players in Italian how that went."""

import os
from collections.abc import Callable

from itzi_core import Game, SaveError
from itzi_core._writing import write_text
from itzi_core.cli.terminal import say

_DEFAULT_PATH = "partita-itzi.json"


class SaveFile:
    """`path` is where the game is saved after every move, or None while it is not."""

    def __init__(self, game: Game, path: str | None) -> None:
        self._game, self.path = game, path

    def save_as(self, path: str, confirm: Callable[[str], bool]) -> bool:
        """Save there from now on, or with no path in the usual place. Returns whether the game was saved."""
        path = path or self.path or _DEFAULT_PATH
        is_another_file = path != self.path and os.path.lexists(path)
        if is_another_file and not confirm(f"{path} esiste già: lo sostituisco?"):
            say("Non l'ho salvata. Prova con /salva e un altro nome.")
            return False
        if not self._write(path):
            return False
        self.path = path
        say(f"Partita salvata in {path}; da ora la salvo dopo ogni mossa.")
        return True

    def update(self) -> None:
        if self.path and not self._write(self.path):
            self.path = None

    def _write(self, path: str) -> bool:
        try:
            write_text(path, self._game.to_json(), SaveError)
        except SaveError as error:
            say(f"Non riesco a salvare: {error}. Prova con /salva e un altro nome.")
            return False
        return True
