"""The tests of a file share one Chromium and one server. Any error in a page fails its test."""

import logging

import pytest
from browsing import CHROMIUM, KEYBOARD_OPEN, PATIENCE, Host, Person, expect

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
#: To the browser, phone.test is this machine without HTTPS, as a server on a home network is to a phone.
HOME_NETWORK = ["--host-resolver-rules=MAP phone.test 127.0.0.1", "--no-proxy-server"]


@pytest.fixture(scope="module")
def launch():
    """Starts a Chromium, with some more flags. Playwright ends with the file, as it owns the thread's event loop."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(
            executable_path=CHROMIUM, args=[*QUIET, *HOME_NETWORK, *flags]
        )


@pytest.fixture(scope="module")
def browser(launch):
    return launch()


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    host = Host(tmp_path_factory.mktemp("server"))
    yield host
    host.stop()


@pytest.fixture
def phone(browser, caplog):
    """Opens a page in a browser of its own. `script` runs before the page's scripts do."""
    pages, faults = [], []

    def note_fault(message):
        """A request that fails is logged too, and many tests make one fail."""
        is_of_the_line = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        if message.type == "error" and not is_of_the_line:
            faults.append(message.text)

    def phone(script="", *, browser=browser, **options):
        context = browser.new_context(**{"viewport": KEYBOARD_OPEN, "reduced_motion": "reduce"} | options)
        context.set_default_timeout(1000 * PATIENCE)
        context.add_init_script(script)
        pages.append(page := context.new_page())
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", note_fault)
        return page

    yield phone
    for page in pages:
        page.context.close()
    assert faults == []
    assert [one.getMessage() for one in caplog.get_records("call") if one.levelno >= logging.ERROR] == []


@pytest.fixture
def sit(host, phone):
    """Seats someone through the door of their own phone. With no code, they make a table."""

    def sit(code, name, page=None, url=host.url):
        page = page or phone()
        page.goto(f"{url}/#{code}")
        page.fill("#name", name)
        page.click("#enter")
        expect(page.locator("#room")).to_be_visible()
        expect(page.locator("#seats .me")).to_contain_text(name)
        code = page.url.partition("#")[2]
        person = Person(host, code, name, page.evaluate("code => localStorage[`itzi / ${code}`]", code))
        person.page = page
        return person

    return sit


@pytest.fixture
def table(host, sit):
    """Seats people, and starts their game. Only the first `phones` of them have a page, as each takes a while."""

    def table(*names, phones=1, page=None, cards=None, start=True, **settings):
        code = host.new_table(**settings)
        people = [sit(code, names[0], page), *(sit(code, name) for name in names[1:phones])]
        people += [Person(host, code, name) for name in names[phones:]]
        if cards:
            people[0].send("cards", text=cards)
        if start:
            people[0].send("start")
            for person in people[:phones]:
                person.catch_up()
        return people

    return table
