"""Browsers are slow to start, so each worker keeps two, and one server that their caches know."""

import pytest

from feltwork.room import Limits
from tests.support.browser import Browser
from tests.support.servers import ThreadServer


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """A worker may run every test, and their players all come from one address."""
    limits = Limits(new_players=10_000)
    with ThreadServer(tmp_path_factory.mktemp("web") / "server.db", limits=limits) as running:
        yield running


@pytest.fixture(scope="package")
def first_browser():
    with Browser() as browser:
        yield browser


@pytest.fixture(scope="package")
def second_browser():
    with Browser() as browser:
        yield browser


def _lent(browser):
    yield browser
    errors = browser.errors()
    browser.forget()
    assert errors == []


@pytest.fixture
def browser(first_browser):
    """A stranger's browser. A script error, or a breach of the content policy, fails the test."""
    yield from _lent(first_browser)


@pytest.fixture
def friend(second_browser):
    yield from _lent(second_browser)
