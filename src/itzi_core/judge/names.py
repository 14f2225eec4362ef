"""A head that is an entry said shorter or longer than it is listed: S. Marino, Michael Joseph Jackson."""

from collections.abc import Sequence
from itertools import islice

from itzi_core.italian import talk
from itzi_core.italian.folding import STRESS, split_words, stressed_key
from itzi_core.italian.numbers import is_number
from itzi_core.italian.small_words import LINKS
from itzi_core.judge.candidate import Rule, Spelt
from itzi_core.judge.codes import Match
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.readings import Reading
from itzi_core.judge.tails import is_separator, may_be_a_name

ABBREVIATION = Rule(
    "it abbreviates an entry",
    "È una nazione | S. Marino",
    "È una materia scolastica | ed. fisica",
    "È una regione italiana | Friuli V.G.",
)
FULLER_NAME = Rule(
    "it is a name with more given names",
    "È un cantante o un gruppo musicale | Michael Joseph Jackson",
    "È uno scrittore o un poeta | Alessandro Francesco Tommaso Manzoni",
)
OTHER_INITIALS = Rule(
    "but its initials are not those that we know", "È uno scrittore o un poeta | Z. Manzoni"
)

#: Abbreviations that are often written without their dot.
_UNDOTTED = frozenset("st sta ss mt rep ed educ dott prof dr mr".split())
_SHORTEST_WHOLE_WORD = 3
_MOST_WEIGHED = 100
_MOST_GIVEN_NAMES = 4


def abbreviated(k: Knowledge, reading: Reading) -> Spelt | None:
    """Each word is the entry's own or stands for it. One word at least is whole: "A. M." is nobody."""
    short = [_is_abbreviation(k, reading, at) for at in range(reading.start, reading.end)]
    if not any(short):
        return None
    head = [word.rstrip(STRESS) for word in reading.head]
    whole = max(
        (word for word, cut in zip(head, short, strict=True) if not cut and word not in LINKS),
        key=len,
        default="",
    )
    if len(whole) < _SHORTEST_WHOLE_WORD:
        return None
    forms = islice(k.holding(head[0][0], whole), _MOST_WEIGHED)
    fitting = [form for form in forms if not form.inflected and _spells(head, short, form.text)]
    if fitting:
        return Spelt(min(fitting, key=lambda form: form.standing), Match.EXACT, (ABBREVIATION,))
    initials = next(at for at, word in enumerate(head) if len(word) > 1)
    form = k.exact(stressed_key(reading.head[initials:])) if all(short[:initials]) else None
    if initials and form and form.accepted and form.text[0].isupper():
        return Spelt(form, Match.EXACT, (OTHER_INITIALS,), in_doubt=True, rivals=head[0][0].upper())
    return None


def _is_abbreviation(k: Knowledge, reading: Reading, at: int) -> bool:
    words, _, marks = reading.said
    word, is_last = words[at], at == len(words) - 1
    if marks.get(at) == ".":  # after the last word, that may be a full stop
        return not is_last or len(word) == 1 or not k.word(word).is_common
    return at < reading.end - 1 and (len(word) == 1 or word in _UNDOTTED)


def _spells(head: Sequence[str], short: Sequence[bool], text: str) -> bool:
    """Word for word, though small words may be left out: Castellammare d. Stabia, S. Benedetto Tronto."""
    at = 0
    for word in (word.rstrip(STRESS) for word in split_words(text)):
        if at < len(head) and (word == head[at] or (short[at] and _stands_for(head[at], word))):
            at += 1
        elif word not in LINKS:
            return False
    return at == len(head)


def _stands_for(short: str, word: str) -> bool:
    letters = iter(word[1:])
    return short[0] == word[0] and not is_number(word) and all(letter in letters for letter in short[1:])


def fuller(k: Knowledge, reading: Reading) -> Spelt | None:
    """A listed name of two words or more, with other given names inside it or before it."""
    head = reading.head
    if not 2 < len(head) <= 2 + _MOST_GIVEN_NAMES or not k.profile.lists_names or k.profile.lists_titles:
        return None
    if any(is_separator(reading.said.marks.get(at)) for at in range(reading.start, reading.end - 1)):
        return None
    for first, last in ((1, len(head) - 1), (1, len(head) - 2), (0, 1)):
        extra, rest = head[first:last], [*head[:first], *head[last:]]
        form = k.exact(stressed_key(rest)) if extra else None
        if form and form.accepted and " " in form.text and all(_is_given_name(k, word) for word in extra):
            # A name put first may be someone else's, and must not lend its initial: Gaio Giulio Cesare.
            in_doubt = not first and (head[0][0] != form.key[0] or k.exact(head[0]) is not None)
            return Spelt(form, Match.EXACT, (FULLER_NAME,), in_doubt, head[0][0].upper())
    return None


def _is_given_name(k: Knowledge, key: str) -> bool:
    word = k.word(key)
    is_small = len(key) > 1 and (talk.is_talk_word(key) or is_number(key))
    is_seen = word.is_real or word.zipf > 0
    return not is_small and (len(key) == 1 or (is_seen and may_be_a_name(k, word)))
