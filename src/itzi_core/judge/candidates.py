"""Holding each reading against the lexicon."""

from collections.abc import Sequence

from itzi_core.italian import small_words as small
from itzi_core.italian.folding import STRESS
from itzi_core.italian.utterance import Utterance
from itzi_core.judge import names, no_answer, unlisted
from itzi_core.judge.candidate import Candidate, Fit, Found
from itzi_core.judge.codes import Match
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.readings import Reading, other_readings, whole
from itzi_core.judge.rule import Rule
from itzi_core.judge.spelling import misspelt
from itzi_core.judge.tails import Mend
from itzi_core.judge.weighing import weigh
from itzi_core.lexicon.forms import Form

LISTED = Rule("it is in the lexicon", "È un animale | leoni", "È un frutto | melà")

#: Searching for a misspelling is the costly step, so an answer gets this many searches at most.
_MOST_SEARCHES = 6
_MOST_SHORTENED = 3
#: A head that ends with one of these was cut in the middle of a phrase.
_UNFINISHED = small.LINKS | small.CONJUNCTIONS


class Search:
    """The search for the candidates of one answer. `sounds` and `typos` say which misspellings it mends."""

    def __init__(self, k: Knowledge, *, sounds: bool, typos: bool) -> None:
        self._k = k
        self._sounds = sounds
        self._typos = typos
        self._searches_left = _MOST_SEARCHES
        self._candidates: list[Candidate] = []

    def run(self, said: Utterance) -> list[Candidate]:
        """At least one candidate. The steps go in order of precedence, and one that cannot win is not taken."""
        k, everything = self._k, whole(said)
        as_listed = _exact(k, everything)
        if as_listed:
            self._add(everything, as_listed, Fit.LISTED)
            if self._candidates and self._candidates[0].fit is Fit.LISTED:
                return self._candidates  # every word is the entry's own

        plain, others = other_readings(said, k.profile)
        self._candidates += no_answer.candidates(k, plain)
        listed, unknown = _look_up(k, others)
        for reading, found in listed:
            self._add(reading, found, Fit.LISTED)

        unknown = sorted(unknown if as_listed else [everything, *unknown], key=_search_order)
        if others and not self._has(Fit.SHORTENED):
            self._try_shortened(unknown)
        self._try_misspelt(unknown)
        if not self._has(Fit.NEGATED):
            self._try_misspelt_tails(listed)
        return self._candidates or [unlisted.candidate(k, plain)]

    def _has(self, fit: Fit) -> bool:
        """Whether a candidate so far fits this well, or better."""
        return any(candidate.fit <= fit for candidate in self._candidates)

    def _add(self, reading: Reading, found: Found, fit: Fit, mend: Mend | None = None) -> None:
        if candidate := weigh(self._k, reading, found, fit, mend):
            self._candidates.append(candidate)

    def _try_shortened(self, readings: list[Reading]) -> None:
        for reading in readings[:_MOST_SHORTENED]:
            if reading.tail:
                continue
            if found := names.abbreviated(self._k, reading) or names.fuller(self._k, reading):
                self._add(reading, found, Fit.SHORTENED)

    def _try_misspelt(self, readings: list[Reading]) -> None:
        for reading in readings:
            # A misspelt head with a tail is a long shot, so any candidate that explains every word is preferred.
            good_enough = Fit.WITH_COMPLEMENT if reading.tail else Fit.SHORTENED
            if self._has(good_enough):
                break
            if found := self._misspelt(reading.head):
                self._add(reading, found, Fit.MISSPELT, self._mend)

    def _try_misspelt_tails(self, listed: list[tuple[Reading, Found]]) -> None:
        """The tail of a listed head may be a second answer, misspelt: "cane e gatot"."""
        for reading, found in listed:
            if reading.tail:
                self._add(reading, found, Fit.LISTED, self._mend)

    def _misspelt(self, words: Sequence[str]) -> Found | None:
        if not self._sounds or self._searches_left <= 0:
            return None
        is_real_word = len(words) == 1 and self._k.word(words[0]).is_common
        if not is_real_word:  # a real word is never mended, so it costs no search
            self._searches_left -= 1
        return misspelt(self._k, words, typos=self._typos)

    def _mend(self, words: Sequence[str]) -> Form | None:
        """The right answer that some words surely misspell."""
        found = self._misspelt(words)
        if found is None or found.form is None or found.in_doubt:
            return None
        return found.form if found.form.accepted else None


def _exact(k: Knowledge, reading: Reading) -> Found | None:
    """The form that a head is as it stands, or but for a stray accent."""
    key = reading.key
    form = k.exact(key)
    if form is None and key.endswith(STRESS):
        last = reading.head[-1]
        accent_makes_another_word = k.word(last).is_real and k.word(last[:-1]).is_real  # però is not pero
        form = None if accent_makes_another_word else k.exact(key[:-1])
    if form is None:
        return None
    return Found(form, Match.INFLECTION if form.inflected else Match.EXACT, (LISTED,))


def _look_up(k: Knowledge, readings: list[Reading]) -> tuple[list[tuple[Reading, Found]], list[Reading]]:
    """Sort the readings into those whose head is listed, and those whose head may be a misspelling."""
    listed, unknown = [], []
    refused: Reading | None = None
    for reading in readings:
        if refused and refused.said is reading.said and refused.start == reading.start:
            continue  # "pesce d'aprile" is listed as wrong, so in "pesce d'aprile grande" pesce is no head
        found = _exact(k, reading)
        is_cut_short = bool(reading.tail) and reading.head[-1] in _UNFINISHED
        if found is None or found.form is None:
            if not is_cut_short:
                unknown.append(reading)
            continue
        if is_cut_short and reading.head[-1] in small.CONJUNCTIONS and found.form.text.isalpha():
            continue  # in "blu e rosso", "blu e" is not the entry blue
        listed.append((reading, found))
        if found.form.is_wrong:
            refused = reading
    return listed, unknown


def _search_order(reading: Reading) -> tuple[bool, bool, int]:
    """Heads with no tail come first, and those that start with talk last. Before a tail, a short head is likelier."""
    return bool(reading.tail), reading.starts_with_talk, reading.end if reading.tail else -reading.start
