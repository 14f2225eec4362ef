"""Words that are no answer at all: talk, a remark, an echo of the clue, or a negation.

A game ignores an empty answer, so talk must not be a way to try words for free. Wherever a right word would have
been accepted, a wrong one in its place is therefore not empty, but left to the table.
"""

from collections.abc import Sequence
from dataclasses import replace

from itzi_core.italian import small_words as small
from itzi_core.italian import talk
from itzi_core.italian.folding import STRESS, stressed_key
from itzi_core.italian.inflection import PARTICIPLES
from itzi_core.italian.talk_words import ABOUT_THE_GAME, NOUNS, PERSONAL, STRONG
from itzi_core.italian.wordlist import ADJECTIVE, CONJUGATED, EVERYDAY, INVARIABLE, NOUN
from itzi_core.judge.candidate import Candidate, Fit
from itzi_core.judge.codes import Reason
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.readings import Reading
from itzi_core.judge.rule import Rule
from itzi_core.lexicon.vocabulary import COMMON, Word

TALK = Rule(
    "it holds no answer", "È un animale | non mi viene", "È un animale | [Musica]", "È un frutto | bravo Luca"
)
ECHO = Rule("it only repeats the clue", "È un animale | è un animale")
NEGATION = Rule("it is a negation", "È un frutto | tutto tranne la mela", "È un animale | non un tavolo")

OFFERED = Rule(
    "it may be talk, but a right word in its place would have counted",
    "È un animale | uffa, tavolo",
    "È un animale | io dico carta",
)

#: The chance that a table allows an unlisted word that came with talk.
_CONFIDENCE_OF_OFFER = 0.05
#: These end common remarks, such as "aspetta un secondo", far more often than they are offered as answers.
_TIMES = frozenset("secondo secondi minuto tempo turno giro volta ora prima primo ultima ultimo".split())
_FIRST_NAMES = ("nome-maschile", "nome-femminile")

EMPTY = Candidate(Fit.TALK, Reason.EMPTY, None, (TALK,))


def candidates(k: Knowledge, plain: Reading) -> list[Candidate]:
    """The way, if there is one, in which the words are no answer. It competes with the entries that are found."""
    words, head = plain.said.words, plain.head
    if talk.is_all_talk(words):
        if _may_be_a_title(k, words):
            return []
        if offered := _offered_noun(k, plain):
            return [_offer(offered)]
        is_own_noun = bool(head) and all(word in k.profile.nouns for word in head)
        if talk.is_chat(words) or not is_own_noun:
            return [EMPTY]
    elif not head and not _may_be_a_title(k, words):
        # These are only letters and small words. Any entry that they spell out (l e o n e) fits better.
        return [replace(EMPTY, fit=Fit.UNLISTED)]
    if head and _repeats_clue(k, head):
        echo = Candidate(Fit.ECHO, Reason.CLUE_ECHO, head[0][0].upper(), (*plain.rules, ECHO))
        return [EMPTY if talk.is_chat(plain.opening) else echo]
    if ("tranne" in words[:-1] or words[0] == small.WITHOUT) and not k.profile.lists_titles:
        return [Candidate(Fit.NEGATED, Reason.NEGATED, words[0][0].upper(), (NEGATION,))]
    return []


def _may_be_a_title(k: Knowledge, words: Sequence[str]) -> bool:
    """On a clue of titles, "Come stai" is an answer. Only hesitating, giving up and talk of the game are none."""
    if not k.profile.lists_titles or not (k.card.words or k.clue.unchecked):
        return False
    telling = [word for word in words if not talk.is_hesitation(word) and word not in small.LINKS]
    return bool(telling) and ABOUT_THE_GAME.isdisjoint(words) and not _repeats_clue(k, telling)


