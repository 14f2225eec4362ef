import shutil
from importlib.util import find_spec

from support import needs

from itzi_core.curation import review

ZOE = "<b>Zoë</b>"
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


def two_player_game(browser, url, expect):
    errors, pages = [], []
    for name in (ZOE, "Luca"):
        page = browser.new_context(viewport={"width": 360, "height": 700}).new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        page.fill("#name", name)
        page.click("#join button")
        expect(page.locator("#people .me bdi")).to_have_text(name)
        pages.append(page)
    zoe, luca = pages

    def say(page, answer):
        page.fill("#answer", answer)
        page.press("#answer", "Enter")

    def holds(page, cards):
        expect(page.locator("#hand .card")).to_have_count(cards)

    luca.select_option("#variant", "combo")
    luca.click("#start")
    expect(zoe.locator("#hand .face")).to_have_count(10)

    say(zoe, "non <i>tavolo</i>")
    expect(luca.locator("#latest")).to_have_text(
        f"{ZOE} riprende la carta. Una negazione non vale come risposta."
    )
    holds(zoe, 6)
    hands = [page.inner_text("#hand") for page in pages]
    zoe.reload()
    holds(zoe, 6)
    assert zoe.inner_text("#hand") == hands[0] != hands[1]
    assert zoe.evaluate("document.documentElement.scrollWidth") <= 360

    letter = zoe.locator("#hand .letter:not(.off)").first.inner_text()[0]
    say(zoe, f"{letter}urlipotti <i>zurlo</i>")
    expect(luca.locator("#question")).to_contain_text("<i>zurlo</i>")
    luca.click("#rule-yes")
    for cards in range(5, 0, -1):
        holds(zoe, cards)
        zoe.evaluate("document.getElementById('note').textContent = ''")
        zoe.click("#hint")
        expect(zoe.locator("#note")).to_contain_text("«")
        say(zoe, zoe.inner_text("#note").split("«")[1].rstrip("»."))
    expect(luca.locator("#winner")).to_have_text(f"🏆 Vince {ZOE}!")

    luca.check("#reverse")
    luca.click("#start")
    expect(zoe.locator("#hand .clue")).to_have_count(5)
    assert errors == []


@needs(shutil.which("chromium") and find_spec("playwright"), "chromium and playwright")
def test_a_two_player_game_in_chromium(server, tmp_path):
    from playwright.sync_api import expect, sync_playwright

    with sync_playwright() as playwright:
        two_player_game(
            playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE), server, expect
        )
    assert [doubt.ruled_right for doubt in review(tmp_path / "verdicts.jsonl")] == [1]
