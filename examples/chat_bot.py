"""A chat bot for one room. Wire `on_message` to your chat service, or try it here: type `Anna: !via Luca`."""

import sys

from itzi_core import CommandError, Game

HELP = "Per cominciare: !via e i nomi degli altri. Poi una parola, oppure !lettere, !passo, !sì, !no."


class Room:
    def __init__(self, seed: int | None = None) -> None:
        self.game: Game | None = None
        self.seed = seed

    def on_message(self, sender: str, text: str) -> list[str]:
        word, *rest = text.split() or [""]
        try:
            if word == "!via" and (self.game is None or self.game.view().winner is not None):
                self.game = Game.new([sender, *rest], seed=self.seed)
                return [event.message for event in self.game.events()]
            if self.game is None:
                return [HELP]
            view = self.game.view(sender)
            if word == "!lettere":  # send this one in private
                return [f"{sender}, puoi usare: {' '.join(view.letters)}"]
            if view.ruling and word in ("!sì", "!si", "!no"):
                events = self.game.rule(view.ruling.play_id, valid=word != "!no", by=sender)
            elif word == "!passo":
                events = self.game.skip(round=view.round)
            elif word.startswith("!"):
                return [HELP]
            else:
                events = self.game.play(sender, text, round=view.round)
            return [event.message for event in events]
        except CommandError as error:
            return [error.message]


if __name__ == "__main__":
    room = Room(int(sys.argv[1]) if sys.argv[1:] else None)
    for line in sys.stdin:
        name, _, said = line.partition(":")
        print(*room.on_message(name.strip(), said.strip()), sep="\n")
