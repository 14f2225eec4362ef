"""Reducing text to what matters for a verdict.

A *folded word* is in lower case, has no accents, and has its digits spelled out. Only an accent on the last vowel
tells Italian words apart (pero is a tree, and però means "but"), so that one is kept, as a final apostrophe: `pero'`.

A *key* is the folded words of a text run together, so "Pesce-spada" and "pescespada" both have the key `pescespada`.
A *stressed key* also keeps the final apostrophe.
"""

import re
import unicodedata
from collections.abc import Sequence

from itzi_core.italian.numbers import ordinal, spoken

STRESS = "'"

_PLAIN_APOSTROPHES = str.maketrans(dict.fromkeys("’‘`´ʼ′‛", "'"))
#: Letters, with an apostrophe if it follows a final vowel; or digits.
_WORD = re.compile(r"[^\W\d_]+(?:(?<=[aeiou])'(?![^\W\d_]))?|[0-9]+")
_FINAL_ACCENT = re.compile(r"(?<=[aeiou])[\u0300\u0301](?![\w\u0300-\u036f])")
_IN_QUOTES = re.compile(r"(?<![\w'])'([^']*)'(?!\w)")
_ORDINAL = re.compile(r"(?<![0-9])([1-3][0-9]|[1-9])([°ºª])")
#: An x between two numbers is read "per", as in 4x4.
_TIMES = re.compile(r"(?<=[0-9])[\W_]*x[\W_]*(?=[0-9])")
_WORD_WITH_GREEK_OR_CYRILLIC = re.compile(r"(?<![^\W\d_])[^\W\d_]*[\u0370-\u052f][^\W\d_]*")
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТУХІЈЅаеорсухіјѕԁһԛԝӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧοαινρυκε",
    "ABEKMHOPCTYXIJSaeopcyxijsdhqwlABEZHIKMNOPTYXoaivpuke",
)
#: These look like small Latin capitals, so they pass for Latin letters only in a word that has real ones.
_SMALL_CAPITALS = str.maketrans("кмтнвτ", "kmthbt")
#: The scripts of East Asia start here. They have too many characters to remember each one that is typed.
_REMEMBERED_BELOW = 0x3000


def split_words(text: str) -> list[str]:
    """The folded words of a text: "L’Aquila, 3 caffè" gives `l`, `aquila`, `tre` and `caffe'`."""
    text = unicodedata.normalize("NFD", text).translate(_PLAIN_APOSTROPHES)
    text = _ORDINAL.sub(_spell_ordinal, in_latin(text))
    text = text.replace("™", " ").replace("×", "x")  # the next step would turn ™ into the letters TM
    text = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    text = _FINAL_ACCENT.sub(STRESS, _unquote(text)).translate(_CHARACTERS)
    words = _WORD.findall(_TIMES.sub(" per ", text.replace("&", " e ")))
    return [spoken(word) if word.isdigit() else word for word in words]


def _spell_ordinal(found: re.Match[str]) -> str:
    """1° is primo, and 1ª is prima."""
    masculine = ordinal(int(found[1]))
    return f" {masculine[:-1]}a " if found[2] == "ª" else f" {masculine} "


class _Characters(dict[int, str]):
    """A table for `str.translate`, which works out how to fold a character when it first meets it."""

    def __missing__(self, code: int) -> str:
        folded = _fold_character(chr(code))
        if code < _REMEMBERED_BELOW:
            self[code] = folded
        return folded


_CHARACTERS = _Characters()


def _fold_character(char: str) -> str:
    """For text that is already in lower case, with its accents apart from their letters."""
    if char.isascii():
        return char
    category = unicodedata.category(char)
    if category in ("Mn", "Me", "Cf"):  # accents, and invisible characters such as the soft hyphen
        return ""
    if category == "Nd":
        return str(unicodedata.digit(char))
    if not category.startswith("L"):
        return " "
    return _transliterate(char) if unicodedata.name(char, "").startswith("LATIN") else char


def _transliterate(letter: str) -> str:
    """Spell ø, ł, æ and the like in ASCII. This is the only use of Unidecode, which is GPL."""
    from unidecode import unidecode

    return "".join(filter(str.isalpha, unidecode(letter).lower()))


def in_latin(text: str) -> str:
    """The text with Latin letters for the Cyrillic and Greek ones that look like them."""
    return _WORD_WITH_GREEK_OR_CYRILLIC.sub(_as_it_looks, text)


def _as_it_looks(found: re.Match[str]) -> str:
    """A word read by the shapes of its letters, provided that all of them then are Latin."""
    word = found[0].translate(_LOOK_ALIKES)
    if any(map(str.isascii, found[0])):
        word = word.translate(_SMALL_CAPITALS)
    return word if word.isascii() else found[0]


def without_quotes(text: str) -> str:
    """The text with plain apostrophes, and without those that are quotation marks."""
    return _unquote(text.translate(_PLAIN_APOSTROPHES))


def _unquote(text: str) -> str:
    """Drop single quotes, so that the one which closes 'pero' is not taken for an accent."""
    return _IN_QUOTES.sub(lambda found: f" {found[1]} ", text)


def join_key(words: Sequence[str]) -> str:
    """The key of some folded words."""
    return "".join(words).replace(STRESS, "")


def stressed_key(words: Sequence[str]) -> str:
    """The key of some folded words, with the final accent kept."""
    is_stressed = bool(words) and words[-1].endswith(STRESS)
    return join_key(words) + STRESS if is_stressed else join_key(words)


def key_of(text: str) -> str:
    """The key of a text. It is equal for spellings that differ in case, accents, spaces or punctuation."""
    return join_key(split_words(text))


def stressed_key_of(text: str) -> str:
    return stressed_key(split_words(text))


def has_accents_of(text: str, entry: str) -> bool:
    """Whether a text has the accented letters of an entry, for comparing spellings strictly.

    An apostrophe that ends a word of the entry must be there too. If it stands for an accent, as in CAFFE', so
    may the accent itself. A word of two letters, such as po' or Vo', has a true apostrophe, unless it is TE'.
    """
    written, listed = _accents(text), _accents(entry)
    return len(written) == len(listed) and all(
        own == wanted or (wanted.endswith(STRESS) and split_words(own) == [wanted])
        for own, wanted in zip(written, listed, strict=True)
    )


def _accents(text: str) -> list[str]:
    text = unicodedata.normalize("NFC", without_quotes(text).lower())
    return re.findall(r"\b(?!te)\w[aeiou]'(?!\w)|[aeiou]'(?!\w)|[^\W\d_a-z]", text)
