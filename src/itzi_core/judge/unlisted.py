"""An answer that the lexicon does not list.

No list is complete, so such an answer is not wrong by default. It is invalid if we know the word and the clue has
*settled* all its kinds, which means that every word of those kinds that could fit has been listed. Anything else
is unsure.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from itzi_core.italian import small_words as small
from itzi_core.italian import talk
from itzi_core.italian.folding import STRESS, join_key, key_of, split_words, stressed_key
from itzi_core.italian.mashing import is_mashed, is_run_of_keys
from itzi_core.italian.offensive import sounds_like_slur
from itzi_core.italian.sounds import sound_key
from itzi_core.italian.wordlist import EVERYDAY, IN_DICTIONARY
from itzi_core.judge import confidence, no_answer
from itzi_core.judge.borrowing import may_be_borrowed, starts_an_entry
from itzi_core.judge.candidate import Candidate, Fit
from itzi_core.judge.codes import Reason
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.readings import Reading, after_noun
from itzi_core.judge.rule import Rule
from itzi_core.judge.tails import after_descriptions, groups_within
from itzi_core.lexicon.parts import Coverage
from itzi_core.lexicon.vocabulary import FAMILIAR, LEMMA, NAME, Senses, Word

SLUR = Rule("it is a slur")
MASHED = Rule("it is keys hit at random", "Si trova a scuola | asdfgh")
COMPLETE = Rule("it is not listed, and the lexicon is complete", "È una nazione | Zurlandia")
SETTLED = Rule(
    "it is not listed, and the clue has settled all its kinds",
    "Si trova nello spazio | peperone",
    "È un fiume | Laura Pausini",
)
EVERYDAY_WORD = Rule("it is an everyday word, and the lexicon lists all that fit", "È un animale | october")
DISJOINT = Rule("it answers a clue that excludes this one")
SHAPE = Rule("it does not have the form that the card asks for", "Animali con la T | sedia")
BY_ITS_PARENT = Rule("it is no answer to the wider clue that holds this one", "È un vulcano | Laura Pausini")
FAMILIAR_ELSEWHERE = Rule(
    "it is a familiar answer to the wider clue, and is not listed here", "È un vulcano | Gran Sasso"
)
BY_ITS_HEAD = Rule("the rest cannot make it right", "È un animale | il tavolo rosso")
NEAR_AN_ENTRY = Rule(
    "it is not listed, but may misspell an entry", "È un vino | Bracchetto", "È una capitale | phon penh"
)
SHORT_FOR_AN_ENTRY = Rule("it is not listed, but may be short for an entry", "Dolci pasquali | uovo")
MAY_BE_LACKING = Rule(
    "it is not listed, and the lexicon may lack it",
    "È un animale | zurlipotto",
    "È rosso | la suocera di quel torero",
)

#: The most words in the head of an unlisted phrase.
_LONGEST_HEAD = 4
#: A clue that accepts less than this percentage of a kind has few of it.
_FEW = 10
#: So many letters beside a number may be a name, such as Bnkr44.
_LONGEST_CODE = 6
#: The lengths from which a word may hold one slip, and two.
_SHORTEST_SLIP = 4
_SHORTEST_TWO_SLIPS = 7
_A_WORD = "una parola del dizionario"
#: Each row holds endings that one noun may have in its genders and numbers.
_ENDINGS = (("a", "e", "i", "o", "he", "hi", "io", "essa", "esse"), ("tore", "tori", "trice", "trici"))


class _Finding(NamedTuple):
    reason: Reason
    rules: tuple[Rule, ...]
    known_as: str | None = None
    confidence: float | None = None


def candidate(k: Knowledge, plain: Reading) -> Candidate:
    """The candidate of last resort, for the plainest reading."""
    said = plain.said
    known = _known_phrase(k, plain)
    if known and no_answer.is_aside(k, known) and not k.profile.lists_titles:
        return no_answer.EMPTY
    if known is None and no_answer.is_remark(k, plain):
        return no_answer.remark(k, plain)
    plain = known or plain
    if k.profile.lists_titles and (not plain.head or plain.is_denied or talk.is_chat(plain.opening)):
        end = len(said.words) if talk.is_all_talk(said.words) else plain.end
        plain = Reading(said, 0, end, end, core=0)  # a title may be any sentence
    elif plain.is_denied:
        return Candidate(Fit.UNLISTED, Reason.NEGATED, said.words[0][0].upper(), (no_answer.NEGATION,))
    is_like_talk = k.profile.lists_titles and all(map(talk.is_talk_word, said.words))
    finding = _Finding(Reason.UNKNOWN_WORD, (MAY_BE_LACKING,)) if is_like_talk else _find(k, plain)
    return Candidate(
        Fit.UNLISTED,
        finding.reason,
        plain.head[0][0].upper(),
        plain.rules + finding.rules,
        reading=plain,
        other_initials=_other_initials(k, plain),
        known_as=finding.known_as,
        confidence=finding.confidence,
    )


def known_as(k: Knowledge, word: Word) -> str | None:
    """What a word is, as a message says it: "una verdura". None if that is what the clue itself asks for."""
    senses = k.senses(word)
    if senses is None:
        return None
    noun = split_words(senses.first.name)[-1].rstrip(STRESS)
    return None if k.profile.is_category and noun in k.profile.nouns else senses.first.name


def _other_initials(k: Knowledge, plain: Reading) -> str:
    """What we skipped as talk may start a name (Bella Hadid), and the clue's noun may not count (pesce luna)."""
    may_start_with_link = k.profile.lists_titles or k.profile.lists_names  # La Zurla, De Zurli
    skipped = [word for word in plain.opening if word not in small.LINKS or may_start_with_link]
    after_own_noun = [
        word for word in plain.head[after_noun(plain.head, 0, k.profile) :] if word not in small.LINKS
    ]
    return "".join(
        word[0].upper() for word in skipped[:1] + after_own_noun[:1] if not talk.is_hesitation(word)
    )


