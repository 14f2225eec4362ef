"""The static site in Chromium. Each load starts Python anew, so a test follows one visitor through several steps."""

import json
import re
from base64 import b64encode
from hashlib import sha256

from browsing import accessibility_faults, assert_fits, wait_until
from playwright.sync_api import expect
from support import JUDGE

from itzi_core.room import Room

SITE = "giochi/il%20mio%20itzi"
READY = "Pronto anche senza rete."

#: A browser's recogniser, which hears whatever the test has put in `window.guesses`.
RECOGNISER = """
window.starts = [];
window.SpeechRecognition = class {
  start() { starts.push([this.lang, this.maxAlternatives]); }
  abort() { this.onend(); }
  stop() {
    if (window.guesses) this.onresult({ results: [guesses.map((transcript) => ({ transcript }))] });
    else this.onerror({ error: "network" });
    this.onend();
  }
};
"""


def visit(phone, host, name=""):
    page = phone.new_page()
    page.goto(f"{host.url}/{SITE}/{name}")
    return page


def wait_until_kept(page):
    expect(page.locator("#offline-note")).to_have_text(READY)


def go_offline(phone, host):
    """The host hangs up too, since Playwright's switch does not reach a service worker."""
    phone.set_offline(True)
    host.is_down = True


def referee(page, answer, clue=None):
    if clue:
        page.fill("#clue", clue)
    page.fill("#answer", answer)
    page.press("#answer", "Enter")


def tap(page, button):
    """A button ignores taps for a moment after its meaning has changed, so this waits by the page's own timers."""
    page.evaluate("new Promise((resolve) => setTimeout(resolve, 700))")
    page.click(button)


def start_game(page):
    """The bots wait until the player has passed, so that a slow machine changes nothing."""
    page.fill("#name", "Anna")
    page.get_by_role("button", name="Gioca contro i bot").click()
    page.click("#more-settings summary")
    for name, value in {"pace": 0, "round_seconds": 3000}.items():
        page.fill(f"[name={name}]", str(value))
        page.press(f"[name={name}]", "Tab")
    expect(page.locator("#invite")).to_be_hidden()
    tap(page, "#start")
    expect(page.locator("#hand > *")).to_have_count(5)


def stored_saves(page):
    return page.evaluate("Object.entries(localStorage).filter(([name]) => name.endsWith(' save'))")


def saved_game(page):
    ((_, save),) = stored_saves(page)
    return Room.from_json(save, judge=JUDGE).view("s1", 0).game


def right_word(game):
    return next(iter(JUDGE.hints(game.table.clue_id, letters=game.letters)), None)


def play_a_round(page):
    """Answer if there is an answer, and otherwise pass."""
    game = saved_game(page)
    expect(page.locator("#table b")).to_have_text(game.table.text)
    if word := right_word(game):
        referee(page, word)
        expect(page.locator("#hand > *")).to_have_count(len(game.hand) - 1)
    else:
        tap(page, "#pass")
        wait_until(lambda: (now := saved_game(page)).round > game.round or now.winner, page)


def test_after_one_visit_it_referees_and_plays_offline(host, phone):
    page = visit(phone, host)
    wait_until_kept(page)
    assert [host.times_asked(name) for name in ("data-", "code-", "stdlib-", ".wasm")] == [1, 1, 1, 1]
    assert accessibility_faults(page) == []
    devtools = phone.new_cdp_session(page)
    found = devtools.send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = json.loads(found["data"])
    go_offline(phone, host)

    page.reload()
    for icon in manifest["icons"]:
        measure = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
        assert icon["sizes"].startswith(f"{page.evaluate(measure, icon['src'])}x")
    page.get_by_role("link", name="Qui c'è l'arbitro").click()
    answers = {
        "È un animale": ["leone", "l'elefnate", "ehm, la giraffa", "tavolo", "zurlipotto"],
        "Frutta": ["arance", "peperone", "pomodoro", "kiwi", "Ørange"],
    }
    for clue, words in answers.items():
        page.fill("#clue", clue)
        for word in words:
            referee(page, word)
            expect(page.locator("#message")).to_have_text(JUDGE.check(clue, word).message)
    referee(page, "zurlipotto", "È un animale")
    page.click("#yes")
    page.close()

    page = visit(phone, host, "referee.html")
    referee(page, "zurlipotto", "Animali")
    expect(page.locator("#message")).to_contain_text("L'avete già deciso voi")
    page.close()

    page = visit(phone, host)
    start_game(page)
    assert_fits(page)
    play_a_round(page)
    before = saved_game(page)
    page.close()

    page = visit(phone, host)
    page.get_by_role("link", name="Torna al tuo tavolo").click()
    expect(page.locator("#hand > *")).to_have_count(len(before.hand))
    assert saved_game(page) == before
    while not (winner := saved_game(page).winner):
        play_a_round(page)
    expect(page.locator("#winner")).to_have_text(
        "Hai vinto tu!" if winner == "Anna" else f"Ha vinto {winner}!"
    )


