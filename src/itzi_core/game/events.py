"""What happens in a game. Later releases may add events and fields."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from itzi_core._text import printable
from itzi_core.game.cards import ClueCard, Face
from itzi_core.game.codec import encode
from itzi_core.judge.codes import Reason, Status
from itzi_core.judge.verdict import Verdict


@dataclass(frozen=True, kw_only=True)
class Event:
    """`seq` is the event's place in the game's log, from 0."""

    seq: int
    round: int

    def _seen_by(self, viewer: str | None) -> Self:
        """Most events hold no secret. One that does leaves it out here, unless the viewer is its own player."""
        return self

    @property
    def message(self) -> str:
        """An Italian line for the table. It holds no control characters, but is not HTML-escaped."""
        return printable(self._sentence())

    def _sentence(self) -> str:
        raise NotImplementedError

    def to_dict(self) -> dict[str, Any]:
        """The event as plain values that `json.dumps` takes, with the name of its class under "type"."""
        return {**encode(self), "message": self.message}


@dataclass(frozen=True, kw_only=True)
class Revealed(Event):
    """A card is turned up: a clue card, or in reverse a face."""

    table: ClueCard | Face

    def _sentence(self) -> str:
        shown = self.table.text if isinstance(self.table, ClueCard) else " ".join(self.table.chars)
        return f"Turno {self.round}: {shown}"


@dataclass(frozen=True, kw_only=True)
class PlayEvent(Event):
    """An event about one play. `answer` and `verdict` are None where the word was only spoken."""

    player: str
    play_id: str
    clue_id: str
    clue_text: str
    answer: str | None
    verdict: Verdict | None

    @property
    def _said(self) -> str:
        """The answer as a message quotes it: short, and on one line."""
        return "la risposta" if self.answer is None else f"«{' '.join(self.answer[:60].split())}»"


@dataclass(frozen=True, kw_only=True)
class Accepted(PlayEvent):
    """The play wins the round, and its card is discarded."""

    card: str
    face: int | None
    by_ruling: bool = False

    def _sentence(self) -> str:
        if self.verdict is not None and self.verdict.is_valid and not self.by_ruling:
            return f"{self.player} scarta una carta. {self.verdict.message}"
        return f"{self.player} scarta una carta: {self._said} vale."


@dataclass(frozen=True, kw_only=True)
class Rejected(PlayEvent):
    """The card goes back to the hand. A `Drew` follows if there is a penalty and a card to draw."""

    card: str | None
    face: int | None
    by_ruling: bool = False
    shown: bool = True  # False in reverse if the engine picked the card: then its clue is a secret too

    def _seen_by(self, viewer: str | None) -> Self:
        if viewer == self.player:
            return self
        if self.shown:
            return replace(self, card=None, face=None)
        # The entry, the reason and even the initial depend on which clues the hand holds, so the others are given a
        # verdict that tells only whether the answer was doubted or refused.
        is_doubted = self.verdict is not None and self.verdict.status is Status.UNSURE
        reason = Reason.UNKNOWN_WORD if is_doubted else Reason.NOT_IN_CATEGORY
        verdict = Verdict(clue="", answer=self.answer or "", reason=reason)
        return replace(self, card=None, face=None, clue_id="", clue_text="", verdict=verdict)

    def _sentence(self) -> str:
        # A word that the table has allowed may still be refused for its letter, and then the verdict says so.
        if self.by_ruling and (self.verdict is None or self.verdict.reason is Reason.NOT_IN_CATEGORY):
            return f"{self.player} riprende la carta: {self._said} non vale."
        if self.verdict is not None and self.verdict.status is Status.INVALID:
            return f"{self.player} riprende la carta. {self.verdict.message}"
        return f"{self.player} riprende la carta: {self._said} non vale, perché è in dubbio."


@dataclass(frozen=True, kw_only=True)
class Drew(Event):
    """A player draws a penalty card. Only that player is told which."""

    player: str
    card: str | None

    def _seen_by(self, viewer: str | None) -> Self:
        return self if viewer == self.player else replace(self, card=None)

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
class RulingRequested(PlayEvent):
    """The game waits for `Game.rule`. `letters` are those that count, for a word that was only spoken."""

    cause: Literal["unsure", "spoken", "challenge"]
    by: str | None = None
    letters: str | None = None

    def _sentence(self) -> str:
        if self.cause == "challenge":
            is_own = self.by == self.player
            act = f"difende {self._said}" if is_own else f"contesta {self._said} di {self.player}"
            dispute = f"{self.by} {act} per «{self.clue_text}»."
            if self.verdict is not None and self.verdict.status is Status.INVALID:
                return f"{dispute} {self.verdict.message} Vale?"
            return f"{dispute} Vale?"
        if self.verdict is not None:
            return f"{self.player} gioca una carta. {self.verdict.message}"
        spoken = f"{self.player} risponde a voce a «{self.clue_text}»"
        if self.letters is None:
            return f"{spoken}: vale?"
        if not self.letters:
            return f"{spoken}, ma nessuna lettera della sua carta conta: vale?"
        return f"{spoken} con una tra {' '.join(self.letters)}: vale?"


@dataclass(frozen=True, kw_only=True)
class Ruled(PlayEvent):
    """The decision on a play. `verdict` is the judge's; `overturned` means a settled play is undone."""

    valid: bool
    overturned: bool
    by: str | None
    by_judge: bool = False  # nobody decided, so the judge's opinion stands

    def _sentence(self) -> str:
        if self.by_judge:
            who = "L'arbitro"
        else:
            who = "Il tavolo" if self.by is None else self.by
        return f"{who} decide che {self._said} di {self.player} {'vale' if self.valid else 'non vale'}."


@dataclass(frozen=True, kw_only=True)
class Withdrawn(Event):
    """An awaited play is void: its card stays in the hand, with no penalty.

    Either nobody decided, or one person alone voted against it.
    """

    player: str
    play_id: str
    cause: Literal["undecided", "lone_no"] = "undecided"

    def _sentence(self) -> str:
        if self.cause == "lone_no":
            return f"Con un solo no, la risposta di {self.player} non conta: nessuna penalità."
        return f"Senza una decisione, la risposta di {self.player} non conta: nessuna penalità."


@dataclass(frozen=True, kw_only=True)
class Joined(Event):
    """A latecomer is dealt a hand, or someone who had left is back."""

    player: str
    is_back: bool = False

    def _sentence(self) -> str:
        return f"{self.player} {'torna' if self.is_back else 'entra'} in partita."


@dataclass(frozen=True, kw_only=True)
class Skipped(Event):
    """Nobody has answered, and the card on the table is put away."""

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
    """A player has no cards, or is the last one left. A challenge may still undo the former."""

    player: str

    def _sentence(self) -> str:
        return f"{self.player} vince la partita!"


AnyEvent = (
    Revealed
    | Accepted
    | Rejected
    | Drew
    | TooLate
    | RulingRequested
    | Ruled
    | Skipped
    | Left
    | Won
    | Withdrawn
    | Joined
)


def seen_by(event: AnyEvent, viewer: str | None) -> AnyEvent:
    """The event without the secrets of anyone but `viewer`."""
    return event._seen_by(viewer)
