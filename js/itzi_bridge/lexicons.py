"""A user's lexicon, as JavaScript hands it over: a file's name and bytes, or the arguments of `Lexicon`."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

from itzi_core._files import decode
from itzi_core._text import quoted
from itzi_core.errors import LexiconError, Location, located
from itzi_core.lexicon.model import Lexicon, parse_lexicon
from itzi_core.lexicon.parts import SECTIONS, Entry

_KEYS = [field.name for field in fields(Lexicon) if field.name not in ("origin", "lines")]


def as_lexicon(given: dict[str, Any]) -> Lexicon:
    """Read `{"file": "frutti.yaml", "hex": "636c75..."}` or `{"keys": {"id": "frutti", "clue": ...}}`."""
    if "file" in given:
        return parse_lexicon(decode(bytes.fromhex(given["hex"]), given["file"], LexiconError), given["file"])
    keys = {name: value for name, value in given["keys"].items() if value is not None}
    where = Location(f"lexicon {quoted(keys.get('id'))}")
    _check_keys(keys, "id", _KEYS, where)
    for section in SECTIONS:
        if isinstance(keys.get(section), list):
            keys[section] = [_as_entry(item, where) for item in keys[section]]
    return Lexicon(**keys)


def _as_entry(item: object, where: Location) -> object:
    """An entry with options, such as `{"name": "bue", "forms": ["buoi"]}`. `Lexicon` checks any other kind."""
    if not isinstance(item, dict):
        return item
    _check_keys(item, "name", Entry._fields, where)
    return Entry(**item)


def _check_keys(given: Mapping[str, Any], required: str, known: Iterable[str], where: Location) -> None:
    for key, value in given.items():
        if key not in known:
            raise located(LexiconError, where, f"unknown key {quoted(key)}; use {', '.join(known)}")
        if isinstance(value, dict):
            raise located(LexiconError, where, "must be a text or an array, not an object", key)
    if required not in given:
        raise located(LexiconError, where, f"the key {quoted(required)} is missing")
