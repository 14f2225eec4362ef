"""From a recogniser's guesses to one verdict.

Each guess is judged as if it were typed. A recogniser knows neither the clue nor the letters, so where no guess is
valid we also ask how near they sound to an answer that would be. A near one is what was said. One that is somewhat
near, or guesses that disagree, leave the answer unclear. Only guesses that agree on a wrong word are fined.

Distances are those of `italian/confusions.py`, where 1 is one sound that is plainly another.
"""

import re
from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from itzi_core._text import quoted
from itzi_core.errors import InputError
from itzi_core.italian.confusions import distance
from itzi_core.italian.folding import key_of, split_words
from itzi_core.italian.offensive import has_obscenity
from itzi_core.italian.sounds import sound_key
from itzi_core.italian.talk import is_hesitation
from itzi_core.italian.utterance import bare
from itzi_core.judge.codes import Match, Reason
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.verdict import Verdict
from itzi_core.lexicon.forms import Standing
from itzi_core.lexicon.parts import MAX_ANSWER
from itzi_core.lexicon.vocabulary import SWEPT

#: Any more are ignored.
MOST_GUESSES = 10

#: Each guess weighs this much of the one before. They agree when so much of the weight is so near the first.
_DECAY, _AGREEMENT, _ALIKE = 0.7, 0.7, 0.4
#: How far guesses may be from an answer: this, and more for each of its sounds, up to a limit.
_REACH, _REACH_A_SOUND, _FURTHEST = 0.6, 0.12, 1.8
#: It is less for an answer that is not familiar, and where a guess is a well-known word in its own right.
_UNFAMILIAR, _RIVAL = 0.7, 0.4
#: Their distance is mostly the nearest guess's, with this for each place down the list, and partly their mean.
_LATER, _MEAN = 0.1, 0.2
#: If they agree on a well-known word, it is an answer only but for voice or a double consonant (quanto is guanto),
#: and is fined unless an answer is in reach (consiglio, coniglio) or about one confusion away.
_ALL_BUT_THE_SAME, _ONE_CONFUSION = 0.36, 0.92
#: A right guess that is further than this from the word on which the others agree is a stray.
_STRAY = 1.5
#: So far out of reach, an answer still spares the player a fine; and so far, it makes a word of talk an attempt.
_DOUBT, _DOUBT_OF_TALK = 0.8, 0.6
#: The confidence of an unclear answer that sounds somewhat like a right one.
_SOMEWHAT_NEAR = 0.3
#: How many answers are picked for each guess by their letters, before their sounds are weighed.
_SHORTLIST = 12
#: From so many letters, one slip does not turn a word into another by chance.
_LONG = 8
#: How far a guess may be from a clue, for each sound of that.
_OF_A_CLUE = 0.1

#: Whisper learnt from subtitles, and gives their credits for silence.
_CREDITS = r"(?i)sottotitoli (?:e revisione|creati|a cura|di|da) "
_BAD_MANNERS = (Reason.NEGATED, Reason.SEVERAL_ANSWERS, Reason.TOO_LONG)


class Guess(NamedTuple):
    verdict: Verdict
    weight: float  # those of all the guesses add up to 1
    sounds: tuple[str, str]  # of all of it, and of what is left without talk and article
    is_word: bool  # one that a player might say
    is_well_known: bool


class Near(NamedTuple):
    """A fitting answer. `margin` is how much further from it the guesses could be; under 0 they are too far."""

    margin: float = float("-inf")
    away: float = float("inf")
    text: str = ""


def as_guesses(heard: Iterable[str]) -> list[str]:
    """Without the recogniser's closing punctuation. One text is one guess, and none is silence."""
    guesses = (
        [heard]
        if isinstance(heard, str) or not isinstance(heard, Iterable)
        else list(islice(heard, MOST_GUESSES))
    )
    for guess in guesses:
        if not isinstance(guess, str):
            raise InputError(f"the guesses must be a list of texts, and {quoted(guess)} is no text")
    texts = (guess[: MAX_ANSWER + 1].strip().rstrip(".!?…, ") for guess in guesses)
    return [text for text in texts if text and not re.match(_CREDITS, text)] or [""]


