"""A reload, Back or a slow line loses nothing that was typed, and does nothing twice."""

import json

from selenium.webdriver import Keys

from tests.support.clubs import press, start_club
from tests.support.field_scenes import with_entrants
from tests.support.guests import Guest
from tests.support.measuring import SMALL_PHONE, edges, overlap

# The tests' browser keeps no page for Back, so this tells the page what one that does would.
_COME_BACK = "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"
_HOLD_THE_NEXT_PAGE = """
navigation.onnavigate = (event) => event.destination.sameDocument || (window.held = !event.preventDefault());
"""
_IS_SECOND_HALF_STOPPED = """
return !document.body.dispatchEvent(new MouseEvent("click", { detail: 2, bubbles: true, cancelable: true }));
"""


def value(browser, selector):
    return browser.read(selector, "found.value")


def test_typed_results_outlast_a_reload_until_they_are_sent_and_back_shows_the_new_night(server, browser):
    club = start_club(ada := Guest(server, "Ada"))
    browser.sign_in(ada)
    browser.open(form := f"{server.url}/club-results?id={club}")
    browser.type("#field-results", "Ada +5\nBo -5")
    browser.reload()
    browser.sees(".news", "not sent yet")
    assert value(browser, "#field-results") == "Ada +5\nBo -5"
    browser.click("#do-add")
    browser.sees(".news", "The night is added.")
    browser.open(form)
    assert value(browser, "#field-results") == ""

    browser.open(f"{server.url}/club?id={club}")
    assert browser.run(_IS_SECOND_HALF_STOPPED)
    press(ada, "club-results", club, "add", results="Ada -1\nBo +1", title="At the pub")
    browser.run(_COME_BACK)
    browser.sees("#section-nights", "At the pub")


def test_a_chosen_file_is_not_kept_for_a_reload(server, browser, tmp_path):
    club = start_club(ada := Guest(server, "Ada"))
    browser.sign_in(ada)
    browser.open(f"{server.url}/club-results?id={club}")
    browser.click("label:has(#field-source-ledger)")
    (ledger := tmp_path / "ledger.csv").write_text("Not a ledger")
    browser.find("#field-file").send_keys(str(ledger))
    browser.find(".problem:not(:empty)")
    (draft,) = json.loads(browser.run("return sessionStorage['feltwork draft /club-results']")).values()
    assert draft == {"source": "ledger"}


def test_a_table_s_set_up_outlasts_a_reload_and_makes_one_table_on_a_slow_line(server, browser):
    browser.sign_in(ada := Guest(server, "Ada"))
    browser.click("#make-table")
    browser.type("#field-stack", "2500")
    browser.reload()
    browser.sees("#dialog .news", "not sent yet")
    assert value(browser, "#field-stack") == "2500"

    browser.run(_HOLD_THE_NEXT_PAGE)
    browser.click("#do-make")
    browser.until(lambda: browser.run("return window.held && !document.getElementById('dialog')"), "the way")
    browser.settle()
    stopped = "return !arguments[0].dispatchEvent(new MouseEvent('click', { cancelable: true }))"
    assert browser.run(stopped, browser.find("#quick-table"))
    assert sum(not one["private"] for one in ada.call("GET", "/api/me/tables").json()) == 1
    browser.reload()
    assert browser.run("return history.state") is None


def test_an_announcement_being_typed_follows_the_host_to_a_seat_and_through_a_reload(server, browser):
    link = with_entrants(server, host := Guest(server, "Ada"), others=2, seats=6)
    browser.sign_in(host, link)
    browser.click("#open-host")
    browser.type("#host-announce", "Pizza")
    browser.click("#do-start")
    browser.find(".mine .card")
    browser.reload()
    browser.click("#open-host")
    assert value(browser, "#host-announce") == "Pizza"

    browser.stop_timers(over_ms=300)  # so that the second Enter is still half of a double press
    browser.type("#host-announce", "Pizza!" + Keys.ENTER)
    browser.until(lambda: not value(browser, "#host-announce"), "the line sent")
    browser.run("window.sent = 0; addEventListener('submit', () => sent++)")
    browser.hammer(Keys.ENTER)
    assert browser.run("return sent") == 0


def test_the_level_bar_covers_no_tool_at_one_s_own_tournament_on_a_small_phone(server, browser):
    browser.resize(SMALL_PHONE)
    browser.open(server.url)
    browser.click("#tournament-holdem")
    browser.sees("#level-bar", "Level 1")
    (bar,) = edges(browser, "#level-bar")
    assert [overlap(bar, tool) for tool in edges(browser, ".tool")] == [False] * 3
