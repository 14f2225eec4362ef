"""The answer box never eats or replays a word, and the page keeps up over a bad line."""

import pytest
from browsing import PATIENCE, expect, needs_chromium, wait_until

pytestmark = needs_chromium

MASHED = "asdfgh"
#: What a proxy, a filter or a browser's policy may do to a WebSocket.
BLOCKED_SOCKETS = {
    "refused": "window.WebSocket = class { constructor() { setTimeout(() => this.onclose?.()); } close() {} }",
    "silent": "window.WebSocket = class { close() {} }",
    "forbidden": "window.WebSocket = class { constructor() { throw new DOMException('no', 'SecurityError'); } }",
}


def next_clue(rival, watcher):
    rival.play(rival.right_word())
    watcher.catch_up()


def wait_for_selection(person):
    wait_until(lambda: person["#answer"].evaluate("box => box.selectionEnd > box.selectionStart"))


def cards_of(person):
    return len(person.view()["game"]["hand"])


def seconds(person):
    return int(person["#seconds"].text_content())


class AndroidKeyboard:
    """It sends no keys. It holds the word as a composition, which it replaces whole at each letter."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def compose(self, *texts):
        for text in texts:
            selection = {"selectionStart": len(text), "selectionEnd": len(text)}
            self._session.send("Input.imeSetComposition", {"text": text, **selection})


@pytest.fixture
def pair(table, phone):
    """Anna's page has a clock that a test can stop, so that a slow machine makes no pause in her typing."""
    page = phone()
    page.clock.install()
    return table("Anna", "Luca", page=page, difficulty="easy")


def stop_time(person):
    """The clock can only be stopped in the future. The page takes that jump for a nap, and connects again."""
    person.page.clock.pause_at(person.page.evaluate("Date.now()") / 1000 + PATIENCE)
    person.page.clock.run_for(2500)


def test_a_word_that_is_finished_after_its_clue_costs_nothing_and_stays(pair):
    anna, luca = pair
    stop_time(anna)
    anna["#answer"].press_sequentially("asd")
    next_clue(luca, anna)
    anna["#answer"].press_sequentially("fgh\n\n")
    anna.sees("#mine", f"«{MASHED}» arriva tardi")
    expect(anna["#answer"]).to_have_value(MASHED)
    assert cards_of(anna) == 5
    anna.page.clock.resume()
    anna["#answer"].press_sequentially(anna.right_word() + "\n")
    anna.has_cards(4)


def test_a_stale_word_is_played_on_the_new_clue_if_the_player_insists(pair):
    anna, luca = pair
    anna["#answer"].fill(MASHED)
    next_clue(luca, anna)
    anna["#answer"].press("Enter")
    anna.page.clock.run_for(1000)
    anna["#answer"].press("Enter")
    anna.has_cards(6)


def test_the_next_word_replaces_a_leftover(pair):
    anna, luca = pair
    anna["#answer"].press_sequentially("ton")
    next_clue(luca, anna)
    wait_for_selection(anna)
    expect(anna["#answer"]).to_have_value("ton")
    anna.page.keyboard.type(anna.right_word() + "\n")
    anna.has_cards(4)


def test_a_composed_word_keeps_its_clue(pair):
    anna, luca = pair
    keyboard = AndroidKeyboard(anna.page)
    stop_time(anna)
    keyboard.compose("a", "as", "asd")
    next_clue(luca, anna)
    keyboard.compose("asdf", "asdfg", MASHED)
    anna["#say button"].first.click()
    anna.sees("#mine", f"«{MASHED}» arriva tardi")
    assert cards_of(anna) == 5


def test_a_composed_word_replaces_a_leftover_and_is_not_written_back(pair):
    anna, luca = pair
    keyboard = AndroidKeyboard(anna.page)
    keyboard.compose("t", "to", "ton")
    next_clue(luca, anna)
    wait_for_selection(anna)
    word = anna.right_word()
    keyboard.compose(*(word[: length + 1] for length in range(len(word))))
    expect(anna["#answer"]).to_have_value(word)
    stop_time(anna)
    anna["#say button"].first.click()
    keyboard.compose(word)
    anna.has_cards(4)
    expect(anna["#answer"]).to_have_value("")
    expect(anna["#answer"]).to_be_focused()


def test_a_reload_keeps_a_draft_with_its_clue_and_does_not_bring_back_a_played_word(table):
    anna, luca = table("Anna", "Luca", difficulty="easy")
    anna["#answer"].fill(MASHED)
    anna.page.reload()
    expect(anna["#answer"]).to_have_value(MASHED)
    anna["#answer"].press("Enter")
    anna.has_cards(6)
    anna.page.reload()
    anna.has_cards(6)
    expect(anna["#answer"]).to_have_value("")

    anna["#answer"].fill(MASHED)
    anna.page.goto("about:blank")
    luca.play(luca.right_word())
    anna.page.go_back()
    anna.catch_up()
    anna["#answer"].press("Enter")
    anna.sees("#mine", "arriva tardi")
    assert cards_of(anna) == 6


