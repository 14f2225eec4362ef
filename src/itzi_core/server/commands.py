"""Running a seat's command, however it arrived."""

from itzi_core.game.events import AnyEvent
from itzi_core.room import RoomError
from itzi_core.server.live import LiveTable
from itzi_core.server.schema import Command
from itzi_core.server.tables import Tables


async def obey(tables: Tables, table: LiveTable, seat: str, command: Command) -> list[AnyEvent]:
    """Run a command after those that reached the table before it."""
    async with tables.in_turn(table):
        return run(tables, table, seat, command)


def run(tables: Tables, table: LiveTable, seat: str, command: Command) -> list[AnyEvent]:
    """Run a command whose turn has come."""
    if command.number not in (None, table.room.number):
        raise RoomError("old_game")
    return tables.change(table, lambda now: command.run(table.room, seat, now))
