import pytest
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from support import JUDGE, deck, hand_sizes, kinds, new_game, play

from itzi_core import CommandError, Game, Judge, Lexicon, Variant, log_entries, suggest_plays
from itzi_core.room import Room, Settings

LENIENT = Judge(lexicons=Lexicon("pesce", extends="pesce", disputed=["lurlo"]))


def room_of(*names, speaker=None, **settings):
    """Its seats are s1, s2 and so on, the Speaker's last. Every card has an L, and every clue is the same."""
    game = new_game(deck("pesce"), players=names, speaker=speaker, judge=LENIENT)
    return Room.around(game, Settings(**settings), 0, judge=LENIENT, seed=1)


def code(call, *args, **options):
    with pytest.raises(CommandError) as error:
        call(*args, **options)
    assert error.value.message.endswith(".")
    return error.value.code


@pytest.mark.parametrize(
    ("answer", "votes", "events", "hand", "logged"),
    [
        ("lurlipo", [True, True], "Ruled Accepted Revealed", 4, 1),
        ("lurlipo", [False, False], "Ruled Rejected Drew", 6, 1),
        ("lurlipo", [False], "Ruled Rejected Drew", 6, 1),
        ("lurlipo", [True, False], "Withdrawn", 5, 0),
        ("lurlipo", [], "Withdrawn", 5, 0),
        ("lurlo", [], "Ruled Accepted Revealed", 4, 0),
        (None, [], "Withdrawn", 5, 0),
    ],
)
def test_the_others_vote_and_a_tie_or_silence_leaves_it_to_the_confidence(
    answer, votes, events, hand, logged
):
    room = room_of("Anna", "Luca", "Zoe")
    room.play("s1", answer, 1, round=1, play_id="p")
    assert code(room.vote, "s1", "p", True, 2) == "not_voter"
    happened = [
        event
        for seat, valid in zip(("s2", "s3"), votes, strict=False)
        for event in room.vote(seat, "p", valid, 2)
    ]
    happened += room.tick(20.9) + room.tick(21)
    assert (kinds(happened), hand_sizes(room.game)[0], len(log_entries(happened))) == (events, hand, logged)
    assert code(room.challenge, "s2", "p", 22) == "not_challengeable"


def test_one_rival_cannot_overturn_the_judge_but_two_can():
    for names, hand in ((["Anna", "Luca"], 4), (["Anna", "Luca", "Zoe"], 6)):
        room = room_of(*names)
        room.play("s1", "luccio", 1, round=1, play_id="p")
        room.challenge("s2", "p", 2)
        if "Zoe" in names:
            assert code(room.vote, "s2", "p", True, 3) == "already_voted"
            room.vote("s3", "p", False, 3)
        assert (room.view(None, 3).vote, hand_sizes(room.game)[0]) == (None, hand)


def test_the_speaker_decides_but_cannot_freeze_the_game():
    room = room_of("Anna", "Luca", speaker="Nonna")
    room.play("s1", "lurlipo", 1, round=1, play_id="p")
    assert room.view("s2", 6).vote.voters == ("s3",)
    assert (room.view("s2", 6).seconds_left, room.due, kinds(room.tick(21))) == (15, 21, "Withdrawn")
    room.play("s1", "lurlipo", 22, round=1, play_id="q")
    assert room.vote("s3", "q", True, 23)[0].by == "Nonna"
    room.set_present("s3", False, 24)
    room.play("s1", "turlipo", 25, round=2, play_id="r")
    assert kinds(room.vote("s2", "r", False, 26)) == "Ruled Rejected Drew"


def test_a_second_answer_cannot_queue_behind_ones_first():
    room = room_of("Anna", "Luca", "Zoe")
    room.play("s1", "lurlipo", 1, round=1, play_id="p")
    assert (
        room.play("s2", "tavolo", 2, round=1, play_id="q")
        == room.play("s2", "tavolo", 2, round=1, play_id="q")
        == []
    )
    assert (
        code(room.play, "s2", "tavolo", 3, round=1)
        == code(room.play, "s1", "luccio", 3, round=1)
        == "already_waiting"
    )
    assert kinds(room.tick(21)) == "Withdrawn Rejected Drew"


def test_passes():
    room = room_of("Anna", "Luca", "Zoe")
    assert (room.pass_("s1", 1, round=1), room.due) == ([], 60)
    assert (room.pass_("s2", 2, round=1), room.due) == ([], 17)
    assert kinds(room.set_present("s3", False, 3)) == "Skipped Revealed"
    assert room.pass_("s1", 4, round=1) == room.pass_("s2", 4, round=1) == []
    assert kinds(room.tick(63)) == "Skipped Revealed"


def test_nothing_runs_while_everyone_is_away():
    room = room_of("Anna", "Bot 1", pace=10)
    room.set_present("s1", False, 1)
    assert (room.due, room.tick(500), room.set_present("s1", True, 500)) == (None, [], [])
    assert 506 <= room.due <= 514
    assert room.tick(room.due)[0].player == "Bot 1"


