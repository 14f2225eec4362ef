"""A recogniser's guesses at one utterance, and how they compare with each other and with the clue's answers.

Distances are those of `italian/confusions.py`, where 1 is one sound that is plainly another.
"""

import re
from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from itzi_core._text import quoted
from itzi_core.errors import InputError
from itzi_core.italian.confusions import distance
from itzi_core.italian.folding import join_key
from itzi_core.italian.offensive import has_obscenity
from itzi_core.italian.sounds import sound_key
from itzi_core.italian.talk import is_hesitation
from itzi_core.italian.utterance import Utterance, utterance
from itzi_core.judge.codes import Match, Reason
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.verdict import Verdict
from itzi_core.lexicon.parts import MAX_ANSWER
from itzi_core.lexicon.vocabulary import SWEPT

#: Any more guesses are ignored.
MOST_GUESSES = 10
#: So are those that come after so many sounds, in distinct guesses. This bounds the work that a set can cause.
_MOST_SOUNDS = 120
#: Only so many sounds of a guess or of an answer are compared.
_LONGEST = 40

#: Each guess weighs this much of the one before it.
_DECAY = 0.7
#: The guesses agree if this share of their weight is within `_ALIKE` of the first.
_AGREEMENT = 0.7
_ALIKE = 0.4
#: Two things sound nothing like each other if their distance is over this, for each sound of the longer one.
_UNLIKE = 0.4

#: How far the guesses may be from an answer: this much, and more for each of its sounds, up to a limit.
_REACH = 0.6
_REACH_A_SOUND = 0.12
_FURTHEST = 1.8
#: The reach is shorter by this for an answer that is not familiar, and where a guess is a well-known word itself.
_UNFAMILIAR = 0.7
_RIVAL = 0.4
#: The distance of the guesses is mostly the nearest one's, plus `_LATER` for each place that it is down the list.
_LATER = 0.1
#: The rest of it, this share, is their mean distance.
_MEAN = 0.2
#: Before their sounds are weighed, answers are picked by their edits: so many for each guess, and so many in all.
_SHORTLIST = 12
_LONGEST_SHORTLIST = 24
_MOST_EDITS = 5

#: Whisper learnt from subtitles, and gives their credits when it hears silence.
_CREDITS = r"(?i)sottotitoli (?:e revisione|creati|a cura|di|da) "


class Guess(NamedTuple):
    #: What it would get if it were typed.
    verdict: Verdict
    said: Utterance
    #: The sound keys of all of it, and of what is left without talk and article.
    sounds: tuple[str, str]
    #: Whether it is a word that a player might say, as opposed to a recogniser's invention.
    is_word: bool
    is_well_known: bool

    @property
    def is_noise(self) -> bool:
        return all(len(word) == 1 or is_hesitation(word) for word in self.said.words)

    @property
    def is_talk(self) -> bool:
        return self.verdict.reason is Reason.EMPTY or (self.is_noise and not self.verdict.is_valid)


class Near(NamedTuple):
    """The right answer that the guesses sound most like."""

    #: How much further from it they could be and still be taken for it. Under 0, they are too far.
    margin: float = float("-inf")
    #: How far the nearest guess is.
    away: float = float("inf")
    text: str = ""
    sounds: str = ""


def as_guesses(heard: Iterable[str]) -> list[str]:
    """The guesses without the recogniser's closing punctuation. One text is one guess, and no guess is silence."""
    is_list = isinstance(heard, Iterable) and not isinstance(heard, str)
    texts = []
    for guess in islice(heard, MOST_GUESSES) if is_list else [heard]:
        if not isinstance(guess, str):
            raise InputError(f"the guesses must be a list of texts, and {quoted(guess)} is no text")
        text = guess[: MAX_ANSWER + 1].strip().rstrip(".!?…, ")
        if text and not re.match(_CREDITS, text):
            texts.append(text)
    return texts or [""]


