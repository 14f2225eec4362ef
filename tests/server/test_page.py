"""The page, in real Chromium, at the size of a phone."""

import shutil
import sqlite3
from contextlib import closing
from importlib.util import find_spec

import pytest
from support import JUDGE, needs, needs_voice, spoken

from itzi_core import Color, Variant

pytestmark = needs(shutil.which("chromium") and find_spec("playwright"), "Chromium and Playwright")
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
#: What a phone's keyboard leaves of its screen.
KEYBOARD_OPEN = {"width": 375, "height": 420}


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def table(browser, serve, expect):
    """Makes a table with some settings, and gives a phone for each name, in a game that has begun."""
    server, phones, faults = serve("--db", "tables.sqlite", "--log", "log.jsonl"), [], []

    def sit(code, name):
        phones.append(page := browser.new_context(viewport=KEYBOARD_OPEN).new_page())
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(f"{server.url}/#{code}")
        page.fill("#name", name)
        page.click("#enter")
        expect(page.locator(".chip.me")).to_contain_text(name)
        return page

    def table(*names, start=True, **settings):
        code = server.http.post("/v1/tables", json=settings).json()["code"]
        pages = [sit(code, name) for name in names]
        if start:
            pages[0].click("#start")
            for page in pages:
                expect(page.locator("#table > *")).to_be_visible()
        return pages

    table.server, table.sit = server, lambda page, name: sit(page.url.partition("#")[2], name)
    yield table
    for page in phones:
        page.context.close()
    assert faults == []


def letters(page):
    return "".join(text[0] for text in page.locator("#hand .letter:not(.off)").all_inner_texts())


def clue(page):
    return page.inner_text("#table b")


def right_word(page):
    return JUDGE.hints(clue(page), letters=letters(page))[0]


def doubtful_word(page):
    words = (letter + ending for letter in letters(page) for ending in ("urlipotto", "aburnello"))
    return next(word for word in words if JUDGE.check(clue(page), word).status == "unsure")


def say(page, word):
    page.fill("#answer", word)
    page.press("#answer", "Enter")


def cards(page):
    return page.locator("#hand .face")


def test_a_table_from_the_door_to_a_rematch(browser, table, expect):
    anna = table.sit(type("Nowhere", (), {"url": "#"}), "Anna")
    zoe = table.sit(anna, "<b>Zoë</b> 🦁")
    assert anna.evaluate("document.getElementById('qr').naturalWidth") > 0
    anna.select_option("[name=variant]", "combo")
    expect(zoe.locator("[name=variant]")).to_have_value("combo")
    expect(zoe.locator("[name=variant]")).to_be_disabled()
    anna.select_option("[name=variant]", "classic")
    expect(zoe.locator("#mode")).to_contain_text("Classica")
    anna.click("#start")
    for left in (10, 8, 6, 4, 2):
        expect(cards(zoe)).to_have_count(left)
        assert zoe.locator("#strip").bounding_box()["y"] + 68 <= KEYBOARD_OPEN["height"]
        say(zoe, right_word(zoe))
    expect(anna.locator("#winner")).to_contain_text("Ha vinto <b>Zoë</b> 🦁!")
    anna.click("#start")
    expect(zoe.locator("#seats")).to_contain_text("pronto")
    expect(zoe.locator("#winner")).to_be_visible()
    zoe.click("#start")
    expect(cards(anna)).to_have_count(10)


def test_the_others_vote_and_an_answer_waits_its_turn(table, expect, tmp_path):
    anna, luca, zoe = table("Anna", "Luca", "Zoe", difficulty="easy")
    word, right = doubtful_word(anna), right_word(zoe)
    say(anna, word)
    expect(luca.locator("#no")).to_have_text(f"Non vale «{word}»")
    expect(anna.locator("#ballot")).to_be_hidden()
    say(zoe, right)
    expect(zoe.locator("#latest")).to_contain_text(f"In attesa: «{right}»")
    say(zoe, right)
    luca.click("#no")
    zoe.click("#no")
    expect(cards(anna)).to_have_count(12)
    expect(cards(zoe)).to_have_count(8)
    expect(luca.locator("#challenge")).to_have_text(f"Contesta «{right}»")
    luca.click("#challenge")
    anna.click("#yes")
    expect(luca.locator("#latest")).to_contain_text("vale.")
    expect(luca.locator("#challenge")).to_be_disabled()
    expect(cards(zoe)).to_have_count(8)
    assert (tmp_path / "log.jsonl").read_text().count('"ruled"') == 2


