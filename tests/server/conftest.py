import socket
import subprocess
import sys

import httpx
import pytest
from support import JUDGE


class Server:
    """`itzi serve` on a free loopback port, which can be killed and started again."""

    def __init__(self, folder, *options, command=("-m", "itzi_core", "serve")):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        scheme = "https" if "--cert" in options else "http"
        self.url, self.errors = f"{scheme}://127.0.0.1:{self.port}", folder / "errors.txt"
        self._command = [sys.executable, *command, "--port", str(self.port), "--seed", "4", *options]
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30)
        self.start()

    def start(self):
        with self.errors.open("a") as errors:
            self._process = subprocess.Popen(self._command, stdout=subprocess.PIPE, stderr=errors, text=True)
        assert self.url in self._process.stdout.readline()

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()

    def signal(self, number):
        self._process.send_signal(number)

    def wait(self):
        """Its exit status."""
        return self._process.wait(60)

    def take_errors(self):
        """What it has logged. Anything that is left when the test ends fails it."""
        text = self.errors.read_text()
        self.errors.write_text("")
        return text

    def table(self, *names, **settings):
        code = self.http.post("/v1/tables", json=settings).json()["code"]
        return [Seat(self, code, name) for name in names]


class Seat:
    def __init__(self, server, code, name):
        self.http, self.code, self.path = server.http, code, f"/v1/tables/{code}"
        self.token = self.http.post(f"{self.path}/seats", json={"name": name}).json()["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def view(self):
        return self.http.get(f"{self.path}/view", headers=self.headers).json()

    def right_play(self):
        game = self.view()["game"]
        return {
            "answer": JUDGE.hints(game["table"]["clue_id"], letters=game["letters"])[0],
            "round": game["round"],
        }

    def send(self, type, **fields):
        return self.http.post(f"{self.path}/commands", json={"type": type, **fields}, headers=self.headers)


@pytest.fixture
def serve(tmp_path):
    servers = []

    def start(*options, **how):
        servers.append(Server(tmp_path, *options, **how))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
        assert server.errors.read_text() == ""
