"""`itzi referee`: a conversation in Italian with a table that plays with real cards."""

import random
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import suppress

from itzi_core import Clue, InputError, Judge, Reason, Status, UnknownClueError, Verdict, build_deck
from itzi_core.cli import drawing
from itzi_core.cli.clue_choice import add_clue_options
from itzi_core.cli.letters import letters_of
from itzi_core.cli.options import (
    add_lexicons_option,
    data_folder,
    given_letters,
    lexicons,
    make_judge,
)
from itzi_core.cli.prompt import line_reader
from itzi_core.cli.terminal import paint, say
from itzi_core.cli.verdict_log import VerdictLog
from itzi_core.game.memory import Keys, entry_keys, ruling_keys
from itzi_core.italian.folding import key_of, parse_letters, split_words
from itzi_core.italian.offensive import holds_slur

_HELP = """\
Scrivi l'indizio della carta, poi le risposte: «leone», o con le lettere «leone / SPQR».
  Invio            un altro indizio          /pesca            pesco io un indizio
  /lettere SPQR    le lettere che contano    /suggerisci [L]   qualche risposta
  /vale, /nonvale  decide il tavolo          /aiuto, /esci"""
_YES, _NO = ("s", "si", "sì", "vale", "si vale", "sì vale", "ok"), ("n", "no", "non vale")
#: Letters after a slash or in brackets, or four consonants after the answer.
_WITH_LETTERS = r"(?i)(.*?\S)(?:\s*/\s*([a-z][a-z ,]*)|\s*\(([a-z ,]+)\)|\s+([b-df-hj-np-tv-z]{4}))"
#: Four capitals before or after an answer that is not all in capitals.
_WITH_CAPITALS = r"([A-Z]{4})[\s:,]+(.*[a-z].*)|(.*[a-z].*?)[\s:,]+([A-Z]{4})"
_NOT_THE_WORD = (Reason.WRONG_LETTER, Reason.EMPTY, Reason.TOO_LONG)


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--letters", help="the letters that count, unless /lettere gives a clue others")
    parser.add_argument(
        "--log",
        metavar="FILE",
        help="add verdicts and rulings there (default: ~/.local/share/itzi/referee.jsonl)",
    )
    add_clue_options(parser)
    add_lexicons_option(parser)
    parser.set_defaults(unknown_clues="unsure")


def run(args: Namespace) -> int:
    log = VerdictLog(args.log or data_folder() / "referee.jsonl")
    Refereeing(make_judge(args), args, given_letters(args), log).run()
    return 0


