"""Going online from Invite, and a first visit over a line that is slow or turns requests away."""

from collections import Counter

import pytest

from tests.support.carriers import own_player
from tests.support.edge import Edge
from tests.support.guests import Guest
from tests.support.servers import ThreadServer
from tests.support.traffic import most_at_once, requests_of


def give_name(browser, name):
    browser.type("#dialog input", name)
    browser.press("\n")


def link_in(browser):
    return browser.all("#link", "found.value")


def test_one_press_gives_a_link_and_a_new_address_takes_the_table_along(carriers, browser, friend):
    carriers.start_sshd()
    carriers.cue("failure", "Logged out.")
    friend.devtools("Security.setIgnoreCertificateErrors", ignore=True)
    with ThreadServer() as server:
        ada = own_player(server)
        table_id = ada.make_table("holdem")
        browser.sign_in(ada, table_id)
        browser.sees("#about-tailscale", "cannot read")
        assert carriers.runs == []
        browser.click("#online-tailscale")
        browser.sees("#online-news", "tailscale up")
        carriers.uncue("failure")
        browser.click("#online-ssh")
        browser.until(lambda: link_in(browser) == [f"{carriers.url}/t/{table_id}"], "the public link")
        friend.open(link_in(browser)[0])
        browser.click("#close-dialog")
        give_name(friend, "Bo")
        friend.find(".seat.mine")
        friend.click("#open-invite")
        friend.find("#link")
        assert friend.all("#online button") == []

        carriers.rename("127.0.0.1")
        moved = f"{carriers.url}/t/{table_id}"
        browser.until(lambda: link_in(browser) == [moved], "the new link")
        friend.until(lambda: friend.driver.current_url == moved, "the new address")
        friend.find(".seat.mine")
        friend.forget()
    friend.devtools("Security.setIgnoreCertificateErrors", ignore=False)


@pytest.fixture
def edge(server, friend):
    friend.devtools("Network.clearBrowserCache")
    with Edge(lambda: server.port, delay=0.02) as running:
        running.url = f"http://127.0.0.1:{running.port}"
        yield running


def test_a_first_visit_to_a_full_table_of_stud_asks_for_under_20_things_at_once(server, friend, edge):
    ada = Guest(server, "Ada")
    table_id = ada.make_table("stud", seats=8)
    with ada.sit(table_id) as socket:
        socket.do(*["bot easy"] * 7, "deal")
        friend.open(f"{edge.url}/t/{table_id}")
        friend.until(lambda: sum("/cards/" in one.url for one in requests_of(friend)) > 104, "both decks")
        assert most_at_once(requests_of(friend)) < 20
        drawn = "found.src.includes('/art/') && found.naturalWidth"
        friend.until(lambda: all(friend.all(".card img", drawn)), "every card")  # the bots play on


def test_whatever_is_turned_away_is_asked_for_again(server, friend, edge):
    table_id, tries = Guest(server, "Ada").make_table("blackjack"), Counter()

    def refuses(path):
        tries[name := path.partition("?")[0]] += 1
        return tries[name] == 1 and not name.endswith((table_id, "boot.js"))

    edge.refuses = refuses
    friend.open(f"{edge.url}/t/{table_id}")
    give_name(friend, "Bo")
    friend.find(".seat.mine")
    friend.until(lambda: all(friend.all("#page img", "found.naturalWidth")), "every picture")
    assert (friend.all("#unloaded"), friend.all("#lessons")) == ([], [])
    friend.errors()  # the style sheet's first answer had no type


@pytest.mark.parametrize("lost", ["boot.js", "joined.js", "Qd.svg"])
def test_a_page_says_so_when_a_part_of_it_never_comes(friend, edge, lost):
    edge.refuses = lambda path: lost in path
    friend.driver.get(edge.url)
    friend.find("#unloaded")
    edge.refuses = lambda path: False
    friend.find("#unloaded a").click()
    friend.find(".ready.whole")
    assert friend.all("#unloaded") == []
    friend.errors()
