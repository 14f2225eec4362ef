"""Seeded chance that is the same on every Python, and that does not give its seed away."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

_Item = TypeVar("_Item")


def roll(*salt: object) -> int:
    return int.from_bytes(sha256(ascii(salt).encode()).digest()[:8])


def shuffled(items: Iterable[_Item], *salt: object) -> list[_Item]:
    return [item for _, item in sorted(enumerate(items), key=lambda pair: roll(*salt, pair[0]))]
