"""The terminal game's conversation, in Italian. It uses the library's public names only."""

import os
import random
import time
from collections.abc import Callable, Sequence

from itzi_core import (
    Accepted,
    Event,
    Game,
    Judge,
    Rejected,
    Revealed,
    RulingRequested,
    SaveError,
    Won,
    suggest_plays,
)
from itzi_core.cli import bots, drawing
from itzi_core.cli.terminal import ask, paint, say

_HELP = """\
Scrivi una parola e premi Invio: la carta giusta viene scelta da sé.
  Invio, /passo    non ho una risposta      /suggerisci   qualche risposta
  /contesta        contesta l'ultima carta  /voce         ho risposto a voce
  /pausa           ferma i bot              /lascia       lascio la partita
  /salva [FILE]    salva la partita         /esci         smetti di giocare
  /aiuto           mostra questi comandi"""
_DEFAULT_SAVE = "partita-itzi.json"
_STYLES: dict[type[Event], str] = {Accepted: "valid", Rejected: "invalid", Won: "1;32"}


class Sitting:
    def __init__(
        self,
        game: Game,
        judge: Judge,
        *,
        pace: float,
        rng: random.Random,
        path: str | None,
        save: Callable[[str], None],
    ) -> None:
        self._game, self._judge, self._pace, self._rng = game, judge, pace, rng
        self._path, self._write = path, save
        self._people = [seat.player for seat in game.view().seats if seat.player not in bots.NAMES]
        self._drawn: object = None
        self._move: bots.Move | None = None
        self._due = 0.0
        self._own_commands: dict[str, Callable[[str], None]] = {
            "/suggerisci": self._hint,
            "/contesta": self._challenge,
            "/voce": self._spoken,
            "/lascia": lambda player: self._tell(game.leave(player)),
        }

    def run(self) -> None:
        print(paint("ITZI", "bold"), "Vince chi scarta per primo tutte le sue carte.")
        drawing.tell(drawing.mode_text(self._game.view()))
        self._help()
        try:
            while self._step():
                self._autosave()
        except (EOFError, KeyboardInterrupt):
            say()
        self._autosave()
        if self._path and self._game.view().winner is None:
            say(f"Per riprendere: itzi play --resume {self._path}")

    def _present(self, names: Sequence[str]) -> list[str]:
        return [seat.player for seat in self._game.view().seats if seat.player in names and not seat.left]

    def _plays_alone(self, people: list[str]) -> bool:
        view = self._game.view()
        return len(people) == 1 and view.speaker is None and view.rules.on_unsure == "guess"

    def _step(self) -> bool:
        """Deal with one thing. False ends the sitting."""
        view = self._game.view()
        people = self._present(self._people)
        if view.ruling:
            drawing.tell(view.ruling.message, "unsure")
            who = "Decide il tavolo" if view.speaker is None else f"Decide {view.speaker}"
            self._tell(
                self._game.rule(view.ruling.play_id, valid=self._confirm(f"{who}: vale?"), by=view.speaker)
            )
        elif view.winner is not None:
            rival = next((person for person in people if person != view.winner), None)
            may_object = (
                rival is not None and self._game.view(rival).challengeable and not self._plays_alone(people)
            )
            if rival is None or not may_object or not self._confirm("Qualcuno contesta?", default=False):
                say(f"Partita finita: ha vinto {view.winner}.")
                return False
            self._challenge(rival)
        elif not people:
            return False
        elif view.can_reveal:
            self._tell(self._game.reveal())
        else:
            self._draw(people)
            timed = self._move is not None and self._pace > 0
            line = ask("> ", self._due - time.monotonic() if timed else None)
            if line is None:
                self._pass()
                if self._game.view().round != view.round:
                    self._autosave()
                    ask("Invio per continuare. ")  # swallows the end of a word that was being typed
                return True
            return self._obey(line or "/passo", people)
        return True

    def _draw(self, people: list[str]) -> None:
        """Show the table when it has changed, and set the bots thinking."""
        view = self._game.view()
        if self._drawn == (view.round, view.seats):
            return
        self._drawn = (view.round, view.seats)
        counts = ", ".join(f"{seat.player} ({seat.cards})" for seat in view.seats if not seat.left)
        print(
            f"\n{drawing.rule_line(f'Turno {view.round} · carte: {counts}')}\n\n  {drawing.table_line(view)}\n"
        )
        for person in people:
            number = f"{self._people.index(person) + 1}. " if len(self._people) > 1 else ""
            print(paint(f"{number}{person}", "bold"), *drawing.hand_lines(self._game.view(person)), sep="\n")
        self._think()

    def _think(self) -> None:
        self._move = bots.next_move(self._game, self._judge, self._present(bots.NAMES), self._rng)
        self._due = time.monotonic() + self._pace * (self._move.delay if self._move else 0)

    def _obey(self, line: str, people: list[str]) -> bool:
        player, line = self._whose(line, people)
        command, _, rest = line.partition(" ")
        command = command.lower()
        if command == "/esci":
            if not self._path and self._confirm("Salvo la partita?", default=False):
                self._save("")
            return False
        if command == "/passo":
            self._pass()
        elif command == "/salva":
            self._save(rest.strip())
        elif command == "/pausa":
            ask("In pausa: premi Invio per continuare. ")
            self._think()
        elif command.startswith(("/", "?")) and command not in self._own_commands:
            if command not in ("/aiuto", "?"):
                drawing.tell(f"Non conosco il comando {command}.")
            self._help()
        elif command in ("/contesta", "/voce") and self._plays_alone(people):
            say("Contro i bot decide l'arbitro: nessuno giudica la propria parola.")
        elif player is None and "/contesta" in line.lower():
            self._challenge(self._game.view().speaker or people[0])
        elif player is None:
            say(f"Chi gioca? Comincia con il numero o il nome: «{self._people.index(people[0]) + 1} {line}».")
        elif command in self._own_commands:
            self._own_commands[command](player)
        else:
            self._play(player, line)
        return True

    def _whose(self, line: str, people: list[str]) -> tuple[str | None, str]:
        """Several people begin a line with their number or name."""
        for person in sorted(people, key=len, reverse=True) if len(self._people) > 1 else ():
            for label in (str(self._people.index(person) + 1), person.lower()):
                if line.lower().startswith(label) and line[len(label) : len(label) + 1] in (" ", ":", "."):
                    return person, line[len(label) + 1 :].strip()
        return (people[0] if len(people) == 1 else None), line

    def _play(self, player: str, answer: str) -> None:
        events = self._game.play(player, answer, round=self._game.view().round)
        self._tell(events)
        if not events:
            say("Scrivi una parola, oppure premi Invio per passare.")

    def _spoken(self, player: str) -> None:
        """The table must know which card was meant, and which letters count on it."""
        view = self._game.view(player)
        ways = {
            str(number): way for number, way in enumerate((way for way in view.options if way.letters), 1)
        }
        for number, way in ways.items():
            clue = f"  {self._judge.clue(way.clue_id).text}" if view.reverse else ""
            drawing.tell(f"{number:>3}. {' '.join(way.letters)}{clue}")
        if not ways:
            drawing.tell("Nessuna delle tue carte conta in questo turno.")
        elif chosen := ways.get(ask("Quale carta? (Invio per annullare) ") or ""):
            self._tell(self._game.play(player, None, round=view.round, card=chosen.card, face=chosen.face))

    def _pass(self) -> None:
        if self._move:
            say(f"{self._move.bot}: «{self._move.answer}!»")
            self._play(self._move.bot, self._move.answer)
            self._think()
        else:
            self._tell(self._game.skip(round=self._game.view().round))

    def _hint(self, player: str) -> None:
        answers = [play.answer for play in suggest_plays(self._game.view(player), self._judge)]
        say(
            f"Per esempio: {', '.join(answers)}."
            if answers
            else "Con queste carte non conosco risposte: premi Invio."
        )

    def _challenge(self, player: str) -> None:
        play_id = self._game.view(player).challengeable
        if play_id is None:
            say("Non c'è nessuna carta da contestare.")
        else:
            self._tell(self._game.challenge(play_id, by=player))

    def _tell(self, events: Sequence[Event]) -> None:
        for event in events:
            if not isinstance(event, Revealed | RulingRequested):
                drawing.tell(event.message, _STYLES.get(type(event), "0"))

    def _confirm(self, question: str, default: bool | None = None) -> bool:
        started = time.monotonic()
        while True:
            reply = (ask(f"{question} [s/{'N' if default is False else 'n'}] ") or "").lower()
            if reply in ("s", "si", "sì", "n", "no") or (not reply and default is not None):
                self._due += time.monotonic() - started  # the bots wait too
                return reply.startswith("s")
            if reply == "/esci":
                raise EOFError

    def _save(self, path: str) -> None:
        path = path or self._path or _DEFAULT_SAVE
        if (
            path != self._path
            and os.path.lexists(path)
            and not self._confirm(f"{path} esiste già: lo sostituisco?")
        ):
            return
        try:
            self._write(path)
        except SaveError as error:
            say(f"Non riesco a salvare: {error}")
        else:
            self._path = path
            say(f"Partita salvata in {path}; da ora la salvo dopo ogni mossa.")

    def _autosave(self) -> None:
        try:
            if self._path:
                self._write(self._path)
        except SaveError as error:
            self._path = None
            say(f"Non riesco a salvare: {error}. Prova con /salva e un altro nome.")

    def _help(self) -> None:
        print(_HELP)
        if len(self._people) > 1:
            say("Chi risponde comincia con il suo numero o il suo nome: «2 leone», «2 /suggerisci».")
