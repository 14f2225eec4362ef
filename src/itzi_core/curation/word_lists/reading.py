"""One reading of a word list: what the user asked for, and the account of what was done."""

from dataclasses import dataclass, field
from typing import NamedTuple

from itzi_core.errors import InputError, Location, located
from itzi_core.lexicon.parts import Entry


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
    rows_of_several_words: set[int] = field(default_factory=set)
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
        """Note why the import must stop. It offers no `--skip` for a row whose other words would go with it."""
        skip = [] if row in self.rows_of_several_words else [f"leave the row out with --skip {row}"]
        self.doubts.setdefault(row, ", or ".join([f"{cause}; mend the file", *skip, *other_ways_out]))

    def error(self, row: int | None, cause: str) -> InputError:
        return located(InputError, Location(self.name, row), cause)

    def stop_if_in_doubt(self) -> None:
        if self.doubts:
            first, *others = sorted(self.doubts)
            also = ", ".join(map(str, others[:10])) + (" and more" if others[10:] else "")
            raise self.error(first, self.doubts[first] + (f". Also in doubt: row {also}" if others else ""))
