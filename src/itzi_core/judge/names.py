"""A head that is an entry said shorter or longer than it is listed: S. Marino, Michael Joseph Jackson."""

from collections.abc import Sequence
from itertools import islice

from itzi_core.italian import talk
from itzi_core.italian.folding import STRESS, stressed_key
from itzi_core.italian.numbers import is_number
from itzi_core.italian.small_words import LINKS
from itzi_core.judge.candidate import Found
from itzi_core.judge.codes import Match
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.readings import Reading
from itzi_core.judge.rule import Rule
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


def abbreviated(k: Knowledge, reading: Reading) -> Found | None:
    """The entry whose words the head says or abbreviates. One word at least must be whole: "A. M." is nobody."""
    short = [_is_abbreviation(k, reading, at) for at in range(reading.start, reading.end)]
    head = [word.rstrip(STRESS) for word in reading.head]
    whole_words = [word for word, cut in zip(head, short, strict=True) if not cut and word not in LINKS]
    longest = max(whole_words, key=len, default="")
    if not any(short) or len(longest) < _SHORTEST_WHOLE_WORD:
        return None
    forms = islice(k.holding(head[0][0], longest), _MOST_WEIGHED)
    fitting = [form for form in forms if not form.inflected and _spells(head, short, form.words)]
    if fitting:
        return Found(min(fitting, key=lambda form: form.standing), Match.EXACT, (ABBREVIATION,))
    # "Z. Manzoni" may be a Manzoni whom we do not know.
    initials = next(at for at, word in enumerate(head) if len(word) > 1)
    surname = k.exact(stressed_key(reading.head[initials:])) if initials and all(short[:initials]) else None
    if surname and surname.accepted and surname.is_name:
        return Found(surname, Match.EXACT, (OTHER_INITIALS,), in_doubt=True, rivals=head[0][0].upper())
    return None


def _is_abbreviation(k: Knowledge, reading: Reading, at: int) -> bool:
    words, _, marks = reading.said
    word, is_last = words[at], at == len(words) - 1
    if marks.get(at) == ".":  # after the last word, that may be a full stop
        return not is_last or len(word) == 1 or not k.word(word).is_common
    return at < reading.end - 1 and (len(word) == 1 or word in _UNDOTTED)


def _spells(head: Sequence[str], short: Sequence[bool], listed: Sequence[str]) -> bool:
    """Whether the head says the listed words in order. It may leave out small words: S. Benedetto Tronto."""
    at = 0
    for word in (word.rstrip(STRESS) for word in listed):
        if at < len(head) and (word == head[at] or (short[at] and _stands_for(head[at], word))):
            at += 1
        elif word not in LINKS:
            return False
    return at == len(head)


def _stands_for(short: str, word: str) -> bool:
    """Whether `short` is the word's initial and some more of its letters, in order: mte for monte."""
    letters = iter(word[1:])  # each `in` below goes on from the last letter that was found
    return short[0] == word[0] and not is_number(word) and all(letter in letters for letter in short[1:])


def fuller(k: Knowledge, reading: Reading) -> Found | None:
    """The listed name of two words or more that the head is, but for other given names inside it or before it."""
    head = reading.head
    if not k.profile.lists_names or k.profile.lists_titles or not 2 < len(head) <= 2 + _MOST_GIVEN_NAMES:
        return None
    if any(is_separator(reading.said.marks.get(at)) for at in range(reading.start, reading.end - 1)):
        return None
    # The extra names lie before a surname of one word, or before one of two words, or at the very start.
    for start, end in ((1, len(head) - 1), (1, len(head) - 2), (0, 1)):
        extra = head[start:end]
        form = k.exact(stressed_key([*head[:start], *head[end:]]))
        is_full_name = form is not None and form.accepted and " " in form.text
        if form and is_full_name and extra and all(_is_given_name(k, word) for word in extra):
            # A name that is put first must not lend its initial, and may be a second answer: Gaio Giulio Cesare.
            in_doubt = start == 0 and (head[0][0] != form.key[0] or k.exact(head[0]) is not None)
            return Found(form, Match.EXACT, (FULLER_NAME,), in_doubt, rivals=head[0][0].upper())
    return None


def _is_given_name(k: Knowledge, key: str) -> bool:
    if len(key) == 1:
        return True  # an initial
    if talk.is_talk_word(key) or is_number(key):
        return False
    word = k.word(key)
    return (word.is_real or word.zipf > 0) and may_be_a_name(k, word)
