"""A poker night at the table: a tournament to its end, a cash game to its payments, and playing again."""

import time

from selenium.webdriver import Keys

from tests.support import night_scenes
from tests.support.browser import PHONE
from tests.support.guests import Guest
from tests.support.measuring import faults
from tests.support.night_scenes import tournament
from tests.support.poker_scenes import deal, in_turn
from tests.support.scenes import friends, play


def rows(browser, table):
    browser.find(table := f"[aria-label='{table}']")
    return browser.all(f"{table} tbody tr", "[...found.cells].map((cell) => cell.textContent)")


def later(browser, seconds):
    browser.run(f"const now = performance.now.bind(performance); performance.now = () => now() + {seconds}e3")


def test_the_bar_tells_the_level_and_its_clock_stops_with_a_pause(server, browser):
    with tournament(server, browser, 4) as seated:
        for words in ("Level 1: 10/20", "Next: 15/30", "Average stack 1,000", "Prizes 2,600 · 1,400"):
            browser.sees("#level-bar", words)
        later(browser, 300)
        browser.until(lambda: browser.texts("#level-time")[0].startswith("9:"), "five minutes gone")
        play(seated, "0 pause")
        browser.sees("#level-time", "paused")
        stopped = browser.texts("#level-time")
        later(browser, 300)
        browser.click("#level-bar")
        assert rows(browser, "Levels")[2:4] == [
            ["3", "25/50", "5", "15 min"],
            ["Break", "", "", "5 min"],
        ]
        assert browser.texts("#level-time") == stopped
        assert not faults(browser, "#drawer")
        browser.click("#do-resume")
        seated[1].until(lambda view: not view["table"]["paused"])


def test_the_host_ends_a_break(server, browser):
    with tournament(server, browser, 2, levels="10/20, 1 hand\nbreak 5 min\n50/100") as seated:
        in_turn(seated, "fold")
        browser.sees("#level-bar", "Break")
        browser.click("#do-endbreak")
        browser.sees("[aria-live]", "Level 2: the blinds are 50/100.")


def test_the_host_ends_a_tournament_whose_players_have_all_gone(server, browser):
    levels = [{"small_blind": 10, "big_blind": 20}]
    with friends(server, browser, "holdem", 2, tournament={"levels": levels}) as (host, guest):
        host.do("start", "sitout")
        guest.do("leave")
        browser.click("#do-finish", "#confirm")
        browser.sees("#level-bar", "The tournament is over")


def test_a_tournament_ends_in_places_payments_and_a_next_night(server, browser):
    browser.resize(PHONE)
    with tournament(server, browser, 3, you=1, tournament={"payouts": [70, 30]}) as seated:
        in_turn(seated, "allin, call, call")
        browser.click("#do-results")
        assert rows(browser, "Standings") == [
            ["Bruno", "1st", "wins 2,100"],
            ["Ada", "2nd", "wins 450"],
            ["Cleo", "2nd", "wins 450"],
        ]
        browser.click("#ask-payments")
        assert rows(browser, "Payments") == [["Ada pays Bruno", "550"], ["Cleo pays Bruno", "550"]]
        browser.click("#do-play-again", "#confirm")
        following = seated[0].until(lambda view: view["table"]["next_table"])["table"]["next_table"]
        browser.until(lambda: browser.driver.current_url.endswith(following), "the next night's table")
        browser.sees("body", "Waiting for the host to start.")  # Ada hosts, though Bruno pressed
        browser.click("#open-menu", "#menu-ledger")
        assert rows(browser, "Club standings")[0] == ["Bruno (1st)", "1", "1", "+1,100"]
        assert not faults(browser, "#drawer")


def test_a_regular_finds_the_next_night_at_the_old_table_and_on_the_home_page(server, browser, friend):
    with night_scenes.payments(server, browser) as seated:
        play(seated, "0 close")
        friend.sign_in(seated[1].guest)
        friend.click("#closed-list button", "#confirm")
        friend.sees("#prompt", "Waiting for another player.")
        browser.click("#do-next-table")
        browser.sees(".name", "Bruno")
        friend.sees(".name", "Ada · host")  # though Bruno pressed
        friend.sign_in(seated[2].guest)
        friend.sees("#table-list", "Texas hold'em, night 2")
        assert friend.all("#closed-list button") == []


def test_a_regular_whom_the_browser_has_forgotten_gets_their_seat_back(server, browser):
    host = Guest(server, "Ada")
    table_id = host.make_table("holdem")
    with host.sit(table_id) as ada:
        Guest(server, "Bo").sit(table_id).close()
        browser.open(f"{server.url}/t/{table_id}")
        browser.type("#name", "Bo" + Keys.ENTER)
        browser.sees("#confirm", "I played here as Bo")
        browser.click("#confirm")
        ada.until(lambda view: any(one["verb"] == "confirm Bo" for one in view["controls"]))
        assert ada.do("confirm Bo")["table"]["ledger"][1]["name"] == "Bo"
        browser.sees(".mine .stack", "1,000")
        assert len(ada.view["table"]["ledger"]) == 2


