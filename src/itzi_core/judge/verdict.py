"""The result of a check, and its form as one line of a verdict log."""

import dataclasses
import re
from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NoReturn, TypeVar

from itzi_core._text import quoted
from itzi_core.errors import InputError
from itzi_core.judge.codes import CONFIDENCE_OF, STATUS_OF, Match, Reason, Status
from itzi_core.judge.messages import sentence

FORMAT = 1

#: The default of `confidence`, which stands for the usual confidence of the verdict's reason.
USUAL = -1.0

_Code = TypeVar("_Code", Reason, Match)
_REQUIRED = ("clue", "answer", "reason")


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Verdict:
    """Valid, invalid or unsure, and why.

    It has no truth value, so that an unsure answer cannot pass as true: use `is_valid` or `status`.
    """

    #: The id of the clue.
    clue: str
    #: The clue as players read it. Left out, it is the id.
    clue_text: str = ""
    #: The answer as it was given. One that is too long is cut just past the limit.
    answer: str
    #: The letters that counted, or None if any letter did.
    letters: str | None = None
    reason: Reason
    match: Match | None = None
    #: The spelling that the lexicon lists.
    entry: str | None = None
    #: The name that all the aliases and forms of the entry share. Left out, it is `entry`.
    canonical: str | None = None
    #: The letter that the answer counts on.
    initial: str | None = None
    #: What an unlisted or wrong word is known to be, as a message says it: "una verdura".
    known_as: str | None = None
    #: From 0 to 1, the chance that a table would allow the answer.
    confidence: float = USUAL
    #: Whether the answer would be right but for its spelling, which a strict judge does not forgive.
    misspelt: bool = False
    #: The words of the card that the judge could not test of this answer.
    unchecked: str | None = None

    def __post_init__(self) -> None:
        reason = _code(Reason, self.reason)
        confidence = CONFIDENCE_OF[reason] if self.confidence in (USUAL, None) else self.confidence
        if not _is_chance(confidence):
            cause = f"must be a number from 0 to 1, not {quoted(confidence)}"
            raise InputError(f"the verdict's 'confidence' {cause}")
        completed = {
            "reason": reason,
            "match": None if self.match is None else _code(Match, self.match),
            "clue_text": self.clue_text or self.clue,
            "canonical": self.canonical or self.entry,
            "confidence": float(confidence),
        }
        for name, value in completed.items():
            object.__setattr__(self, name, value)  # this is how a frozen dataclass sets its own fields

    @property
    def status(self) -> Status:
        return STATUS_OF[self.reason]

    @property
    def is_valid(self) -> bool:
        return self.reason is Reason.OK

    @property
    def message(self) -> str:
        """One Italian sentence for the table. It holds no control characters, but is not HTML-escaped."""
        return sentence(self)

    def replace(self, **changes: Any) -> "Verdict":
        """A copy with some fields changed. The status, the message and the confidence follow the reason."""
        if changes.get("reason", self.reason) != self.reason:
            changes = {"confidence": USUAL, "misspelt": False} | changes
        return dataclasses.replace(self, **changes)

    def to_dict(self) -> dict[str, Any]:
        """One line of a verdict log, ready for JSON."""
        values = {"format": FORMAT, "status": self.status, **vars(self), "message": self.message}
        return {name: str(value) if isinstance(value, StrEnum) else value for name, value in values.items()}

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> "Verdict":
        """Undo `to_dict`, ignoring keys that a host has added. Raises `InputError`."""
        if not isinstance(data, Mapping):
            raise InputError("a verdict must be a JSON object")
        _check_format(data.get("format", FORMAT))
        values = {}
        for field in dataclasses.fields(Verdict):
            value = data.get(field.name)
            if value is None and field.name in _REQUIRED:
                raise InputError(f"the verdict has no '{field.name}'")
            if value is not None and _is_readable(field, value):
                values[field.name] = value
        values.setdefault("misspelt", _was_misspelt(values))
        return Verdict(**values)

    def __bool__(self) -> NoReturn:
        raise TypeError("a Verdict may be unsure, so it is neither true nor false: use .is_valid or .status")

    def __repr__(self) -> str:
        return f"<Verdict {self.status} ({self.reason}): {self.answer!r} for {self.clue!r}>"


def _code(kind: type[_Code], value: str) -> _Code:
    try:
        return kind(value)
    except ValueError:
        raise InputError(f"{quoted(value)} is not a valid {kind.__name__}") from None


def _is_chance(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= 1


def _check_format(version: object) -> None:
    if not re.fullmatch(r"[1-9][0-9]{0,8}(\.0)?", str(version)):  # data tools rewrite 1 as 1.0
        raise InputError(f"the format version must be a whole number from 1, not {quoted(version)}")
    if float(str(version)) > FORMAT:
        raise InputError(f"verdict format {version} is newer than this release reads; upgrade itzi-core")


def _is_readable(field: dataclasses.Field[Any], value: object) -> bool:
    """Whether a log's value suits a field. A text field with anything but text is an error.

    Hosts may add keys of their own to a log, and one of those may have the name of a field that we added later.
    So a number or a flag that cannot be ours is ignored.
    """
    if field.name == "confidence":
        return _is_chance(value)
    if field.type in (bool, int, float):
        return type(value) is field.type
    if not isinstance(value, str):
        raise InputError(f"the verdict's '{field.name}' must be text")
    return True


def _was_misspelt(values: Mapping[str, Any]) -> bool:
    """For a line that was stored without `misspelt`: it names the entry that was meant, and yet is unlisted."""
    unlisted = (Reason.UNKNOWN_WORD, Reason.NOT_IN_CATEGORY, Reason.NOT_A_WORD)
    return values["reason"] in unlisted and values.get("match") in (Match.SOUND, Match.TYPO)
