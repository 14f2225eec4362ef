"""Dataclasses to JSON values and back, checked against their type annotations."""

from collections.abc import Callable, Collection
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from itzi_core._text import quoted
from itzi_core.errors import ItziError, SaveError
from itzi_core.judge.verdict import Verdict

_PLAIN = frozenset((str, int, bool, float, NoneType))
_annotations = cache(get_type_hints)

_Encoder = Callable[[Any], Any]


def encode(value: Any) -> Any:
    """Each dataclass becomes an object that names its class under "type"."""
    return _encoder(value.__class__)(value)


@cache
def _encoder(kind: Any) -> _Encoder:
    if issubclass(kind, Enum):
        return attrgetter("_value_")
    if issubclass(kind, Verdict):
        return Verdict.to_dict
    if is_dataclass(kind):
        return object_encoder(kind)
    if issubclass(kind, list | tuple):
        return lambda items: list(map(encode, items))
    if issubclass(kind, dict):
        return lambda items: {key: encode(item) for key, item in items.items()}
    return lambda value: value


def object_encoder(kind: Any, without: Collection[str] = ()) -> _Encoder:
    """The function that encodes one dataclass, written out field by field as `dataclasses` writes `__init__`."""
    names = [field.name for field in fields(kind) if field.name not in without]
    items = [f"{name!r}: {_expression(_annotations(kind)[name], f'value.{name}')}" for name in names]
    encoder: _Encoder = eval(
        f"lambda value: {{'type': {kind.__name__!r}, {', '.join(items)}}}", {"encode": encode}
    )
    return encoder


def _expression(kind: Any, name: str) -> str:
    """The code that encodes `name`, which is annotated as `kind`."""
    origin, args = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return name if all(_expression(arg, name) == name for arg in args) else f"encode({name})"
    if origin in (list, tuple):
        return f"list({name})" if args[0] in _PLAIN else f"list(map(encode, {name}))"
    if origin is dict:
        return f"{{key: {_expression(args[1], 'item')} for key, item in {name}.items()}}"
    if origin is Literal or kind in _PLAIN:
        return name
    return f"{name}._value_" if issubclass(kind, Enum) else f"encode({name})"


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
