"""The last stage of reading a word list: telling a cell's words from its bullets, notes and alternatives."""

import html
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from itzi_core._sheets.shapes import BULLETS
from itzi_core._text import from_cell, quoted
from itzi_core.curation.familiarity import belongs_with, is_listed, word
from itzi_core.italian.folding import in_latin, key_of
from itzi_core.italian.wordlist import PLURAL

_EMOJI = "\U0001f000-\U0001faff\u2600-\u27bf\ufe0f\u200d"
_BULLET = re.compile(
    rf"[-*+–—>]\s+(?:\[[ xX]\]\s*)?|\[[ xX]\]\s*|[-*–—](?=[^\W\d])|[{BULLETS}]\s*|(?:[a-z]|[ivx]+)\)\s+"
    r"|#\d+\s+|\d+(?:\.\d+)+\.?\s+|\(?\d{1,4}(?:\)\s*|\.\s+|\s+[-–]\s+|[.-](?=[^\W\d]{3}))"
)
#: These number a list only where the labels run in order: "4 formaggi" and "S. Marino" are words.
_COUNTER = re.compile(r"(?:(\d{1,4})°?|([a-zA-Z]|[IVX]+)[.)])\s+(?=\S)")
_STARTS = (["1", "2", "3"], ["a", "b", "c"], ["i", "ii", "iii"])
_COUNTS = (r"\s+[x×]?\s?\d[\d.,]*\s?%?$", r"^\d[\d.,]*\s?[x×]?\s+")
_MOST_WORDS = 8
#: These end in an apostrophe of their own.
_CUT_SHORT = frozenset("po mo be ca da de di fa sta va to".split())
_MARKUP = r"</?(?:[biu]|em|strong|[uo]l|li|br|p|span|a)\b[^<>]*>|\*\*|__"
_HEADING = (
    r"#(?!\d+\s).*|.*:[ /–-]*|[A-Z]|[-=_*]{3,}"
    r"|(?i:totale?:? ?\d*|(?:fonte|nota|leggi anche|vedi anche|n\.?b\.?): .*|https?://\S+|www\.\S+)"
)
_IN_BRACKETS = r"\s*(?:\([^()]*\)?|\[[^][]*\]?)"
_BEFORE_A_NOTE = r"\s+[-–—=]\s+|\s*(?:—|-+>|→|=>|//)\s*|:\s+|\s+#\s*"
#: Giacomo Balla, pittore
_APPOSITION = r"^([A-Z]\S*(?: \S+)+?), [a-z].*"
_OR = r"(?i)\s*/\s*|,?\s+(?:o|od|oppure|ossia|detto anche|detta anche)\s+|\s+\|\s+"


class Cleaned(NamedTuple):
    """`remarks` say what was made of the cell, where that is more than dropping a bullet."""

    name: str
    aliases: tuple[str, ...] = ()
    feminine: tuple[str, ...] = ()
    is_doubted: bool = False
    remarks: tuple[str, ...] = ()


def is_bulleted(text: str) -> bool:
    return _BULLET.match(text.strip()) is not None


def is_heading(text: str) -> bool:
    return re.fullmatch(_HEADING, re.sub(_MARKUP, "", text).strip()) is not None


def is_sentence(text: str) -> bool:
    return len(text.split()) > _MOST_WORDS and not is_listed(text)


def looks_merged(text: str) -> bool:
    """Whether a spelling may be several words of a list, or a word with a remark."""
    return re.search(r"[,;:/(]| - |\b\d+\. ", text) is not None


def lines_of(cell: str) -> list[str]:
    """Word's soft line breaks part words too, and so do the numbers of a list in two columns."""
    text = re.sub(r"(?i)<br ?/?>|</li>", "\n", cell)
    if re.match(r"\s*\d+[.)]\s", text):
        text = re.sub(r"(?<=[^\W\d])[ ,;]+(?=\d{1,3}[.)]\s+[^\W\d])", "\n", text)
    return [line.strip() for line in text.splitlines() if line.strip()]


def with_plain_bullets(texts: Sequence[str]) -> list[str]:
    """If the list is numbered 1 2 3, a. b. c. or I. II. III., the same with dashes for the numbers."""
    counters = [_COUNTER.match(text) for text in texts]
    labels = [(found[1] or found[2]).lower() for found in counters if found]
    if labels[:3] not in _STARTS or len(labels) <= len(texts) / 2:
        return list(texts)
    return [
        f"- {text[found.end() :]}" if found else text for text, found in zip(texts, counters, strict=True)
    ]


def counts_in(texts: Sequence[str]) -> str | None:
    """The pattern of a count that stands beside nearly every word. The numbers of Fiat 500 and Apollo 13 are none."""
    for pattern in _COUNTS:
        counted = [text for text in texts if re.search(pattern, text)]
        bare = [re.sub(pattern, "", text) for text in counted]
        is_column = len(counted) >= max(0.75 * len(texts), 2) and len(set(bare)) > 0.75 * len(bare)
        if is_column and all(map(key_of, bare)) and 4 * sum(map(is_listed, counted[:40])) < len(counted[:40]):
            return pattern
    return None


