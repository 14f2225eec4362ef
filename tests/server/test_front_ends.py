"""What a page needs besides a game: own cards, polling, a link for phones, and how a card is judged."""

from types import SimpleNamespace
from typing import get_args

import pytest
from serving import fault, types

from itzi_core.room import protocol
from itzi_core.server import addresses, schema


def test_the_schema_describes_the_commands_that_the_room_obeys():
    described = {
        get_args(model.model_fields["type"].annotation)[0]: model.model_fields.keys() - {"type", "number"}
        for model in get_args(schema.Command)
    }
    assert described == {name: {*one.required, *one.optional} for name, one in protocol.COMMANDS.items()}


def test_own_cards_outlast_a_restart_and_a_client_may_poll(serve):
    server = serve()
    anna, luca = server.table("Anna", "Luca")
    offer = server.http.get("/v1/server").json()
    assert "animali" in [theme["id"] for theme in offer["themes"]]
    longest = [f"Zorbo {number} ".ljust(offer["longest_card"], "è") for number in range(offer["most_cards"])]
    assert anna.send("cards", text="\n".join(longest)).status_code == 200
    assert fault(anna.send("cards", text="x" * 81)) == (422, "bad_card")
    assert fault(anna.send("configure", settings={"themes": ["draghi"]})) == (422, "bad_settings")
    anna.send("cards", text="Piace alla zia Pina")
    server.kill()
    server.start()

    def poll(**how_far):
        return server.http.get(f"{luca.path}/updates", params=how_far, headers=luca.headers).json()

    assert [card["judged"] for card in poll()["view"]["own_cards"]] == ["letter"]
    anna.send("start")
    server.kill()
    server.start()
    first = poll(number=0)
    assert (types(first["events"]), first["view"]["game"]["table"]["text"]) == (
        "Revealed",
        "Piace alla zia Pina",
    )
    anna.send("play", answer="asdfgh", round=None)
    assert types(poll(number=1, since=first["view"]["game"]["next_event"])["events"]) == "Rejected Drew"


def test_a_referees_page_learns_how_a_card_is_read_and_the_keys_of_a_ruling(serve):
    http = serve().http
    found = [http.get("/v1/clue", params={"text": text}).json() for text in ("Frutti", "piace alla zia Pina")]
    assert [(one["text"], one["is_known"], one["reading"]["judged"]) for one in found] == [
        ("È un frutto", True, "whole"),
        ("Piace alla zia Pina", False, "letter"),
    ]
    one, many = (
        http.post("/v1/check", json={"clue": "animale", "answer": answer, "keys": True}).json()["keys"]
        for answer in ("zurlipo", "gli zurlipi")
    )
    assert set(one["store"]) & set(many["seek"])
    assert http.get("/referee.html").text == http.get("/referee").text


@pytest.mark.parametrize(
    ("asked", "listening_on", "linked"),
    [
        ("localhost:8000", "0.0.0.0", "192.168.1.7:8000"),
        ("0.0.0.0", "0.0.0.0", "192.168.1.7"),
        ("itzi.invalid:8000", "0.0.0.0", "itzi.invalid:8000"),
        ("localhost:8000", "127.0.0.1", "localhost:8000"),
        ("localhost:x", "0.0.0.0", "localhost:x"),
    ],
)
def test_a_link_has_an_address_that_phones_can_use(monkeypatch, asked, listening_on, linked):
    ips = {"lo": "127.0.0.1", "virbr0": "192.168.122.1", "eth0": "10.1.1.2", "wlan0": "192.168.1.7"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in ips.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert addresses.on_the_network("0.0.0.0") == ["192.168.1.7", "10.1.1.2", "192.168.122.1"]
    assert addresses.for_others(asked, listening_on) == linked
