"""Keys that are equal for spellings which an Italian says alike.

A sound key uses lower-case letters for plain sounds, `C` and `J` for soft c and g, and `S` for the
sc of pesce.
"""

import re
from functools import lru_cache

_SPELLINGS = {
    **{"sci": "Si", "sce": "Se", "scy": "Si", "sh": "S", "ph": "f", "ch": "k", "gh": "g", "cq": "k"},
    **{"ci": "Ci", "ce": "Ce", "cy": "Ci", "gi": "Ji", "ge": "Je", "gy": "Ji", "gli": "li", "gn": "ni"},
    **{"c": "k", "q": "k", "x": "ks", "w": "v", "y": "i", "j": "i", "h": ""},
    **{"nb": "mb", "np": "mp", "nz": "ns", "lz": "ls", "rz": "rs"},
}
_SPELLING = re.compile(
    r"sc[iey]|[spcg]h|[cg][iey]|cq|gli|gn|n[bp]|[nlr]z|[cqxwy]|j(?=[aeiou])|^h(?=[aeiouy])|(?<=.)h"
)
_DOUBLE = re.compile(r"(.)(?=\1)")
_SILENT = re.compile(r"(.)(?=\1)|(?<=[CJS])i(?=[aeou])")


def _sound(found: re.Match[str]) -> str:
    return _SPELLINGS[found[0]]


def sound_key(key: str) -> str:
    """Equal for cuoco and quoco, coniglio and conilio, giraffa and girafa."""
    return _SILENT.sub("", _SPELLING.sub(_sound, _DOUBLE.sub("", key)))


_FOREIGN = re.compile(
    r"[jkwxy]|[^aeiou]$|[^cg]h|^h|ch[^ei]|oo|ee|ou|eau|oi[rs]|ngue$|que$|[bcdfgpt]le$|ss?ce$"
)

#: How each spelling of an English, French or German word may be heard, as a pattern over sound keys.
#: The first that fits is taken.
_HEARD = (
    ("eaux?|aux$|ault$", "o"),
    ("ough|augh", "(?:o|a|u|au)f?"),
    ("igh", "aig?"),
    ("t?sch|tch", "(?:S|C|sk)i?"),
    ("sh", "Si?"),
    ("ch", "(?:S|C|k)i?"),
    ("ck|cq|k", "k"),
    ("que$", "ku?e?"),
    ("qu", "ku?"),
    ("ph", "f"),
    ("th", "[td]"),
    ("gue$", "gu?e?"),
    ("gne$", "ni?[ea]?"),
    ("gn", "ni?"),
    ("gh", "g"),
    ("d?ge(?=[aou]|$)", "J[ei]?"),
    ("d?g(?=[eiy])", "[Jg]"),
    ("sc(?=[eiy])", "[Ss]"),
    ("c(?=[eiy])", "[Cs]"),
    ("[cq]", "k"),
    ("j", "(?:J|i|Ji)"),
    ("x$", "(?:ks)?"),
    ("x", "ks"),
    ("tion", "(?:S|[tzs]i)[oe]n"),
    ("(?<=[^aeiou])le$", "(?:[eo]?l|le)"),
    ("oo", "[uoa]"),
    ("ee", "[ie]"),
    ("ea", "(?:i|e|ea|ei)"),
    ("o[uw]", "(?:u|o|a|au|ou|ov)"),
    ("oa", "oa?"),
    ("oi", "(?:oi|ua)"),
    ("e[uw]", "(?:e|eu|oi|iu|u|ev)"),
    ("e[iy]", "(?:ei|ai|i|e)"),
    ("a[iy]", "(?:ai|ei|e)"),
    ("a[uw]", "(?:au|o|av)"),
    ("ie", "(?:ie|i|ai)"),
    ("ue", "(?:ue|u|iu)"),
    ("ui", "(?:ui|u|i)"),
    ("wh?", "[vu]?"),
    ("h", ""),
    ("e$", "[ei]?"),
    ("[tsdz]$", "[tsdz]?"),
    ("a", "(?:a|e|ei|o)"),
    ("e", "[ei]?"),
    ("[iy](?=r)", "(?:i|ai|e|aie)"),
    ("[iy]", "(?:i|ai)"),
    ("o", "(?:o|a|ou)"),
    ("u", "(?:u|a|e|iu)"),
    ("[sz]", "[sz]"),
    ("n(?=[bp])", "m"),
)
_OUTLINE = str.maketrans("cqxCJSszgjdn", "kkkkkkkkkktm", "aeiouyhwv")


def looks_foreign(key: str) -> bool:
    return _FOREIGN.search(key) is not None


def outline(sounds: str) -> str:
    """A rough run of consonants that a foreign word shares with the ways it is heard."""
    return _DOUBLE.sub("", sounds.translate(_OUTLINE)).rstrip("kt")


def is_heard_as(key: str, sounds: str) -> bool:
    """Whether an Italian could write the foreign word `key` with these sounds: rugby as regbi."""
    return _heard(key).fullmatch(sounds) is not None


@lru_cache(maxsize=1024)
def _heard(key: str) -> re.Pattern[str]:
    spellings = "|".join(f"({spelling})" for spelling, _ in _HEARD) + "|."
    key = re.sub(r"([^aeiou])\1", r"\1", key)
    found = re.finditer(spellings, key)
    return re.compile("".join(_HEARD[m.lastindex - 1][1] if m.lastindex else m[0] for m in found))