def test_a_game_is_open_in_one_tab_and_its_save_is_never_thrown_away(host, phone):
    first = visit(phone, host)
    start_game(first)
    second = phone.new_page()
    second.goto(first.url)
    expect(first.locator("#door-note")).to_contain_text("aperta in un'altra scheda")
    play_a_round(second)
    ((name, save),) = stored_saves(second)
    second.close()

    keep = "([name, text]) => localStorage.setItem(name, text)"
    first.evaluate(keep, [name, save[:-9]])
    first.evaluate("dispatchEvent(new HashChangeEvent('hashchange'))")
    expect(first.locator("#door-note")).to_contain_text("danneggiato")
    first.click("#enter")
    expect(first.locator("#start")).to_be_visible()
    assert [name, save[:-9]] in stored_saves(first)
    assert len(stored_saves(first)) == 2

    first.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    first.select_option("#variant", "colors")
    expect(first.locator("#unsaved")).to_be_visible()
    first.click("#open-menu")
    first.click("#leave")
    first.click("#confirm")
    expect(first.locator("#door-note")).to_have_text("Hai lasciato il tavolo.")
    assert stored_saves(first) == [[name, save[:-9]]]


def test_the_bots_move_by_themselves_but_not_while_the_page_is_out_of_sight(host, phone):
    page = phone.new_page()
    page.clock.install()
    page.goto(f"{host.url}/{SITE}/")
    page.fill("#name", "Anna")
    page.click("#enter")
    expect(page.locator("#start")).to_be_visible()
    tap(page, "#start")
    expect(page.locator("#hand > *")).to_have_count(5)

    def set_hidden(is_hidden):
        page.evaluate(
            "(value) => Object.defineProperty(document, 'hidden', { value, configurable: true })", is_hidden
        )
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        wait_until(
            lambda: (Room.from_json(stored_saves(page)[0][1], judge=JUDGE).due is None) == is_hidden, page
        )

    set_hidden(True)
    before = saved_game(page).round
    page.clock.fast_forward("10:00")
    set_hidden(False)
    assert saved_game(page).round == before
    page.clock.fast_forward("01:01")
    wait_until(lambda: saved_game(page).round > before, page)


def test_a_failed_download_says_so_and_can_be_tried_again(host, phone):
    host.faults = {"assets/referee-": "missing"}
    page = visit(phone, host, "referee.html")
    expect(page.locator("#loading-note")).to_contain_text("Non riesco a scaricare la pagina")
    for faults in ({"data-": "cut"}, {".wasm": "page"}, {"code-": "missing"}, {"engine-": "missing"}):
        (part,) = host.faults = faults
        forget_cached(page, part)
        asked = host.times_asked(part)
        page.click("#retry")
        wait_until(lambda: host.times_asked(part) > asked, page)  # noqa: B023
        expect(page.locator("#loading-note")).to_contain_text("Non riesco a scaricare l'arbitro")
    host.faults, host.asked = {}, []
    page.click("#retry")
    referee(page, "leone", "animale")
    expect(page.locator("#status")).to_have_text("Vale!")
    wait_until_kept(page)
    assert host.times_asked("data-") == 0  # it had arrived whole on an earlier try


def test_a_download_that_stalls_is_given_up(host, phone):
    host.faults = {"data-": "stalled"}
    page = phone.new_page()
    page.clock.install()
    page.goto(f"{host.url}/{SITE}/")
    wait_until(lambda: page.clock.fast_forward("00:31") or page.locator("#retry").is_visible(), page)
    expect(page.locator("#loading-note")).to_contain_text("Non riesco a scaricare l'arbitro")


def test_a_page_that_failed_before_an_update_tries_again_as_the_new_version(host, phone):
    host.faults = {"data-": "missing"}
    page = visit(phone, host)
    expect(page.locator("#retry")).to_be_visible()
    publish(host, "two")
    host.faults = {}
    page.click("#retry")
    wait_until_kept(page)
    assert page.title() == "ITZI two"


def test_a_file_of_the_right_size_with_the_wrong_content_is_not_kept(host, phone):
    (wasm,) = host.folder.rglob("*.wasm")
    whole = wasm.read_bytes()
    wasm.write_bytes(bytes(len(whole)))
    page = visit(phone, host)
    expect(page.locator("#loading-note")).to_contain_text("Non riesco a scaricare l'arbitro")
    # With no hash to check, the file reaches the worker, and fails there as it would in a browser that is too old.
    unhashed = phone.new_page()
    unhashed.add_init_script("delete Crypto.prototype.subtle; delete window.caches")
    unhashed.goto(page.url)
    expect(unhashed.locator("#loading-note")).to_contain_text("L'arbitro non parte")
    wasm.write_bytes(whole)
    page.click("#retry")
    wait_until_kept(page)


