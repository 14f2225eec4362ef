"""The page for a table that plays with the printed cards."""

import re

import pytest
from browsing import accessibility_faults, assert_fits, expect, needs_axe, needs_chromium
from support import JUDGE, needs_voice, spoken

pytestmark = needs_chromium

PARTS = "header > *, form > *, #reading, #headline > *, #heard, #message, #verdict button, #talk, #voice-note"
FAKE_MICROPHONE = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
FRUIT = "È un frutto"


@pytest.fixture
def page(host, phone):
    page = phone()
    page.goto(f"{host.url}/referee")
    expect(page.locator("#voice-note")).to_contain_text("--voice")
    return page


def pick(page, clue):
    page.fill("#clue", clue)
    page.press("#clue", "Enter")
    expect(page.locator("#reading .badge")).to_be_visible()


def ask(page, word, status, letters=None):
    if letters is not None:
        page.fill("#letters", letters)
    page.fill("#answer", word)
    page.press("#answer", "Enter")
    expect(page.locator("#status")).to_have_text(status)


def hold_to_talk(page, button="#talk", milliseconds=2500):
    page.hover(button)
    page.mouse.down()
    expect(page.locator(f"{button}.talking")).to_be_visible()
    page.wait_for_timeout(milliseconds)  # the time that the word takes to be said
    page.mouse.up()


def test_the_three_verdicts_and_how_each_card_was_read(page):
    for clue, reading, letters, word, shown in (
        ("Animali", "«È un animale»", "", "l'elefnate", ["E", "Vale!", "elefante"]),
        ("frutto", "per intero", "s p q r", "ananas", ["A", "Non vale", "ananas"]),
        ("<i>Piace a zia Pina", "solo la lettera", "B", "brie <i>", ["B", "Decidete voi", "brie <i>"]),
    ):
        pick(page, clue)
        expect(page.locator("#reading")).to_contain_text(reading)
        ask(page, word, shown[1], letters)
        expect(page.locator("#initial, #status, #word")).to_have_text(shown)
        assert_fits(page, PARTS)


def test_a_ruling_is_remembered_for_its_clue_in_any_form_and_after_a_reload(page):
    pick(page, FRUIT)
    ask(page, "zurlipo", "Decidete voi")
    page.click("#yes")
    expect(page.locator("#status")).to_have_text("Vale!")
    page.reload()
    pick(page, "frutto")
    ask(page, "gli zurlipi", "Vale!")
    expect(page.locator("#message")).to_contain_text("già deciso voi")
    ask(page, "zurlipo", "Non vale", letters="ABCD")
    pick(page, "È un animale")
    ask(page, "zurlipo", "Decidete voi")


def test_a_ruling_can_be_changed_and_forgotten(page):
    pick(page, FRUIT)
    ask(page, "pomodoro", "Decidete voi")
    page.click("#no")
    ask(page, "pomodori", "Non vale")
    page.click("#overrule")
    ask(page, "pomodoro", "Vale!")
    page.click("#open-rulings")
    expect(page.locator("#ruling-list li")).to_have_count(1)
    page.get_by_role("button", name="Dimentica").click()
    page.keyboard.press("Escape")
    ask(page, "pomodoro", "Decidete voi")


def test_overruling_the_judge_does_not_mend_a_wrong_letter(page):
    pick(page, FRUIT)
    ask(page, "peperone", "Non vale")
    page.click("#overrule")
    ask(page, "peperone", "Vale!", letters="P")
    ask(page, "peperone", "Non vale", letters="ABCD")
    expect(page.locator("#overrule")).to_be_hidden()


def test_the_rulings_are_exported_for_review(page, itzi):
    pick(page, FRUIT)
    for word, button in (("zurlipo", "#yes"), ("pomodoro", "#no")):
        ask(page, word, "Decidete voi")
        page.click(button)
    page.click("#open-rulings")
    with page.expect_download() as download:
        page.click("#export")
    download.value.save_as(download.value.suggested_filename)
    review = itzi("lexicon", "review", "itzi-decisioni.jsonl")
    assert (review.code, review.err) == (0, "")
    assert "zurlipo" in review.out


