"""Stopping a server, killing it, and backing it up."""

import re
import shutil
import signal
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest
from serving import types
from support import JUDGE, ROOT
from websockets.sync.client import connect

from itzi_core.server.options import Options
from itzi_core.server.tables import Tables


def with_hangup(handler):
    """The command of a server whose SIGHUP is as given, whatever that of the tests is."""
    script = f"import signal, sys; signal.signal(signal.SIGHUP, signal.{handler}); from itzi_core.cli import main; "
    return "-c", script + "sys.exit(main(['serve', *sys.argv[1:]]))"


def game_in(path, seat):
    with closing(Tables(JUDGE, Options(db=path))) as tables:
        return tables.view(*tables.enter(seat.code, seat.token, "home")).to_dict()["game"]


def playing(server):
    anna, luca = server.table("Anna", "Luca")
    anna.send("start")
    assert types(luca.send("play", **luca.right_play()).json()) == "Accepted Revealed"
    return luca


@pytest.mark.parametrize("names", ["SIGHUP", "SIGTERM", "SIGINT", "SIGQUIT", "SIGINT SIGHUP SIGINT"])
def test_any_ordinary_stop_leaves_one_whole_file(serve, tmp_path, names):
    server = serve("--db", "db/t.sqlite", command=with_hangup("SIG_DFL"))
    luca = playing(server)
    with (
        connect(f"ws://127.0.0.1:{server.port}{luca.path}/ws", additional_headers=luca.headers, proxy=None),
        socket.create_connection(("127.0.0.1", server.port)) as half_sent,
    ):
        half_sent.sendall(b"POST /v1/check HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
        before = luca.view()["game"]
        for name in names.split():
            server.signal(getattr(signal, name))
        assert server.wait() == 0
    assert [path.name for path in (tmp_path / "db").iterdir()] == ["t.sqlite"]
    assert game_in(shutil.copy("db/t.sqlite", "copy.sqlite"), luca) == before


def test_the_file_is_whole_even_if_another_program_has_it_open(serve):
    server = serve("--db", "t.sqlite")
    luca = playing(server)
    with closing(sqlite3.connect("t.sqlite")) as other:
        assert other.execute("SELECT count(*) FROM tables").fetchall() == [(1,)]
        server.signal(signal.SIGTERM)
        assert server.wait() == 0
        assert game_in(shutil.copy("t.sqlite", "copy.sqlite"), luca)["round"] == 2


def test_under_nohup_a_closed_terminal_does_not_stop_it(serve):
    server = serve(command=with_hangup("SIG_IGN"))
    server.signal(signal.SIGHUP)
    (anna,) = server.table("Anna")
    url = f"ws://127.0.0.1:{server.port}{anna.path}/ws"
    with connect(url, additional_headers=anna.headers, proxy=None) as line:
        assert any("heartbeat" in message for message in line)


def test_an_answered_command_survives_a_kill(serve, tmp_path):
    server = serve("--db", "t.sqlite")
    anna, luca = server.table("Anna", "Luca")
    anna.send("start")
    play = luca.right_play() | {"play_id": "p"}
    assert types(luca.send("play", **play).json()) == "Accepted Revealed"
    before = luca.view()["game"]
    server.kill()
    assert luca.token.encode() not in b"".join(path.read_bytes() for path in tmp_path.glob("t.sqlite*"))
    server.start()
    assert luca.view()["game"] == before
    assert luca.send("play", **play).json() == []
    assert types(anna.send("play", **anna.right_play()).json()) == "Accepted Revealed"


def test_the_manuals_backup_works_while_people_play(serve):
    (backup,) = re.findall(r'sqlite3 .* "(.*)"', (ROOT / "docs" / "server.md").read_text(encoding="utf-8"))
    server, is_done = serve("--db", "t.sqlite"), Event()
    luca = playing(server)

    def keep_busy():
        statuses = []
        while not is_done.is_set() and len(statuses) < 300:
            statuses.append(server.http.post("/v1/tables").status_code)
        return statuses

    with ThreadPoolExecutor() as threads:
        busy = threads.submit(keep_busy)
        try:
            for number in range(5):
                luca.send("play", answer="asdfgh", round=2)
                with closing(sqlite3.connect("t.sqlite")) as db:
                    db.execute(backup)
                assert game_in(shutil.move("backup.sqlite", f"{number}.sqlite"), luca) == luca.view()["game"]
        finally:
            is_done.set()
    assert set(busy.result()) == {200}
