"""Browsers are slow to start, so each worker keeps two, and one server that their caches know."""

import pytest

from feltwork.cards import DECK
from feltwork.chips import CHIP_VALUES
from feltwork.room import Limits
from tests.support.browser import Browser
from tests.support.servers import ThreadServer, wait_until

PICTURES = [
    *(f"/art/cards/{card}.svg{index}" for card in (*DECK, "back") for index in ("", "?index=large")),
    *(f"/art/chips/{value}.svg" for value in CHIP_VALUES),
]


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """A worker may run every test, and their players all come from one address."""
    limits = Limits(new_players=10_000)
    with ThreadServer(tmp_path_factory.mktemp("web") / "server.db", limits=limits) as running:
        yield running


@pytest.fixture(scope="package")
def first_browser(server):
    with Browser(pixels=False) as browser:
        browser.hold_pictures(server.url, PICTURES)
        yield browser


@pytest.fixture(scope="package")
def second_browser():
    with Browser(pixels=False) as browser:
        yield browser


def _lent(browser):
    yield browser
    errors = browser.errors()
    browser.forget()
    assert errors == []


@pytest.fixture
def browser(first_browser, server):
    """A stranger's browser. A script error, or a breach of the content policy, fails the test."""
    wait_until(lambda: not server.room.open_tables)  # or the last test's table could deal this one's deck
    yield from _lent(first_browser)


@pytest.fixture
def friend(second_browser):
    """Also for a test that clears the cache, which would cost the first browser the pictures it holds."""
    yield from _lent(second_browser)
