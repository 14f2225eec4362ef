"""Holding each reading against the lexicon."""

from collections.abc import Sequence

from itzi_core.italian import small_words as small
from itzi_core.italian import talk
from itzi_core.italian.folding import STRESS, split_words, stressed_key
from itzi_core.italian.utterance import Utterance
from itzi_core.italian.wordlist import EVERYDAY
from itzi_core.judge import names, unlisted
from itzi_core.judge.candidate import Candidate, Fit, Rule, Spelt
from itzi_core.judge.codes import Match, Reason
from itzi_core.judge.confidence import of_entry
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.readings import NOUN, SENTENCE, TITLE, Reading, after_noun, other_readings, whole
from itzi_core.judge.spelling import misspelt
from itzi_core.judge.tails import COMPLEMENT, Mend, is_separator, weigh_tail
from itzi_core.lexicon.forms import Form, Standing

LISTED = Rule("it is in the lexicon", "È un animale | leoni", "È un frutto | melà")
RUN_TOGETHER = Rule("but only if two real words are run together", "È un animale | l'ama")
DENIED = Rule("but it is denied", "È un animale | la risposta non è leone", "È un animale | leone no")

#: Searching for a misspelling is the costly step, so an answer gets this many searches at most.
_MOST_SEARCHES = 6
_MOST_SHORTENED = 3

_REASONS = dict.fromkeys(Standing, Reason.OK) | {
    Standing.DISPUTED: Reason.DISPUTED,
    Standing.UNLIKELY: Reason.DISPUTED,
    Standing.WRONG: Reason.NOT_IN_CATEGORY,
}
_UNFINISHED = small.LINKS | small.CONJUNCTIONS
_AS_LISTED = (LISTED,)
# An enum is slow to look into, and most answers need only these.
_WRONG, _EXACT, _INFLECTION, _SEVERAL = Standing.WRONG, Match.EXACT, Match.INFLECTION, Reason.SEVERAL_ANSWERS
_FITS, _SHORTENED, _MISSPELT, _NEGATED, _UNLISTED = (
    Fit.LISTED,
    Fit.SHORTENED,
    Fit.MISSPELT,
    Fit.NEGATED,
    Fit.UNLISTED,
)


