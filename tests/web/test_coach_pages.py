"""The review, the chart, drills and counting practice."""

import base64
import re

import pytest
from selenium.webdriver import Keys

from tests.support import scenes
from tests.support.browser import PHONE, WIDE
from tests.support.pressing import after_both, press_again
from tests.support.study_scenes import beginner

HI_LO = dict.fromkeys(["two", "three", "four", "five", "six"], 1) | {"seven": 0, "eight": 0, "nine": 0}
PAPERS = {"A4": (8.27, 11.69), "Letter": (8.5, 11)}


def square(hand):
    return f".square[title^='{hand}:']"


def test_a_review_with_nothing_to_grade_says_so(server, browser):
    browser.open(f"{server.url}/review")
    browser.sees("#section-nothing", "There is nothing to grade yet.")


def test_the_review_splits_the_result_and_leads_to_the_moment_of_a_mistake(server, browser):
    (account,) = beginner(server, browser).call("GET", "/api/coach/review").json()["accounts"]
    browser.open(f"{server.url}/review")
    assert browser.texts("#section-accuracy .figure") == ["Accuracy 75%"]
    assert browser.texts("#section-account-chips .figure") == [
        "House edge −0.23",
        "Mistakes −2.05",
        "Luck −7.72",
        "Net result −10",
    ]
    browser.find(".plot svg")
    assert len(browser.all(".plot .line")) == 4
    assert browser.texts(".in-words") == [account["text"]]
    browser.click("#section-costliest-chips .entry")
    browser.sees("#dealer .total", "10")
    assert browser.texts(".mine .total") == ["16"]
    browser.sees("#prompt", "The chart says surrender.")
    browser.press(Keys.ARROW_RIGHT)
    browser.sees("#prompt", "You stand")


def test_lessons_are_for_a_preset_without_betting_whatever_a_site_adds_to_the_link(server, browser):
    scenes.own_table(server, browser, "", rules="quick")
    for page in ("chart", "drills"):
        browser.open(f"{server.url}/{page}?fbclid=x")
        browser.sees(".lead", "Quick: no betting")
        browser.open(f"{server.url}/{page}?dekcs=2&fbclid=x")
        browser.sees(".problem", "Did you mean decks?")
    browser.open(f"{server.url}/count?fbclid=x")
    browser.sees(".question", "Deal 1 of 6.")


def test_the_chart_opens_from_a_table_with_its_rules(server, browser):
    with scenes.friends(server, browser, "blackjack", 2, rules={"decks": 2, "hit_soft_17": True}):
        table, tabs = browser.driver.current_window_handle, set(browser.driver.window_handles)
        browser.click("#open-menu", "#menu-chart")
        (tab,) = browser.until(lambda: set(browser.driver.window_handles) - tabs, "a new tab")
        browser.driver.switch_to.window(tab)
        try:
            browser.sees("#section-house-rules", "2 decks")
            assert browser.texts(square("Hard 11 against an ace") + " [aria-hidden]") == ["Dh"]
        finally:
            browser.driver.close()
            browser.driver.switch_to.window(table)


def test_the_chart_is_for_ones_own_rules_until_others_are_chosen(server, browser):
    scenes.own_table(server, browser, "", rules="bank")
    browser.open(f"{server.url}/chart")
    browser.sees(".lead", "Bank: ties lose")
    assert browser.texts("caption") == ["Hard totals", "Soft totals"]
    browser.click("#section-rules")
    browser.choose("#field-presets", "casino")
    browser.sees(".lead", "Casino: every move")
    browser.reload()
    colours = browser.all("td.square", "getComputedStyle(found).backgroundColor")
    assert len(set(colours)) == 5
    browser.click("#do-drill")
    browser.sees(".kind", "Pairs")


def test_a_chart_for_impossible_rules_is_refused_with_a_way_on(server, browser):
    browser.open(f"{server.url}/chart?decks=99")
    browser.sees(".problem", "“Decks”")
    browser.choose("#field-decks", "2")
    browser.find(".chart")
    assert browser.all(".problem:not(:empty)") == []


