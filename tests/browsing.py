"""What the browser tests share: a server whose clock they can move, and people at its tables."""

import shutil
import socket
import threading
import time
from contextlib import closing
from importlib.util import find_spec

import httpx
import uvicorn
from support import JUDGE, ROOT, needs

from itzi_core.server.app import make_app
from itzi_core.server.options import Options
from itzi_core.server.tables import Tables

#: The shell is Chromium without its windows and menus, and opens a page in half the time.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
needs_chromium = needs(CHROMIUM and find_spec("playwright"), "Chromium and Playwright")
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
needs_axe = needs(AXE.exists(), "axe-core, which `npm ci` installs")

#: What a phone's keyboard leaves of its screen, the same for the narrowest phone, and two whole screens.
KEYBOARD_OPEN = {"width": 390, "height": 420}
NARROW = {"width": 320, "height": 420}
KEYBOARD_SHUT = {"width": 390, "height": 750}
LAPTOP = {"width": 1280, "height": 720}
SCREENS = [KEYBOARD_OPEN, NARROW, KEYBOARD_SHUT, LAPTOP]

#: The seconds after which anything that is waited for has failed. A busy machine needs many.
PATIENCE = 20


def expect(target):
    """Playwright's own, which is imported late so that these tests can be skipped without it."""
    from playwright.sync_api import expect

    expect.set_options(timeout=1000 * PATIENCE)
    return expect(target)


def wait_until(condition, page=None):
    """Give a `page` if the condition depends on Playwright's handlers, which run only while it is called."""
    give_up = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up, "the condition never came true"
        page.wait_for_timeout(30) if page else time.sleep(0.03)
    return result


class Host:
    """The server, in a thread of this process. `skip` moves its clock, so no test waits for a time limit."""

    def __init__(self, folder):
        self.db, self.log = folder / "tables.sqlite", folder / "log.jsonl"
        self.port, self._skipped = 0, 0
        self.start()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=PATIENCE)

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port = listener.getsockname()[1]
        self._server = None
        self._thread = threading.Thread(target=self._serve, args=[listener], daemon=True)
        self._thread.start()
        wait_until(lambda: self._server and self._server.started)

    def _serve(self, listener):
        options = Options(db=str(self.db), log=str(self.log), seed=4)
        with closing(Tables(JUDGE, options, lambda: time.time() + self._skipped)) as tables:
            config = uvicorn.Config(make_app(tables), log_config=None, timeout_keep_alive=600)
            self._server = uvicorn.Server(config)
            self._server.run([listener])

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def skip(self, seconds):
        self._skipped += seconds

    def new_table(self, **settings):
        """Its clocks are long, so that none runs out on a slow machine unless a test makes it."""
        settings = {"round_seconds": 600, "vote_seconds": 300, "pace": 0} | settings
        return self.http.post("/v1/tables", json=settings).raise_for_status().json()["code"]


class Person:
    """Someone at a table. They can always act over HTTP, and those with a phone have its `page` too."""

    def __init__(self, host, code, name, token=None):
        self.host, self.code, self.name, self.page = host, code, name, None
        self._path = f"/v1/tables/{code}"
        self.token = token or host.http.post(f"{self._path}/seats", json={"name": name}).json()["token"]
        self._headers = {"Authorization": f"Bearer {self.token}"}

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def view(self):
        return self.host.http.get(f"{self._path}/view", headers=self._headers).json()

    def send(self, type, **fields):
        command = {"type": type, **fields}
        reply = self.host.http.post(f"{self._path}/commands", json=command, headers=self._headers)
        assert reply.is_success, reply.text
        return reply.json()

    def play(self, answer, **fields):
        return self.send("play", answer=answer, round=self.view()["game"]["round"], **fields)

    def vote(self, valid):
        self.send("vote", play_id=wait_until(lambda: self.view()["vote"])["play_id"], valid=valid)

    def right_word(self):
        options = self.view()["game"]["options"]
        hints = (JUDGE.hints(way["clue_id"], letters=way["letters"]) for way in options if way["letters"])
        return next(word for words in hints for word in words)

    def doubtful_word(self):
        game = self.view()["game"]
        words = (letter + ending for letter in game["letters"] for ending in ("urlipotto", "aburnello"))
        clue = game["options"][0]["clue_id"]
        return next(word for word in words if JUDGE.check(clue, word).status == "unsure")

    def say(self, word):
        """Type a word, once the page shows the round that the table is in."""
        self.catch_up()
        self.page.fill("#answer", word)
        self.page.press("#answer", "Enter")

    def catch_up(self):
        game = self.view()["game"]
        if game["reverse"]:
            expect(self["#table .letter"]).to_have_text([one["char"] for one in game["table"]["letters"]])
        else:
            expect(self["#table b"]).to_have_text(game["table"]["text"])

    def has_cards(self, count):
        expect(self["#hand > *"]).to_have_count(count)

    def sees(self, selector, text):
        expect(self[selector]).to_contain_text(text)
        expect(self[selector]).to_be_visible()


LAYOUT_FAULTS = """(selectors) => {
  const faults = [];
  const nodes = [...document.querySelectorAll(selectors)].filter((node) => node.checkVisibility() && node.offsetWidth);
  const name = (node) => node.id || `${node.className} ${node.textContent}`;
  nodes.forEach((node, place) => {
    const box = node.getBoundingClientRect();
    // A node may be hidden by the edge of the screen, or of any ancestor that scrolls.
    for (let frame = node.parentElement; frame; frame = frame.parentElement) {
      const isRoot = frame === document.documentElement;
      if (!isRoot && getComputedStyle(frame).overflowY === "visible") continue;
      const edge = isRoot ? new DOMRect(0, 0, innerWidth, innerHeight) : frame.getBoundingClientRect();
      const spills = [edge.top - box.top, box.bottom - edge.bottom, edge.left - box.left, box.right - edge.right];
      if (Math.max(...spills) > 1) faults.push(`${name(node)} is out of sight`);
    }
    const isCut = node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;
    if (isCut && !node.matches("input, #challenge, #word, #status")) faults.push(`${name(node)} is cut`);
    for (const other of nodes.slice(place + 1)) {
      const its = other.getBoundingClientRect();
      const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
      const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
      if (across > 1 && down > 1) faults.push(`${name(node)} overlaps ${name(other)}`);
    }
  });
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}"""
PLAY_SCREEN = (
    "#scores .chip, #table .text, #table .face, #aside, #clock, #hand .face, #hand .text, #say > *, "
    "#mine, #note, #latest, #vote p, #ballot button, #wake, #actions button"
)


def resize(page, screen):
    page.set_viewport_size(screen)
    settle(page)


def settle(page):
    """Wait for the frames in which the page lays itself out again."""
    page.evaluate("async () => { for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame); }")


def layout_faults(page, selectors=PLAY_SCREEN):
    """Which of these parts of the page are out of sight, cut short, or on top of each other."""
    return page.evaluate(LAYOUT_FAULTS, selectors)


def assert_fits(page, selectors=PLAY_SCREEN, screens=SCREENS):
    for screen in screens:
        resize(page, screen)
        assert layout_faults(page, selectors) == [], screen
    resize(page, KEYBOARD_OPEN)


def accessibility_faults(page):
    """What axe-core finds serious or critical."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")["violations"]
    serious = [one for one in found if one["impact"] in ("serious", "critical")]
    return [(one["id"], node["html"], node["failureSummary"]) for one in serious for node in one["nodes"]]
