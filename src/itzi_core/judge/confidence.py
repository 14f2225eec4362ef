"""The chance that a table would allow an answer that the lexicon does not list.

The evidence is how much of the word's kind the clue accepts: an unlisted insect is likelier to fly than an unlisted
tool. The chances are rounded from the rates in labelled answers, which docs/figures.md compares them with. All
are below one half, so that nobody gets past `on_unsure="guess"` by making a word up.
"""

from itzi_core.judge.knowledge import Knowledge
from itzi_core.lexicon.vocabulary import Senses, Word

#: From this percentage of its kind that is right, a word has this chance.
_BY_SHARE = ((40, 0.4), (15, 0.3), (5, 0.25), (1, 0.05), (0, 0.03))
#: A word of the dictionaries that has no kind, and one that nobody knows, which is often a rare right answer.
_REAL_WORD = 0.08
_UNKNOWN_WORD = 0.27
#: A phrase that holds an answer or the clue's noun, or whose head is of a kind that has some.
_PROMISING_PHRASE = 0.45


def of_word(k: Knowledge, word: Word, senses: Senses | None) -> float:
    if senses is None or not k.profile.settled:
        return _REAL_WORD if word.is_real and k.profile.settled else _UNKNOWN_WORD
    share = _share(k, senses)
    return next(chance for least, chance in _BY_SHARE if share >= least)


def of_phrase(k: Knowledge, head: Word, senses: Senses | None, *, is_hinted: bool) -> float:
    return _PROMISING_PHRASE if is_hinted or (senses and _share(k, senses)) else of_word(k, head, senses)


def _share(k: Knowledge, senses: Senses) -> int:
    return max(share for number, share in enumerate(k.profile.shares) if senses.kinds >> number & 1)
