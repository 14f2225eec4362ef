"""An evening at a table, as a Hypothesis state machine: any command, absence or restart, in any order.

tests/room/test_evenings.py runs it. `varied_updates` gives the kinds of view that it reaches, for the page's tests to
draw, and `python tests/room_machine.py FILE` writes them as JSON.
"""

import json
import sys
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from support import JUDGE

from itzi_core import CommandError, Variant, suggest_plays
from itzi_core.room import Room, protocol
from itzi_core.room.clocks import SHORT_ABSENCE
from itzi_core.room.voting import MOST_BLOCKED

ANY_CLUE = JUDGE.for_any_clue()
NAMES = ["Anna", "Luca", "Zoe 🦊", "<b>Ugo</b>", "Maria Antonietta Pia", "Eva", "Ada", "Leo", "Ivo"]
SEATS = st.integers(0, 8)
SETTINGS = {
    "variant": st.sampled_from([str(variant) for variant in Variant]),
    "reverse": st.booleans(),
    "hand_size": st.sampled_from([1, 2, 2, 9]),
    "allow_repeats": st.booleans(),
    "difficulty": st.sampled_from([None, "hard"]),
    "themes": st.sampled_from([[], [], ["piante"]]),
    "hints": st.sampled_from(["start", "whole", "off"]),
    "speaker": st.sampled_from([None, None, "s1", "s3"]),
    "bots": st.sampled_from([0, 0, 1, 2, 7]),
    "pace": st.sampled_from([25, 0, 3]),
    "round_seconds": st.sampled_from([60, 60, 5, 0]),
    "vote_seconds": st.sampled_from([20, 20, 60, 0]),
}
CARDS = st.sampled_from(
    [
        "È un frutto",
        "Frutti\nÈ un frutto puzzolente delle Ardenne\n<img src=x onerror=alert(1)> piace alla zia",
        "Una cosa che la nonna tiene nel secondo cassetto della credenza, sotto i guanti",
        "",
    ]
)
ANSWERS = st.sampled_from("doubt likely right right wrong spoken unclear".split())
BALLOTS = st.lists(st.booleans(), min_size=1, max_size=3)
SIMPLE_COMMANDS = ["pass", "hint", "challenge", "start", "wake"]
#: Every command that some rule sends. A test checks that the protocol has no other.
COMMANDS = {*SIMPLE_COMMANDS, "play", "vote", "configure", "cards", "leave", "remove", "release"}


def copy_of(room):
    return Room.from_json(room.to_json(), judge=JUDGE)


def state_of(room):
    """All that a room knows, but for its deck and its past events, which never change."""
    next_event = room.game.next_event if room.game else 0
    return next_event, room.to_dict(since=next_event)


