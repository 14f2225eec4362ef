"""Reducing text to what matters for a verdict.

A *word* is folded: lower case, no accents, digits spelled out. Only an accent on the last vowel
tells Italian words apart (pero, però), so that one is kept, as a final apostrophe: `pero'`.
A *key* is the words run together, with no apostrophe.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from itzi_core._text import quoted
from itzi_core.errors import InputError
from itzi_core.italian.numbers import ordinal, spoken

STRESS = "'"

_APOSTROPHES = "'’‘`´ʼ′‛"
_WORD = re.compile(r"[^\W\d_]+(?:(?<=[aeiou])'(?![^\W\d_]))?|[0-9]+")
_FINAL_ACCENT = re.compile(r"(?<=[aeiou])[\u0300\u0301](?![\w\u0300-\u036f])")
_IN_QUOTES = re.compile(r"(?<![\w'])'([^']*)'(?!\w)")
_ORDINAL = r"(?<![0-9])([1-3][0-9]|[1-9])([°ºª])"
#: A word that holds a Greek or Cyrillic letter.
_NOT_LATIN = r"(?<![^\W\d_])[^\W\d_]*[\u0370-\u052f][^\W\d_]*"
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТУХІЈЅаеорсухіјѕԁһԛԝӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧοαινρυκε",
    "ABEKMHOPCTYXIJSaeopcyxijsdhqwlABEZHIKMNOPTYXoaivpuke",
)
#: These pass for Latin letters only among others that are.
_SMALL_CAPITALS = str.maketrans("кмтнвτ", "kmthbt")


class _Characters(dict[int, str]):
    """A `str.translate` table for decomposed, case-folded text, filled as characters are met."""

    def __missing__(self, code: int) -> str:
        char = chr(code)
        category = unicodedata.category(char)
        if char.isascii():
            folded = char
        elif category in ("Mn", "Me", "Cf"):
            folded = ""
        elif category == "Nd":
            folded = str(unicodedata.digit(char))
        elif category[0] != "L":
            folded = " "
        elif unicodedata.name(char, "").startswith("LATIN"):
            folded = _transliterate(char)
        else:
            folded = char
        if code < 0x3000:  # keeps the table small whatever players type
            self[code] = folded
        return folded


_CHARACTERS = _Characters()
_PLAIN_APOSTROPHES = str.maketrans(dict.fromkeys(_APOSTROPHES, "'"))


def _transliterate(letter: str) -> str:
    """Spell ø, ł, æ and the like in ASCII. The only use of Unidecode, which is GPL."""
    from unidecode import unidecode

    return "".join(filter(str.isalpha, unidecode(letter).lower()))


def split_words(text: str) -> list[str]:
    """The folded words of a text."""
    if text.isascii():
        text = text.lower()
        if text.replace(" ", "").isalpha():
            return text.split()
        text = _unquote(text.replace("`", "'"))
    else:
        text = unicodedata.normalize("NFD", text).translate(_PLAIN_APOSTROPHES)
        text = re.sub(_ORDINAL, _spell_ordinal, in_latin(text))
        text = unicodedata.normalize("NFKD", text.replace("™", " ").replace("×", "x")).casefold()
        text = _FINAL_ACCENT.sub(STRESS, _unquote(unicodedata.normalize("NFKD", text))).translate(_CHARACTERS)
    words: list[str] = _WORD.findall(text.replace("&", " e "))
    for at, word in enumerate(words):
        if word[0] <= "9":
            words[at] = spoken(word)
            if words[at + 1 : at + 2] == ["x"] and at + 2 < len(words) and words[at + 2][0] <= "9":
                words[at + 1] = "per"
    return words


def _as_it_looks(found: re.Match[str]) -> str:
    """Read Cyrillic and Greek letters by their shape, where that leaves a Latin word."""
    word = found[0].translate(_LOOK_ALIKES)
    if any(map(str.isascii, found[0])):
        word = word.translate(_SMALL_CAPITALS)
    return word if word.isascii() else found[0]


def _spell_ordinal(found: re.Match[str]) -> str:
    word = ordinal(int(found[1]))
    return f" {word[:-1]}a " if found[2] == "ª" else f" {word} "


def without_quotes(text: str) -> str:
    """The text with plain apostrophes, and without those that are quotation marks."""
    return _unquote(text.translate(_PLAIN_APOSTROPHES))


def _unquote(text: str) -> str:
    """Drop quotes, so that the one which closes 'pero' is not taken for an accent."""
    return _IN_QUOTES.sub(r" \1 ", text) if text.count("'") > 1 else text


def join_key(words: Sequence[str]) -> str:
    return "".join(words).replace(STRESS, "")


def key_of(text: str) -> str:
    """The key of a text: equal for spellings that differ in case, accents, spaces or punctuation."""
    return join_key(split_words(text))


def stressed_key(words: Sequence[str]) -> str:
    """The key, with the final accent kept."""
    key = join_key(words)
    return key + STRESS if words and words[-1][-1] == STRESS else key


def stressed_key_of(text: str) -> str:
    key = text.lower().replace(" ", "")
    if key.isascii() and key.isalpha() and text.isascii():
        return text if key == text else key  # most entries are their own key, and then share its memory
    return stressed_key(split_words(text))


def accents(text: str) -> list[str]:
    """The accented letters of a text, for comparing spellings strictly."""
    return [c for c in unicodedata.normalize("NFC", text.lower()) if c.isalpha() and not c.isascii()]


def parse_letters(letters: Iterable[str]) -> str:
    """Letters as distinct capitals from A to Z. Spaces and commas between them are ignored."""
    try:
        return _parse_letters(letters if isinstance(letters, str) else "".join(letters))
    except TypeError:
        raise InputError(f"letters must be text such as 'SPQR', not {quoted(letters)}") from None


@lru_cache(maxsize=4096)
def _parse_letters(letters: str) -> str:
    chars = unicodedata.normalize("NFC", letters)
    found = list(map(_letter, chars))
    if None in found:
        stray = quoted(chars[found.index(None)])
        raise InputError(f"letters must be letters from A to Z, but {quoted(letters)} holds {stray}")
    return "".join(dict.fromkeys(filter(None, found)))


@lru_cache(maxsize=256)
def _letter(char: str) -> str | None:
    """Empty for what stands between letters, and None for what is neither."""
    if char.isspace() or char == ",":
        return ""
    letter = key_of(char).upper() if char.isalpha() else ""
    return letter if len(letter) == 1 and letter.isascii() else None


def in_latin(text: str) -> str:
    """With Latin letters for the Cyrillic and Greek ones that pass for them."""
    return re.sub(_NOT_LATIN, _as_it_looks, text)