def cached(page):
    script = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url)"
    return page.evaluate(script)


def forget_cached(page, part):
    script = """async (part) => {
      for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const request of await cache.keys()) if (request.url.includes(part)) await cache.delete(request);
      }
    }"""
    page.evaluate(script, part)


def publish(host, version):
    """Turn the host's copy into another version, whose title and whose data's file name end in `version`."""
    folder = host.folder / "giochi" / "il mio itzi"
    renamed = {}
    for pattern in ("data-*.bin", "index-*.js", "referee-*.js"):
        (old,) = folder.glob(f"assets/{pattern}")
        renamed[old.name] = old.rename(old.with_name(pattern.replace("*", version))).name
    worker = folder / "service-worker.js"
    for path in (*folder.glob("*.html"), *folder.glob(f"assets/*-{version}.js"), worker):
        before = path.read_bytes()
        text = re.sub(r"<title>ITZI[^<]*", f"<title>ITZI {version}", before.decode())
        for old_name, name in renamed.items():
            text = text.replace(old_name, name)
        path.write_bytes(text.encode())
        worker.write_bytes(worker.read_bytes().replace(integrity(before), integrity(path.read_bytes())))


def integrity(content):
    return b64encode(sha256(content).digest())


def look_for_update(page):
    """Have the browser look now, as it does by itself after a visit. Gives the state in which the new version ends."""
    return page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => (worker.onstatechange = resolve));
      }
      return worker.state;
    }""")


def test_an_update_comes_whole_or_not_at_all_and_keeps_the_game(host, phone):
    page = visit(phone, host)
    wait_until_kept(page)
    start_game(page)
    game, first_files = saved_game(page), cached(page)

    publish(host, "two")
    for fault in ("cut", "page"):
        host.faults = {"data-two": fault}
        assert look_for_update(page) == "redundant"
    page.reload()
    expect(page.locator("#table b")).to_have_text(game.table.text)
    assert page.title() == "ITZI"

    host.faults = {}
    wait_until(
        lambda: look_for_update(page) == "activated" and any("data-two" in url for url in cached(page)), page
    )
    play_a_round(page)  # the page that is open goes on
    game = saved_game(page)
    host.is_down = True
    page.reload()
    expect(page.locator("#hand > *")).to_have_count(len(game.hand))
    assert (page.title(), saved_game(page)) == ("ITZI two", game)
    assert host.times_asked(".wasm") == 1  # what has not changed is not fetched again

    host.is_down = False
    publish(host, "three")
    assert look_for_update(page) == "activated"
    assert [url for url in cached(page) if "data-" in url and url in first_files] == []


def hold(page, button, guesses):
    page.evaluate("(guesses) => (window.guesses = guesses)", guesses)
    page.click(button, delay=400)


def test_speech_is_off_until_the_player_is_told_and_agrees(host, phone):
    phone.add_init_script(RECOGNISER)
    page = visit(phone, host, "referee.html")
    hold(page, "#talk", ["leone"])
    expect(page.locator("#speech-consent")).to_contain_text("possono mandare l'audio")
    assert accessibility_faults(page) == []
    page.get_by_text("No, scrivo").click()
    page.click("#speech")
    page.keyboard.press("Escape")
    expect(page.locator("#speech")).not_to_be_checked()
    hold(page, "#talk", ["leone"])
    page.click("#speech-yes")
    assert page.evaluate("starts") == []

    hold(page, "#talk-clue", ["e un animale"])
    expect(page.locator("#clue")).to_have_value("È un animale")
    guesses = ["le ore", "leone"]
    hold(page, "#talk", guesses)
    expect(page.locator("#message")).to_have_text(JUDGE.check_heard("animale", guesses).message)
    assert page.evaluate("starts") == [["it-IT", 5]] * 2
    hold(page, "#talk", None)
    expect(page.locator("#message")).to_contain_text("solo con la rete")
    referee(page, "gatto")
    expect(page.locator("#status")).to_have_text("Vale!")

    page.goto(f"{host.url}/{SITE}/")
    start_game(page)
    while not (word := right_word(game := saved_game(page))):
        play_a_round(page)
    hold(page, "#talk", [word])
    expect(page.locator("#hand > *")).to_have_count(len(game.hand) - 1)

    page.click("#open-menu")
    page.uncheck("#speech")
    page.keyboard.press("Escape")
    hold(page, "#talk", [word])
    expect(page.locator("#speech-consent")).to_be_visible()
    assert len(page.evaluate("starts")) == 1
