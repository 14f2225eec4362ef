"""The door and the lobby."""

from browsing import assert_fits, expect, needs_chromium, wait_until

from itzi_core import Variant

pytestmark = needs_chromium

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_table_from_the_door_to_a_rematch(sit):
    anna = sit("", "Anna")
    zoe = sit(anna.code, "<b>Zoë</b> 🦁")
    expect(anna["#variant option"]).to_have_text([variant.label for variant in Variant])
    anna.page.select_option("#variant", "colors")
    expect(zoe["#mode"]).to_have_text(f"{Variant.COLORS.label}. {Variant.COLORS.description}")
    expect(zoe["#variant"]).to_be_disabled()
    zoe.sees("#chooser", "Qui sceglie Anna")
    anna.page.select_option("#variant", "classic")
    anna.page.select_option("[name=difficulty]", "easy")
    expect(zoe["[name=difficulty]"]).to_have_value("easy")
    anna["#start"].click()
    for left in (5, 4, 3, 2, 1):
        zoe.has_cards(left)
        zoe.say(zoe.right_word())
    anna.sees("#winner", "Ha vinto <b>Zoë</b> 🦁!")
    zoe.sees("#winner", "Hai vinto tu!")
    assert_fits(anna.page, "#winner, #latest, #challenge, #start")
    anna["#start"].click()
    zoe.sees("#seats", "pronto")
    zoe["#start"].click()
    anna.has_cards(5)


def test_the_invitation_comes_first_and_can_be_shared(host, phone, sit):
    anna = sit("", "Anna", phone("navigator.share = async (shared) => { window.shared = shared; }"))
    link = f"{host.url}/#{anna.code}"
    expect(anna["#link"]).to_have_text(link)
    wait_until(lambda: anna["#qr"].evaluate("image => image.naturalWidth"))
    assert_fits(anna.page, "#qr, #link, #share, #shown-code, #start")
    assert anna["#invite"].bounding_box()["y"] < anna["#start"].bounding_box()["y"]
    anna["#share"].click()
    assert anna.page.evaluate("shared.url") == link


def test_without_https_the_link_is_copied(host, sit):
    url = f"http://phone.test:{host.port}"
    anna = sit("", "Anna", url=url)
    anna["#share"].click()
    anna.sees("#share-note", "Link copiato")
    anna.page.goto(url)
    anna["#code"].press("Control+V")
    expect(anna["#code"]).to_have_value(f"{url}/#{anna.code}")
    anna["#enter"].click()  # a whole link does for a code
    anna.sees("#seats .me", "Anna")


def test_the_link_is_the_one_that_the_server_gives(phone, sit):
    page = phone()
    page.route(
        lambda url: url.rpartition("/")[0].endswith("/v1/tables"),
        lambda route: route.fulfill(json={"link": "http://phone.test/#BCDFGH"}),
    )
    expect(sit("", "Anna", page)["#link"]).to_have_attribute("href", "http://phone.test/#BCDFGH")


def test_the_door_offers_a_table_for_as_long_as_it_exists(host, table):
    anna, _ = table("Anna", "Luca")
    anna.page.evaluate("code => localStorage['itzi / tables'] = JSON.stringify(['AAAAAA', code])", anna.code)
    anna.page.goto(host.url)
    expect(anna["#returns a"]).to_have_text([f"Torna al tuo tavolo {anna.code}"])
    assert_fits(anna.page, "#returns a, #name, #code, #enter, #door > button")
    anna["#returns a"].click()
    anna.has_cards(5)


def test_the_door_says_what_is_wrong(host, phone, table):
    anna, _ = table("Anna", "Luca")
    page = phone()
    page.route("**/v1/server", lambda route: route.abort())
    page.goto(host.url)
    expect(page.locator("#offline")).to_be_visible()
    page.unroute("**/v1/server")
    page.fill("#name", "anna")
    for code, why in (("123", "fatto di lettere"), ("AAAAAA", "tavolo"), (anna.code.lower(), "già preso")):
        page.fill("#code", code)
        page.click("#enter")
        expect(page.locator("#door-note")).to_contain_text(why)
    expect(page.locator("#offline")).to_be_hidden()


def test_a_browser_that_forbids_storage_can_play(host, phone):
    forbid = (
        "Object.defineProperty(window, name, { get() { throw new DOMException('no', 'SecurityError'); } })"
    )
    page = phone(f"for (const name of ['localStorage', 'sessionStorage']) {forbid}")
    page.goto(f"{host.url}/#{host.new_table(bots=1)}")
    page.fill("#name", "Anna")
    page.click("#enter")
    page.click("#start")
    page.fill("#answer", "asdfgh")
    page.press("#answer", "Enter")
    expect(page.locator("#hand > *")).to_have_count(6)


def test_the_hosts_own_cards_show_how_they_are_judged_and_are_dealt_again(table):
    anna, luca = table("Anna", "Luca", phones=2, start=False, hand_size=1)
    anna["#deck summary"].click()
    anna["#cards"].fill(f"1. Animali\r\n\r\n- {MARKUP}\nAnimali")
    anna["#save-cards"].click()
    luca["#deck summary"].click()
    expect(luca["#readings bdi"]).to_have_text(["Animali", MARKUP])
    expect(luca["#readings .badge"]).to_have_text(["per intero", "solo la lettera"])
    luca.sees("#readings", "È un animale")
    expect(luca["#cards"]).to_be_hidden()
    anna.page.reload()
    expect(anna["#cards"]).to_have_value(f"Animali\n{MARKUP}")

    anna["#deck summary"].click()
    anna["#cards"].fill(MARKUP)
    anna["#start"].click()  # without saving first
    luca.sees("#table b", MARKUP)
    luca.sees("#aside", "solo la lettera")
    luca.say(luca.view()["game"]["letters"][0] + "aburnello")
    anna["#yes"].click()
    luca["#start"].click()
    anna["#start"].click()
    expect(luca["#result"]).to_be_hidden()
    luca.sees("#table b", MARKUP)


def test_cards_that_are_refused_stay_in_the_box(table):
    anna, luca = table("Anna", "Luca", start=False)
    text = "È un fiore\n" + "Una carta lunghissima " * 5
    anna["#deck summary"].click()
    anna.sees("#cards-limits", "100 carte, di 80 caratteri")
    anna["#cards"].fill(text)
    anna["#start"].click()
    anna.sees("#cards-note", "riga 2")
    anna.sees("#note", "non sono salvate")
    luca.send("start")
    anna.sees("#seats", "pronto")
    anna.page.reload()
    expect(anna["#cards"]).to_have_value(text)
    assert anna.view()["phase"] == "lobby"


def test_themes_are_chosen_by_tapping_them(host, table):
    anna, _ = table("Anna", "Luca", start=False)
    themes = host.http.get("/v1/server").json()["themes"][:2]
    anna["#deck summary"].click()
    for theme in themes:
        anna[f"#themes [value={theme['id']}]"].check()
    expect(anna["#deck-summary"]).to_have_text(", ".join(theme["label"] for theme in themes))
    assert anna.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    anna["#start"].click()
    anna.has_cards(5)
    clue = anna.view()["game"]["table"]["clue_id"]
    theme_of = {one["id"]: one["theme"] for one in host.http.get("/v1/clues").json()}
    assert theme_of[clue] in [theme["id"] for theme in themes]