def test_names():
    room = Room()
    assert [room.sit(name, 0) for name in ("Anna", "👨‍👩‍👧 ❤️", "Ζωή")] == ["s1", "s2", "s3"]
    assert {code(room.sit, name, 0) for name in ("anna", " ＡＮＮＡ ", "bot 1")} == {"name_taken"}
    assert {code(room.sit, name, 0) for name in ("", "\u200d", "a\u202eb", "x" * 21, None)} == {"bad_name"}


def test_a_parent_as_speaker_with_one_child_and_a_rematch_by_consent():
    room = Room(judge=JUDGE, seed=1)
    child, parent = room.sit("Zoe", 0), room.sit("Mamma", 0)
    room.configure(child, Settings(speaker=parent), 0)
    assert code(room.start, child, 0) == "too_few_players"
    room.configure(child, Settings(speaker=parent, bots=1, hand_size=1), 0)
    room.start(child, 0)
    assert code(room.configure, child, Settings(), 1) == code(room.start, parent, 1) == "game_running"
    room.play(child, suggest_plays(room.view(child, 1).game, JUDGE)[0].answer, 1, round=1)
    others = [room.sit(name, 2) for name in ("Ugo", "Eva")]
    assert (room.start(child, 2), room.tick(17), room.view(child, 17).game.winner) == ([], [], "Zoe")
    for seat in others:
        room.start(seat, 20)
    assert (kinds(room.tick(35)), room.number) == ("Revealed", 2)


def test_a_deck_that_is_too_small_refuses_the_start_and_lets_a_request_lapse():
    room = Room(Settings(reverse=True, difficulty="hard", hand_size=9, bots=7), judge=JUDGE)
    host, guest = room.sit("Anna", 0), room.sit("Luca", 0)
    too_many = room.settings
    assert code(room.start, host, 0) == "too_few_cards"
    room.configure(host, Settings(), 0)
    room.start(guest, 0)
    room.configure(host, too_many, 1)
    assert (room.tick(15), room.view(host, 15).phase, room.due) == ([], "lobby", None)


def test_someone_absent_does_not_win_by_being_left_alone():
    room = room_of("Anna", "Luca")
    room.set_present("s2", False, 1)
    assert (room.leave("s1", 2), room.view("s2", 2).phase) == ([], "lobby")
    assert kinds(room_of("Anna", "Luca").leave("s1", 2)) == "Left Won"
    assert room_of("Anna", "Luca").remove("s1", "s2", 2) == []


def test_hints_are_rationed_and_seen_by_all():
    room = room_of("Anna", "Luca")
    card = room.view("s1", 0).game.hand[0].id
    for _ in range(2):
        room.hint("s1", 1, round=1, card=card, face=1)
    (hint,) = room.view("s2", 1).hints
    assert (hint.text[0].upper() in "SPQR", hint.text[-1], room.view("s1", 1).hints_left) == (True, "…", 2)
    assert code(room_of("Anna", "Luca", hints="off").hint, "s1", 1, round=1) == "no_hints"


def test_a_latecomer_keeps_their_hand_when_a_play_is_overturned():
    game = new_game(deck(letters=21), hand_size=5)
    play(game, "Anna", "leone", play_id="p")
    assert (kinds(game.join("Ugo")), code(game.join, "Ugo"), code(game.join, "Eva")) == (
        "Joined",
        "name_taken",
        "player_count",
    )
    hand = game.view("Ugo").hand
    game.challenge("p", by="Ugo")
    game.rule("p", valid=False)
    assert (hand_sizes(game), Game.from_json(game.to_json()).view("Ugo").hand) == ([6, 5, 5, 5], hand)


SEATS = st.integers(0, 8)


class Twins:
    """Two rooms that get the same calls, and must answer alike. One is saved and restored before each change."""

    def __init__(self, **how):
        self.kept, self.restored = Room(**how), Room(**how)

    def __getattr__(self, name):
        if name == "view" or not callable(getattr(self.kept, name)):
            return getattr(self.kept, name)

        def call(*args, **options):
            self.restored = Room.from_json(self.restored.to_json(), judge=JUDGE)
            try:
                result = getattr(self.kept, name)(*args, **options)
            except CommandError as error:
                assert code(getattr(self.restored, name), *args, **options) == error.code
                raise
            assert getattr(self.restored, name)(*args, **options) == result
            return result

        return call