class Refereeing:
    def __init__(self, judge: Judge, args: Namespace, letters: str | None, log: VerdictLog) -> None:
        self._judge, self._args, self._letters, self._log = judge, args, letters, log
        self._usual_letters = letters
        self._known = judge.clues()
        self._read = line_reader(self._complete)
        self._rng = random.Random(args.seed)
        self._pile: list[str] = []
        self._clue: Clue | None = None
        self._last: Verdict | None = None  # what a ruling would be about
        self._asking = False
        self._rulings: dict[str, dict[str, bool]] = {}  # by clue and by key
        self._to_review = False
        self._commands: dict[str, Callable[[str], None]] = {
            "/aiuto": lambda _: print(_HELP),
            "/indizio": self._take_clue,
            "/lettere": self._set_letters,
            "/nonvale": lambda _: self._rule(valid=False),
            "/pesca": self._draw,
            "/suggerisci": self._hint,
            "/vale": lambda _: self._rule(valid=True),
        }

    def run(self) -> None:
        print(paint("ITZI", "bold"), "L'arbitro per chi gioca con le carte vere.")
        print(_HELP)
        with suppress(EOFError, KeyboardInterrupt):
            while (line := self._read(self._prompt())).lower() != "/esci":
                self._obey(line)
        if self._to_review and not self._log.has_failed:
            say(f"Per insegnare all'arbitro le vostre decisioni: itzi lexicon review {self._log.path}")

    def _prompt(self) -> str:
        if self._asking:
            return "Vale? [s/n] "
        letters = f" [{self._letters}]" if self._letters else ""
        return "Indizio> " if self._clue is None else f"Risposta{letters}> "

    def _obey(self, line: str) -> None:
        asking, self._asking = self._asking, False
        command, _, rest = line.partition(" ")
        if self._last is not None and line.lower() in _YES + _NO and (asking or len(line) == 1):
            self._rule(valid=line.lower() in _YES)
        elif command.lower() in self._commands:
            self._commands[command.lower()](rest.strip())
        elif line.startswith(("/", "?")):
            drawing.tell(f"Non conosco il comando {command}.")
            print(_HELP)
        elif not line:
            self._clue = self._clue if asking else None
        elif self._clue is None or self._is_next_clue(line):
            self._take_clue(line)
        else:
            self._answer(self._clue, line)

    def _is_next_clue(self, line: str) -> bool:
        """Someone who types "È un frutto" in place of an answer has turned up the next card."""
        assert self._clue is not None
        is_card = " " in line and any(
            key_of(line) == key_of(clue.text) for clue in self._known if clue != self._clue
        )
        return is_card and not self._judge.check(self._clue.id, line).is_valid

    def _take_clue(self, text: str) -> None:
        self._letters = self._usual_letters
        self._clue, self._last = self._judge.clue(text) if key_of(text) else None, None
        if self._clue in self._known:
            assert self._clue is not None
            drawing.tell(self._clue.text, "bold")
        elif self._clue:
            drawing.tell(f"Per «{self._clue.text}» non ho un elenco: controllo solo la lettera.", "unsure")
            try:
                Judge(lexicons=lexicons(self._args)).clue(text)
            except UnknownClueError as error:
                if near := [f"«{self._judge.clue(id).text}»" for id in error.nearest]:
                    drawing.tell(f"Conosco invece {', '.join(near)}: per cambiare, premi Invio.")

    def _draw(self, _: str) -> None:
        """No clue comes twice before all have come."""
        if not self._pile:
            args = self._args
            deck = build_deck(
                judge=self._judge, clues=args.clue, theme=args.theme, difficulty=args.difficulty
            )
            self._pile = sorted({card.clue_id for card in deck.clue_cards})
            self._rng.shuffle(self._pile)
        self._take_clue(self._pile.pop())

    def _set_letters(self, text: str) -> None:
        with suppress(InputError):
            self._letters = self._parsed(text) or None
            say(f"Contano le lettere {' '.join(self._letters)}." if self._letters else "Conta ogni lettera.")

    def _parsed(self, letters: str) -> str:
        try:
            return letters_of(letters) or ""
        except InputError:
            drawing.tell(f"«{letters}» non sono lettere dalla A alla Z.")
            raise

    def _hint(self, text: str) -> None:
        if self._clue is None:
            say("Prima serve un indizio.")
            return
        with suppress(InputError):
            hints = self._judge.hints(self._clue.id, letters=self._parsed(text) or self._letters, limit=3)
            drawing.tell(f"Per esempio: {', '.join(hints)}." if hints else "Non ho suggerimenti.")

    def _answer(self, clue: Clue, line: str) -> None:
        with suppress(InputError):
            answer, letters = self._split(clue, line)
            verdict = self._judge.check(clue.id, answer, letters=letters)
            if verdict.reason is Reason.EMPTY:
                drawing.tell(verdict.message)
                return
            self._last, ruled = verdict, self._ruled(verdict)
            self._log.add([verdict.to_dict()])
            if ruled is None:
                drawing.tell(verdict.message, verdict.status)
                self._asking = verdict.status is Status.UNSURE
                self._to_review |= self._asking
            else:
                drawing.tell(
                    f"Avete già deciso: {'vale' if ruled else 'non vale'}.", "valid" if ruled else "invalid"
                )

    def _split(self, clue: Clue, line: str) -> tuple[str, str | None]:
        """The answer and its letters. A listed name keeps its slash and its capitals: AC/DC, FIAT Panda."""
        if not self._is_entry(clue, line):
            found = re.fullmatch(_WITH_LETTERS, line)
            letters = key_of(found[2] or found[3] or found[4]) if found else ""
            if found and (
                line.rstrip(")")[-1].isupper() or (len(letters) <= 4 and not self._is_entry(clue, letters))
            ):
                return found[1], parse_letters(letters)
            if found := re.fullmatch(_WITH_CAPITALS, line):
                return found[2] or found[3], found[1] or found[4]
        return line, self._letters

    def _is_entry(self, clue: Clue, text: str) -> bool:
        entry = self._judge.check(clue.id, text).entry
        return entry is not None and key_of(entry) == key_of(text)

    def _ruled(self, verdict: Verdict) -> bool | None:
        """What the table said of this word before. No ruling mends a wrong letter."""
        fits = (
            verdict.letters is None
            or verdict.status is Status.UNSURE
            or (verdict.initial or "?") in verdict.letters
        )
        rulings = self._rulings.get(verdict.clue, {}) if fits and verdict.reason not in _NOT_THE_WORD else {}
        return next((rulings[key] for key in sorted(_keys(verdict).seek) if key in rulings), None)

    def _rule(self, *, valid: bool) -> None:
        if self._last is None:
            say("Non c'è nessuna risposta su cui decidere.")
            return
        if holds_slur(split_words(self._last.answer), self._last.entry or ""):
            say("Un insulto non vale mai.")
            return
        if self._last.reason not in _NOT_THE_WORD:
            rulings, keys = self._rulings.setdefault(self._last.clue, {}), _keys(self._last)
            rulings.update(dict.fromkeys([*keys.store, *keys.seek.intersection(rulings)], valid))
        self._log.add([self._last.to_dict() | {"ruled": valid}])
        self._to_review = True
        drawing.tell("Va bene: vale." if valid else "Va bene: non vale.", "valid" if valid else "invalid")

    def _complete(self, typed: str) -> Iterator[str]:
        """Commands and clues. Answers are never completed: that would be a hint."""
        command, _, rest = typed.partition(" ")
        if command == "/indizio" or (self._clue is None and not typed.startswith("/")):
            prefix, words = ("/indizio ", rest) if command == "/indizio" else ("", typed)
            keys = [key_of(word) for word in words.split()]
            texts = sorted(clue.text for clue in self._known if all(key in key_of(clue.text) for key in keys))
            yield from (prefix + text for text in sorted(texts, key=len))
        elif typed.startswith("/"):
            yield from (name for name in (*self._commands, "/esci") if name.startswith(typed))


def _keys(verdict: Verdict) -> Keys:
    """A ruling on a misspelling is one on the word."""
    return (
        entry_keys(verdict)
        if verdict.is_valid and verdict.match in ("sound", "typo")
        else ruling_keys(verdict)
    )
