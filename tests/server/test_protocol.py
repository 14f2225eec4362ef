import json
import subprocess
import sys
from importlib.util import find_spec

import pytest
from serving import Clock, fault, refusal, types
from support import JUDGE, needs
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from itzi_core import Variant
from itzi_core.room import Settings
from itzi_core.server.options import Options
from itzi_core.server.tables import Tables


def test_the_judges_routes(serve):
    http = serve().http
    assert len(http.get("/v1/clues").json()) == 240
    assert http.get("/v1/hints", params={"clue": "Frutti", "letters": "B", "limit": 1}).json() == ["banana"]
    asked = {"clue": "animale", "answer": "l'elefnate", "letters": "E"}
    assert http.post("/v1/check", json=asked).json() == JUDGE.check(**asked).to_dict()
    assert fault(http.post("/v1/check", json=asked | {"clue": "Non vola"})) == (404, "unknown_clue")
    assert fault(http.post("/v1/check", json=asked | {"letters": "1"})) == (422, "bad_request")
    assert fault(http.post("/v1/check", content=b"x" * 5000)) == (413, "too_large")
    assert fault(http.get("/v1/check")) == (405, "method_not_allowed")


def test_a_seat_sees_only_its_own_hand_and_table(serve):
    server = serve()
    (anna, luca), (zoe,) = server.table("Anna", "Luca"), server.table("Zoe")
    assert (anna.view()["game"], fault(zoe.send("start"))) == (None, (409, "too_few_players"))
    assert fault(luca.send("configure", settings={"bots": 1})) == (403, "not_host")
    assert fault(server.http.post(f"{anna.path}/seats", json={"name": " ANNA"})) == (409, "name_taken")
    anna.send("start")
    anna.send("play", answer="asdfgh", round=1)
    seen = json.dumps([luca.view(), server.http.get(f"{luca.path}/events", headers=luca.headers).json()])
    assert [card["id"] for card in anna.view()["game"]["hand"] if card["id"] in seen] == []
    assert fault(server.http.get(f"{anna.path}/view", headers=zoe.headers)) == (401, "bad_token")
    assert fault(anna.send("pass", round=1, number=2)) == (409, "old_game")


def test_a_socket_takes_commands_and_gives_views(serve):
    server = serve()
    anna, luca = server.table("Anna", "Luca")
    url = f"ws://127.0.0.1:{server.port}{anna.path}/ws"

    def until(socket, type, wanted=lambda message: True):
        return next(
            m for m in iter(lambda: json.loads(socket.recv(20)), None) if m["type"] == type and wanted(m)
        )

    with (
        connect(url, proxy=None) as first,
        connect(url, additional_headers=luca.headers, proxy=None) as second,
    ):
        first.send(json.dumps({"type": "hello", "token": anna.token}))
        first.send("[]")
        assert until(first, "error")["code"] == "bad_request"
        first.send('{"type": "start"}')
        assert types(until(first, "done")["events"]) == "Revealed"
        pushed = until(second, "view", lambda message: message["events"])
        assert (pushed["view"]["game"]["viewer"], types(pushed["events"])) == ("Luca", "Revealed")
        first.send("x" * 5000)
        with pytest.raises(ConnectionClosed, match="1009"):
            until(first, "never")
    with connect(url, proxy=None) as stranger:
        stranger.send('{"token": "x"}')
        assert until(stranger, "error")["code"] == "bad_token"
    with pytest.raises(InvalidStatus, match="403"):
        connect(url, origin="http://other.invalid", proxy=None).__enter__()


def test_origins_and_proxies(serve):
    http = serve("--allow-origin", "https://friend.invalid").http
    proxied = {"Origin": "https://itzi.invalid", "X-Forwarded-Proto": "https"}
    for host in ("Host", "X-Forwarded-Host"):
        made = http.post("/v1/tables", headers=proxied | {host: "itzi.invalid"}).json()
        assert made["link"] == f"https://itzi.invalid/#{made['code']}"
    assert fault(http.post("/v1/tables", headers=proxied)) == (403, "origin_not_allowed")
    reply = http.get("/v1/clues", headers={"Origin": "https://friend.invalid"})
    assert reply.headers["access-control-allow-origin"] == "https://friend.invalid"


def test_the_page_the_variants_and_a_users_lexicon_are_served(serve, write):
    http = serve("--lexicons", write("zia.yaml", "{clue: Piace a zia, entries: [tè]}")).http
    assert "ITZI" in http.get("/").text
    assert [variant["id"] for variant in http.get("/v1/server").json()["variants"]] == list(Variant)
    assert http.post("/v1/check", json={"clue": "zia", "answer": "tè"}).json()["status"] == "valid"


def test_limits():
    tables = Tables(JUDGE, Options(max_tables=1), clock := Clock())
    table = tables.create(Settings(), "home")
    code, token = table.code, tables.sit(table, "Anna")[1]
    assert refusal(tables.create, Settings(), "home") == "too_many_tables"
    assert [refusal(tables.find, "XXXXXX", "home") for _ in range(31)][-2:] == [
        "unknown_table",
        "too_many_requests",
    ]
    assert refusal(tables.find, code, "home") == "too_many_requests"
    assert tables.find(code.lower(), "elsewhere") is table
    assert {tables.enter(code, token, "home")[1] for _ in range(60)} == {"s1"}
    assert refusal(tables.enter, code, token, "home") == "too_many_requests"
    clock.now += 2
    assert tables.find(code, "home") is table


def test_idle_tables_expire():
    tables = Tables(JUDGE, Options(), clock := Clock())
    empty, used = (tables.create(Settings(), "home") for _ in range(2))
    token = tables.sit(used, "Anna")[1]
    clock.now += 3600
    tables.tick()
    assert refusal(tables.find, empty.code, "home") == "unknown_table"
    assert tables.enter(used.code, token, "home")[1] == "s1"
    clock.now += 25 * 3600
    tables.tick()
    assert refusal(tables.enter, used.code, token, "home") == "unknown_table"


@needs(find_spec("schemathesis"), "Schemathesis")
def test_replies_agree_with_the_schema(serve, write):
    server = serve()
    anna, _ = server.table("Anna", "Luca", bots=1)
    anna.send("start")
    anna.send("play", answer="asdfgh", round=1)
    write("schemathesis.toml", f'[parameters]\n"path.code" = "{anna.code}"\n"query.clue" = "animale"\n')
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    options = ["--checks", checks, "--seed", "1", "--max-examples", "40", "--phases", "coverage,fuzzing"]
    # The commands go last, since one of them gives the seat up.
    for part in ("--exclude-name", "--include-name"):
        command = [sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()", "run"]
        command += [f"{server.url}/v1/openapi.json", "-H", f"Authorization: Bearer {anna.token}", *options]
        result = subprocess.run(
            [*command, part, "POST /v1/tables/{code}/commands"], capture_output=True, text=True
        )
        assert result.returncode == 0, result.stdout[-4000:]
