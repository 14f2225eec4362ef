"""Words that are no answer at all: talk, a remark, an echo of the clue, or a negation."""

from collections.abc import Sequence
from dataclasses import replace

from itzi_core.italian import small_words as small
from itzi_core.italian import talk
from itzi_core.italian.folding import STRESS
from itzi_core.italian.inflection import PARTICIPLES
from itzi_core.italian.talk_words import PERSONAL
from itzi_core.italian.wordlist import ADJECTIVE, CONJUGATED, EVERYDAY, INVARIABLE, NOUN
from itzi_core.judge.candidate import Candidate, Fit
from itzi_core.judge.codes import Reason
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.readings import Reading
from itzi_core.judge.rule import Rule
from itzi_core.lexicon.vocabulary import Word

TALK = Rule(
    "it holds no answer", "È un animale | non mi viene", "È un animale | [Musica]", "È un frutto | bravo Luca"
)
ECHO = Rule("it only repeats the clue", "È un animale | è un animale")
NEGATION = Rule("it is a negation", "È un frutto | tutto tranne la mela", "È un animale | non un tavolo")

EMPTY = Candidate(Fit.TALK, Reason.EMPTY, None, (TALK,))


def candidates(k: Knowledge, plain: Reading) -> list[Candidate]:
    """The way, if there is one, in which the words are no answer. It competes with the entries that are found."""
    words, head = plain.said.words, plain.head
    if talk.is_all_talk(words):
        is_own_noun = bool(head) and all(word in k.profile.nouns for word in head)
        if talk.is_chat(words) or not is_own_noun:
            return [EMPTY]
    elif not head:
        # These are only letters and small words. Any entry that they spell out (l e o n e) fits better.
        return [replace(EMPTY, fit=Fit.UNLISTED)]
    if _repeats_clue(k, head):
        echo = Candidate(Fit.ECHO, Reason.CLUE_ECHO, head[0][0].upper(), (*plain.rules, ECHO))
        return [EMPTY if talk.is_chat(plain.opening) else echo]
    if ("tranne" in words[:-1] or words[0] == small.WITHOUT) and not k.profile.lists_titles:
        return [Candidate(Fit.NEGATED, Reason.NEGATED, words[0][0].upper(), (NEGATION,))]
    return []


def _repeats_clue(k: Knowledge, head: Sequence[str]) -> bool:
    others = [word for word in head if word.rstrip(STRESS) not in k.profile.clue_words]
    return not others or (len(head) > 1 and small.LINKS.issuperset(others))


def is_remark(k: Knowledge, plain: Reading) -> bool:
    """Whether unlisted words are a remark rather than the name of a thing. A title may be any sentence."""
    words, opening = plain.head, plain.opening
    if k.profile.lists_titles or len(plain.said.words) == 1:
        return False
    first = k.word(words[0])
    has_talk_before = not small.LINKS.issuperset(opening)
    if has_talk_before and (_is_verb(first) or _only_describes(first)):
        return True  # "uffa vince sempre lui", "è tardissimo"
    if list(opening[-2:]) in (["mi", "e'"], ["ti", "e'"], ["si", "e'"], ["ci", "e'"]):
        return True  # "mi è caduta una carta"
    is_announced = plain.said.marks.get(plain.start - 1) == ":"
    if talk.is_chat(opening) and not plain.is_denied and not is_announced:
        return first.is_real or len(words) > 1  # "vado in bagno", "bravo Luca"
    # A verb after "che" only describes the thing: "cane che abbaia".
    clause = words[: words.index("che")] if "che" in words else words
    return len(words) > 1 and any(word in PERSONAL or _is_verb(k.word(word)) for word in clause)


def _only_describes(word: Word) -> bool:
    """Whether a word is an adjective, an adverb or a participle, and never a noun."""
    is_participle = word.flags & CONJUGATED and word.key.endswith(PARTICIPLES)
    return bool(word.flags & (ADJECTIVE | INVARIABLE) or is_participle) and not word.flags & NOUN


def _is_verb(word: Word) -> bool:
    """Whether a word can only be a conjugated verb, and an everyday one."""
    is_only_a_verb = bool(word.flags & CONJUGATED) and not word.flags & (NOUN | ADJECTIVE | INVARIABLE)
    is_finite = word.key[-1] in "aeio'" and not word.key.endswith(PARTICIPLES)
    names_a_thing = bool(word.kinds or word.clues)
    return is_only_a_verb and is_finite and not names_a_thing and word.zipf >= EVERYDAY
