"""Rules and blinds that are kept by name are not lost by a slip."""

from selenium.webdriver import ActionChains, Keys

from tests.support.scenes import own_table


def kept_decks(guest):
    return {one["name"]: one["rules"]["decks"] for one in guest.call("GET", "/api/me/rules").json()}


def with_two_kept(server, browser):
    ada = own_table(server, browser, "")
    for name, decks in (("Alpha", 3), ("Beta", 5)):
        ada.call("POST", "/api/me/rules", {"name": name, "rules": {"decks": decks}})
    browser.click("#open-rules")
    return ada


def test_forget_tapped_twice_removes_one_and_undo_brings_it_back(server, browser):
    ada = with_two_kept(server, browser)
    browser.click("#field-preset-kept-0")
    browser.find("#do-forget")
    browser.settle()
    ActionChains(browser.driver, duration=0).click(browser.find("#do-forget")).pause(0.7).click().perform()
    browser.find("#do-undo")
    assert kept_decks(ada) == {"Beta": 5}
    browser.click("#do-undo")
    browser.gone("#do-undo")
    browser.find("#field-preset-kept-1")
    assert kept_decks(ada) == {"Alpha": 3, "Beta": 5}


def test_keeping_under_a_name_that_is_taken_asks_first(server, browser):
    browser.resize((360, 740))
    ada = with_two_kept(server, browser)
    browser.click("#section-every-rule")
    browser.choose("#field-decks", 4)
    browser.type("#field-keep", "alpha" + Keys.ENTER)
    assert browser.read("#confirm", "found.getBoundingClientRect().right") < 360
    assert kept_decks(ada)["Alpha"] == 3
    browser.click("#confirm")
    browser.sees("#field-preset", "Alpha4 decks")


def test_kept_blinds_are_replaced_after_a_question_and_forgotten_with_an_undo(server, browser):
    ada = own_table(server, browser, "")
    ada.call("POST", "/api/me/structures", {"name": "Friday", "text": "1/2"})

    def kept():
        return [one["levels"][0]["big_blind"] for one in ada.call("GET", "/api/me/structures").json()]

    browser.open(server.url)
    browser.click("#make-tournament")
    browser.sees("#dialog .said", "levels")
    browser.click("#section-structure")
    browser.type("#field-structure", "3/6")
    browser.type("#field-keep", "friday" + Keys.ENTER)
    browser.find("#confirm")
    assert kept() == [2]
    browser.click("#confirm", "#do-forget")
    browser.find("#do-undo")
    assert kept() == []
    browser.click("#do-undo")
    browser.until(lambda: kept() == [6], "the blinds")
