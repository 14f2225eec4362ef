"""The chance that a table would allow an answer that the lexicon does not list."""

from itzi_core.judge.knowledge import Knowledge
from itzi_core.lexicon.vocabulary import Senses, Word


def of_word(k: Knowledge, word: Word, senses: Senses | None) -> float:
    return 0.3


def of_phrase(k: Knowledge, head: Word, senses: Senses | None, *, is_hinted: bool, is_refused: bool) -> float:
    return 0.3
