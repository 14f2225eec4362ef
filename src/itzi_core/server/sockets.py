"""A seat's WebSocket. Each has a sender of its own, so a slow phone delays nobody else."""

import asyncio
import json
from contextlib import suppress
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from itzi_core.errors import ItziError
from itzi_core.server.commands import obey
from itzi_core.server.guard import explain
from itzi_core.server.limits import SOCKETS_A_SEAT, Refused
from itzi_core.server.schema import Command
from itzi_core.server.store import as_json
from itzi_core.server.tables import LiveTable, Tables

#: In seconds: how long a socket has to give its token, and how often it hears from us at least.
_HELLO, HEARTBEAT = 10, 5
#: How many past events a new socket is sent.
_RECENT = 20
_POLICY, _GOING_AWAY = 1008, 1001

_commands: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])


def first_fault(errors: Any) -> Refused:
    """Where a request is wrong, without echoing it."""
    return Refused(
        "bad_request",
        f"{'.'.join(map(str, errors[0]['loc']))}: {errors[0]['msg']}".encode(errors="replace").decode()[:300],
    )


async def converse(tables: Tables, socket: WebSocket, code: str) -> None:
    address = socket.client.host if socket.client else ""
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):  # the latter, for a socket that is closed already
        try:
            tables.limits.address.spend(address, tables.clock())
            token = socket.headers.get("authorization", "").partition(" ")[2] or await _hello(socket)
            table, seat = tables.enter(code, token, address)
        except Refused as error:
            await _send(socket, {"type": "error", **explain(error)[1]})
            return await socket.close(_POLICY)
        flag = asyncio.Event()
        table.listeners[flag] = seat
        sender = asyncio.create_task(_keep_fresh(tables, socket, table, flag, token))
        try:
            while True:
                text = await _receive(socket)
                try:
                    events = await obey(
                        tables, *tables.enter(code, token, address), _commands.validate_json(text)
                    )
                    reply = {"type": "done", "events": [event.to_dict() for event in events]}
                except ValidationError as error:
                    reply = {"type": "error", **explain(first_fault(error.errors()))[1]}
                except (Refused, ItziError) as error:
                    reply = {"type": "error", **explain(error)[1]}
                await _send(socket, reply)
        finally:
            sender.cancel()
            tables.hang_up(table, flag)


async def _hello(socket: WebSocket) -> str:
    """A browser cannot set a header, and a token does not belong in a URL: it is the first message."""
    with suppress(TimeoutError, ValueError, RecursionError):
        hello = json.loads(await asyncio.wait_for(_receive(socket), _HELLO))
        if isinstance(hello, dict) and isinstance(token := hello.get("token"), str):
            return token
    raise Refused("bad_token", 'the first message must be {"type": "hello", "token": ...}')


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _send(socket: WebSocket, message: dict[str, Any]) -> None:
    await socket.send_text(as_json(message))


async def _keep_fresh(
    tables: Tables, socket: WebSocket, table: LiveTable, flag: asyncio.Event, token: str
) -> None:
    seat, number, since = table.listeners[flag], None, 0
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            if not tables.holds(table, token):
                await _send(socket, {"type": "error", **explain(Refused("bad_token"))[1]})
                return await socket.close(_POLICY)
            own = [other for other, whose in table.listeners.items() if whose == seat]
            if table.is_gone or flag not in own[-SOCKETS_A_SEAT:]:
                return await socket.close(_GOING_AWAY)
            flag.clear()
            view, game = tables.view(table, seat), table.room.game
            events = []
            if game and view.game:
                since = since if number == view.number else max(view.game.next_event - _RECENT, 0)
                events, number, since = (
                    game.events(since=since, viewer=view.game.viewer),
                    view.number,
                    view.game.next_event,
                )
            await _send(
                socket,
                {"type": "view", "view": view.to_dict(), "events": [event.to_dict() for event in events]},
            )
            while not await _is_set_within(flag, HEARTBEAT):
                await _send(socket, {"type": "heartbeat"})


async def _is_set_within(flag: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await flag.wait()
    return flag.is_set()
