"""An answer that is no entry: talk, an echo of the clue, or a word that the lexicon does not list.

No list is complete, so there are three bands. A listed word is valid. A word that we know, all of whose kinds the
clue has *settled*, is invalid: whatever of those kinds could fit has been listed. Anything else is unsure.
"""

import re
from collections.abc import Iterator, Sequence

from itzi_core.italian import small_words as small
from itzi_core.italian import talk
from itzi_core.italian.folding import STRESS, join_key, key_of, split_words, stressed_key
from itzi_core.italian.inflection import PARTICIPLES
from itzi_core.italian.mashing import is_mashed, is_run_of_keys
from itzi_core.italian.offensive import sounds_like_slur
from itzi_core.italian.wordlist import ADJECTIVE, CONJUGATED, EVERYDAY, IN_DICTIONARY, INVARIABLE, NOUN
from itzi_core.judge import confidence
from itzi_core.judge.candidate import Candidate, Fit, Rule
from itzi_core.judge.codes import Reason
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.readings import Reading, after_noun
from itzi_core.judge.tails import after_descriptions
from itzi_core.lexicon.forms import Standing
from itzi_core.lexicon.parts import Coverage
from itzi_core.lexicon.vocabulary import LEMMA, NAME, Senses, Word

TALK = Rule(
    "it holds no answer", "È un animale | non mi viene", "È un animale | [Musica]", "È un frutto | bravo Luca"
)
ECHO = Rule("it only repeats the clue", "È un animale | è un animale")
NEGATION = Rule("it is a negation", "È un frutto | tutto tranne la mela", "È un animale | non un tavolo")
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
BY_ITS_HEAD = Rule("the rest cannot make it right", "È un animale | il tavolo rosso")
MAY_BE_LACKING = Rule(
    "it is not listed, and the lexicon may lack it",
    "È un animale | zurlipotto",
    "È rosso | la suocera di quel torero",
)

EMPTY = Candidate(Fit.TALK, Reason.EMPTY, None, (TALK,))

_UNLISTED = Fit.UNLISTED
_LONGEST_HEAD = 4
#: In per cent of a kind.
_FEW = 10
_LONGEST_CODE = 6
_SHORTEST_SLIP = 4
_A_WORD = "una parola del dizionario"
#: The endings that a noun's other genders and numbers have.
_ENDINGS = (("a", "e", "i", "o", "he", "hi", "io", "essa", "esse"), ("tore", "tori", "trice", "trici"))


def no_answer(k: Knowledge, plain: Reading) -> Iterator[Candidate]:
    """The ways in which the words may be no answer at all. They compete with the entries that were found."""
    words, head, clue_words = plain.said.words, plain.head, k.profile.clue_words
    is_talk = talk.is_all_talk(words)
    if not head or is_talk:
        echoes = head and not talk.is_chat(words) and all(word in k.profile.nouns for word in head)
        if not echoes:
            # A word that is spelled out (l e o n e) or split (la mia) is better read as an entry.
            yield EMPTY if is_talk else EMPTY._replace(fit=Fit.UNLISTED)
            return
    if all(word.rstrip(STRESS) in clue_words or (len(head) > 1 and word in small.LINKS) for word in head):
        is_chat = talk.is_chat(plain.opening)
        yield (
            EMPTY
            if is_chat
            else Candidate(Fit.ECHO, Reason.CLUE_ECHO, head[0][0].upper(), (*plain.rules, ECHO))
        )
    elif ("tranne" in words[:-1] or words[0] == "senza") and not k.profile.lists_titles:
        yield Candidate(Fit.NEGATED, Reason.NEGATED, words[0][0].upper(), (NEGATION,))


def candidate(k: Knowledge, plain: Reading) -> Candidate:
    """The candidate of last resort, for the plainest reading."""
    said = plain.said
    known = _known_phrase(k, plain) if len(said.words) > 1 else None
    if known is None and _is_sentence(k, plain):
        return EMPTY
    plain = known or plain
    if k.profile.lists_titles and (plain.is_denied or talk.is_chat(plain.opening)):
        plain = Reading(said, 0, plain.end, plain.end, 0)  # a title may be any sentence
    elif plain.is_denied:
        return Candidate(_UNLISTED, Reason.NEGATED, said.words[0][0].upper(), (NEGATION,))
    words = plain.head
    reason, rules, name, chance = _weigh(k, words, said.typed[plain.start : plain.end])
    others = _other_initials(k, plain) if len(said.words) > 1 else ""
    return Candidate(
        _UNLISTED,
        reason,
        words[0][0].upper(),
        plain.rules + rules,
        other_initials=others,
        known_as=name,
        confidence=chance,
    )