class Evening(RuleBasedStateMachine):
    """No room is stuck or shows a secret, and nobody gains by leaving or by voting alone."""

    def __init__(self):
        super().__init__()
        self.now, self.room = 0, Room(judge=JUDGE, seed=1)
        #: Once the room has been saved, its restored copy gets every call too, and must answer alike.
        self.twin = None
        self.noes = defaultdict(set)  # by game and play, the names of those who voted against it
        self.blocked = Counter()  # by game and player, the likely answers that a lone no has voided
        self.left_with = {}  # by game and name, the cards and the hints that someone had on leaving
        self.checked = (0, 0)  # the game, and the first of its events that has not been checked
        self.plays = 0
        self.views = {}  # by seat and time, since the last call

    # Helpers

    def view(self, seat=None):
        if (seat, self.now) not in self.views:
            self.views[seat, self.now] = self.room.view(seat, self.now)
        return self.views[seat, self.now]

    def people(self):
        return [seat for seat in self.view().seats if not seat.bot]

    def person(self, number):
        """One of the people, who is at their phone."""
        people = self.people()
        seat = people[number % len(people)]
        if not seat.present:
            self.call(Room.set_present, seat.id, True, self.now)
        return seat

    def call(self, function, *args):
        """Give the result, or the code of the refusal, which must have changed nothing."""

        def on(room):
            try:
                return function(room, *args)
            except CommandError as error:
                assert error.message.endswith(".") and error.code != "bad_request"
                return error.code

        before = state_of(self.room) if function is protocol.obey else None
        result = on(self.room)
        self.views.clear()
        if function is protocol.obey and isinstance(result, str):
            assert state_of(self.room) == before
        if self.twin:
            assert on(self.twin) == result
        return result

    def send(self, seat, type, /, **fields):
        return self.call(protocol.obey, seat, {"type": type, **fields}, self.now)

    def wait(self, seconds):
        """Let time pass, with a tick whenever one is due."""
        end = self.now + seconds
        while (due := self.room.due) is not None and due <= end:
            assert due > self.now
            self.now = due
            self.call(Room.tick, due)
        self.now = end

    def is_playing(self):
        return bool(self.people()) and self.view().phase == "playing"

    # What people do

    @initialize(chosen=st.fixed_dictionaries(SETTINGS), cards=CARDS, people=st.sampled_from([2, 3, 1, 4, 9]))
    def sit_down(self, chosen, cards, people):
        seats = [self.call(Room.sit, name, 0) for name in NAMES[:people]]
        self.send("s1", "cards", text=cards)
        speaker = chosen["speaker"] if chosen["speaker"] in seats else None
        self.send("s1", "configure", settings=chosen | {"speaker": speaker})
        self.look()
        self.send("s1", "start")
        if self.view().phase == "lobby":  # there are too few players, or too few cards for them
            self.look()
            self.send("s1", "configure", settings={"bots": 1, "hand_size": 2})
            self.send("s1", "start")

    @precondition(people)
    @rule(number=SEATS, chosen=st.fixed_dictionaries({}, optional=SETTINGS), cards=st.none() | CARDS)
    def choose(self, number, chosen, cards):
        seat = self.person(number).id
        self.send(seat, "configure", settings=chosen)
        if cards is not None:
            self.send(seat, "cards", text=cards)

    @precondition(is_playing)
    @rule(number=SEATS, kinds=st.lists(ANSWERS, min_size=1, max_size=2), knows_round=st.booleans())
    def play(self, number, kinds, knows_round):
        for turn, kind in enumerate(kinds):
            seat = self.person(number + turn).id
            if (game := self.view(seat).game) is None:
                return
            right = next((play.answer for play in suggest_plays(game, ANY_CLUE, limit=1)), "pera")
            said = {
                "right": {"answer": right},
                "wrong": {"answer": "asdfgh"},
                "likely": {"answer": "pomodoro"},
                "doubt": {"answer": f"{game.letters[:1]}urlipotto"},
                "spoken": {"answer": None},
                "unclear": {"heard": ["zurlipo", "gnorfa", "tavolo"]},
            }[kind]
            self.plays += 1
            play = said | {"round": game.round if knows_round else None, "play_id": f"p{self.plays}"}
            if self.send(seat, "play", **play) == "which_clue":
                assert self.send(seat, "play", **play, card=game.options[-1].card) != "which_clue"

    @precondition(is_playing)
    @rule(number=SEATS, then=st.sampled_from(["start", "challenge", "wake"]))
    def winning_streak(self, number, then):
        """Chance alone seldom gets as far as a win, and so to a rematch or to a challenge of the last card."""
        for _ in range(3):
            if self.view().phase == "playing":
                self.play(number, ["right"], knows_round=True)
        self.look()
        self.command(number + 1, then)

    @precondition(lambda self: self.people() and self.view().vote)
    @rule(first=SEATS, ballots=BALLOTS)
    def vote(self, first, ballots):
        play_id = self.view().vote.play_id
        for number, valid in enumerate(ballots, first):
            seat = self.person(number)
            is_taken = not isinstance(self.send(seat.id, "vote", play_id=play_id, valid=valid), str)
            if is_taken and not valid:
                self.noes[self.room.number, play_id].add(seat.name)

    @precondition(is_playing)
    @rule(
        number=SEATS,
        kind=st.sampled_from(["likely", "doubt", "unclear"]),
        ballots=BALLOTS,
        times=st.integers(1, 4),
    )
    def quarrel(self, number, kind, ballots, times):
        """One player tries doubtful words, and the next ones vote on each in the same way."""
        for _ in range(times):
            self.play(number, [kind], knows_round=True)
            self.look()
            if self.view().vote:
                self.vote(number + 1, ballots)

    @precondition(is_playing)
    @rule(number=SEATS, then=st.sampled_from(["leave", "remove"]))
    def take_a_hint_and_go(self, number, then):
        self.command(number, "hint")
        self.look()
        self.give_up_a_seat(number, then, is_back=True)

    @precondition(people)
    @rule(number=SEATS, type=st.sampled_from(SIMPLE_COMMANDS))
    def command(self, number, type):
        seat = self.person(number)
        view = self.view(seat.id)
        fields = {}
        if type in ("pass", "hint"):
            fields["round"] = view.game.round if view.game else 1
        if type == "challenge":
            fields["play_id"] = view.challengeable or "none"
        if not isinstance(self.send(seat.id, type, **fields), str) and type == "challenge":
            self.noes[view.number, view.challengeable].add(seat.name)
        if type == "start" and view.phase == "lobby" and seat.id != view.host:
            assert self.view().phase == "lobby"

    @precondition(people)
    @rule(number=SEATS, type=st.sampled_from(["leave", "remove", "release"]), is_back=st.booleans())
    def give_up_a_seat(self, number, type, is_back):
        seat = self.people()[number % len(self.people())]
        view = self.view(seat.id)
        if type == "leave":
            self.send(seat.id, "leave")
        else:
            self.send(view.host, type, seat=seat.id)
        if view.phase == "playing" and seat.dealt and seat.id not in self.room.seats:
            self.left_with[view.number, seat.name] = (len(view.game.hand), view.hints_left)
            if is_back:
                self.look()
                self.sit(NAMES.index(seat.name))

    @rule(number=SEATS)
    def sit(self, number):
        name = NAMES[number]
        seat = self.call(Room.sit, name, self.now)
        if seat not in self.room.seats:
            assert seat in ("name_taken", "table_full")
            return
        view = self.view(seat)
        had = self.left_with.pop((view.number, name), None)
        if had and view.phase == "playing" and view.game.viewer:
            cards, hints_left = had
            assert len(view.game.hand) >= cards
            assert view.hints_left == hints_left

    @precondition(people)
    @rule(number=SEATS, present=st.booleans())
    def come_or_go(self, number, present):
        self.call(Room.set_present, self.people()[number % len(self.people())].id, present, self.now)

    @rule(seconds=st.sampled_from([1, 14, 21, 61, 400]))
    def silence(self, seconds):
        self.wait(seconds)

    @precondition(lambda self: any(seat.present for seat in self.people()))
    @rule(number=SEATS, is_everyone=st.booleans())
    def reload(self, number, is_everyone):
        """Going away for a moment settles nothing, and gives nobody more time."""
        present = [seat.id for seat in self.people() if seat.present]
        before = self.view()
        for is_back in (False, True):
            for seat in present if is_everyone else [present[number % len(present)]]:
                assert self.call(Room.set_present, seat, is_back, self.now) == []
            self.look()
            if is_everyone and not is_back:
                self.now += 4
        assert self.view() == before

    @rule(downtime=st.sampled_from([0, 5000, -7]))
    def restart(self, downtime):
        before = [self.view(seat) for seat in self.room.seats]
        if self.room.due is not None:
            self.call(Room.tick, self.now)  # a save has the time that was left at the last command or tick
        self.twin = copy_of(self.room)
        self.now += downtime
        self.call(Room.resume, self.now)
        assert [self.twin.view(seat, self.now) for seat in self.room.seats] == before

    # What always holds

    @invariant()
    def look(self):
        views = {seat.name: self.view(seat.id) for seat in self.people()[:4]}
        self.every_wait_has_a_limit(self.view())
        for view in views.values():
            self.the_view_is_coherent(view)
        if self.room.game:
            self.no_secret_is_shown(views)
            self.nobody_gains_by_voting_alone()
        if self.twin:
            assert (self.twin.due, state_of(self.twin)) == (self.room.due, state_of(self.room))

    def every_wait_has_a_limit(self, view):
        if view.resting or not any(seat.present for seat in self.people()):
            assert self.room.due is None and not view.clock_running
            return
        limit = view.settings.vote_seconds if view.vote else view.settings.round_seconds
        is_asking = view.phase == "over" and any(seat.ready for seat in view.seats)
        if is_asking or (view.phase == "playing" and limit):
            assert view.clock_running and self.now < self.room.due <= self.now + 60.01
        if any(seat.awaited for seat in view.seats):
            assert self.room.due <= self.now + SHORT_ABSENCE + 0.01
        if view.phase == "playing":
            assert (view.vote is None) == (view.game.ruling is None)
            assert view.vote is None or set(view.vote.voters) - set(view.vote.voted)
            can_vote = [seat for seat in self.people() if seat.dealt and (seat.present or seat.awaited)]
            assert len(can_vote) < 2 or view.game.rules.on_unsure == "ask"

    def the_view_is_coherent(self, view):
        """This is what a page takes for granted."""
        ids = {seat.id for seat in view.seats}
        assert {view.seat, view.host} <= ids
        assert view.vote is None or {*view.vote.voters, *view.vote.voted} <= ids
        assert (view.seconds_left or 0) <= (view.seconds_total or 0)
        assert view.phase == "playing" or not view.resting
        if view.game is None:
            assert (view.hints, view.vote, view.readings, view.seconds_left) == ((), None, (), None)
            assert not any(seat.dealt or seat.passed or seat.bot for seat in view.seats)

    def no_secret_is_shown(self, views):
        """A card is known only once it has been accepted. It may be in a hand again after a shuffle or a challenge."""
        events = [event.to_dict() for event in self.room.game.events()]
        played = {event["card"] for event in events if event["type"] == "Accepted"}
        public = json.dumps(events)
        held = {name: {card.id for card in view.game.hand} - played for name, view in views.items()}
        for name, view in views.items():
            seen = public + json.dumps(view.to_dict())
            assert not [card for other in held.keys() - {name} for card in held[other] if f'"{card}"' in seen]

    def nobody_gains_by_voting_alone(self):
        number, events = self.room.number, self.room.game.events()
        first = self.checked[1] if self.checked[0] == number else 0
        self.checked = (number, len(events))
        for event in events[first:]:
            kind = type(event).__name__
            if kind == "Withdrawn" and event.cause == "lone_no":
                asked = next(one for one in events if getattr(one, "play_id", None) == event.play_id)
                self.blocked[number, event.player] += (
                    asked.verdict is not None and asked.verdict.confidence >= 0.5
                )
                assert self.blocked[number, event.player] <= MOST_BLOCKED
            if kind == "Ruled" and not event.valid and event.by is None:
                what_followed = [type(one).__name__ for one in events[event.seq + 1 : event.seq + 3]]
                is_fined = what_followed == ["Rejected", "Drew"] and events[event.seq + 1].by_ruling
                assert not is_fined or len(self.noes[number, event.play_id]) > 1

    def teardown(self):
        """Wherever the evening has got to, those who are there can make the game go on, or begin another."""
        room, now = copy_of(self.room), self.now
        seats = [seat.id for seat in self.people() if seat.present] or [room.sit("Nuovo", now)]
        room.wake(seats[0], now)
        room.tick(now := now + SHORT_ABSENCE + 1)
        view = room.view(None, now)
        if view.phase != "playing":
            room.set_cards(view.host, "È un frutto", now)
            room.configure(view.host, type(view.settings)(bots=1), now)
            for seat in seats:
                if room.view(None, now).phase != "playing":
                    room.start(seat, now)
            assert room.view(None, now).phase == "playing"
            return
        before = room.game.next_event
        for seat in view.seats:
            if room.game.next_event > before or seat.id not in seats or not seat.dealt:
                continue
            if not view.vote:
                room.pass_(seat.id, now, round=view.game.round)
            elif seat.id in view.vote.voters and seat.id not in view.vote.voted:
                room.vote(seat.id, view.vote.play_id, True, now)
        if room.game.next_event == before and not any(seat.dealt and seat.id in seats for seat in view.seats):
            # Only onlookers are there. The host can clear the table of those who are gone.
            for seat in view.seats:
                if seat.dealt and seat.id in room.seats:
                    room.remove(view.host, seat.id, now)
        assert room.game is None or room.game.next_event > before


