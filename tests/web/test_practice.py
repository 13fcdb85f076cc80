"""Spots, kept rules and counting practice in the browser."""

from selenium.webdriver import Keys

from tests.support.guests import Guest


def at_own_table(server, browser):
    ada = Guest(server, "Ada")
    browser.sign_in(ada, ada.call("GET", "/api/me").json()["own_table"])
    browser.sees("#prompt", "Place your bet.")
    return ada


def test_a_counter_plays_three_spots_in_company_answers_a_question_and_reviews(server, browser):
    server.chance.stack("Ts 9s Th 9h Tc 7d  9d Td Tc Td 8c Kd")
    at_own_table(server, browser)
    assert not browser.all(".tray")
    browser.click(".tool.menu", "#menu-practice")
    browser.sees("#section-card", "Choose a counting system")
    assert not browser.all("#field-ramp")
    for name, value in {
        "spots": 3,
        "company": 2,
        "speed": "fastest",
        "system": "hi-lo",
        "questions": 1,
    }.items():
        browser.choose(f"#field-{name}", value)
    browser.type("#field-ramp", "lots")
    browser.click("#do-apply")
    browser.sees("#dialog .problem", "Ramp: ")
    browser.type("#field-ramp", "1:1, 2:4" + Keys.TAB)
    browser.sees("#section-card", "+2 or more: bet 40")
    browser.click("#do-apply")
    browser.sees("#prompt", "each of 3 spots")
    browser.sees(".tray", "New shoe")
    browser.type("#amount", "25" + Keys.ENTER)
    browser.sees("#toasts", "your ramp says 10")
    for hand in (1, 2, 3):
        browser.sees("#prompt", f"hand {hand} of 3")
        browser.click("#do-stand")
    browser.sees("#prompt", "What is the running count?")
    browser.reload()
    browser.sees("#prompt", "What is the running count?")
    browser.press("-3", Keys.ENTER)
    browser.sees("#toasts", "Not -3. Running count -7")
    browser.find("#do-repeat")
    browser.open(f"{server.url}/review")
    browser.sees("#section-errors-counting", "1 wrong of 1 answer")
    browser.sees("#section-errors-betting", "1 wrong of 1 bet")


def test_rules_are_kept_under_a_name_chosen_again_and_forgotten(server, browser):
    at_own_table(server, browser)
    browser.click(".tool.rules", "#section-every-rule")
    browser.choose("#field-decks", 3)
    browser.type("#field-keep", "<Reno>" + Keys.ENTER)
    browser.sees("#field-preset", "<Reno>3 decks")
    browser.click("#close-dialog")
    browser.reload()
    browser.click(".tool.rules", "#field-preset-kept-0")
    browser.sees("#section-house-rules", "3 decks")
    browser.click("#do-forget")
    browser.gone("#field-preset-kept-0")


def test_a_tray_is_judged_a_deck_counted_down_and_an_index_drilled(server, browser):
    browser.open(f"{server.url}/count?kind=decks")
    browser.find(".mat .tray")
    browser.type("#field-left", "9" + Keys.ENTER)
    browser.sees("#section-verdict", "too high")
    browser.choose("#field-kind", "countdown")
    browser.find("#do-turn")
    count = 0
    for shown in range(2, 50, 2):
        browser.click("#do-turn")
        browser.sees(".question", f"{shown} of 48")
        ranks = browser.all(".mat img", "found.dataset.picture.split('/').pop()[0]")
        count += sum((rank in "23456") - (rank in "TJQKA") for rank in ranks)
    browser.click("#do-turn")
    browser.type("#field-running", f"{count}{Keys.ENTER}")
    browser.sees("#section-verdict", "Right.")
    browser.sees("#section-verdict", "48 cards in")
    browser.click("#do-indices")
    browser.sees(".question", "The true count is")
    browser.click(".answers .button")
    browser.sees(".kind.chosen", "0 of 22")
    browser.sees("#section-verdict", " the answer is ")
    browser.open(f"{server.url}/count?system=ko")
    browser.click("#do-table", "#do-apply")
    browser.sees(".tray", "New shoe")
