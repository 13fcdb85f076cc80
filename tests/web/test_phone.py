"""On a phone, words that come and go neither lie on each other nor hide what the player needs."""

from itertools import combinations

import pytest
from selenium.webdriver import Keys

from tests.support import night_scenes, scenes, study_scenes
from tests.support.browser import PHONE
from tests.support.guests import Guest
from tests.support.measuring import SCREENS, SHORT_PHONE, SMALL_PHONE, edges, faults, overlap
from tests.support.poker_past import shove_seven_deuce

PHONES = (SMALL_PHONE, SHORT_PHONE, PHONE)


def covered(browser, selector, by):
    """The screens on which one lies over the other."""
    found = []
    for size in (*SCREENS, PHONE):
        browser.resize(size)
        under, over = edges(browser, selector), edges(browser, by)
        assert under
        assert over
        found += [size] * any(overlap(one, other) for one in under for other in over)
    return found


@pytest.mark.parametrize("bet", [25, 125])
def test_the_labels_of_four_split_hands_keep_apart(server, browser, bet):
    moves = (f"bet {bet}", "split", "split", "split", "hit", "hit", "hit", "stand", "stand")
    scenes.own_table(server, browser, "8s 6d 8h Tc 8d 8c 2h 2s 2d Kc As Ah Ad 9c", *moves)
    for size in PHONES:
        browser.resize(size)
    for size in PHONES:
        browser.resize(size)
        labels = edges(browser, ".mine .total, .mine .under .pile")
        assert not any(overlap(*pair) for pair in combinations(labels, 2)), size


def test_the_tournament_form_and_the_tables_behind_it_are_no_wider_than_the_screen(server, browser):
    scenes.own_table(server, browser, "", "bet 10")
    browser.open(server.url)
    browser.find("#my-tables")
    browser.click("#make-tournament")
    browser.find("#dialog .disclosure")
    while browser.all("#dialog .disclosure[aria-expanded=false]"):
        browser.click("#dialog .disclosure[aria-expanded=false]")
    for size in PHONES:
        browser.resize(size)
        assert browser.all("html, #dialog", "found.scrollWidth") == [size[0]] * 2
    assert not faults(browser, "#dialog")


def test_a_notice_does_not_cover_the_level_bar(server, browser):
    with night_scenes.tournament(server, browser, 3) as seated:
        browser.reload()
        browser.find("#level-bar")
        browser.stop_timers(over_ms=5000)
        seated[1].do("say " + "Good luck, all. " * 8)
        browser.sees("#toasts", "Good luck")
        assert covered(browser, "#level-bar, .card, #dock button", "#toasts p") == []


def test_a_remark_does_not_cover_the_question_about_the_count(server, browser):
    ada = scenes.own_table(server, browser, "Th 6s 7c Td 2d 5d")
    ada.call("POST", "/api/me/practice", {"system": "hi-lo", "questions": "1"}).raise_for_status()
    browser.run("localStorage.setItem('feltwork', JSON.stringify({remarks: true}))")
    browser.reload()
    browser.stop_timers(over_ms=5000)
    browser.type("#amount", "10" + Keys.ENTER)
    browser.click("#do-hit")
    browser.find(".remark")
    browser.click("#do-stand")
    browser.sees("#prompt", "What is the running count?")
    assert covered(browser, "#prompt, #dock button, #amount, .card, .total", ".remark") == []


def test_the_coachs_line_on_a_blackjack_mistake_is_clear_of_the_buttons(server, browser):
    with study_scenes.mistake(server, browser):
        assert covered(browser, "#prompt, #note", "#dock button") == []
        assert not faults(browser)


def test_the_coachs_line_on_a_poker_decision_is_clear_of_the_buttons(server, browser):
    shove_seven_deuce(server, ada := Guest(server, "Ada"), Guest(server, "Ben"))
    browser.sign_in(ada)
    browser.open(f"{server.url}/poker-review")
    browser.find("#section-costliest .entry")
    assert browser.all(".numbers", "found.scrollWidth - found.clientWidth") == [0, 0]
    browser.click("#section-costliest .entry", "#do-replay")
    browser.sees("#prompt", "would fold")
    assert covered(browser, "#prompt, #note", "#dock button") == []
    assert not faults(browser)
