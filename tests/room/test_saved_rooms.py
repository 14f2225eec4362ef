import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import JUDGE, SAMPLES, hand_sizes, kinds, new_game

from itzi_core import CommandError, Game, Judge, Lexicon, SaveError
from itzi_core.game.envelope import checksum
from itzi_core.room import Room, Settings

#: At time 1010, Luca's "lurlipo" is being voted on, and Anna has said yes. Zoe has passed, and has had a hint.
SAMPLE = (SAMPLES / "room-1.json").read_text(encoding="utf-8")


def restored(text=SAMPLE):
    return Room.from_json(text, judge=JUDGE)


def test_format_1_has_seats_votes_passes_hints_and_clocks():
    room = restored()
    view = room.view("s3", 1010)
    assert [(seat.name, seat.passed) for seat in view.seats] == [
        ("Anna", False),
        ("Luca", False),
        ("Zoe", True),
    ]
    assert (view.vote.voters, view.vote.voted) == (("s1", "s3"), ("s1",))
    assert ([hint.seat for hint in view.hints], view.hints_left) == (["s3"], 2)
    assert (view.seconds_left, room.due) == (15, 1025)
    assert kinds(room.vote("s3", "q", True, 1011)) == "Ruled Accepted Revealed"
    assert hand_sizes(room.game) == [1, 1, 2]


def test_a_lobby_is_saved_too():
    room = Room(Settings(variant="combo", bots=2), judge=JUDGE)
    room.sit("Anna 🦊", 0)
    again = restored(room.to_json().encode("utf-16"))
    assert again.start("s1", 1) == room.start("s1", 1)
    assert again.view("s1", 1) == room.view("s1", 1)


def test_without_resume_the_time_in_between_has_passed():
    assert kinds(restored().tick(5000))[:5] == "Ruled"


@pytest.mark.parametrize("now", [3, 5000])
def test_after_resume_each_clock_has_the_time_that_it_had_left(now):
    room = restored()
    room.resume(now)
    assert (room.view("s1", now).seconds_left, room.due, room.tick(now + 14)) == (15, now + 15, [])
    assert kinds(room.tick(now + 15)) == "Ruled Accepted Revealed"


def test_a_clock_that_starts_again_from_zero_does_not_leave_the_room_waiting():
    room = restored()
    assert (room.view("s1", 3).seconds_left, room.tick(3), room.due) == (15, [], 18)


def forged(change):
    save = json.loads(SAMPLE)
    change(save["room"])
    return json.dumps(save | {"checksum": checksum(save["room"])})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SAMPLE[:900], "truncated"),
        (new_game().to_json(), "not a saved room"),
        (SAMPLE.replace('"format": 1', '"format": 2', 1), "version 2 is newer"),
        (SAMPLE.replace("Anna", "Anno", 1), "checksum"),
        (forged(lambda room: room["state"].update(round_ends="x")), "room.round_ends cannot be 'x'"),
        (forged(lambda room: room["state"].update(round_ends=float("nan"))), "round_ends cannot be 'nan'"),
        (forged(lambda room: room["state"]["settings"].update(bots=99)), "room.settings is wrong"),
        (forged(lambda room: room["state"]["seats"].pop()), "not the players of its game"),
        (forged(lambda room: room["state"]["seats"][0].update(id="s2")), "same id"),
        (forged(lambda room: room["state"].update(seated=1)), "never given out"),
        (forged(lambda room: room.update(game=None)), "not the players of its game"),
        (forged(lambda room: room["game"]["board"]["draw_pile"].pop()), "lost or doubled"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_save_names_the_cause(text, cause):
    with pytest.raises(SaveError, match=cause):
        restored(text)


def test_a_room_is_no_game_and_needs_its_lexicons():
    with pytest.raises(SaveError, match="not a saved game"):
        Game.from_json(SAMPLE)
    with pytest.raises(SaveError, match="no lexicon for the deck's clue 'animale'"):
        Room.from_json(SAMPLE, judge=Judge(lexicons=Lexicon("coso", "È un coso", ["alfa"]), builtin=False))


def places(tree):
    """Each container in a JSON tree, with each of its keys."""
    for key in tree if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if isinstance(tree[key], dict | list):
            yield from places(tree[key])


@given(data=st.data(), value=st.sampled_from([None, True, False, -1, 0, 2, 1e9, "", "s1", "Anna", [], {}]))
def test_a_room_with_any_value_changed_is_refused_or_playable(data, value):
    content = json.loads(SAMPLE)["room"]
    spots = list(places(content["state"]))
    container, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    container[key] = value
    with suppress(SaveError):
        room = Room.from_dict(content, judge=JUDGE)
        for now in (1011, 1100):
            for seat in room.seats:
                room.set_present(seat, True, now)
                json.dumps(room.view(seat, now).to_dict())
                with suppress(CommandError):
                    room.play(seat, "tigre", now, round=room.game.view().round)
        assert room.game.next_event > len(content["game"]["events"])
