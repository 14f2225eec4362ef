"""The terminal game's conversation, in Italian. It uses the library's public names only."""

import os
import time
from collections.abc import Callable, Sequence

from itzi_core import (
    Accepted,
    CommandError,
    Event,
    Game,
    Judge,
    Rejected,
    Revealed,
    RulingRequested,
    SaveError,
    Won,
)
from itzi_core.cli import drawing
from itzi_core.cli.terminal import ask, paint, say
from itzi_core.cli.verdict_log import VerdictLog
from itzi_core.room import Room, RoomView, Settings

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
        pace: int,
        seed: int | None,
        path: str | None,
        save: Callable[[str], None],
        log: VerdictLog | None = None,
    ) -> None:
        self._log = log
        self._game, self._judge, self._path, self._write = game, judge, path, save
        # At one keyboard nobody can be waited for in vain, so only bots keep time.
        settings = Settings(pace=min(pace, 600), hints="whole", round_seconds=0, vote_seconds=0)
        self._paused = 0.0
        self._told = game.view().next_event
        self._room = Room.around(game, settings, self._now(), judge=judge, seed=seed)
        seats = self._view().seats
        self._ids = {seat.name: seat.id for seat in seats}
        self._bots = [seat.name for seat in seats if seat.bot]
        self._people = [seat.player for seat in game.view().seats if seat.player not in self._bots]
        self._drawn: object = None
        self._own_commands: dict[str, Callable[[str], object]] = {
            "/suggerisci": self._hint,
            "/contesta": self._challenge,
            "/voce": self._spoken,
            "/lascia": lambda player: self._room.leave(self._ids[player], self._now()),
        }

    def _now(self) -> float:
        return time.monotonic() - self._paused

    def _view(self, name: str | None = None) -> RoomView:
        return self._room.view(name and self._ids[name], self._now())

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

    def _step(self) -> bool:
        """Deal with one thing. False ends the sitting."""
        try:
            return self._converse()
        except CommandError as error:
            drawing.tell(error.message)
            return True
        finally:
            self._tell()

    def _converse(self) -> bool:
        self._tell()
        view, vote = self._game.view(), self._view().vote
        people = self._present(self._people)
        if vote and view.ruling:
            if len(vote.voted) <= (view.ruling.cause == "challenge"):
                drawing.tell(view.ruling.message, "unsure")
            name, voter = next(
                (name, id) for name, id in self._ids.items() if id in vote.voters and id not in vote.voted
            )
            who = "Decide" if name == view.speaker else "Vota"
            self._room.vote(voter, vote.play_id, self._confirm(f"{who} {name}: vale?"), self._now())
        elif view.winner is not None:
            rival = next((person for person in people if person != view.winner), None)
            may_object = rival and len(self._ids) - len(self._bots) > 1 and self._view(rival).challengeable
            if rival is None or not may_object or not self._confirm("Qualcuno contesta?", default=False):
                say(f"Partita finita: ha vinto {view.winner}.")
                return False
            self._challenge(rival)
        elif not people:
            return False
        else:
            self._draw(people)
            due = self._room.due
            line = ask("> ", None if due is None else due - self._now())
            if line is not None:
                return self._obey(line or "/passo", people)
            self._room.tick(self._now())
            self._tell()
            if self._game.view().round != view.round:
                self._autosave()
                self._pause("Invio per continuare. ")  # swallows the end of a word that was being typed
        return True

    def _pause(self, prompt: str) -> str:
        """The bots wait too."""
        started = time.monotonic()
        reply = ask(prompt) or ""
        self._paused += time.monotonic() - started
        return reply

    def _draw(self, people: list[str]) -> None:
        """Show the table when it has changed."""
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

    def _obey(self, line: str, people: list[str]) -> bool:
        player, line = self._whose(line, people)
        command, _, rest = line.partition(" ")
        command = command.lower()
        if command == "/esci":
            if not self._path and self._confirm("Salvo la partita?", default=False):
                self._save("")
            return False
        if command == "/passo":
            round = self._game.view().round
            for person in people:
                self._room.pass_(self._ids[person], self._now(), round=round)
        elif command == "/salva":
            self._save(rest.strip())
        elif command == "/pausa":
            self._pause("In pausa: premi Invio per continuare. ")
        elif command.startswith(("/", "?")) and command not in self._own_commands:
            if command not in ("/aiuto", "?"):
                drawing.tell(f"Non conosco il comando {command}.")
            self._help()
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
        if not self._room.play(self._ids[player], answer, self._now(), round=self._game.view().round):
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
            self._room.play(
                self._ids[player], None, self._now(), round=view.round, card=chosen.card, face=chosen.face
            )

    def _hint(self, player: str) -> None:
        self._room.hint(self._ids[player], self._now(), round=self._game.view().round)
        drawing.tell(
            next(hint for hint in reversed(self._view().hints) if hint.seat == self._ids[player]).message
        )

    def _challenge(self, player: str) -> None:
        play_id = self._view(player).challengeable
        if play_id is None:
            say("Non c'è nessuna carta da contestare.")
        else:
            self._room.challenge(self._ids[player], play_id, self._now())

    def _tell(self) -> None:
        """What has happened since it was last told."""
        if self._log:
            self._log.add(self._game.log(since=self._told))
        for event in self._game.events(since=self._told):
            self._told = event.seq + 1
            if isinstance(event, Accepted | Rejected) and event.player in self._bots:
                say(f"{event.player}: «{event.answer}!»")
            if not isinstance(event, Revealed | RulingRequested):
                drawing.tell(event.message, _STYLES.get(type(event), "0"))

    def _confirm(self, question: str, default: bool | None = None) -> bool:
        while True:
            reply = self._pause(f"{question} [s/{'N' if default is False else 'n'}] ").lower()
            if reply in ("s", "si", "sì", "n", "no") or (not reply and default is not None):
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
