"""Cards that ask for women by their grammar alone: "Tenniste", "Una cantante", "Cantanti italiane"."""

from collections.abc import Sequence

from itzi_core.italian import small_words as small
from itzi_core.italian.folding import STRESS
from itzi_core.italian.wordlist import ADJECTIVE, word_list
from itzi_core.lexicon.catalog import Catalog
from itzi_core.lexicon.gist import gist

#: The fact that a woman has.
WOMAN = "donna"

_FEMININE_DETERMINERS = frozenset(("la", "le", "una", "tua", "mia"))
#: Nouns with these endings are said of men and of women alike.
_OF_EITHER_SEX = ("ante", "anti", "ista", "er")


def asks_for_women(catalog: Catalog, ids: Sequence[str], words: Sequence[str]) -> bool:
    """Whether a card whose head is one of these clues, which may list people, wants only the women among them."""
    lists_people = any(catalog.profile(id).lists_names for id in ids) and WOMAN in catalog.facts_of(ids)
    if not lists_people or not words or not small.OR.isdisjoint(words):
        return False
    telling = gist(words)
    noun = next((word for word in words if word.rstrip(STRESS) in telling), words[0])
    at = words.index(noun)
    if noun.endswith(_OF_EITHER_SEX):
        has_feminine_article = at > 0 and words[at - 1] in _FEMININE_DETERMINERS
        return has_feminine_article or any(map(_is_feminine_adjective, words[at + 1 : at + 2]))
    is_feminine_of_its_noun = _is_feminine_adjective(noun) and any(
        _masculine(noun) in catalog.profile(id).nouns for id in ids
    )
    return noun.endswith("iste") or is_feminine_of_its_noun  # comiche, of comico


def _is_feminine_adjective(word: str) -> bool:
    """It is italiana or tedesche, but not francese, which has no masculine in -o."""
    return word[-1] in "ae" and bool(word_list().facts(_masculine(word))[1] & ADJECTIVE)


def _masculine(word: str) -> str:
    return word[:-1].removesuffix("h") + "o"
