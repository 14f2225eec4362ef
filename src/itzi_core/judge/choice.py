"""From the candidates and the letters on the card to one verdict."""

from itzi_core.italian.folding import accents, join_key
from itzi_core.italian.offensive import holds_slur
from itzi_core.italian.utterance import utterance
from itzi_core.judge import unlisted
from itzi_core.judge.candidate import Candidate, Fit, Rule
from itzi_core.judge.candidates import Search
from itzi_core.judge.codes import STATUS_OF, Reason, Status
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.spelling import other_initials
from itzi_core.judge.verdict import USUAL, Verdict
from itzi_core.lexicon.forms import Standing
from itzi_core.lexicon.parts import MAX_ANSWER

TOO_LONG = Rule(f"it is longer than {MAX_ANSWER} characters", "È un animale | " + "leone " * 40)
TIE = Rule("another reading, with another initial, is as good")
ACCENT = Rule("but its accents are not the entry's")
OTHER_LETTER = Rule(
    "its initial is not among the letters, but another may be meant", "È un fiume | fiume Po | F"
)
WRONG_LETTER = Rule("its initial is not among the letters", "È un frutto | ananas | SPQR")
AFTER_ARTICLE = Rule("a title also counts on the word after its article", "È un film | Il re leone | R")

_TOO_LONG = Candidate(Fit.UNLISTED, Reason.TOO_LONG, None, (TOO_LONG,))
_WRONG = Standing.WRONG


def decide(k: Knowledge, answer: str, letters: str | None, *, typos: bool, strict: bool) -> Candidate:
    """The whole walk, from the text to the candidate that the verdict is made of."""
    if len(answer) > MAX_ANSWER:
        return _TOO_LONG
    said = utterance(answer)
    if not said.words:
        return unlisted.EMPTY
    candidates = Search(k, not strict, typos).candidates(said)
    chosen = candidates[0] if len(candidates) == 1 else _best(candidates)
    if holds_slur(said.words, chosen.form.text if chosen.form else ""):
        return Candidate(Fit.UNLISTED, Reason.NOT_IN_CATEGORY, said.words[0][0].upper(), (unlisted.SLUR,))
    is_entry = strict and chosen.reason in (Reason.OK, Reason.DISPUTED)
    if is_entry and chosen.form and accents(chosen.typed) != accents(chosen.form.text):
        chosen = chosen.then(ACCENT, Reason.WRONG_ACCENT)
    if letters is None or chosen.initial is None or chosen.initial in letters:
        return chosen
    if STATUS_OF[chosen.reason] is Status.INVALID:
        return chosen
    if chosen.second_initial and chosen.second_initial in letters:
        return chosen._replace(initial=chosen.second_initial).then(AFTER_ARTICLE)
    others = chosen.other_initials
    if (
        chosen.reason is Reason.UNKNOWN_WORD
        and not strict
        and not k.word(key := join_key(said.words)).is_real
    ):
        others += other_initials(k, key)  # the slip may be in the first letter
    if any(letter in letters for letter in others):
        return chosen.then(OTHER_LETTER, Reason.OTHER_INITIAL if chosen.reason is Reason.OK else None)
    return chosen.then(WRONG_LETTER, Reason.WRONG_LETTER)


def _best(candidates: list[Candidate]) -> Candidate:
    """By `Fit`; then the longer head, the one that is spelled right, and the one after the clue's noun."""
    first, second, *_ = sorted(candidates, key=_rank)
    if first.initial != second.initial and _rank(first) == _rank(second) and first.reason is Reason.OK:
        return first._replace(other_initials=second.initial or "").then(TIE, Reason.AMBIGUOUS)
    return first


def _rank(candidate: Candidate) -> tuple[int, int, bool, int]:
    is_misspelt = candidate.match in ("sound", "typo")
    return candidate.fit, -candidate.length, is_misspelt, -candidate.start


def verdict_of(k: Knowledge, answer: str, letters: str | None, chosen: Candidate) -> Verdict:
    form = chosen.form if chosen.form and chosen.form.standing is not _WRONG else None
    return Verdict(
        clue=k.clue.id,
        clue_text=k.clue.text,
        answer=answer[: MAX_ANSWER + 1],
        letters=letters,
        reason=chosen.reason,
        match=chosen.match if form else None,
        entry=form.text if form else None,
        canonical=form.canonical if form else None,
        initial=chosen.initial,
        known_as=chosen.known_as,
        confidence=USUAL if chosen.confidence is None else chosen.confidence,
    )