def test_a_second_word_stays_in_the_box_while_the_first_waits(table):
    anna, luca = table("Anna", "Luca", difficulty="easy")
    first, second = anna.doubtful_word(), anna.right_word()
    anna.say(first)
    anna.sees("#mine", "va ai voti")
    anna.say(second)
    anna.sees("#note", "già una risposta in attesa")
    luca.vote(False)
    anna.sees("#mine", f"«{first}» ha avuto un no")
    expect(anna["#answer"]).to_have_value(second)
    assert cards_of(anna) == 5
    anna["#answer"].press("Enter")
    anna.has_cards(4)


def test_a_word_that_the_server_refuses_comes_back_to_the_box(table):
    anna, _ = table("Anna", "Luca")
    refusal = {"code": "already_waiting", "message": "Hai già una risposta in attesa."}
    anna.page.route("**/commands", lambda route: route.fulfill(status=409, json=refusal))
    anna.say("leone")
    anna.sees("#mine", "«leone» non è partita. Hai già")
    expect(anna["#answer"]).to_have_value("leone")


def test_a_word_whose_replies_are_lost_is_sent_again_and_counts_once(table):
    anna, _ = table("Anna", "Luca")
    replies = []

    def lose_two_replies(route):
        replies.append(route.fetch())
        route.abort() if len(replies) < 3 else route.fulfill(response=replies[-1])

    anna.page.route("**/commands", lose_two_replies)
    anna.say(MASHED)
    wait_until(lambda: len(replies) == 3, anna.page)
    anna.sees("#mine", "Peschi una carta")
    assert cards_of(anna) == 6


def test_an_unsent_word_outlasts_a_reload_and_is_late_for_a_new_clue(table):
    anna, luca = table("Anna", "Luca", difficulty="easy")
    anna.page.route("**/commands", lambda route: route.abort())
    anna.say(MASHED)
    anna.sees("#mine", f"In attesa: «{MASHED}»")
    anna.page.reload()
    anna.sees("#mine", f"In attesa: «{MASHED}»")
    next_clue(luca, anna)
    anna.page.unroute("**/commands")
    anna.sees("#mine", f"«{MASHED}» arriva tardi: nessuna penalità")
    assert cards_of(anna) == 5


def test_the_clock_stands_while_the_line_is_down_and_a_word_waits_for_it(host, pair):
    anna, _ = pair
    word = anna.right_word()
    host.stop()
    try:
        expect(anna["#offline"]).to_be_visible()
        before = seconds(anna)
        anna.page.clock.run_for(5000)
        assert seconds(anna) == before
        anna["#answer"].fill(word)
        anna["#answer"].press("Enter")
    finally:
        host.start()
    anna.has_cards(4)
    expect(anna["#offline"]).to_be_hidden()
    expect(anna["#clock"]).not_to_contain_class("stopped")


def test_the_clock_is_right_after_the_page_was_frozen(host, pair):
    """The page sleeps for 100 seconds and the table goes on for 200, so only a fresh view can put it right."""
    anna, _ = pair
    host.skip(200)
    anna.page.clock.fast_forward(100_000)
    wait_until(lambda: seconds(anna) <= 400)
    assert seconds(anna) == pytest.approx(anna.view()["seconds_left"], abs=20)


@pytest.mark.parametrize("blocked", BLOCKED_SOCKETS)
def test_without_websockets_the_page_polls(phone, table, blocked):
    anna, luca = table("Anna", "Luca", page=phone(BLOCKED_SOCKETS[blocked]), hand_size=2, difficulty="easy")
    luca.play(luca.right_word())
    anna.sees("#latest", "Luca scarta una carta")
    anna.say(anna.right_word())
    anna.has_cards(1)
    expect(anna["#history li"]).to_have_count(2)
    expect(anna["#offline"]).to_be_hidden()
    luca.send("leave")
    anna.sees("#winner", "Hai vinto")


def test_the_pages_work_under_any_path_and_call_no_other_site(host, phone):
    page, asked = phone(BLOCKED_SOCKETS["refused"]), []
    base = f"{host.url}/giochi/itzi/"

    def as_a_proxy_would(route):
        asked.append(route.request.url)
        is_ours = route.request.url.startswith(base)
        route.continue_(url=route.request.url.replace(base, f"{host.url}/")) if is_ours else route.abort()

    page.route("**/*", as_a_proxy_would)
    page.goto(base)
    page.get_by_text("Qui c'è l'arbitro").click()
    expect(page.locator("#clues option").first).to_be_attached()
    page.click(".logo")
    page.fill("#name", "Anna")
    page.click("#enter")
    expect(page.locator("#seats .me")).to_be_visible()
    assert [url for url in asked if not url.startswith(base)] == []
