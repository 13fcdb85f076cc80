"""The table on a slow connection, where what the server sends arrives a message at a time."""

import pytest

from tests.support.scenes import own_table

_HOLD_MESSAGES = """
window.held = [];
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.defineProperty(WebSocket.prototype, "onmessage", {
  set(receive) {
    set.call(this, receive && ((event) => held.push([JSON.parse(event.data).type, () => receive(event)])));
  },
});
"""


@pytest.fixture
def deliver(server, browser):
    """The page has a hand of five to play, and hears only the messages that a test delivers."""

    def deliver(kind):
        """A view comes whole at first, and then as its changes."""
        browser.until(lambda: browser.run("return held.length"), f"a {kind} message")
        arrived = browser.run("const [kind, receive] = held.shift(); receive(); return kind")
        assert {"changes": "view"}.get(arrived, arrived) == kind

    own_table(server, browser, "2s 9h 3d 7c 2h 2d 3h", "bet 10")
    script = browser.devtools("Page.addScriptToEvaluateOnNewDocument", source=_HOLD_MESSAGES)
    browser.reload()
    browser.devtools("Page.removeScriptToEvaluateOnNewDocument", **script)
    return deliver


def test_nothing_of_the_table_shows_before_it_is_known(browser, deliver):
    assert browser.texts("#prompt") == ["Finding your table…"]
    assert browser.all("#scene *", "found.id || found.className") == []
    deliver("view")
    assert browser.texts(".mine .total") == ["5"]


def test_a_move_can_be_made_as_soon_as_it_is_offered_and_only_once(browser, deliver):
    deliver("view")
    browser.press("hh")
    deliver("view")
    browser.sees(".mine .total", "7")
    browser.press("h")
    deliver("done")
    deliver("view")
    deliver("done")
    browser.sees(".mine .total", "9")
    browser.press("s")
    deliver("view")
    browser.find("#result")


def test_a_device_that_wakes_gives_up_a_socket_that_has_gone_silent(browser, deliver):
    deliver("view")
    browser.run("document.dispatchEvent(new Event('visibilitychange'))")
    browser.sees("#connection", "Reconnecting")
    browser.until(lambda: browser.run("return held.at(-1)?.[0] === 'view'"), "a new socket's view")
    browser.run("held.at(-1)[1]()")
    browser.gone("#connection")
    assert browser.texts(".mine .total") == ["5"]


def test_the_first_press_on_the_home_page_waits_for_no_script(server, friend):
    scripts = "return performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'))"
    friend.devtools("Network.clearBrowserCache")
    friend.open(server.url)
    friend.click("#play-blackjack")
    friend.find("#do-bet")
    sent = friend.run(f"{scripts}.map((entry) => entry.transferSize)")
    assert sent == [0, 0]
