"""A table never sticks, and nobody gains by leaving, by being quick to a vote, or by voting alone."""

import pytest
from support import JUDGE, deck, hand_sizes, kinds, new_game, play

from itzi_core import CommandError, Game, Reason, suggest_plays
from itzi_core.room import Room, Settings


def dealt(*names, cards=None, **settings):
    """Its seats are s1, s2 and so on. Every card asks for a fruit, and has the letters L T G C and S P Q R."""
    room = Room(Settings(**settings), judge=JUDGE, seed=1, deck=cards or deck("frutto", letters=60))
    for name in names:
        room.sit(name, 0)
    room.start("s1", 0)
    return room


def code(call, *args, **options):
    with pytest.raises(CommandError) as error:
        call(*args, **options)
    return error.value.code


def restarted(room, now):
    room = Room.from_json(room.to_json(), judge=JUDGE)
    room.resume(now)
    return room


def test_what_belongs_to_a_game_ends_with_it():
    room = dealt("Anna", "Luca")
    room.hint("s1", 1, round=1)
    room.hint("s2", 1, round=1)
    room.pass_("s1", 1, round=1)
    room.remove("s1", "s2", 2)
    view = room.view("s1", 2)
    assert (view.phase, view.hints, view.hints_left, view.seats[0].passed) == ("lobby", (), 3, False)


def test_a_request_for_a_rematch_outlasts_everyones_absence_and_a_restart():
    room = dealt("Anna", "Luca", hand_size=1)
    room.play("s1", "pera", 1, round=1)
    room.start("s1", 10)
    for seat in ("s2", "s1"):
        room.set_present(seat, False, 12)
    room = restarted(room, 500)
    assert room.set_present("s1", True, 600) == []
    view = room.view("s1", 600)
    assert (view.seats[0].ready, view.seconds_left, view.clock_running) == (True, 13, True)
    assert (kinds(room.tick(613)), room.number) == ("Revealed", 2)


def test_the_host_starts_the_first_game_even_after_a_reload():
    room = Room(judge=JUDGE)
    host, guest = room.sit("Anna", 0), room.sit("Luca", 0)
    assert (room.start(guest, 1), room.due, room.tick(100)) == ([], None, [])
    room.set_present(host, False, 101)
    assert (room.start(guest, 102), room.view(guest, 102).host) == ([], host)
    room.tick(121)
    assert [seat.ready for seat in room.view(guest, 121).seats] == [False, False]
    room.set_present(host, True, 122)
    assert kinds(room.start(host, 123)) == "Revealed"


def test_a_lone_no_voids_a_likely_answer_twice_and_an_unlikely_one_always():
    room = dealt("Anna", "Luca")

    def refused(answer):
        room.play("s1", answer, 1, round=room.game.view().round)
        vote = room.view("s2", 1).vote
        return vote.note, room.vote("s2", vote.play_id, False, 1)

    for _ in range(2):
        note, (event,) = refused("pomodoro")
        assert ("senza penalità" in note, event.cause) == (True, "lone_no")
    note, events = refused("pomodoro")
    assert ("non basta" in note, kinds(events), events[0].by_judge) == (True, "Ruled Accepted Revealed", True)
    assert (kinds(refused("lurlipo")[1]), hand_sizes(room.game)) == ("Withdrawn", [4, 5])


def test_a_lone_no_always_voids_an_answer_that_was_checked_only_in_part():
    room = dealt("Anna", "Luca", cards=["È un formaggio puzzolente delle Ardenne"])
    answer = JUDGE.hints("formaggio", letters=room.game.view("Anna").letters)[0]
    for _ in range(4):
        room.play("s1", answer, 1, round=room.game.view().round)
        assert kinds(room.vote("s2", room.view("s2", 1).vote.play_id, False, 1)) == "Withdrawn"


