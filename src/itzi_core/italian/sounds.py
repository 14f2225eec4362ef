"""Keys that are equal for spellings which an Italian says alike.

A sound key uses lower-case letters for plain sounds, `C` and `J` for soft c and g, and `S` for the
sc of pesce.
"""

import re
from functools import cache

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
_SILENT = re.compile(r"(.)(?=\1)|(?<=[CJS])i(?=[aeou])")


def _sound(found: re.Match[str]) -> str:
    return _SPELLINGS[found[0]]


def sound_key(key: str) -> str:
    """Equal for cuoco and quoco, coniglio and conilio, giraffa and girafa. Takes many keys, one a line."""
    return _SILENT.sub("", _SPELLING.sub(_sound, _DOUBLE.sub("", key)))


_FOREIGN = r"[jkwxy]|[^aeiou]$|[^cg]h|^h|ch[^ei]|oo|ee|ou|ael|eau|oi[rs]|qu[ei]|(?:gue|[bcdfgpt]le|sch?e|ette|ige|ie)$"

#: The sounds that each spelling of an English, French or German word may be heard as; "-" is none.
#: The first spelling that fits is taken.
_HEARD = {
    "eaux?|aux$|ault$": "o",
    "ough|augh": "o a u au of af",
    "igh": "ai aig",
    "acht": "ot",
    "t?sch|tch": "S C sk Si Ci",
    "sh": "S Si",
    "chi(?=h?[aou])": "C k Ci ki",
    "ch": "S C k Si Ci",
    "ck|cq|k": "k",
    "que$": "k ke kue",
    "qu": "k ku",
    "gu(?=[ei])": "g gu",
    "l(?=[ao]s?$)": "l li",
    "e(?=[mn][^aeiouy])": "e a i -",
    "ph": "f p",
    "th": "t d",
    "gne$": "n ni nie nia",
    "gn": "n ni",
    "gh": "g",
    "d?ge(?=[aou]|$)": "J Je Ji S",
    "d?g(?=[eiy])": "J g",
    "sc(?=[eiy])": "S s",
    "c(?=[eiy])": "C s",
    "[cq]": "k",
    "j": "J i Ji",
    "x$": "ks -",
    "x": "ks",
    "tion": "Son Sen tion zion sion",
    "(?<=[^aeiou])le$": "l el ol le",
    "oo": "u o a",
    "ee": "i e",
    "ea": "i e ea ei",
    "o[uw]": "u o a au ou ov",
    "oa": "o oa",
    "oi": "oi ua",
    "e[uw]": "e eu oi iu u ev",
    "e[iy]": "ei ai i e",
    "a[iy]": "ai ei e",
    "a[uw]": "au o av",
    "ie": "ie i ai",
    "ue": "ue u iu",
    "ui": "ui u i vi",
    "u(?=a)": "u v",
    "wh?": "v u -",
    "h": "-",
    "e$": "e i -",
    "[td]$": "t d -",
    "[sz]$": "s z -",
    "a": "a e ei o",
    "e": "e i -",
    "[iy](?=r)": "i ai e aie",
    "[iy]": "i ai",
    "o": "o a ou",
    "u": "u a e iu",
    "[sz]": "s z",
    "n(?=[bp])": "m",
}
_HEARD_SOUNDS = [sounds.replace("-", "").split(" ") for sounds in _HEARD.values()]
_DOUBLE_CONSONANT = re.compile(r"([^aeiou])(?=\1)")
_OUTLINE = str.maketrans("cqxCJSszgjdtfbn", "kkkkkkkkkkkkppm", "aeiouyhwv")


@cache
def _heard_spelling() -> re.Pattern[str]:
    return re.compile("|".join(f"({spelling})" for spelling in _HEARD) + "|.")


def looks_foreign(key: str, text: str) -> bool:
    return re.search(_FOREIGN, key) is not None or not set(text).isdisjoint("âêîôûäëïöüçñ")


def outline(sounds: str) -> str:
    """A rough run of consonants that a foreign word shares with the ways it is heard."""
    return _DOUBLE.sub("", sounds.translate(_OUTLINE)).strip("k")


def is_heard_as(key: str, sounds: str) -> bool:
    """Whether an Italian could write the foreign word `key` with these sounds: rugby as regbi."""
    reached = {0}
    for found in _heard_spelling().finditer(_DOUBLE_CONSONANT.sub("", key)):
        ways = _HEARD_SOUNDS[found.lastindex - 1] if found.lastindex else [found[0]]
        if found.start() == 0 and found[0] != "h":  # what is heard first is neither silent nor blurred
            ways = [found[0]] if found[0] in ("s", "z") else [way for way in ways if way]
        # A sound key never doubles a sound, so the last one may serve twice.
        starts = reached | {at - 1 for at in reached if at}
        reached = {
            at + len(way) for way in ways for at in (starts if way else reached) if sounds.startswith(way, at)
        }
        if not reached:
            break
    return len(sounds) in reached
