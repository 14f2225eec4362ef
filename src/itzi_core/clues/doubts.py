"""Whether a card still asks for what its head does, once the words after it are read. If not, the table decides."""

from collections.abc import Sequence

from itzi_core.clues.conditions import AlsoAnswers
from itzi_core.clues.heads import Head
from itzi_core.clues.restrictions import Restriction
from itzi_core.italian import small_words as small
from itzi_core.italian.folding import STRESS, stressed_key
from itzi_core.italian.wordlist import ADJECTIVE, NOUN, word_list
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.shipped import shipped

#: After a verb these start its object, or say how much. Either makes another question of it.
_AFTER_A_VERB = small.ARTICLES | small.DEGREES | {"meno", "piu'", "troppo", "quanto"}


def may_ask_for_something_else(
    catalog: Catalog,
    heads: Sequence[Head],
    words: Sequence[str],
    end: int,
    restrictions: Sequence[Restriction],
    stop: int,
) -> bool:
    """The heads end at `end`, and the restrictions at `stop`. Any words after that are unchecked."""
    # "Piante rosse" are plants, but "stati d'animo" and "stelle del cinema" may not be what they seem.
    names_another_clue = any(isinstance(one.test, AlsoAnswers) for one in restrictions)
    is_plain = stop == len(words) and (stop == end + 1 or not names_another_clue)
    is_ambiguous = any(head.is_ambiguous and head.clues for head in heads)
    return (is_ambiguous and not is_plain) or _changes_the_head(catalog, heads, words, end, stop)


def _changes_the_head(
    catalog: Catalog, heads: Sequence[Head], words: Sequence[str], end: int, stop: int
) -> bool:
    """Whether the words after the head ask for another sort of thing than it does.

    "Animali dei cartoni" and "cani famosi" are characters, "colori in inglese" are no Italian words, and "frutti di
    mare" are no fruit.
    """
    clues = [id for head in heads for id in head.clues]
    if not clues or end == len(words):
        return False
    cards, vocabulary = shipped().cards, shipped().vocabulary
    unchecked = {word.rstrip(STRESS) for word in words[stop:]}
    if not unchecked.isdisjoint(cards.changing):
        return True
    is_a_quality = not all(catalog.profile(id).is_category for id in heads[0].clues)
    if unchecked and is_a_quality and _changes_a_quality(words[end - 1], words[stop]):
        return True
    if any(catalog.profile(id).lists_names for id in clues):
        return False
    if not unchecked.isdisjoint(cards.changing_into_names):
        return True
    is_of_animals = catalog.clues[clues[0]].theme == "animali"
    if is_of_animals and any(word.startswith(("famos", "celebr")) for word in words[end:]):
        return True
    # The head and the words after it may be a set phrase for another sort of thing.
    phrase = vocabulary.senses(vocabulary.word(stressed_key(words[end - 1 :])))
    head = vocabulary.senses(vocabulary.word(words[end - 1]))
    return bool(unchecked and phrase and head and not phrase.first.is_name and not phrase.is_akin_to(head))


def _changes_a_quality(last: str, following: str) -> bool:
    """Whether the word after a head such as "Apri" or "Azzurri" makes another question of it.

    "Apri il frigo" does not ask for what can be opened, "Costa meno di un euro" for what is dear, nor "Azzurri
    campioni del mondo" for what is blue.
    """
    flags, following_flags = (word_list().facts(word)[1] for word in (last, following))
    describes_a_noun = (
        flags & ADJECTIVE and following_flags & NOUN and following not in small.LINKS | small.AND
    )
    return following in _AFTER_A_VERB or bool(describes_a_noun)