@pytest.mark.parametrize(
    ("query", "size"), [("preset=casino", PHONE), ("preset=friendly&naturals=false&blackjack_pays=1", WIDE)]
)
def test_the_chart_prints_on_one_sheet(server, browser, query, size):
    browser.resize(size)
    browser.open(f"{server.url}/chart?{query}")
    browser.find(".chart")
    for width, height in PAPERS.values():
        printed = browser.devtools("Page.printToPDF", paperWidth=width, paperHeight=height)["data"]
        assert len(re.findall(rb"/Type /Page\b", base64.b64decode(printed))) == 1
    browser.devtools("Emulation.setEmulatedMedia", media="print")
    menus = browser.all("#top, #lessons")
    browser.devtools("Emulation.setEmulatedMedia", media="")
    assert menus == []


def test_no_line_runs_through_the_top_of_the_kinds_of_drill(server, browser):
    browser.open(f"{server.url}/drills")
    browser.find("#field-kind")
    assert browser.all("#field-kind", "getComputedStyle(found).borderTopWidth") == ["0px"]


def test_a_drill_is_played_with_the_tables_keys(server, browser):
    beginner(server, browser)
    browser.open(f"{server.url}/drills?kind=mistakes")
    browser.sees(".question", "hard 16 against a 10")
    browser.press("s")
    browser.sees(".judged.wrong", "The chart says surrender.")
    assert browser.texts("#section-verdict tr:has(.in-gold) > *") == ["★ Surrender", "−50.00 chips"]
    assert browser.focused == "do-next"
    browser.press("n")
    browser.find("#do-surrender")
    browser.press("r")
    browser.sees(".judged.right", "surrender")
    assert browser.all("#do-next") == []


@pytest.mark.parametrize("key", ["", "r"], ids=["tap", "key"])
def test_an_answer_pressed_twice_leaves_the_next_hand_unanswered(server, browser, key):
    ada = beginner(server, browser)
    browser.open(f"{server.url}/drills?kind=mistakes&preset=bank")
    browser.sees(".note", "Casino: every move")
    press_again(browser, when=".judged", on="#do-surrender", key=key)
    browser.click("#do-surrender")
    after_both(browser)
    # A second right answer would have mastered it.
    assert ada.call("GET", "/api/coach/progress").json()["kinds"][-1]["text"].endswith("1 in progress")


def test_an_answer_marks_the_chart_of_what_is_mastered(server, browser):
    browser.open(f"{server.url}/drills?kind=mistakes")
    browser.sees(".question", "Choose another drill.")
    browser.click(".kind:has([value='soft'])", "#do-surrender")
    browser.find("#section-mastery td.on-red")
    (title,) = browser.all("#section-mastery td.on-red", "found.title")
    assert title.startswith("Soft")
    assert not any(re.search("[A-Z]", text) for text in browser.texts("#section-mastery td [aria-hidden]"))
    browser.reload()
    assert browser.texts(".kind.chosen strong") == ["Soft totals"]
    assert browser.all("#section-mastery td.on-red", "found.title") == [title]


def test_a_whole_shoe_is_counted_from_the_keyboard(server, browser):
    browser.open(f"{server.url}/count?decks=1")
    browser.press("many", Keys.ENTER, "0", Keys.ENTER)
    browser.sees(".problem", "is not a number")
    browser.type("#field-running", "99")
    browser.press(Keys.ENTER)
    browser.sees(".judged.wrong", "Not quite.")

    def count():
        return sum(HI_LO.get(name.split()[0], -1) for name in browser.all(".mat img", "found.alt"))

    running = count()
    browser.press(Keys.ENTER)
    for deal, decks_left in enumerate([0.8, 0.7, 0.5, 0.4, 0.3], 2):
        browser.sees(".question", f"Deal {deal} of 6.")
        running += count()
        browser.press(f"{running:+}", Keys.ENTER, f"{running / decks_left:.1f}", Keys.ENTER)
    browser.sees("#section-verdict", "5 of 6 right")
    browser.click("#do-next")
    browser.sees(".question", "Deal 1 of 6.")


def test_a_reload_keeps_the_shoe_the_verdict_and_the_score(server, browser):
    def shown():
        return browser.all(".mat img", "found.alt"), browser.texts(
            ".question, #section-verdict, .answers, .asked"
        )

    browser.open(f"{server.url}/count")
    browser.press("99", Keys.ENTER, "0", Keys.ENTER)
    for onward, reached in [(".judged", "#do-next"), ("#do-next", "#field-running")]:
        browser.click(onward)
        browser.find(reached)
        before = shown()
        browser.reload()
        assert shown() == before
    browser.sees(".question", "Deal 2 of")
    browser.click("#do-again")
    browser.sees(".question", "Deal 1 of")
    assert browser.all(".judged") == []
