"""Every change of a game's state. `Game` has checked each command before it gets here."""

from typing import Any, Literal, TypeVar

from itzi_core.game import events
from itzi_core.game.chance import roll, shuffled
from itzi_core.game.deck import Deck
from itzi_core.game.long_shots import as_a_further_try, has_no_free_long_shot
from itzi_core.game.memory import as_understood, entry_keys, in_this_game, remember_ruling
from itzi_core.game.rules import Rules, outcome_of
from itzi_core.game.state import Board, LeftHand, Play, Settled, State
from itzi_core.judge.codes import Reason
from itzi_core.judge.confidence import SOUNDS_LIKE_A_RIGHT_ANSWER
from itzi_core.judge.verdict import Verdict

_Event = TypeVar("_Event", bound=events.AnyEvent)


def deal(players: list[str], speaker: str | None, rules: Rules, deck: Deck, seed: str) -> State:
    letters = shuffled([card.id for card in deck.letter_cards], seed, "letters")
    clues = shuffled([card.id for card in deck.clue_cards], seed, "clues")
    draw_pile, table_pile = (clues, letters) if rules.reverse else (letters, clues)
    hands = {player: [draw_pile.pop() for _ in range(rules.hand_size)] for player in players}
    board = Board(hands, draw_pile, draw_discards=[], table_pile=table_pile, table_discards=[])
    state = State(rules, deck, seed, players, speaker, board)
    if rules.auto_reveal:
        reveal(state)
    return state


def reveal(state: State) -> None:
    board = state.board
    board.table = _draw(state, board.table_pile, board.table_discards)
    board.rolls += 1
    board.face = roll(state.seed, "face", board.rolls) % 2
    _emit(state, events.Revealed, table=state.upturned())


def skip(state: State) -> None:
    _emit(state, events.Skipped)
    _next_round(state)


def too_late(state: State, player: str, play_id: str, round: int) -> None:
    _emit(state, events.TooLate, round=round, player=player, play_id=play_id)


def submit(state: State, play: Play) -> None:
    """A play joins the queue, and is settled at once unless a ruling is awaited."""
    state.waiting.append(play)
    _settle_waiting(state)


def challenge(state: State, last: Settled, by: str) -> None:
    last.challenged = True
    _ask(state, last.play, last.play.verdict, cause="challenge", by=by)


def rule(state: State, valid: bool, by: str | None, *, by_judge: bool, penalty: bool) -> None:
    """Settle the play that awaits a ruling. That is an unsure or spoken play, or else a challenged one."""
    unsure, last = state.unsure, state.last
    if unsure is not None:
        play, overturned = unsure, False
    else:
        assert last is not None
        play, overturned = last.play, last.accepted != valid
    _drop_ruling(state)
    decision = {"valid": valid, "overturned": overturned, "by": by, "by_judge": by_judge}
    _emit(state, events.Ruled, **_about(play, play.verdict), **decision)
    # A refusal that overturns nothing may be about the letter, so it does not unlearn the word.
    if (valid or overturned) and not by_judge:
        remember_ruling(state, play, valid=valid)
    if overturned:
        _overturn(state, valid, penalty)
    elif unsure is not None and valid and play.verdict is not None and play.verdict.reason is Reason.UNCLEAR:
        _settle_unclear(state, unsure, play.verdict)
    elif unsure is not None:
        _settle_by_ruling(state, unsure, valid, penalty)
    _end_if_alone(state)
    _settle_waiting(state)


def withdraw(state: State, play: Play, cause: Literal["undecided", "lone_no"]) -> None:
    state.waiting = [other for other in state.waiting if other is not play]
    if state.unsure is play:
        _drop_ruling(state)
    _emit(state, events.Withdrawn, round=play.round, player=play.player, play_id=play.id, cause=cause)
    _settle_waiting(state)


def spare_cards(state: State) -> list[str]:
    """The cards that a latecomer can be dealt, in order.

    The last card played is left out, as it goes back to its player if that play is overturned.
    """
    board = state.board
    last_played = state.last.play.card if state.last else None
    discards = shuffled(board.draw_discards, state.seed, "join", len(state.players))
    return [card for card in (*reversed(board.draw_pile), *discards) if card != last_played]


def hand_size_for(state: State, player: str) -> int:
    """How many cards someone gets who joins, or comes back.

    A new name may be a leaver in disguise, so it gets no fewer cards than anyone has walked away from.
    """
    if player in state.left_hands:
        return state.left_hands[player].size
    return max([state.rules.hand_size, *(hand.size for hand in state.left_hands.values())])