class Search:
    """The candidates for one answer. Cheap ways come first, and a way that cannot win is not tried."""

    __slots__ = ("_k", "_searches", "_sounds", "_typos")

    def __init__(self, k: Knowledge, sounds: bool, typos: bool) -> None:
        self._k, self._sounds, self._typos = k, sounds, typos
        self._searches = _MOST_SEARCHES

    def candidates(self, said: Utterance) -> list[Candidate]:
        """Never empty."""
        k, first = self._k, whole(said)
        spelt = _exact(k, first.head)
        best = spelt and self._weigh(first, spelt, _FITS)
        if best and best.fit is _FITS:
            return [best]  # every word is the entry's own: nothing fits better
        plain, others = other_readings(said, k.profile)
        listed, missed = _look_up(k, others)
        found = [best, *unlisted.no_answer(k, plain), *(self._weigh(*one, _FITS) for one in listed)]
        missed = missed if spelt else [first, *missed]
        if len(missed) > 1:
            missed.sort(key=_search_order)

        if others and _best(found) > _SHORTENED:
            found += [self._shortened(reading) for reading in missed[:_MOST_SHORTENED] if not reading.tail]
        for reading in missed if self._sounds else ():
            if _best(found) < (_NEGATED if reading.tail else _MISSPELT):
                break
            if spelt := self._misspelt(reading.head):
                found.append(self._weigh(reading, spelt, _MISSPELT, self._mend))
        if listed and _best(found) > _NEGATED:  # the tail may be a second entry, misspelt
            found += [
                self._weigh(reading, spelt, _FITS, self._mend) for reading, spelt in listed if reading.tail
            ]
        return [candidate for candidate in found if candidate] or [unlisted.candidate(k, plain)]

    def _shortened(self, reading: Reading) -> Candidate | None:
        spelt = names.abbreviated(self._k, reading) or names.fuller(self._k, reading)
        return spelt and self._weigh(reading, spelt, _SHORTENED)

    def _misspelt(self, words: Sequence[str]) -> Spelt | None:
        if not self._sounds or self._searches <= 0:
            return None
        self._searches -= len(words) > 1 or not self._k.word(words[0]).is_common
        return misspelt(self._k, words, typos=self._typos)

    def _mend(self, words: Sequence[str]) -> Form | None:
        spelt = self._misspelt(words)
        return spelt.form if spelt and spelt.form and not spelt.in_doubt and spelt.form.accepted else None

    def _weigh(self, reading: Reading, spelt: Spelt, fit: Fit, mend: Mend | None = None) -> Candidate | None:
        """What a reading comes to, given what its head is. None if it is no way to take the answer."""
        said, start, end, before = reading.said, reading.start, reading.end, reading.rules
        form, match, rules, in_doubt, others = spelt
        words, rules = said.words, before + rules
        if form is None:
            doubt = Fit.DOUBTFUL_SPELLING, Reason.AMBIGUOUS, words[start][0].upper(), rules
            return None if reading.tail else Candidate(*doubt, other_initials=others + reading.skipped)
        reason, is_free = _REASONS[form.standing], False
        if in_doubt:
            fit, reason = Fit.DOUBTFUL_SPELLING, Reason.AMBIGUOUS
        initial, second = form.initial, ""
        if len(words) > 1:
            if not _may_be_head(reading, form, fit):
                return None
            if fit is _FITS and end - start > 1:
                fit, reason, rules = _as_written(self._k, reading, form, reason, rules)
            if reading.tail:
                tail = weigh_tail(self._k, reading, form, mend)
                if end <= reading.core and tail.fit > Fit.WITH_COMPLEMENT:
                    return None  # the head is only talk: "uno zurlo" is not the game Uno
                fit, reason, rules = max(fit, tail.fit), tail.reason or reason, (*rules, tail.rule)
                if tail.example:
                    form, others = tail.example, tail.example.initial
                is_free = tail.rule is COMPLEMENT
            if SENTENCE in before:
                fit, reason = Fit.IN_A_SENTENCE, Reason.AMBIGUOUS
            if (start or reading.stop < len(words)) and reading.is_denied:
                fit, reason, rules = max(fit, Fit.NEGATED), Reason.NEGATED, (*rules, DENIED)
                return Candidate(fit, reason, words[0][0].upper(), rules)
            others += reading.skipped + _other_initial(self._k, reading, rules)
        if self._k.profile.lists_titles:
            second, article = _title_initials(reading, form)
            others += article
        if reason is _SEVERAL:
            return Candidate(fit, reason, initial, rules, length=end - start, start=start)
        known_as = unlisted.known_as(self._k, reading.head) if form.standing is _WRONG else None
        confidence = of_entry(form, reason, is_free)
        typed = "" if self._sounds else said.text(start, end)
        return Candidate(
            fit,
            reason,
            initial,
            rules,
            form,
            match,
            end - start,
            start,
            others,
            second,
            known_as,
            confidence,
            typed,
        )


def _look_up(k: Knowledge, readings: list[Reading]) -> tuple[list[tuple[Reading, Spelt]], list[Reading]]:
    """The readings whose head is listed, and those whose head may be a misspelling."""
    listed, missed, refused = [], [], None
    for reading in readings:
        if refused and refused.said is reading.said and refused.start == reading.start:
            continue  # in "pesce d'aprile grande", pesce is no head
        spelt = _exact(k, reading.head)
        if (
            spelt
            and spelt.form
            and reading.tail
            and reading.head[-1] in small.CONJUNCTIONS
            and spelt.form.text.isalpha()
        ):
            continue  # in "blu e rosso", "blu e" is not blue
        if spelt:
            listed.append((reading, spelt))
            refused = reading if spelt.form and spelt.form.standing is _WRONG else refused
        elif not (reading.tail and reading.head[-1] in _UNFINISHED):
            missed.append(reading)
    return listed, missed


