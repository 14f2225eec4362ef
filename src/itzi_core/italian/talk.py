"""What players say around an answer, or in place of one.

Talk is told by its words rather than by set phrases, since people combine them freely. A run of talk needs one
*strong* word, which is talk by itself (credo, uffa). The others may be small words, or nouns such as carta, which
could as well be the answer.

All the functions take folded words. `marks` is the punctuation after a word, by its number, and `also` holds more
words to take as talk: those of the clue, which a player may repeat before answering.
"""

import re
from collections.abc import Collection, Mapping, Sequence

from itzi_core.italian import talk_words as lists
from itzi_core.italian.alphabet import LETTER_NAMES
from itzi_core.italian.small_words import AT, CONJUNCTIONS, DETERMINERS, IN, LINKS, NEGATIONS, PREPOSITIONS

_SHORTEST_REMARK = 3
_HESITATION = re.compile(
    r"[aeiou]+h+m*|[eu]+m{2,}|h+m+|m{2,}h*|m+h+m*|[bm][aeo]+h+|[aeo]{3,}|ee|u+m+|bo+|e+r?m|uf+a*|no{2,}|si{2,}"
    r"|[aei]?(?:[hj]+[aei]+){2,}h*|(?:[aei]+h+){2,}[aei]*"
)


def is_hesitation(word: str) -> bool:
    """Whether a word is ehm, boh, mmm, laughter or the like."""
    return _HESITATION.fullmatch(word) is not None


def is_talk_word(word: str, also: Collection[str] = ()) -> bool:
    return word in lists.ANY_TALK or len(word) == 1 or word in also or is_hesitation(word)


def is_all_talk(words: Sequence[str]) -> bool:
    """Whether the words are nothing but talk: "non mi viene", "a chi tocca?"."""
    return all(map(is_talk_word, words)) and any(len(word) > 1 and _is_strong(word) for word in words)


def is_chat(words: Sequence[str]) -> bool:
    """Whether this talk ends with no promise of an answer. "Bravo" does, but "ragazzi, io dico" does not."""
    last = _last_strong(words)
    return last in lists.CHAT or last in NEGATIONS


def takes_in_next(words: Sequence[str], following: str, *, is_set_off: bool, is_name: bool) -> bool:
    """Whether this talk makes the following word part of a remark, and so no answer, whether right or wrong.

    `is_set_off` says that a pause comes between them, and `is_name` that the word is a person's name.
    """
    last = _last_strong(words)
    if last in lists.GREETING and is_name:
        return True
    if is_set_off or not words:
        return False
    is_reflexive = list(words[-2:]) in (["mi", "e'"], ["ti", "e'"], ["si", "e'"], ["ci", "e'"])  # si è rotto
    is_feeling = words[-1] == "ho" and following in lists.FEELINGS
    names_a_place = words[-1] in AT | IN and is_chat(words)  # vado in bagno
    is_exclamation = words[-1] == "che" and lists.INTRODUCING.isdisjoint(words[-2:])  # not "credo che"
    return last in lists.GOVERNING or is_reflexive or is_feeling or is_exclamation or names_a_place


def _last_strong(words: Sequence[str]) -> str:
    return next((word for word in reversed(words) if _is_strong(word)), "")


def _is_strong(word: str) -> bool:
    return word in lists.STRONG or is_hesitation(word)


def _is_letter(word: str) -> bool:
    return len(word) == 1 or word in LETTER_NAMES


def openings(words: Sequence[str], marks: Mapping[int, str], also: Collection[str] = ()) -> list[int]:
    """Each place where an answer may start, because all that comes before is talk or small words.

    For "io dico il leone" they are 0, 1, 2 and 3. For "carta vetrata" there is only 0: carta may be talk, but
    no strong word shows that it is.
    """
    remark_end = _opening_remark(words, marks)
    places = [0, remark_end] if remark_end else [0]
    has_talked = remark_end > 0
    is_noun_pending = False  # whether the last word that counted may be the start of the answer
    for at in range(remark_end, len(words)):
        word = words[at]
        if not is_talk_word(word, also):
            break
        if word == "e" and is_noun_pending and not has_talked:
            break  # "carta e penna" is two things
        if word == "secondo" and list(words[at + 1 : at + 2]) in (["me"], ["voi"], ["te"]):
            continue
        is_abbreviation = len(word) == 1 and marks.get(at) == "."  # the A. of "A. Manzoni" is no preposition
        if _is_surely_talk(words, at, has_talked=has_talked):
            has_talked, is_noun_pending = True, False
        elif word not in LINKS or is_abbreviation:
            is_set_off = at in marks or word in CONJUNCTIONS
            is_noun_pending = not (has_talked and is_set_off)
        if not is_noun_pending:
            places.append(at + 1)
    return places


