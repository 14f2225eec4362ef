import pytest
from support import JUDGE, deck, hand_sizes, kinds, new_game, play

from itzi_core import CommandError, Game, Judge, Lexicon, log_entries, suggest_plays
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
        ("lurlipo", [False], "Withdrawn", 5, 0),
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


@pytest.mark.parametrize(("rival_says", "hand"), [(True, 4), (False, 6)])
def test_one_rival_can_lift_the_judges_fine(rival_says, hand):
    room = room_of("Anna", "Luca")
    room.play("s1", "lavatrice", 1, round=1, play_id="p")
    assert hand_sizes(room.game)[0] == 6
    assert room.challenge("s1", "p", 2)[0].message.startswith("Anna difende «lavatrice»")
    room.vote("s2", "p", rival_says, 3)
    assert hand_sizes(room.game)[0] == hand


def test_the_speaker_decides_but_cannot_freeze_the_game():
    room = room_of("Anna", "Luca", speaker="Nonna")
    room.play("s1", "lurlipo", 1, round=1, play_id="p")
    assert room.view("s2", 6).vote.voters == ("s3",)
    assert (room.view("s2", 6).seconds_left, room.due, kinds(room.tick(21))) == (15, 21, "Withdrawn")
    room.play("s1", "lurlipo", 22, round=1, play_id="q")
    assert room.vote("s3", "q", True, 23)[0].by == "Nonna"
    room.set_present("s3", False, 24)
    room.play("s1", "turlipo", 25, round=2, play_id="r")
    assert code(room.vote, "s2", "r", True, 26) == "not_voter"
    room.tick(44)
    assert kinds(room.vote("s2", "r", True, 44)) == "Ruled Accepted Revealed"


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
    assert kinds(room.pass_("s3", 3, round=1)) == "Skipped Revealed"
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
    room.tick(21)
    assert (room.leave("s1", 22), room.view("s2", 22).phase) == ([], "lobby")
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