def _other_initials(k: Knowledge, plain: Reading) -> str:
    """What we skipped may be the start of a name (Bella Hadid), and the clue's noun may not be (pesce luna)."""
    first = [word for word in plain.opening if word not in small.LINKS or k.profile.lists_titles][:1]
    rest = [word for word in plain.head[after_noun(plain.head, 0, k.profile) :] if word not in small.LINKS][
        :1
    ]
    return "".join(word[0].upper() for word in (*first, *rest) if not talk.is_hesitation(word))


def _known_phrase(k: Knowledge, plain: Reading) -> Reading | None:
    """The longest reading that answers some other clue, and so is no talk: pronto soccorso, Indovina chi."""
    words = plain.said.words
    for start in range(max(0, plain.start - _LONGEST_HEAD), plain.start + 1):
        for end in dict.fromkeys((len(words), plain.end)):
            is_phrase = end - start > 1 and words[start] not in small.DETERMINERS
            if is_phrase and k.word(stressed_key(words[start:end])).clues:
                return Reading(plain.said, start, end, end, start)
    return None


def _is_sentence(k: Knowledge, plain: Reading) -> bool:
    """Whether it is a remark rather than the name of a thing: "vado in bagno", "è tardissimo", "bravo Luca"."""
    words, opening = plain.head, plain.opening
    if k.profile.lists_titles or len(plain.said.words) == 1:
        return False
    first = k.word(words[0])
    describes = first.flags & (ADJECTIVE | INVARIABLE) or (
        first.flags & CONJUGATED and first.key.endswith(PARTICIPLES)
    )
    is_remark = _is_verb(first) or (describes and not first.flags & NOUN)
    if opening and is_remark and not set(opening) <= small.LINKS:
        return True
    if list(opening[-2:]) in ([clitic, "e'"] for clitic in ("mi", "ti", "si", "ci")):
        return True
    if talk.is_chat(opening) and not plain.is_denied and plain.said.marks.get(plain.start - 1) != ":":
        return first.is_real or len(words) > 1
    clause = words[: words.index("che")] if "che" in words else words
    return len(words) > 1 and any(word in talk.PERSONAL or _is_verb(k.word(word)) for word in clause)


def _is_verb(word: Word) -> bool:
    """Whether it can only be a conjugated verb."""
    is_form = word.flags & CONJUGATED and not word.flags & (NOUN | ADJECTIVE | INVARIABLE)
    is_finite = word.key[-1] in "aeio'" and not word.key.endswith(PARTICIPLES)
    return bool(is_form) and is_finite and not word.kinds and not word.clues and word.zipf >= EVERYDAY


def _weigh(
    k: Knowledge, words: Sequence[str], typed: Sequence[str]
) -> tuple[Reason, tuple[Rule, ...], str | None, float | None]:
    """The reason, the rules, what the answer is known as, and the confidence."""
    whole = k.word(stressed_key(words))
    senses = k.senses(whole)
    if not whole.is_real and any(
        sounds_like_slur(text) for text in typed if not k.word(key_of(text)).is_real
    ):
        return Reason.NOT_IN_CATEGORY, (SLUR,), None, None
    if not whole.is_real and _is_mashed(k, words, typed):
        return Reason.NOT_A_WORD, (MASHED,), None, None
    rule = _refusal(k, whole, senses, is_one_word=len(words) == 1)
    if k.clue.coverage is Coverage.COMPLETE or rule:
        return Reason.NOT_IN_CATEGORY, (rule or COMPLETE,), _name_of(k, senses), None
    if senses or len(words) == 1:
        name = _name_of(k, senses) or (_A_WORD if whole.is_common else None)
        return Reason.UNKNOWN_WORD, (MAY_BE_LACKING,), name, confidence.of_word(k, whole, senses)

    length = next((n for n in range(min(len(words) - 1, _LONGEST_HEAD), 1, -1) if _is_known(k, words[:n])), 1)
    head, tail = k.word(stressed_key(words[:length])), words[length:]
    senses = k.senses(head)
    is_hinted = _hints_at_clue(k, words[:length], tail)
    rule = _refusal(k, head, senses, is_one_word=length == 1) if k.profile.settled and senses else None
    if rule and senses and not is_hinted and _cannot_redeem(k, senses, tail):
        return Reason.NOT_IN_CATEGORY, (rule, BY_ITS_HEAD), _name_of(k, senses), None
    chance = confidence.of_phrase(k, head, senses, is_hinted=is_hinted)
    return Reason.UNKNOWN_WORD, (MAY_BE_LACKING,), None, chance


def _is_known(k: Knowledge, words: Sequence[str]) -> bool:
    key = stressed_key(words)
    return words[-1] not in small.LINKS and bool(k.word(key).kinds or k.exact(key))


