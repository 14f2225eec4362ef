"""A chat bot for one room. Wire `on_message` to your chat service, or try it here: type `Anna: !via Luca`.

Call `on_tick` every second or so, and send on what it returns: that is how time limits run out.
"""

import sys
import time

from itzi_core import AnyEvent, CommandError, Judge
from itzi_core import room as manners

HELP = "Per cominciare: !via e i nomi degli altri. Poi una parola, o !lettere, !passo, !contesta, !sì, !no, !entro."
#: A longer message that holds no listed answer is talk.
LONGEST_GUESS = 2


class Room:
    def __init__(self, seed: int | None = None) -> None:
        self.judge, self.seed = Judge(), seed
        self.room = manners.Room(judge=self.judge)

    def on_tick(self) -> list[str]:
        return [event.message for event in self.room.tick(time.monotonic())]

    def on_message(self, sender: str, text: str) -> list[str]:
        lines = self.on_tick()
        try:
            reply = self._obey(sender, text, time.monotonic())
        except CommandError as error:
            reply = error.message
        return lines + ([reply] if isinstance(reply, str) else [event.message for event in reply])

    def _obey(self, sender: str, text: str, now: float) -> str | list[AnyEvent]:
        word, *rest = text.split() or [""]
        table = self.room.view(None, now)
        seat = next((seat.id for seat in table.seats if seat.name.casefold() == sender.casefold()), None)
        if word == "!via" and table.phase == "over" and seat and not rest:
            return self.room.start(seat, now) or "Un'altra partita? Scrivete !via."
        if word == "!via" and table.phase != "playing":
            room = manners.Room(manners.Settings(bots=int(not rest)), judge=self.judge, seed=self.seed)
            seats = [room.sit(name, now) for name in (sender, *rest)]
            self.room = room
            return room.start(seats[0], now)
        if table.game is None:
            return HELP
        if word == "!entro" and seat is None:
            self.room.sit(sender, now)
            return f"{sender} è al tavolo."
        if seat is None:
            return "Non sei tra i giocatori: scrivi !entro." if word.startswith("!") else []
        view = self.room.view(seat, now)
        assert view.game is not None
        if word == "!lettere":  # send this one in private
            return f"{sender}, puoi usare: {' '.join(view.game.letters)}"
        if view.vote and word in ("!sì", "!si", "!no"):
            return self.room.vote(seat, view.vote.play_id, word != "!no", now)
        if view.challengeable and word == "!contesta":
            return self.room.challenge(seat, view.challengeable, now)
        if word == "!passo":
            return self.room.pass_(seat, now, round=view.game.round) or f"{sender} passa."
        if word.startswith("!"):
            return HELP
        is_listed = any(self.judge.check(way.clue_id, text).entry for way in view.game.options[:1])
        if view.phase != "playing" or (len(rest) >= LONGEST_GUESS and not is_listed):
            return []
        return self.room.play(seat, text, now, round=view.game.round)


if __name__ == "__main__":
    chat = Room(int(sys.argv[1]) if sys.argv[1:] else None)
    for line in sys.stdin:
        name, _, said = line.partition(":")
        for reply in chat.on_message(name.strip(), said.strip()):
            print(reply)
