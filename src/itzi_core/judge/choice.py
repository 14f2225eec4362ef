"""From the candidates and the letters on the card to one verdict."""

from dataclasses import replace
from typing import NamedTuple

from itzi_core.italian.folding import join_key
from itzi_core.italian.offensive import holds_slur
from itzi_core.italian.utterance import Utterance, utterance
from itzi_core.judge import no_answer, unlisted
from itzi_core.judge.candidate import Candidate, Fit
from itzi_core.judge.candidates import Search
from itzi_core.judge.codes import STATUS_OF, Match, Reason, Status
from itzi_core.judge.echoes import whole_card
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.rule import Rule
from itzi_core.judge.spelling import other_initials
from itzi_core.judge.strict import proofread
from itzi_core.judge.synonyms import as_its_sense
from itzi_core.judge.verdict import USUAL, Verdict
from itzi_core.lexicon.parts import MAX_ANSWER

TOO_LONG = Rule(f"it is longer than {MAX_ANSWER} characters", "È un animale | " + "leone " * 40)
TIE = Rule("another reading, with another initial, is as good")
MISSPELT = Rule("it misspells an entry, which is not forgiven")
OTHER_LETTER = Rule(
    "its initial is not among the letters, but another may be meant", "È un fiume | fiume Po | F"
)
WRONG_LETTER = Rule("its initial is not among the letters", "È un frutto | ananas | SPQR")
AFTER_ARTICLE = Rule("a title also counts on the word after its article", "È un film | Il re leone | R")

_MENDED = (Match.SOUND, Match.TYPO)
_UNLISTED = (Reason.UNKNOWN_WORD, Reason.NOT_IN_CATEGORY, Reason.NOT_A_WORD)


class Decision(NamedTuple):
    """A verdict, with the words and the candidate that it was made of."""

    verdict: Verdict
    said: Utterance
    chosen: Candidate


def decide(
    k: Knowledge, answer: str, letters: str | None, *, typos: bool = True, strict: bool = False
) -> Decision:
    """The whole walk, from the text to the verdict."""
    said = utterance(answer[:MAX_ANSWER])
    if len(answer) > MAX_ANSWER:
        chosen = Candidate(Fit.UNLISTED, Reason.TOO_LONG, None, (TOO_LONG,))
    elif not said.words:
        chosen = no_answer.EMPTY
    elif echo := whole_card(k, said):
        chosen = echo
    elif strict:
        chosen = _strictly(k, said, letters)
    else:
        chosen = _choose(k, said, Search(k, sounds=True, typos=typos))
        chosen = _on_letters(_with_slips_of_initial(k, said, chosen, letters), letters)
    return Decision(_verdict(k, answer, letters, chosen), said, chosen)


def _choose(k: Knowledge, said: Utterance, search: Search) -> Candidate:
    chosen = as_its_sense(k, said, _best(search.run(said)), lambda name: _as_it_stands(k, name))
    is_disguised = chosen.fit >= Fit.WITH_COMPLEMENT and unlisted.hides_slur(k, said.typed)
    if is_disguised or holds_slur(said.words, chosen.form.text if chosen.form else ""):
        return Candidate(Fit.UNLISTED, Reason.NOT_IN_CATEGORY, said.words[0][0].upper(), (unlisted.SLUR,))
    return chosen


def _as_it_stands(k: Knowledge, name: str) -> Candidate:
    return _best(Search(k, sounds=False, typos=False).run(utterance(name)))


def _strictly(k: Knowledge, said: Utterance, letters: str | None) -> Candidate:
    """Nothing is mended. But where a lenient judge would have mended the answer, the verdict names the entry."""
    chosen = _on_letters(proofread(k, _choose(k, said, Search(k, sounds=False, typos=False))), letters)
    if chosen.reason in _UNLISTED and not chosen.misspelt:
        meant = _choose(k, said, Search(k, sounds=True, typos=True))
        if meant.reason is Reason.OK and meant.match in _MENDED:
            return replace(
                chosen.then(MISSPELT), form=meant.form, match=meant.match, known_as=None, misspelt=True
            )
    return chosen


def _best(candidates: list[Candidate]) -> Candidate:
    """The candidate that ranks first. If it is valid but ties with one on another initial, it is only unsure."""
    first, *others = sorted(candidates, key=_rank)
    is_tied = bool(others) and _rank(first) == _rank(others[0]) and first.initial != others[0].initial
    if is_tied and first.reason is Reason.OK:
        return replace(first, other_initials=others[0].initial or "").then(TIE, Reason.AMBIGUOUS)
    return first


def _rank(candidate: Candidate) -> tuple[Fit, int, bool, int]:
    """The better fit wins; or else the longer head; or else the one that is spelled right; or else the later one."""
    reading = candidate.reading
    length, start = (len(reading.head), reading.start) if reading else (0, 0)
    return candidate.fit, -length, candidate.match in _MENDED, -start


def _with_slips_of_initial(
    k: Knowledge, said: Utterance, chosen: Candidate, letters: str | None
) -> Candidate:
    """An unknown word may be an entry with a slip in its first letter. Who counted on that entry is not fined."""
    if chosen.reason is not Reason.UNKNOWN_WORD or _counts_on(chosen.initial, letters):
        return chosen
    key = join_key(said.words)
    if k.word(key).is_real:
        return chosen
    return replace(chosen, other_initials=chosen.other_initials + other_initials(k, key))


def _counts_on(initial: str | None, letters: str | None) -> bool:
    return letters is None or initial is None or initial in letters


def _on_letters(chosen: Candidate, letters: str | None) -> Candidate:
    """The candidate once its initial is held against the letters. One that is invalid anyway keeps its reason."""
    if _counts_on(chosen.initial, letters) or STATUS_OF[chosen.reason] is Status.INVALID:
        return chosen
    if chosen.second_initial and _counts_on(chosen.second_initial, letters):
        return replace(chosen, initial=chosen.second_initial).then(AFTER_ARTICLE)
    if any(_counts_on(other, letters) for other in chosen.other_initials):
        return chosen.then(OTHER_LETTER, Reason.OTHER_INITIAL if chosen.reason is Reason.OK else None)
    return chosen.then(WRONG_LETTER, Reason.WRONG_LETTER)


def _verdict(k: Knowledge, answer: str, letters: str | None, chosen: Candidate) -> Verdict:
    form = chosen.form if chosen.form and not chosen.form.is_wrong else None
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
        misspelt=chosen.misspelt,
        unchecked=form.unchecked if form else None,
    )


def left_to_the_table(k: Knowledge, verdict: Verdict) -> Verdict:
    """An answer that is right as far as the judge can tell is only unsure, if part of the card is unchecked."""
    if verdict.is_valid and verdict.unchecked:
        return verdict.replace(reason=Reason.UNCHECKED)
    has_no_head = k.clue.unchecked is not None and not k.card.words
    if has_no_head and verdict.reason is Reason.UNKNOWN_WORD:
        return verdict.replace(
            reason=Reason.UNCHECKED, unchecked=k.clue.unchecked, confidence=verdict.confidence
        )
    return verdict
