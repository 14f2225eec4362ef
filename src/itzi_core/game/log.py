"""From a game's events to the lines of a verdict log."""

from collections.abc import Iterable
from typing import Any

from itzi_core.game.events import Accepted, Event, Rejected, Ruled, RulingRequested


def log_entries(events: Iterable[Event]) -> list[dict[str, Any]]:
    """The lines that these events add to a verdict log, which `itzi lexicon review` reads.

    Each verdict of the judge gives one line. When people rule on it, it gives another, with the key "ruled". An
    event that keeps its clue secret gives a line without the clue, whereas `Game.log` has every clue.
    """
    entries = []
    for event in events:
        match event:
            case Ruled(by_judge=False) if event.verdict is not None:
                entries.append(event.verdict.to_dict() | {"ruled": event.valid})
            case Accepted(by_ruling=False) | Rejected(by_ruling=False) | RulingRequested(cause="unsure"):
                if event.verdict is not None:
                    entries.append(event.verdict.to_dict())
    return entries
