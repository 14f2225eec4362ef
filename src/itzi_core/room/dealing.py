"""Starting a game: who must agree, who plays, and who is dealt in later."""

from collections.abc import Iterable
from typing import NamedTuple

from itzi_core.errors import CommandError
from itzi_core.game.deck import Deck
from itzi_core.game.game import Game
from itzi_core.game.readiness import MAX_PLAYERS, MIN_PLAYERS
from itzi_core.judge.judge import Judge
from itzi_core.room import bots, clocks, decks, own_cards
from itzi_core.room.refusals import RoomError
from itzi_core.room.settings import Settings
from itzi_core.room.state import RoomState, Seat, is_running


class _Lineup(NamedTuple):
    """Who would be in a game that was dealt now."""

    players: list[Seat]
    speaker: Seat | None
    bots: tuple[str, ...]


def _lineup(state: RoomState) -> _Lineup:
    speaker = next((seat for seat in state.counted if seat.id == state.settings.speaker), None)
    players = [seat for seat in state.counted if seat is not speaker][:MAX_PLAYERS]
    bot_count = min(state.settings.bots, MAX_PLAYERS - len(players))
    return _Lineup(players, speaker, bots.NAMES[:bot_count])


def obstacle(state: RoomState, judge: Judge) -> RoomError | None:
    """The refusal that dealing now would meet, if there is one."""
    lineup = _lineup(state)
    hands = len(lineup.players) + len(lineup.bots)
    if not lineup.players or hands < MIN_PLAYERS:
        return RoomError("too_few_players")
    cards = decks.cards_for_hands(state, judge)
    if cards < hands * state.settings.hand_size:
        return RoomError("too_few_cards" if cards else "no_cards")
    return None


def configure(state: RoomState, judge: Judge, settings: Settings) -> None:
    _check_between_games(state)
    if settings.speaker is not None and state.seat(settings.speaker).bot:
        raise RoomError("bad_settings")
    decks.check(judge, settings, has_own_cards=bool(state.own_cards))
    state.settings = settings


def set_cards(state: RoomState, judge: Judge, cards: Deck | str | Iterable[str]) -> None:
    _check_between_games(state)
    if isinstance(cards, Deck):
        state.own_cards, state.own_deck = own_cards.read_deck(judge, cards), cards
    else:
        state.own_cards, state.own_deck = own_cards.read_cards(judge, cards), None


def ask_for_game(state: RoomState, judge: Judge, seat: Seat) -> None:
    _check_between_games(state)
    if refusal := obstacle(state, judge):
        raise refusal
    if state.game is None and seat is state.host:
        _deal(state, judge)
    else:
        seat.ready = True


def _check_between_games(state: RoomState) -> None:
    if state.game and is_running(state.game.view()):
        raise RoomError("game_running")


def deal_if_agreed(state: RoomState, judge: Judge, now: float) -> bool:
    """Deal a rematch once everyone has asked for it, or half have and the last call is over. Tell whether it dealt.

    In a lobby, being ready only tells the host, who may still be choosing the cards.
    """
    if state.game is None or not any(seat.ready for seat in state.seats):
        state.start_ends = None
        return False
    if state.start_ends is None:
        state.start_ends = now + clocks.LAST_CALL
    people, ready = len(state.counted), sum(seat.ready for seat in state.counted)
    if ready < people and not clocks.has_run_out(state.start_ends, now):
        return False
    if 2 * ready >= people and obstacle(state, judge) is None:
        _deal(state, judge)
        return True
    state.forget_requests()
    return False


def _deal(state: RoomState, judge: Judge) -> None:
    players, speaker, bot_names = _lineup(state)
    # The lexicons may have changed since the cards were read, if the room has been saved and restored.
    set_cards(state, judge, state.own_deck or [card.text for card in state.own_cards])
    readings = [card for card in state.own_cards if card.judged != "whole"]
    game = Game.new(
        [*(seat.name for seat in players), *bot_names],
        rules=state.settings.rules(alone=len(players) == 1 and speaker is None),
        seed=f"{state.seed} {state.number}" if state.number else state.seed,
        judge=own_cards.judge_for(judge, readings),
        deck=decks.deck_for(state, judge),
        speaker=speaker.name if speaker else None,
    )
    state.clear_game()
    state.game, state.readings = game, readings
    state.number += 1
    for seat in state.seats:
        seat.dealt = seat in players or seat is speaker
    for name in bot_names:
        state.add_seat(name, bot=True, dealt=True)


def deal_in_latecomer(state: RoomState, game: Game) -> bool:
    """Give a hand to one person who has none, and tell whether there was one."""
    for seat in state.present:
        if seat.dealt:
            continue
        earlier = next((gone for gone in state.departed if gone.name == seat.name), None)
        enter = game.rejoin if earlier else game.join
        try:
            enter(seat.name)
        except CommandError:  # there are no cards for them, say, so they watch until the next game
            continue
        seat.dealt = True
        if earlier:
            state.departed.remove(earlier)
            seat.hints, seat.blocked = earlier.hints, earlier.blocked
        else:  # it may be a leaver under a new name, so it has no more hints than any of them had left
            seat.hints = max((gone.hints for gone in state.departed), default=0)
        return True
    return False
