"""The public face of the judge."""

import sys
from collections.abc import Iterable
from copy import copy
from itertools import islice
from typing import Literal

from itzi_core._text import printable, quoted
from itzi_core.errors import InputError
from itzi_core.italian.alphabet import parse_letters
from itzi_core.italian.folding import key_of
from itzi_core.judge.choice import Decision, decide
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
        return decide(view, answer, _parsed(letters), typos=self._typos, strict=self._strict)

    def check_heard(
        self, clue: str, heard: Iterable[str], *, letters: Iterable[str] | None = None
    ) -> Verdict:
        """Judge a spoken answer by a recogniser's guesses, the best first.

        The verdict's `answer` is what was understood. Speech has no spelling, so `strict_spelling` plays no part.
        """
        from itzi_core.judge.guesses import as_guesses
        from itzi_core.judge.hearing import weigh

        view, wanted = self._view(clue), _parsed(letters)
        return weigh(as_guesses(heard), lambda guess: decide(view, guess, wanted).verdict, view)

    def explain(self, clue: str, answer: str, *, letters: Iterable[str] | None = None) -> list[str]:
        """The steps that lead to `check`'s verdict, in English. For people: the wording may change."""
        verdict, said, chosen = self._decide(clue, answer, letters)
        steps = [
            f"clue: {verdict.clue} (coverage {self._view(clue).clue.coverage})",
            f"words: {' '.join(said.words)}",
            *(f"rule: {rule.name}" for rule in chosen.rules),
        ]
        if form := chosen.form:
            steps.append(f"entry: {form.text} ({form.standing.name.lower()}, matched as {chosen.match})")
        return [printable(step) for step in (*steps, f"verdict: {verdict.status} ({verdict.reason})")]

    def clues(self) -> list[Clue]:
        """Every clue, without loading any lexicon."""
        return list(self._catalog.clues.values())

    def clue(self, clue: str) -> Clue:
        """The clue with this id, this text or another wording of it."""
        if self._takes_any_clue and isinstance(clue, str) and key_of(clue[:MAX_ANSWER]):
            return self._catalog.seek(clue) or without_lexicon(clue)
        return self._catalog.find(clue)

    def clue_heard(self, heard: Iterable[str]) -> str | None:
        """The text of the clue that a recogniser's guesses are, or sound like. Else the best guess, or None."""
        from itzi_core.judge.guesses import as_guesses
        from itzi_core.judge.hearing import sounding_like

        guesses = as_guesses(heard)
        found = next(filter(None, map(self._catalog.seek, guesses)), None)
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
        return [form.text for form in view.accepted() if form.text not in view.card.mere_echoes]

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
        verdicts = (self.check(id, answer) for id in self._catalog.clues)
        return [verdict for verdict in verdicts if verdict.is_valid]

    def preload(self) -> "Judge":
        """Compile the user's lexicons and import all that a check can need now, rather than on first use."""
        for id in self._catalog.clues:
            self._view(id)
        for id in islice(self._catalog.clues, 1):
            self.check(id, "ehm, zurlipotti 2")
        return self

    def _view(self, clue: str) -> ClueView:
        """What is known about a clue. It is remembered under the id or the wording that was used."""
        if isinstance(clue, str) and clue in self._views:
            return self._views[clue]
        found = self.clue(clue)
        view = ClueView(self._catalog, found, None if clue == found.id else clue[:MAX_ANSWER])
        if len(self._views) < _MOST_WORDINGS and len(clue) <= MAX_ANSWER:
            self._views[clue] = view
        return view


def _parsed(letters: Iterable[str] | None) -> str | None:
    return None if letters is None else parse_letters(letters)