def _known_phrase(k: Knowledge, plain: Reading) -> Reading | None:
    """The longest reading that answers some other clue, and so is no talk: pronto soccorso, Indovina chi."""
    words = plain.said.words
    for start in range(max(0, plain.start - _LONGEST_HEAD), plain.start + 1):
        for end in (len(words), plain.end):
            is_phrase = end - start > 1 and words[start] not in small.DETERMINERS
            if is_phrase and k.word(stressed_key(words[start:end])).clues:
                return Reading(plain.said, start, end, end, core=start)
    return None


def _find(k: Knowledge, plain: Reading, *, asks_parents: bool = True) -> _Finding:
    words, typed = plain.head, plain.said.typed[plain.start : plain.end]
    word = k.word(plain.key)
    if not word.is_real and _is_mashed(k, words, typed):
        return _Finding(Reason.NOT_A_WORD, (MASHED,))
    if _lacks_the_shape(k, words, word):
        return _Finding(Reason.NOT_IN_CATEGORY, (SHAPE,))
    if _may_be_a_slip(k, word):
        return _Finding(Reason.UNKNOWN_WORD, (NEAR_AN_ENTRY,), known_as(k, word), confidence.of_word(k, word))
    if asks_parents and starts_an_entry(k, words):
        return _Finding(
            Reason.UNKNOWN_WORD, (SHORT_FOR_AN_ENTRY,), known_as(k, word), confidence.of_word(k, word)
        )
    rule = _refusal(k, word, is_one_word=len(words) == 1)
    if rule or k.clue.coverage is Coverage.COMPLETE:
        return _Finding(Reason.NOT_IN_CATEGORY, (rule or COMPLETE,), known_as(k, word))
    if asks_parents and k.parents and (rule := _refusal_by_parents(k, plain)):
        return _Finding(Reason.NOT_IN_CATEGORY, (rule,), known_as(k, word))
    if len(words) > 1 and k.senses(word) is None:
        return _find_by_head(k, words)
    name = known_as(k, word) or (_A_WORD if word.is_common else None)
    return _Finding(Reason.UNKNOWN_WORD, (MAY_BE_LACKING,), name, confidence.of_word(k, word))


def _lacks_the_shape(k: Knowledge, words: Sequence[str], word: Word) -> bool:
    """Only a word that we know is surely spelled as it was meant. Of a phrase, any start may be the answer."""
    starts = (join_key(words[:end]) for end in range(1, len(words) + 1))
    return word.is_real and not any(map(k.has_the_shape, starts))


