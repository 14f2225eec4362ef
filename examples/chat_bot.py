"""A chat bot for one room. Wire `on_message` to your chat service, or try it here: type `Anna: !via Luca`."""

import sys

from itzi_core import CommandError, Game


class Room:
    def __init__(self, seed: int | None = None) -> None:
        self.game: Game | None = None
        self.seed = seed

    def on_message(self, sender: str, text: str) -> list[str]:
        try:
            if text.startswith("!via"):
                self.game = Game.new([sender, *text.split()[1:]], seed=self.seed)
                return [event.message for event in self.game.events()]
            if self.game is None:
                return ["Per cominciare: !via e i nomi degli altri. Poi !lettere, !passo, !sì, !no."]
            view = self.game.view(sender)
            if text == "!lettere":  # send this one in private
                return [f"{sender}, puoi usare: {' '.join(view.letters)}"]
            if view.ruling and text in ("!sì", "!no"):
                events = self.game.rule(view.ruling.play_id, valid=text == "!sì", by=sender)
            elif text == "!passo":
                events = self.game.skip(round=view.round)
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
