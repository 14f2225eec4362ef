"""The public face of the judge."""

from collections.abc import Iterable
from itertools import islice

from itzi_core._text import printable, quoted
from itzi_core.errors import InputError
from itzi_core.italian.folding import parse_letters, split_words
from itzi_core.italian.wordlist import word_list
from itzi_core.judge.hints import hints
from itzi_core.judge.referee import Referee
from itzi_core.judge.tails import check_groups
from itzi_core.judge.verdict import Verdict
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.parts import MAX_ANSWER, Clue
from itzi_core.lexicon.sources import LexiconSource, read_all

_MOST_NAMES = 4096


class Judge:
    """Checks Italian answers against clues. Safe to share between threads; writes no files.

    `lexicons` are YAML files, folders of them, or `Lexicon` objects, laid over the shipped ones;
    with `builtin=False` only they are offered. `typos=False` refuses slips of the fingers, and
    `strict_spelling=True` also sound-alikes and wrong accents.
    """

    def __init__(
        self,
        *,
        lexicons: LexiconSource | Iterable[LexiconSource] = (),
        builtin: bool = True,
        typos: bool = True,
        strict_spelling: bool = False,
    ) -> None:
        own = read_all(lexicons)
        for lexicon in own:
            check_groups(lexicon)
        self._catalog = Catalog(own, builtin=builtin)
        self._typos = typos
        self._strict = strict_spelling
        self._referees: dict[str, Referee] = {}

    def check(self, clue: str, answer: str, *, letters: Iterable[str] | None = None) -> Verdict:
        """Judge an answer to a clue, given by id or text. With `letters`, it must start with one of them.

        No answer string raises. An unknown clue raises `UnknownClueError`, bad letters `InputError`.
        """
        try:
            referee = self._referees[clue]
        except (KeyError, TypeError):
            referee = self._referee(clue)
        if not isinstance(answer, str):
            raise InputError(f"an answer must be text, not {quoted(answer)}")
        return referee.check(answer, None if letters is None else parse_letters(letters))

    def explain(self, clue: str, answer: str, *, letters: Iterable[str] | None = None) -> list[str]:
        """The steps that lead to `check`'s verdict, in English. For people: the wording may change."""
        verdict = self.check(clue, answer, letters=letters)
        referee = self._referee(clue)
        finding = referee.find(answer, verdict.letters)
        steps = [
            f"clue: {verdict.clue} (coverage {referee.table.clue.coverage})",
            f"words: {' '.join(split_words(answer[:MAX_ANSWER]))}",
            *finding.steps,
        ]
        if form := finding.form:
            steps.append(f"entry: {form.text} ({form.standing.name.lower()}, matched as {finding.match})")
        return [printable(step) for step in (*steps, f"verdict: {verdict.status} ({verdict.reason})")]

    def clues(self) -> list[Clue]:
        """Every clue, without loading any lexicon."""
        return list(self._catalog.clues.values())

    def clue(self, clue: str) -> Clue:
        """The clue with this id or text."""
        return self._catalog.find(clue)

    def entries(self, clue: str) -> list[str]:
        """Every spelling that the clue accepts as listed, in included lexicons too."""
        return [form.text for form in self._referee(clue).table.listed.values() if form.accepted]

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
        wanted = None if letters is None else parse_letters(letters)
        table = self._referee(clue).table
        most = len(table.listed) if limit is None else min(limit, len(table.listed))
        return list(islice(hints(table, wanted, familiar_only=familiar_only), most))

    def lookup(self, answer: str) -> list[Verdict]:
        """The valid verdicts that an answer gets among all clues. Loads every lexicon."""
        verdicts = (self.check(id, answer) for id in self._catalog.clues)
        return [verdict for verdict in verdicts if verdict.is_valid]

    def preload(self) -> "Judge":
        """Read every lexicon and the word list now, rather than on first use."""
        for id in self._catalog.clues:
            _ = self._referee(id).table.forms
        word_list()
        return self

    def _referee(self, clue: str) -> Referee:
        id = self._catalog.find(clue).id
        referee = self._referees.get(id)
        if referee is None:
            new = Referee(self._catalog.table(id), self._catalog, typos=self._typos, strict=self._strict)
            referee = self._referees.setdefault(id, new)
        if len(self._referees) < _MOST_NAMES and len(clue) <= MAX_ANSWER:
            self._referees[clue] = referee
        return referee
