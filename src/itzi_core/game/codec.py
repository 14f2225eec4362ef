"""How cattrs turns our dataclasses into JSON values and back.

A dataclass becomes an object that names its class: `Letter("A", "red")` is
`{"type": "Letter", "char": "A", "color": "red"}`. Saves, views and events all have this form.
"""

import sys
from collections.abc import Callable
from dataclasses import is_dataclass
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, get_args, get_origin

import cattrs
from cattrs.cols import list_structure_factory
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, make_mapping_structure_fn

from itzi_core._text import printable, quoted
from itzi_core.errors import ItziError, SaveError
from itzi_core.judge.verdict import Verdict

_Value = TypeVar("_Value")
#: cattrs calls a reader with a JSON value and the type that it should have.
_Reader = Callable[[Any, Any], Any]

_converter = cattrs.Converter(unstruct_collection_overrides={tuple: list})


def encode(value: Any) -> Any:
    """The value as plain lists, dicts, text and numbers."""
    return _converter.unstructure(value)


def encode_without(value: Any, *left_out: str) -> dict[str, Any]:
    """Encode a dataclass, but not the fields that are named."""
    return _object_writer(value.__class__, left_out)(value)


def decode(kind: type[_Value], data: Any, name: str) -> _Value:
    """Undo `encode`. A field that is absent takes its default, so a later release may add fields.

    A `SaveError` says where the first fault is, starting from `name`: "game.round cannot be 'x'".
    """
    try:
        return _converter.structure(data, kind)
    except (cattrs.BaseValidationError, _Misfit) as error:
        # cattrs words each fault as "what is wrong @ where it is".
        fault, _, place = cattrs.transform_error(error, name, _describe)[0].partition(" @ ")
        raise SaveError(printable(f"{place[:200]} {fault}")) from None


def _describe(error: BaseException, kind: type | None) -> str:
    if isinstance(error, KeyError):
        return "is missing"
    cause = f"is wrong: {error}" if isinstance(error, ItziError) else str(error)
    return cause.replace(" @ ", "@")  # a quoted value must not pass for cattrs's own separator


class _Misfit(ValueError):
    def __init__(self, data: object) -> None:
        super().__init__(f"cannot be {quoted(data)}")


# Writing


@cache
def _object_writer(kind: Any, left_out: tuple[str, ...] = ()) -> Callable[[Any], dict[str, Any]]:
    if kind is Verdict:
        return Verdict.to_dict
    omissions: dict[str, Any] = {name: cattrs.override(omit=True) for name in left_out}
    write_fields = make_dict_unstructure_fn(kind, _converter, **omissions)
    return lambda value: {"type": kind.__name__, **write_fields(value)}


def _is_object(kind: Any) -> bool:
    return kind is Verdict or is_dataclass(kind)


_converter.register_unstructure_hook_factory(_is_object, _object_writer)
_converter.register_unstructure_hook(StrEnum, str)


# Reading. Left to itself, cattrs would take "3" for 3 and "abc" for a list of letters, and so hide damage.


def _read_exactly(data: Any, kind: type) -> Any:
    if type(data) is not kind:
        raise _Misfit(data)
    return data


def _read_float(data: Any, kind: type) -> Any:
    """JSON does not tell 1.0 from 1. Python's also lets NaN and endless numbers through."""
    if type(data) not in (int, float) or not abs(data) <= sys.float_info.max:
        raise _Misfit(data)
    return data


def _read_choice(data: Any, kind: Any) -> Any:
    """Read a member of an enum, or one of the values of a `Literal`."""
    for choice in get_args(kind) or kind:
        if choice == data:
            return choice
    raise _Misfit(data)


def _sequence_reader(kind: Any) -> _Reader:
    container, item = get_origin(kind), get_args(kind)[0]
    read_items = list_structure_factory(list[item], _converter)  # type: ignore[valid-type]
    return lambda data, _: container(read_items(_read_exactly(data, list), kind))


def _dict_reader(kind: Any) -> _Reader:
    read_items = make_mapping_structure_fn(kind, _converter)
    return lambda data, _: read_items(_read_exactly(data, dict), kind)


def _object_reader(kind: Any) -> _Reader:
    if kind is Verdict:
        return lambda data, _: Verdict.from_dict(data)
    read_fields = make_dict_structure_fn(kind, _converter)
    return lambda data, _: read_fields(_read_exactly(data, dict), kind)


def _is_union_of_objects(kind: Any) -> bool:
    """Such as `ClueCard | Face`. cattrs itself reads one that merely may be None."""
    members = get_args(kind)
    return isinstance(kind, UnionType) and NoneType not in members and all(map(is_dataclass, members))


def _read_by_type(data: Any, union: Any) -> Any:
    name = _read_exactly(data, dict).get("type")
    for kind in get_args(union):
        if kind.__name__ == name:
            return _converter.structure(data, kind)
    raise ValueError("is of no known type")


def _is_made_with(*generics: Any) -> Callable[[Any], bool]:
    """A test of a type: `_is_made_with(list)` is true of `list[int]`."""
    return lambda kind: get_origin(kind) in generics


for _plain in (str, int, bool):
    _converter.register_structure_hook(_plain, _read_exactly)
_converter.register_structure_hook(float, _read_float)
_converter.register_structure_hook(StrEnum, _read_choice)
_converter.register_structure_hook_func(_is_made_with(Literal), _read_choice)
_converter.register_structure_hook_func(_is_union_of_objects, _read_by_type)
_converter.register_structure_hook_factory(_is_made_with(list, tuple), _sequence_reader)
_converter.register_structure_hook_factory(_is_made_with(dict), _dict_reader)
_converter.register_structure_hook_factory(_is_object, _object_reader)