def _offered_noun(k: Knowledge, plain: Reading) -> Reading | None:
    """If words that could all be talk end with a noun that answers some clue, as "ehm, carta" does, that noun."""
    size = len(plain.said.words)
    if not plain.head and plain.said.words[-1] in NOUNS:  # a comma after it made it pass for more talk
        plain = Reading(plain.said, size - 1, size, size, core=size - 1)
    is_last = plain.start > 0 and bool(plain.head) and not plain.closing
    if not is_last or talk.is_chat(plain.opening) or plain.key in _TIMES or plain.key in k.profile.nouns:
        return None
    return plain if k.word(plain.key).clues else None


def _offer(plain: Reading) -> Candidate:
    rules, initial = (*plain.rules, OFFERED), plain.head[0][0].upper()
    every_initial = "".join(word[0].upper() for word in plain.said.words)
    return Candidate(
        Fit.TALK,
        Reason.AMBIGUOUS,
        initial,
        rules,
        other_initials=every_initial,
        confidence=_CONFIDENCE_OF_OFFER,
    )


def remark(k: Knowledge, plain: Reading) -> Candidate:
    """The candidate for words that `is_remark` takes for one."""
    if is_aside(k, plain) or not _starts_with_an_answer(k, plain.head):
        return EMPTY
    return _offer(plain)


def _starts_with_an_answer(k: Knowledge, words: Sequence[str]) -> bool:
    """Whether the words are a noun that answers some clue, alone or with what may be a complement after it."""
    for end in range(len(words), 0, -1):
        word = k.word(stressed_key(words[:end]))
        is_verb_or_name = word.flags & CONJUGATED and not word.marks & COMMON  # vince, which is also Vince
        is_an_answer = word.clues and not _only_describes(word) and not is_verb_or_name
        if is_an_answer and (end == len(words) or _may_start_complement(k, words[end])):
            return True
    return False


def _may_start_complement(k: Knowledge, key: str) -> bool:
    return key in small.LINKS | small.AND | {"che"} or (key not in STRONG and _describes(k.word(key)))


def is_aside(k: Knowledge, reading: Reading) -> bool:
    """Whether the talk before the head makes a remark of it, even if it is listed: "vado in bagno"."""
    opening = reading.opening
    if not opening:
        return False
    word = k.word(reading.key)
    senses = k.senses(word)
    is_name = senses is not None and senses.first.is_name and bool(k.listed_for(_FIRST_NAMES, word))
    is_set_off = len(opening) - 1 in reading.said.marks or _is_set_off_from_article(reading)
    return talk.takes_in_next(opening, reading.head[0], is_set_off=is_set_off, is_name=is_name)


def _is_set_off_from_article(reading: Reading) -> bool:
    """Whether the pause comes before the head's article: "ho finito, il leone"."""
    at = len(reading.opening) - 1
    return reading.opening[at] in small.DETERMINERS and at - 1 in reading.said.marks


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
    if is_aside(k, plain):
        return True
    is_announced = plain.said.marks.get(plain.start - 1) == ":"
    if talk.is_chat(opening) and not plain.is_denied and not is_announced:
        return first.is_real or len(words) > 1  # "uffa, la pioggia"
    # A verb after "che" only describes the thing: "cane che abbaia".
    clause = words[: words.index("che")] if "che" in words else words
    return len(words) > 1 and any(word in PERSONAL or _is_verb(k.word(word)) for word in clause)


def _only_describes(word: Word) -> bool:
    return _describes(word) and not word.flags & NOUN


def _describes(word: Word) -> bool:
    """Whether a word may be an adjective, an adverb or a participle."""
    is_participle = word.flags & CONJUGATED and word.key.endswith(PARTICIPLES)
    return bool(word.flags & (ADJECTIVE | INVARIABLE) or is_participle)


def _is_verb(word: Word) -> bool:
    """Whether a word can only be a conjugated verb, and an everyday one."""
    is_only_a_verb = bool(word.flags & CONJUGATED) and not word.flags & (NOUN | ADJECTIVE | INVARIABLE)
    is_finite = word.key[-1] in "aeio'" and not word.key.endswith(PARTICIPLES)
    names_a_thing = bool(word.kinds or word.clues)
    return is_only_a_verb and is_finite and not names_a_thing and word.zipf >= EVERYDAY