def unwrapped(text: str) -> str:
    """Without a bullet, markup, quotes and closing punctuation."""
    text = " ".join(text.split())
    if from_cell(text) != text:
        return from_cell(text)
    text = html.unescape(re.sub(_MARKUP, "", text)).strip()
    if formula := re.fullmatch(r'="(.*)"', text):  # how spreadsheets are told to keep 007
        return formula[1]
    for _ in range(2):  # - ☐ mela
        text = text[bullet.end() :] if (bullet := _BULLET.match(text)) else text
    text = re.sub(rf"^[{_EMOJI}\s]+|[{_EMOJI}\s]+$", "", text) or text
    text = (
        re.sub(r"\[([^][]+)\]\(http[^()]*\)", r"\1", text).rstrip(",; ").removesuffix("...").removesuffix("…")
    )
    text = (
        text[:-1]
        if text.endswith(".") and text.count(".") == 1 and (len(text) > 4 or is_listed(text))
        else text
    )
    is_quoted = len(text) > 2 and text[0] + text[-1] in ('""', "“”", "«»", "‘’", "**", "__", "``")
    return text[1:-1] if is_quoted else text


def several(text: str, *, is_last_of_list: bool = False) -> list[str]:
    """The words of "Rossi: mela, fragola", of "mela, pera", or of the "pera e kiwi" that ends a list."""
    if is_listed(text):
        return [text]
    label, colon, rest = text.partition(": ")
    ends_with_and = is_last_of_list or "," in text
    parts = re.split(r"[,;]\s*|\s+ed?\s+(?=[^,;]*$)" if ends_with_and else r"[,;]\s*", rest or text)
    if colon and len(label) == 1:  # D: dalia
        return parts
    if colon and not (" " in label or word(label).flags & PLURAL or not belongs_with(label, parts)):
        return [text]
    if len(parts) > 1 and (is_last_of_list or all(belongs_with(part, parts[:1]) for part in parts)):
        return parts
    return [text]


def cleaned(text: str) -> Cleaned:
    """One entry, of a text that is already unwrapped."""
    remarks = []
    plain = in_latin(
        re.sub("[\ufb00-\ufb06\uff01-\uff5e]", lambda c: unicodedata.normalize("NFKC", c[0]), text)
    )
    if plain != text:
        remarks.append("its look-alike letters are made Latin")
    is_doubted = re.search(r"\(\?+\)|\(forse\)", plain) is not None
    if (accented := re.sub(r"(\w*)([aeiouAEIOU])['’](?!\w)", _with_accent, plain)) != plain and plain[
        0
    ] not in "'‘":
        plain = accented
        remarks.append("its apostrophe is taken for an accent")
    plain = re.sub(r"\s*\(((?:o|oppure|dett[oa] anche) [^()]*)\)", r" \1", plain)
    name = re.sub(_IN_BRACKETS, "", plain).strip() or plain
    name = name if is_listed(name) and not name.islower() else re.split(_BEFORE_A_NOTE, name)[0] or name
    name = name if is_listed(name) else re.sub(_APPOSITION, r"\1", name).rstrip("*") or name
    if name != plain:
        remarks.append(f"the rest of {quoted(plain)} is taken for a note")
    if name.endswith("?") and len(name.split()) <= 2 and key_of(name):  # a longer one may be a title
        name, is_doubted = name.rstrip("? "), True
    if is_doubted:
        remarks.append("its question mark makes it disputed")
    if found := re.fullmatch(r"(\w+)([oe])/(a|essa|trice)", name):  # maestro/a
        stem = found[1].removesuffix("tor") if found[3] == "trice" else found[1]
        return Cleaned(
            found[1] + found[2], (), (stem + found[3],), is_doubted, (*remarks, "it has a feminine")
        )
    ways = [name] if is_listed(name) else re.split(_OR, name)
    if len(ways) > 1 and all(len(key_of(way)) > 2 for way in ways):
        remarks.append(f"it is also called {', '.join(map(quoted, ways[1:]))}")
        return Cleaned(ways[0], tuple(ways[1:]), (), is_doubted, tuple(remarks))
    return Cleaned(name, (), (), is_doubted, tuple(remarks))


def _with_accent(found: re.Match[str]) -> str:
    """CITTA', perche'"""
    key = found[0][:-1].lower()
    if key in _CUT_SHORT:
        return found[0]
    accent = "\u0301" if key.endswith(("che", "tre")) or key in ("se", "ne") else "\u0300"
    return unicodedata.normalize("NFC", found[0][:-1] + accent)


def has_lost_a_letter(text: str) -> bool:
    """A program that cannot write an accent puts a mark in its place: caff?, tiramis\ufffd."""
    if "\ufffd" in text or re.search(r"[^\W\d]\?[a-z]", text):
        return True
    stem = text[:-1]  # DOS has its à where Windows has its ellipsis
    vowels = {"?": "àèìòù", "…": "à"}.get(text[-1:], "") if stem.isalpha() and not is_listed(stem) else ""
    return any(is_listed(stem + vowel) or word(stem + vowel).is_common for vowel in vowels)


def spellings(cell: str) -> tuple[str, ...]:
    """Those of a column of synonyms or forms."""
    parts = (
        unwrapped(part)
        for line in lines_of(re.sub(_IN_BRACKETS, "", cell))
        for part in re.split(rf"{_OR}|[,;|]", line)
    )
    return tuple(in_latin(part) for part in parts if key_of(part) not in ("", "no", "nessuno", "nd"))
