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