def _is_mashed(k: Knowledge, words: Sequence[str], typed: Sequence[str]) -> bool:
    """One real word among others makes a phrase, and a few letters with a number may be a name: Bnkr44."""
    has_digits = any(map(str.isdigit, "".join(typed)))
    words = split_words(re.sub(r"\d+", " ", " ".join(typed))) if has_digits else words
    key, parts = join_key(words), [k.word(word) for word in words if len(word) > 3 or len(words) == 1]
    if not key or any(part.is_real for part in parts):
        return False
    if is_run_of_keys(key) or len(re.findall("[àèéìòù]", "".join(typed))) > len(key) / 2:
        return True
    if any(part.zipf for part in parts) or (has_digits and len(key) <= _LONGEST_CODE):
        return False
    is_open_to_names = k.profile.lists_titles or (
        k.profile.lists_names and k.clue.coverage is Coverage.PARTIAL
    )
    # A slip in an entry, or two in a long one, can look as bad.
    return is_mashed(key, may_be_name=is_open_to_names) and not (
        len(key) >= _SHORTEST_SLIP and k.near(key, 1 + (len(key) > _LONGEST_CODE))
    )


def _refusal(k: Knowledge, word: Word, senses: Senses | None, *, is_one_word: bool) -> Rule | None:
    """The rule by which an unlisted word is surely wrong, if there is one."""
    if senses and _is_settled(k, word, senses, is_one_word=is_one_word) and not _may_be_a_slip(k, word):
        return SETTLED
    if k.clue.coverage is Coverage.COMMON:
        if is_one_word and word.zipf >= EVERYDAY:
            return EVERYDAY_WORD
        if k.profile.disjoint and k.listed_for(k.profile.disjoint, word):
            return DISJOINT
    return None


def _is_settled(k: Knowledge, word: Word, senses: Senses, *, is_one_word: bool) -> bool:
    profile = k.profile
    if senses.kinds & ~profile.settled:
        return False
    if senses.is_swept:
        return not _has_listed_form(k, word)
    if is_one_word and word.marks & NAME and profile.lists_names and k.clue.coverage is Coverage.PARTIAL:
        return False  # a surname or a village lends its name to anything
    if not word.kinds and not profile.is_category:  # a verb or an abstract noun, known by its form alone
        return profile.shares[senses.number] < _FEW
    # Nobody read this rare word for this clue, so only kinds that have nothing to do with it count.
    return not senses.kinds & ~profile.foreign


def _may_be_a_slip(k: Knowledge, word: Word) -> bool:
    """A rare word that is one key from an entry was more likely mistyped than meant: truco."""
    if word.is_well_known or word.flags & IN_DICTIONARY or len(word.key) < _SHORTEST_SLIP:
        return False
    return any((form := k.exact(key)) and form.accepted for key in k.near(word.key, 1))


def _has_listed_form(k: Knowledge, word: Word) -> bool:
    """Infermiera is not fined where only infermiere is listed. But melo, a tree, is no form of the fruit mela."""
    key = word.key
    stems = ((key.removesuffix(end), endings) for endings in _ENDINGS for end in endings if key.endswith(end))
    forms = (k.exact(stem + ending) for stem, endings in stems for ending in endings)
    return any(
        not word.marks & LEMMA or k.word(form.key).first_kind == word.first_kind
        for form in forms
        if form and form.standing is not Standing.WRONG
    )


def _hints_at_clue(k: Knowledge, head: Sequence[str], tail: Sequence[str]) -> bool:
    """Whether a phrase holds the clue's own noun, or an answer to it: tavolo rosso, mantello del torero."""
    if after_noun(head, 0, k.profile):
        return True
    plain = len(tail) - len(after_descriptions(k, tail, ingredients=False))
    forms = (k.exact(word) for word in tail[plain:] if word not in small.LINKS)
    return any(word.rstrip(STRESS) in k.profile.nouns for word in tail) or any(
        form and form.standing is not Standing.WRONG for form in forms
    )


def _cannot_redeem(k: Knowledge, senses: Senses, tail: Sequence[str]) -> bool:
    """Whether the tail is sure to leave a wrong head wrong."""
    is_open = k.clue.coverage is Coverage.PARTIAL
    if k.profile.lists_names and (is_open or senses.first.is_name):
        return False  # any words may be a name: Cugini di Campagna
    groups = {
        group
        for n in range(len(tail))
        for end in (n + 1, n + 2, n + 3)
        for group in k.tails.holding(join_key(tail[n:end]))
    }
    if k.tails.redeeming & groups or not all(k.word(word).is_real for word in tail):
        return False  # a balena di peluche is a toy, and a rondine di mare a fish
    is_foreign = not senses.kinds & ~k.profile.foreign
    return not after_descriptions(k, tail, ingredients=False) or is_foreign or not is_open


def known_as(k: Knowledge, words: Sequence[str]) -> str | None:
    """What a word is, as a message would say it: una verdura."""
    return _name_of(k, k.senses(k.word(stressed_key(words))))


def _name_of(k: Knowledge, senses: Senses | None) -> str | None:
    """None where the kind is the clue's own, and so would explain nothing."""
    if senses is None or (
        k.profile.is_category and split_words(senses.first.name)[-1].rstrip(STRESS) in k.profile.nouns
    ):
        return None
    return senses.first.name