def _refusal_by_parents(k: Knowledge, plain: Reading) -> Rule | None:
    """What is no mountain is no volcano. And if the volcanoes are all listed, a familiar mountain is none either."""
    starts = [stressed_key(plain.head[:end]) for end in range(len(plain.head), 0, -1)]
    refusals = []
    for parent in k.parents:
        whole, *shorter = map(parent.exact, starts)
        if whole and whole.is_familiar and whole.is_listed and k.clue.coverage is Coverage.COMMON:
            return FAMILIAR_ELSEWHERE
        if whole or any(shorter):
            refusals.append(whole is not None and whole.is_wrong)
        else:
            refusals.append(_find(parent, plain, asks_parents=False).reason is Reason.NOT_IN_CATEGORY)
    return BY_ITS_PARENT if all(refusals) else None


def _find_by_head(k: Knowledge, words: Sequence[str]) -> _Finding:
    """A phrase that we do not know as a whole is judged by its longest known start: tavolo, in "tavolo rosso"."""
    lengths = range(min(len(words) - 1, _LONGEST_HEAD), 1, -1)
    length = next((n for n in lengths if _is_known(k, words[:n])), 1)
    head, tail = k.word(stressed_key(words[:length])), words[length:]
    is_hinted = _hints_at_clue(k, words[:length], tail)
    senses = k.senses(head)
    if senses and k.profile.settled and not is_hinted:
        rule = _refusal(k, head, is_one_word=length == 1)
        if rule and not _may_redeem(k, senses, tail):
            return _Finding(Reason.NOT_IN_CATEGORY, (rule, BY_ITS_HEAD), known_as(k, head))
    chance = confidence.of_phrase(k, head, is_hinted=is_hinted)
    return _Finding(Reason.UNKNOWN_WORD, (MAY_BE_LACKING,), confidence=chance)


def _is_known(k: Knowledge, words: Sequence[str]) -> bool:
    key = stressed_key(words)
    return words[-1] not in small.LINKS and bool(k.word(key).kinds or k.exact(key))


def hides_slur(k: Knowledge, typed: Sequence[str]) -> bool:
    """This needs the words as they were typed, since folding would spell out the digit in n3gro."""
    return any(sounds_like_slur(text) and not k.word(key_of(text)).is_real for text in typed)


def _is_mashed(k: Knowledge, words: Sequence[str], typed: Sequence[str]) -> bool:
    """Whether the words are surely keys hit at random. One real word among them makes them a phrase."""
    text = " ".join(typed)
    has_digits = any(map(str.isdigit, text))
    if has_digits:  # spelled out, they would pass for real words
        words = split_words(re.sub(r"\d+", " ", text))
    key = join_key(words)
    telling = [k.word(word) for word in words if len(word) > 3 or len(words) == 1]
    if not key or any(word.is_real for word in telling):
        return False
    is_mostly_accents = len(re.findall("[àèéìòù]", text)) > len(key) / 2  # those keys lie side by side
    if is_run_of_keys(key) or is_mostly_accents:
        return True
    was_seen_in_text = any(word.zipf for word in telling)
    if was_seen_in_text or (has_digits and len(key) <= _LONGEST_CODE):
        return False
    may_be_name = k.profile.lists_titles or _takes_any_name(k)
    return is_mashed(
        key, may_be_name=may_be_name, may_be_foreign=k.profile.is_often_foreign
    ) and not _is_near_an_entry(k, key)


def _takes_any_name(k: Knowledge) -> bool:
    """Whether the clue asks for names, and its list is far from holding them all."""
    return k.profile.lists_names and k.clue.coverage is Coverage.PARTIAL


def _is_near_an_entry(k: Knowledge, key: str) -> bool:
    """A slip in an entry, or two in a long one, can look as bad as mashing."""
    return len(key) >= _SHORTEST_SLIP and bool(k.near(key, 2 if len(key) >= _SHORTEST_TWO_SLIPS else 1))


def _refusal(k: Knowledge, word: Word, *, is_one_word: bool) -> Rule | None:
    """The rule by which an unlisted word is surely wrong, if there is one."""
    if is_one_word and may_be_borrowed(k, word):
        return None
    if _is_settled(k, word, is_one_word=is_one_word):
        return SETTLED
    if k.clue.coverage is Coverage.COMMON:
        if is_one_word and word.zipf >= EVERYDAY and (not k.profile.is_extra or _is_plain(k, word)):
            return EVERYDAY_WORD
        if k.listed_for(k.profile.disjoint, word):
            return DISJOINT
    return None


def _is_plain(k: Knowledge, word: Word) -> bool:
    """Nobody has swept an extra list, so it may lack a word in a less usual sense, as a bicycle has a gruppo."""
    senses = k.senses(word)
    return bool(word.marks & FAMILIAR) and senses is not None and senses.is_plain