def _is_surely_talk(words: Sequence[str], at: int, *, has_talked: bool) -> bool:
    word = words[at]
    is_i_play = word == "gioco" and has_talked and words[at - 1] not in LINKS  # "io gioco", but "il gioco"
    return _is_strong(word) or is_i_play or names_initial(words, at)


def names_initial(words: Sequence[str], at: int) -> bool:
    """Whether a word is a letter that is named as such: "con la F", "L come leone", "L di leone", "L: leone"."""
    if not _is_letter(words[at]):
        return False
    if at > 0 and (words[at - 1] in lists.BEFORE_A_LETTER or words[at - 1] == "una"):
        return True
    if at + 1 == len(words):
        return False
    following = words[at + 1]
    is_spelling_out = following == "come" or (following in ("di", "per") and at + 2 < len(words))
    return is_spelling_out or following[0] == words[at]


def _opening_remark(words: Sequence[str], marks: Mapping[int, str]) -> int:
    """The end of a remark that a pause sets off from the answer, or 0 if there is none.

    It may hold words that are no talk, such as "chiama" in "come si chiama quello lì... Tevere".
    """
    for end in range(len(words) - 1, _SHORTEST_REMARK - 1, -1):
        if end - 1 in marks or is_hesitation(words[end - 1]):
            remark = words[:end]
            has_answer_after = not all(map(is_talk_word, words[end:]))
            is_free_remark = _is_strong(remark[0]) and _is_remark(remark) and not is_all_talk(remark)
            return end if has_answer_after and is_free_remark else 0
    return 0


def _is_remark(words: Sequence[str]) -> bool:
    """Whether the words are mostly talk, are about someone, and offer no other answer."""
    is_mostly_talk = 2 * sum(map(is_talk_word, words)) >= len(words)
    is_personal = any(word in lists.PERSONAL or word in lists.ADDRESSING for word in words)
    is_long_enough = len(words) >= _SHORTEST_REMARK
    return is_long_enough and is_mostly_talk and is_personal and lists.OTHER_ANSWER.isdisjoint(words)


def closing(words: Sequence[str], marks: Mapping[int, str], also: Collection[str] = ()) -> int:
    """Where the talk that ends an answer begins: 1 for "leone, credo". With no such talk, the number of words."""
    place = _closing_talk(words, marks, also)
    last_start = len(words) - _SHORTEST_REMARK
    remarks = (at for at in range(1, min(place, last_start + 1)) if _starts_closing_remark(words, marks, at))
    return next(remarks, place)


def _closing_talk(words: Sequence[str], marks: Mapping[int, str], also: Collection[str]) -> int:
    """The start of the longest run of talk at the end. The first word is never part of it."""
    place, has_talked = len(words), False
    for at in range(len(words) - 1, 0, -1):
        word = words[at]
        if not is_talk_word(word, also):
            break
        is_named_letter = _is_letter(word) and words[at - 1] in lists.BEFORE_A_LETTER
        has_talked = has_talked or is_named_letter or word in lists.DICTATED or _is_strong(word)
        if has_talked and (at - 1 in marks or _may_start_closing(words, at)):
            place = at
    return place


def _starts_closing_remark(words: Sequence[str], marks: Mapping[int, str], at: int) -> bool:
    """Whether the rest is a remark with words that are no talk: "tromba, me la date buona?"."""
    is_set_off = at - 1 in marks or words[at] in lists.ADDRESSING
    if not is_set_off or not _is_strong(words[at]):
        return False
    has_answer_before = not all(map(is_talk_word, words[:at]))
    return has_answer_before and _is_remark(words[at:])


def _may_start_closing(words: Sequence[str], at: int) -> bool:
    """With no pause before it, talk cannot start inside a phrase: neither at "di" nor after it in "aereo di carta"."""
    if words[at - 1] in LINKS and at > 1:
        return False
    if words[at] not in PREPOSITIONS:
        return True
    noun = next((word for word in words[at + 1 :] if word not in DETERMINERS), words[-1])
    return noun in lists.IDIOMS or _is_letter(noun)


def denies_next(words: Sequence[str], marks: Mapping[int, str]) -> bool:
    """Whether this talk denies what follows it. "Non è il" does, but "non so" and "no," do not."""
    for at in reversed(range(len(words))):
        if at in marks:
            return False
        if words[at] in NEGATIONS:
            return True
        is_for_sure = list(words[at - 1 : at + 1]) == ["di", "sicuro"]
        if words[at] not in lists.TRANSPARENT and not is_for_sure:
            return False
    return False


def denies_last(words: Sequence[str], mark: str) -> bool:
    """Whether this talk, which ends with `mark`, takes back what came before it. "No" does, but "no?" does not."""
    is_question = "?" in mark or list(words[-2:]) in (["bene", "no"], ["giusto", "no"], ["vale", "no"])
    return not is_question and denies_next(words, {})
