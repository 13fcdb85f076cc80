"""The review of a poker session, and poker's drills."""

from tests.support.guests import Guest
from tests.support.poker_past import shove_seven_deuce


def test_the_review_shows_luck_and_opens_a_decision_at_its_step(server, browser):
    browser.open(f"{server.url}/poker-review")
    browser.sees("#section-nothing", "There is nothing to review yet.")
    shove_seven_deuce(server, ada := Guest(server, "Ada"), Guest(server, "Ben"))
    browser.sign_in(ada)
    browser.open(f"{server.url}/poker-review")
    browser.find("#section-costliest .entry")
    winnings, adjusted = browser.texts("#section-account .figure")
    assert (winnings, adjusted[:18]) == ("Winnings +1,000", "All-in-adjusted −7")
    assert browser.texts(".numbers tbody tr:first-child > *")[:3] == ["Big blind", "1", "100%"]
    browser.click("#section-costliest .entry")
    browser.sees("#section-verdict", "would fold")
    browser.click("#do-replay")
    browser.sees("#prompt", "would fold")
    browser.click("#do-coach")
    browser.sees("#section-verdict", "You called 990")


def test_a_drill_is_answered_by_key_and_counted(server, browser):
    browser.open(f"{server.url}/poker-drills")
    browser.click(".kind:has([value='holdem-pot-odds'])")
    browser.sees(".question", "Call or fold?")
    assert browser.texts(".shown .total") == ["You", "Board", "Rival"]
    browser.press("c")
    browser.sees("#section-verdict", "a call needs")
    browser.sees("#section-verdict", "1 in progress")


def test_a_hint_stands_beside_the_table_shows_a_range_and_sets_the_size(server, browser):
    server.chance.stack("As 7d Ah 2c")
    ada = Guest(server, "Ada")
    table_id = ada.make_table("holdem", coach=True, clock=None)
    with ada.sit(table_id) as table, Guest(server, "Ben").sit(table_id) as ben:
        table.until(lambda _: "deal" in table.verbs)
        table.do("deal")
        ben.until(lambda _: "raise" in ben.verbs)
        ben.do("raise 25")
        browser.sign_in(ada, table_id)
        browser.click("#do-hint")
        browser.sees("#coach", "Ben’s hands")
    (advised,) = browser.texts("#coach .best th")
    size = advised.split()[2]
    assert (browser.all("#amount", "found.value"), int(size) > 40) == ([size], True)
    assert browser.all(".advised", "found.id") == ["do-raise"]
    assert len(browser.texts("#coach td.square")) == 169
    (right,) = browser.all("#coach", "found.getBoundingClientRect().right")
    assert right <= browser.all("#stage", "found.getBoundingClientRect().left")[0]
