"""Each kind of view that the room's state machine reaches can be drawn, and its play screen fits a phone."""

import json

from browsing import KEYBOARD_OPEN, LAYOUT_FAULTS, NARROW, PLAY_SCREEN, Person, needs_chromium, resize
from room_machine import varied_updates
from support import JUDGE

from itzi_core.game.advice import suggest_plays
from itzi_core.room import Room, Settings, protocol

pytestmark = needs_chromium

FAKE_SOCKET = "window.WebSocket = class { constructor() { window.socket = this; } close() {} }"
DRAW_EACH = f"""async ([updates, selectors]) => {{
  const faults = [];
  for (const [place, update] of JSON.parse(updates).entries()) {{
    do await new Promise((resolve) => setTimeout(resolve)); while (!window.socket?.onmessage);
    socket.onmessage({{ data: JSON.stringify(update) }});
    const {{ phase, game }} = update.view;
    const found = phase === "playing" ? ({LAYOUT_FAULTS})(selectors) : [];
    if (document.body.dataset.screen !== phase) found.push("it was not drawn");
    if (game && document.getElementById("hand").children.length !== game.hand.length) found.push("the hand is another");
    found.push(...(document.body.innerText.match(/.*(undefined|\\bnull\\b|NaN|\\[object).*/g) ?? []));
    faults.push(...found.map((fault) => `view ${{place}}: ${{fault}}`));
  }}
  return faults;
}}"""


def as_a_game_of_its_own(update, number):
    """The page wants each game's events from the first, and an update has only the last few."""
    view, events = update["view"], update["events"]
    game = view["game"] and view["game"] | {"next_event": len(events)}
    events = [event | {"seq": seq} for seq, event in enumerate(events)]
    return update | {"view": view | {"number": number, "game": game}, "events": events}


def updates_after_a_win():
    """Random evenings seldom get this far. Each seat sees the win, a request for a rematch, and a challenge."""
    room = Room(Settings(hand_size=1, speaker="s3"), judge=JUDGE, seed=1)
    anna, luca, _ = (room.sit(name, 0) for name in ("Anna", "Luca", "Zoe"))
    room.start(anna, 0)
    answer = suggest_plays(room.view(anna, 0).game, JUDGE, limit=1)[0].answer
    for act in (
        lambda: room.play(anna, answer, 0, round=1, play_id="winning"),
        lambda: room.sit("Ugo", 0),
        lambda: room.start(luca, 0),
        lambda: room.challenge(luca, "winning", 0),
    ):
        act()
        yield from (protocol.update(room, seat, 0) for seat in room.seats)


def test_every_view_can_be_drawn(host, phone):
    reached = [*varied_updates(), *updates_after_a_win()]
    updates = [as_a_game_of_its_own(update, number) for number, update in enumerate(reached, 1)]
    assert {update["view"]["phase"] for update in updates} == {"lobby", "playing", "over"}
    anna, page = Person(host, host.new_table(), "Anna"), phone(FAKE_SOCKET)
    page.route("**/updates*", lambda route: route.abort())
    page.add_init_script(f"localStorage['itzi / {anna.code}'] = '{anna.token}'")
    page.goto(f"{host.url}/#{anna.code}")
    for screen in (KEYBOARD_OPEN, NARROW):
        resize(page, screen)
        assert page.evaluate(DRAW_EACH, [json.dumps(updates), PLAY_SCREEN]) == [], screen


def test_a_card_that_is_judged_in_part_names_what_is_left_to_the_table(table):
    anna, luca = table("Anna", "Luca", cards="È un frutto")
    luca.play(luca.doubtful_word())
    view = anna.view()
    reading = {"clue_id": view["game"]["table"]["clue_id"], "judged": "part", "unchecked": "delle Ardenne"}
    view["readings"] = [reading]
    view["game"]["ruling"]["verdict"]["reason"] = "unchecked"
    update = as_a_game_of_its_own({"type": "view", "view": view, "events": []}, view["number"])
    anna.page.add_init_script(FAKE_SOCKET)
    anna.page.route("**/updates*", lambda route: route.fulfill(json=update))
    anna.page.reload()
    anna.sees("#aside", "Su «delle Ardenne» decidete voi")
    anna.sees("#question", "Vale anche per «delle Ardenne»?")
