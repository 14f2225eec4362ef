"""What reaches the disk and when, old databases, and tables that cannot be read."""

import asyncio
import json
import sqlite3
from contextlib import closing
from functools import partial
from hashlib import sha256

import httpx
import pytest
from serving import Clock, fault, refusal, types
from support import JUDGE, SAMPLES, kinds

from itzi_core import Judge, Lexicon, SaveError
from itzi_core.room import Room, Settings
from itzi_core.server.app import make_app
from itzi_core.server.options import Options
from itzi_core.server.store import Store
from itzi_core.server.tables import Tables

#: The samples have one table. Luca's play awaits Anna's vote, and each one's token is their name.
CODE = "BCDFGH"
PATH = f"/v1/tables/{CODE}"
VOTE = {"type": "vote", "play_id": "auto-2", "valid": True}


def sql(script, path="t.db"):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def rows(query):
    """Another connection sees only what has been committed."""
    with closing(sqlite3.connect("t.db")) as db:
        return db.execute(query).fetchall()


def install(version):
    sql((SAMPLES / f"tables-{version}.sql").read_text(encoding="utf-8"))


def opened(judge=JUDGE, *, hours_later=0, **options):
    clock = Clock()
    clock.now += 3600 * hours_later
    return closing(Tables(judge, Options(db="t.db", **options), clock))


def client(app):
    return httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://test")


def as_(token):
    return {"Authorization": f"Bearer {token}"}


class Socket:
    """A WebSocket to an application in this process."""

    def __init__(self, app, token):
        self.sent, self._received = asyncio.Queue(), asyncio.Queue()
        headers = [(b"authorization", f"Bearer {token}".encode())]
        scope = {"type": "websocket", "path": f"{PATH}/ws", "query_string": b"", "headers": headers}
        self._received.put_nowait({"type": "websocket.connect"})
        self._task = asyncio.create_task(app(scope, self._received.get, self.sent.put))

    def send(self, command):
        self._received.put_nowait({"type": "websocket.receive", "text": json.dumps(command)})

    async def next(self):
        while "text" not in (message := await asyncio.wait_for(self.sent.get(), 30)):
            pass
        return json.loads(message["text"])


async def present(app):
    """Anna's and Luca's sockets, each past its first view."""
    sockets = []
    for token in ("anna", "luca"):
        sockets.append(Socket(app, token))
        await sockets[-1].next()
    return sockets


@pytest.mark.parametrize("by_socket", [False, True])
def test_no_reply_view_or_message_tells_of_a_change_that_is_not_on_disk(by_socket):
    told = []

    async def vote(tables):
        app = make_app(tables)

        async def watched(scope, receive, send):
            async def watch(message):
                if "Accepted" in repr(message).rpartition("RulingRequested")[2] or '"round":3' in repr(
                    message
                ):
                    told.append(rows("SELECT count(*) FROM events")[0][0])
                await send(message)

            await app(scope, receive, watch)

        anna, luca = await present(watched)
        http = client(watched)
        if by_socket:
            anna.send(VOTE)
        asking = [] if by_socket else [http.post(f"{PATH}/commands", json=VOTE, headers=as_("anna"))]
        asking += [http.get(f"{PATH}/{what}", headers=as_("luca")) for what in ("view", "events")]
        await asyncio.gather(*asking, anna.next(), luca.next(), *([anna.next()] if by_socket else []))

    install(2)
    with opened() as tables:
        assert tables._store._db.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL
        asyncio.run(vote(tables))
    assert told == [7] * 5


def test_commands_that_arrive_together_share_a_commit():
    async def create(tables):
        http = client(make_app(tables))
        return await asyncio.gather(*(http.post("/v1/tables") for _ in range(20)))

    with opened() as tables:
        tables._store._db.set_trace_callback((statements := []).append)
        assert {reply.status_code for reply in asyncio.run(create(tables))} == {200}
        assert (statements.count("COMMIT"), rows("SELECT count(*) FROM tables")) == (1, [(20,)])


