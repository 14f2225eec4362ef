"""Every change of a game's state. `Game` has checked each command before it gets here."""

from typing import Any

from itzi_core.game import events
from itzi_core.game.chance import roll, shuffled
from itzi_core.game.deck import Deck
from itzi_core.game.plays import entry_keys, ruling_keys, verdict_now
from itzi_core.game.rules import MORE_LIKELY_THAN_NOT, Rules
from itzi_core.game.state import Board, Play, Settled, State
from itzi_core.judge.codes import Match, Reason, Status
from itzi_core.judge.verdict import Verdict


def deal(players: list[str], speaker: str | None, rules: Rules, deck: Deck, seed: str) -> State:
    letters = shuffled([card.id for card in deck.letter_cards], seed, "letters")
    clues = shuffled([card.id for card in deck.clue_cards], seed, "clues")
    draw_pile, table_pile = (clues, letters) if rules.reverse else (letters, clues)
    hands = {player: [draw_pile.pop() for _ in range(rules.hand_size)] for player in players}
    state = State(rules, deck, seed, players, speaker, Board(hands, draw_pile, [], table_pile, []))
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
    state.waiting.append(play)
    _settle_waiting(state)


def challenge(state: State, last: Settled, by: str) -> None:
    last.challenged = True
    _ask(state, last.play, last.play.verdict, cause="challenge", by=by)


def rule(state: State, valid: bool, by: str | None, *, by_judge: bool = False) -> None:
    unsure, last = state.unsure, state.last
    play = unsure or (last.play if last else None)
    assert play is not None
    overturned = unsure is None and last is not None and last.accepted != valid
    state.ruling = state.unsure = None
    _emit(
        state,
        events.Ruled,
        **_about(play, play.verdict),
        valid=valid,
        overturned=overturned,
        by=by,
        by_judge=by_judge,
    )
    if (valid or overturned) and not by_judge:
        _remember(state, play, valid)
    if overturned and last:
        _undo(state, last)
    if unsure or overturned:
        reason = Reason.OK if valid else Reason.NOT_IN_CATEGORY
        verdict = None if play.verdict is None else play.verdict.replace(reason=reason)
        if verdict is not None and not valid and verdict.match in (Match.SOUND, Match.TYPO):
            verdict = verdict.replace(match=None)  # it is the word that was refused, not its spelling
        _settle(state, play, verdict, accepted=valid, by_ruling=True, challenged=overturned)
    if overturned and not valid:  # its card is on the table again, under a new number
        state.round += 1
        _emit(state, events.Revealed, table=state.upturned())
    _end_if_alone(state)
    _settle_waiting(state)


def withdraw(state: State, play: Play) -> None:
    state.waiting = [other for other in state.waiting if other is not play]
    if state.unsure is play:
        state.ruling = state.unsure = None
    _emit(state, events.Withdrawn, round=play.round, player=play.player, play_id=play.id)
    _settle_waiting(state)


def spare_cards(state: State) -> list[str]:
    """Those that a latecomer can be dealt, in order. The last card played may yet go back to its hand."""
    board, played = state.board, state.last.play.card if state.last else None
    discards = shuffled(board.draw_discards, state.seed, "join", len(state.players))
    return [card for card in (*reversed(board.draw_pile), *discards) if card != played]


def join(state: State, player: str) -> None:
    """The hand is dealt also in the board that an overturned play would bring back."""
    hand = spare_cards(state)[: state.rules.hand_size]
    state.players.append(player)
    for board in (state.board, *([state.last.before] if state.last else ())):
        for cards in (board.draw_pile, board.draw_discards, *board.hands.values()):
            cards[:] = [card for card in cards if card not in hand]
        board.hands[player] = list(hand)
    _emit(state, events.Joined, player=player)


def leave(state: State, player: str) -> None:
    state.left.append(player)
    _discard_hands_of_leavers(state)
    _emit(state, events.Left, player=player)
    state.waiting = [play for play in state.waiting if play.player != player]
    if state.unsure and state.unsure.player == player:
        state.ruling = state.unsure = None
    # An accepted play stays open to challenge, or leaving would keep a false win.
    if state.last and state.last.play.player == player and not state.last.accepted:
        state.last = None
        state.ruling = state.ruling if state.unsure else None
    _end_if_alone(state)
    _settle_waiting(state)


