"""A table while it is in memory: who holds its seats, who is there, and whose command comes next."""

import asyncio
import secrets
from collections import deque
from dataclasses import dataclass, field
from hashlib import sha256

from itzi_core.room import Room
from itzi_core.server.store import Stored


@dataclass
class LiveTable:
    stored: Stored
    #: When a seat last sent a request.
    touched: float
    #: Each open WebSocket's seat, by the flag that wakes its sender. The oldest comes first.
    listeners: dict[asyncio.Event, str] = field(default_factory=dict)
    #: The seats that are present, and until when they stay so if they have no WebSocket.
    present: dict[str, float] = field(default_factory=dict)
    #: When each command arrived that is running or waiting. They wait only while a clip is heard.
    arrivals: deque[float] = field(default_factory=deque)
    #: The command that is running holds it.
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    #: It has been put out of memory, so this copy must not be used any more.
    is_gone: bool = False

    @property
    def code(self) -> str:
        return self.stored.code

    @property
    def room(self) -> Room:
        return self.stored.room

    def now(self, clock: float) -> float:
        """Time stands still behind a clip, so that no bot or time limit overtakes someone who has spoken."""
        return self.arrivals[0] if self.arrivals else clock

    def wake(self) -> None:
        """Have each WebSocket sent a new view."""
        for flag in self.listeners:
            flag.set()

    def seat_of(self, token: str | None) -> str | None:
        return self.stored.tokens.get(_hash(token)) if token else None

    def new_token(self, seat: str) -> str:
        """Only its hash is kept. The seat's earlier token, if it had one, stops working."""
        token = secrets.token_urlsafe(24)
        others = {key: owner for key, owner in self.stored.tokens.items() if owner != seat}
        self.stored.tokens = others | {_hash(token): seat}
        return token

    def forget_vacated_seats(self) -> None:
        seats = self.room.seats
        self.stored.tokens = {key: seat for key, seat in self.stored.tokens.items() if seat in seats}
        self.present = {seat: until for seat, until in self.present.items() if seat in seats}


def _hash(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
