"""How an Italian hears a foreign word, and so may write it: rugby as regbi, Chaplin as Ciaplin."""

import re
from functools import cache

from itzi_core.italian.sounds import without_doubles

#: Letters and endings that Italian words do not have.
_FOREIGN = r"[jkwxy]|[^aeiou]$|[^cg]h|^h|ch[^ei]|oo|ee|ou|ael|eau|oi[rs]|qu[ei]|(?:gue|[bcdfgpt]le|sch?e|ette|ige|ie)$"
_FOREIGN_ACCENTS = "âêîôûäëïöüçñ"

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
#: It merges the consonants that are heard for one another, and drops the vowels.
_OUTLINE = str.maketrans("cqxCJSszgjdtfbn", "kkkkkkkkkkkkppm", "aeiouyhwv")


def looks_foreign(key: str, text: str) -> bool:
    """Whether an entry, given as its key and as it is spelled, is unlike an Italian word."""
    return re.search(_FOREIGN, key) is not None or not set(text).isdisjoint(_FOREIGN_ACCENTS)


def outline(sounds: str) -> str:
    """A rough run of consonants that a foreign word shares with all the ways in which it is heard.

    The index finds the entries with an answer's outline, so that `is_heard_as` need try only those.
    """
    return without_doubles(sounds.translate(_OUTLINE)).strip("k")


def is_heard_as(key: str, sounds: str) -> bool:
    """Whether the foreign word `key` may be heard as this sound key.

    It goes through the word spelling by spelling, keeping each place in `sounds` that can be reached so far.
    """
    reached = {0}
    for spelling in _spellings().finditer(_DOUBLE_CONSONANT.sub("", key)):
        reached = {end for way in _ways_to_hear(spelling) for end in _advance(reached, way, sounds)}
        if not reached:
            return False
    return len(sounds) in reached


@cache
def _spellings() -> re.Pattern[str]:
    """It has a group for each row of `_HEARD`, and takes any other letter as it is."""
    return re.compile("|".join(f"({spelling})" for spelling in _HEARD) + "|.")


def _ways_to_hear(spelling: re.Match[str]) -> list[str]:
    letters = spelling[0]
    ways = _HEARD_SOUNDS[spelling.lastindex - 1] if spelling.lastindex else [letters]
    if spelling.start() > 0 or letters == "h":
        return ways
    # The start of a word is heard clearly: it is not silent, and its s is no z.
    return [letters] if letters in ("s", "z") else [way for way in ways if way]


def _advance(reached: set[int], way: str, sounds: str) -> set[int]:
    """The places in `sounds` that are reached by hearing `way` next."""
    if not way:
        return reached
    # A sound key never doubles a sound, so the sound that was heard last may serve again.
    starts = reached | {at - 1 for at in reached if at}
    return {at + len(way) for at in starts if sounds.startswith(way, at)}