def kind_of(update):
    """What tells two views apart, for a page that has to draw them."""
    view, game = update["view"], update["view"]["game"] or {}
    own = next(seat for seat in view["seats"] if seat["id"] == view["seat"])
    ruling, vote = game.get("ruling") or {}, view["vote"] or {}
    return (
        view["phase"],
        game.get("reverse"),
        ruling.get("cause"),
        own["id"] in vote.get("voters", ()),
        own["id"] == view["host"] and view["phase"] != "playing",
        own["dealt"],
        own["ready"],
        own["name"] == game.get("speaker"),
        own["name"] == game.get("winner"),
        len(game.get("hand", ())) > 5,
        *(bool(view[field]) for field in ("resting", "obstacle", "hints")),
        bool(view["own_cards"] or view["readings"]),
        update["events"][-1]["type"] if update["events"] else None,
    )


@cache
def varied_updates(evenings=30):
    """One update, as `protocol.update` gives it, for each kind of view that these evenings reach."""
    found = {}

    class Watched(Evening):
        @invariant()
        def look(self):
            for seat in self.people()[:4]:
                update = protocol.update(self.room, seat.id, self.now)
                found.setdefault(kind_of(update), update)

        def teardown(self):
            pass

    how = settings(
        max_examples=evenings,
        stateful_step_count=30,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Watched, settings=how)
    return list(found.values())


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(varied_updates()), encoding="utf-8")