def test_a_commit_that_fails_is_told_to_nobody_and_can_be_tried_again(monkeypatch, tmp_path):
    def fail(store):
        raise sqlite3.OperationalError("disk I/O error")

    async def vote(tables):
        http, (anna, luca) = client(app := make_app(tables)), await present(app)
        with monkeypatch.context() as patch:
            patch.setattr(Store, "commit", fail)
            replies = await asyncio.gather(
                http.post(f"{PATH}/commands", json=VOTE, headers=as_("anna")),
                http.get(f"{PATH}/view", headers=as_("luca")),
            )
            assert [fault(reply) for reply in replies] == [(503, "storage_failed")] * 2
            assert [(await socket.next())["code"] for socket in (anna, luca)] == ["storage_failed"] * 2
        assert not (tmp_path / "log.jsonl").exists()
        return (await http.post(f"{PATH}/commands", json=VOTE, headers=as_("anna"))).json()

    install(2)
    with opened(log="log.jsonl") as tables:
        assert types(asyncio.run(vote(tables))) == "Ruled Accepted Revealed"
    assert [json.loads(line)["ruled"] for line in (tmp_path / "log.jsonl").read_text().splitlines()] == [True]


def test_a_command_that_does_not_fit_on_the_disk_did_not_happen():
    with opened() as tables:
        table = tables.create(Settings(bots=1), "home")
        seat, _ = tables.sit(table, "Anna")
        tables.commit()
        tables._store._db.execute("PRAGMA max_page_count = 1")
        assert refusal(tables.change, table, lambda now: table.room.start(seat, now)) == "storage_failed"
        assert refusal(tables.view, table, seat) == "storage_failed"
        assert tables.find(table.code, "home").room.view(seat, 1000).phase == "lobby"


def test_a_command_that_breaks_half_way_did_not_happen(caplog):
    with opened() as tables:
        table = tables.create(Settings(), "home")
        assert refusal(tables.change, table, lambda now: table.room.sit("Anna", now) + 1) == "command_failed"
        assert (tables.find(table.code, "home").room.seats, table.code in caplog.text) == ({}, True)


def test_a_command_writes_neither_the_deck_nor_earlier_events_again():
    with opened() as tables:
        table = tables.create(Settings(), "home")
        seats = [tables.sit(table, name)[0] for name in ("Anna", "Luca")]
        tables.change(table, lambda now: table.room.start(seats[0], now))
        tables._store._db.set_trace_callback((statements := []).append)
        sizes = []
        for _ in range(100):
            tables.change(table, partial(table.room.wake, seats[0]))
            tables.clock.now += 60
            statements.clear()
            assert kinds(tables.change(table, table.room.tick)) == "Skipped Revealed"
            sizes.append(len("".join(statements)))
        saved = table.room.to_dict()
    assert max(sizes) < 1.1 * sizes[0] < 10_000
    with opened() as tables:
        assert tables.find(table.code, "home").room.to_dict()["game"] == saved["game"]


def test_a_database_that_cannot_be_used_is_named(write, tmp_path):
    sql("PRAGMA user_version = 99", "new.db")
    sql("CREATE TABLE x (y)", "other.db")
    write("text.db", "not a database " * 20)
    (tmp_path / "folder.db").mkdir()
    (tmp_path / "link.db").symlink_to("t.db")
    causes = {
        "t": "another server",
        "link": "another server",
        "new": "newer",
        "other": "another program",
        "text": "not a database",
        "folder": "unable to open",
    }
    with opened():
        for name, cause in causes.items():
            with pytest.raises(SaveError, match=rf"{name}\.db: .*{cause}"):
                Tables(JUDGE, Options(db=f"{name}.db"))
    assert (list(tmp_path.glob("*.lock")), (tmp_path / "t.db").stat().st_mode & 0o777) == ([], 0o600)


def assert_the_game_goes_on(tables):
    table, seat = tables.enter(CODE, "anna", "home")
    view = tables.view(*tables.enter(CODE, "luca", "home"))
    assert (view.game.viewer, len(view.game.hand), view.game.round) == ("Luca", 2, 2)
    assert kinds(table.room.game.events()) == "Revealed Accepted Revealed RulingRequested"
    events = tables.change(table, lambda now: table.room.vote(seat, "auto-2", True, now))
    assert kinds(events) == "Ruled Accepted Revealed"


