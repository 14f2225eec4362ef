"""Keys that are equal for spellings which an Italian says alike.

A sound key uses lower-case letters for plain sounds, `C` and `J` for soft c and g, and `S` for the
sc of pesce. Double letters are single in it, so "ciuccio" has the sound key `CuCo`.
"""

import re

#: The spellings that are not said letter by letter, with their sounds.
_SPELLINGS = {
    **{"sci": "Si", "sce": "Se", "scy": "Si", "sh": "S", "ph": "f", "ch": "k", "gh": "g", "cq": "k"},
    **{"ci": "Ci", "ce": "Ce", "cy": "Ci", "gi": "Ji", "ge": "Je", "gy": "Ji", "gli": "li", "gn": "ni"},
    **{"c": "k", "q": "k", "x": "ks", "w": "v", "y": "i", "j": "i", "h": ""},
    **{"nb": "mb", "np": "mp", "nz": "ns", "lz": "ls", "rz": "rs"},
}
_SPELLING = re.compile(
    r"sc[iey]|[spcg]h|[cg][iey]|cq|gli|gn|n[bp]|[nlr]z|[cqxwy]|j(?=[aeiou])|h(?=[aeiouy])|(?<=.)h"
)
_DOUBLE = re.compile(r"(.)(?=\1)")
#: The i that only makes the letter before it soft, as in ciao.
_SILENT_I = r"(?<=[CJS])i(?=[aeou])"
_SILENT = re.compile(f"{_DOUBLE.pattern}|{_SILENT_I}")


def sound_key(key: str) -> str:
    """It is equal for cuoco and quoco, for coniglio and conilio, and for giraffa and girafa."""
    sounds = _SPELLING.sub(lambda found: _SPELLINGS[found[0]], without_doubles(key))
    return _SILENT.sub("", sounds)


def without_doubles(letters: str) -> str:
    return _DOUBLE.sub("", letters)
