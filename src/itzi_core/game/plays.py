"""From an answer to a play: which card it goes with, and what the game makes of the judge's verdict."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from itzi_core.game.cards import ClueCard, Face
from itzi_core.game.rules import Variant, playable_letters
from itzi_core.game.state import Play, State
from itzi_core.italian.folding import join_key, split_words, stressed_key
from itzi_core.italian.inflection import inflect
from itzi_core.italian.utterance import bare
from itzi_core.italian.wordlist import word_list
from itzi_core.judge.codes import Match, Reason, Status
from itzi_core.judge.hearing import weigh
from itzi_core.judge.verdict import Verdict

_PREFERENCE = {Status.VALID: 0, Status.UNSURE: 1, Status.INVALID: 2}
PLURAL_MARK = "+"
_ABOUT_LETTERS = (Reason.WRONG_LETTER, Reason.WRONG_COLOR, Reason.WRONG_ICON)


class JudgeLike(Protocol):
    """All that a game asks of its judge. `letters` may be empty: then no letter counts."""

    def check(self, clue: str, answer: str, /, *, letters: str | None = None) -> Verdict: ...


#: The verdict on one answer, for a clue and some letters.
Ask = Callable[[str, str], Verdict]


@dataclass(frozen=True)
class Option:
    """One way to put a card down. `face` is None in reverse; `letters` are those that count, maybe none."""

    card: str
    face: int | None
    clue_id: str
    letters: str


def options(state: State, player: str) -> list[Option]:
    table, variant = state.upturned(), state.rules.variant
    hand = state.board.hands.get(player, [])
    if isinstance(table, ClueCard):
        faces = [
            (card, side, face) for card in hand for side, face in enumerate(state.letter_cards[card].faces)
        ]
        return [
            Option(card, side, table.clue_id, playable_letters(f, table, variant)) for card, side, f in faces
        ]
    if isinstance(table, Face):
        clues = [state.clue_cards[card] for card in hand]
        return [Option(clue.id, None, clue.clue_id, playable_letters(table, clue, variant)) for clue in clues]
    return []


def asking(judge: JudgeLike, said: str | list[str]) -> Ask:
    """`said` is a typed answer, or a recogniser's guesses. A judge with only `check` is asked about each guess."""
    if isinstance(said, str):
        return lambda clue, letters: judge.check(clue, said, letters=letters)
    if hear := getattr(judge, "check_heard", None):
        return lambda clue, letters: hear(clue, said, letters=letters)
    return lambda clue, letters: weigh(said, lambda guess: judge.check(clue, guess, letters=letters))


def choose(state: State, ask: Ask, among: Sequence[Option]) -> tuple[Option, Verdict]:
    """The option that serves the answer best, and the verdict on it."""
    verdicts = []
    for clue in dict.fromkeys(option.clue_id for option in among):
        own = [option for option in among if option.clue_id == clue]
        option, verdict = _judge_for_clue(ask, own)
        if verdict.reason is Reason.WRONG_LETTER:
            showing = [other for other in own if (verdict.initial or "?") in _face(state, other).chars]
            if showing and state.rules.variant is not Variant.CLASSIC:
                reason = Reason.WRONG_ICON if state.rules.variant is Variant.ICON else Reason.WRONG_COLOR
                option, verdict = showing[0], verdict.replace(reason=reason)
        # The verdict is shown to all, and its letters may be those of a whole hand.
        verdicts.append((option, verdict.replace(letters=None)))

    def preference(pair: tuple[Option, Verdict]) -> tuple[int, bool, bool]:
        verdict = in_this_game(state, pair[0].clue_id, pair[0].letters, pair[1])
        return _PREFERENCE[verdict.status], verdict.entry is None, verdict.match is Match.SOUND

    return min(verdicts, key=preference)


def _judge_for_clue(ask: Ask, among: Sequence[Option]) -> tuple[Option, Verdict]:
    letters = "".join(dict.fromkeys("".join(option.letters for option in among)))
    verdict = ask(among[0].clue_id, letters)
    for option in among:
        if verdict.initial and verdict.initial in option.letters:
            return option, verdict
    # Another initial may be meant.
    if verdict.status is not Status.INVALID and verdict.reason is not Reason.UNCLEAR and len(among) > 1:
        for option in among:
            other = ask(option.clue_id, option.letters)
            if other.status is not Status.INVALID:
                return option, other
    return among[0], verdict


def _face(state: State, option: Option) -> Face:
    if option.face is None:
        table = state.upturned()
        assert isinstance(table, Face)
        return table
    return state.letter_cards[option.card].faces[option.face]


def in_this_game(state: State, clue: str, letters: str, verdict: Verdict) -> Verdict:
    """The verdict, given this game's rulings and what has been said in it."""
    if verdict.reason is Reason.UNCLEAR:  # its answer may not be what was said
        return verdict
    may_be_ruled = not verdict.is_valid and verdict.reason not in _ABOUT_LETTERS
    if may_be_ruled and not ruling_keys(verdict).seek.isdisjoint(state.ruled_right.get(clue, ())):
        fits = verdict.status is Status.UNSURE or (verdict.initial or "?") in letters
        verdict = verdict.replace(reason=Reason.OK if fits else Reason.WRONG_LETTER)
    may_repeat = not state.rules.allow_repeats and verdict.status is not Status.INVALID
    if may_repeat and not entry_keys(verdict).seek.isdisjoint(state.board.said):
        return verdict.replace(reason=Reason.REPEATED)
    return verdict


class Keys(NamedTuple):
    """What a game stores to remember an answer, and what it looks for to know the answer again.

    A plural is stored with a mark. So colli recalls collo and collo colli, but colle does not recall collo,
    although they share that plural.
    """

    store: list[str]
    seek: set[str]


def _keys(names: Iterable[str], *, listed: bool = False) -> Keys:
    keys = Keys([], set())
    for name, words in ((name, words) for name in names if (words := split_words(name))):
        key, stressed = join_key(words), stressed_key(words)
        # An accent is forgiven, unless it makes another word: papa, papà.
        key = stressed if word_list().in_dictionary(key) and word_list().in_dictionary(stressed) else key
        plurals = [join_key(form) for form in inflect(words)] if name[0].islower() or not listed else []
        keys.store.extend([key, *(plural + PLURAL_MARK for plural in plurals)])
        keys.seek.update((key, key + PLURAL_MARK, *plurals))
    return Keys(list(dict.fromkeys(keys.store)), keys.seek)


def entry_keys(verdict: Verdict) -> Keys:
    """The keys that all the forms of an answer share, for telling a repeat."""
    names = [name for name in (verdict.canonical, verdict.entry) if name]
    return _keys(names, listed=True) if names else _keys([bare(verdict.answer)])


def ruling_keys(verdict: Verdict) -> Keys:
    """What a ruling on an answer covers. One on mela cotta says nothing of mela marcia."""
    return entry_keys(verdict) if verdict.reason is Reason.DISPUTED else _keys([bare(verdict.answer)])


def verdict_now(state: State, play: Play) -> Verdict | None:
    return None if play.verdict is None else in_this_game(state, play.clue_id, play.letters, play.verdict)
