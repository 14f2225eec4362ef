"""The errors that the library raises. A player's mistake is never one of them: it is a verdict."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar


class Location(NamedTuple):
    """A file and a line of it, or the name of something that was not read from a file."""

    path: str
    line: int | None = None

    def __str__(self) -> str:
        return self.path if self.line is None else f"{self.path}:{self.line}"


class ItziError(Exception):
    """Base of every error raised for bad input or a caller's mistake.

    `cause` is the message without its place. `path` and `line` give the place, or are None.
    """

    path: str | None = None
    line: int | None = None

    def __init__(self, *args: object) -> None:
        super().__init__(*args)
        self.cause = str(self)


_Error = TypeVar("_Error", bound=ItziError)


def located(kind: type[_Error], where: Location, cause: str, key: str | None = None) -> _Error:
    """An error about a place in a file, and maybe about one of its keys."""
    error = kind(f"{where}: {key}: {cause}" if key else f"{where}: {cause}")
    error.path, error.line, error.cause = where.path, where.line, cause
    return error


class InputError(ItziError, ValueError):
    """An argument, table or log that cannot be used."""


class UnknownClueError(ItziError, LookupError):
    """No lexicon answers to this clue. `nearest` holds the ids of the most similar ones."""

    def __init__(self, message: str, nearest: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.nearest = tuple(nearest)


class LexiconError(ItziError):
    """A lexicon that cannot be read or written. The message gives file, line and cause."""


class AudioError(InputError):
    """A clip that cannot be listened to. `code` is not_audio or clip_too_long."""

    code = "not_audio"


class DeckError(ItziError):
    """A deck that cannot be read, built or played with."""


class SaveError(ItziError):
    """A saved game that is damaged, or newer than this release."""


class CommandError(ItziError):
    """A game command that is not allowed now. The game is unchanged; `code` is stable."""

    def __init__(self, message: str, code: str = "bad_argument") -> None:
        super().__init__(message)
        self.code = code

    @property
    def message(self) -> str:
        """An Italian sentence for a player whose tap caused the error."""
        return _FOR_PLAYERS.get(self.code, "Questa mossa non è possibile.")


_FOR_PLAYERS = {
    "already_revealed": "C'è già una carta sul tavolo.",
    "card_not_in_hand": "Questa carta non è nella tua mano.",
    "game_over": "La partita è finita.",
    "name_taken": "Questo nome è già preso.",
    "no_ruling": "Su questa risposta non c'è più niente da decidere.",
    "not_challengeable": "Si può contestare solo l'ultima carta giocata, e una volta sola.",
    "not_revealed": "La carta non è ancora stata girata.",
    "not_speaker": "Può decidere solo lo Speaker.",
    "player_count": "Si gioca da 2 a 8 giocatori.",
    "player_left": "Hai lasciato la partita.",
    "ruling_awaited": "Prima bisogna decidere se la risposta vale.",
    "unknown_player": "Non sei tra i giocatori di questa partita.",
}


class MissingDependencyError(ItziError):
    """An optional package or model is needed. The message says how to install it."""