@pytest.mark.parametrize("version", [1, 2])
def test_each_released_schema_opens_whole(version):
    install(version)
    with opened() as tables:
        assert_the_game_goes_on(tables)
    assert (rows("PRAGMA user_version"), rows("PRAGMA foreign_key_check")) == ([(2,)], [])
    with opened() as tables:
        assert tables.view(*tables.enter(CODE, "luca", "home")).game.round == 3


@pytest.mark.parametrize("version", [1, 2])
def test_a_vote_outlasts_a_long_stop_whoever_is_back_first(version):
    install(version)
    with opened(hours_later=100) as tables:
        table, luca = tables.enter(CODE, "luca", "home")
        tables.clock.now += 10
        tables.tick()
        view = tables.view(table, luca)
        assert (view.vote.voters, view.seconds_left) == (("s1",), 10)
        assert_the_game_goes_on(tables)


def test_after_a_restart_the_others_are_waited_for_but_not_for_ever():
    with opened() as tables:
        table = tables.create(Settings(), "home")
        (anna, token), _ = (tables.sit(table, name) for name in ("Anna", "Luca"))
        tables.change(table, partial(table.room.start, anna))
        tables.change(table, partial(table.room.pass_, anna, round=1))
    with opened(hours_later=1) as tables:
        seen = []
        for seconds in (0, 14, 17):
            tables.clock.now += seconds
            table, _ = tables.enter(table.code, token, "home")
            tables.tick()
            view = tables.view(table, anna)
            seen.append((view.game.round, view.seats[1].present))
    assert seen == [(1, True), (1, True), (2, False)]


def test_tables_do_not_age_while_the_server_is_stopped():
    def used_table(tables):
        table = tables.create(Settings(), "home")
        tables.sit(table, "Anna")
        return table.code

    with opened() as tables:
        older = used_table(tables)
        tables.clock.now += 20 * 3600
        newer = used_table(tables)
    with opened(hours_later=500) as tables:
        assert set(rows("SELECT code FROM tables")) == {(older,), (newer,)}
        tables.clock.now += 5 * 3600
        tables.tick()
        assert rows("SELECT code FROM tables") == [(newer,)]


def test_migration_keeps_lobbies_and_every_byte_of_a_damaged_table():
    install(1)
    lobby = json.dumps(Room().to_dict()["state"])
    sql(f"""
        INSERT INTO tables VALUES ('LOBBY', 1000, '{{}}', '{lobby}', NULL, NULL);
        INSERT INTO tables VALUES ('BROKEN', 1000, 'tok', CAST(x'7b22ff' AS TEXT), 'gone', '[half a game');
        INSERT INTO events VALUES ('BROKEN', 7, 'half an event');
    """)
    with opened() as tables:
        assert tables.find("LOBBY", "home").room.game is None
        assert refusal(tables.find, "BROKEN", "home") == "table_damaged"
        assert_the_game_goes_on(tables)
    assert rows("SELECT tokens, deck, CAST(room AS BLOB) FROM tables WHERE code = 'BROKEN'") == [
        ("tok", "gone", b'{"format":1,"state":{"\xff,"game":[half a game}')
    ]
    assert rows("SELECT event FROM events WHERE code = 'BROKEN'") == [("half an event",)]


