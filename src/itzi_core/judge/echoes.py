"""An entry that is written on the card itself, as giallo is on "È giallo".

Reading the card aloud must never win. But such an entry may be a true answer: a letto is found "in camera da letto".
The lexicon tells the two apart, by listing the true ones as familiar.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from itzi_core.italian import small_words as small
from itzi_core.italian import talk
from itzi_core.italian.folding import STRESS
from itzi_core.italian.utterance import Utterance
from itzi_core.italian.wordlist import ADJECTIVE
from itzi_core.judge.candidate import Candidate, Fit
from itzi_core.judge.codes import Reason
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.no_answer import ECHO, EMPTY
from itzi_core.judge.readings import Reading
from itzi_core.judge.rule import Rule
from itzi_core.lexicon.forms import Form

ON_THE_CARD = Rule("but it is a word of the card", "È giallo | giallo", "È un vestito | vestiti")

#: The chance that a table allows a word of the card, where it might be meant in another sense.
_CONFIDENCE = 0.2


def whole_card(k: Knowledge, said: Utterance) -> Candidate | None:
    """The candidate for words that are the whole card, with nothing but talk before it. None for any others."""
    start = len(said.words) - len(k.card.words)
    before, rest = said.words[:start], [word.rstrip(STRESS) for word in said.words[start:]]
    if len(rest) < 2 or rest != k.card.words or not all(map(talk.is_talk_word, before)):
        return None
    if talk.is_chat(before):
        return EMPTY  # "scusa, è un animale?"
    first = next((word for word in rest if not talk.is_talk_word(word)), rest[0])
    return Candidate(Fit.ECHO, Reason.CLUE_ECHO, first[0].upper(), (ECHO,))


def weigh_echo(k: Knowledge, candidate: Candidate, reading: Reading, form: Form) -> Candidate:
    """What becomes of a right or arguable candidate whose entry is on the card."""
    if _names_a_thing_of_its_own(k, reading):
        return candidate
    if _reads_the_card(k.card.words, reading):
        fit = max(candidate.fit, Fit.ECHO)
        return Candidate(fit, Reason.CLUE_ECHO, candidate.initial, (*candidate.rules, ECHO))
    if form.text not in k.card.mere_echoes:
        return candidate
    return replace(candidate.then(ON_THE_CARD, Reason.AMBIGUOUS), confidence=_CONFIDENCE)


def _names_a_thing_of_its_own(k: Knowledge, reading: Reading) -> bool:
    """Whether a complement makes a true answer of a noun of the card: "luce del faro", but not "giallo di sera"."""
    tail = reading.tail
    if not tail or tail[0] not in small.PREPOSITIONS or k.word(reading.key).flags & ADJECTIVE:
        return False
    return any(word.rstrip(STRESS) not in k.card.words and word not in small.LINKS for word in tail)


def _reads_the_card(card: Sequence[str], reading: Reading) -> bool:
    """Whether the words before the head are the card's too: "è giallo", "qualcosa di giallo", "camera da letto"."""
    before = [word.rstrip(STRESS) for word in reading.said.words[: reading.start]]
    first = reading.head[0].rstrip(STRESS)
    if not before:
        return [word.rstrip(STRESS) for word in reading.head] == list(card) and len(card) > 1
    follows_as_on_the_card = any(
        previous == before[-1] and word[0] == first[0] for previous, word in pairwise(card)
    )
    telling = (set(card) - small.LINKS - small.AND) | small.THINGS
    return follows_as_on_the_card or not telling.isdisjoint(before)