def test_the_last_two_agree_to_split(server, browser):
    with tournament(server, browser, 2) as seated:
        browser.click("#level-bar", "#ask-split-propose-icm")
        seated[1].until(lambda view: "would like to split" in view["table"]["chat"][-1]["text"])
        in_turn(seated, "fold")
        browser.sees("#dock", "Ada 1,010, Bruno 990")
        browser.click("#do-split-icm-1010")
        browser.sees("#dialog-title", "Ada 1,010, Bruno 990")
        browser.click("#confirm")
        seated[1].until(lambda view: "agrees to split" in view["table"]["chat"][-1]["text"])
        play(seated, "1 split icm")
        browser.sees("#drawer", "wins 1,010")
        browser.sees("#level-bar", "Prizes 1,010 · 990")


def test_the_host_sees_the_outcome_before_closing_and_again_if_it_changes(server, browser):
    with tournament(server, browser, 2) as seated:
        browser.click("#open-host", "#host-close")
        browser.sees("#dialog-title", "1,000 to Ada and 1,000 to Bruno")
        in_turn(seated, "fold")
        browser.sees("[aria-live]", "You win")  # the stack shows the pot only until the next deal
        browser.click("#confirm")
        browser.sees("#dialog-title", "Ada wins the tournament")
        browser.click("#confirm")
        view = seated[1].until(lambda view: view["table"]["closed"])
        assert view["table"]["settle"] == [{"from": "Bruno", "to": "Ada", "amount": 1000}]
        browser.click("#do-home")
        browser.sees("#closed-list", time.strftime("%Y"))


def test_top_up_at_a_full_stack_says_why_not(server, browser):
    with friends(server, browser, "holdem", 2):
        browser.click("#open-menu", "#menu-topup")
        browser.sees("#information", "topped up to 1,000")


def test_a_player_who_is_out_rebuys(server, browser):
    with tournament(server, browser, 3, tournament={"rebuys_until": 1}) as seated:
        in_turn(seated, "fold, allin, call")
        browser.click("#do-rebuy")
        browser.sees("#level-bar", "Prizes 4,000")


def test_the_ledger_of_a_closed_table_is_copied_and_downloaded(server, browser, tmp_path):
    with night_scenes.payments(server, browser) as seated:
        play(seated, "0 close")
        browser.reload()
        browser.click("#do-results")
        assert rows(browser, "Payments") == [
            ["Bruno pays Dev", "400"],
            ["Ada pays Dev", "150"],
            ["Cleo pays Dev", "50"],
        ]
        browser.run("navigator.clipboard.writeText = async (text) => (window.copied = text)")
        browser.click("#do-copy")
        browser.sees("#drawer .news", "Copied.")
        assert "Dev: +600 (bought 1,000, left with 1,600)\n" in browser.run("return window.copied")
        browser.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
        browser.click("#do-save")
        browser.until((tmp_path / "feltwork-ledger.csv").exists, "the file")
        sheet = (tmp_path / "feltwork-ledger.csv").read_text("utf-8-sig")
        assert sheet.splitlines()[2].startswith("Bruno,1000,600,-400")


def test_a_top_up_that_a_deal_overtakes_waits_for_the_end_of_the_hand(server, browser):
    with night_scenes.payments(server, browser) as seated:
        browser.sees("#prompt", "Dev wins")  # until the last card is shown, the stack is at the limit
        browser.click("#ask-topup")
        assert browser.all("#chips", "found.value") == ["150"]
        deal(seated)
        browser.type("#chips", "100" + Keys.ENTER)
        browser.gone("#dialog")
        in_turn(seated, "fold, fold, fold")
        browser.until(lambda: rows(browser, "Ledger")[0][:2] == ["Ada", "1,100"], "the top-up")


def test_the_host_turns_a_straddle_off(server, browser):
    with friends(server, browser, "holdem", 3, rules={"straddle": True}):
        browser.click("#open-host", "#change-blinds")
        browser.choose("#field-straddle", "false")
        browser.click("#do-apply")
        browser.gone("#dialog")
        browser.click("#change-blinds")
        browser.find("#field-straddle")
        assert browser.all("#field-straddle, #field-run_twice", "found.value") == ["false", "false"]


def test_the_host_corrects_a_stack_and_changes_the_blinds(server, browser):
    with friends(server, browser, "holdem", 3) as seated:
        browser.click("#open-host", "#correct-stack")
        browser.choose("#whose-stack", 2)
        browser.type("#chips", "750" + Keys.ENTER)
        browser.click("#change-blinds")
        browser.type("#field-big_blind", "50" + Keys.ENTER)
        browser.click("#tab-ledger")
        browser.sees("#drawer .quiet", "The host corrected Cleo's stack by -250")
        seated[0].until(lambda view: view["rules"]["big_blind"] == 50)
        deal(seated)
        browser.find(".mine .card")
        browser.click("#tab-host", "#correct-stack")
        browser.sees("#information", "between hands")