def test_idle_people_block_nothing(table, expect):
    anna, _ = table("Anna", "Luca", difficulty="easy", round_seconds=6, vote_seconds=1)
    first = clue(anna)
    say(anna, doubtful_word(anna))
    expect(anna.locator("#history")).to_contain_text("non conta: nessuna penalità")
    expect(anna.locator("#table b")).not_to_have_text(first)
    expect(cards(anna)).to_have_count(10)


def test_a_double_tap_skips_one_clue_and_a_dropped_player_is_not_waited_for(table, expect):
    anna, luca = table("Anna", "Luca")
    anna.click("#pass")
    luca.goto("about:blank")
    expect(anna.locator("#history li")).to_have_count(1)
    expect(anna.locator("#seats")).to_contain_text("assente")
    expect(anna.locator("#pass")).to_be_enabled()
    anna.dblclick("#pass", delay=120)
    expect(anna.locator("#pass")).to_be_enabled()
    expect(anna.locator("#history li")).to_have_count(2)
    luca.go_back()
    expect(cards(luca)).to_have_count(10)


def test_an_answer_over_a_dead_line_is_sent_again_and_counts_once(table, expect):
    anna, luca = table("Anna", "Luca")
    sent = []

    def lose_the_first_reply(route):
        sent.append(route.fetch())
        route.abort() if len(sent) < 3 else route.fulfill(response=sent[-1])

    anna.route("**/commands", lose_the_first_reply)
    say(anna, "asdfgh")
    expect(anna.locator("#latest")).to_contain_text("In attesa: «asdfgh»")
    expect(anna.locator("#latest")).not_to_contain_text("In attesa")
    assert (len(sent), cards(anna).count(), luca.locator("#history li").count()) == (3, 12, 1)


def test_a_restart_keeps_two_tables_apart(table, expect):
    (anna, luca), (zoe, _) = table("Anna", "Luca"), table("Zoe", "Ugo")
    say(anna, right_word(anna))
    expect(cards(anna)).to_have_count(8)
    word = right_word(zoe)
    table.server.kill()
    expect(luca.locator("#offline")).to_be_visible()
    say(zoe, word)
    table.server.start()
    expect(cards(zoe)).to_have_count(8)
    expect(luca.locator("#offline")).to_be_hidden()
    expect(luca.locator("#seats")).to_contain_text("Anna4")
    assert "Zoe" not in luca.inner_text("body")


def test_a_word_belongs_to_the_clue_on_which_it_was_begun(table, expect):
    anna, luca = table("Anna", "Luca")
    word = right_word(luca)
    anna.type("#answer", "t")
    say(luca, word)
    expect(anna.locator("#answer")).to_have_class("stale")
    anna.type("#answer", "onno\n")
    expect(anna.locator("#latest")).to_contain_text("arriva tardi")
    anna.type("#answer", right_word(anna) + "\n")
    expect(cards(anna)).to_have_count(8)


def test_hints_fit_the_chosen_card_and_all_see_them(table, expect):
    anna, luca = table("Anna", "Luca", hints="whole", difficulty="easy")
    cards(anna).nth(7).click()
    anna.click("#hint")
    expect(luca.locator("#latest")).to_contain_text("Aiuto per Anna")
    say(anna, luca.inner_text("#latest").partition(": ")[2])
    expect(cards(anna)).to_have_count(8)


def test_the_host_removes_and_gives_back_seats_and_latecomers_are_dealt_in(table, expect):
    anna, luca = table("Anna", "Luca")
    zoe, hand = table.sit(anna, "Zoe"), letters(luca)
    expect(cards(zoe)).to_have_count(10)
    assert zoe.locator("#seats button").count() == 0
    luca.close()
    anna.click("#seats button.away")
    anna.click("#release")
    expect(anna.locator("#dialog")).to_be_hidden()
    anna.wait_for_timeout(300)
    again = table.sit(anna, "Luca")
    expect(cards(again)).to_have_count(10)
    assert letters(again) == hand
    anna.click("#seats button:has-text('Zoe')")
    anna.click("#confirm")
    expect(zoe.locator("#door-note")).to_contain_text("non è più tuo")


def test_reverse_against_a_bot(table, expect):
    (anna,) = table("Anna", reverse=True, bots=1, pace=1)
    expect(anna.locator("#mode")).to_contain_text("al contrario")
    for card in anna.locator("#hand .clue").all():
        expect(card).to_be_in_viewport(ratio=1)
    expect(anna.locator("#history li.good").first).to_contain_text("] Bot 1 scarta")


