"""A table's manners: seats, settings, votes, passes, time limits and bots. What `__all__` lists is public.

It does no I/O and keeps no clock: each command is told the time, in seconds.

`Room` is the only class with commands. It holds a `RoomState`, and leaves each matter to a module of functions over
that state: `seating`, `dealing`, `decks`, `rounds`, `voting`, `hinting`, `lateness` and `clocks`. `clockwork` says
which acts next. `protocol` gives a room's commands, views and errors as JSON.
"""

from itzi_core.room.own_cards import CardReading
from itzi_core.room.refusals import RoomError
from itzi_core.room.room import Room
from itzi_core.room.settings import Settings
from itzi_core.room.state import Hint
from itzi_core.room.views import RoomView, SeatView, VoteView

__all__ = ["CardReading", "Hint", "Room", "RoomError", "RoomView", "SeatView", "Settings", "VoteView"]
