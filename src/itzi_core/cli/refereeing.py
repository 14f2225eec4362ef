"""The conversation of `itzi referee`, in Italian, with a table that plays with real cards."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from itzi_core import Clue, DeckError, InputError, Judge, Reason, Status, Verdict
from itzi_core.cli.answer_line import split_answer
from itzi_core.cli.drawing import tell
from itzi_core.cli.prompt import line_reader
from itzi_core.cli.rulings import Rulings
from itzi_core.cli.terminal import paint, say
from itzi_core.cli.verdict_log import VerdictLog
from itzi_core.italian.folding import key_of, split_words
from itzi_core.italian.offensive import holds_slur
from itzi_core.italian.written_letters import letters_of
from itzi_core.lexicon.parts import without_lexicon

_HELP = """\
Scrivi l'indizio della carta, poi le risposte: «leone», o con le lettere «leone / SPQR».
  Invio            un altro indizio          /pesca            pesco io un indizio
  /lettere SPQR    le lettere che contano    /suggerisci [L]   qualche risposta
  /vale, /nonvale  decide il tavolo          /aiuto, /esci"""
_YES = ("s", "si", "sì", "vale", "si vale", "sì vale", "ok")
_NO = ("n", "no", "non vale")


class Refereeing:
    """`letters` count for every clue. `draw` gives the id of a clue, and `nearest` those of clues near a text."""

    def __init__(
        self,
        judge: Judge,
        log: VerdictLog,
        *,
        letters: str | None,
        draw: Callable[[], str],
        nearest: Callable[[str], tuple[str, ...]],
    ) -> None:
        self._judge, self._log, self._draw, self._nearest = judge, log, draw, nearest
        self._known_clues = judge.clues()
        self._read_line = line_reader(self._complete)
        self._clue: Clue | None = None
        self._letters = self._usual_letters = letters
        self._last_verdict: Verdict | None = None
        self._awaits_ruling = False
        self._rulings = Rulings()
        self._has_something_to_review = False
        # Each command is given the rest of its line.
        self._commands: dict[str, Callable[[str], None]] = {
            "/aiuto": lambda _: print(_HELP),
            "/indizio": self._take_clue,
            "/lettere": self._set_letters,
            "/nonvale": lambda _: self._rule(valid=False),
            "/pesca": lambda _: self._draw_clue(),
            "/suggerisci": self._hint,
            "/vale": lambda _: self._rule(valid=True),
        }

    def run(self) -> None:
        print(paint("ITZI", "bold"), "L'arbitro per chi gioca con le carte vere.")
        print(_HELP)
        with suppress(EOFError, KeyboardInterrupt):
            while (line := self._read_line(self._prompt())).lower() != "/esci":
                self._obey(line)
        if self._has_something_to_review and not self._log.has_failed:
            say(f"Per insegnare all'arbitro le vostre decisioni: itzi lexicon review {self._log.path}")

    def _prompt(self) -> str:
        if self._awaits_ruling:
            return "Vale? [s/n] "
        if self._clue is None:
            return "Indizio> "
        return f"Risposta [{self._letters}]> " if self._letters else "Risposta> "

    def _obey(self, line: str) -> None:
        was_asked, self._awaits_ruling = self._awaits_ruling, False
        command, _, rest = line.partition(" ")
        # "No" may be an answer, so it is a ruling only after our question. A bare "s" or "n" always is.
        is_ruling = line.lower() in _YES + _NO and (was_asked or len(line) == 1)
        if is_ruling and self._last_verdict is not None:
            self._rule(valid=line.lower() in _YES)
        elif command.lower() in self._commands:
            self._commands[command.lower()](rest.strip())
        elif line.startswith(("/", "?")):
            tell(f"Non conosco il comando {command}.")
            print(_HELP)
        elif not line:
            if not was_asked:  # After our question, Enter only declines to rule.
                self._clue = None
        elif self._clue is None or self._is_next_clue(self._clue, line):
            self._take_clue(line)
        else:
            self._answer(self._clue, line)

    def _is_next_clue(self, current: Clue, line: str) -> bool:
        """Someone who types "È un frutto" in place of an answer has turned up the next card."""
        other_cards = {key_of(clue.text) for clue in self._known_clues if clue != current}
        is_other_card = " " in line and key_of(line) in other_cards
        return is_other_card and not self._judge.check(current.id, line).is_valid

    def _take_clue(self, text: str) -> None:
        self._letters, self._last_verdict = self._usual_letters, None
        self._clue = self._judge.clue(text) if key_of(text) else None
        if self._clue is None:
            return
        if self._clue != without_lexicon(self._clue.text):
            tell(self._clue.text, "bold")
            if self._clue.unchecked:
                tell(f"Non so controllare «{self._clue.unchecked}»: lì decidete voi.", "unsure")
            return
        tell(f"Per «{self._clue.text}» non ho un elenco: controllo solo la lettera.", "unsure")
        if near := [f"«{self._judge.clue(id).text}»" for id in self._nearest(text)]:
            tell(f"Conosco invece {', '.join(near)}: per cambiare, premi Invio.")

    def _draw_clue(self) -> None:
        try:
            self._take_clue(self._draw())
        except DeckError as error:
            tell(f"Non riesco a pescare: {error}.", "error")

    def _set_letters(self, text: str) -> None:
        try:
            self._letters = letters_of(text) or None
        except InputError:
            _tell_bad_letters(text)
            return
        say(f"Contano le lettere {' '.join(self._letters)}." if self._letters else "Conta ogni lettera.")

    def _hint(self, text: str) -> None:
        if self._clue is None:
            say("Prima serve un indizio.")
            return
        try:
            letters = letters_of(text) or self._letters
        except InputError:
            _tell_bad_letters(text)
            return
        hints = self._judge.hints(self._clue.id, letters=letters, limit=3)
        tell(f"Per esempio: {', '.join(hints)}." if hints else "Non ho suggerimenti.")

    def _answer(self, clue: Clue, line: str) -> None:
        try:
            answer, letters = split_answer(line, lambda text: self._is_entry(clue, text))
        except InputError:
            _tell_bad_letters(line)
            return
        verdict = self._judge.check(clue.id, answer, letters=letters or self._letters)
        if verdict.reason is Reason.EMPTY:
            tell(verdict.message)
            return
        self._last_verdict = verdict
        self._log.add([verdict.to_dict()])
        ruled_valid = self._rulings.recall(verdict)
        if ruled_valid is not None:
            _tell_ruling("Avete già deciso", valid=ruled_valid)
            return
        tell(verdict.message, verdict.status)
        if verdict.status is Status.UNSURE:
            self._awaits_ruling = self._has_something_to_review = True

    def _is_entry(self, clue: Clue, text: str) -> bool:
        entry = self._judge.check(clue.id, text).entry
        return entry is not None and key_of(entry) == key_of(text)

    def _rule(self, *, valid: bool) -> None:
        verdict = self._last_verdict
        if verdict is None:
            say("Non c'è nessuna risposta su cui decidere.")
        elif holds_slur(split_words(verdict.answer), verdict.entry or ""):
            say("Un insulto non vale mai.")
        else:
            self._rulings.remember(verdict, valid=valid)
            self._log.add([verdict.to_dict() | {"ruled": valid}])
            self._has_something_to_review = True
            _tell_ruling("Va bene", valid=valid)

    def _complete(self, typed: str) -> Iterator[str]:
        """Complete commands and clues. Answers are never completed, since that would be a hint."""
        command, _, rest = typed.partition(" ")
        if command == "/indizio":
            yield from (f"/indizio {text}" for text in self._clues_with(rest))
        elif typed.startswith("/"):
            yield from (name for name in (*self._commands, "/esci") if name.startswith(typed))
        elif self._clue is None:
            yield from self._clues_with(typed)

    def _clues_with(self, words: str) -> list[str]:
        """The texts of the clues that hold all these words or parts of words, the shortest first."""
        keys = [key_of(word) for word in words.split()]
        texts = [clue.text for clue in self._known_clues if all(key in key_of(clue.text) for key in keys)]
        return sorted(texts, key=lambda text: (len(text), text))


def _tell_bad_letters(text: str) -> None:
    tell(f"«{text}» non sono lettere dalla A alla Z.")


def _tell_ruling(opening: str, *, valid: bool) -> None:
    if valid:
        tell(f"{opening}: vale.", "valid")
    else:
        tell(f"{opening}: non vale.", "invalid")
