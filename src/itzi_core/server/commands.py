"""Running a seat's command, however it arrived."""

from functools import partial

from itzi_core.game.events import AnyEvent
from itzi_core.room import Room, RoomError
from itzi_core.server import schema
from itzi_core.server.live import LiveTable
from itzi_core.server.tables import Tables


async def obey(tables: Tables, table: LiveTable, seat: str, command: schema.Command) -> list[AnyEvent]:
    """Run a command after those that reached the table before it."""
    async with tables.in_turn(table):
        return tables.change(table, partial(run, command, table.room, seat))


def run(command: schema.Command, room: Room, seat: str, now: float) -> list[AnyEvent]:
    """Call the method of the room that a command stands for."""
    if command.number not in (None, room.number):
        raise RoomError("old_game")
    match command:
        case schema.Start():
            return room.start(seat, now)
        case schema.Configure():
            return room.configure(seat, command.settings.over(room.settings), now)
        case schema.Play():
            details = command.model_dump(include={"round", "card", "face", "play_id", "heard"})
            return room.play(seat, command.answer, now, **details)
        case schema.Pass():
            return room.pass_(seat, now, round=command.round)
        case schema.AskHint():
            return room.hint(seat, now, round=command.round, card=command.card, face=command.face)
        case schema.Challenge():
            return room.challenge(seat, command.play_id, now)
        case schema.CastVote():
            return room.vote(seat, command.play_id, command.valid, now)
        case schema.Leave():
            return room.leave(seat, now)
        case schema.Remove():
            return room.remove(seat, command.seat, now)
        case schema.Release():
            return room.release(seat, command.seat, now)
