"""The types of what the server sends, for the OpenAPI document.

Those of views, events and verdicts are derived from the library's dataclasses, so a new field needs no change here.
"""

import operator
from dataclasses import fields, is_dataclass
from functools import cache, reduce
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel, Field, create_model

from itzi_core.game.events import AnyEvent, Event
from itzi_core.game.variants import Variant
from itzi_core.judge.codes import Status
from itzi_core.judge.verdict import Verdict
from itzi_core.lexicon.parts import Coverage, Difficulty
from itzi_core.room import CardReading, RoomView


class Error(BaseModel):
    code: str
    message: str = Field(description="For a player, in Italian")
    detail: str | None = Field(description="For a programmer")


class ClueOut(BaseModel):
    id: str
    text: str
    coverage: Coverage
    theme: str
    difficulty: Difficulty
    unchecked: str | None


class VariantOut(BaseModel):
    id: Variant
    label: str = Field(description="Its Italian name")
    description: str = Field(description="Which letters count, in an Italian sentence")


class ThemeOut(BaseModel):
    id: str
    label: str = Field(description="Its Italian name")
    clues: int = Field(description="How many clues it has")


class ServerOut(BaseModel):
    voice: bool
    variants: list[VariantOut]
    themes: list[ThemeOut]
    most_cards: int = Field(description="How many cards of their own a host may bring")
    longest_card: int = Field(description="In characters")


class KeysOut(BaseModel):
    """To remember a ruling, keep it under each key of `store`. It covers a later answer that seeks one of them."""

    store: list[str]
    seek: list[str]


class TableOut(BaseModel):
    code: str
    link: str


class SeatOut(BaseModel):
    token: str
    seat: str


@cache
def _as_sent(kind: Any) -> Any:
    """The type of what `to_dict` makes of a value: `tuple[Hint, ...]` gives a list of a model of `Hint`."""
    origin, members = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return reduce(operator.or_, map(_as_sent, members))
    if origin in (list, tuple):
        return list[_as_sent(members[0])]  # type: ignore[misc]
    if not is_dataclass(kind) or not isinstance(kind, type):
        return kind
    annotations = get_type_hints(kind)
    types = {field.name: _as_sent(annotations[field.name]) for field in fields(kind)} | _added_keys(kind)
    required: dict[str, Any] = {name: (one, ...) for name, one in types.items()}
    return create_model("VerdictOut" if kind is Verdict else kind.__name__, **required)


def _added_keys(kind: type) -> dict[str, Any]:
    """What `to_dict` gives besides the fields. A verdict's reason is any text, as later releases add reasons."""
    if kind is Verdict:
        return {"format": int, "status": Status, "reason": str, "message": str}
    name = {"type": Literal[kind.__name__]}
    return name | {"message": str} if issubclass(kind, Event) else name


EVENTS: Any = _as_sent(list[AnyEvent])
VERDICT: Any = _as_sent(Verdict)
VIEW: Any = _as_sent(RoomView)
CHECKED: Any = create_model("Checked", __base__=VERDICT, keys=(KeysOut | None, None))
CHECKED_CLIP: Any = create_model("CheckedClip", __base__=CHECKED, heard=(list[str], ...))
_READING: Any = _as_sent(CardReading | None)


class FoundClue(BaseModel):
    text: str | None = Field(description="Null if nothing was said")
    is_known: bool = Field(description="Whether more than an answer's letter is judged")
    reading: _READING


class HeardClue(FoundClue):
    heard: list[str]


class Update(BaseModel):
    type: Literal["view"]
    view: VIEW
    events: EVENTS
