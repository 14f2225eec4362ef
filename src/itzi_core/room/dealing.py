"""Starting a game: who must agree, who plays, and who is dealt in later."""

from functools import lru_cache
from typing import NamedTuple

from itzi_core.errors import CommandError
from itzi_core.game.deck import Deck
from itzi_core.game.deck_design import build_deck
from itzi_core.game.game import Game
from itzi_core.game.readiness import MAX_PLAYERS, MIN_PLAYERS, cards_to_deal
from itzi_core.judge.judge import Judge
from itzi_core.room import bots, clocks
from itzi_core.room.refusals import RoomError
from itzi_core.room.settings import Settings
from itzi_core.room.state import RoomState, Seat, is_running


class _Lineup(NamedTuple):
    """Who would be in a game that was dealt now."""

    players: list[Seat]
    speaker: Seat | None
    bots: tuple[str, ...]


def _lineup(state: RoomState) -> _Lineup:
    speaker = next((seat for seat in state.present if seat.id == state.settings.speaker), None)
    players = [seat for seat in state.present if seat is not speaker][:MAX_PLAYERS]
    bot_count = min(state.settings.bots, MAX_PLAYERS - len(players))
    return _Lineup(players, speaker, bots.NAMES[:bot_count])


def _obstacle(state: RoomState, judge: Judge) -> str | None:
    """The code of the refusal that dealing now would meet, if there is one."""
    settings, lineup = state.settings, _lineup(state)
    hands = len(lineup.players) + len(lineup.bots)
    if not lineup.players or hands < MIN_PLAYERS:
        return "too_few_players"
    cards = cards_to_deal(_deck(judge, settings.difficulty), reverse=settings.reverse)
    return "too_few_cards" if cards < hands * settings.hand_size else None


def configure(state: RoomState, settings: Settings) -> None:
    _check_between_games(state)
    if settings.speaker is not None and state.seat(settings.speaker).bot:
        raise RoomError("bad_settings")
    state.settings = settings


def ask_for_game(state: RoomState, judge: Judge, seat: Seat, now: float) -> None:
    _check_between_games(state)
    if obstacle := _obstacle(state, judge):
        raise RoomError(obstacle)
    if state.game is None and seat is state.host:
        _deal(state, judge)
        return
    seat.ready = True
    if state.start_ends is None:
        state.start_ends = now + clocks.LAST_CALL


def _check_between_games(state: RoomState) -> None:
    if state.game and is_running(state.game.view()):
        raise RoomError("game_running")


def deal_if_agreed(state: RoomState, judge: Judge, now: float) -> bool:
    """Deal once everyone has asked for it, or half have and the last call is over. Tell whether it dealt."""
    if state.start_ends is None:
        return False
    present, ready = len(state.present), sum(seat.ready for seat in state.present)
    if ready < present and not clocks.has_run_out(state.start_ends, now):
        return False
    if 2 * ready >= present and _obstacle(state, judge) is None:
        _deal(state, judge)
        return True
    _forget_requests(state)
    return False


def _forget_requests(state: RoomState) -> None:
    state.start_ends = None
    for seat in state.seats:
        seat.ready = False


def _deal(state: RoomState, judge: Judge) -> None:
    players, speaker, bot_names = _lineup(state)
    state.game = Game.new(
        [*(seat.name for seat in players), *bot_names],
        rules=state.settings.rules(alone=len(players) == 1 and speaker is None),
        seed=f"{state.seed} {state.number}" if state.number else state.seed,
        judge=judge,
        deck=_deck(judge, state.settings.difficulty),
        speaker=speaker.name if speaker else None,
    )
    state.number += 1
    state.round = 0
    state.decided = None
    _forget_requests(state)
    state.seats = state.people  # the last game's bots go
    for seat in state.seats:
        seat.dealt = seat in players or seat is speaker
        seat.passed = seat.hints = 0
    for name in bot_names:
        state.add_seat(name, bot=True, dealt=True)


@lru_cache(maxsize=16)
def _deck(judge: Judge, difficulty: str | None) -> Deck:
    """Building a deck is slow, and a server's tables ask for the same few."""
    return build_deck(judge=judge, difficulty=difficulty) if difficulty else Deck.standard()


def deal_in_latecomer(state: RoomState, game: Game) -> bool:
    """Give a hand to one person who has none, and tell whether there was one."""
    for seat in state.present:
        if seat.dealt:
            continue
        try:
            game.join(seat.name)
        except CommandError:  # there are no cards for them, say, so they watch until the next game
            continue
        seat.dealt = True
        return True
    return False
