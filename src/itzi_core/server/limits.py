"""Limits on size, time and rate. docs/server.md states each of them."""

from typing import NamedTuple

from itzi_core.server.refusals import Refused

LONGEST_MESSAGE = 4096  # bytes
LONGEST_COMMAND = 32 * 1024  # over HTTP, so that all of a host's own cards fit in one
LARGEST_CLIP = 3 * 1024 * 1024
SOCKETS_A_SEAT = 4

#: How many seconds a client has to send a request's headers, to send its body, and to get the reply.
SECONDS_FOR_HEADERS = 10
SECONDS_FOR_BODY = 30
SECONDS_FOR_REPLY = 180  # a command may wait behind the clips of a whole table
#: How many seconds a WebSocket has to give its token, and to answer a ping.
SECONDS_FOR_HELLO = 10
SECONDS_FOR_PONG = 10


class _Bucket(NamedTuple):
    left: float
    counted_at: float


class Allowance:
    """A token bucket for each key, such as an address: it may do `burst` things at once, and `rate` more a second."""

    def __init__(self, *, burst: int, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._buckets: dict[object, _Bucket] = {}

    def check(self, key: object, now: float) -> None:
        if self._left(key, now) < 1:
            raise Refused("too_many_requests")

    def spend(self, key: object, now: float) -> None:
        self.check(key, now)
        self._buckets[key] = _Bucket(self._left(key, now) - 1, now)

    def forget_full(self, now: float) -> None:
        """A full bucket is the same as none, so it need not be kept."""
        for key in list(self._buckets):
            if self._left(key, now) >= self._burst:
                del self._buckets[key]

    def _left(self, key: object, now: float) -> float:
        bucket = self._buckets.get(key, _Bucket(self._burst, now))
        regained = self._rate * max(now - bucket.counted_at, 0)
        return min(self._burst, bucket.left + regained)


class Limits:
    """Those for an address are generous, because a whole class on one Wi-Fi shares it."""

    def __init__(self) -> None:
        self.seat = Allowance(burst=60, rate=20)
        self.address = Allowance(burst=3000, rate=100)
        self.new_tables = Allowance(burst=600, rate=1 / 60)
        self.clips = Allowance(burst=60, rate=2)
        self.cards = Allowance(burst=20, rate=0.5)  # a table's lists of own cards, which take a while to read
        self.guesses = Allowance(burst=30, rate=0.5)  # wrong codes and tokens

    def forget_full(self, now: float) -> None:
        for allowance in (self.seat, self.address, self.new_tables, self.clips, self.cards, self.guesses):
            allowance.forget_full(now)
