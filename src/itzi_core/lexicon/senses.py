"""A *sense* is one thing that words can mean, with all its names: frigorifero and frigo are one sense.

A name may belong to several senses. Asino is a mammal, which is also called somaro, and a card game, which is not.
"""

from collections.abc import Collection, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from itzi_core.italian.folding import STRESS, split_words, stressed_key
from itzi_core.italian.inflection import inflect
from itzi_core.italian.small_words import ARTICLES
from itzi_core.lexicon.parts import Entry, Inflection

#: The file of the senses that have no kind. As an entry's `kind`, it also says "none of the senses that you know".
NO_KIND = "altro"
#: A noun's name may also be an adjective or a verb, as frigorifero is. That does not make it ambiguous in a lexicon.
_PARTS_OF_SPEECH = frozenset(("aggettivo", "verbo", "parolina"))


#: Before a fact, it means that only a namesake has it: `forse-spagna` for Guadalajara.
PERHAPS = "forse-"


class Rank(IntEnum):
    """How well a sense is known. The first three are the sections of a file of `data/words`."""

    FIRST = 0  # an everyday sense, and the first that its name brings to mind
    ALSO = 1  # an everyday sense of a name that above all means something else
    RARE = 2
    BARE = 3  # no sense of the dictionary, but a spelling that a lexicon lists without saying what it means


class Way(IntEnum):
    """How a key comes from a name."""

    LISTED = 0
    UNACCENTED = 1  # without its final accent
    SHORTENED = 2  # without its article
    STATED = 3  # a plural or feminine that a curator gave
    GENERATED = 4  # one that our rules made
    HOMONYM = 5  # one that our rules made, but that is far better known as another word: nome, from the illness noma


class Sense(NamedTuple):
    #: Its name, and then its aliases.
    names: Sequence[str]
    rank: int = Rank.BARE
    kinds: Sequence[str] = ()
    facts: Sequence[str] = ()
    inflect: str | None = None
    forms: Sequence[str] = ()
    feminine: Sequence[str] = ()

    @staticmethod
    def of_entry(entry: Entry, inflect: str | None) -> "Sense":
        """An entry as a sense of its own. `inflect` is its lexicon's setting."""
        return Sense(
            entry.spellings, Rank.BARE, (), (), entry.inflect or inflect, entry.forms, entry.feminine
        )

    def all_keys(self) -> Iterator[tuple[str, int, Way]]:
        """Each stressed key that stands for it, with the number of the name that it comes from, and how."""
        stated = [split_words(form) for form in self.forms]
        for feminine in map(split_words, self.feminine):
            stated += [feminine, *inflect(feminine)]
        for number, name in enumerate(self.names):
            words = split_words(name)
            key = stressed_key(words)
            yield key, number, Way.LISTED
            if key.endswith(STRESS):
                yield key[:-1], number, Way.UNACCENTED
            if _may_drop_article(name, words):
                yield stressed_key(words[1:]), number, Way.SHORTENED
            if number == 0:
                yield from ((stressed_key(form), number, Way.STATED) for form in stated)
            mode = self.inflect or (Inflection.PLURAL if name[0].islower() else Inflection.NONE)
            if mode != Inflection.NONE and not _is_plural_of_one(words, stated[: len(self.forms)]):
                forms = inflect(words, gender=mode == Inflection.GENDER)
                yield from ((stressed_key(form), number, Way.GENERATED) for form in forms)


def _may_drop_article(name: str, words: list[str]) -> bool:
    """La Spezia may be said as Spezia, and "Un posto al sole" without its un. "Un due tre stella" may not."""
    is_indefinite = words[0] in ("un", "uno", "una")
    return len(words) > 1 and words[0] in ARTICLES and (not is_indefinite or name[0].isupper())


def _is_plural_of_one(words: list[str], forms: list[list[str]]) -> bool:
    """Penne, which is listed with the form penna, is plural already."""
    return words[0].endswith("e") and any(form[0] == words[0][:-1] + "a" for form in forms)


class Named(NamedTuple):
    """A sense that has a given name."""

    number: int
    sense: Sense
    #: Which of its names that is.
    name: int


def sense_meant(entry: Entry, named: Sequence[Named], own_kinds: Collection[str]) -> Named | None:
    """Which of the senses that have an entry's name it stands for. None if that is not clear.

    The entry's `kind` decides; or else the kinds that its lexicon is about; or else there must be only one sense.
    """
    is_name = entry.name[0].isupper()
    named = [one for one in named if one.sense.names[one.name][0].isupper() == is_name]
    named = [one for one in named if one.sense.rank != Rank.BARE]
    wanted = {entry.kind} if entry.kind else set(own_kinds)
    of_that_kind = [one for one in named if wanted.intersection(one.sense.kinds or [NO_KIND])]
    if entry.kind or of_that_kind:
        fitting = [one for one in of_that_kind if one.name == 0] or of_that_kind
    else:
        nouns = [one for one in named if _PARTS_OF_SPEECH.isdisjoint(one.sense.kinds)] or named
        fitting = [one for one in nouns if one.sense.rank != Rank.RARE] or nouns
    return fitting[0] if len(fitting) == 1 else None