def weigh(texts: list[str], check: Callable[[str], Verdict], k: Knowledge | None = None) -> Verdict:
    """`check` judges a text. Without `k` there are no answers to sound like, and every guess passes for a word."""
    verdicts = {text: check(text) for text in dict.fromkeys(texts)}
    first, words = verdicts[texts[0]], split_words(texts[0])
    valid = next((verdict for verdict in verdicts.values() if _is_plainly_valid(verdict, k)), None)
    if valid is first:
        return first
    if valid is None and all(len(word) == 1 or is_hesitation(word) for word in words):
        return first.replace(reason=Reason.EMPTY, initial=None, known_as=None)
    total = sum(_DECAY**rank for rank in range(len(texts)))
    guesses = [_guess(verdicts[text], _DECAY**rank / total, k) for rank, text in enumerate(texts)]
    best, is_agreed = guesses[0], _is_agreed(guesses)
    unclear = first.replace(reason=Reason.UNCLEAR)
    doubtful = unclear.replace(confidence=_SOMEWHAT_NEAR)
    if first.reason in _BAD_MANNERS:
        return first if is_agreed else unclear
    near = _nearest(k, guesses) if k else Near()
    if first.reason is Reason.WRONG_LETTER and first.entry and first.match is not Match.TYPO:
        # It fits the clue, so it is as likely to have been said as anything that it sounds like.
        return doubtful if valid is not None or near.margin >= 0 else first if is_agreed else unclear
    is_plain = is_agreed and best.is_well_known
    if valid is not None and not (best.is_well_known and valid.match is Match.SOUND):
        is_stray = is_plain and distance(best.sounds[1], sound_key(key_of(bare(valid.answer)))) > _STRAY
        return doubtful if is_stray else valid
    is_near = near.margin >= 0 and not (is_plain and near.away > _ALL_BUT_THE_SAME)
    if is_near and (understood := check(near.text)).is_valid:
        return understood.replace(match=Match.SOUND)
    if all(verdict.reason is Reason.EMPTY for verdict in verdicts.values()):
        return doubtful if len(words) == 1 and near.margin >= -_DOUBT_OF_TALK else first
    if disputed := [verdict for verdict in verdicts.values() if verdict.reason is Reason.DISPUTED]:
        return disputed[0]
    is_far = is_plain and len(words) == 1 and near.away > _ONE_CONFUSION
    is_in_doubt = near.margin >= (0 if is_far else -_DOUBT)
    if valid is not None or first.is_valid or is_in_doubt:
        return doubtful
    return first if is_agreed and best.is_word and first.reason is not Reason.EMPTY else unclear


def sounding_like(guesses: list[str], texts: list[str]) -> str | None:
    """The one text that some guess is all but the same as, for its length."""
    heard = {sound_key(key_of(guess)) for guess in guesses}
    found = sorted(
        (distance(one, sounds) / len(sounds), text)
        for text in texts
        for one in heard
        if (sounds := sound_key(key_of(text))) and abs(len(one) - len(sounds)) <= 3
    )
    return found[0][1] if found and found[0][0] <= _OF_A_CLUE else None


def _guess(verdict: Verdict, weight: float, k: Knowledge | None) -> Guess:
    whole, core = key_of(verdict.answer), key_of(bare(verdict.answer))
    sounds = sound_key(whole), sound_key(core)
    if k is None:
        return Guess(verdict, weight, sounds, True, False)
    word = k.word(whole) if k.word(whole).is_real else k.word(core)  # l'ampada
    is_well_known = word.is_real and (word.is_well_known or bool(word.marks & SWEPT))
    is_word = is_well_known or bool(
        word.marks or verdict.known_as or (verdict.entry and verdict.match is not Match.TYPO)
    )
    return Guess(verdict, weight, sounds, is_word, is_well_known or verdict.reason is Reason.EMPTY)


def _is_plainly_valid(verdict: Verdict, k: Knowledge | None) -> bool:
    """A slip of the fingers is not one of the ear: in a short or unfamiliar word it is weighed by its sound."""
    if k is None or verdict.match is not Match.TYPO:
        return verdict.is_valid
    form = k.spoken.get(sound_key(key_of(verdict.entry or "")))
    return (
        verdict.is_valid
        and form is not None
        and form.standing is Standing.FAMILIAR
        and len(form.key) >= _LONG
    )


def _is_agreed(guesses: list[Guess]) -> bool:
    alike = (guess for guess in guesses if min(map(distance, guess.sounds, guesses[0].sounds)) <= _ALIKE)
    return sum(guess.weight for guess in alike) >= _AGREEMENT


def _nearest(k: Knowledge, guesses: list[Guess]) -> Near:
    from rapidfuzz.distance import Levenshtein
    from rapidfuzz.process import extract

    letters = guesses[0].verdict.letters
    pool = [sounds for sounds, form in k.spoken.items() if letters is None or form.initial in letters]
    heard = {sounds for guess in guesses for sounds in guess.sounds if sounds}
    shortlist = {
        sounds
        for one in heard
        for sounds, _, _ in extract(one, pool, scorer=Levenshtein.distance, limit=_SHORTLIST, score_cutoff=5)
    }
    rivals = [guess.weight for guess in guesses if guess.is_well_known and not guess.verdict.is_valid]
    rivalry = _RIVAL * max(rivals, default=0) / guesses[0].weight
    found = [Near()]
    for sounds in shortlist:
        form, from_heard = k.spoken[sounds], {one: distance(one, sounds) for one in heard}
        aways = [min(from_heard.get(one, len(sounds)) for one in guess.sounds) for guess in guesses]
        least = min(away + _LATER * rank for rank, away in enumerate(aways))
        mean = sum(guess.weight * away for guess, away in zip(guesses, aways, strict=True))
        reach = min(_REACH + _REACH_A_SOUND * len(sounds), _FURTHEST) - rivalry
        reach -= _UNFAMILIAR * (form.standing is not Standing.FAMILIAR)
        if not has_obscenity(split_words(form.text)):
            found.append(Near(reach - (1 - _MEAN) * least - _MEAN * mean, least, form.text))
    return max(found)
