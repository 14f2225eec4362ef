"""Telling the words of a typed list from its bullets, numbers, headings and markup."""

import html
import re
from collections.abc import Sequence

from itzi_core._text import from_cell

BULLETS = "•·◦▪●○■□☐☑►➢✓\uf0b7"
_BULLET = re.compile(
    rf"[-*+–—]\s+(?:\[[ xX]\]\s*)?|[-*–—](?=[^\W\d])|[{BULLETS}]\s*|[a-z]\)\s+"
    r"|\(?\d{1,4}(?:\)\s*|\.\s+|\s+-\s+|\.(?=[^\W\d]))"
)
#: These number a list only where the labels run in order: "4 formaggi" and "S. Marino" are words.
_COUNTER = re.compile(r"(?:(\d{1,4})°?|([a-zA-Z]|[IVX]+)[.)])\s+(?=\S)")
_STARTS = (["1", "2", "3"], ["a", "b", "c"], ["i", "ii", "iii"])


def is_bulleted(text: str) -> bool:
    return _BULLET.match(text.strip()) is not None


def with_plain_bullets(texts: Sequence[str]) -> list[str]:
    """If the list is numbered 1 2 3, a. b. c. or I. II. III., the same with dashes for the numbers."""
    counters = [_COUNTER.match(text.strip()) for text in texts]
    labels = [(found[1] or found[2]).lower() for found in counters if found]
    if labels[:3] not in _STARTS or len(labels) <= len(texts) / 2:
        return list(texts)
    return [
        f"- {text.strip()[found.end() :]}" if found else text
        for text, found in zip(texts, counters, strict=True)
    ]


def looks_merged(text: str) -> bool:
    """Whether a spelling may be several words of a list, or a word with a remark."""
    return re.search(r"[,;:/(]| - |\b\d+\. ", text) is not None


def clean_word(text: str) -> str | None:
    """The word in a line or a cell, without its bullet or number. None for a comment or a heading."""
    text = " ".join(text.split())
    if from_cell(text) != text:
        return from_cell(text)
    text = html.unescape(re.sub(r"</?(?:[biu]|em|strong|li|br|p|span)\b[^<>]*>|\*\*", "", text)).strip()
    if text.startswith("#") or text.endswith(":") or re.fullmatch(r"[A-Z]|(?i:totale?)", text):
        return None
    if formula := re.fullmatch(r'="(.*)"', text):  # how spreadsheets are told to keep 007
        return formula[1]
    text = text[bullet.end() :] if (bullet := _BULLET.match(text)) else text
    text = text.rstrip(",; ")
    text = text[:-1] if text.endswith(".") and text.count(".") == 1 and len(text) > 4 else text
    return text[1:-1] if len(text) > 2 and text[0] + text[-1] in ('""', "“”", "«»") else text