def test_answers_that_were_checked_only_in_part_do_not_use_up_a_rivals_noes():
    room = dealt("Anna", "Luca", cards=["È un formaggio puzzolente delle Ardenne"])
    answer = JUDGE.hints("formaggio", letters=room.game.view("Anna").letters)[0]
    room.play("s1", answer, 1, round=room.game.view().round)
    room.vote("s2", room.view("s2", 1).vote.play_id, False, 1)
    assert [seat["blocked"] for seat in room.to_dict()["state"]["seats"]] == [0, 0]


def test_a_lone_challenge_takes_a_doubtful_play_back_without_a_fine():
    game = new_game(deck("frutto"), players=["Anna", "Luca"], on_unsure="accept")
    room = Room.around(game, Settings(), 0, judge=JUDGE)
    room.play("s1", "lurlipo", 1, round=1, play_id="p")
    assert kinds(room.challenge("s2", "p", 2)) == "RulingRequested Ruled Rejected Revealed"
    assert hand_sizes(game) == [5, 5]


def test_a_vote_stays_final_after_another_play_is_voided():
    room = dealt("Anna", "Luca")
    room.play("s1", "lurlipo", 1, round=1, play_id="p")
    room.vote("s2", "p", True, 2)
    room.play("s2", "turlipo", 3, round=2)
    assert (kinds(room.tick(23)), code(room.challenge, "s2", "p", 24)) == ("Withdrawn", "not_challengeable")


def test_nobody_votes_twice_by_sitting_down_again():
    room = dealt("Anna", "Luca", "Zoe")
    room.play("s1", "lurlipo", 1, round=1, play_id="p")
    room.vote("s2", "p", False, 2)
    room.leave("s2", 3)
    room.vote(room.sit("Luca", 4), "p", False, 5)
    assert kinds(room.tick(21)) == "Withdrawn"


def test_a_vote_waits_for_a_short_absence_but_not_for_a_long_one():
    room = dealt("Anna", "Luca", vote_seconds=0)
    room.play("s1", "pomodoro", 1, round=1, play_id="p")
    assert room.set_present("s2", False, 2) == room.tick(6) == []
    room = restarted(room, 100)
    assert (room.view("s1", 100).vote.voters, room.due) == (("s2",), 116)
    assert kinds(restarted(room, 100).tick(116)) == "Ruled Accepted Revealed"
    room.set_present("s2", True, 101)
    assert (room.due, kinds(room.vote("s2", "p", False, 200))) == (None, "Withdrawn")


def test_passes_and_the_clock_outlast_everyones_absence():
    room = dealt("Anna", "Luca", "Zoe")
    room.pass_("s1", 40, round=1)
    for seat in ("s3", "s2", "s1"):
        assert room.set_present(seat, False, 45) == []
    view = room.view("s1", 900)
    assert (view.seconds_left, view.clock_running) == (15, False)
    assert (room.set_present("s1", True, 900), room.due) == ([], 915)


def test_doubts_are_guessed_or_asked_as_people_come_and_go():
    room = dealt("Anna", bots=1, pace=0)
    assert kinds(room.play("s1", "lurlipo", 1, round=1)) == "Rejected"
    friend = room.sit("Luca", 2)
    assert kinds(room.play("s1", "lurlipo", 3, round=1)) == "RulingRequested"
    assert room.view(friend, 3).vote.voters == (friend,)
    room.leave(friend, 4)
    assert kinds(room.play("s1", "pomodoro", 5, round=1)) == "Accepted Revealed"


def test_someone_who_leaves_comes_back_to_the_same_hand_and_hints():
    room = dealt("Anna", "Luca", "Zoe")
    for _ in range(2):
        room.play("s2", "tavolo", 1, round=1)
    room.hint("s2", 1, round=1)
    hand = room.view("s2", 1).game.hand
    room.leave("s2", 2)
    room = restarted(room, 2)
    view = room.view(room.sit("LUCA", 3), 3)
    assert (len(hand), view.game.hand, view.hints_left) == (7, hand, 2)
    assert room.game.events()[-1].message == "Luca torna in partita."
    room.leave(view.seat, 4)
    in_disguise = room.view(room.sit("Luchino", 5), 5)
    assert (len(in_disguise.game.hand), in_disguise.hints_left) == (7, 2)


