"""What a teacher would mark as an error: a wrong plural or feminine, or a wrong article.

`inflection.py` generates too many forms on purpose. Here each is checked, by the rules and by how often the word
list has seen it. We know no word's gender for certain, so the answer may also be that it is doubtful.
"""

import re
from collections.abc import Sequence
from enum import IntEnum

from itzi_core.italian.alphabet import VOWELS
from itzi_core.italian.foreign import looks_foreign
from itzi_core.italian.inflection import IRREGULAR_PLURALS, plurals
from itzi_core.italian.numbers import is_number
from itzi_core.italian.small_words import AND, LINKS
from itzi_core.italian.wordlist import ADJECTIVE, EVERYDAY, HEADWORD, IN_DICTIONARY, NOUN, PLURAL, word_list


class Mark(IntEnum):
    """A teacher's mark. The mark of a phrase is the worst among its words."""

    RIGHT = 0
    DOUBTFUL = 1
    WRONG = 2


_MASCULINE_IN_A = frozenset(
    """alpaca barracuda boa boia cinema cobra gorilla impala koala lama panda piranha puma sosia vaglia pigiama
    pianeta poeta pilota atleta papa duca monarca pirata astronauta sofa""".split()
)
_FEMININE_IN_O = frozenset(
    "auto biro dinamo eco foto mano metro moto pallavolo pallanuoto radio squillo".split()
)
#: These do not change in the plural, although a word that looks like their plural may exist: lame, moti.
_INVARIABLE = frozenset(
    """alpaca auto barracuda biro boa boia cinema cobra dinamo euro foto gorilla impala koala lama moto panda
    piranha puma radio sosia stereo vaglia video""".split()
)
_INVARIABLE_COLOURS = frozenset("rosa viola lilla fucsia ocra marrone arancione".split())
_MASCULINE_ENDING = r"(?<![sz]i)one$|[ae]nte$|[oa]re$|iere$|ale$"
_FEMININE_ENDING = r"[sz]ione$|[ai]gine$|ice$|udine$|^(?:ape|arte|estate|automobile|arachide)$"
#: Before these sounds "il" becomes "lo": lo zio, lo gnomo, lo struzzo, lo yogurt.
_IMPURE = r"s[^aeiou]|[zxy]|gn|p[sn]|i[aeou]"

#: For each article, as it is written: the genders and numbers that it goes with, and the sounds that may follow.
_ARTICLES = {
    "il": ("ms", "consonant"),
    "lo": ("ms", "impure"),
    "l'": ("ms fs", "vowel"),
    "un": ("ms", "consonant vowel"),
    "uno": ("ms", "impure"),
    "la": ("fs", "consonant impure"),
    "una": ("fs", "consonant impure vowel"),
    "un'": ("fs", "vowel"),
    "i": ("mp", "consonant"),
    "gli": ("mp", "impure vowel"),
    "le": ("fp", "consonant impure vowel"),
    "l": ("", ""),
}


def mark_form(listed: Sequence[str], said: Sequence[str]) -> Mark:
    """The mark for a generated form of a listed phrase. Both have the same number of words."""
    marks = [_mark_change(one, other) for one, other in zip(listed, said, strict=True) if one != other]
    is_plural = said[0] in plurals(listed[0])
    for one, other in zip(listed[1:], said[1:], strict=True):
        if one in LINKS or one in AND:
            break
        fails_to_agree = one == other and _must_agree(one)  # orsi polare
        agrees_needlessly = one != other and _is_only_a_noun(one)  # pesci spade
        if is_plural and (fails_to_agree or agrees_needlessly):
            marks.append(Mark.DOUBTFUL)
    return max(marks, default=Mark.RIGHT)


def _must_agree(word: str) -> bool:
    flags = word_list().facts(word)[1]
    return bool(flags & ADJECTIVE) and word not in _INVARIABLE_COLOURS and bool(plurals(word))


def _is_only_a_noun(word: str) -> bool:
    zipf, flags = word_list().facts(word)
    return zipf >= EVERYDAY and bool(flags & NOUN) and not flags & ADJECTIVE


