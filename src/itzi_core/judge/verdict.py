"""The result of a check, and its form as one line of a verdict log."""

import re
from collections.abc import Mapping
from typing import Any, NoReturn, TypeVar

from itzi_core._text import quoted
from itzi_core.errors import InputError
from itzi_core.judge.codes import CONFIDENCE_OF, STATUS_OF, Match, Reason, Status
from itzi_core.judge.messages import sentence

FORMAT = 1

_Code = TypeVar("_Code", Reason, Match)
_Text = str | None
#: In the order of `_NAMES`.
Fields = tuple[str, str, str, _Text, Reason, Match | None, _Text, _Text, _Text, _Text, float]
_TEXTS = (
    "clue",
    "clue_text",
    "answer",
    "letters",
    "reason",
    "match",
    "entry",
    "canonical",
    "initial",
    "known_as",
)
_NAMES = (*_TEXTS, "confidence")


class Verdict:
    """Valid, invalid or unsure, and why. Immutable.

    It has no truth value, lest an unsure answer pass as true: use `is_valid` or `status`.
    """

    # One tuple, and a message made on demand: a frozen dataclass costs more than the check itself.
    __slots__ = ("_fields",)
    _fields: Fields

    def __init__(
        self,
        *,
        clue: str,
        answer: str,
        reason: Reason | str,
        clue_text: str | None = None,
        letters: str | None = None,
        match: Match | str | None = None,
        entry: str | None = None,
        canonical: str | None = None,
        initial: str | None = None,
        known_as: str | None = None,
        confidence: float | None = None,
    ) -> None:
        codes = _code(Reason, reason), None if match is None else _code(Match, match)
        if confidence is None:
            confidence = CONFIDENCE_OF[codes[0]]
        elif (
            isinstance(confidence, bool)
            or not isinstance(confidence, int | float)
            or not 0 <= confidence <= 1
        ):
            raise InputError(
                f"the verdict's 'confidence' must be a number from 0 to 1, not {quoted(confidence)}"
            )
        asked = clue, clue_text or clue, answer, letters
        self._fields = (*asked, *codes, entry, canonical or entry, initial, known_as, float(confidence))

    @property
    def clue(self) -> str:
        """The id of the clue."""
        return self._fields[0]

    @property
    def clue_text(self) -> str:
        return self._fields[1]

    @property
    def answer(self) -> str:
        """The answer as it was given; one that is too long is cut just past the limit."""
        return self._fields[2]

    @property
    def letters(self) -> str | None:
        """The letters that counted, or None if any did."""
        return self._fields[3]

    @property
    def reason(self) -> Reason:
        return self._fields[4]

    @property
    def match(self) -> Match | None:
        return self._fields[5]

    @property
    def entry(self) -> str | None:
        """The spelling that the lexicon lists."""
        return self._fields[6]

    @property
    def canonical(self) -> str | None:
        """The same for all the aliases and forms of an entry."""
        return self._fields[7]

    @property
    def initial(self) -> str | None:
        """The letter that the answer counts on."""
        return self._fields[8]

    @property
    def known_as(self) -> str | None:
        """What an unlisted or wrong word is known to be, as a message says it: "una verdura"."""
        return self._fields[9]

    @property
    def confidence(self) -> float:
        """From 0 to 1, the chance that a table would allow the answer."""
        return self._fields[10]

    @property
    def status(self) -> Status:
        return STATUS_OF[self._fields[4]]

    @property
    def is_valid(self) -> bool:
        return self._fields[4] is Reason.OK

    @property
    def message(self) -> str:
        """One Italian sentence for the table. It holds no control characters, but is not HTML-escaped."""
        _, clue_text, answer, letters, reason, match, entry, _, initial, known_as, _ = self._fields
        return sentence(reason, clue_text, answer, letters, match, entry, initial, known_as)

    def replace(self, **changes: Any) -> "Verdict":
        """A copy with some fields changed; the status, the message and the confidence follow the reason."""
        fields: dict[str, Any] = dict(zip(_NAMES, self._fields, strict=True))
        if changes.get("reason", self.reason) != self.reason:
            fields["confidence"] = None
        return Verdict(**fields | changes)

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready: one line of a verdict log."""
        texts = {name: None if v is None else str(v) for name, v in zip(_TEXTS, self._fields, strict=False)}
        return {
            "format": FORMAT,
            "status": self.status.value,
            **texts,
            "confidence": self.confidence,
            "message": self.message,
        }

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> "Verdict":
        """Undo `to_dict`, ignoring keys that a host has added. Raises `InputError`."""
        if not isinstance(data, Mapping):
            raise InputError("a verdict must be a JSON object")
        version = data.get("format", FORMAT)
        if not re.fullmatch(r"[1-9][0-9]{0,8}(\.0)?", str(version)):  # data tools rewrite 1 as 1.0
            raise InputError(f"the format version must be a whole number from 1, not {quoted(version)}")
        if float(version) > FORMAT:
            raise InputError(f"verdict format {version} is newer than this release reads; upgrade itzi-core")
        fields: dict[str, Any] = {name: data.get(name) for name in _TEXTS}
        for name, value in fields.items():
            if value is None and name in ("clue", "answer", "reason"):
                raise InputError(f"the verdict has no '{name}'")
            if not isinstance(value, str | None):
                raise InputError(f"the verdict's '{name}' must be text")
        # Hosts were free to add keys of their own, so a confidence that is none of ours is ignored like those.
        chance = data.get("confidence")
        is_ours = isinstance(chance, int | float) and not isinstance(chance, bool) and 0 <= chance <= 1
        return Verdict(**fields, confidence=chance if is_ours else None)

    def __bool__(self) -> NoReturn:
        raise TypeError("a Verdict may be unsure, so it is neither true nor false: use .is_valid or .status")

    def __eq__(self, other: object) -> bool:
        return self._fields == other._fields if isinstance(other, Verdict) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._fields)

    def __repr__(self) -> str:
        return f"<Verdict {self.status} ({self.reason}): {self.answer!r} for {self.clue!r}>"


def _code(kind: type[_Code], value: str) -> _Code:
    try:
        return kind(value)
    except ValueError:
        raise InputError(f"{quoted(value)} is not a valid {kind.__name__}") from None


def make_verdict(fields: Fields) -> Verdict:
    """Build a verdict from fields that need no checking."""
    verdict = object.__new__(Verdict)
    verdict._fields = fields
    return verdict
