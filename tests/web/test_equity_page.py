"""The equity calculator."""

from selenium.webdriver import ActionChains, Keys

from feltwork.odds import equity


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
