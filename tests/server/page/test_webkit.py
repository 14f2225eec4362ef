"""One whole game in WebKit, the engine of every browser on an iPhone. It is driven by the W3C's WebDriver protocol."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack

import httpx
import pytest
from browsing import LAYOUT_FAULTS, PATIENCE, PLAY_SCREEN, Person, wait_until
from support import needs

pytestmark = needs(shutil.which("WebKitWebDriver") and shutil.which("Xvfb"), "webkit2gtk-driver and xvfb")

ENTER = "\ue007"


class WebKit:
    def __init__(self, http):
        self._http = http
        self._session = f"/session/{self._post('/session', capabilities={})['sessionId']}"

    def _post(self, path, **body):
        reply = self._http.post(path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def do(self, command, **body):
        return self._post(f"{self._session}/{command}", **body)

    def run(self, function, *args):
        return self.do("execute/sync", script=f"return ({function})(...arguments)", args=args)

    def _ready(self, selector):
        is_ready = "(css) => document.querySelector(`${css}:not([aria-disabled=true])`)?.checkVisibility()"
        wait_until(lambda: self.run(is_ready, selector))
        (id,) = self.do("element", using="css selector", value=selector).values()
        return f"element/{id}"

    def click(self, selector):
        self.do(f"{self._ready(selector)}/click")

    def type(self, selector, text):
        self.do(f"{self._ready(selector)}/value", text=text)

    def sees(self, selector, text):
        wait_until(
            lambda: text in self.run("(css) => document.querySelector(css)?.innerText ?? ''", selector)
        )

    def close(self):
        self._http.delete(self._session)


@pytest.fixture
def webkit(tmp_path):
    with ExitStack() as stack:

        def start(*command, **options):
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, **options))
            stack.callback(process.terminate)
            return process

        screen = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE, text=True)
        environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(tmp_path)}
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        start("WebKitWebDriver", f"--port={port}", env=environment)

        def is_listening():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        wait_until(is_listening)
        browser = WebKit(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=3 * PATIENCE)
        )
        stack.callback(browser.close)
        yield browser


def test_a_whole_game(host, webkit):
    code = host.new_table(difficulty="easy")
    webkit.do("window/rect", width=450, height=460)  # its toolbar takes some of the height
    webkit.do("url", url=f"{host.url}/#{code}")
    webkit.run("""() => {
      window.faults = [];
      addEventListener("error", (event) => faults.push(event.message));
      addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    }""")
    webkit.type("#name", "Anna" + ENTER)
    webkit.sees("#seats", "Anna")
    anna = Person(host, code, "Anna", webkit.run("(code) => localStorage[`itzi / ${code}`]", code))
    luca = Person(host, code, "Luca")
    webkit.click("#start")
    webkit.type("#answer", "asdfgh" + ENTER)
    webkit.sees("#mine", "Peschi una carta")
    luca.play(luca.doubtful_word())
    webkit.sees("#question", "Luca dice")
    wait_until(lambda: webkit.run("() => document.getAnimations().length === 0"))
    assert webkit.run(LAYOUT_FAULTS, PLAY_SCREEN) == []
    webkit.click("#yes")
    webkit.sees("#latest", "Luca scarta")
    for _ in range(6):
        webkit.sees("#table b", anna.view()["game"]["table"]["text"])
        word = anna.right_word()
        webkit.type("#answer", word + ENTER)
        webkit.sees("#mine", f"Giusto: «{word}»")
    webkit.sees("#winner", "Hai vinto tu!")
    assert webkit.run("() => faults") == []
