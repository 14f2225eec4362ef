"""What a lexicon is made of: its keys, its entries and the values of its settings."""

from enum import StrEnum
from typing import NamedTuple, TypeVar

from itzi_core._text import printable, quoted
from itzi_core.errors import LexiconError, Location, located
from itzi_core.italian.folding import key_of

#: The longest answer that is judged, and so the longest spelling that a lexicon may list.
MAX_ANSWER = 200

ACCEPTING = ("familiar", "entries", "hidden")
SECTIONS = (*ACCEPTING, "disputed", "unlikely", "wrong", "remove")
LISTS = ("nouns", "includes", "disjoint", "tails", "kinds", "settled", "wordings", "hide", "within")
#: An extension that leaves one of these lists out inherits it, so there `tails: []` differs from no `tails`.
INHERITED = ("nouns", "tails", "settled")
#: Under `settled`, "frutto@2" says that the fruit of the dictionary's second edition was read. No mark is the first.
EDITION_MARK = "@"

_Choice = TypeVar("_Choice", bound=StrEnum)


class Coverage(StrEnum):
    """How far a lexicon can be trusted to hold every right answer."""

    COMPLETE = "complete"
    COMMON = "common"
    PARTIAL = "partial"


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Inflection(StrEnum):
    """Which forms are generated. Left unsaid, lower-case entries take plurals and names do not."""

    NONE = "none"
    PLURAL = "plural"
    GENDER = "gender"


class Style(StrEnum):
    """What a lexicon's answers are. A title may be a sentence, and also counts on the word after its article."""

    WORDS = "words"
    TITLES = "titles"


class Entry(NamedTuple):
    """One thing that a clue accepts, disputes or refuses, with its other spellings."""

    name: str
    aliases: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()
    feminine: tuple[str, ...] = ()
    inflect: Inflection | None = None
    #: Which of the name's senses in the dictionary is meant, if it has several.
    kind: str | None = None

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


class Clue(NamedTuple):
    """What a front-end needs to know of a clue."""

    id: str
    text: str
    coverage: Coverage
    theme: str
    difficulty: Difficulty
    #: The words of the card that the judge cannot test, and leaves to the table.
    unchecked: str | None = None


def without_lexicon(text: str) -> Clue:
    """A clue that no lexicon answers. Its text is also its id, so that a log says all there is to know of it."""
    text = " ".join(printable(text[:MAX_ANSWER]).split())
    text = text[:1].upper() + text[1:]
    return Clue(text, text, Coverage.PARTIAL, "altro", Difficulty.MEDIUM)


def spelling_fault(text: str) -> str | None:
    """Why a spelling cannot be listed, or None."""
    if len(text) > MAX_ANSWER:
        return f"{quoted(text)} is longer than {MAX_ANSWER} characters"
    if not text.isprintable():
        return f"{quoted(text)} holds a control character"
    if not key_of(text):
        return f"{quoted(text)} has no letter or digit"
    return None


def choose(kind: type[_Choice], value: str, what: str, where: Location) -> _Choice:
    try:
        return kind(value.lower())
    except (ValueError, AttributeError):
        cause = f"{what} must be one of {', '.join(kind)}, not {quoted(value)}"
        raise located(LexiconError, where, cause) from None
