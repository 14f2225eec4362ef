"""A room in JSON: the commands that a client sends, and the updates and errors that it gets back.

It is plain Python, so that it serves both the web server and a page that runs the core in the browser. It takes and
gives what `json.loads` and `json.dumps` do. docs/server.md describes the protocol.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from typing import Any, NamedTuple

from itzi_core._text import quoted
from itzi_core.errors import AudioError, CommandError, ItziError, UnknownClueError
from itzi_core.game.codec import encode
from itzi_core.game.events import AnyEvent
from itzi_core.game.memory import referee_keys
from itzi_core.game.variants import Variant
from itzi_core.italian.folding import key_of
from itzi_core.judge.judge import Judge
from itzi_core.judge.verdict import Verdict
from itzi_core.lexicon.parts import MAX_ANSWER
from itzi_core.room import decks, own_cards
from itzi_core.room.refusals import RoomError
from itzi_core.room.room import Room
from itzi_core.room.settings import Settings

#: How many past events a client is sent that has seen none of this game.
RECENT_EVENTS = 20

#: The player's sentences for the errors that are no `CommandError`, and so have none of their own.
MESSAGES = {
    "bad_request": "Non capisco questa richiesta.",
    "clip_too_long": "Hai parlato troppo a lungo: basta una parola.",
    "not_audio": "Non riesco ad ascoltare questa registrazione.",
    "unknown_clue": "Non conosco questo indizio.",
}


def _configure(room: Room, seat: str, *, now: float, settings: Mapping[str, Any]) -> list[AnyEvent]:
    return room.configure(seat, changed(room.settings, settings), now)


def _play(room: Room, seat: str, **given: Any) -> list[AnyEvent]:
    if "answer" not in given and given.get("heard") is None:
        raise _malformed("give answer, which is null for a word that was only spoken, or heard")
    return room.play(seat, given.pop("answer", None), **given)


class Command(NamedTuple):
    """`run` is called with the room, the seat, and as keywords `now` and the fields that the client gave."""

    run: Callable[..., list[AnyEvent]]
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()


COMMANDS = {
    "start": Command(Room.start),
    "configure": Command(_configure, ("settings",)),
    "cards": Command(lambda room, own, now, text: room.set_cards(own, text, now), ("text",)),
    "play": Command(_play, ("round",), ("answer", "heard", "card", "face", "play_id")),
    "pass": Command(Room.pass_, ("round",)),
    "hint": Command(Room.hint, ("round",), ("card", "face")),
    "challenge": Command(Room.challenge, ("play_id",)),
    "vote": Command(Room.vote, ("play_id", "valid")),
    "wake": Command(Room.wake),
    "leave": Command(Room.leave),
    "remove": Command(lambda room, own, now, seat: room.remove(own, seat, now), ("seat",)),
    "release": Command(lambda room, own, now, seat: room.release(own, seat, now), ("seat",)),
}
_TYPES = {
    "answer": str,
    "card": str,
    "face": int,
    "heard": list,
    "number": int,
    "play_id": str,
    "round": int,
    "seat": str,
    "settings": dict,
    "text": str,
    "valid": bool,
}


def obey(room: Room, seat: str, command: object, now: float) -> list[dict[str, Any]]:
    """Carry out a command such as `{"type": "pass", "round": 3}`, and give its events. Raises `CommandError`."""
    if not isinstance(command, Mapping):
        raise _malformed("a command must be a JSON object")
    given = dict(command)
    name = given.pop("type", None)
    if not isinstance(name, str) or name not in COMMANDS:
        raise _malformed(f"type must be one of {', '.join(COMMANDS)}")
    _check_fields(name, given)
    if given.pop("number", None) not in (None, room.number):
        raise RoomError("old_game")
    return [event.to_dict() for event in COMMANDS[name].run(room, seat, now=now, **given)]


def _check_fields(name: str, given: dict[str, Any]) -> None:
    _, required, optional = COMMANDS[name]
    for field in required:
        if field not in given:
            raise _malformed(f"{name} needs {field}")
    for field, value in given.items():
        if field not in (*required, *optional, "number"):
            raise _malformed(f"{name} has no field {quoted(field)}")
        # A play says that it does not know its round with a null, so that a round is never merely forgotten.
        may_be_null = field not in required or (name, field) == ("play", "round")
        if type(value) is not _TYPES[field] and not (value is None and may_be_null):
            raise _malformed(f"{field} cannot be {quoted(value)}")


def _malformed(cause: str) -> CommandError:
    return CommandError(cause, "bad_request")


def changed(settings: Settings, changes: Mapping[str, Any]) -> Settings:
    """The settings, with the values that a client gave. What it left out keeps its value."""
    names = {field.name for field in fields(Settings)}
    for name in changes:
        if name not in names:
            raise _malformed(f"there is no setting {quoted(name)}")
    return replace(settings, **changes)


def update(
    room: Room, seat: str | None, now: float, *, number: int | None = None, since: int | None = None
) -> dict[str, Any]:
    """What a seat sees, and the events that it has not seen.

    `number` and `since` are the `number` and the `game.next_event` of the last view that the client got.
    """
    view, game = room.view(seat, now), room.game
    events = []
    if game and view.game:
        if number != view.number or since is None:
            since = max(game.next_event - RECENT_EVENTS, 0)
        events = game.events(since=since, viewer=view.game.viewer)
    return {"type": "view", "view": view.to_dict(), "events": [event.to_dict() for event in events]}


def refusal(error: ItziError) -> dict[str, Any]:
    """An error's stable `code`, its Italian `message` for the player, and its `detail` for the programmer."""
    if isinstance(error, CommandError):
        return {"code": error.code, "message": MESSAGES.get(error.code, error.message), "detail": str(error)}
    if isinstance(error, AudioError):
        code = error.code
    else:
        code = "unknown_clue" if isinstance(error, UnknownClueError) else "bad_request"
    return {"code": code, "message": MESSAGES[code], "detail": str(error)}


def offer(judge: Judge) -> dict[str, Any]:
    """What a lobby may let the host choose."""
    return {
        "variants": [{"id": str(one), "label": one.label, "description": one.description} for one in Variant],
        "themes": [
            {"id": theme, "label": decks.label_of(theme), "clues": clues}
            for theme, clues in decks.themes(judge).items()
        ],
        "most_cards": own_cards.MOST_CARDS,
        "longest_card": own_cards.LONGEST_CARD,
    }


def checked(verdict: Verdict, *, keys: bool = False) -> dict[str, Any]:
    """A verdict. With `keys`, it also has those under which a referee's page remembers a ruling on the answer."""
    if not keys:
        return verdict.to_dict()
    store, seek = referee_keys(verdict)
    return verdict.to_dict() | {"keys": {"store": store, "seek": sorted(seek)}}


def found_clue(judge: Judge, wording: str | None) -> dict[str, Any]:
    """The clue that a card's words stand for, and how it is judged."""
    if not wording or not key_of(wording[:MAX_ANSWER]):
        return {"text": None, "is_known": False, "reading": None}
    reading = own_cards.read_card(judge, wording)
    text = reading.read_as or reading.clue_id  # a clue with no lexicon has its tidied text for an id
    return {"text": text, "is_known": reading.judged != "letter", "reading": encode(reading)}
