"""Spoken plays: their order at a table, the routes, and a browser's microphone."""

import asyncio
import shutil
import ssl
import subprocess
import threading

import httpx
from support import JUDGE, needs, needs_voice, spoken

from itzi_core.server.app import make_app
from itzi_core.server.options import Options
from itzi_core.server.tables import Tables


class SlowEars:
    """A clip is its own text, and is heard only once `go` is set."""

    def __init__(self):
        self.go, self.began = threading.Event(), threading.Event()

    def hear(self, clip, judge, *clues, letters):
        self.began.set()
        assert self.go.wait(10)
        return [clip.decode()]


async def race():
    ears, time = SlowEars(), [1000.0]
    tables = Tables(JUDGE, Options(seed=4), lambda: time[0])
    http = httpx.AsyncClient(transport=httpx.ASGITransport(make_app(tables, ears)), base_url="http://test")

    async def deal(**settings):
        path = f"/v1/tables/{(await http.post('/v1/tables', json=settings)).json()['code']}"
        seats = []
        for name in ("Anna", "Luca"):
            token = (await http.post(f"{path}/seats", json={"name": name})).json()["token"]
            seats.append({"Authorization": f"Bearer {token}"})
        await http.post(f"{path}/commands", json={"type": "start"}, headers=seats[0])
        games = [(await http.get(f"{path}/view", headers=seat)).json()["game"] for seat in seats]
        return path, seats, [JUDGE.hints(g["table"]["clue_id"], letters=g["letters"])[0] for g in games]

    def typed(path, seat, word):
        return http.post(f"{path}/commands", json={"type": "play", "answer": word, "round": 1}, headers=seat)

    (path, (anna, luca), words), (other, (zoe, _), others) = await deal(bots=1, pace=1), await deal()
    first = asyncio.create_task(http.post(f"{path}/audio?round=1", content=words[0], headers=anna))
    await asyncio.to_thread(ears.began.wait, 10)
    second = asyncio.create_task(typed(path, luca, words[1]))
    again = await http.post(f"{path}/audio?round=1", content=words[0], headers=anna)
    elsewhere = await typed(other, zoe, others[0])
    time[0] += 5
    tables.tick()  # the bot is due
    assert not first.done()
    ears.go.set()
    return again.json()["code"], [reply.json()[0]["type"] for reply in (elsewhere, await first, await second)]


def test_who_spoke_first_beats_a_typist_and_a_bot_and_holds_up_no_other_table():
    assert asyncio.run(race()) == ("still_listening", ["Accepted", "Accepted", "TooLate"])


def test_another_recognisers_guesses(serve):
    server = serve()
    asked = {"clue": "verdura", "heard": ["Bisello"], "letters": "P"}
    assert server.http.post("/v1/check", json=asked).json()["answer"] == "pisello"
    assert server.http.post("/v1/check", json=asked | {"answer": "x"}).status_code == 422
    assert server.http.post("/v1/check/audio?clue=frutto", content=b"x").json()["code"] == "no_voice"
    anna, _ = server.table("Anna", "Luca")
    anna.send("start")
    game = anna.view()["game"]
    word = JUDGE.hints(game["table"]["clue_id"], letters=game["letters"])[0]
    assert anna.send("play", round=1).status_code == 422
    assert anna.send("play", heard=[word[:-1], word], round=1).json()[0]["answer"] == word


@needs_voice
def test_clips(serve, tmp_path):
    http, word = serve("--voice").http, spoken("elefante").read_bytes()
    before = sorted(tmp_path.rglob("*"))
    assert http.post("/v1/check/audio?clue=animale&letters=E", content=word).json()["entry"] == "elefante"
    for clip, fault in (
        (b"", (422, "not_audio")),
        (b"x" * 9000, (422, "not_audio")),
        (word * 70, (413, "clip_too_long")),
    ):
        reply = http.post("/v1/check/audio?clue=animale", content=clip)
        assert (reply.status_code, reply.json()["code"]) == fault
    assert sorted(tmp_path.rglob("*")) == before
    clue = http.post("/v1/clue/audio", content=spoken("È un animale").read_bytes()).json()
    assert (clue["text"], clue["is_known"]) == ("È un animale", True)
    assert "animale" in clue["heard"][0]


@needs(shutil.which("openssl"), "OpenSSL")
def test_a_certificate(serve, itzi):
    making = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=itzi"
    subprocess.run(
        [*making.split(), "-addext", "subjectAltName=IP:127.0.0.1"], check=True, capture_output=True
    )
    assert "cert.pem: is no PEM certificate, or its key" in itzi("serve", "--cert", "cert.pem").err
    server = serve("--cert", "cert.pem", "--key", "key.pem")
    made = httpx.post(
        f"{server.url}/v1/tables", verify=ssl.create_default_context(cafile="cert.pem"), trust_env=False
    )
    assert made.json()["link"].startswith("https://")