class Guesses:
    """The guesses, the best first. `check` judges a text. Without `k`, every guess passes for a word."""

    def __init__(self, texts: list[str], check: Callable[[str], Verdict], k: Knowledge | None) -> None:
        self._k = k
        self._distances: dict[tuple[str, str], float] = {}
        self.all: list[Guess] = []
        by_text: dict[str, Guess] = {}
        for text in texts:
            distinct = {sounds for guess in self.all for sounds in guess.sounds}
            if sum(map(len, distinct)) >= _MOST_SOUNDS:
                break
            if text not in by_text:
                by_text[text] = _guess(check(text), k)
            self.all.append(by_text[text])
        total = sum(_DECAY**rank for rank in range(len(self.all)))
        #: They add up to 1.
        self._weights = [_DECAY**rank / total for rank in range(len(self.all))]

    def share(self, test: Callable[[Guess], bool]) -> float:
        """The weight of the guesses that pass a test."""
        return sum(weight for guess, weight in zip(self.all, self._weights, strict=True) if test(guess))

    def agree(self) -> bool:
        first = self.all[0]
        return (
            self.share(lambda guess: min(map(self.distance, guess.sounds, first.sounds)) <= _ALIKE)
            >= _AGREEMENT
        )

    def could_all_be(self, sounds: Iterable[str]) -> bool:
        """Whether the guesses could be hearings of one thing, which is said with one of these sound keys.

        A recogniser's list may hold a stray noise or two. It holds no other word that sounds nothing like the rest,
        so such a list is a player who is trying several words at once.
        """
        ways = set(sounds)
        unlike = [guess for guess in self.all if self._is_unlike(guess, ways)]
        holds_another_word = any(guess.is_well_known and not guess.is_talk for guess in unlike)
        return not holds_another_word and self.share(lambda guess: guess not in unlike) >= _AGREEMENT

    def _is_unlike(self, guess: Guess, ways: set[str]) -> bool:
        pairs = ((heard, said) for heard in guess.sounds for said in ways)
        return all(self.distance(heard, said) > _UNLIKE * max(len(heard), len(said)) for heard, said in pairs)

    def distance(self, heard: str, said: str) -> float:
        if (heard, said) not in self._distances:
            self._distances[heard, said] = distance(heard, said[:_LONGEST])
        return self._distances[heard, said]

    def nearest(self) -> Near:
        """The right answer, on the letters in play, that the guesses are most likely to be."""
        if self._k is None:
            return Near()
        rivals = (
            rank for rank, guess in enumerate(self.all) if guess.is_well_known and not guess.verdict.is_valid
        )
        rivalry = _RIVAL * max((_DECAY**rank for rank in rivals), default=0)
        found = [Near()]
        for sounds in self._shortlist(self._k):
            form = self._k.spoken[sounds]
            if has_obscenity(form.words):
                continue
            aways = [self._away(guess, sounds) for guess in self.all]
            least = min(away + _LATER * rank for rank, away in enumerate(aways))
            mean = sum(weight * away for weight, away in zip(self._weights, aways, strict=True))
            reach = min(_REACH + _REACH_A_SOUND * len(sounds), _FURTHEST) - rivalry
            if not form.is_familiar:
                reach -= _UNFAMILIAR
            found.append(Near(reach - (1 - _MEAN) * least - _MEAN * mean, least, form.text, sounds))
        return max(found)

    def _away(self, guess: Guess, sounds: str) -> float:
        return min(self.distance(heard, sounds) if heard else len(sounds) for heard in guess.sounds)

    def _shortlist(self, k: Knowledge) -> list[str]:
        """The sound keys of the answers on the letters in play that are fewest edits from some guess."""
        from rapidfuzz.distance import Levenshtein
        from rapidfuzz.process import extract

        letters = self.all[0].verdict.letters
        pool = [sounds for sounds, form in k.spoken.items() if letters is None or form.initial in letters]
        found = []
        for heard in dict.fromkeys(sounds for guess in self.all for sounds in guess.sounds if sounds):
            found += extract(
                heard, pool, scorer=Levenshtein.distance, limit=_SHORTLIST, score_cutoff=_MOST_EDITS
            )
        fewest_edits_first = sorted(found, key=lambda match: match[1])
        return list(dict.fromkeys(sounds for sounds, _, _ in fewest_edits_first))[:_LONGEST_SHORTLIST]


def _guess(verdict: Verdict, k: Knowledge | None) -> Guess:
    said = utterance(verdict.answer)
    start, end = said.core()
    whole, core = join_key(said.words), join_key(said.words[start:end])
    sounds = sound_key(whole)[:_LONGEST], sound_key(core)[:_LONGEST]
    if k is None:
        return Guess(verdict, said, sounds, is_word=True, is_well_known=False)
    word = k.word(whole) if k.word(whole).is_real else k.word(core)  # "l'ampada" is lampada
    is_well_known = word.is_real and (word.is_well_known or bool(word.marks & SWEPT))
    is_entry = verdict.entry is not None and verdict.match is not Match.TYPO
    is_word = is_well_known or is_entry or bool(word.marks or verdict.known_as)
    return Guess(verdict, said, sounds, is_word, is_well_known or verdict.reason is Reason.EMPTY)
