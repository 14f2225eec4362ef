"""Numbers as they are spoken, so that 500 counts on C, and the other ways to say a numeral."""

import re
from functools import cache

_SMALL = (
    "zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici "
    "quindici sedici diciassette diciotto diciannove"
).split()
_TENS = "venti trenta quaranta cinquanta sessanta settanta ottanta novanta".split()
_ORDINALS = "primo secondo terzo quarto quinto sesto settimo ottavo nono decimo".split()
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
#: The numbers that may follow a name. No king, pope or sequel has a higher one.
_NUMERALS = range(1, 40)


def spoken(digits: str) -> str:
    """A run of ASCII digits in words, without accents. Codes such as 007 are read digit by digit."""
    if digits[0] == "0" or len(digits) > 6:
        return "".join(_SMALL[int(digit)] for digit in digits)
    return _number(int(digits))


def ordinal(n: int) -> str:
    """A number from 1 as it is said after a name: 14 is quattordicesimo."""
    if n <= len(_ORDINALS):
        return _ORDINALS[n - 1]
    keeps_its_vowel = n > 20 and n % 10 in (3, 6)  # ventitreesimo, ventiseiesimo
    return (_number(n) if keeps_its_vowel else _number(n)[:-1]) + "esimo"


@cache
def numerals() -> dict[str, tuple[str, ...]]:
    """For each way to say a numeral, all the ways: `ii` gives ii, due, secondo and seconda."""
    found: dict[str, tuple[str, ...]] = {}
    for n in _NUMERALS:
        roman = "x" * (n // 10) + _ROMAN_UNITS[n % 10]
        ways = (roman, _number(n), ordinal(n), ordinal(n)[:-1] + "a")
        found.update(dict.fromkeys(ways, ways))
    return found


def is_number(word: str) -> bool:
    """Whether a folded word is a numeral, or any number spelled out."""
    return word in numerals() or _any_number().fullmatch(word) is not None


@cache
def _any_number() -> re.Pattern[str]:
    tens = [f"{word}?" for word in _TENS]  # the last vowel is lost in ventuno
    spelled = "|".join([*_SMALL, *tens, "cento?", "mille", "mila"])
    roman = "(?=..)(?:xc|xl|l?x{1,3})(?:i[vx]|v?i{0,3})"
    return re.compile(f"(?:{spelled})+|{roman}")


def _number(n: int) -> str:
    """A number under a million in words. Zero gives nothing, since it is not said in venti or cento."""
    if n < 20:
        return _SMALL[n] if n else ""
    if n < 100:
        tens = _TENS[n // 10 - 2]
        return (tens[:-1] if n % 10 in (1, 8) else tens) + _number(n % 10)  # ventuno, ventotto
    if n < 1000:
        hundreds = ("" if n < 200 else _SMALL[n // 100]) + "cento"
        return (hundreds[:-1] if 80 <= n % 100 < 90 else hundreds) + _number(n % 100)  # centottanta
    return ("mille" if n < 2000 else _number(n // 1000) + "mila") + _number(n % 1000)
