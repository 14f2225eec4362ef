"""What happens in a game. Later releases may add events and fields."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal

from itzi_core._text import printable
from itzi_core.game.cards import ClueCard, Face
from itzi_core.game.codec import encode
from itzi_core.judge.codes import Status
from itzi_core.judge.verdict import Verdict


@dataclass(frozen=True, kw_only=True)
class Event:
    """`seq` is the event's place in the game's log, from 0."""

    seq: int
    round: int

    #: The fields that only the event's own player may see, since the card is still in a hand.
    _SECRET: ClassVar[tuple[str, ...]] = ()

    @property
    def message(self) -> str:
        """An Italian line for the table. It holds no control characters, but is not HTML-escaped."""
        return printable(self._sentence())

    def _sentence(self) -> str:
        raise NotImplementedError

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready, with the class's name under "type"."""
        return {**encode(self), "message": self.message}


def seen_by(event: "AnyEvent", viewer: str | None) -> "AnyEvent":
    if event._SECRET and getattr(event, "player", None) != viewer:
        hidden: dict[str, Any] = dict.fromkeys(event._SECRET)
        return replace(event, **hidden)
    return event


@dataclass(frozen=True, kw_only=True)
class Revealed(Event):
    """A card is turned up: a clue card, or in reverse a face."""

    table: ClueCard | Face

    def _sentence(self) -> str:
        shown = self.table.text if isinstance(self.table, ClueCard) else " ".join(self.table.chars)
        return f"Turno {self.round}: {shown}"


@dataclass(frozen=True, kw_only=True)
class _PlayEvent(Event):
    """`answer` and `verdict` are None where the word was only spoken."""

    player: str
    play_id: str
    clue_id: str
    clue_text: str
    answer: str | None
    verdict: Verdict | None

    @property
    def _said(self) -> str:
        return "la risposta" if self.answer is None else f"«{' '.join(self.answer[:60].split())}»"


@dataclass(frozen=True, kw_only=True)
class Accepted(_PlayEvent):
    """The play wins the round, and its card is discarded."""

    card: str
    face: int | None
    by_ruling: bool = False

    def _sentence(self) -> str:
        why = "La risposta vale." if self.verdict is None else self.verdict.message
        return f"{self.player} scarta una carta. {why}"


@dataclass(frozen=True, kw_only=True)
class Rejected(_PlayEvent):
    """The card goes back to the hand. A `Drew` follows if there is a penalty and a card to draw."""

    card: str | None
    face: int | None
    by_ruling: bool = False

    _SECRET = ("card", "face")

    def _sentence(self) -> str:
        if self.verdict is not None and self.verdict.status is Status.INVALID:
            return f"{self.player} riprende la carta. {self.verdict.message}"
        doubt = ", perché è in dubbio" if self.verdict is not None else ""
        return f"{self.player} riprende la carta: {self._said} non vale{doubt}."


@dataclass(frozen=True, kw_only=True)
class Drew(Event):
    player: str
    card: str | None

    _SECRET = ("card",)

    def _sentence(self) -> str:
        return f"{self.player} pesca una carta di penalità."


@dataclass(frozen=True, kw_only=True)
class TooLate(Event):
    """The play was for `round`, which is over. There is no penalty."""

    player: str
    play_id: str

    def _sentence(self) -> str:
        return f"{self.player} arriva tardi: nessuna penalità."


@dataclass(frozen=True, kw_only=True)
class RulingRequested(_PlayEvent):
    """The game waits for `Game.rule`. `letters` are those that count, for a word that was only spoken."""

    cause: Literal["unsure", "spoken", "challenge"]
    by: str | None = None
    letters: str | None = None

    def _sentence(self) -> str:
        if self.cause == "challenge":
            return f"{self.by} contesta {self._said} di {self.player} per «{self.clue_text}»: vale?"
        if self.verdict is not None:
            return f"{self.player} gioca una carta. {self.verdict.message}"
        letters = f" con una tra {' '.join(self.letters)}" if self.letters else ""
        return f"{self.player} risponde a voce a «{self.clue_text}»{letters}: vale?"


@dataclass(frozen=True, kw_only=True)
class Ruled(_PlayEvent):
    """The decision on a play. `verdict` is the judge's; `overturned` means a settled play is undone."""

    valid: bool
    overturned: bool
    by: str | None

    def _sentence(self) -> str:
        who = "Il tavolo" if self.by is None else self.by
        return f"{who} decide che {self._said} di {self.player} {'vale' if self.valid else 'non vale'}."


@dataclass(frozen=True, kw_only=True)
class Skipped(Event):
    def _sentence(self) -> str:
        return "Nessuno risponde: si cambia carta."


@dataclass(frozen=True, kw_only=True)
class Left(Event):
    """A player or the Speaker leaves."""

    player: str

    def _sentence(self) -> str:
        return f"{self.player} lascia la partita."


@dataclass(frozen=True, kw_only=True)
class Won(Event):
    player: str

    def _sentence(self) -> str:
        return f"{self.player} vince la partita!"


AnyEvent = Revealed | Accepted | Rejected | Drew | TooLate | RulingRequested | Ruled | Skipped | Left | Won


def log_entries(events: Iterable[Event]) -> list[dict[str, Any]]:
    """What these events add to a verdict log, one JSON line each, for `itzi lexicon review`.

    That is each verdict of the judge, once; and for a ruling, the verdict again with the key "ruled".
    """
    entries = []
    for event in events:
        if not isinstance(event, _PlayEvent) or event.verdict is None:
            continue
        if isinstance(event, Ruled):
            entries.append(event.verdict.to_dict() | {"ruled": event.valid})
        elif not getattr(event, "by_ruling", False) and getattr(event, "cause", None) != "challenge":
            entries.append(event.verdict.to_dict())
    return entries