def join(state: State, player: str) -> None:
    hand = spare_cards(state)[: hand_size_for(state, player)]
    state.players.append(player)
    _hand_out(state, player, hand)
    _emit(state, events.Joined, player=player)


def rejoin(state: State, person: str) -> None:
    """A player gets back the cards that they left. Another card stands in for one that has been drawn since."""
    state.left.remove(person)
    _emit(state, events.Joined, player=person, is_back=True)
    if person == state.speaker:
        return
    kept, spare = state.left_hands.pop(person), spare_cards(state)
    own = [card for card in kept.cards if card in spare]
    hand = [*own, *(card for card in spare if card not in own)][: kept.size]
    _hand_out(state, person, hand)
    for card in hand[len(kept.cards) :]:
        _emit(state, events.Drew, player=person, card=card)


def _hand_out(state: State, player: str, hand: list[str]) -> None:
    """Overturning the last play brings back an earlier board, so the player needs the same hand there."""
    _put_in_hand(state.board, player, hand)
    if last := state.last:
        just_played = [last.play.card] if last.play.player == player else []
        _put_in_hand(last.before, player, hand + just_played)


def _put_in_hand(board: Board, player: str, hand: list[str]) -> None:
    board.draw_discards += board.hands.pop(player, [])
    for cards in (board.draw_pile, board.draw_discards, *board.hands.values()):
        cards[:] = [card for card in cards if card not in hand]
    board.hands[player] = list(hand)


def leave(state: State, player: str) -> None:
    state.left.append(player)
    if player != state.speaker:
        # A play that might yet be fined counts as fined, or leaving during the vote would dodge the penalty.
        awaited = [play for play in (state.unsure, *state.waiting) if play and play.player == player]
        at_risk = sum(play.verdict is None or not play.verdict.is_valid for play in awaited)
        state.left_hands[player] = LeftHand(list(state.board.hands[player]), penalties=at_risk)
    _discard_hands_of_leavers(state)
    _emit(state, events.Left, player=player)
    state.waiting = [play for play in state.waiting if play.player != player]
    if state.unsure and state.unsure.player == player:
        _drop_ruling(state)
    # The leaver's refused play no longer matters. An accepted one stays open to challenge, or leaving would keep a
    # false win.
    if state.last and state.last.play.player == player and not state.last.accepted:
        state.last = None
        if state.unsure is None:  # so any awaited ruling is a challenge to that play
            _drop_ruling(state)
    _end_if_alone(state)
    _settle_waiting(state)


def _settle_waiting(state: State) -> None:
    """Settle the queued plays in order, until one needs a ruling."""
    while state.waiting and not state.ruling:
        play = state.waiting.pop(0)
        round_is_over = play.round != state.round or state.board.winner is not None
        if round_is_over or play.card not in state.board.hands[play.player]:
            too_late(state, play.player, play.id, play.round)
        elif play.verdict is None:
            _ask_about_spoken(state, play)
        else:
            _follow_verdict(state, play, in_this_game(state, play.clue_id, play.letters, play.verdict))


def _ask_about_spoken(state: State, play: Play) -> None:
    """The table is told the letters of the face that the player chose, or that no letter of theirs counts."""
    state.unsure = play
    letters = play.letters if play.chosen or not play.letters else None
    _ask(state, play, None, cause="spoken", letters=letters)


def _follow_verdict(state: State, play: Play, verdict: Verdict) -> None:
    verdict = as_a_further_try(state, play.player, verdict)
    outcome = outcome_of(verdict, state.rules)
    if outcome == "ignore" and has_no_free_long_shot(state, play.player):
        outcome = "penalise"
    if outcome == "ask":
        state.unsure = play
        _ask(state, play, verdict, cause="unsure")
    elif outcome == "accept":
        _accept(state, play, verdict, by_ruling=False)
    else:
        _reject(state, play, verdict, by_ruling=False, fined=outcome == "penalise")


def _overturn(state: State, valid: bool, penalty: bool) -> None:
    """Put the cards back as they were before the last play, and settle it the other way."""
    assert state.last is not None
    play, state.board = state.last.play, state.last.before
    _discard_hands_of_leavers(state)
    if play.player in state.left_hands:  # only an accepted play can be challenged once its player has left
        kept = state.left_hands[play.player]
        kept.cards.append(play.card)
        kept.penalties += penalty
    _settle_by_ruling(state, play, valid, penalty)
    if state.last:
        state.last.challenged = True  # a play is challenged only once
    if not valid:
        # The play's table card is up again. A new round number makes the plays meant for another card late.
        state.round += 1
        _emit(state, events.Revealed, table=state.upturned())


