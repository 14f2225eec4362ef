"""From a recogniser's guesses to one verdict.

Each guess is judged as if it were typed. A recogniser knows neither the clue nor the letters, so where no guess is
valid we also ask how near they sound to an answer that would be. A near one is what was said. One that is somewhat
near, or guesses that disagree, leave the answer unclear. Only guesses that agree on a wrong word are fined.
"""

from collections.abc import Callable
from functools import cached_property

from itzi_core.italian.confusions import distance
from itzi_core.italian.folding import join_key, key_of
from itzi_core.italian.keyboard import within_edits
from itzi_core.italian.sounds import sound_key
from itzi_core.judge.codes import Match, Reason
from itzi_core.judge.confidence import SOUNDS_LIKE_A_RIGHT_ANSWER
from itzi_core.judge.guesses import Guess, Guesses, Near
from itzi_core.judge.knowledge import Knowledge
from itzi_core.judge.verdict import Verdict

# These are distances, in the units of `italian/confusions.py`.
#: Guesses that agree on a well-known word are taken for an answer only if it is this near, as quanto is to guanto.
_ALL_BUT_THE_SAME = 0.36
#: They are not fined if an answer is this near, as carpa is to carta.
_ONE_CONFUSION = 0.92
#: A right guess that is further than this from the word on which the others agree is a stray.
_STRAY = 1.5
#: An answer that the guesses miss by no more than this may still be what was said, so the player is not fined.
_DOUBT = 0.8
#: A word of talk that misses an answer by no more than this may be that answer, misheard.
_DOUBT_OF_TALK = 0.6
#: How far a guess may be from a clue that is read out, for each sound of the clue.
_OF_A_CLUE = 0.1

#: From so many letters, one slip does not turn a word into another by chance.
_LONG = 8
#: A clue that is more edits than this from every guess is not weighed by its sound.
_MOST_EDITS_TO_A_CLUE = 6
#: These are wrong for their form, so no answer that sounds like them can mend them.
_BAD_FORM = (Reason.NEGATED, Reason.SEVERAL_ANSWERS, Reason.TOO_LONG)


def weigh(texts: list[str], check: Callable[[str], Verdict], k: Knowledge | None = None) -> Verdict:
    """The verdict on some guesses. `check` judges a text. Without `k` there are no answers for them to sound like."""
    return _Hearing(Guesses(texts, check, k), check, k).verdict()


def sounding_like(guesses: list[str], texts: list[str]) -> str | None:
    """The text of a clue that some guess is all but the same as, for its length."""
    by_sounds = {sound_key(key_of(text)): text for text in texts}
    found = []
    for heard in {sound_key(key_of(guess)) for guess in guesses}:
        for sounds in within_edits(heard, list(by_sounds), _MOST_EDITS_TO_A_CLUE)[:3]:
            found.append((distance(heard, sounds) / len(sounds), by_sounds[sounds]))
    away, text = min(found, default=(1.0, None))
    return text if away <= _OF_A_CLUE else None


