"""The stable codes of a verdict. Later releases may add reasons."""

from enum import StrEnum


class Status(StrEnum):
    VALID = "valid"
    INVALID = "invalid"
    UNSURE = "unsure"


class Match(StrEnum):
    """How the answer relates to the entry that it matched."""

    EXACT = "exact"
    INFLECTION = "inflection"
    SOUND = "sound"
    TYPO = "typo"


class Reason(StrEnum):
    OK = "ok"

    EMPTY = "empty"
    TOO_LONG = "too_long"
    WRONG_LETTER = "wrong_letter"
    NOT_IN_CATEGORY = "not_in_category"
    CLUE_ECHO = "clue_echo"
    NEGATED = "negated"
    SEVERAL_ANSWERS = "several_answers"
    WRONG_COLOR = "wrong_color"
    WRONG_ICON = "wrong_icon"
    REPEATED = "repeated"

    UNKNOWN_WORD = "unknown_word"
    DISPUTED = "disputed"
    AMBIGUOUS = "ambiguous"
    UNKNOWN_TAIL = "unknown_tail"
    OTHER_INITIAL = "other_initial"


_UNSURE = (Reason.UNKNOWN_WORD, Reason.DISPUTED, Reason.AMBIGUOUS, Reason.UNKNOWN_TAIL, Reason.OTHER_INITIAL)

STATUS_OF = {
    reason: Status.VALID if reason is Reason.OK else Status.UNSURE if reason in _UNSURE else Status.INVALID
    for reason in Reason
}
