"""These tests need a built js/dist, Node.js and Chromium, so `pytest` alone does not run them: .ci/js does."""

import shutil

import pytest
from browsing import CHROMIUM, KEYBOARD_SHUT
from hosting import DIST, PATIENCE, FileHost
from playwright.sync_api import expect, sync_playwright


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


@pytest.fixture
def host(tmp_path):
    """A file host with a copy of the site, two folders down."""
    shutil.copytree(DIST, tmp_path / "www" / "giochi" / "il mio itzi")
    with FileHost(tmp_path / "www") as host:
        yield host


@pytest.fixture
def phone(browser, host):
    """A browser that has never seen the site. Any error in a page fails the test, as does a request to another host."""
    context = browser.new_context(viewport=KEYBOARD_SHUT, reduced_motion="reduce")
    context.set_default_timeout(1000 * PATIENCE)
    expect.set_options(timeout=1000 * PATIENCE)
    errors, requests = [], []
    context.on("weberror", lambda failure: errors.append(failure.error.stack))
    context.on("request", lambda request: requests.append(request.url.removeprefix("blob:")))
    yield context
    context.close()
    assert errors == []
    assert requests
    assert [url for url in requests if not url.startswith((f"{host.url}/", "data:"))] == []