def test_the_variants_are_the_servers_and_a_clue_names_its_colours(table, expect):
    anna, _ = table("Anna", "Luca", start=False)
    expect(anna.locator("[name=variant] option")).to_have_text([variant.label for variant in Variant])
    anna.select_option("[name=variant]", "colors")
    expect(anna.locator("#mode")).to_have_text(f"{Variant.COLORS.label}. {Variant.COLORS.description}")
    anna.click("#start")
    expect(anna.locator("#table .band")).to_have_count(2)
    for band in anna.locator("#table .band").all():
        color = Color(band.get_attribute("class").removeprefix("band "))
        expect(band.locator("small")).to_have_text(color.label)


def test_the_page_waits_for_a_server_that_does_not_answer_at_first(browser, serve, expect):
    page = browser.new_context().new_page()
    page.route("**/v1/server", lambda route: route.abort())
    page.goto(serve().url)
    expect(page.locator("#offline")).to_be_visible()
    page.unroute("**/v1/server")
    expect(page.locator("#door")).to_be_visible()
    expect(page.locator("#offline")).to_be_hidden()
    page.context.close()


def test_the_referee_page(browser, serve, expect):
    page = browser.new_context(viewport=KEYBOARD_OPEN).new_page()
    page.goto(f"{serve().url}/referee")
    expect(page.locator("#voice-note")).to_contain_text("--voice")
    for clue, letters, word, shown in (
        ("Animali", "", "l'elefnate", ["E", "Vale!", "elefante"]),
        ("frutto", "s p q r", "ananas", ["A", "Non vale", "ananas"]),
        ("È un formaggio francese", "B", "brie <i>", ["B", "Decidete voi", "brie <i>"]),
    ):
        page.fill("#letters", letters)
        page.fill("#clue", clue)
        page.press("#clue", "Enter")
        expect(page.locator("#message")).to_contain_text("«È un")
        say(page, word)
        expect(page.locator("#initial, #status, #word")).to_have_text(shown)
    page.context.close()


@pytest.fixture
def talker(browser):
    """A phone whose microphone hears one word, once. To it, phone.test is this machine without HTTPS."""
    browsers = []

    def talker(word):
        fakes = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
        sound = spoken(f'<speak><break time="600ms"/>{word}</speak>')
        fakes += [f"--use-file-for-fake-audio-capture={sound}%noloop"]
        fakes += ["--host-resolver-rules=MAP phone.test 127.0.0.1", "--no-proxy-server"]
        browsers.append(
            browser.browser_type.launch(executable_path=shutil.which("chromium"), args=FLAGS + fakes)
        )
        return browsers[-1].new_context(viewport=KEYBOARD_OPEN).new_page()

    yield talker
    for one in browsers:
        one.close()


def hold_to_talk(page, expect):
    page.hover("#talk")
    page.mouse.down()
    expect(page.locator("#talk.talking")).to_be_visible()
    page.wait_for_timeout(2500)
    page.mouse.up()


@needs_voice
def test_hold_to_talk(serve, talker, expect):
    server, page = serve("--voice"), talker("elefante")
    page.goto(f"{server.url}/referee")
    page.fill("#clue", "È un animale")
    page.press("#clue", "Enter")
    hold_to_talk(page, expect)
    expect(page.locator("#initial, #status")).to_have_text(["E", "Vale!"])

    page.goto(server.url.replace("127.0.0.1", "phone.test") + "/referee")
    expect(page.locator("#voice-note")).to_contain_text("solo con HTTPS")

    anna, _ = server.table("Anna", "Luca")
    anna.send("start")
    game = anna.view()["game"]
    answers = JUDGE.hints(game["table"]["clue_id"], letters=game["letters"], limit=10)
    word = max(filter(str.isalpha, answers), key=len)  # one long word is what Whisper hears best
    page = talker(word)
    page.goto(server.url)
    page.evaluate("([code, token]) => localStorage.setItem(`itzi / ${code}`, token)", [anna.code, anna.token])
    page.goto(f"{server.url}/#{anna.code}")
    hold_to_talk(page, expect)
    expect(page.locator("#latest")).to_contain_text("Anna scarta una carta")


def test_a_table_that_cannot_be_opened_says_so_and_keeps_the_seat(table, expect):
    anna, _ = table("Anna", "Luca")

    def restart_after(script):
        table.server.kill()
        with closing(sqlite3.connect("tables.sqlite")) as db:
            db.executescript(script)
        table.server.start()

    restart_after("UPDATE tables SET tokens = 'x' || tokens")
    expect(anna.get_by_text("è danneggiato")).to_be_visible()
    assert "cannot be opened" in table.server.take_errors()
    restart_after("UPDATE tables SET tokens = substr(tokens, 2)")
    anna.reload()
    expect(anna.locator(".chip.me")).to_contain_text("Anna")
