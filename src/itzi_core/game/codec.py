"""Dataclasses to JSON values and back, checked against their type annotations."""

from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from itzi_core._text import quoted
from itzi_core.errors import ItziError, SaveError
from itzi_core.judge.verdict import Verdict


def encode(value: Any) -> Any:
    """Each dataclass becomes an object that names its class under "type"."""
    if value is None or type(value) in (str, int, bool):
        return value
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Verdict):
        return value.to_dict()
    if is_dataclass(value):
        return {"type": type(value).__name__} | {
            name: encode(getattr(value, name)) for name in _names(value.__class__)
        }
    if isinstance(value, list | tuple):
        return [encode(item) for item in value]
    if isinstance(value, dict):
        return {key: encode(item) for key, item in value.items()}
    return value


@cache
def _names(kind: Any) -> list[str]:
    return [field.name for field in fields(kind)]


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