def test_leaving_dodges_neither_a_vote_nor_a_challenge():
    room = dealt("Anna", "Luca", "Zoe")
    room.play("s2", "lurlipo", 1, round=1)
    room.leave("s2", 2)
    assert len(room.view(room.sit("Luca", 3), 3).game.hand) == 6

    for is_back_in_time in (False, True):
        game = new_game()
        play(game, "Luca", "leone", play_id="p")
        game.leave("Luca")
        if is_back_in_time:
            game.rejoin("Luca")
        game.challenge("p", by="Anna")
        game.rule("p", valid=False)
        if not is_back_in_time:
            game.rejoin("Luca")
        assert hand_sizes(Game.from_json(game.to_json())) == [5, 6, 5]


@pytest.mark.parametrize(
    ("heard", "events", "cards"),
    [
        (["banana", "vulcano", "finestra"], "Ruled Rejected Drew", 6),
        (["limone", "vulcano", "finestra"], "Ruled Accepted Revealed", 4),
    ],
)
def test_a_vote_on_an_unclear_word_leaves_its_letter_to_be_checked(heard, events, cards):
    room = dealt("Anna", "Luca")
    (asked,) = room.play("s1", None, 1, round=1, heard=heard, play_id="p")
    happened = room.vote("s2", "p", True, 2)
    assert (asked.verdict.reason, kinds(happened), hand_sizes(room.game)[0]) == (
        Reason.UNCLEAR,
        events,
        cards,
    )
    assert happened[1].verdict.reason == (Reason.OK if cards == 4 else Reason.WRONG_LETTER)


def test_in_reverse_the_player_says_which_clue_a_doubtful_word_is_for():
    room = dealt(
        "Anna", "Luca", cards=deck(["animale", "frutto", "colore"], back="LTGP", front="LTGP"), reverse=True
    )
    hand = room.view("s1", 0).game.hand
    for answer in ("lurlipo", None):
        assert code(room.play, "s1", answer, 1, round=1, play_id="p") == "which_clue"
    meant = next(card for card in hand if card.clue_id != hand[0].clue_id)
    (asked,) = room.play("s1", "lurlipo", 2, round=1, play_id="p", card=meant.id)
    assert asked.clue_id == meant.clue_id
    room.vote("s2", "p", False, 3)
    right = suggest_plays(room.view("s1", 3).game, JUDGE)[0].answer
    assert kinds(room.play("s1", right, 4, round=1)) == "Accepted Revealed"


@pytest.mark.parametrize(
    ("answer", "delay", "events"),
    [
        ("old", 2, "TooLate"),
        ("old", 16, "Rejected Drew"),
        ("new", 2, "Accepted Revealed"),
        ("tavolo", 2, "Rejected Drew"),
    ],
)
def test_an_answer_without_a_round_is_late_if_it_fits_the_card_that_has_just_gone(answer, delay, events):
    words = {"animale": "tigre", "colore": "giallo"}
    room = dealt("Anna", "Luca", cards=deck(list(words), clues=2))
    old = words.pop(room.game.view().table.clue_id)
    room.play("s1", old, 1)
    said = {"old": old, "new": words.popitem()[1]}.get(answer, answer)
    assert kinds(restarted(room, 1).play("s2", said, 1 + delay)) == events


@pytest.mark.parametrize("bots", [0, 1])
def test_a_table_rests_after_three_idle_rounds_until_someone_acts(bots):
    room = dealt("Anna", "Luca", bots=bots)
    while room.due is not None:
        room.tick(room.due)
    room.set_present("s2", False, 8000)
    room.set_present("s2", True, 8001)
    view = room.view("s1", 9000)
    assert (view.resting, view.game.round, view.seconds_left, room.tick(9000)) == (True, 4, 60, [])
    assert kinds(restarted(room, 9000).play("s1", "pera", 9500, round=4)) == "Accepted Revealed"
    room.wake("s1", 9500)
    assert (room.view("s1", 9510).resting, room.view("s1", 9510).seconds_left) == (False, 50)