class _Hearing:
    def __init__(self, guesses: Guesses, check: Callable[[str], Verdict], k: Knowledge | None) -> None:
        self._guesses = guesses
        self._check = check
        self._k = k
        self._first = guesses.all[0]
        #: The best guess that is right as it stands.
        self._valid = next(filter(self._is_plainly_valid, guesses.all), None)

    def verdict(self) -> Verdict:
        """The first of these steps that has something to say decides."""
        for step in (
            self._if_right,
            self._if_noise,
            self._if_bad_form,
            self._if_other_letter,
            self._if_misheard,
        ):
            if (verdict := step()) is not None:
                return verdict
        return self._if_not_right()

    def _if_right(self) -> Verdict | None:
        if self._valid is not self._first:
            return None
        return self._believed(self._first)

    def _if_noise(self) -> Verdict | None:
        """A recogniser writes a cough or a hum as a letter or a hesitation, and its other guesses are no words."""
        offers_a_word = any(guess.is_word and not guess.is_talk for guess in self._guesses.all)
        if not self._first.is_noise or self._valid or offers_a_word:
            return None
        return self._first.verdict.replace(reason=Reason.EMPTY, initial=None, known_as=None)

    def _if_bad_form(self) -> Verdict | None:
        if self._first.verdict.reason not in _BAD_FORM:
            return None
        return self._first.verdict if self._guesses.agree() else self._unclear()

    def _if_other_letter(self) -> Verdict | None:
        """A word that fits the clue is as likely to have been said as any that it sounds like: gatto, ratto."""
        first = self._first.verdict
        if first.reason is not Reason.WRONG_LETTER or not first.entry or first.match is Match.TYPO:
            return None
        if self._valid or self._near.margin >= 0:
            return self._doubtful()
        return first if self._guesses.agree() else self._unclear()

    def _if_misheard(self) -> Verdict | None:
        """A later guess is right, or else the guesses sound like a right answer."""
        valid, near = self._valid, self._near
        # A mended guess does not beat a well-known word that was heard first.
        if valid and not (self._first.is_well_known and valid.verdict.match is Match.SOUND):
            is_stray = self._is_plain and distance(self._first.sounds[1], valid.sounds[1]) > _STRAY
            return self._doubtful() if is_stray else self._believed(valid)
        if near.margin < 0 or (self._is_plain and near.away > _ALL_BUT_THE_SAME):
            return None
        understood = self._check(near.text)
        if not understood.is_valid:
            return None
        if not self._guesses.could_all_be([near.sounds]) or self._is_the_card(near.sounds):
            return self._unclear()
        return understood.replace(match=Match.SOUND)

    def _if_not_right(self) -> Verdict:
        guesses, first, near = self._guesses, self._first, self._near
        is_one_word = len(first.said.words) == 1
        if all(guess.is_talk for guess in guesses.all):
            return self._doubtful() if is_one_word and near.margin >= -_DOUBT_OF_TALK else first.verdict
        if disputed := next(
            (guess for guess in guesses.all if guess.verdict.reason is Reason.DISPUTED), None
        ):
            return self._believed(disputed)
        is_plainly_another_word = self._is_plain and is_one_word and near.away > _ONE_CONFUSION
        may_be_right = near.margin >= (0 if is_plainly_another_word else -_DOUBT)
        if may_be_right or self._valid or first.verdict.is_valid:
            return self._doubtful()
        return first.verdict if guesses.agree() and first.is_word and not first.is_talk else self._unclear()

    def _believed(self, guess: Guess) -> Verdict:
        """A guess's own verdict, provided that the others could be hearings of the same words."""
        is_credible = self._guesses.could_all_be(guess.sounds)
        if not is_credible or (guess is not self._first and self._is_the_card(guess.sounds[1])):
            return self._unclear()
        return guess.verdict

    def _is_the_card(self, sounds: str) -> bool:
        """Whether the best guess is the card read aloud, or sounds more like the card than like this answer."""
        if self._k is None or not self._k.card.words:
            return self._first.verdict.reason is Reason.CLUE_ECHO
        heard, card = self._first.sounds[0], sound_key(join_key(self._k.card.words))
        is_nearer = self._guesses.distance(heard, card) < self._guesses.distance(heard, sounds)
        return is_nearer or self._first.verdict.reason is Reason.CLUE_ECHO

    def _unclear(self) -> Verdict:
        """It shows the best guess that is not talk, since that is what the table has to rule on."""
        shown = next((guess for guess in self._guesses.all if not guess.is_talk), self._first)
        return shown.verdict.replace(reason=Reason.UNCLEAR)

    def _doubtful(self) -> Verdict:
        return self._unclear().replace(confidence=SOUNDS_LIKE_A_RIGHT_ANSWER)

    @cached_property
    def _near(self) -> Near:
        return self._guesses.nearest()

    @cached_property
    def _is_plain(self) -> bool:
        """Whether the guesses agree on a well-known word."""
        return self._first.is_well_known and self._guesses.agree()

    def _is_plainly_valid(self, guess: Guess) -> bool:
        """A slip of the fingers is not one of the ear. So a typo counts only in a long and familiar word."""
        verdict = guess.verdict
        if self._k is None or verdict.match is not Match.TYPO:
            return verdict.is_valid
        form = self._k.spoken.get(sound_key(key_of(verdict.entry or "")))
        return verdict.is_valid and form is not None and form.is_familiar and len(form.key) >= _LONG
