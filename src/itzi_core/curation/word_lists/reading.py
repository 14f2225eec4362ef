"""One reading of a word list: what the user asked for, and the account of what was done."""

from dataclasses import dataclass, field
from typing import NamedTuple

from itzi_core.errors import InputError, Location, located
from itzi_core.lexicon.parts import Entry

_MOST_DOUBTS_SHOWN = 5


class Skip(NamedTuple):
    """A row of the file that was left out or changed, and why."""

    row: int
    text: str
    cause: str


class Item(NamedTuple):
    """An entry on its way into a section of the lexicon."""

    row: int
    section: str
    entry: Entry


@dataclass
class Reading:
    #: The name of the file. The fields up to `skip_rows` are the arguments of `import_lexicon`.
    name: str
    clue: str
    column: str | None = None
    header: bool | None = None
    sheet: str | None = None
    marks: str | None = None
    encoding: str | None = None
    as_is: bool = False
    drop_notes: bool = False
    skip_rows: frozenset[int] = frozenset()

    is_export: bool = False
    taken: list[str] = field(default_factory=list)
    skipped: list[Skip] = field(default_factory=list)
    notes: list[Skip] = field(default_factory=list)
    #: The first doubt about each row. They are collected, so that the user can settle them all at once.
    doubts: dict[int, str] = field(default_factory=dict)

    def skip(self, row: int, text: str, cause: str) -> None:
        self.skipped.append(Skip(row, text, cause))

    def is_left_out(self, row: int, text: str) -> bool:
        """Whether the user asked to leave this row out. If so, it is noted as skipped."""
        if row in self.skip_rows:
            self.skip(row, text, "left out with --skip")
        return row in self.skip_rows

    def doubt(self, row: int, cause: str, *other_ways_out: str) -> None:
        *ways, last = ["mend the file", f"leave the row out with --skip {row}", *other_ways_out]
        self.doubts.setdefault(row, f"{cause}; {', '.join(ways)}, or {last}")

    def error(self, row: int | None, cause: str) -> InputError:
        return located(InputError, Location(self.name, row), cause)

    def stop_if_in_doubt(self) -> None:
        if not self.doubts:
            return
        first, *others = sorted(self.doubts)
        cause = self.doubts[first]
        if others:
            shown = ", ".join(map(str, others[:_MOST_DOUBTS_SHOWN]))
            more = len(others) - _MOST_DOUBTS_SHOWN
            cause += f". Also in doubt: row {shown}" + (f" and {more} more" if more > 0 else "")
        raise self.error(first, cause)
