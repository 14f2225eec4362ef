"""What a game remembers of answers: the words that the table has ruled right, and those that have been said.

An answer is remembered by its keys. A key is its folded words run together, such as "pescespada".
"""

from collections.abc import Iterable
from typing import NamedTuple

from itzi_core.game.state import Play, State
from itzi_core.italian.folding import join_key, key_of, split_words, stressed_key
from itzi_core.italian.inflection import inflect
from itzi_core.italian.utterance import bare
from itzi_core.italian.wordlist import word_list
from itzi_core.judge.codes import Match, Reason, Status
from itzi_core.judge.verdict import Verdict

PLURAL_MARK = "+"
_ABOUT_LETTERS = (Reason.WRONG_LETTER, Reason.WRONG_COLOR, Reason.WRONG_ICON)


class Keys(NamedTuple):
    """What a game stores to remember an answer, and what it seeks among the stored keys to know the answer again.

    For collo it stores "collo" and its marked plural, "colli+". A later colli seeks "colli+", and finds it. A later
    colle seeks its own plural without the mark, so it does not pass for collo, although both have the plural colli.
    """

    store: list[str]
    seek: set[str]

    def is_among(self, stored: Iterable[str]) -> bool:
        return not self.seek.isdisjoint(stored)


def entry_keys(verdict: Verdict) -> Keys:
    """The keys that all the names and forms of an answer share. They tell whether it is a repeat."""
    names = [name for name in (verdict.canonical, verdict.entry) if name]
    if not names:
        return _keys_as_said(verdict)
    # A lexicon writes a proper name, such as Roma, with a capital, and that has no plural.
    each = [_keys(name, has_plural=name[0].islower()) for name in names]
    store = dict.fromkeys(key for keys in each for key in keys.store)
    return Keys(list(store), {key for keys in each for key in keys.seek})


def ruling_keys(verdict: Verdict) -> Keys:
    """The keys that a ruling on an answer covers.

    A ruling on a disputed entry covers all its names. Any other covers only the words that were said, so that a
    ruling on "mela cotta" says nothing of "mela marcia".
    """
    return entry_keys(verdict) if verdict.reason is Reason.DISPUTED else _keys_as_said(verdict)


def referee_keys(verdict: Verdict) -> Keys:
    """As `ruling_keys`, for a referee whose valid verdicts are ruled on too. A ruling on "gato" is one on gatto."""
    is_forgiven_misspelling = verdict.is_valid and verdict.match in (Match.SOUND, Match.TYPO)
    return entry_keys(verdict) if is_forgiven_misspelling else ruling_keys(verdict)


def _keys_as_said(verdict: Verdict) -> Keys:
    return _keys(bare(verdict.answer), has_plural=True)


def _keys(name: str, *, has_plural: bool) -> Keys:
    words = split_words(name)
    if not words:
        return Keys([], set())
    plain, stressed = join_key(words), stressed_key(words)
    accent_makes_another_word = word_list().in_dictionary(plain) and word_list().in_dictionary(stressed)
    key = stressed if accent_makes_another_word else plain  # papà is not papa, but caffe is caffè
    plurals = dict.fromkeys(join_key(form) for form in inflect(words)) if has_plural else {}
    return Keys(
        store=[key, *(plural + PLURAL_MARK for plural in plurals)],
        seek={key, key + PLURAL_MARK, *plurals},
    )


def remember_ruling(state: State, play: Play, *, valid: bool) -> None:
    """A word that is ruled right stays right for its clue, until a play of it is overturned."""
    if play.verdict is None or play.verdict.reason is Reason.UNCLEAR:  # we do not know which word it was
        return
    keys = ruling_keys(play.verdict)
    covered = keys.seek.union(keys.store)
    others = [key for key in state.ruled_right.get(play.clue_id, []) if key not in covered]
    state.ruled_right[play.clue_id] = others + keys.store if valid else others


def in_this_game(state: State, clue_id: str, letters: str, verdict: Verdict) -> Verdict:
    """The judge's verdict, corrected for this game's rulings and for what has been said in it."""
    if verdict.reason is Reason.UNCLEAR:  # its answer may not be what was said
        return verdict
    doubts_the_word = not verdict.is_valid and verdict.reason not in _ABOUT_LETTERS
    if doubts_the_word and ruling_keys(verdict).is_among(state.ruled_right.get(clue_id, [])):
        # The judge is unsure only of words whose letter counts. It refuses a wrong word whatever its letter.
        letter_counts = verdict.status is Status.UNSURE or starts_with_one_of(verdict, letters)
        verdict = verdict.replace(reason=Reason.OK if letter_counts else Reason.WRONG_LETTER)
    must_be_new = not state.rules.allow_repeats and verdict.status is not Status.INVALID
    if must_be_new and entry_keys(verdict).is_among(state.board.said):
        return verdict.replace(reason=Reason.REPEATED)
    return verdict


def as_understood(state: State, play: Play, unclear: Verdict) -> Verdict:
    """The verdict on an unclear word that the table has allowed. It may have the wrong letter, or be a repeat."""
    initial = unclear.initial or key_of(bare(unclear.answer))[:1].upper() or None
    verdict = unclear.replace(reason=Reason.OK, initial=initial)
    # If no word at all was made out, there is no letter to check, and any that counts may have been the one.
    has_letter = starts_with_one_of(verdict, play.letters) if initial else bool(play.letters)
    if not has_letter:
        return verdict.replace(reason=Reason.WRONG_LETTER)
    return in_this_game(state, play.clue_id, play.letters, verdict)


def starts_with_one_of(verdict: Verdict, letters: str) -> bool:
    return verdict.initial is not None and verdict.initial in set(letters)
