"""The head of a card: the words at its start that say what sort of thing is asked for."""

from collections.abc import Sequence
from typing import NamedTuple

from itzi_core.clues.women import WOMAN
from itzi_core.italian import small_words as small
from itzi_core.italian.folding import STRESS
from itzi_core.italian.wordlist import INFINITIVE, NOUN
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.gist import gist
from itzi_core.lexicon.shipped import shipped
from itzi_core.lexicon.word_forms import forms_of, is_a_verb

_LONGEST_HEAD = 9
#: The endings of the nouns for women, each with that of the noun for men.
_FEMININE = {
    "trice": "tore",
    "trici": "tori",
    "essa": "a",
    "esse": "i",
    "ate": "ati",
    "ofe": "ofi",
    "ine": "ini",
}


class Head(NamedTuple):
    """An answer must be listed by one of `clues`, and have all the `facts`. With no clue, any word will do."""

    clues: Sequence[str]
    facts: Sequence[str] = ()
    #: Whether its words may mean something else when others follow: "Stati d'animo" are no nations.
    is_ambiguous: bool = False
    #: Whether it has other answers than its clues', so that it refuses none: "Serve per cucinare" is not only utensils.
    is_wider: bool = False


def find_head(catalog: Catalog, words: Sequence[str], start: int = 0) -> tuple[list[Head], int] | None:
    """The longest head that starts there, in each way that we know its answers, and where it ends."""
    for end in range(min(len(words), start + _LONGEST_HEAD), start, -1):
        part = words[start:end]
        ends_on_a_telling_word = gist(part)[-1:] == [part[-1].rstrip(STRESS)]
        is_one_thing = (small.AND | small.OR).isdisjoint(part)  # "film o serie" is no "serie di film"
        may_be_a_head = ends_on_a_telling_word and is_one_thing and not _ends_with_a_subject(part)
        if may_be_a_head and (heads := _heads_of(catalog, part)):
            return heads, end
    return None


def _ends_with_a_subject(words: Sequence[str]) -> bool:
    """Whether the last word is who does something, rather than what is asked for: "cose che i cani" mangiano."""
    between = [word for word in words[1:-1] if word not in small.DETERMINERS]
    return between[-1:] == ["che"] and not is_a_verb(words[-1])


def is_only_like_a_clue(words: Sequence[str]) -> bool:
    """Whether the card is a head that would pass for a clue, but asks for more or for something else.

    "In campeggio" is wider than what is brought there, and "Ristorante" wants a name, not what is found in one.
    """
    number = _head_number(words)
    if number is None:
        return False
    clues, _, is_wider = shipped().cards.heads[int(number)]
    return is_wider or (len(words) == 1 and not clues)


def _head_number(words: Sequence[str]) -> str | None:
    """That of the head in `data/cards.yaml` which has these words. A lone "Farmacia" is "In farmacia"."""
    wordings = shipped().cards.head_wordings
    return wordings.find_exactly(words) or (wordings.find_label(words) if len(words) == 1 else None)


def _heads_of(catalog: Catalog, words: Sequence[str]) -> list[Head]:
    """Registi are those of the list of directors, and also the famous people who have that fact."""
    cards, meant = shipped().cards, gist(words)
    if not meant:
        return []
    if meant[0] in small.THINGS and not meant[0].startswith("oggett"):
        return [Head(())]
    is_ambiguous = len(meant) == 1 and meant[0] in cards.ambiguous
    id, number = catalog.seek_exactly(words), _head_number(words)
    is_loose = id is not None and len(meant) == 1 and _is_a_loose_name(catalog, id, meant[0])
    listed = [Head((id,), is_ambiguous=is_ambiguous or is_loose)] if id else []
    if number is None:
        return listed or _of_women(catalog, words)
    clues, facts, is_wider = cards.heads[int(number)]
    if not catalog.clues.keys() >= set(clues) or not catalog.clues:
        return listed
    return [*(listed if facts else []), Head(clues, facts, is_ambiguous, is_wider)]


def _is_a_loose_name(catalog: Catalog, id: str, word: str) -> bool:
    """Whether a noun that names a clue is not the clue's own, and has other senses: "figure", for the shapes."""
    known = shipped().vocabulary.word(word)
    senses = shipped().vocabulary.senses(known)
    is_own = not set(forms_of(word)).isdisjoint([*catalog.profile(id).clue_words, id])
    is_a_noun = known.flags & NOUN and not known.flags & INFINITIVE
    return bool(is_a_noun) and not is_own and not (senses and senses.is_plain)


def _of_women(catalog: Catalog, words: Sequence[str]) -> list[Head]:
    """Calciatrici are the calciatori who are women."""
    for at, word in enumerate(words):
        for feminine, masculine in _FEMININE.items():
            if word.endswith(feminine):
                of_men = [*words[:at], word.removesuffix(feminine) + masculine, *words[at + 1 :]]
                heads = [head for head in _heads_of(catalog, of_men) if WOMAN in catalog.facts_of(head.clues)]
                return [head._replace(facts=(*head.facts, WOMAN)) for head in heads]
    return []
