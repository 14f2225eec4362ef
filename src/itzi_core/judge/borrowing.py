"""A word that we know in one sense may have another that we do not know, and be a right answer in that.

Rivers, colours and shapes of pasta borrow ordinary words for their names, people share their surnames, and a foreign
word may be spelled like anything. No list of such answers is complete. But a player who bluffs says a word that
everybody knows, so those are still refused.
"""

from itzi_core.italian.wordlist import EVERYDAY, IN_DICTIONARY
from itzi_core.judge.knowledge import Knowledge
from itzi_core.lexicon.parts import Coverage
from itzi_core.lexicon.vocabulary import COMMON, FAMILIAR, NAME, SWEPT, Word

#: A word with this Zipf frequency is one that a bluffer would think of: forchetta has it, and cardo does not.
_PLAIN = 3.5
#: Names are borrowed from short words. Nothing is called a pozzanghera or a portasapone.
_LONGEST_BORROWED = 7
#: A clue that borrows from so many kinds may borrow a word of any.
_MANY_KINDS = 8


def may_be_borrowed(k: Knowledge, word: Word) -> bool:
    """Whether an unlisted word may, for all we know, be an answer in a sense that it is not known to have."""
    profile = k.profile
    if k.clue.coverage is Coverage.COMPLETE or not profile.is_category:
        return False
    is_only_a_name = bool(word.marks & NAME) and not word.marks & COMMON and not word.flags & IN_DICTIONARY
    if is_only_a_name:
        is_anybodys_surname = profile.lists_people and (word.zipf < _PLAIN or not word.marks & FAMILIAR)
        is_obscure = not word.marks & (SWEPT | FAMILIAR)
        return is_anybodys_surname or (is_obscure and (profile.lists_names or profile.is_often_foreign))
    is_ordinary = bool(word.kinds and word.flags & IN_DICTIONARY)
    if not is_ordinary or word.zipf >= _PLAIN or len(word.key) > _LONGEST_BORROWED:
        return False
    if word.kinds & profile.borrowed:
        return not word.marks & FAMILIAR or word.zipf < EVERYDAY
    is_open = profile.lists_names or k.clue.coverage is Coverage.PARTIAL
    return is_open and word.zipf < EVERYDAY and profile.borrowed.bit_count() >= _MANY_KINDS
