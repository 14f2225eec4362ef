"""A seat's WebSocket. Each has a sender of its own, so a slow phone delays nobody else."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from itzi_core.errors import ItziError
from itzi_core.server import limits
from itzi_core.server.commands import obey
from itzi_core.server.live import LiveTable
from itzi_core.server.refusals import Refused, as_message, first_fault
from itzi_core.server.routing import address_of, token_of
from itzi_core.server.schema import Command
from itzi_core.server.store import as_json
from itzi_core.server.tables import Tables

_SECONDS_BETWEEN_HEARTBEATS = 5
#: A WebSocket's closing codes.
_GOING_AWAY, _POLICY_VIOLATION = 1001, 1008
#: Starlette and uvicorn raise the second for a socket that is closed already.
_CLOSED = (WebSocketDisconnect, RuntimeError)

_commands: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])


async def converse(tables: Tables, socket: WebSocket, code: str) -> None:
    await socket.accept()
    with suppress(*_CLOSED):
        try:
            tables.limits.address.spend(address_of(socket), tables.clock())
            token = token_of(socket) or await _token_from_hello(socket)
            table, seat = tables.enter(code, token, address_of(socket))
        except Refused as error:
            await _turn_away(socket, error)
        else:
            await _Conversation(tables, socket, table, seat, token).run()


@dataclass
class _Conversation:
    tables: Tables
    socket: WebSocket
    table: LiveTable
    seat: str
    token: str
    changed: asyncio.Event = field(default_factory=asyncio.Event)  # the table sets it
    game_number: int | None = None  # the game whose events have been sent
    next_event: int = 0  # the first of them that has not

    async def run(self) -> None:
        self.table.listeners[self.changed] = self.seat
        sender = asyncio.create_task(self._send_views())
        try:
            while True:
                await _send(self.socket, await self._reply_to(await _receive(self.socket)))
        finally:
            sender.cancel()
            self.tables.hang_up(self.table, self.changed)

    async def _reply_to(self, text: str | bytes) -> dict[str, Any]:
        try:
            table, seat = self.tables.enter(self.table.code, self.token, address_of(self.socket))
            events = await obey(self.tables, table, seat, _commands.validate_json(text))
        except ValidationError as error:
            return as_message(first_fault(error.errors()))
        except (Refused, ItziError) as error:
            return as_message(error)
        return {"type": "done", "events": events}

    async def _send_views(self) -> None:
        with suppress(*_CLOSED):
            while not self.table.is_gone and self._is_among_newest():
                if self.table.seat_of(self.token) is None:
                    await _turn_away(self.socket, Refused("bad_token"))
                    return
                self.changed.clear()
                await _send(self.socket, self._next_update())
                while not await _is_set_within(self.changed, _SECONDS_BETWEEN_HEARTBEATS):
                    await _send(self.socket, {"type": "heartbeat"})
            await self.socket.close(_GOING_AWAY)

    def _is_among_newest(self) -> bool:
        """A seat may have only so many sockets, and it is the oldest that gives way."""
        own = [flag for flag, seat in self.table.listeners.items() if seat == self.seat]
        return self.changed in own[-limits.SOCKETS_A_SEAT :]

    def _next_update(self) -> dict[str, Any]:
        update = self.tables.update(self.table, self.seat, self.game_number, self.next_event)
        if game := self.table.room.game:
            self.game_number, self.next_event = self.table.room.number, game.next_event
        return update


async def _token_from_hello(socket: WebSocket) -> str:
    """A browser cannot set a header, and a token does not belong in a URL, so it is the first message."""
    with suppress(TimeoutError, ValueError, RecursionError):
        hello = json.loads(await asyncio.wait_for(_receive(socket), limits.SECONDS_FOR_HELLO))
        if isinstance(hello, dict) and isinstance(token := hello.get("token"), str):
            return token
    raise Refused("bad_token", 'the first message must be {"type": "hello", "token": ...}')


async def _turn_away(socket: WebSocket, error: Refused) -> None:
    await _send(socket, as_message(error))
    await socket.close(_POLICY_VIOLATION)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _send(socket: WebSocket, message: dict[str, Any]) -> None:
    await socket.send_text(as_json(message))


async def _is_set_within(flag: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await flag.wait()
    return flag.is_set()
