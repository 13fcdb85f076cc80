"""A tournament of many tables, on a phone."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from tests.support.browser import PHONE
from tests.support.field_scenes import with_entrants
from tests.support.guests import Guest
from tests.support.measuring import faults

# The page's next socket connects only at `letThrough()`.
_HOLD_THE_NEXT_SOCKET = """
const Real = WebSocket;
window.WebSocket = function (address) {
    window.WebSocket = Real;
    window.letThrough = () => {
        const real = Object.assign(new Real(address), { onmessage: this.onmessage });
        Object.assign(this, { send: (text) => real.send(text), close: () => real.close() });
    };
};
"""


def test_the_host_is_moved_to_a_seat_watches_another_table_and_announces(server, browser):
    browser.resize(PHONE)
    link = with_entrants(server, host := Guest(server, "Ada"), others=8, seats=6)
    browser.sign_in(host, link)
    browser.sees("#level-bar", "9 of 40 entered")
    browser.click("#do-start")
    browser.sees("[aria-live]", "You have drawn a seat at table 1.")
    browser.find(".mine .card")
    assert browser.run("return location.pathname") == f"/t/{link}-1"
    browser.click("#open-menu", "#menu-watch-another-table", "#pick-watch-2")
    browser.sees("#level-bar", "Table 2")
    browser.gone(".mine .card")
    browser.click("#do-watch-1")
    browser.find(".mine .card")
    with host.join(f"{link}-2", query="watch=1") as other:
        browser.click("#open-menu", "#menu-host")
        browser.type("#host-announce", "Pizza is here\n")
        other.until(lambda view: view["table"]["chat"][-1]["text"] == "Pizza is here")
    assert not faults(browser, "#drawer")


def test_one_press_starts_a_tournament_of_27(server, browser):
    browser.open(server.url)
    browser.click("#tournament-field")
    browser.sees("#level-bar", " of 27 left")
    browser.find(".mine .card")


def test_an_announcement_reaches_a_player_who_is_between_two_tables(server, browser):
    link = with_entrants(server, host := Guest(server, "Ada"), others=8, seats=6)
    browser.sign_in(host, link)
    browser.sees("#level-bar", "9 of 40 entered")
    browser.run(_HOLD_THE_NEXT_SOCKET)
    browser.click("#do-start")
    browser.until(lambda: browser.run("return Boolean(window.letThrough)"), "the way to the table")
    with host.join(link) as other:
        other.do("announce Pizza is here")
    browser.run("letThrough()")
    browser.sees("#toasts", "Pizza is here")


def test_a_start_is_typed_by_the_host_s_own_clock(server, browser):
    browser.sign_in(Guest(server, "Ada"))
    browser.devtools("Emulation.setTimezoneOverride", timezoneId="Asia/Tokyo")
    try:
        browser.open(f"{server.url}/new-table?game=holdem&kind=tournament")
        soon = datetime.now(ZoneInfo("Asia/Tokyo")) + timedelta(hours=2, minutes=30)
        browser.type("#field-start", f"{soon:%H:%M}\t")
        browser.sees("#section-plan", "JST, which is in 2 h ")
    finally:
        browser.devtools("Emulation.setTimezoneOverride", timezoneId="")