def _is_settled(k: Knowledge, word: Word, *, is_one_word: bool) -> bool:
    """Whether the clue has settled every kind of the word, so that the word would be listed if it could fit."""
    profile, senses = k.profile, k.senses(word)
    was_there = word.edition <= len(
        profile.settled
    )  # else it came into the dictionary after the clue was swept
    if senses is None or not was_there or not senses.are_among(profile.settled[word.edition - 1]):
        return False
    if senses.is_swept:
        return not _has_listed_form(k, word)
    # Nobody read this rare word when the clue was swept.
    if is_one_word and word.marks & NAME and _takes_any_name(k):
        return False  # a surname or a village lends its name to anything
    is_known_by_form_alone = not word.kinds  # a verb, or an abstract noun in -zione
    if is_known_by_form_alone and not profile.is_category:
        return profile.shares[senses.number] < _FEW
    return senses.are_among(profile.foreign)


def _may_be_a_slip(k: Knowledge, word: Word) -> bool:
    """Whether a word that is not well known may be a misspelt entry, though we could not mend it for sure.

    Bracchetto is a dog, but it sounds just like the wine Brachetto. A word in no dictionary may also be a slip from
    an entry (truco), or two slips where a complete list would refuse anything else.
    """
    if word.is_well_known or len(word.key) < _SHORTEST_SLIP:
        return False
    if any(form.accepted for form in k.by_sound(sound_key(word.key))):
        return True
    if word.flags & IN_DICTIONARY:
        return False
    if word.is_real:
        edits = 1
    elif k.clue.coverage is Coverage.COMPLETE:
        edits = 2 if len(word.key) >= _SHORTEST_TWO_SLIPS else 1
    else:
        return False  # such a word is unsure anyway
    return any(form and form.accepted for form in map(k.exact, k.near(word.key, edits)))


def _has_listed_form(k: Knowledge, word: Word) -> bool:
    """Infermiera is not fined where only infermiere is listed. But melo, a tree, is no form of the fruit mela."""
    for key in _with_other_endings(word.key):
        form = k.exact(key)
        if form is None or form.is_wrong:
            continue
        is_word_of_its_own = word.marks & LEMMA and k.word(form.key).first_kind != word.first_kind
        if not is_word_of_its_own:
            return True
    return False


def _with_other_endings(key: str) -> list[str]:
    return [
        key.removesuffix(own) + other
        for endings in _ENDINGS
        for own in endings
        if key.endswith(own)
        for other in endings
    ]


def _hints_at_clue(k: Knowledge, head: Sequence[str], tail: Sequence[str]) -> bool:
    """Whether a phrase holds the clue's own noun, or an answer to it.

    For "È rosso", both "tavolo rosso" and "succo di pomodoro" do.
    """
    if after_noun(head, 0, k.profile) or any(word.rstrip(STRESS) in k.profile.nouns for word in tail):
        return True
    rest = after_descriptions(k, tail, ingredients=False)
    forms = (k.exact(word) for word in rest if word not in small.LINKS)
    return any(form and not form.is_wrong for form in forms)


def _may_redeem(k: Knowledge, head: Senses, tail: Sequence[str]) -> bool:
    """Whether the tail may make a right answer of a wrong head."""
    if k.profile.lists_names and (_takes_any_name(k) or head.first.is_name):
        return True  # any words may be a name: Cugini di Campagna
    if not k.tails.redeeming.isdisjoint(groups_within(k, tail, longest=3)):
        return True  # a balena di peluche is a toy, and a rondine di mare a fish
    if not all(word.is_common or word.marks & FAMILIAR for word in map(k.word, tail)):
        return True  # it may be a foreign or a local name: dan moi, re di Anfo
    if (
        k.profile.lists_names
        and head.kinds & k.profile.borrowed
        and after_descriptions(k, tail, ingredients=False)
    ):
        return True
    asks_for_a_dish = k.profile.is_category and k.tails.groups >= {"cooking", "recipe"}
    if asks_for_a_dish and "cooking" in k.tails.holding(join_key(tail)):
        return True  # a way of cooking makes a dish of anything: platano fritto
    only_describes = not after_descriptions(k, tail, ingredients=False)
    is_open = k.clue.coverage is Coverage.PARTIAL
    return is_open and not only_describes and not head.are_among(k.profile.foreign)
