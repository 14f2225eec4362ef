"""Random commands in every mode, against a game and a twin that is saved and restored after each one."""

import json
from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from support import JUDGE

from itzi_core import (
    Accepted,
    CommandError,
    Deck,
    Game,
    Rejected,
    Revealed,
    Ruled,
    Rules,
    Variant,
    suggest_plays,
)

SEED = "a-secret-seed"
FULL = Deck.standard()
SMALL = Deck(FULL.clue_cards[:9], FULL.letter_cards[:9])  # so that piles run out
PLAYERS = ["Anna", "Luca", "Zoe", ""]
PEOPLE = st.sampled_from([*PLAYERS, "Nonna"])
RULES = st.builds(
    Rules,
    variant=st.sampled_from(Variant),
    reverse=st.booleans(),
    hand_size=st.integers(1, 2),
    on_unsure=st.sampled_from(["ask", "ask", "accept", "ignore", "penalise"]),
    allow_repeats=st.booleans(),
    auto_reveal=st.sampled_from([True, True, False]),
)


class Machine(RuleBasedStateMachine):
    @initialize(rules=RULES, count=st.integers(2, 4), speaker=st.sampled_from([None, "Nonna"]))
    def deal(self, rules, count, speaker):
        self.players = PLAYERS[:count]
        self.game, self.twin = (
            Game.new(self.players, rules=rules, seed=SEED, judge=JUDGE, deck=SMALL, speaker=speaker)
            for _ in range(2)
        )
        self.before_play = {}

    @property
    def board(self):
        return self.game._state.board

    def run(self, name, *args, **options):
        before, board = self.game.to_json(), self.board.copy()
        try:
            events = getattr(self.game, name)(*args, **options)
        except CommandError:
            assert self.game.to_json() == before
            return []
        assert getattr(self.twin, name)(*args, **options) == events
        assert self.twin.to_json() == self.game.to_json()
        self.twin = Game.from_json(self.twin.to_json(), judge=JUDGE)
        if name == "play" and events and isinstance(events[0], Accepted | Rejected):
            self.before_play = {events[0].play_id: board}
        if name == "leave":
            self.before_play = {}
        return events

    @rule(
        player=PEOPLE,
        late=st.sampled_from([0, 0, 0, 1, -1]),
        face=st.sampled_from([None, None, 0, 1]),
        data=st.data(),
    )
    def play(self, player, late, face, data):
        view = self.game.view(player if player in self.players else None)
        right = [suggestion.answer for suggestion in suggest_plays(view, JUDGE)]
        answer = data.draw(st.sampled_from([*right, "non so che", "", None, view.letters[:1] + "urlipotti"]))
        card = data.draw(st.sampled_from([None, None, *(card.id for card in view.hand)]))
        play_id = data.draw(st.sampled_from([None, None, None, "x", "auto-3"]))
        self.run("play", player, answer, round=view.round - late, card=card, face=face, play_id=play_id)

    @rule(late=st.integers(0, 1))
    def skip(self, late):
        self.run("skip", round=self.game.view().round - late)

    @rule()
    def reveal(self):
        self.run("reveal")

    @precondition(lambda self: len(self.game.events()) > 4)
    @rule(person=PEOPLE)
    def leave(self, person):
        self.run("leave", person)

    @precondition(lambda self: self.game._state.last)
    @rule(by=PEOPLE)
    def challenge(self, by):
        self.run("challenge", self.game._state.last.play.id, by=by)

    @precondition(lambda self: self.game.view().ruling)
    @rule(valid=st.booleans())
    def decide(self, valid):
        view, pending = self.game.view(), len(self.game._state.waiting)
        events = self.run("rule", view.ruling.play_id, valid=valid, by=view.speaker)
        if events[0].overturned and not pending and view.ruling.play_id in self.before_play:
            self.check_no_trace(self.before_play[view.ruling.play_id], events[1])

    def check_no_trace(self, before, settled):
        """Hands and piles are as before the play, but for what the new outcome moves."""
        hand = self.board.hands[settled.player]
        others = {player: cards for player, cards in before.hands.items() if player != settled.player}
        assert others.items() <= self.board.hands.items()
        if isinstance(settled, Accepted):
            assert hand == [card for card in before.hands[settled.player] if card != settled.card]
            assert (self.board.draw_pile, self.board.draw_discards) == (
                before.draw_pile,
                [*before.draw_discards, settled.card],
            )
        else:
            now = (self.board.table, self.board.table_pile, self.board.table_discards)
            assert now == (before.table, before.table_pile, before.table_discards)
            if before.draw_pile:
                assert hand == before.hands[settled.player] + before.draw_pile[-1:]
                assert (self.board.draw_pile, self.board.draw_discards) == (
                    before.draw_pile[:-1],
                    before.draw_discards,
                )

    @invariant()
    def no_card_is_lost_or_doubled(self):
        board = self.board
        piles = (
            *board.hands.values(),
            board.draw_pile,
            board.draw_discards,
            board.table_pile,
            board.table_discards,
        )
        cards = [card for pile in piles for card in pile] + [board.table] * (board.table is not None)
        assert sorted(cards) == sorted(card.id for card in SMALL.clue_cards + SMALL.letter_cards)

    @invariant()
    def at_most_one_play_wins_a_round(self):
        events = self.game.events()
        assert max(Counter(e.round for e in events if isinstance(e, Accepted)).values(), default=0) <= 1
        rounds = [event.round for event in events if isinstance(event, Revealed)]
        assert rounds == sorted(set(rounds))
        assert not any(isinstance(event, Ruled) and event.by not in (None, "Nonna") for event in events)

    @invariant()
    def no_secret_leaks(self):
        # A card that was discarded face up is no secret, wherever it has gone since.
        shown = {e.card for e in self.game.events() if isinstance(e, Accepted)}
        shown |= {getattr(e.table, "id", None) for e in self.game.events() if isinstance(e, Revealed)}
        for viewer in (*self.players, None):
            view, events = self.game.view(viewer), self.game.events(viewer=viewer)
            seen = json.dumps([view.to_dict(), *(event.to_dict() for event in events)]) + repr((view, events))
            own = {e.card for e in events if getattr(e, "player", 0) == viewer and hasattr(e, "card")}
            held = [card for player, hand in self.board.hands.items() if player != viewer for card in hand]
            secrets = set(held + self.board.draw_pile + self.board.table_pile) - shown - own
            assert not [secret for secret in (SEED, *secrets) if secret in seen]


TestMachine = Machine.TestCase
TestMachine.settings = settings(max_examples=settings().max_examples // 2, stateful_step_count=30)