async def answers(tables):
    """What the sample's table answers by each way in, and the status of another table's view."""
    http = client(app := make_app(tables))
    replies = [
        await http.get(PATH),
        await http.post(f"{PATH}/seats", json={"name": "Zoe"}),
        await http.get(f"{PATH}/view", headers=as_("anna")),
        await http.post(f"{PATH}/commands", json=VOTE, headers=as_("anna")),
    ]
    other = f"/v1/tables/{(await http.post('/v1/tables')).json()['code']}"
    token = (await http.post(f"{other}/seats", json={"name": "Ugo"})).json()["token"]
    assert (await http.get(f"{other}/view", headers=as_(token))).status_code == 200
    assert {reply.status_code for reply in replies} == {409}
    return {(await Socket(app, "anna").next())["code"], *(reply.json()["code"] for reply in replies)}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("UPDATE tables SET tokens = '{\"a'", "tokens is not JSON"),
        ("UPDATE tables SET tokens = '[]'", "tokens cannot be"),
        ("UPDATE tables SET tokens = 'null'", "tokens cannot be"),
        ("UPDATE tables SET tokens = '{\"a\": [1]}'", "cannot be '[1]'"),
        (
            f"""UPDATE tables SET tokens = '{{"{sha256(b"anna").hexdigest()}": "s9"}}'""",
            "seat that is not there",
        ),
        ("UPDATE tables SET used = 'yesterday'", "last use cannot be"),
        ("UPDATE tables SET room = CAST(x'ff' AS TEXT)", "room is not JSON"),
        ("UPDATE tables SET room = '5'", "not a JSON object"),
        ('UPDATE tables SET room = replace(room, \'"name":"Anna"\', \'"name":"Ugo"\')', "not the players"),
        ("UPDATE tables SET room = replace(room, 'L007', 'L004')", "lost or doubled"),
        ("DELETE FROM events WHERE seq = 3", "events are not those"),
        ("UPDATE events SET event = '{}' WHERE seq = 1", "no known type"),
        ("DELETE FROM decks", "deck is missing"),
        ("UPDATE decks SET deck = '{}'", "clue_cards is missing"),
    ],
)
def test_a_damaged_table_says_so_and_the_others_go_on(damage, cause, caplog):
    install(2)
    sql(damage)
    with opened(hours_later=1) as tables:
        assert asyncio.run(answers(tables)) == {"table_damaged"}
    (line,) = caplog.messages
    assert line.startswith(f"t.db: table {CODE} cannot be opened") and cause in line


@pytest.mark.parametrize("version", [1, 2])
def test_a_table_whose_lexicon_is_gone_says_so_and_goes_on_once_it_is_back(version, caplog):
    install(version)
    with opened(Judge(lexicons=Lexicon("coso", "È un coso", ["alfa"]), builtin=False)) as tables:
        assert asyncio.run(answers(tables)) == {"lexicon_missing"}
    assert "no lexicon for the deck's clue 'animale'" in caplog.text
    with opened() as tables:
        assert_the_game_goes_on(tables)


def test_a_damaged_deck_is_not_passed_on_to_new_tables_and_an_unused_one_is_deleted():
    def deal():
        with opened() as tables:
            table = tables.create(Settings(bots=1), "home")
            seat, _ = tables.sit(table, "Anna")
            tables.change(table, lambda now: table.room.start(seat, now))
        return table.code

    first = deal()
    sql("UPDATE decks SET deck = 'x'")
    second = deal()
    with opened() as tables:
        assert [tables.find(code, "home").room.number for code in (first, second)] == [1, 1]
        tables.clock.now += 25 * 3600
        tables.tick()
    assert [rows(f"SELECT * FROM {name}") for name in ("tables", "events", "decks")] == [[], [], []]


def test_a_table_whose_clock_fails_does_not_stop_the_others(caplog):
    with opened() as tables:
        broken, sound = (tables.create(Settings(), "home") for _ in range(2))
        for table in (broken, sound):
            seats = [tables.sit(table, name)[0] for name in ("Anna", "Luca")]
            tables.change(table, partial(table.room.start, seats[0]))
        broken.room.tick = partial(broken.room.start, "no such seat")
        for table in (broken, sound):
            table.present = dict.fromkeys(table.present, tables.clock.now + 100)
        tables.clock.now += 60
        tables.tick()
        assert (broken.is_gone, broken.code in caplog.text, sound.room.game.view().round) == (True, True, 2)


def test_a_stop_that_a_reader_keeps_from_joining_the_files_says_so(monkeypatch):
    monkeypatch.setattr("itzi_core.server.database._SECONDS_FOR_READERS", 0)
    tables = Tables(JUDGE, Options(db="t.db"))
    with closing(sqlite3.connect("t.db")) as reader:
        reader.executescript("BEGIN; SELECT * FROM tables")
        tables.create(Settings(), "home")
        with pytest.raises(SaveError, match="still in its -wal file"):
            tables.close()
    assert rows("SELECT count(*) FROM tables") == [(1,)]
