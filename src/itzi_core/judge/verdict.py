"""The result of a check, and its form as one line of a verdict log."""

import re
from collections.abc import Mapping
from typing import Any, NoReturn

from itzi_core._text import quoted
from itzi_core.errors import InputError
from itzi_core.judge.codes import STATUS_OF, Match, Reason, Status
from itzi_core.judge.messages import sentence

FORMAT = 1

_Text = str | None
#: clue, clue_text, answer, letters, reason, match, entry, canonical, initial
Fields = tuple[str, str, str, _Text, Reason, Match | None, _Text, _Text, _Text]
_NAMES = ("clue", "clue_text", "answer", "letters", "reason", "match", "entry", "canonical", "initial")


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
    ) -> None:
        try:
            codes = Reason(reason), None if match is None else Match(match)
        except ValueError as cause:
            raise InputError(quoted(cause, 100)[1:-1]) from None
        self._fields = (clue, clue_text or clue, answer, letters, *codes, entry, canonical or entry, initial)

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
    def status(self) -> Status:
        return STATUS_OF[self._fields[4]]

    @property
    def is_valid(self) -> bool:
        return self._fields[4] is Reason.OK

    @property
    def message(self) -> str:
        """One Italian sentence for the table. It holds no control characters, but is not HTML-escaped."""
        return sentence(self)

    def replace(self, **changes: Any) -> "Verdict":
        """A copy with some fields changed; the status and the message follow the reason."""
        fields: dict[str, Any] = dict(zip(_NAMES, self._fields, strict=True))
        return Verdict(**fields | changes)

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready: one line of a verdict log."""
        fields = {name: None if v is None else str(v) for name, v in zip(_NAMES, self._fields, strict=True)}
        return {"format": FORMAT, "status": self.status.value, **fields, "message": self.message}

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
        fields: dict[str, Any] = {name: data.get(name) for name in _NAMES}
        for name, value in fields.items():
            if value is None and name in ("clue", "answer", "reason"):
                raise InputError(f"the verdict has no '{name}'")
            if not isinstance(value, str | None):
                raise InputError(f"the verdict's '{name}' must be text")
        return Verdict(**fields)

    def __bool__(self) -> NoReturn:
        raise TypeError("a Verdict may be unsure, so it is neither true nor false: use .is_valid or .status")

    def __eq__(self, other: object) -> bool:
        return self._fields == other._fields if isinstance(other, Verdict) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._fields)

    def __repr__(self) -> str:
        return f"<Verdict {self.status} ({self.reason}): {self.answer!r} for {self.clue!r}>"


def make_verdict(fields: Fields) -> Verdict:
    """Build a verdict from fields that need no checking."""
    verdict = object.__new__(Verdict)
    verdict._fields = fields
    return verdict