class Evening(RuleBasedStateMachine):
    """No sequence of commands and silences leaves a room stuck or shows a secret."""

    make_room, difficulty = Room, None

    @initialize(
        variant=st.sampled_from(Variant),
        reverse=st.booleans(),
        bots=st.integers(0, 2),
        people=st.integers(2, 4),
        speaker=st.booleans(),
    )
    def sit_down(self, variant, reverse, bots, people, speaker):
        self.now, self.room, self.sent = 0, self.make_room(judge=JUDGE, seed=people), []
        seats = [self.room.sit(f"P{number}", 0) for number in range(people + speaker)]
        settings = Settings(
            variant=variant,
            reverse=reverse,
            bots=bots,
            hand_size=2,
            difficulty=self.difficulty,
            speaker=seats[-1] if speaker else None,
        )
        self.room.configure("s1", settings, 0)
        self.room.start("s1", 0)

    def people(self):
        return [seat for seat in self.room.view(None, self.now).seats if not seat.bot]

    def attempt(self, number, command):
        seat = self.people()[number % len(self.people())].id
        self.room.set_present(seat, True, self.now)
        before = self.room.view(seat, self.now)
        try:
            self.sent = command(seat, before)
        except CommandError:
            assert self.room.view(seat, self.now) == before

    @precondition(people)
    @rule(number=SEATS, kind=st.sampled_from(["right", "right", "wrong", "doubt", "doubt", "spoken"]))
    def play(self, number, kind):
        def command(seat, view):
            plays = suggest_plays(view.game, JUDGE, limit=1) if view.game else []
            right = plays[0].answer if plays else "boh"
            answer = {"right": right, "wrong": "asdfgh", "doubt": f"{right} di zurlipo", "spoken": None}[kind]
            return self.room.play(seat, answer, self.now, round=view.game.round if view.game else 1)

        self.attempt(number, command)

    @precondition(people)
    @rule(
        number=SEATS,
        other=SEATS,
        what=st.sampled_from(
            "yes no yes no challenge challenge pass hint start leave remove release".split()
        ),
    )
    def command(self, number, other, what):
        room, now, target = self.room, self.now, self.people()[other % len(self.people())].id

        def command(seat, view):
            round = view.game.round if view.game else 1
            if what in ("yes", "no"):
                return room.vote(seat, view.vote.play_id if view.vote else "x", what == "yes", now)
            if what == "challenge":
                return room.challenge(seat, view.challengeable or "x", now)
            if what in ("pass", "hint"):
                return (room.pass_ if what == "pass" else room.hint)(seat, now, round=round)
            return getattr(room, what)(seat, *[target] * (what in ("remove", "release")), now)

        self.attempt(number, command)

    @precondition(people)
    @rule(number=SEATS, present=st.booleans())
    def come_or_go(self, number, present):
        self.sent = self.room.set_present(self.people()[number % len(self.people())].id, present, self.now)

    @rule(number=SEATS)
    def sit(self, number):
        if len(self.people()) < 9 and f"P{number}" not in [seat.name for seat in self.people()]:
            self.room.sit(f"P{number}", self.now)

    @rule(seconds=st.sampled_from([1, 14, 20, 61]))
    def silence(self, seconds):
        self.now += seconds
        self.sent = self.room.tick(self.now)

    @precondition(
        lambda self: self.room.due is not None and self.room.view(None, self.now).phase == "playing"
    )
    @rule()
    def silence_moves_the_game_on(self):
        before = self.room.game.view().next_event
        for _ in range(2):  # bots may wake first, and find nothing to say
            self.now = max(self.now, self.room.due or 0)
            self.sent = self.room.tick(self.now)
        assert self.room.game.view().next_event > before

    @invariant()
    def every_wait_has_a_limit(self):
        view = self.room.view(None, self.now)
        if view.phase == "playing" and any(seat.present for seat in self.people()):
            assert self.now < self.room.due <= self.now + 60
            assert view.seconds_left is not None
            assert (view.vote is None) == (view.game.ruling is None)

    @invariant()
    def no_secret_is_shown(self):
        if game := self.room.game:
            views = {seat.name: self.room.view(seat.id, self.now) for seat in self.people()}
            played = {event.card for event in game.events() if kinds([event]) == "Accepted"}
            for name, view in views.items():
                seen = repr([view, self.sent])
                others = (
                    card.id for other, theirs in views.items() if other != name for card in theirs.game.hand
                )
                assert [card for card in others if repr(card) in seen and card not in played] == []

    def teardown(self):
        if game := hasattr(self, "room") and self.room.game:
            assert Game.from_json(game.to_json()).view() == game.view()  # which checks that no card is lost


TestEvening = Evening.TestCase
TestEvening.settings = hypothesis_settings(
    max_examples=hypothesis_settings().max_examples // 5, stateful_step_count=40
)


class SavedEvening(Evening):
    """A room that is saved and restored at every step goes on exactly as one that never is."""

    make_room, difficulty = Twins, "hard"  # that deck is the smallest, and so the quickest to save

    @invariant()
    def both_are_the_same(self):
        kept, restored = self.room.kept, self.room.restored
        assert (restored.due, restored.to_dict()) == (kept.due, kept.to_dict())
        for seat in kept.seats:
            assert restored.view(seat, self.now) == kept.view(seat, self.now)


TestSavedEvening = SavedEvening.TestCase
TestSavedEvening.settings = hypothesis_settings(
    max_examples=hypothesis_settings().max_examples // 15, stateful_step_count=30
)
