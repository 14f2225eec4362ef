"""A line of a list, and how its word is told from the bullet and the quotes around it."""

import re
import unicodedata
from dataclasses import dataclass, replace

from itzi_core._text import EMOJI, from_cell
from itzi_core.curation.word_lists.evidence import objects

#: The range at the end is the private block in which Word keeps its own bullets.
_SIGNS = "•·◦▪▫●○■□☐►▸▶➢➤→⇒‣⁃∙❖◆◇✓✔☑\uf020-\uf0ff"
BULLET = rf"""(?x:
    (?:[-*]\ +)? \[[\ xX]\]                 # a checkbox
  | [{_SIGNS}]\ufe0f?
  | [-*+–—>] (?!\S) | [-–—] (?=[^\W\d])
  | \(? (?:\d{{1,4}}|[a-z]|[ivx]+) \.? \)   # 1)  (1)  a)
  | \d{{1,4}} (?: \.(?!\d) | \ *[-–—:](?=\s) | -(?=[^\W\d]{{3}}) )
)"""
#: These number a list only if they run in order, since "4 formaggi" and "S. Marino" are words.
_COUNTER = r"(?:#?0*(\d{1,4})°?|([a-zA-Z]|[IVX]+|[ivx]+)[.)])\s+(?:[-–—:]\s+|[-–—](?=[^\W\d]))?(?=\S)"
_FIRST_COUNTERS = (["1", "2", "3"], ["a", "b", "c"], ["i", "ii", "iii"])
_QUOTES = ('""', "''", "“”", "‘’", "«»")
#: A soft hyphen, and the spaces and direction marks that have no width.
_INVISIBLE = "[\xad\u200b\u200e\u200f\u2060]"


@dataclass(frozen=True)
class Line:
    """Something that should hold one word: a line of text, a cell, or an item between commas."""

    number: int
    written: str
    is_after_gap: bool = False
    #: What else sets it apart, such as "bold".
    style: tuple[str, ...] = ()
    #: This comes from a table's column of marks.
    section: str = "entries"
    #: These three are filled in by `unwrapped`.
    text: str = ""
    bullet: str = ""
    indent: int = 0

    @property
    def is_written_as_heading(self) -> bool:
        return self.text.startswith("#") or self.text.endswith(":")

    @property
    def emphases(self) -> list[str]:
        """What sets a heading apart, if most lines do not have it."""
        has = {"capital": self.text[:1].isupper(), "caps": self.text.isupper(), "no bullet": not self.bullet}
        return [*filter(has.get, has), *self.style]

    @property
    def marks(self) -> tuple[str, ...]:
        """What may say that the word is right or wrong, unless every word has it."""
        is_ticked = re.search(r"[✓✔☑+\uf0fc\uf0fe]|\[[xX]\]", self.bullet)
        return (*self.style, "marked with a tick or a plus") if is_ticked else self.style


def unwrapped(lines: list[Line]) -> list[Line]:
    """The lines, each with its bullet or number set apart from its text. A bullet alone is an empty row."""
    counters = [re.match(_COUNTER, line.written.strip()) for line in lines]
    labels = [(found[1] or found[2]).lower() for found in counters if found]
    is_counted = labels[:3] in _FIRST_COUNTERS and len(labels) > len(lines) / 2
    bullet_pattern = f"{_COUNTER}|{BULLET}" if is_counted else BULLET
    result = []
    for line in lines:
        text = re.sub(_INVISIBLE, "", line.written).strip()
        found = re.match(bullet_pattern, text)
        bullet = found[0] if found else ""
        spaced = line.written.expandtabs(4)
        indent = len(spaced) - len(spaced.lstrip())
        result.append(replace(line, text=bare(text[len(bullet) :]), bullet=bullet.strip(), indent=indent))
    return [line for line in result if line.text or not line.bullet]


def undecorated(lines: list[Line]) -> list[Line]:
    """The lines without an emoji or Markdown bold that all of them have. On only some, it may be a verdict."""
    for pattern in (rf"([{EMOJI}\u200d]+)(.+)()", r"(\*\*|__)(.+?)\1(.*)"):
        found = [match for line in lines if (match := re.fullmatch(pattern, line.text))]
        signs = {match[1] for match in found}
        if len(found) == len(lines) and len(signs) == 1 and not objects(found[0][1]):
            lines = [
                replace(line, text=bare(own[2] + own[3])) for line, own in zip(lines, found, strict=True)
            ]
    return lines


def bare(text: str) -> str:
    """The text without the quotes around it and the punctuation that ends a list's line."""
    text = unicodedata.normalize("NFC", text).strip()
    if from_cell(text) != text:  # We put an apostrophe before what a spreadsheet would take for a formula.
        return from_cell(text)
    text = re.sub(r'^="(.*)"$', r"\1", text)  # This is how a spreadsheet is told to keep the zeros of 007.
    text = text.rstrip(",; ")
    # The full stop of an abbreviation stays: "Robert Downey Jr.", "S.p.A.".
    if re.fullmatch(r"[^.]+\.", text) and not re.search(r" [A-Z][a-z]?\.$", text):
        text = text[:-1].rstrip()
    if len(text) > 2 and text[0] + text[-1] in _QUOTES:
        text = text[1:-1].strip()
    return text