def _settle_waiting(state: State) -> None:
    """Settle the plays in order, until one needs a ruling."""
    while state.waiting and not state.ruling:
        play = state.waiting.pop(0)
        over = play.round != state.round or state.board.winner is not None
        if over or play.card not in state.board.hands[play.player]:
            too_late(state, play.player, play.id, play.round)
            continue
        verdict, policy = verdict_now(state, play), state.rules.on_unsure
        if verdict is None:
            state.unsure = play
            _ask(
                state,
                play,
                None,
                cause="spoken",
                letters=play.letters if play.chosen or not play.letters else None,
            )
        elif verdict.status is not Status.UNSURE:
            _settle(state, play, verdict, accepted=verdict.is_valid)
        elif policy == "ask":
            state.unsure = play
            _ask(state, play, verdict, cause="unsure")
        else:
            accepted = policy == "accept" or (
                policy == "guess" and verdict.confidence >= MORE_LIKELY_THAN_NOT
            )
            _settle(state, play, verdict, accepted=accepted, fined=policy == "penalise")


def _settle(
    state: State,
    play: Play,
    verdict: Verdict | None,
    *,
    accepted: bool,
    fined: bool = True,
    by_ruling: bool = False,
    challenged: bool = False,
) -> None:
    board = state.board
    present = play.player not in state.left
    state.last = Settled(play, accepted, board.copy(), challenged) if present else None
    hand = board.hands[play.player]
    details = {**_about(play, verdict), "card": play.card, "face": play.face, "by_ruling": by_ruling}
    if not accepted:
        # A clue card that the engine merely tried was never put on the table.
        _emit(state, events.Rejected, **details, shown=play.chosen or by_ruling or not state.rules.reverse)
        card = _draw(state, board.draw_pile, board.draw_discards) if fined and present else None
        if card is not None:
            hand.append(card)
            _emit(state, events.Drew, player=play.player, card=card)
        return
    _emit(state, events.Accepted, **details)
    hand.remove(play.card)
    board.draw_discards.append(play.card)
    if verdict is not None and not state.rules.allow_repeats:
        board.said += entry_keys(verdict).store
    if hand:
        _next_round(state)
    else:
        _win(state, play.player)


def _undo(state: State, last: Settled) -> None:
    state.board = last.before
    _discard_hands_of_leavers(state)


def _remember(state: State, play: Play, valid: bool) -> None:
    """A word ruled right stays right for its clue, until a play of it is overturned."""
    if play.verdict is not None and play.verdict.reason is not Reason.UNCLEAR:
        keys = ruling_keys(play.verdict)
        covered = keys.seek.union(keys.store)
        others = [key for key in state.ruled_right.get(play.clue_id, []) if key not in covered]
        state.ruled_right[play.clue_id] = others + keys.store if valid else others


def _ask(state: State, play: Play, verdict: Verdict | None, **details: Any) -> None:
    state.ruling = _emit(state, events.RulingRequested, **_about(play, verdict), **details)


def _next_round(state: State) -> None:
    board = state.board
    assert board.table is not None
    board.table_discards.append(board.table)
    board.table = None
    state.round += 1
    if state.rules.auto_reveal:
        reveal(state)


def _draw(state: State, pile: list[str], discards: list[str]) -> str | None:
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
    if state.board.winner is None and len(state.active) == 1:
        state.ruling = state.unsure = state.last = None
        _win(state, state.active[0])


def _win(state: State, player: str) -> None:
    state.board.winner = player
    _emit(state, events.Won, player=player)


def _about(play: Play, verdict: Verdict | None) -> dict[str, Any]:
    return {
        "round": play.round,
        "player": play.player,
        "play_id": play.id,
        "clue_id": play.clue_id,
        "clue_text": play.clue_text,
        "answer": play.answer,
        "verdict": verdict,
    }


def _emit(state: State, kind: Any, **fields: Any) -> Any:
    event = kind(**{"seq": len(state.events), "round": state.round} | fields)
    state.events.append(event)
    return event
