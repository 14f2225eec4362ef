"""What a client may send. `room/protocol.py` says which method of the room each command stands for."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from itzi_core.game.variants import Variant
from itzi_core.room import Settings, protocol
from itzi_core.room.settings import RANGES, Hints, Level

Id = Annotated[str, Field(min_length=1, max_length=64)]
Text = Annotated[str, Field(max_length=1000)]
Number = Annotated[int, Field(ge=1, le=10**9, strict=True)]
Flag = Annotated[bool, Field(strict=True)]
Heard = Annotated[list[Text], Field(description="A recogniser's guesses, the best first")]
Side = Annotated[int, Field(ge=0, le=1, strict=True)]


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


def _ranged(name: str, least: int | None = None) -> Any:
    """A numeric setting, with the default and the range that the room gives it."""
    low, high = RANGES[name]
    return Field(getattr(Settings, name), ge=least or low, le=high, strict=True)


class SettingsIn(_Request):
    """What is left out keeps its value. A served table always has time limits."""

    variant: Variant = Settings.variant
    reverse: Flag = Settings.reverse
    hand_size: int = _ranged("hand_size")
    allow_repeats: Flag = Settings.allow_repeats
    difficulty: Level | None = None
    themes: list[Id] = Field([], max_length=100)
    hints: Hints = Settings.hints
    speaker: Id | None = None
    bots: int = _ranged("bots")
    pace: int = _ranged("pace")
    round_seconds: int = _ranged("round_seconds", least=1)
    vote_seconds: int = _ranged("vote_seconds", least=1)

    def over(self, settings: Settings) -> Settings:
        """These settings, with the values that the client gave."""
        return protocol.changed(settings, self.model_dump(exclude_unset=True))


class Asked(_Request):
    """The question that an answer is judged against."""

    clue: Text
    letters: Text | None = None
    any_clue: bool = Field(False, description="Judge a clue that has no lexicon on its letter alone")
    keys: bool = Field(False, description="Add the keys under which to remember a ruling on the answer")


class CheckIn(Asked):
    answer: Text | None = None
    heard: Heard | None = None

    @model_validator(mode="after")
    def _has_one_answer(self) -> Self:
        if (self.answer is None) == (self.heard is None):
            raise ValueError("give either answer or heard")
        return self


class SeatIn(_Request):
    name: Text


class _Command(_Request):
    number: Number | None = Field(
        None, description="The game that it is meant for. If it is given, any other game refuses it"
    )


class Start(_Command):
    type: Literal["start"]


class Configure(_Command):
    type: Literal["configure"]
    settings: SettingsIn


class SetCards(_Command):
    type: Literal["cards"]
    text: str = Field(description="The host's own cards, one on each line. An empty text takes them away")


class Play(_Command):
    type: Literal["play"]
    answer: Text | None = None
    heard: Heard | None = None
    round: Number | None = Field(description="Null if the client cannot know it, as in a chat")
    card: Id | None = None
    face: Side | None = None
    play_id: Id | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.heard is None and "answer" not in self.model_fields_set:
            raise ValueError("give answer, which is null for a word that was only spoken, or heard")
        return self


class Spoken(_Request):
    """A `Play` in a URL's query, where numbers are text."""

    round: int = Field(ge=1, le=10**9)
    number: int | None = Field(None, ge=1, le=10**9)
    card: Id | None = None
    face: int | None = Field(None, ge=0, le=1)
    play_id: Id | None = None


class Seen(BaseModel):
    """How far a client that polls has got. The first time, it gives neither."""

    number: int | None = Field(None, ge=0, le=10**9, description="The `number` of its last view")
    since: int | None = Field(None, ge=0, le=10**9, description="That view's `game.next_event`")


class Pass(_Command):
    type: Literal["pass"]
    round: Number


class AskHint(_Command):
    type: Literal["hint"]
    round: Number
    card: Id | None = None
    face: Side | None = None


class Challenge(_Command):
    type: Literal["challenge"]
    play_id: Id


class CastVote(_Command):
    type: Literal["vote"]
    play_id: Id
    valid: Flag


class Wake(_Command):
    type: Literal["wake"]


class Leave(_Command):
    type: Literal["leave"]


class Remove(_Command):
    type: Literal["remove"]
    seat: Id


class Release(_Command):
    type: Literal["release"]
    seat: Id


Command = (
    Start
    | Configure
    | SetCards
    | Play
    | Pass
    | AskHint
    | Challenge
    | CastVote
    | Wake
    | Leave
    | Remove
    | Release
)
