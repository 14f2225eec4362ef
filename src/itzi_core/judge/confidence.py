"""The chance that a table would allow an answer, where more is known than its reason (see `codes.py`).

For an unlisted word the evidence is how much of its kind the clue accepts: an unlisted insect is likelier to fly
than an unlisted tool. Those chances are all below one half, so that nobody gets past `on_unsure="guess"` by making a
word up. They are rounded from the rates in labelled answers, which docs/figures.md compares them with.
"""

from itzi_core.judge.codes import Reason
from itzi_core.judge.knowledge import Knowledge
from itzi_core.lexicon.forms import Form, Standing
from itzi_core.lexicon.vocabulary import Senses, Word

#: Each pair is a percentage of a kind that the clue accepts, and the chance of an unlisted word from there up.
_BY_SHARE = ((40, 0.4), (15, 0.3), (5, 0.25), (1, 0.05), (0, 0.03))
#: A word of the dictionaries that has no kind, and one that nobody knows, which is often a rare right answer.
_REAL_WORD = 0.08
_UNKNOWN_WORD = 0.27
#: A phrase that holds an answer or the clue's noun, or whose head is of a kind that has some.
_PROMISING_PHRASE = 0.45
#: An entry with a complement that we cannot vouch for, and one that is listed as unlikely.
_WITH_COMPLEMENT = 0.85
_UNLIKELY_ENTRY = 0.2
#: An arguable entry with words after it that are the card's own: "animale che vive nel mare".
_DISPUTED_ECHO = 0.2
#: A spoken answer that was not understood, but sounds somewhat like a right one.
SOUNDS_LIKE_A_RIGHT_ANSWER = 0.3


def of_entry(form: Form, reason: Reason, *, ends_with_the_card: bool, has_complement: bool) -> float | None:
    """None if the entry tells no more than its reason does."""
    if form.standing is Standing.UNLIKELY:
        return _UNLIKELY_ENTRY
    if reason is Reason.DISPUTED and ends_with_the_card:
        return _DISPUTED_ECHO
    return _WITH_COMPLEMENT if has_complement and reason is Reason.OK else None


def of_word(k: Knowledge, word: Word) -> float:
    if not k.profile.settled:  # then the shares were not counted
        return _UNKNOWN_WORD
    senses = k.senses(word)
    if senses is None:
        return _REAL_WORD if word.is_real else _UNKNOWN_WORD
    share = _share(k, senses)
    return next(chance for least, chance in _BY_SHARE if share >= least)


def of_phrase(k: Knowledge, head: Word, *, is_hinted: bool) -> float:
    senses = k.senses(head)
    is_promising = is_hinted or (senses is not None and _share(k, senses) > 0)
    return _PROMISING_PHRASE if is_promising else of_word(k, head)


def _share(k: Knowledge, senses: Senses) -> int:
    """The percentage of right answers in the best of a word's kinds."""
    return max(k.profile.shares[number] for number in senses.numbers())
