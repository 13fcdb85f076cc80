"""Coming to a table: by a device link, through the line for a seat, or only to watch."""

from selenium.webdriver import Keys

from tests.support.guests import Guest
from tests.support.scenes import friends, own_table, play


def device_link(server, guest, table_id=None):
    code = guest.call("POST", "/api/me/links", {"table": table_id}).json()["url"].partition("#")[2]
    return f"{server.url}{f'/t/{table_id}' if table_id else '/'}#{code}"


def player_of(browser):
    return browser.run("return fetch('/api/me').then((answer) => answer.json())")["name"]


def test_a_device_link_works_once_and_leaves_the_address(server, browser, friend):
    with friends(server, browser, "draw", 2) as seated:
        browser.click("#open-menu", "#menu-name")
        browser.type("#name", "Adele" + Keys.ENTER)
        seated[1].until(lambda view: view["seats"][0]["name"] == "Adele")
        browser.gone("#dialog")
        browser.click("#open-menu", "#menu-device")
        link = browser.read("#link", "found.value")
        browser.find("svg#qr")
        friend.open(link)
        friend.sees(".mine .name", "You · host")
        assert friend.driver.current_url == browser.driver.current_url
        friend.open(f"{server.url}/#{link.partition('#')[2]}")
        friend.sees("#problem", "has been used")

        friend.forget()
        friend.open(link)
        friend.find("#do-wait")
        friend.settle()
        friend.sees("#information", "has been used")


def test_a_device_link_asks_before_it_replaces_another_player(server, browser):
    ada, bo = own_table(server, browser, ""), Guest(server, "Bo")
    browser.open(device_link(server, ada))
    browser.run("sessionStorage['feltwork draft /clubs'] = '{}'")
    for answer, player in (("#cancel", "Ada"), ("#confirm", "Bo")):
        browser.driver.get(device_link(server, bo))
        browser.sees("#dialog", "Play as Bo in this browser?")
        browser.click(answer)
        browser.find(".ready")
        assert player_of(browser) == player
        assert browser.run("return 'feltwork draft /clubs' in sessionStorage") == (player == "Ada")


def test_a_place_in_line_outlives_a_reload_and_leads_to_a_kept_seat(server, browser, friend):
    with friends(server, browser, "draw", 2) as seated:
        friend.open(browser.driver.current_url)
        friend.sees("#name-reason", "The table is full")
        friend.type("#name", "bruno" + Keys.ENTER)
        friend.sees("#name-reason", "Choose another name")
        friend.type("#name", "Cy" + Keys.ENTER)
        friend.find("#do-unwait")
        browser.sees("[aria-live]", "Cy is waiting for a seat")
        browser.sees("#open-host .badge", "1")
        with Guest(server, "Di").join(seated[0].view["table"]["id"]) as di:
            di.do("wait")
            friend.reload()
            friend.sees("#prompt", "in line")
            play(seated, "1 leave")
            friend.sees("#prompt", "kept for you")
            assert friend.driver.title.startswith("● Your seat is ready")
            assert di.attempt("sit")["type"] == "refused"
            friend.click("#do-sit")
            friend.find(".mine")


def test_one_who_left_is_not_seated_again_by_a_reload(server, browser):
    with friends(server, browser, "draw", 2, you=1) as (host, _):
        browser.click("#open-menu", "#menu-sitout", "#do-back")
        browser.gone("#do-back")
        browser.click("#open-menu")
        play([host], "0 deal")
        browser.find(".mine .card")
        browser.click("#menu-leave")
        browser.sees("#dialog", "Your bets stay in")
        browser.click("#confirm")
        browser.find("#do-sit")
        host.until(lambda _: "fold" in host.verbs)
        host.do("fold")
        # The ledger then knows them by a name that is no longer theirs.
        browser.click("#open-menu", "#menu-name")
        browser.type("#name", "Bea" + Keys.ENTER)
        browser.gone("#dialog")
        browser.reload()
        browser.click("#open-chat")
        browser.type("#say", "only watching" + Keys.ENTER)
        view = host.until(lambda view: view["table"]["chat"][-1]["text"] == "only watching")
        assert view["seats"][1] is None


def test_the_host_removes_a_watcher_who_is_told_so(server, browser, friend):
    with friends(server, browser, "draw", 2) as (host, _):
        friend.sign_in(Guest(server, "Cy"), host.view["table"]["id"])
        friend.click("#open-menu")
        browser.click("#open-host")
        browser.sees("#watching", "Cy")
        controls = dict(browser.all("#host-controls button", "[found.textContent, found.id]"))
        (remove,) = [control for text, control in controls.items() if "Cy" in text]
        browser.click(f"[id='{remove}']", "#confirm")
        friend.sees("#dead-end", "host")
        assert friend.all("#dialog, #connection") == []
        browser.gone("#watching")


def test_a_regular_who_comes_as_a_stranger_gets_their_seat_back_from_the_host(server, browser, friend):
    with friends(server, browser, "holdem", 2, seats=3) as seated:
        play(seated, "0 deal, 1 fold")
        seated[1].close()
        friend.open(browser.driver.current_url)
        friend.type("#name", "Bruno" + Keys.ENTER)
        friend.sees("#dialog", "I played here as Bruno")
        friend.click("#confirm")
        browser.sees("[id^=do-confirm]", "That is Bruno")
        browser.click("[id^=do-confirm]")
        # The question is about no move, so it outlasts the turn.
        seated[0].until(lambda view: any(one["verb"] == "confirm Bruno" for one in view["controls"]))
        play(seated[:1], "0 deal, 0 fold")
        browser.sees("#prompt", "Bruno wins")
        browser.click("#confirm")
        friend.find(".mine")
