"""Running a seat's command, however it arrived."""

from functools import partial
from typing import Any

from itzi_core.room import protocol
from itzi_core.server import schema
from itzi_core.server.live import LiveTable
from itzi_core.server.tables import Tables


async def obey(tables: Tables, table: LiveTable, seat: str, command: schema.Command) -> list[dict[str, Any]]:
    """Run a command after those that reached the table before it, and give its events."""
    if isinstance(command, schema.SetCards):
        tables.limits.cards.spend(table.code, tables.clock())
    async with tables.in_turn(table):
        return run(tables, table, seat, command)


def run(tables: Tables, table: LiveTable, seat: str, command: schema.Command) -> list[dict[str, Any]]:
    """Run a command whose turn has come."""
    given = command.model_dump(exclude_unset=True)
    return tables.change(table, partial(protocol.obey, table.room, seat, given))
