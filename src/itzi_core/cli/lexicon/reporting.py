"""What several tools print."""

from itzi_core import curation
from itzi_core._text import quoted
from itzi_core.cli.terminal import say, warn


def report(edit: curation.Edit, done: str, not_done: str) -> None:
    """Print what an edit did, with words such as "added" and "already there"."""
    if edit.changed:
        say(f"{edit.path}: {done} {', '.join(map(quoted, edit.changed))}")
    if edit.unchanged:
        say(f"{not_done}: {', '.join(edit.unchanged)}")


def report_faults(faults: list[str], most: int = 10) -> None:
    """Name the first lines of a log that could not be read, and count the rest."""
    for fault in faults[:most]:
        warn(f"skipped {fault}")
    if len(faults) > most:
        warn(f"skipped {len(faults) - most} more lines")
