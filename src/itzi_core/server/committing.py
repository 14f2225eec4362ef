"""Nobody hears of a change before it is on disk.

Every reply and message about a table leaves through here, so no route can forget to wait. A refusal waits too, as it
also tells something: "this seat is no longer yours". A route must send what it has read of a table with no `await`
in between, or the changes that it shows might have been undone meanwhile.
"""

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketDisconnect

from itzi_core.server.refusals import Refused, as_message, as_response
from itzi_core.server.store import as_json
from itzi_core.server.tables import Tables

_TRY_AGAIN_LATER = 1013  # a WebSocket's closing code


class AfterCommit:
    def __init__(self, app: ASGIApp, tables: Tables) -> None:
        self._app, self._tables = app, tables

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not scope.get("path", "").startswith("/v1/tables"):
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._socket(scope, receive, send)
        else:
            await self._request(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        """If the commit fails, the client gets that error in place of the route's reply."""
        reply: list[Message] = []

        async def hold(message: Message) -> None:
            reply.append(message)

        await self._app(scope, receive, hold)
        try:
            await self._tables.on_disk()
        except Refused as error:
            await as_response(error)(scope, receive, send)
        else:
            for message in reply:
                await send(message)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        """If the commit fails, the socket gets that error and is closed. The client then connects afresh."""

        async def send_after_commit(message: Message) -> None:
            try:
                if message["type"] == "websocket.send":
                    await self._tables.on_disk()
            except Refused as error:
                await send({"type": "websocket.send", "text": as_json(as_message(error))})
                await send({"type": "websocket.close", "code": _TRY_AGAIN_LATER})
                raise WebSocketDisconnect from None
            await send(message)

        await self._app(scope, receive, send_after_commit)
