"""The public face of the judge."""

import sys
from collections.abc import Iterable
from copy import copy
from itertools import islice
from typing import Literal

from itzi_core._text import printable, quoted
from itzi_core.clues.composed import ComposedView
from itzi_core.clues.reading import Composition, read_card
from itzi_core.errors import InputError
from itzi_core.italian.alphabet import parse_letters
from itzi_core.italian.folding import key_of
from itzi_core.judge.choice import Decision, decide, left_to_the_table
from itzi_core.judge.hints import hints
from itzi_core.judge.verdict import Verdict
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.parts import MAX_ANSWER, Clue, without_lexicon
from itzi_core.lexicon.sources import LexiconSource, read_all
from itzi_core.lexicon.view import ClueView

#: A judge remembers so many wordings of clues, so that a server's memory does not grow with what people type.
_MOST_WORDINGS = 4096


class Judge:
    """Checks Italian answers against clues. Safe to share between threads; writes no files.

    `lexicons` are YAML files, folders of them, or `Lexicon` objects, laid over the shipped ones;
    with `builtin=False` only they are offered. `typos=False` refuses slips of the fingers, and
    `strict_spelling=True` also sound-alikes and wrong accents. With `unknown_clues="unsure"` a clue that has
    no lexicon is no error: its answers are judged on their letter, and are otherwise unsure.
    """

    def __init__(
        self,
        *,
        lexicons: LexiconSource | Iterable[LexiconSource] = (),
        builtin: bool = True,
        typos: bool = True,
        strict_spelling: bool = False,
        unknown_clues: Literal["error", "unsure"] = "error",
    ) -> None:
        if unknown_clues not in ("error", "unsure"):
            raise InputError(f"unknown_clues must be error or unsure, not {quoted(unknown_clues)}")
        self._takes_any_clue = unknown_clues == "unsure"
        self._catalog = Catalog(read_all(lexicons), builtin=builtin)
        self._typos = typos
        self._strict = strict_spelling
        self._views: dict[str, ClueView] = {}

    def check(self, clue: str, answer: str, *, letters: Iterable[str] | None = None) -> Verdict:
        """Judge an answer to a clue, given by id or in any wording. With `letters`, it must start with one of them.

        No answer string raises. An unknown clue raises `UnknownClueError`, bad letters `InputError`.
        """
        return self._decide(clue, answer, letters).verdict

    def _decide(self, clue: str, answer: str, letters: Iterable[str] | None) -> Decision:
        view = self._view(clue)
        if not isinstance(answer, str):
            raise InputError(f"an answer must be text, not {quoted(answer)}")
        decision = decide(view, answer, _parsed(letters), typos=self._typos, strict=self._strict)
        return decision._replace(verdict=left_to_the_table(view, decision.verdict))

    def check_heard(
        self, clue: str, heard: Iterable[str], *, letters: Iterable[str] | None = None
    ) -> Verdict:
        """Judge a spoken answer by a recogniser's guesses, the best first.

        The verdict's `answer` is what was understood. Speech has no spelling, so `strict_spelling` plays no part.
        """
        from itzi_core.judge.guesses import as_guesses
        from itzi_core.judge.hearing import weigh

        view, wanted = self._view(clue), _parsed(letters)
        verdict = weigh(as_guesses(heard), lambda guess: decide(view, guess, wanted).verdict, view)
        return left_to_the_table(view, verdict)

    def explain(self, clue: str, answer: str, *, letters: Iterable[str] | None = None) -> list[str]:
        """The steps that lead to `check`'s verdict, in English. For people: the wording may change."""
        verdict, said, chosen = self._decide(clue, answer, letters)
        steps = [
            f"clue: {verdict.clue} (coverage {self._view(clue).clue.coverage})",
            *([f"read as: {self.reading(clue)}"] if isinstance(self._view(clue), ComposedView) else []),
            f"words: {' '.join(said.words)}",
            *(f"rule: {rule.name}" for rule in chosen.rules),
        ]
        if form := chosen.form:
            steps.append(f"entry: {form.text} ({form.standing.name.lower()}, matched as {chosen.match})")
        return [printable(step) for step in (*steps, f"verdict: {verdict.status} ({verdict.reason})")]

    def reading(self, clue: str) -> str:
        """How a card is read, in English: "frutto and clue e-rosso". For people: the wording may change."""
        view = self._view(clue)
        if isinstance(view, ComposedView):
            return printable(str(view.composition))
        return view.clue.id if self._catalog.offers(view.clue) else "no lexicon: only the letter is judged"

    def clues(self, *, extra: bool = False) -> list[Clue]:
        """The clues that may be dealt: our main ones and the user's. `extra` adds the lists for other games' cards."""
        return [clue for id, clue in self._catalog.clues.items() if extra or not self._catalog.is_extra(id)]

    def clue(self, clue: str) -> Clue:
        """The clue with this id, this text or another wording of it; or else one composed of those that we have."""
        found = self._read(clue)
        return found.clue if isinstance(found, Composition) else found

    def _read(self, clue: str) -> Clue | Composition:
        is_text = isinstance(clue, str) and bool(key_of(clue[:MAX_ANSWER]))
        if found := is_text and read_card(self._catalog, clue):
            return found
        return without_lexicon(clue) if is_text and self._takes_any_clue else self._catalog.find(clue)

    def clue_heard(self, heard: Iterable[str]) -> str | None:
        """The text of the clue that a recogniser's guesses are, or sound like. Else the best guess, or None."""
        from itzi_core.judge.guesses import as_guesses
        from itzi_core.judge.hearing import sounding_like

        guesses = as_guesses(heard)
        read = (read_card(self._catalog, guess) for guess in guesses)
        clues = [one.clue if isinstance(one, Composition) else one for one in read if one]
        found = next((clue for clue in clues if not clue.unchecked), None)
        texts = [clue.text for clue in self.clues()]
        return found.text if found else sounding_like(guesses, texts) or guesses[0] or None

    def for_any_clue(self) -> "Judge":
        """A judge like this one, with `unknown_clues="unsure"`. They share what they have compiled."""
        judge = copy(self)
        judge._takes_any_clue, judge._views = True, {}
        return judge

    def entries(self, clue: str) -> list[str]:
        """Every spelling that the clue accepts as listed, in included lexicons too."""
        view = self._view(clue)
        return [
            form.text
            for form in view.accepted()
            if not form.unchecked and form.text not in view.card.mere_echoes
        ]

    def hints(
        self,
        clue: str,
        *,
        letters: Iterable[str] | None = None,
        limit: int | None = 5,
        familiar_only: bool = False,
    ) -> list[str]:
        """Right answers that start with one of `letters`, the most familiar first. None is no limit."""
        if limit is not None and (not isinstance(limit, int) or limit < 0):
            raise InputError(f"the limit must be 0 or more, not {quoted(limit)}")
        found = hints(self._view(clue), _parsed(letters), familiar_only=familiar_only)
        return list(found if limit is None else islice(found, min(limit, sys.maxsize)))

    def lookup(self, answer: str) -> list[Verdict]:
        """The valid verdicts that an answer gets among all clues."""
        verdicts = (self.check(clue.id, answer) for clue in self.clues())
        return [verdict for verdict in verdicts if verdict.is_valid]

    def preload(self) -> "Judge":
        """Compile the user's lexicons and import all that a check can need now, rather than on first use."""
        for clue in self.clues():
            self._view(clue.id)
        for id in islice(self._catalog.clues, 1):
            self.check(id, "ehm, zurlipotti 2")
        return self

    def _view(self, clue: str) -> ClueView:
        """What is known about a clue. It is remembered under the id or the wording that was used."""
        if isinstance(clue, str) and clue in self._views:
            return self._views[clue]
        found = self._read(clue)
        if isinstance(found, Composition):
            view: ClueView = ComposedView(self._catalog, found)
        else:
            view = ClueView(self._catalog, found, None if clue == found.id else clue[:MAX_ANSWER])
        if len(self._views) < _MOST_WORDINGS and len(clue) <= MAX_ANSWER:
            self._views[clue] = view
        return view


def _parsed(letters: Iterable[str] | None) -> str | None:
    return None if letters is None else parse_letters(letters)