def _settle_unclear(state: State, play: Play, unclear: Verdict) -> None:
    """The table has allowed a word that was not heard well. It cannot see the hand, so we still check the letter."""
    verdict = as_understood(state, play, unclear)
    if verdict.is_valid:
        _accept(state, play, verdict, by_ruling=True)
    else:
        # "ratto" may have been heard as "gatto", and a fault of the microphone's costs no card.
        was_nearly_heard = (
            unclear.reason is Reason.UNCLEAR and unclear.confidence >= SOUNDS_LIKE_A_RIGHT_ANSWER
        )
        _reject(state, play, verdict, by_ruling=True, fined=not was_nearly_heard)


def _settle_by_ruling(state: State, play: Play, valid: bool, penalty: bool) -> None:
    reason = Reason.OK if valid else Reason.NOT_IN_CATEGORY
    verdict = None if play.verdict is None else play.verdict.replace(reason=reason)
    if valid:
        _accept(state, play, verdict, by_ruling=True)
    else:
        _reject(state, play, verdict, by_ruling=True, fined=penalty)


def _accept(state: State, play: Play, verdict: Verdict | None, *, by_ruling: bool) -> None:
    _open_to_challenge(state, play, accepted=True)
    _emit(
        state, events.Accepted, **_about(play, verdict), card=play.card, face=play.face, by_ruling=by_ruling
    )
    board = state.board
    hand = board.hands[play.player]
    hand.remove(play.card)
    board.draw_discards.append(play.card)
    if verdict is not None and not state.rules.allow_repeats:
        board.said += entry_keys(verdict).store
    if hand:
        _next_round(state)
    else:
        _win(state, play.player)


def _reject(state: State, play: Play, verdict: Verdict | None, *, by_ruling: bool, fined: bool) -> None:
    _open_to_challenge(state, play, accepted=False)
    # In reverse, a clue card that the engine merely tried was never put on the table.
    shown = not state.rules.reverse or play.chosen or by_ruling
    details = {"card": play.card, "face": play.face, "by_ruling": by_ruling, "shown": shown}
    _emit(state, events.Rejected, **_about(play, verdict), **details)
    if fined and play.player not in state.left:
        board = state.board
        card = _draw(state, board.draw_pile, board.draw_discards)
        if card is not None:
            board.hands[play.player].append(card)
            _emit(state, events.Drew, player=play.player, card=card)


def _open_to_challenge(state: State, play: Play, *, accepted: bool) -> None:
    """Keep a copy of the board as it is before a play moves any card, so that a challenge can undo the play."""
    state.last = None if play.player in state.left else Settled(play, accepted, before=state.board.copy())


def _ask(state: State, play: Play, verdict: Verdict | None, **details: Any) -> None:
    state.ruling = _emit(state, events.RulingRequested, **_about(play, verdict), **details)


def _drop_ruling(state: State) -> None:
    state.ruling = None
    state.unsure = None


def _next_round(state: State) -> None:
    board = state.board
    assert board.table is not None
    board.table_discards.append(board.table)
    board.table = None
    state.round += 1
    if state.rules.auto_reveal:
        reveal(state)


def _draw(state: State, pile: list[str], discards: list[str]) -> str | None:
    """Take a pile's top card. An empty pile is made anew from its discards, and without any there is no card."""
    if not pile and discards:
        state.board.rolls += 1
        pile += shuffled(discards, state.seed, "reshuffle", state.board.rolls)
        discards.clear()
    return pile.pop() if pile else None


def _discard_hands_of_leavers(state: State) -> None:
    for player, hand in state.board.hands.items():
        if player in state.left:
            state.board.draw_discards += hand
            hand.clear()


def _end_if_alone(state: State) -> None:
    """The last player who has not left wins, and nobody remains to challenge that."""
    if state.board.winner is None and len(state.active) == 1:
        _drop_ruling(state)
        state.last = None
        _win(state, state.active[0])


def _win(state: State, player: str) -> None:
    state.board.winner = player
    _emit(state, events.Won, player=player)


def _about(play: Play, verdict: Verdict | None) -> dict[str, Any]:
    """The fields that every `PlayEvent` has."""
    return {
        "round": play.round,
        "player": play.player,
        "play_id": play.id,
        "clue_id": play.clue_id,
        "clue_text": play.clue_text,
        "answer": play.answer,
        "verdict": verdict,
    }


def _emit(state: State, kind: type[_Event], **fields: Any) -> _Event:
    """Add an event to the game's log. It belongs to the present round, unless `fields` names another."""
    fields.setdefault("round", state.round)
    event = kind(seq=len(state.events), **fields)
    state.events.append(event)
    return event
