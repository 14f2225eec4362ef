"""The generated forms that are far better known as other words.

The plural of menta is mente, and that of the illness noma is nome. Whoever says those hardly means the plurals, so
they must not win.
"""

from collections.abc import Sequence

from itzi_core.italian.folding import stressed_key_of
from itzi_core.italian.wordlist import EVERYDAY, IN_DICTIONARY, PLURAL, word_list
from itzi_core.lexicon.dictionary import Meaning
from itzi_core.lexicon.senses import Rank, Sense, Way

#: In Zipf frequency, this is twice as common.
_COMMONER = 0.3
#: A plural is seldom this much commoner than its singular: thirty times.
_FAR_COMMONER = 1.5
#: The feminine of one of these is right even if it is another word too: a chimica is a woman chemist.
_PEOPLE_AND_QUALITIES = frozenset(("mestiere", "persona", "parente", "popolo", "aggettivo"))


def mark_homonyms(meanings: dict[str, list[Meaning]], senses: Sequence[Sense]) -> None:
    for key, of_key in meanings.items():
        if any(one.way == Way.GENERATED for one in of_key) and word_list().zipf(key) >= EVERYDAY:
            listed = {kind for one in of_key if one.way == Way.LISTED for kind in senses[one.sense].kinds}
            is_a_word = any(one.way == Way.LISTED and senses[one.sense].rank < Rank.RARE for one in of_key)
            listed = listed if is_a_word else set()
            of_key[:] = [
                one._replace(way=Way.HOMONYM)
                if _is_another_word(key, one, senses[one.sense], listed)
                else one
                for one in of_key
            ]


def _is_another_word(key: str, meaning: Meaning, sense: Sense, kinds_of_key: set[str]) -> bool:
    """`kinds_of_key` are those of the senses that have the key as a name. If it shares one, it is the same word."""
    if meaning.way != Way.GENERATED or not kinds_of_key.isdisjoint(sense.kinds):
        return False
    if not _PEOPLE_AND_QUALITIES.isdisjoint(sense.kinds) or not sense.kinds:
        return False
    zipf, flags = word_list().facts(key)
    source = word_list().zipf(stressed_key_of(sense.names[meaning.name]))
    is_its_usual_plural = (
        flags & PLURAL and (source >= EVERYDAY or not kinds_of_key) and zipf < source + _FAR_COMMONER
    )
    return bool(flags & IN_DICTIONARY) and zipf >= source + _COMMONER and not is_its_usual_plural
