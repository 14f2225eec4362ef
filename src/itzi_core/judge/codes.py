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
    NOT_A_WORD = "not_a_word"

    UNKNOWN_WORD = "unknown_word"
    DISPUTED = "disputed"
    AMBIGUOUS = "ambiguous"
    UNKNOWN_TAIL = "unknown_tail"
    OTHER_INITIAL = "other_initial"
    WRONG_ACCENT = "wrong_accent"
    UNCLEAR = "unclear"
    UNCHECKED = "unchecked"


#: The unsure reasons, each with the chance that a table allows the answer when nothing more is known of it.
#: docs/figures.md says which of the chances were measured.
_UNSURE = {
    Reason.UNKNOWN_WORD: 0.27,
    Reason.DISPUTED: 0.5,
    Reason.AMBIGUOUS: 0.4,
    Reason.UNKNOWN_TAIL: 0.4,
    Reason.OTHER_INITIAL: 0.4,
    Reason.WRONG_ACCENT: 0.4,
    Reason.UNCLEAR: 0.05,
    Reason.UNCHECKED: 0.5,
}

STATUS_OF = (
    dict.fromkeys(Reason, Status.INVALID) | dict.fromkeys(_UNSURE, Status.UNSURE) | {Reason.OK: Status.VALID}
)
CONFIDENCE_OF = dict.fromkeys(Reason, 0.0) | _UNSURE | {Reason.OK: 0.99, Reason.NOT_IN_CATEGORY: 0.01}
