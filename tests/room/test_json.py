import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import JUDGE, deck

from itzi_core import CommandError
from itzi_core.room import Room, protocol


def running():
    room = Room(judge=JUDGE, seed=1, deck=deck(letters=12, clues=3))
    room.sit("Anna", 0)
    room.sit("Luca", 0)
    protocol.obey(room, "s1", {"type": "start"}, 0)
    return room


def test_it_needs_none_of_the_servers_packages():
    program = "import sys, itzi_core.room.protocol; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"fastapi", "pydantic", "starlette", "uvicorn", "orjson", "itzi_core.server"}.isdisjoint(loaded)


def test_an_update_has_the_events_that_the_client_has_not_seen():
    room = running()
    protocol.obey(room, "s1", {"type": "play", "answer": "leone", "round": 1, "number": 1}, 1)

    def seen(**how_far):
        return [event["seq"] for event in protocol.update(room, "s2", 1, **how_far)["events"]]

    assert (seen(), seen(number=1, since=2), seen(number=0, since=2)) == ([0, 1, 2], [2], [0, 1, 2])


@pytest.mark.parametrize(
    ("command", "detail"),
    [
        ([], "must be a JSON object"),
        ({"type": ["pass"]}, "type must be one of"),
        ({"type": "pass"}, "pass needs round"),
        ({"type": "pass", "round": True}, "round cannot be"),
        ({"type": "pass", "round": 1, "now": 9}, "has no field 'now'"),
        ({"type": "play", "round": 1}, "give answer"),
        ({"type": "configure", "settings": {"colour": 1}}, "no setting 'colour'"),
    ],
)
def test_a_malformed_command_says_what_is_wrong(command, detail):
    with pytest.raises(CommandError, match=detail) as error:
        protocol.obey(running(), "s1", command, 1)
    assert protocol.refusal(error.value)["code"] == "bad_request"


def test_malformed_guesses_are_refused_also_without_a_round():
    room = running()
    room.play("s2", "leone", 1, round=1)
    with pytest.raises(CommandError):
        protocol.obey(room, "s1", {"type": "play", "round": None, "heard": [1]}, 2)


VALUES = st.sampled_from([None, True, -1, 1, 2.5, "", "s2", "leone", [], [1], ["leone"], {}, {"variant": []}])


@given(data=st.data(), name=st.sampled_from(list(protocol.COMMANDS)))
def test_any_values_are_obeyed_or_refused(data, name):
    _, required, optional = protocol.COMMANDS[name]
    some = st.fixed_dictionaries(dict.fromkeys(required, VALUES), optional=dict.fromkeys(optional, VALUES))
    room = running()
    room.play("s2", "leone", 1, round=1)  # so that a play with no round may be late
    before = room.to_dict()
    try:
        json.dumps(protocol.obey(room, "s1", {"type": name, **data.draw(some)}, 1))
    except CommandError as error:
        assert (protocol.refusal(error)["message"][-1], room.to_dict()) == (".", before)