def _best(found: list[Candidate | None]) -> Fit:
    return min([candidate.fit for candidate in found if candidate], default=_UNLISTED)


def _search_order(reading: Reading) -> tuple[bool, bool, int]:
    """Heads with no tail first, and those that start with talk last. Before a tail, short heads are likelier."""
    return bool(reading.tail), reading.start < reading.core, reading.end if reading.tail else -reading.start


def _exact(k: Knowledge, words: Sequence[str]) -> Spelt | None:
    key = stressed_key(words)
    form = k.exact(key)
    if form is None and key[-1] == STRESS:
        form = k.exact(key[:-1])
        # A stray accent is forgiven, unless it makes another word: però is not pero.
        if form and k.word(words[-1]).is_real and k.word(words[-1][:-1]).is_real:
            return None
    return form and Spelt(form, _INFLECTION if form.inflected else _EXACT, _AS_LISTED)


def _may_be_head(reading: Reading, form: Form, fit: Fit) -> bool:
    words = reading.said.words
    if form.standing is _WRONG and (reading.tail or reading.skipped or SENTENCE in reading.rules):
        return False  # pesce luna is not judged as luna would be
    if TITLE in reading.rules and not form.text[0].isupper():
        return False
    if fit is _MISSPELT and reading.start < reading.core:
        # A slip does not also swallow the article: "la mela" is no lamella.
        return len(reading.head) <= len(split_words(form.text))
    if reading.end - reading.start < len(words) and talk.is_all_talk(words):
        # In "non ho le carte", carte is no answer; in "io dico carta" it is.
        return (
            not reading.tail
            and reading.start > 0
            and reading.stop == len(words)
            and not talk.is_chat(reading.opening)
        )
    return True


def _as_written(
    k: Knowledge, reading: Reading, form: Form, reason: Reason, rules: tuple[Rule, ...]
) -> tuple[Fit, Reason, tuple[Rule, ...]]:
    """Spaces and commas do not matter, but a reading that respects them is better."""
    head, marks = reading.head, reading.said.marks
    if marks and len(head) == 2 and is_separator(marks.get(reading.start)) and not is_separator(form.text):
        return Fit.ACROSS_A_BREAK, reason, rules
    if head[-1] in small.NEGATIONS and len(head) > len(split_words(form.text)):
        return Fit.ACROSS_A_BREAK, reason, rules  # "Roma no" is not romano
    if talk.is_talk_word(head[0]) and len(head) > len(split_words(form.text)):
        second = k.word(head[1])
        if len(head) == 2 and head[0] in small.DETERMINERS and second.is_real and second.zipf >= EVERYDAY:
            return Fit.RUN_TOGETHER, Reason.AMBIGUOUS, (*rules, RUN_TOGETHER)
        return Fit.RUN_TOGETHER, reason, rules
    return _FITS, reason, rules


def _other_initial(k: Knowledge, reading: Reading, rules: tuple[Rule, ...]) -> str:
    """Pesce spada counts on P, La Spezia on L and A. Manzoni on A, but who counted on the next word is not fined."""
    head = reading.head
    if len(head) == 1 or NOUN in rules:
        return ""
    if names.ABBREVIATION in rules and len(head[0]) == 1 and k.profile.lists_names:
        surname = k.exact(head[-1])
        return surname.initial if surname and " " in surname.canonical else ""
    at = after_noun(head, 0, k.profile) or head[0] in small.ARTICLES
    rest = [word for word in head[at:] if word not in small.LINKS] if at else ()
    return rest[0][0].upper() if rest else ""


def _title_initials(reading: Reading, form: Form) -> tuple[str, str]:
    """A title also counts on the word after its article. Second is the initial of an article left in doubt."""
    listed, before = split_words(form.text), reading.opening[-1:]
    if len(listed) > 1 and listed[0] in small.ARTICLES:
        article, word = listed[0][0].upper(), listed[1][0].upper()
        return (word, "") if form.key.startswith(listed[0] + listed[1][0]) else ("", article)
    return "", "".join(word[0].upper() for word in before if word in small.ARTICLES)