def _mark_change(listed: str, said: str) -> Mark:
    """The mark for one word that was inflected."""
    ways = plurals(listed)
    if listed in IRREGULAR_PLURALS and said in ways:
        return Mark.RIGHT
    if listed in _INVARIABLE:
        return Mark.DOUBTFUL if _is_attested(said) else Mark.WRONG
    if said in ways and len(ways) > 1:
        if said == _right_plural(listed, ways):
            return Mark.RIGHT
        return Mark.DOUBTFUL if word_list().facts(said)[1] & PLURAL else Mark.WRONG  # valige, but arancie
    if listed in _MASCULINE_IN_A and said in ways:
        return Mark.WRONG  # pigiame
    if _is_attested(said):
        return Mark.RIGHT
    if word_list().zipf(listed) >= EVERYDAY and word_list().zipf(said) == 0:
        return Mark.WRONG  # if so common a word had this form, someone would have written it
    # The forms of a rare word may never have been seen. They are regular, unless the word is foreign.
    is_regular = said in ways or (listed.endswith(("ano", "ino")) and said[:-1] == listed[:-1])
    return Mark.RIGHT if is_regular and not looks_foreign(listed, listed) else Mark.DOUBTFUL


def _is_attested(word: str) -> bool:
    zipf, flags = word_list().facts(word)
    return bool(flags & IN_DICTIONARY) and zipf > 0


def _right_plural(word: str, ways: Sequence[str]) -> str:
    """Of two plurals, the one that is written more often. If neither was ever seen, the one of the school rule."""
    long, short = ways  # arancie and arance, or medichi and medici
    if word.endswith("a"):
        by_rule = long if word[-4] in VOWELS else short
    else:
        by_rule = short if word.endswith(("ico", "ologo")) else long
    return max(ways, key=lambda way: (word_list().zipf(way), way == by_rule))


def mark_article(article: str, noun: str, *, is_name: bool, is_inflected: bool) -> Mark:
    """The mark for an article, with its apostrophe if it has one, before a folded word."""
    if article not in _ARTICLES or (article, noun) == ("gli", "dei"):
        return Mark.RIGHT
    genders, sounds = (text.split() for text in _ARTICLES[article])
    if noun[0] not in "hjw" and _first_sound(noun) not in sounds:  # those three are said in more than one way
        return Mark.WRONG
    possible = {one for one in _genders(noun) if one[1] in _numbers(noun, is_inflected=is_inflected)}
    if is_name or is_number(noun) or not possible.isdisjoint(genders):
        return Mark.RIGHT
    return Mark.WRONG if article == "un'" and noun.endswith("o") else Mark.DOUBTFUL


def _numbers(noun: str, *, is_inflected: bool) -> str:
    """Whether a noun may be singular or plural. Gatti, made from gatto, is plural; leone, as it is listed, is not."""
    if is_inflected and noun.endswith("i"):
        return "p"
    flags = word_list().facts(noun)[1]
    is_listed_singular = not is_inflected and noun.endswith("e") and flags & HEADWORD and not flags & PLURAL
    return "s" if is_listed_singular and plurals(noun) else "sp"


def _first_sound(word: str) -> str:
    if re.match(_IMPURE, word):
        return "impure"
    return "vowel" if word[0] in VOWELS else "consonant"


def _genders(noun: str) -> set[str]:
    """What a noun may be, going by its ending: m or f, and then s or p."""
    if noun in _FEMININE_IN_O:
        return {"fs", "fp", "ms"}  # la metro, but also il metro
    if noun in _MASCULINE_IN_A or noun.endswith(("ista", "ma")):
        return {"ms", "mp", "fs"}
    if noun.endswith("o"):
        return {"ms", "mp"} if noun in _INVARIABLE else {"ms"}
    if noun.endswith("a"):
        is_irregular_plural = any(noun in ways for ways in IRREGULAR_PLURALS.values())  # le uova
        return {"fp"} if is_irregular_plural else {"fs"}
    if re.search(_FEMININE_ENDING, noun):
        return {"fs", "fp"}
    if re.search(_MASCULINE_ENDING, noun):
        return {"ms", "fp"}
    return {"ms", "mp", "fs", "fp"}
