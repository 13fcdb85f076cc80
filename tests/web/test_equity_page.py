"""The equity calculator."""

from selenium.webdriver import ActionChains, Keys

from feltwork.odds import equity
from feltwork.odds.poker.notation import parse_range


def value(browser, field):
    return browser.all(field, "found.value")[0]


def test_picked_cards_fill_the_hands_in_turn_and_the_address_keeps_the_question(server, browser):
    equity(["AA", "KK"])  # compiles what the page will wait for
    browser.open(f"{server.url}/equity")
    browser.click("#card-As", "#card-Ks", "#card-As", "#card-Qh", "#card-Qd", "#calculate")
    browser.sees("#method", "Exact")
    assert browser.texts(".share strong") == ["46.21%", "53.79%"]
    browser.reload()
    browser.sees(".share", "46.21%")
    browser.type("#board-cards", "Ks2c3c")
    assert browser.texts(".share") == []
    browser.press(Keys.ENTER)
    browser.sees("#problem", "Ks is used twice")


def test_a_stud_game_has_no_board_and_a_split_pot_shows_its_halves(server, browser):
    browser.open(f"{server.url}/equity?game=stud8&hand=As2s3s4d8cJd&hand=KhKd9c9dQhQs&dead=5s")
    browser.sees("#method", "Exact")
    answer = equity(["As2s3s4d8cJd", "KhKd9c9dQhQs"], dead="5s", game="stud8")
    browser.sees(".share", f"low {answer.low[0]:.0%}")
    assert not browser.driver.find_element("id", "board-cards").is_displayed()
    browser.choose("#game", "shortdeck")
    assert browser.all("#card-2c", "found.ariaDisabled") == ["true"]


def test_the_grid_and_the_text_follow_each_other(server, browser):
    browser.open(f"{server.url}/equity")
    browser.type("#hand-2", "KK+")
    browser.sees("#range-size", "12 combinations")
    assert browser.texts("#range [aria-pressed=true]") == ["AA", "KK"]
    browser.click("#class-QQ")
    browser.press(Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.SPACE)
    drag = ActionChains(browser.driver, duration=0).click_and_hold(browser.find("#class-AKs"))
    drag.move_to_element(browser.find("#class-AQs")).release().perform()
    browser.until(lambda: value(browser, "#hand-2") == "JJ+,AQs+", "the range as text")


def test_a_card_goes_past_a_typed_range_and_wipes_nothing(server, browser):
    browser.open(f"{server.url}/equity")
    browser.type("#hand-1", "AsKs, AhKh")
    browser.click("#card-Qh", "#card-Qd")
    assert value(browser, "#hand-2") == "Qh Qd"
    browser.type("#hand-2", "QQ+")
    browser.click("#card-2c")
    assert [value(browser, one) for one in ("#hand-1", "#hand-2", "#board-cards")] == [
        "AsKs, AhKh",
        "QQ+",
        "2c",
    ]
    browser.type("#board-cards", "2c 7d J")
    browser.click("#card-3c")
    browser.sees("#problem", "Board")
    assert value(browser, "#board-cards") == "2c 7d J"


def test_every_dead_card_is_drawn_and_the_address_follows_the_question(server, browser):
    browser.open(f"{server.url}/equity?hand=AA&hand=KK")
    browser.type("#dead-cards", "2c3c4c5c6c7c8c9cTcJc2d3d4d5d")
    assert len(browser.all("#common-cards .mini")) == 14
    browser.until(
        lambda: "dead=2c3c4c5c6c7c8c9cTcJc2d3d4d5d" in browser.driver.current_url, "the new address"
    )
    browser.click("#clear")
    browser.until(lambda: browser.driver.current_url == f"{server.url}/equity", "a bare address")


def test_two_whole_ranges_with_weights_are_answered_and_survive_a_reload(server, browser):
    whole = ", ".join(f"{''.join(hand)}: 0.{at:04}" for at, hand in enumerate(parse_range("random"), 1))
    share = f"{equity([whole, whole], '2c3c4d5h9s').equity[0]:.2%}"
    browser.open(f"{server.url}/equity")
    browser.type("#board-cards", "2c3c4d5h9s")
    for field in ("#hand-1", "#hand-2"):
        browser.click(field)
        browser.devtools("Input.insertText", text=whole)
    browser.sees("#range-size", "combinations")
    browser.click("#calculate")
    browser.sees(".share", share)
    browser.reload()
    browser.sees(".share", share)
    assert value(browser, "#hand-2") == whole
