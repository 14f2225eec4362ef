import json
from dataclasses import fields
from typing import get_args

import room_machine
from hypothesis import settings

from itzi_core import AnyEvent
from itzi_core.room import Settings, protocol

TestEvening = room_machine.Evening.TestCase
TestEvening.settings = settings(max_examples=settings().max_examples // 4, stateful_step_count=40)


def test_the_machine_has_every_command_and_setting():
    assert protocol.COMMANDS.keys() == room_machine.COMMANDS
    assert room_machine.SETTINGS.keys() == {field.name for field in fields(Settings)}


def test_it_writes_out_varied_views(write):
    updates = json.loads(write("views.json", json.dumps(room_machine.varied_updates())).read_text())
    views = [update["view"] for update in updates]
    assert {view["phase"] for view in views} == {"lobby", "playing", "over"}
    assert {view["game"]["reverse"] for view in views if view["vote"]} == {False, True}
    reached = {event["type"] for update in updates for event in update["events"]}
    assert reached == {kind.__name__ for kind in get_args(AnyEvent)}
    for field in ("resting", "obstacle", "hints", "own_cards", "readings"):
        assert any(view[field] for view in views), field