def test_a_new_clue_clears_the_word_and_the_letters(page):
    page.fill("#letters", "MP")  # before the first clue, they can only be meant for it
    pick(page, FRUIT)
    ask(page, "arancia", "Non vale")
    page.fill("#clue", "È un animale")
    for box in ("#answer", "#letters"):
        expect(page.locator(box)).to_have_value("")
    expect(page.locator("#status")).to_be_hidden()
    ask(page, "leone", "Vale!")


def test_a_slow_verdict_is_not_shown_under_the_next_clue(page):
    held = []
    pick(page, FRUIT)
    page.route("**/v1/check", lambda route: held.append(route))
    page.fill("#answer", "mela")
    page.press("#answer", "Enter")
    pick(page, "È un animale")
    with page.expect_request_finished():
        held[0].continue_()
    pick(page, "È un animale")
    expect(page.locator("#status")).to_be_hidden()


def test_what_was_heard_is_shown_beside_what_it_was_taken_for(host, launch, phone):
    """The test stands in for the recogniser, so that it can choose the guesses."""
    page = phone(browser=launch(*FAKE_MICROPHONE))

    def hear(route, reply, heard):
        page.route(f"**/v1/{route}/audio*", lambda route: route.fulfill(json=reply.json() | {"heard": heard}))

    def hear_word(*heard):
        asked = {"clue": "È una verdura", "heard": heard, "keys": True}
        hear("check", host.http.post("/v1/check", json=asked), heard)
        hold_to_talk(page, milliseconds=300)

    page.route("**/v1/server", lambda route: route.fulfill(json={"voice": True}))
    page.goto(f"{host.url}/referee")
    hear("clue", host.http.get("/v1/clue", params={"text": "verdura"}), ["E una verdure."])
    hold_to_talk(page, "#talk-clue", 300)
    expect(page.locator("#heard")).to_have_text(
        "Ho sentito «E una verdure», e l'ho preso per «È una verdura»."
    )
    hear_word("Bisello", "bisello!")
    expect(page.locator("#heard")).to_have_text("Ho sentito «Bisello», e l'ho preso per «pisello».")
    hear_word("tavolo", "sedia", "cuscino")
    expect(page.locator("#status")).to_have_text("Ripeti?")
    assert_fits(page, PARTS)
    page.click("#yes")
    expect(page.locator("#message")).to_contain_text("solo per questa volta")
    expect(page.locator("#open-rulings")).to_have_text("Decisioni")


@needs_axe
def test_axe_finds_nothing_serious(page):
    pick(page, FRUIT)
    for word, status in (("mela", "Vale!"), ("sedia", "Non vale"), ("pomodoro", "Decidete voi")):
        ask(page, word, status)
        assert accessibility_faults(page) == []
    page.click("#yes")
    page.click("#open-rulings")
    assert accessibility_faults(page) == []


@needs_voice
def test_hold_to_talk(serve, launch, phone):
    server = serve("--voice")

    def phone_that_hears(word):
        sound = spoken(f'<speak><break time="600ms"/>{word}</speak>')
        return phone(browser=launch(*FAKE_MICROPHONE, f"--use-file-for-fake-audio-capture={sound}%noloop"))

    page = phone_that_hears("elefante")
    page.goto(f"{server.url}/referee")
    pick(page, "Animali")
    hold_to_talk(page)
    expect(page.locator("#initial, #status")).to_have_text(["E", "Vale!"])
    expect(page.locator("#heard")).to_have_text(re.compile("Ho sentito «.+», e l'ho preso per «.lefante»"))
    assert_fits(page, PARTS)
    ask(page, "zurlipo di montagna con le ruote quadrate", "Decidete voi")
    assert_fits(page, PARTS)
    page.goto(server.url.replace("127.0.0.1", "phone.test") + "/referee")
    expect(page.locator("#voice-note")).to_contain_text("solo con HTTPS")

    anna, _ = server.table("Anna", "Luca")
    anna.send("start")
    game = anna.view()["game"]
    answers = JUDGE.hints(game["table"]["clue_id"], letters=game["letters"], limit=10)
    page = phone_that_hears(max(filter(str.isalpha, answers), key=len))  # Whisper hears one long word best
    page.goto(server.url)
    page.evaluate("([code, token]) => localStorage.setItem(`itzi / ${code}`, token)", [anna.code, anna.token])
    page.goto(f"{server.url}/#{anna.code}")
    hold_to_talk(page)
    expect(page.locator("#mine")).to_contain_text("Giusto")
