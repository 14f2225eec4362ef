"""What an answer may be, and how well that explains it."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from itzi_core.judge.codes import Match, Reason
from itzi_core.judge.readings import Reading
from itzi_core.judge.rule import Rule
from itzi_core.lexicon.forms import Form


class Fit(IntEnum):
    """The table of precedence among candidates, the best first. Up to WITH_COMPLEMENT, every word is explained."""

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


class Found(NamedTuple):
    """The entry that a head was found to be, and the rules that found it."""

    #: None if the head is as near to several entries as to one.
    form: Form | None
    match: Match | None
    rules: tuple[Rule, ...]
    #: Whether the head may well be something else.
    in_doubt: bool = False
    #: The initials of the other things that it may be.
    rivals: str = ""


@dataclass(frozen=True)
class Candidate:
    """One thing that an answer may be. The verdict is made of the candidate that fits best."""

    fit: Fit
    reason: Reason
    initial: str | None
    rules: tuple[Rule, ...]
    form: Form | None = None
    match: Match | None = None
    #: How the answer was cut.
    reading: Reading | None = None
    #: Letters that the player may fairly have counted on, and is not fined for.
    other_initials: str = ""
    #: A letter that counts as much as `initial`: the R of "Il re leone".
    second_initial: str = ""
    known_as: str | None = None
    #: None stands for the usual confidence of its reason.
    confidence: float | None = None
    #: Whether only its spelling is at fault, which a strict judge does not forgive.
    misspelt: bool = False

    def then(self, rule: Rule, reason: Reason | None = None) -> "Candidate":
        """The same candidate after one more rule, which may change its reason."""
        after = replace(self, rules=(*self.rules, rule))
        return (
            after
            if reason is None or reason is self.reason
            else replace(after, reason=reason, confidence=None)
        )
