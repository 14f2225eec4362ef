"""A chat bot for one room. Wire `on_message` to your chat service, or try it here: type `Anna: !via Luca`.

Call `on_tick` every second or so, and send on what it returns: that is how time limits run out. The room is
saved in a file after each change, so the game goes on after a restart.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

from itzi_core import AnyEvent, CommandError, Judge, SaveError, View
from itzi_core.room import Room, RoomView, Settings

HELP = "Per cominciare: !via e i nomi degli altri. Poi una parola, o !lettere, !passo, !contesta, !sì, !no, !entro."
RESTING = "Nessuno gioca, quindi faccio una pausa. Per continuare rispondete, o scrivete !riprendi."
BALLOTS = {"!sì": True, "!si": True, "!no": False}
#: A message of more words than this is talk, unless it holds a listed answer.
LONGEST_GUESS = 2


class ChatBot:
    def __init__(self, seed: int | None = None, path: str | Path | None = None) -> None:
        """Give each chat its own `path`. A file that is damaged raises `SaveError`, and is left as it is."""
        self.judge, self.seed, self.path = Judge(), seed, Path(path) if path else None
        if self.path and self.path.exists():
            self.room = Room.from_json(self.path.read_bytes(), judge=self.judge)
            self.room.resume(time.monotonic())  # the time that the bot was down does not count
        else:
            self.room = Room(judge=self.judge)

    def on_tick(self) -> list[str]:
        now, due = time.monotonic(), self.room.due
        if due is None or now < due:
            return []
        lines = messages(self.room.tick(now))
        self._save()
        return [*lines, RESTING] if self.room.view(None, now).resting else lines

    def on_message(self, sender: str, text: str) -> list[str]:
        """The lines to send to the chat."""
        lines = self.on_tick()
        try:
            lines += self._answer(sender, text.strip(), time.monotonic())
        except CommandError as error:
            return [*lines, error.message]
        self._save()
        return lines

    def _save(self) -> None:
        """A whole new file takes the old one's place, so a crash never leaves half a save."""
        if self.path is None:
            return
        with tempfile.NamedTemporaryFile(dir=self.path.parent, delete=False) as file:
            file.write(self.room.to_json().encode())
            file.flush()
            os.fsync(file.fileno())
        os.replace(file.name, self.path)

    def _answer(self, sender: str, text: str, now: float) -> list[str]:
        word, *rest = text.split() or [""]
        table = self.room.view(None, now)
        seat = next((seat.id for seat in table.seats if seat.name.casefold() == sender.casefold()), None)
        if word == "!via" and table.phase == "over" and seat and not rest:
            return messages(self.room.start(seat, now)) or ["Un'altra partita? Scrivete !via."]
        if word == "!via" and table.phase != "playing":
            return self._open_room([sender, *rest], now)
        if table.phase == "lobby":
            return [HELP]
        if seat is None:
            return self._answer_onlooker(sender, word, now)
        view = self.room.view(seat, now)
        assert view.game is not None
        if word.startswith("!"):
            return self._obey(sender, seat, word, view, now)
        if view.phase == "playing" and not self._is_talk(text, view.game):
            # A message does not say which card it answers. Without `round`, the room works out whether it is late.
            return messages(self.room.play(seat, text, now))
        return []

    def _open_room(self, names: list[str], now: float) -> list[str]:
        """Someone who names no others plays against a bot."""
        room = Room(Settings(bots=1 if len(names) == 1 else 0), judge=self.judge, seed=self.seed)
        seats = [room.sit(name, now) for name in names]
        self.room = room
        return messages(room.start(seats[0], now))

    def _answer_onlooker(self, sender: str, word: str, now: float) -> list[str]:
        if word == "!entro":
            self.room.sit(sender, now)
            return [f"{sender} è al tavolo."]
        return ["Non sei tra i giocatori: scrivi !entro."] if word.startswith("!") else []

    def _obey(self, sender: str, seat: str, command: str, view: RoomView, now: float) -> list[str]:
        assert view.game is not None
        if command == "!lettere":  # send this one in private
            return [f"{sender}, puoi usare: {' '.join(view.game.letters)}"]
        if command in BALLOTS and view.vote:
            return messages(self.room.vote(seat, view.vote.play_id, BALLOTS[command], now))
        if command == "!contesta" and view.challengeable:
            return messages(self.room.challenge(seat, view.challengeable, now))
        if command == "!riprendi" and view.resting:
            return messages(self.room.wake(seat, now)) or ["Si riprende."]
        if command == "!passo":
            return messages(self.room.pass_(seat, now, round=view.game.round)) or [f"{sender} passa."]
        return [HELP]

    def _is_talk(self, text: str, game: View) -> bool:
        clues = {option.clue_id for option in game.options}
        is_listed = any(self.judge.check(clue, text).entry for clue in clues)
        return len(text.split()) > LONGEST_GUESS and not is_listed


def messages(events: list[AnyEvent]) -> list[str]:
    return [event.message for event in events]


if __name__ == "__main__":
    try:
        bot = ChatBot(seed=int(sys.argv[1]) if len(sys.argv) > 1 else None, path="itzi-chat.json")
    except SaveError as error:
        sys.exit(f"itzi-chat.json: {error}")
    for line in sys.stdin:
        name, _, said = line.partition(":")
        for reply in bot.on_message(name.strip(), said):
            print(reply)
