"""Chance that follows from a seed.

It is made with SHA-256 and not with `random`, so that a seed deals the same cards on every version of Python, and so
that the cards which a player sees do not give the seed away.
"""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

_Item = TypeVar("_Item")


def roll(*salt: object) -> int:
    """A large number that depends only on the arguments. Pass the seed and a purpose: `roll(seed, "face", 3)`."""
    return int.from_bytes(sha256(ascii(salt).encode()).digest()[:8])


def shuffled(items: Iterable[_Item], *salt: object) -> list[_Item]:
    """The items in an order that depends only on `salt`."""
    pile = list(items)
    order = sorted(range(len(pile)), key=lambda position: roll(*salt, position))
    return [pile[position] for position in order]
