"""What an answer may be, and how well that explains it."""

from enum import IntEnum
from typing import NamedTuple

from itzi_core.judge.codes import Match, Reason
from itzi_core.lexicon.forms import Form


class Rule:
    """A named step. An example is a clue, an answer and maybe letters, with " | " between them."""

    __slots__ = ("examples", "name")

    def __init__(self, name: str, *examples: str) -> None:
        self.name, self.examples = name, examples


class Fit(IntEnum):
    """The table of precedence, best first. The first seven explain every word."""

    LISTED = 0  # pesce spada; io dico il leone grande
    ECHO = 1  # un animale
    TALK = 2  # non mi viene
    RUN_TOGETHER = 3  # la vatrice
    SHORTENED = 4  # S. Marino; Michael Joseph Jackson
    MISSPELT = 5  # elefnate
    WITH_COMPLEMENT = 6  # tuorlo d'uovo
    NEGATED = 7  # non il leone
    SEVERAL = 8  # cane e gatto
    ACROSS_A_BREAK = 9  # pesce, spada
    WITH_UNKNOWN_TAIL = 10  # leone di plastica
    DOUBTFUL_SPELLING = 11  # a slip from two entries, or from one by way of a real word
    IN_A_SENTENCE = 12  # ieri Luca ha detto leone
    UNLISTED = 13


class Spelt(NamedTuple):
    """A head found in the lexicon. With `rivals` or `in_doubt`, it may well be something else."""

    form: Form | None
    match: Match | None
    rules: tuple[Rule, ...]
    in_doubt: bool = False
    rivals: str = ""  # the initials of other entries that it is as near to


class Candidate(NamedTuple):
    fit: Fit
    reason: Reason
    initial: str | None
    rules: tuple[Rule, ...]
    form: Form | None = None
    match: Match | None = None
    length: int = 0  # how many words its head has
    start: int = 0  # how many come before the head
    other_initials: str = ""  # letters that the player may fairly have counted on
    second_initial: str = ""  # one that counts as much as the first
    known_as: str | None = None
    confidence: float | None = None  # None is what its reason usually has
    typed: str = ""  # the head as it was written, where spelling is strict

    def then(self, rule: Rule, reason: Reason | None = None) -> "Candidate":
        """The same candidate after one more rule, which may change its reason."""
        if reason is None or reason is self.reason:
            return self._replace(rules=(*self.rules, rule))
        return self._replace(rules=(*self.rules, rule), reason=reason, confidence=None)
