"""Several games at one table, on a phone."""

from decimal import Decimal

from tests.support.browser import PHONE
from tests.support.guests import Guest


def test_the_host_starts_a_rotation_changes_the_game_and_reloads(server, browser):
    ada = Guest(server, "Ada")
    table = ada.make_table("holdem", rules={"small_blind": 0.25, "big_blind": 0.5}, stack=20, clock=None)
    with ada.sit(table), Guest(server, "Bo").sit(table) as bo:
        browser.resize(PHONE)
        browser.sign_in(ada, table)
        browser.click(".tool.host", "#host-games", "input[value=horse]")
        browser.sees("#dialog h2", "Fixed-limit stud")
        browser.click("#dialog .primary")
        browser.sees("#level-bar", "HORSE: Texas hold'em")
        browser.click("#host-change-the-game", "#pick-game-razz")
        assert bo.until(lambda view: view["game"] == "razz")["rules"]["ante"] == Decimal("0.20")
        bo.do("deal")
        browser.reload()
        browser.sees("#level-bar", "Seven-card stud")
        browser.sees("#primer", "The lowest five win.")
        browser.click("#close-primer")
        browser.gone("#primer")
        browser.click(".tool.menu", "#menu-games")
        browser.find("input[value=horse]:checked")
