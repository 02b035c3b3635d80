import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.hosting import Host
from tests.support.pages import watch
from tests.support.sizes import PHONE
from tests.support.visited import Visited

PREFIX = "/some/where/"  # as on GitHub Pages
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(
        executable_path=chromium.lightest(), args=chromium.UNOPTIMISED
    )


@pytest.fixture
def host(site):
    """A server for this test alone, which no profile has visited."""
    with Host(site, PREFIX) as served:
        yield served


@pytest.fixture
def new_context(browser, host):
    """Makes fresh browser profiles. No page may throw, or reach outside the site."""
    contexts, faults = [], []

    def make(**options):
        settings = {"viewport": PHONE, "base_url": host.url, "service_workers": "block"}
        context = browser.new_context(**settings | options)
        watch(context, host, faults)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def visited(playwright, site):
    with Host(site, PREFIX) as served:
        yield Visited(playwright, served)


@pytest.fixture
def profile(visited, request):
    """Much quicker than a fresh one, for any test that is not about a first visit."""
    assert "host" not in request.fixturenames, "that is another server"
    with visited.turn() as turn:
        yield turn


@pytest.fixture
def page(request):
    """On a first visit if the test has its own `host`, and otherwise in the shared `profile`."""
    if "host" in request.fixturenames:
        return request.getfixturevalue("new_context")().new_page()
    return request.getfixturevalue("profile").new_page()
