"""500 tables of four playing at once on one `itzi serve`, against a bare echo route. Linux only; all on loopback.

First the seats only send commands, over HTTP; that is compared with the echo. Then each also fetches its view after
a play. Last, every seat opens a WebSocket too, which is sent a view after every command of its table.

The tables are stored in the temporary folder, so its disk is part of the result: set TMPDIR to choose another.
For a short run, give a smaller number of tables: `python benchmarks/load.py 20`.
"""

import asyncio
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from websockets.asyncio.client import connect

from itzi_core import Judge

TABLES = int(sys.argv[1]) if len(sys.argv) > 1 else 500
SEATS = 4
COMMANDS_A_TABLE = 8  # in each run
ECHO = """
import socket, fastapi, uvicorn
app = fastapi.FastAPI()

@app.post("/")
async def echo(body: dict) -> dict:
    return body

listening = socket.create_server(("127.0.0.1", 0), backlog=2048)
listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
print(f"http://127.0.0.1:{listening.getsockname()[1]}", flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="error")).run([listening])
"""
JUDGE = Judge()


@contextmanager
def serving(*arguments: str) -> Iterator[tuple[int, int]]:
    """Start a server, give its port and process id, and kill it afterwards."""
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield int(process.stdout.readline().rpartition(":")[2]), process.pid
        finally:
            process.kill()


class Line:
    """One kept-alive connection, as light as can be, so that it is the server that is measured."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.waits: list[float] = []

    async def open(self) -> None:
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self.port)

    async def call(self, path: str, body: object = None, token: str = "") -> Any:
        """A call with a body is a command, and the wait for its reply is recorded."""
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{'POST' if data else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
        head += f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n"
        start = time.perf_counter()
        self._writer.write(head.encode() + data)
        headers = await self._reader.readuntil(b"\r\n\r\n")
        reply = await self._reader.readexactly(int(re.search(rb"content-length: (\d+)", headers)[1]))
        if not headers.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{path}: {reply!r}")
        if data:
            self.waits.append(time.perf_counter() - start)
        return json.loads(reply)


@cache
def familiar(clue: str) -> list[str]:
    return JUDGE.hints(clue, limit=None, familiar_only=True)


class Friends(Line):
    """The four seats of one table, who answer in turn."""

    async def sit(self) -> None:
        await self.open()
        made = await self.call("/v1/tables", {"hand_size": 9, "round_seconds": 3600})
        self.path = f"/v1/tables/{made['code']}"
        self.rng = random.Random(made["code"])
        self.played = Counter[str]()  # the ids of the plays that were answered
        self.tokens = [
            (await self.call(f"{self.path}/seats", {"name": f"P{n}"}))["token"] for n in range(SEATS)
        ]
        (self.turned,) = await self.call(f"{self.path}/commands", {"type": "start"}, self.tokens[0])
        self.hands = {token: await self._hand(token) for token in self.tokens}

    async def _hand(self, token: str) -> dict[str, str]:
        """Each card's letters."""
        hand = defaultdict[str, str](str)
        for option in (await self.call(f"{self.path}/view", token=token))["game"]["options"]:
            hand[option["card"]] += option["letters"]
        return hand

    async def play(self, *, looks: bool = False) -> None:
        """One answer in ten is wrong."""
        for _ in range(COMMANDS_A_TABLE):
            token, id = self.tokens[self.played.total() % SEATS], f"p{self.played.total()}"
            letters = "".join(self.hands[token].values())
            right = [word for word in familiar(self.turned["table"]["clue_id"]) if word[0].upper() in letters]
            answer = self.rng.choice(right) if right and self.rng.random() > 0.1 else "asdfgh"
            play = {"type": "play", "answer": answer, "round": self.turned["round"], "play_id": id}
            events = await self.call(f"{self.path}/commands", play, token)
            self.played[id] += 1
            if events[-1]["type"] == "Revealed":
                self.turned = events[-1]
            self.hands[token].pop(events[0].get("card"), None)
            if looks:
                self.hands[token] = await self._hand(token)

    async def lost(self) -> int:
        """How many answered plays the server no longer has, or has twice."""
        await self.open()
        events = await self.call(f"{self.path}/events", token=self.tokens[0])
        kept = Counter(event["play_id"] for event in events if event["type"] in ("Accepted", "Rejected"))
        return (self.played - kept).total() + (kept - self.played).total()


class Echoing(Line):
    async def play(self) -> None:
        for _ in range(5 * COMMANDS_A_TABLE):
            await self.call("/", {"type": "play", "answer": "leone", "round": 1, "play_id": "p1"})


async def timed(lines: list[Any], **how: bool) -> tuple[float, float]:
    """Commands a second, and the 99th percentile of their waits in milliseconds, with every line busy at once."""
    for line in lines:
        await line.open()
        line.waits.clear()
    start = time.perf_counter()
    await asyncio.gather(*(line.play(**how) for line in lines))
    waits = sorted(wait for line in lines for wait in line.waits)
    return len(waits) / (time.perf_counter() - start), 1000 * waits[len(waits) * 99 // 100]


async def listen(table: Friends, token: str, ready: asyncio.Future[None]) -> None:
    url, headers = f"ws://127.0.0.1:{table.port}{table.path}/ws", {"Authorization": f"Bearer {token}"}
    async with connect(url, additional_headers=headers, proxy=None, ping_interval=None) as socket:
        await socket.recv()
        ready.set_result(None)
        async for _ in socket:
            pass


async def start_listening(table: Friends, token: str) -> asyncio.Task[None]:
    """It returns once the socket has had its first view."""
    ready = asyncio.Future[None]()
    listener = asyncio.create_task(listen(table, token, ready))
    await asyncio.wait_for(ready, 30)
    return listener


async def main() -> None:
    with serving("-c", ECHO) as (port, _):
        echo = await timed([Echoing(port) for _ in range(TABLES)])
    for clue in JUDGE.clues():
        familiar(clue.id)
    with tempfile.TemporaryDirectory() as folder:
        command = ("-m", "itzi_core", "serve", "--port", "0", "--db", f"{folder}/t.sqlite")
        with serving(*command) as (port, pid):
            tables = [Friends(port) for _ in range(TABLES)]
            await asyncio.gather(*(table.sit() for table in tables))
            plain, looking = await timed(tables), await timed(tables, looks=True)
            listeners = [await start_listening(table, token) for table in tables for token in table.tokens]
            pushed = await timed(tables)
            dropped = sum(listener.done() for listener in listeners)
            status = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
        await asyncio.gather(*listeners, return_exceptions=True)
        with serving(*command) as (port, _):  # the first was killed
            for table in tables:
                table.port = port
            lost = sum([await table.lost() for table in tables])
    print("| Run | Commands a second | Against the echo | 99th percentile, ms |\n|---|---|---|---|")
    for name, (rate, wait) in {
        "Echo": echo,
        "Commands": plain,
        "Each followed by a request for the view": looking,
        f"Each pushed to four of {SEATS * TABLES:,} sockets": pushed,
    }.items():
        print(f"| {name} | {rate:,.0f} | {rate / echo[0]:.2f} | {wait:,.0f} |")
    print(f"Peak memory {int(status['VmHWM'].split()[0]) / 1024:.0f} MB; {dropped} sockets dropped")
    print(
        f"After a kill, {lost} of {sum(table.played.total() for table in tables):,} commands are lost or doubled"
    )


if __name__ == "__main__":
    asyncio.run(main())
