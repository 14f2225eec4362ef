"""The terminal game's conversation, in Italian. It uses the library's public names only."""

import time
from collections.abc import Callable

from itzi_core import (
    Accepted,
    CommandError,
    Event,
    Game,
    Judge,
    Option,
    Rejected,
    Revealed,
    RulingRequested,
    View,
    Won,
)
from itzi_core.cli import drawing
from itzi_core.cli.saving import SaveFile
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
_STYLES: dict[type[Event], str] = {Accepted: "valid", Rejected: "invalid", Won: "won"}
_SLOWEST_PACE = 600


class Sitting:
    """People at one keyboard, and their bots. Players are named here; the room knows them by seat ids."""

    def __init__(
        self, game: Game, judge: Judge, *, pace: int, seed: int | None, file: SaveFile, log: VerdictLog | None
    ) -> None:
        self._game, self._judge, self._file, self._log = game, judge, file, log
        self._seconds_paused = 0.0
        self._next_event = game.view().next_event
        self._last_drawn: object = None
        # Nobody at one keyboard can go missing, so rounds and votes have no time limit.
        settings = Settings(pace=min(pace, _SLOWEST_PACE), hints="whole", round_seconds=0, vote_seconds=0)
        self._room = Room.around(game, settings, self._now(), judge=judge, seed=seed)
        seats = self._room_view().seats
        self._ids = {seat.name: seat.id for seat in seats}
        self._bots = [seat.name for seat in seats if seat.bot]
        self._people = [seat.player for seat in game.view().seats if seat.player not in self._bots]
        # These commands act for one player, whose name they are given.
        self._player_commands: dict[str, Callable[[str], object]] = {
            "/suggerisci": self._hint,
            "/contesta": self._challenge,
            "/voce": self._play_spoken,
            "/lascia": lambda player: self._room.leave(self._ids[player], self._now()),
        }

    def _now(self) -> float:
        """The room's clock, which stands still during a pause."""
        return time.monotonic() - self._seconds_paused

    def _room_view(self, name: str | None = None) -> RoomView:
        return self._room.view(self._ids[name] if name else None, self._now())

    def _people_still_playing(self) -> list[str]:
        return [
            seat.player for seat in self._game.view().seats if seat.player in self._people and not seat.left
        ]

    def run(self) -> None:
        print(paint("ITZI", "bold"), "Vince chi scarta per primo tutte le sue carte.")
        drawing.tell(drawing.mode_text(self._game.view()))
        self._help()
        try:
            while self._step():
                self._file.update()
        except (EOFError, KeyboardInterrupt):
            say()
        self._file.update()

    def _step(self) -> bool:
        """Deal with one vote, line or move of the bots. Returns whether the sitting goes on."""
        try:
            self._tell_news()
            view = self._game.view()
            if view.ruling and self._room_view().vote:
                self._take_vote(view)
                return True
            if view.winner is not None:
                return self._offer_last_challenge(view.winner)
            return bool(self._people_still_playing()) and self._take_turn(view)
        except CommandError as error:
            drawing.tell(error.message)
            return True
        finally:
            self._tell_news()

    def _take_vote(self, view: View) -> None:
        vote = self._room_view().vote
        assert vote and view.ruling
        votes_at_start = (
            1 if view.ruling.cause == "challenge" else 0
        )  # A challenger has voted by challenging.
        if len(vote.voted) <= votes_at_start:
            drawing.tell(view.ruling.message, "unsure")
            if vote.note:
                drawing.tell(vote.note)
        name = next(name for name, id in self._ids.items() if id in vote.voters and id not in vote.voted)
        verb = "Decide" if name == view.speaker else "Vota"
        self._room.vote(self._ids[name], vote.play_id, self._confirm(f"{verb} {name}: vale?"), self._now())

    def _offer_last_challenge(self, winner: str) -> bool:
        """Returns whether somebody challenged the winning card."""
        rivals = [person for person in self._people_still_playing() if person != winner]
        has_someone_to_rule = len(self._ids) - len(self._bots) > 1
        may_challenge = rivals and has_someone_to_rule and self._room_view(rivals[0]).challengeable
        if may_challenge and self._confirm("Qualcuno contesta?", default=False):
            self._challenge(rivals[0])
            return True
        say(f"Partita finita: ha vinto {winner}.")
        return False

    def _take_turn(self, view: View) -> bool:
        """Wait for a line, or until a bot is due to answer. Returns whether the sitting goes on."""
        self._draw_table(view)
        due = self._room.due
        line = ask("> ", timeout=None if due is None else due - self._now())
        if line is not None:
            return self._obey(line or "/passo")
        self._room.tick(self._now())
        self._tell_news()
        if self._game.view().round != view.round:
            self._file.update()
            # Whoever was typing finishes their word here, where it cannot be played on the new card.
            self._ask_in_pause("Invio per continuare. ")
            # That Enter shows that someone is there, so the table need not rest.
            self._room.wake(self._ids[self._people_still_playing()[0]], self._now())
        return True

    def _draw_table(self, view: View) -> None:
        """Show the table and the people's hands, unless they are as they were last shown."""
        if self._last_drawn == (view.round, view.seats):
            return
        self._last_drawn = (view.round, view.seats)
        counts = ", ".join(f"{seat.player} ({seat.cards})" for seat in view.seats if not seat.left)
        title = drawing.rule_line(f"Turno {view.round} · carte: {counts}")
        print(f"\n{title}\n\n  {drawing.table_line(view)}\n")
        for person in self._people_still_playing():
            label = f"{self._number_of(person)}. {person}" if len(self._people) > 1 else person
            print(paint(label, "bold"), *drawing.hand_lines(self._game.view(person)), sep="\n")

    def _number_of(self, person: str) -> int:
        return self._people.index(person) + 1

    def _obey(self, line: str) -> bool:
        """Returns whether the sitting goes on."""
        people = self._people_still_playing()
        player, line = self._split_off_player(line, people)
        command, _, rest = line.partition(" ")
        command = command.lower()
        if command == "/esci":
            return not self._may_quit()
        if command == "/passo":
            round = self._game.view().round
            for person in people:
                self._room.pass_(self._ids[person], self._now(), round=round)
        elif command == "/salva":
            self._file.save_as(rest.strip(), self._confirm)
        elif command == "/pausa":
            self._ask_in_pause("In pausa: premi Invio per continuare. ")
        elif command in ("/aiuto", "?"):
            self._help()
        elif command.startswith(("/", "?")) and command not in self._player_commands:
            drawing.tell(f"Non conosco il comando {command}.")
            self._help()
        elif player is None and "/contesta" in line.lower():
            self._challenge(self._game.view().speaker or people[0])
        elif player is None:
            say(f"Chi gioca? Comincia con il numero o il nome: «{self._number_of(people[0])} {line}».")
        elif command in self._player_commands:
            self._player_commands[command](player)
        else:
            self._play(player, line)
        return True

    def _split_off_player(self, line: str, people: list[str]) -> tuple[str | None, str]:
        """Whose line it is, and the rest of it. Several people begin with a number or a name: "2 leone"."""
        if len(self._people) > 1:
            for person in sorted(people, key=len, reverse=True):  # Anna Maria is tried before Anna.
                for label in (str(self._number_of(person)), person.lower()):
                    if line.lower().startswith((f"{label} ", f"{label}:", f"{label}.")):
                        return person, line[len(label) + 1 :].strip()
        return (people[0] if len(people) == 1 else None), line

    def _may_quit(self) -> bool:
        """A game that the players want to keep is not left until it has been saved."""
        self._file.update()
        if self._file.path or not self._confirm("Salvo la partita?", default=False):
            return True
        return self._file.save_as("", self._confirm)

    def _play(self, player: str, answer: str) -> None:
        seat, round = self._ids[player], self._game.view().round
        try:
            if not self._room.play(seat, answer, self._now(), round=round):
                say("Scrivi una parola, oppure premi Invio per passare.")
        except CommandError as error:
            if error.code != "which_clue":
                raise
            drawing.tell(error.message)
            if chosen := self._choose_card(player):
                self._room.play(seat, answer, self._now(), round=round, card=chosen.card)

    def _play_spoken(self, player: str) -> None:
        """To rule on an answer that was said aloud, the table must know which card it was for."""
        round = self._game.view().round
        if chosen := self._choose_card(player):
            self._room.play(
                self._ids[player], None, self._now(), round=round, card=chosen.card, face=chosen.face
            )

    def _choose_card(self, player: str) -> Option | None:
        """Ask which of the cards that count in this round the player puts down."""
        view = self._game.view(player)
        playable = [option for option in view.options if option.letters]
        if not playable:
            drawing.tell("Nessuna delle tue carte conta in questo turno.")
            return None
        options = {str(number): option for number, option in enumerate(playable, 1)}
        clues = {card.id: f"  {card.text}" for card in view.hand} if view.reverse else {}
        for number, option in options.items():
            drawing.tell(f"{number:>3}. {' '.join(option.letters)}{clues.get(option.card, '')}")
        return options.get(self._ask_in_pause("Quale carta? (Invio per annullare) "))

    def _hint(self, player: str) -> None:
        self._room.hint(self._ids[player], self._now(), round=self._game.view().round)
        own_hints = [hint for hint in self._room_view().hints if hint.seat == self._ids[player]]
        drawing.tell(own_hints[-1].message)

    def _challenge(self, player: str) -> None:
        play_id = self._room_view(player).challengeable
        if play_id is None:
            say("Non c'è nessuna carta da contestare.")
        else:
            self._room.challenge(self._ids[player], play_id, self._now())

    def _tell_news(self) -> None:
        """Print and log the events since the last call. A new card and a question are shown elsewhere."""
        if self._log:
            self._log.add(self._game.log(since=self._next_event))
        for event in self._game.events(since=self._next_event):
            self._next_event = event.seq + 1
            if isinstance(event, Accepted | Rejected) and event.player in self._bots:
                say(f"{event.player}: «{event.answer}!»")
            if not isinstance(event, Revealed | RulingRequested):
                drawing.tell(event.message, _STYLES.get(type(event), "plain"))

    def _ask_in_pause(self, prompt: str) -> str:
        """Read a line while the bots wait."""
        started = time.monotonic()
        reply = ask(prompt) or ""
        self._seconds_paused += time.monotonic() - started
        return reply

    def _confirm(self, question: str, default: bool | None = None) -> bool:
        """Ask until the reply is yes or no. With `default=False`, an empty line is a no."""
        choices = "[s/N]" if default is False else "[s/n]"
        while True:
            reply = self._ask_in_pause(f"{question} {choices} ").lower()
            if reply in ("s", "si", "sì", "n", "no"):
                return reply.startswith("s")
            if not reply and default is not None:
                return default
            if reply == "/esci":
                raise EOFError

    def _help(self) -> None:
        print(_HELP)
        if len(self._people) > 1:
            say("Chi risponde comincia con il suo numero o il suo nome: «2 leone», «2 /suggerisci».")
