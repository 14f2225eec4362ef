"""Where a model comes from, and that nothing else goes over the network."""

import json
import os
import subprocess
import sys
import threading
from functools import cache
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from support import needs_voice, spoken

from itzi_core import MissingDependencyError

pytestmark = needs_voice

COMMIT = "a" * 40
FILES = ["model.bin", "config.json", "tokenizer.json", "vocabulary.json"]


def model_files():
    return {file.name: file for file in Path(os.environ["ITZI_VOICE_MODEL"]).iterdir()}


class Hub(BaseHTTPRequestHandler):
    """As much of the hub as serves one model, me/whisper, from the folder of the tests' own."""

    def do_GET(self):
        path = self.path.partition("?")[0]
        self.server.requests.append(path)
        if "/me/whisper" not in path or self.server.is_down:
            return self.send_error(404)
        if "/resolve/" in path:
            data = model_files()[path.rpartition("/")[2]].read_bytes()
        elif "/tree/" in path:
            sizes = {name: file.stat().st_size for name, file in model_files().items()}
            tree = [
                {"type": "file", "path": name, "size": size, "oid": "0" * 40} for name, size in sizes.items()
            ]
            data = json.dumps(tree).encode()
        else:
            about = {
                "id": "me/whisper",
                "sha": COMMIT,
                "private": False,
                "downloads": 0,
                "likes": 0,
                "tags": [],
            }
            data = json.dumps(about | {"siblings": [{"rfilename": name} for name in model_files()]}).encode()
        self.send_response(200)
        self.send_header("Content-Length", len(data))
        self.send_header("ETag", sha256(data).hexdigest())
        self.send_header("X-Repo-Commit", COMMIT)
        self.end_headers()
        self.wfile.write(data if self.command == "GET" else b"")

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def home(tmp_path, monkeypatch):
    """New processes get an empty home folder, and no setting that switches telemetry off for us."""
    (folder := tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
    switches = ("ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY", "DISABLE_TELEMETRY", "DO_NOT_TRACK")
    for name in (*switches, "XDG_CACHE_HOME", "HF_HUB_OFFLINE", "HF_HUB_CACHE", "CI"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def hub(home, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.requests, server.is_down = [], False
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("NO_PROXY", "*")
        monkeypatch.setenv("no_proxy", "*")
        yield server
        server.shutdown()


def link_model(folder, without=None):
    folder.mkdir(parents=True)
    for name, file in model_files().items():
        if name != without:
            (folder / name).symlink_to(file)
    return folder


def put_in_cache(without=None):
    """Lay me/whisper out as the hub's client does."""
    cached = Path(os.environ["HF_HOME"], "hub", "models--me--whisper")
    link_model(cached / "snapshots" / COMMIT, without)
    (cached / "refs").mkdir()
    (cached / "refs" / "main").write_text(COMMIT)


def load(model):
    command = [sys.executable, "-m", "itzi_core", "check", "animale", "--audio", spoken("elefante")]
    return subprocess.run([*command, "--model", model], capture_output=True, text=True)


def test_a_model_is_downloaded_once_and_completed_if_it_loses_a_file(hub):
    first = load("me/whisper")
    assert (first.returncode, "downloading" in first.stderr) == (0, True), first.stderr
    hub.requests.clear()
    again = load("me/whisper")
    assert (again.returncode, again.stderr, hub.requests) == (0, "", [])

    (vocabulary,) = Path(os.environ["HF_HOME"]).rglob("vocabulary.json")
    vocabulary.resolve().unlink()
    hub.is_down = True
    stranded = load("me/whisper")
    assert (stranded.returncode, "has no vocabulary" in stranded.stderr.splitlines()[-1]) == (2, True)
    hub.is_down = False
    assert (load("me/whisper").returncode, vocabulary.is_file()) == (0, True)


@pytest.mark.parametrize("name", ["vocabulary.json", "tokenizer.json"])
def test_only_the_missing_file_is_fetched(hub, name):
    put_in_cache(without=name)
    result = load("me/whisper")
    assert result.returncode == 0, result.stderr
    assert {path.rpartition("/")[2] for path in hub.requests if "/resolve/" in path} == {name}


def test_a_model_that_the_hub_lacks(hub):
    result = load("me/nothing")
    assert (result.returncode, "cannot be downloaded" in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize("name", FILES)
def test_a_folders_missing_file_is_named(tmp_path, name):
    from itzi_core.voice import Recogniser

    with pytest.raises(MissingDependencyError, match=f"has no {Path(name).stem}"):
        Recogniser(link_model(tmp_path / "model", without=name))


def test_a_model_is_refused_without_the_settings_for_its_sound(tmp_path):
    """A model that wants 128 bands and is given the default 80 is out of step just as this one is."""
    from itzi_core.voice import Recogniser

    folder = link_model(tmp_path / "model", without="preprocessor_config.json")
    Recogniser(folder)
    (folder / "preprocessor_config.json").write_text('{"feature_size": 128}')
    with pytest.raises(MissingDependencyError, match=r"preprocessor_config\.json"):
        Recogniser(folder)


@cache
def without_network():
    """What to put before a command to run it with no network, where the system allows that."""
    prefix = ["unshare", "--map-root-user", "--net"]
    return prefix if subprocess.run(" ".join([*prefix, "true"]), shell=True).returncode == 0 else []


LISTEN = """
import sys
connections = []
sys.addaudithook(lambda event, args: event in ("socket.connect", "socket.getaddrinfo") and connections.append(args))
{first}
from itzi_core.voice import Recogniser
from huggingface_hub import constants
print(len(Recogniser("me/whisper").guesses("word.wav")), connections, constants.HF_HUB_DISABLE_TELEMETRY)
"""


@pytest.mark.parametrize(
    "first", ["", "import itzi_core.voice.audio", "import faster_whisper.vad, huggingface_hub.constants"]
)
def test_listening_sends_nothing_whatever_is_imported_first(hub, home, first):
    """ONNX Runtime uploads from C++, out of the hook's sight. But it first stores a device id in the home folder."""
    put_in_cache()
    spoken("elefante")
    command = [*without_network(), sys.executable, "-c", LISTEN.format(first=first)]
    assert subprocess.check_output(command, text=True) == "5 [] True\n"
    assert list(home.rglob("*onnxruntime*")) == []
