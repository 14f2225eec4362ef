"""Which card an answer was meant for, when it comes without a round, as a message in a chat does.

Two people answer "È un animale" at once. Anna's "leone" wins, and "È un frutto" is turned up. Luca's "tigre" arrives
a second later. It is no fruit, but it fits the card that has just gone, so it is late rather than wrong.
"""

from collections.abc import Callable, Iterable

from itzi_core.errors import InputError
from itzi_core.game.cards import ClueCard, Face
from itzi_core.game.events import Revealed
from itzi_core.game.game import Game
from itzi_core.game.views import View
from itzi_core.judge.codes import Status
from itzi_core.judge.judge import Judge
from itzi_core.judge.verdict import Verdict

#: Gives the verdict on the answer, when it is called with a clue's id and the letters that count.
_Ask = Callable[[str, str | None], Verdict]
_WORST_FIRST = (Status.INVALID, Status.UNSURE, Status.VALID)


def round_meant(
    game: Game,
    just_ended: list[int],
    judge: Judge,
    player: str,
    answer: str | None,
    heard: Iterable[str] | None,
) -> int:
    """The present round, unless the answer fits the card of a round that has just ended better than this one."""
    view = game.view(player)
    if not view.can_play or not just_ended or not (heard or isinstance(answer, str)):
        return view.round

    def ask(clue_id: str, letters: str | None) -> Verdict:
        if heard:
            return judge.check_heard(clue_id, heard, letters=letters)
        return judge.check(clue_id, answer or "", letters=letters)

    tables = {event.round: event.table for event in game.events() if isinstance(event, Revealed)}
    try:
        fits = {view.round: _fit_now(ask, view)}
    except InputError:  # the guesses are malformed, and the game will say so as it refuses the play
        return view.round
    for round in reversed(just_ended):
        if round in tables and round != view.round:
            fits[round] = _fit_then(ask, view, tables[round])
    return max(fits, key=lambda round: _WORST_FIRST.index(fits[round]))  # among equals, the latest round


def _fit_now(ask: _Ask, view: View) -> Status:
    letters: dict[str, str] = {}
    for option in view.options:
        letters[option.clue_id] = letters.get(option.clue_id, "") + option.letters
    return _best([ask(clue_id, "".join(sorted(set(chars)))) for clue_id, chars in letters.items()])


def _fit_then(ask: _Ask, view: View, table: ClueCard | Face) -> Status:
    """We do not ask which colours and icons counted then, so a late answer gets the benefit of that doubt."""
    if isinstance(table, Face):
        return _best([ask(option.clue_id, table.chars) for option in view.options])
    if view.reverse or (view.table and view.table.clue_id == table.clue_id):
        return Status.INVALID  # the same clue is up again, so nothing is late
    if ask(table.clue_id, None).is_valid:
        return Status.VALID
    in_hand = {char for card in view.hand for face in card.faces for char in face.chars}
    return ask(table.clue_id, "".join(sorted(in_hand))).status


def _best(verdicts: list[Verdict]) -> Status:
    return max((verdict.status for verdict in verdicts), key=_WORST_FIRST.index, default=Status.INVALID)
