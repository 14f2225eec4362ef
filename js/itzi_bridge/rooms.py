"""The rooms that JavaScript has made. It knows each by a number of its own choosing, and tells it the time.

Whatever may change a room gives `{"value": ..., "due": ...}`, so that JavaScript knows when to call `tick`.
"""

from typing import Any

from itzi_bridge import judges
from itzi_core.room import Room, Settings, protocol

OPEN: dict[int, Room] = {}


def make(
    room: int,
    judge: int,
    now: float,
    settings: dict[str, Any] | None = None,
    seed: int | str | None = None,
    cards: str | list[str] | None = None,
) -> dict[str, Any]:
    chosen = protocol.changed(Settings(), settings or {})
    OPEN[room] = Room(chosen, judge=judges.OPEN[judge].plain, seed=seed, deck=cards)
    return tick(room, now)


def restore(room: int, judge: int, now: float, save: str) -> dict[str, Any]:
    """The clocks go on with the time that they had left."""
    OPEN[room] = Room.from_json(save, judge=judges.OPEN[judge].plain)
    OPEN[room].resume(now)
    return _outcome(room, None)


def close(room: int) -> None:
    del OPEN[room]


def save(room: int) -> str:
    return OPEN[room].to_json()


def update(
    room: int, now: float, seat: str | None, number: int | None = None, since: int | None = None
) -> dict[str, Any]:
    return protocol.update(OPEN[room], seat, now, number=number, since=since)


def news(room: int, now: float, seat: str | None, number: int | None, since: int) -> dict[str, Any]:
    """As `update`, but a game that the client has not seen yet brings all its events, and not just the last few."""
    current = OPEN[room].number
    return update(room, now, seat, current, since if number == current else 0)


def sit(room: int, now: float, name: str) -> dict[str, Any]:
    return _outcome(room, OPEN[room].sit(name, now))


def send(room: int, now: float, seat: str, command: object) -> dict[str, Any]:
    return _outcome(room, protocol.obey(OPEN[room], seat, command, now))


def set_present(room: int, now: float, seat: str, present: bool) -> dict[str, Any]:
    return _outcome(room, [event.to_dict() for event in OPEN[room].set_present(seat, present, now)])


def tick(room: int, now: float) -> dict[str, Any]:
    return _outcome(room, [event.to_dict() for event in OPEN[room].tick(now)])


def _outcome(room: int, value: object) -> dict[str, Any]:
    return {"value": value, "due": OPEN[room].due}
