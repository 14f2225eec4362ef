"""Reading the shipped lexicons quickly.

They keep to one plain style, which a few string operations read in a fraction of the time that importing
and running PyYAML takes: that is most of what `itzi check` would cost. A test shows that both readers give
the same lexicons, and a file that strays from the style goes to the full reader.
"""

import re
from functools import partial
from typing import Any

from itzi_core._files import DATA, read_text
from itzi_core.errors import LexiconError
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import LISTS, SECTIONS, Entry, Inflection

SHIPPED = DATA / "lexicons"

_SIMPLY_QUOTED = re.compile(r"[\w '-]+")  # 'nduja
_make_entry = partial(tuple.__new__, Entry)


def read_shipped(id: str) -> Lexicon:
    path = SHIPPED / f"{id}.yaml"
    return read_plain(read_text(path, LexiconError), id) or Lexicon.load(path)


def read_plain(text: str, id: str) -> Lexicon | None:
    head, *parts = re.split(rf"\n({'|'.join(SECTIONS)}):\n", re.sub(r"  #.*", "", text))
    try:
        settings: dict[str, Any] = dict(line.split(": ") for line in head.split("\n") if line)
        if settings.pop("format") != "1" or not all(map(_SIMPLY_QUOTED.fullmatch, text.split('"')[1::2])):
            return None
        if not settings.keys().isdisjoint(SECTIONS):
            return None
        settings.update({key: _list(settings[key]) for key in LISTS if key in settings})
        lexicon = Lexicon(id, **settings)
        for section, lines in zip(parts[::2], parts[1::2], strict=True):
            vars(lexicon)[section] = tuple([_entry(line) for line in lines.split("\n") if line])
    except (ValueError, TypeError, KeyError, LexiconError):
        return None
    return lexicon


def _list(text: str) -> tuple[str, ...]:
    return tuple(text[1:-1].replace('"', "").split(", ")) if text != "[]" else ()


def _entry(line: str) -> Entry:
    if not line.startswith("  - ") or not (line[4:5].isalnum() or line[4:5] == '"'):
        raise ValueError(line)
    line = line.replace('"', "")
    if ":" not in line:
        return _make_entry((line[4:], (), (), (), None))
    name, options = line[4:].split(": {")
    fields: dict[str, Any] = {
        key: _list(value) if value[0] == "[" else Inflection(value)
        for key, value in re.findall(r"(\w+): (\[.*?\]|\w+)", options)
    }
    return Entry(name, **fields)
