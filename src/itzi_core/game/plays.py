"""From an answer to a play: the ways to put a card down, and which of them serves the answer best."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from itzi_core.errors import CommandError
from itzi_core.game.cards import ClueCard, Face
from itzi_core.game.memory import in_this_game, starts_with_one_of
from itzi_core.game.rules import outcome_of
from itzi_core.game.state import Play, State
from itzi_core.game.variants import playable_letters, refusal_in
from itzi_core.judge.codes import Match, Reason, Status
from itzi_core.judge.hearing import weigh
from itzi_core.judge.verdict import Verdict

#: A typed answer, or a recogniser's guesses at a spoken one.
Said = str | list[str]
#: Gives the verdict on one answer, when it is called with a clue's id and the letters that count.
_Ask = Callable[[str, str], Verdict]

_BEST_FIRST = (Status.VALID, Status.UNSURE, Status.INVALID)


class JudgeLike(Protocol):
    """All that a game asks of its judge. `letters` may be empty: then no letter counts."""

    def check(self, clue: str, answer: str, /, *, letters: str | None = None) -> Verdict: ...


class WhichClueError(CommandError):
    """In reverse, a play that would go to a ruling could be meant for several cards of the hand."""

    def __init__(self) -> None:
        super().__init__("the answer could be meant for several clues: name its card", "which_clue")

    @property
    def message(self) -> str:
        return "Per quale indizio? Scegli la carta, poi deciderà il tavolo."


@dataclass(frozen=True)
class Option:
    """One way to put a card down. `face` is None in reverse. `letters` are those that count, and may be none."""

    card: str
    face: int | None
    clue_id: str
    letters: str


def options(state: State, player: str) -> list[Option]:
    """Each way in which a player can put a card down. There is none while the table is empty."""
    table, variant = state.upturned(), state.rules.variant
    found = []
    for card in state.board.hands.get(player, []):
        if isinstance(table, ClueCard):
            for side, face in enumerate(state.letter_cards[card].faces):
                found.append(Option(card, side, table.clue_id, playable_letters(face, table, variant)))
        elif isinstance(table, Face):
            clue = state.clue_cards[card]
            found.append(Option(card, None, clue.clue_id, playable_letters(table, clue, variant)))
    return found


def make_play(
    state: State,
    judge: JudgeLike,
    *,
    play_id: str,
    player: str,
    said: Said | None,
    among: Sequence[Option],
    named_card: bool,
    ask_which_clue: bool,
) -> Play:
    """Judge an answer on the best of the options `among`. `said` is None for a word that was only spoken."""
    # A lone option does not mean that the player showed the card: in reverse, it may be their last.
    chosen = len(among) == 1 and (named_card or not state.rules.reverse)
    if said is None:
        option, verdict, answer = max(among, key=lambda option: len(option.letters)), None, None
        if ask_which_clue and _has_several_clues(among):
            raise WhichClueError
    else:
        judged = _best_first(state, _asking(judge, said), among)
        option, verdict = judged[0]
        if ask_which_clue and _may_mean_another_clue(state, judged):
            raise WhichClueError
        answer = said if isinstance(said, str) else verdict.answer
        if isinstance(said, list) and said and not chosen and _goes_back_unseen(state, option, verdict):
            # The judge hears "bisello" as "pisello" only for some clues, so its reading would give the card away.
            answer = said[0]
    clue = _clue_card(state, option)
    return Play(
        id=play_id,
        player=player,
        round=state.round,
        card=option.card,
        face=option.face,
        clue_id=clue.clue_id,
        clue_text=clue.text,
        letters=option.letters,
        answer=answer,
        verdict=verdict,
        chosen=chosen,
    )


def _has_several_clues(among: Sequence[Option]) -> bool:
    return len({option.clue_id for option in among if option.letters}) > 1


def _may_mean_another_clue(state: State, judged: list[tuple[Option, Verdict]]) -> bool:
    """Whether the table would be asked about a clue that the player may not have meant.

    A doubtful word shows its clue only if that one alone lists it, as "È un frutto" does pomodoro.
    """
    option, verdict = judged[0]
    verdict = in_this_game(state, option.clue_id, option.letters, verdict)
    if outcome_of(verdict, state.rules) != "ask" or not _has_several_clues([one for one, _ in judged]):
        return False
    return verdict.entry is None or _rank(state, *judged[0]) == _rank(state, *judged[1])


def _goes_back_unseen(state: State, option: Option, verdict: Verdict) -> bool:
    """Whether a clue card that the engine has picked returns to the hand without being shown to the table."""
    verdict = in_this_game(state, option.clue_id, option.letters, verdict)
    return state.rules.reverse and outcome_of(verdict, state.rules) in ("ignore", "penalise")


def _asking(judge: JudgeLike, said: Said) -> _Ask:
    if isinstance(said, str):
        return lambda clue, letters: judge.check(clue, said, letters=letters)
    if check_heard := getattr(judge, "check_heard", None):
        return lambda clue, letters: check_heard(clue, said, letters=letters)
    # A host's own judge may have only `check`. It is asked about each guess.
    return lambda clue, letters: weigh(said, lambda guess: judge.check(clue, guess, letters=letters))


def _best_first(state: State, ask: _Ask, among: Sequence[Option]) -> list[tuple[Option, Verdict]]:
    """For each clue, the option that serves the answer best and its verdict. In reverse a hand has several clues."""
    judged = []
    for clue_id in dict.fromkeys(option.clue_id for option in among):
        for_clue = [option for option in among if option.clue_id == clue_id]
        option, verdict = _best_for_one_clue(ask, for_clue)
        if verdict.reason is Reason.WRONG_LETTER:
            # If a face shows the initial, it is the variant that rules it out: by its colour, for example.
            showing = [other for other in for_clue if starts_with_one_of(verdict, _face(state, other).chars)]
            if showing:
                option, verdict = showing[0], verdict.replace(reason=refusal_in(state.rules.variant))
        # Everyone sees the verdict, so it must not list the letters of the whole hand.
        judged.append((option, verdict.replace(letters=None)))
    return sorted(judged, key=lambda pair: _rank(state, *pair))


def _rank(state: State, option: Option, verdict: Verdict) -> tuple[int, bool, bool]:
    """Lower is better: first by status, then a listed word before an unlisted one, then one not mended by sound."""
    verdict = in_this_game(state, option.clue_id, option.letters, verdict)
    return _BEST_FIRST.index(verdict.status), verdict.entry is None, verdict.match is Match.SOUND


def _best_for_one_clue(ask: _Ask, among: Sequence[Option]) -> tuple[Option, Verdict]:
    all_letters = dict.fromkeys(letter for option in among for letter in option.letters)
    verdict = ask(among[0].clue_id, "".join(all_letters))
    for option in among:
        if starts_with_one_of(verdict, option.letters):
            return option, verdict
    # No option has the verdict's initial, and yet the answer is not refused. Then it may count on another letter,
    # as "fiume Po" may on the F, and we look for the option that has that one.
    may_count_otherwise = verdict.status is not Status.INVALID and verdict.reason is not Reason.UNCLEAR
    if may_count_otherwise and len(among) > 1:
        for option in among:
            on_this_option = ask(option.clue_id, option.letters)
            if on_this_option.status is not Status.INVALID:
                return option, on_this_option
    return among[0], verdict


def _face(state: State, option: Option) -> Face:
    """The face whose letters an option uses. In reverse it is the one on the table."""
    table = state.upturned()
    if isinstance(table, Face):
        return table
    assert option.face is not None
    return state.letter_cards[option.card].faces[option.face]


def _clue_card(state: State, option: Option) -> ClueCard:
    """The clue card that an option answers. In reverse it is the option's own card."""
    table = state.upturned()
    return table if isinstance(table, ClueCard) else state.clue_cards[option.card]
