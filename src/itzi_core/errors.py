"""The errors that the library raises. A player's mistake is never one of them: it is a verdict."""

from collections.abc import Sequence


class ItziError(Exception):
    """Base of every error raised for bad input or a caller's mistake."""


class InputError(ItziError, ValueError):
    """An argument, table or log that cannot be used."""


class UnknownClueError(ItziError, LookupError):
    """No lexicon answers to this clue. `nearest` holds the ids of the most similar ones."""

    def __init__(self, message: str, nearest: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.nearest = tuple(nearest)


class LexiconError(ItziError):
    """A lexicon that cannot be read or written. The message gives file, line and cause."""


class DeckError(ItziError):
    """A deck that cannot be read, built or played with."""


class SaveError(ItziError):
    """A saved game that is damaged, or newer than this release."""


class CommandError(ItziError):
    """A game command that is not allowed now. The game is unchanged; `code` is stable."""

    def __init__(self, message: str, code: str = "bad_argument") -> None:
        super().__init__(message)
        self.code = code


class MissingDependencyError(ItziError):
    """An optional package or model is needed. The message says how to install it."""
