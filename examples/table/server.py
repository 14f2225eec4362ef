"""A browser table for ITZI: python examples/table/server.py [--host 0.0.0.0]"""

import argparse
import asyncio
import ipaddress
import json
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web
from room import Refusal, Room

from itzi_core import CommandError, ItziError, Judge

STATIC = Path(__file__).parent / "static"
LONGEST_MESSAGE = 2048
MOST_CONNECTIONS = 64
#: Each connection may send this many messages a second, and save up for a burst.
RATE, BURST = 5, 20
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Client:
    def __init__(self, socket: web.WebSocketResponse) -> None:
        self.socket = socket
        self.token: str | None = None
        self.stale = asyncio.Event()
        self._allowance, self._checked = float(BURST), time.monotonic()

    def may_send(self) -> bool:
        now = time.monotonic()
        self._allowance = min(BURST, self._allowance + RATE * (now - self._checked)) - 1
        self._checked = now
        return self._allowance >= 0


class Server:
    def __init__(self, room: Room, host: str) -> None:
        self._room, self._host = room, host
        self._clients: set[Client] = set()

    def app(self) -> web.Application:
        app = web.Application()
        app.add_routes(
            [web.get("/", self._page), web.get("/ws", self._socket), web.static("/static", STATIC)]
        )
        app.on_response_prepare.append(self._add_headers)
        app.on_shutdown.append(self._close_all)
        return app

    async def _page(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(STATIC / "index.html")

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(HEADERS)

    async def _close_all(self, app: web.Application) -> None:
        await asyncio.gather(*(client.socket.close(code=WSCloseCode.GOING_AWAY) for client in self._clients))

    def _is_own_page(self, request: web.Request) -> bool:
        """Keeps out other sites that a player has open, also one whose name is made to point here."""
        origin = request.headers.get("Origin")
        if origin is not None and origin.partition("://")[2] != request.host:
            return False
        return not _is_loopback(self._host) or _is_loopback(request.url.host or "")

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        if not self._is_own_page(request):
            raise web.HTTPForbidden
        if len(self._clients) >= MOST_CONNECTIONS:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(max_msg_size=LONGEST_MESSAGE, heartbeat=20, compress=False)
        await socket.prepare(request)
        client = Client(socket)
        self._clients.add(client)
        painter = asyncio.create_task(self._keep_fresh(client))
        painter.add_done_callback(lambda task: task.cancelled() or task.result())  # logs a failure
        try:
            async for message in socket:
                if message.type is not WSMsgType.TEXT or not client.may_send():
                    await socket.close(code=WSCloseCode.POLICY_VIOLATION)
                    break
                reply = self._answer(client, message.data)
                self._refresh_all()
                if reply:
                    await socket.send_json(reply)
        finally:
            painter.cancel()
            self._clients.discard(client)
            self._room.disconnect(client.token or "")
            self._refresh_all()
        return socket

    def _refresh_all(self) -> None:
        for client in self._clients:
            client.stale.set()

    async def _keep_fresh(self, client: Client) -> None:
        """Each client has its own sender, so a slow phone delays nobody else."""
        shown = None
        with suppress(ConnectionError):
            while True:
                with suppress(TimeoutError):
                    await asyncio.wait_for(client.stale.wait(), timeout=5)  # absences show as time passes
                client.stale.clear()
                if (screen := self._room.screen(client.token)) != shown:
                    shown = screen
                    await client.socket.send_json({"screen": screen})

    def _answer(self, client: Client, text: str) -> dict[str, Any] | None:
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            message = None
        try:
            if not isinstance(message, dict):
                raise Refusal("Non capisco questo messaggio.")
            if message.get("do") not in ("hello", "sit"):
                note = self._room.handle(client.token or "", message)
                return {"note": note} if note else None
            if self._room.screen(client.token)["me"] is not None:
                raise Refusal("Hai già un posto.")
            token: Any = (
                self._room.sit(message.get("name")) if message["do"] == "sit" else message.get("token")
            )
            client.token = token if self._room.connect(token) else None
            return {"token": client.token} if client.token else None
        except Refusal as refusal:
            return {"note": str(refusal)}
        except ItziError as error:
            return {"note": error.message if isinstance(error, CommandError) else str(error)}


def _is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets phones on your network in")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--log", type=Path, default=Path("verdicts.jsonl"), help="for `itzi lexicon review`")
    parser.add_argument("--lexicons", action="append", default=[], metavar="PATH")
    parser.add_argument("--seed", type=int, help="deal the same cards each time")
    args = parser.parse_args()
    try:
        server = Server(Room(Judge(lexicons=args.lexicons).preload(), args.log, args.seed), args.host)
        web.run_app(server.app(), host=args.host, port=args.port)
    except (ItziError, OSError, OverflowError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
