"""What a reading comes to once its head is found in the lexicon: the words around the head may still change it."""

from dataclasses import replace

from itzi_core.italian import small_words as small
from itzi_core.italian import talk
from itzi_core.italian.wordlist import EVERYDAY
from itzi_core.judge import confidence, names, no_answer, unlisted
from itzi_core.judge.candidate import Candidate, Fit, Found
from itzi_core.judge.codes import Reason
from itzi_core.judge.echoes import weigh_echo
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.readings import NOUN, SENTENCE, TITLE, Reading, after_noun
from itzi_core.judge.rule import Rule
from itzi_core.judge.tails import COMPLEMENT, Mend, is_separator, weigh_tail
from itzi_core.lexicon.forms import Form

RUN_TOGETHER = Rule("but only if two real words are run together", "È un animale | l'ama")
DENIED = Rule("but it is denied", "È un animale | la risposta non è leone", "È un animale | leone no")


def weigh(
    k: Knowledge, reading: Reading, found: Found, fit: Fit, mend: Mend | None = None
) -> Candidate | None:
    """The candidate for a reading whose head was `found`, with this `fit`. None if the answer cannot be read so."""
    form, rules = found.form, reading.rules + found.rules
    if form is None:
        if reading.tail:
            return None
        initial, others = reading.head[0][0].upper(), found.rivals + reading.skipped
        return Candidate(Fit.DOUBTFUL_SPELLING, Reason.AMBIGUOUS, initial, rules, other_initials=others)
    if not _may_be_head(reading, form, fit) or no_answer.is_aside(k, reading):
        return None

    fit, reason = (Fit.DOUBTFUL_SPELLING, Reason.AMBIGUOUS) if found.in_doubt else (fit, _reason_of(form))
    if fit is Fit.LISTED and len(reading.head) > 1:
        fit = _fit_as_written(reading, form)
        if fit is Fit.RUN_TOGETHER and _is_article_and_word(k, reading):
            reason, rules = Reason.AMBIGUOUS, (*rules, RUN_TOGETHER)
    initial, others = form.initial, found.rivals
    if reading.tail:
        tail = weigh_tail(k, reading, form, mend)
        is_only_talk = reading.end <= reading.core
        if is_only_talk and tail.fit > Fit.WITH_COMPLEMENT:
            return None  # "uno zurlo" is not the game Uno with a tail
        fit, reason, rules = max(fit, tail.fit), tail.reason or reason, (*rules, tail.rule)
        if tail.example:
            form, others = tail.example, tail.example.initial
    if SENTENCE in rules:
        fit, reason = Fit.IN_A_SENTENCE, Reason.AMBIGUOUS
    if reading.is_denied:
        first_letter = reading.said.words[0][0].upper()
        return Candidate(max(fit, Fit.NEGATED), Reason.NEGATED, first_letter, (*rules, DENIED))
    if reason is Reason.SEVERAL_ANSWERS:
        return Candidate(fit, reason, initial, rules, reading=reading)

    candidate = Candidate(
        fit,
        reason,
        initial,
        rules,
        form=form,
        match=found.match,
        reading=reading,
        other_initials=others + reading.skipped + _other_initial(k, reading, rules),
        known_as=unlisted.known_as(k, k.word(reading.key)) if form.is_wrong else None,
        confidence=confidence.of_entry(
            form,
            reason,
            ends_with_the_card=_ends_with_the_card(k, reading),
            has_complement=COMPLEMENT in rules,
        ),
    )
    if k.profile.lists_titles:
        candidate = _as_a_title(candidate, reading, form)
    is_on_the_card = form.text in k.card.echoes and reason in (Reason.OK, Reason.DISPUTED)
    return weigh_echo(k, candidate, reading, form) if is_on_the_card else candidate


def _ends_with_the_card(k: Knowledge, reading: Reading) -> bool:
    return bool(reading.tail or reading.closing) and reading.said.words[-1] in k.card.words[-1:]


def _reason_of(form: Form) -> Reason:
    if form.accepted:
        return Reason.OK
    return Reason.DISPUTED if form.is_arguable else Reason.NOT_IN_CATEGORY


def _may_be_head(reading: Reading, form: Form, fit: Fit) -> bool:
    words = reading.said.words
    if form.is_wrong and (reading.tail or reading.skipped or SENTENCE in reading.rules):
        return False  # "pesce luna" is not wrong just because luna is
    if TITLE in reading.rules and not form.is_name:
        return False
    if fit is Fit.MISSPELT and reading.starts_with_talk:
        return len(reading.head) <= len(form.words)  # or "la mela" would be a slip for lamella
    if len(reading.head) < len(words) and talk.is_all_talk(words):
        # In "non ho le carte", carte is no answer; in "io dico carta" it is.
        is_introduced = reading.start > 0 and not talk.is_chat(reading.opening)
        return is_introduced and reading.end == len(words)
    return True


def _fit_as_written(reading: Reading, form: Form) -> Fit:
    """Spaces and commas do not matter to a key, but a reading that respects them fits better."""
    head = reading.head
    if len(head) == 2 and is_separator(reading.said.marks.get(reading.start)) and not is_separator(form.text):
        return Fit.ACROSS_A_BREAK  # pesce, spada
    if head[-1] in small.NEGATIONS and len(head) > len(form.words):
        return Fit.ACROSS_A_BREAK  # "Roma no" is hardly romano
    is_surname = head[0] in small.PARTICLES and form.is_name  # "Di Caprio" for DiCaprio
    if talk.is_talk_word(head[0]) and len(head) > len(form.words) and not is_surname:
        return Fit.RUN_TOGETHER  # la vatrice
    return Fit.LISTED


def _is_article_and_word(k: Knowledge, reading: Reading) -> bool:
    """Whether a head that runs together into an entry also makes sense as it is written: "l'ama" and lama."""
    if len(reading.head) != 2 or reading.head[0] not in small.DETERMINERS:
        return False
    word = k.word(reading.head[1])
    return word.is_real and word.zipf >= EVERYDAY


def _other_initial(k: Knowledge, reading: Reading, rules: tuple[Rule, ...]) -> str:
    """Another initial on which a player may have counted without being fined.

    It is the S of "pesce spada", the S of "La Spezia" and the M of "A. Manzoni".
    """
    head = reading.head
    if k.profile.lists_people and reading.opening[-1:] in (["la"], ["lo"], ["le"]):
        return "L"  # "La Rocca" may be a surname that we do not know, rather than Rocca with an article
    if len(head) == 1 or NOUN in rules:
        return ""
    if names.ABBREVIATION in rules and len(head[0]) == 1 and k.profile.lists_names:
        surname = k.exact(head[-1])
        return surname.initial if surname and " " in surname.canonical else ""
    weak_words = after_noun(head, 0, k.profile) or (1 if head[0] in small.ARTICLES else 0)
    if not weak_words:
        return ""
    return next((word[0].upper() for word in head[weak_words:] if word not in small.LINKS), "")


def _as_a_title(candidate: Candidate, reading: Reading, form: Form) -> Candidate:
    """A title that is said with its article counts on both: "Il re leone" on I and on R.

    If the article is only listed, or only said, then the player who counted on it is merely not fined.
    """
    listed = form.words
    if len(listed) > 1 and listed[0] in small.ARTICLES:
        article, word = listed[:2]
        if form.key.startswith(article + word[0]):
            return replace(candidate, second_initial=word[0].upper())
    else:
        article = "".join(reading.opening[-1:])
    if article not in small.ARTICLES:
        return candidate
    return replace(candidate, other_initials=candidate.other_initials + article[0].upper())
