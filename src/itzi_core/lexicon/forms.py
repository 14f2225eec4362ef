"""One way to say an entry, and what a lexicon says of it."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial
from typing import NamedTuple


class Standing(IntEnum):
    """What a lexicon says of a word. Between included lexicons, the lowest wins."""

    HIDDEN = 0
    FAMILIAR = 1
    LISTED = 2
    DISPUTED = 3
    UNLIKELY = 4
    WRONG = 5


_DISPUTED = Standing.DISPUTED


class Form(NamedTuple):
    """One way to say an entry."""

    key: str
    text: str  # the listed spelling that this is a form of
    canonical: str
    standing: Standing
    inflected: bool = False

    @property
    def accepted(self) -> bool:
        return self.standing < _DISPUTED

    @property
    def is_arguable(self) -> bool:
        return self.standing in (Standing.DISPUTED, Standing.UNLIKELY)

    @property
    def initial(self) -> str:
        return self.key[0].upper()


#: As `Form(*fields)`, in a third of the time.
make_form: Callable[[tuple[str, str, str, Standing, bool]], Form] = partial(tuple.__new__, Form)
