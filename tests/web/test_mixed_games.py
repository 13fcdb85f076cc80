"""Several games at one table, on a phone."""

from decimal import Decimal

from tests.support import stud_scenes
from tests.support.browser import PHONE, WIDE
from tests.support.guests import Guest
from tests.support.measuring import SHORT_PHONE, faults
from tests.support.poker_scenes import in_turn
from tests.support.scenes import friends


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


def test_a_stud_player_is_told_which_cards_show_and_completes_by_keyboard(server, browser):
    with stud_scenes.bringing_in(server, browser):
        assert not faults(browser, screens=[SHORT_PHONE])
        assert browser.all(".mine .card", "found.textContent") == ["", "", "showing"]
        assert browser.all(".mine .eye", "found.offsetWidth > 0") == [False, False, True]
        assert browser.texts("#moves span") == ["Bring in 3", "Complete to 10"]
        browser.press("b")
        browser.sees(".mine .stake", "10")


def test_each_half_of_each_pot_tells_who_won_it_and_why(server, browser):
    with stud_scenes.high_and_low(server, browser):
        browser.resize(WIDE)
        browser.sees("#pots", "Grace")
        columns = [browser.texts(f".pot .{part}") for part in ("portion", "worth", "claimants", "why")]
        assert [list(row) for row in zip(*columns, strict=True)][:4] == [
            ["High", "74", "Bruno", "Full house, kings over tens"],
            ["Low", "74", "Cleo", "Seven-four low"],
            ["High", "60", "you", "Flush, ace high"],
            ["Low", "60", "Cleo", "Seven-four low"],
        ]


def test_five_cards_are_discarded_by_keyboard_and_the_replay_has_each_draw_and_no_open_seat(server, browser):
    with friends(server, browser, "tripledraw", 2, seats=4) as (ada, bo):
        ada.do("deal")
        in_turn([ada, bo], "call, check")
        browser.sees("#prompt", "Draw 1 of 3")
        browser.press("12345")
        browser.sees("#do-discard", "Discard 5")
        browser.press("d")
        bo.until(lambda view: view["seats"][0]["drew"] == 5)
        in_turn([ada, bo], "pat" + ", check, check, pat, pat" * 2 + ", check, check")
        browser.open(f"{server.url}/history/1")
        browser.sees("#extras", "Result")
        assert browser.texts("#extras button") == ["Deal", "Draw 1", "Draw 2", "Draw 3", "Result"]
        assert browser.texts(".name") == ["You", "Bruno"]
