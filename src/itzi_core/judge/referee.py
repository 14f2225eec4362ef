"""The verdicts for one clue: what the answer says, held against the letters on the card."""

from itzi_core.italian.folding import accents, key_of
from itzi_core.judge.codes import STATUS_OF, Match, Reason, Status
from itzi_core.judge.finding import Finding
from itzi_core.judge.reading import Reader
from itzi_core.judge.verdict import Verdict, make_verdict
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.index import is_real
from itzi_core.lexicon.merged import MergedLexicon, Standing
from itzi_core.lexicon.parts import MAX_ANSWER

_TOO_LONG = Finding(Reason.TOO_LONG, None, (f"is longer than {MAX_ANSWER} characters",))
_OK, _EXACT, _DISPUTED = Reason.OK, Match.EXACT, Standing.DISPUTED  # an enum is slow to look into


class Referee:
    def __init__(self, table: MergedLexicon, catalog: Catalog, *, typos: bool, strict: bool) -> None:
        self.table = table
        self._id, self._text = table.clue.id, table.clue.text
        self._strict = strict
        self._reader = Reader(table, catalog, sounds=not strict, typos=typos)
        # Most answers are typed just as they are listed. This skips the chain, and gives what it would.
        self._as_listed = {
            form.text if form.text.islower() else form.text.lower(): form
            for form in table.listed.values()
            if form.standing < _DISPUTED
        }

    def check(self, answer: str, letters: str | None) -> Verdict:
        if len(answer) <= MAX_ANSWER and (form := self._as_listed.get(answer.lower())):
            key, entry, canonical, _, _ = form
            initial = key[0].upper()
            if letters is None or initial in letters:
                return make_verdict(
                    (self._id, self._text, answer, letters, _OK, _EXACT, entry, canonical, initial)
                )
        return self.verdict(answer, letters, self.find(answer, letters))

    def verdict(self, answer: str, letters: str | None, finding: Finding) -> Verdict:
        reason, initial, _, form, match, _ = finding
        answer = answer[: MAX_ANSWER + 1]
        if form is None or form.standing is Standing.WRONG:
            return make_verdict((self._id, self._text, answer, letters, reason, None, None, None, initial))
        return make_verdict(
            (self._id, self._text, answer, letters, reason, match, form.text, form.canonical, initial)
        )

    def find(self, answer: str, letters: str | None) -> Finding:
        if len(answer) > MAX_ANSWER:
            return _TOO_LONG
        finding = self._reader.read(answer)
        if self._strict and finding.form and finding.answers and _misaccented(answer, finding.form.text):
            finding = finding.then("but its accents are not the entry's", Reason.UNKNOWN_TAIL)
        if letters is None or finding.initial is None or STATUS_OF[finding.reason] is Status.INVALID:
            return finding
        if finding.initial in letters:
            return finding.then(f"{finding.initial} is among the letters")
        others = finding.other_initials
        if finding.reason is Reason.UNKNOWN_WORD and not self._strict:
            key = key_of(answer)
            others += "" if is_real(key) else self._reader.speller.other_initials(key)
        if other := next((letter for letter in others if letter in letters), None):
            reason = Reason.OTHER_INITIAL if finding.reason is Reason.OK else finding.reason
            return finding.then(
                f"{finding.initial} is not among the letters, but {other} may be meant", reason
            )
        return finding.then(f"{finding.initial} is not among the letters", Reason.WRONG_LETTER)


def _misaccented(answer: str, entry: str) -> bool:
    typed = accents(" ".join(word for word in answer.split() if word.lower() != "è"))
    return typed != accents(" ".join(word for word in entry.split() if word.lower() != "è"))
