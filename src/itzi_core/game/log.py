"""From a game's events to the lines of a verdict log."""

from collections.abc import Iterable
from typing import Any

from itzi_core.game.events import Accepted, Event, Rejected, Ruled, RulingRequested


def log_entries(events: Iterable[Event]) -> list[dict[str, Any]]:
    """What these events add to a verdict log, one JSON line each, for `itzi lexicon review`.

    That is each verdict of the judge, once; and for a ruling, the verdict again with the key "ruled".
    Where an event keeps its clue secret, so does its line; `Game.log` has them all.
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
