"""Numbers as they are spoken, so that 500 counts on C."""

_SMALL = (
    "zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici "
    "quindici sedici diciassette diciotto diciannove"
).split()
_TENS = "venti trenta quaranta cinquanta sessanta settanta ottanta novanta".split()
ORDINALS = "primo secondo terzo quarto quinto sesto settimo ottavo nono decimo".split()


def spoken(digits: str) -> str:
    """A run of ASCII digits in words, without accents. Codes such as 007 are read digit by digit."""
    if digits[0] == "0" or len(digits) > 6:
        return "".join(_SMALL[int(digit)] for digit in digits)
    return _number(int(digits))


def ordinal(roman: str) -> str:
    """A Roman numeral below 40 as it is said after a name: XIV is quattordicesimo."""
    values = [{"I": 1, "V": 5, "X": 10}[letter] for letter in roman]
    n = sum(-value if value < max(values[at:]) else value for at, value in enumerate(values))
    if n <= len(ORDINALS):
        return ORDINALS[n - 1]
    return (_number(n) if n > 20 and n % 10 in (3, 6) else _number(n)[:-1]) + "esimo"


def _number(n: int) -> str:
    if n < 20:
        return _SMALL[n] if n else ""
    if n < 100:
        tens = _TENS[n // 10 - 2]
        return (tens[:-1] if n % 10 in (1, 8) else tens) + _number(n % 10)
    if n < 1000:
        hundreds = ("" if n < 200 else _SMALL[n // 100]) + "cento"
        return (hundreds[:-1] if 80 <= n % 100 < 90 else hundreds) + _number(n % 100)
    return ("mille" if n < 2000 else _number(n // 1000) + "mila") + _number(n % 1000)
