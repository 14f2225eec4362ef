"""The real model, on speech that espeak-ng synthesises."""

import inspect
import io
import json
import os
import shutil
import subprocess
import sys
import threading
import wave
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from support import JUDGE, needs_voice, spoken

from itzi_core import AudioError

pytestmark = needs_voice


@pytest.fixture(scope="module")
def ears():
    from itzi_core.voice import Recogniser

    return Recogniser()


def wav(samples):
    with wave.open(data := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, 16000, 0, "NONE", ""))
        file.writeframes((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())
    return data.getvalue()


def recoded(source, format, codec, rate):
    import av

    with av.open(str(source)) as heard, av.open(data := io.BytesIO(), "w", format=format) as file:
        stream = file.add_stream(codec, rate=rate, layout="stereo")
        for frame in (*heard.decode(audio=0), None):
            file.mux(stream.encode(frame))
    return data.getvalue()


@pytest.mark.parametrize(
    "how",
    [("webm", "libopus", 48000), ("ogg", "libopus", 48000), ("mp4", "aac", 44100), ("mp3", "mp3", 44100)],
)
def test_what_phones_and_browsers_record(ears, how):
    heard = ears.hear(recoded(spoken("elefante"), *how), JUDGE, "animale", letters="ESPQ")
    assert (len(heard), JUDGE.check_heard("animale", heard, letters="ESPQ").entry) == (5, "elefante")


def test_the_public_names_stay():
    """They need the extra, so api.txt cannot pin them."""
    from itzi_core import voice

    assert {"DEFAULT_MODEL", "LONGEST_CLIP", "Recogniser"} <= set(voice.__all__)
    methods = (
        voice.Recogniser.__init__,
        voice.Recogniser.hear,
        voice.Recogniser.hear_clue,
        voice.Recogniser.guesses,
    )
    assert [" ".join(inspect.signature(method).parameters) for method in methods] == [
        "self model workers",
        "self audio judge clues letters",
        "self audio judge",
        "self audio prompt",
    ]


def test_silence_and_noise_are_no_word(ears):
    import numpy as np

    time, rng = np.arange(32000) / 16000, np.random.default_rng(1)
    hiss = rng.normal(size=32000)
    noises = [time[:0], time * 0, hiss * 0.003, hiss * 0.3, np.sin(time * 2765) / 2, np.sin(time * 314) / 2]
    noises += [np.convolve(hiss, np.ones(40) / 20, "same"), hiss * np.exp(-(time % 0.5) * 60)]
    assert [ears.hear(wav(noise), JUDGE, "animale") for noise in noises] == [[]] * len(noises)


def test_the_examples_in_a_prompt_could_not_win():
    from itzi_core.voice.recogniser import _prompt

    clue, examples = _prompt(JUDGE, ["animale"], "CGLE").split(": ")
    assert (clue, [word[0] in "cgle" for word in examples.split(", ")]) == ("È un animale", [False] * 4)


def test_a_word_of_the_prompt_must_be_heard_without_it(ears, monkeypatch):
    monkeypatch.setattr(ears, "guesses", lambda audio, prompt="": [prompt.split(":")[0] or "Eh."])
    assert ears.hear(spoken("eh"), JUDGE, "animale") == ["Eh."]


def test_a_playlist_opens_no_other_file(ears, write):
    word = spoken("elefante")
    for text in (
        f"ffconcat version 1.0\nfile {word.name}\n",
        f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{word}\n",
    ):
        with pytest.raises(AudioError, match="is no audio"):
            ears.guesses(write("list.m3u8", text))


def test_the_command(itzi, write):
    import numpy as np

    word = spoken("elefante")
    result = itzi("check", "È un animale", "--audio", word, "--letters", "ESPQ", "--explain")
    assert (result.code, "vale con la E" in result.out, "heard: " in result.out) == (0, True, True)
    assert itzi("check", "frutto", "--audio", word, "--letters", "ESPQ").code in (1, 3)
    silence = write("silence.wav", wav(np.zeros(16000)))
    assert json.loads(itzi("check", "animale", "--audio", silence, "--json").out)["reason"] == "empty"
    write("damaged/model.bin", "x")
    for name in ("config.json", "tokenizer.json"):
        write(f"damaged/{name}", "{}")
    for options, cause in (
        ([write("long.wav", wav(np.zeros(16 * 16000)))], "long.wav: is longer than 15 seconds"),
        ([write("note.m4a", "leone")], "note.m4a: is no audio"),
        (["none.wav"], "none.wav: cannot be read"),
        ([word, "--model", "./nowhere"], "neither a folder nor a name"),
        ([word, "--model", "."], "ct2-transformers-converter"),
        ([word, "--model", "damaged"], "is damaged"),
    ):
        result = itzi("check", "animale", "--audio", *options)
        assert (result.code, cause in result.err) == (2, True), result.err


class Hub(BaseHTTPRequestHandler):
    """As much of the hub as serves one model, me/whisper, from the folder of the tests' own."""

    def do_GET(self):
        folder, path = Path(os.environ["ITZI_VOICE_MODEL"]), self.path.partition("?")[0]
        if "/me/whisper" not in path:
            return self.send_error(404)
        files = [
            {"type": "file", "path": f.name, "size": f.stat().st_size, "oid": "0" * 40}
            for f in folder.iterdir()
        ]
        if "/resolve/" in path:
            data = (folder / path.rpartition("/")[2]).read_bytes()
        else:
            about = {
                "id": "me/whisper",
                "sha": "a" * 40,
                "siblings": [{"rfilename": f["path"]} for f in files],
            }
            about |= {"private": False, "downloads": 0, "likes": 0, "tags": []}
            data = json.dumps(files if "/tree/" in path else about).encode()
        self.send_response(200)
        for name, value in {
            "Content-Length": len(data),
            "ETag": sha256(data).hexdigest(),
            "X-Repo-Commit": "a" * 40,
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data if self.command == "GET" else b"")

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


def test_a_model_is_downloaded_once_with_progress(tmp_path):
    def check(model):
        command = [
            sys.executable,
            "-m",
            "itzi_core",
            "check",
            "animale",
            "--audio",
            spoken("elefante"),
            "--model",
            model,
        ]
        return subprocess.run(command, env=env, capture_output=True, text=True)

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        env = {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "HF_HOME": str(tmp_path / "hub"),
            "NO_PROXY": "*",
        }
        env = os.environ | env | {"HF_HUB_DISABLE_TELEMETRY": "1"}
        first, missing = check("me/whisper"), check("me/nothing")
        hub.shutdown()
    assert (first.returncode, "100%" in first.stderr) == (0, True), first.stderr
    assert (missing.returncode, "cannot be downloaded" in missing.stderr) == (2, True), missing.stderr
    assert check("me/whisper").returncode == 0
    shutil.rmtree(tmp_path / "hub")
