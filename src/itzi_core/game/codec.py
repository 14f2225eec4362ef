"""Dataclasses to JSON values and back, checked against their type annotations."""

from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache, partial
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from itzi_core._text import quoted
from itzi_core.errors import ItziError, SaveError
from itzi_core.judge.verdict import Verdict

_PLAIN = frozenset((str, int, bool, NoneType))


def encode(value: Any) -> Any:
    """Each dataclass becomes an object that names its class under "type"."""
    return _encoder(value.__class__)(value)


@cache
def _encoder(kind: Any) -> Callable[[Any], Any]:
    if issubclass(kind, Enum):
        return attrgetter("_value_")
    if issubclass(kind, Verdict):
        return Verdict.to_dict
    if is_dataclass(kind):
        return partial(_encode_object, [field.name for field in fields(kind)])
    if issubclass(kind, list | tuple):
        return lambda items: [item if type(item) in _PLAIN else encode(item) for item in items]
    if issubclass(kind, dict):
        return lambda items: {key: encode(item) for key, item in items.items()}
    return lambda value: value


def _encode_object(names: list[str], value: Any) -> dict[str, Any]:
    data = {"type": type(value).__name__}
    for name in names:
        item = getattr(value, name)
        data[name] = item if type(item) in _PLAIN else encode(item)
    return data


def decode(kind: Any, data: Any, path: str) -> Any:
    """Undo `encode`. A field that is absent takes its default, so a later release may add fields."""
    origin, args = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _decode_union(args, data, path)
    if origin in (list, tuple) and isinstance(data, list):
        return origin(decode(args[0], item, f"{path}[{at}]") for at, item in enumerate(data))
    if origin is dict and isinstance(data, dict):
        return {key: decode(args[1], item, f"{path}[{quoted(key)}]") for key, item in data.items()}
    if origin is Literal and isinstance(data, str | bool) and data in args:
        return data
    if origin is None:
        if type(data) is kind or (kind is float and type(data) is int):
            return data
        if issubclass(kind, Enum) and data in list(kind):
            return kind(data)
        if isinstance(data, dict) and (kind is Verdict or is_dataclass(kind)):
            return _decode_object(kind, data, path)
    raise SaveError(f"{path} cannot be {quoted(data)}")


def _decode_union(kinds: tuple[Any, ...], data: Any, path: str) -> Any:
    if data is None and NoneType in kinds:
        return None
    kinds = tuple(kind for kind in kinds if kind is not NoneType)
    for kind in kinds:
        if len(kinds) == 1 or (isinstance(data, dict) and data.get("type") == kind.__name__):
            return decode(kind, data, path)
    raise SaveError(f"{path} is of no known type")


_annotations = cache(get_type_hints)


def _decode_object(kind: Any, data: dict[str, Any], path: str) -> Any:
    values = {}
    for field in fields(kind) if kind is not Verdict else ():
        if field.name in data:
            values[field.name] = decode(
                _annotations(kind)[field.name], data[field.name], f"{path}.{field.name}"
            )
        elif field.default is MISSING and field.default_factory is MISSING:
            raise SaveError(f"{path} has no '{field.name}'")
    try:
        return Verdict.from_dict(data) if kind is Verdict else kind(**values)
    except ItziError as cause:
        raise SaveError(f"{path}: {cause}") from None
