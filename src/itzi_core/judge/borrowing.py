"""A word that we know in one sense may have another that we do not know, and be a right answer in that.

Rivers, colours and shapes of pasta borrow ordinary words for their names, people share their surnames, and a foreign
word may be spelled like anything. No list of such answers is complete. But a player who bluffs says a word that
everybody knows, so those are still refused.
"""

from collections.abc import Sequence
from itertools import islice

from itzi_core.italian.folding import join_key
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
#: So many of the entries that start with some letters are read, to find one that starts with that word.
_MOST_READ = 100
_LINKS_IN_A_NAME = ("", "di", "al", "alla", "alle", "ai", "della")


def may_be_borrowed(k: Knowledge, word: Word) -> bool:
    """Whether an unlisted word may, for all we know, be an answer in a sense that it is not known to have."""
    profile = k.profile
    if k.clue.coverage is Coverage.COMPLETE or not profile.is_category:
        return False
    if _is_short_for_an_entry(k, word):
        return True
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
    return profile.lists_names and word.zipf < EVERYDAY and profile.borrowed.bit_count() >= _MANY_KINDS


def _is_short_for_an_entry(k: Knowledge, word: Word) -> bool:
    """Asked for cakes, a player may say "mele" for "torta di mele". A swept clue has listed such short names."""
    nouns = [noun for noun in k.profile.nouns if not k.profile.settled or noun not in k.profile.clue_words]
    forms = (k.exact(noun + link + word.key) for noun in nouns for link in _LINKS_IN_A_NAME)
    return any(form and form.accepted and " " in form.text for form in forms)


def starts_an_entry(k: Knowledge, words: Sequence[str]) -> bool:
    """On a narrow card the first word of an entry may say enough: "uovo", among the sweets of Easter.

    A main clue has been swept, and lists such short names where they do.
    """
    if len(words) > 1 or not (k.profile.is_extra or k.profile.is_narrowed):
        return False
    longer = islice(k.holding(join_key(words), ""), _MOST_READ)
    return any(form.accepted and not form.unchecked and form.words[0] == words[0] for form in longer)
