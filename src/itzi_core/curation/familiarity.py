"""What the shipped lexicons know of a word, as evidence for how a list is laid out."""

from collections.abc import Sequence

from itzi_core.italian.folding import stressed_key_of
from itzi_core.lexicon.shipped import shipped
from itzi_core.lexicon.vocabulary import Word


def word(text: str) -> Word:
    return shipped().vocabulary.word(stressed_key_of(text[:200]))


def is_listed(text: str) -> bool:
    """Whether it is one answer to some clue: Emilia - Romagna, AC/DC, Fiat 500."""
    return bool(word(text).marks)


def belongs_with(text: str, others: Sequence[str]) -> bool:
    """Whether it shares a kind or a clue with a third of the others that we know."""
    own, known = word(text), [other for other in map(word, others[:30]) if other.marks]
    alike = sum(bool(own.kinds & other.kinds or own.clues & other.clues) for other in known)
    return alike > 0 and 3 * alike >= len(known)


def is_first_name(text: str) -> bool:
    bits = shipped().bits
    return text[:1].isupper() and bool(word(text).clues & (bits["nome-maschile"] | bits["nome-femminile"]))
