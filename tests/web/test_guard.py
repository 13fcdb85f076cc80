"""No press acts on a screen that the player has not seen, and no word is taken for moves.

A second press is made from inside the page, a set time after the screen changes: a busy machine could
stretch the gap between two of the driver's own.
"""

import pytest
from selenium.webdriver import Keys

from tests.support.pressing import after_both, press_again
from tests.support.scenes import discarding, friends, own_table, play, poker_deck

THIRD_CARD = ".mine img[alt='two of hearts']"


@pytest.mark.parametrize("key", ["", "h"], ids=["tap", "key"])
def test_hit_pressed_twice_takes_one_card(server, browser, key):
    own_table(server, browser, "2s 9h 3d 8c 2h 2d", "bet 10")
    press_again(browser, when=THIRD_CARD, on="#do-hit", key=key)
    browser.click("#do-hit")
    after_both(browser)
    browser.hammer("s")
    browser.find("#result")
    assert browser.texts(".mine .total") == ["7"]


def test_stand_pressed_twice_stands_one_of_two_split_hands(server, browser):
    own_table(server, browser, "8s 9h 8d 8c 3s 2h 9d", "bet 10", "split")
    press_again(browser, when=THIRD_CARD, on="#do-stand")
    browser.click("#do-stand")
    after_both(browser)
    browser.hammer("h")
    browser.find(".mine img[alt='nine of diamonds']")


def test_a_double_click_on_a_dialogs_button_does_not_fall_through(server, browser):
    own_table(server, browser, "")
    browser.click("#counts")
    press_again(browser, when="body:not(:has(#dialog))", on="#open-menu")
    browser.click("#confirm")
    after_both(browser)
    assert browser.all("#dialog") == []


def test_a_double_click_does_not_answer_the_question_that_it_opens(server, browser):
    own_table(server, browser, "")
    press_again(browser, when="#confirm", on="#confirm")
    browser.click("#counts")
    after_both(browser)
    assert browser.texts("#confirm") == ["Reset"]


def test_a_double_tap_does_not_press_the_host_control_that_took_the_first_ones_place(server, browser):
    with friends(server, browser, "blackjack", 2):
        browser.click("#open-host")
        press_again(browser, when="#host-resume", on="#host-resume")
        browser.click("#host-pause")
        after_both(browser)
        assert browser.focused == "host-resume"


def test_a_chip_tapped_three_times_counts_three_times_while_others_bet(server, browser):
    with friends(server, browser, "blackjack", 3) as seated:
        browser.settle()
        browser.run("""
            new MutationObserver((_, observer) => {
              observer.disconnect();
              for (const _ of [1, 2, 3]) document.getElementById("size-25").click();
            }).observe(document.getElementById("scene"), { subtree: true, childList: true });
        """)
        play(seated, "1 bet 10")
        browser.until(lambda: browser.all("#amount", "found.value") == ["75"], "a bet of 75")


def test_words_typed_after_send_stay_in_the_chat_box_and_are_never_moves(server, browser):
    deck = poker_deck(("Js Jh 2c 2d 9s", "As Ad 8c 7c 3h"))
    with friends(server, browser, "draw", 2, deck) as seated:
        play(seated, "0 deal, 0 check, 1 allin")
        browser.find("#do-call")
        browser.click("#open-chat")
        browser.type("#say", "hm")
        browser.click("#send")
        browser.hammer("nice")
        browser.sees("#chat-lines", "Ada: hm")
        browser.until(lambda: browser.all("#say", "found.value") == ["nice"], "the next line alone")

        # The focus slips in mid-word.
        browser.run("""
            const slip = ({ data }) => data === "!" && document.getElementById("do-call").focus();
            document.getElementById("say").addEventListener("input", slip);
        """)
        browser.hammer(" one! can I fold", Keys.ENTER)
        browser.settle()
        assert browser.all("#dialog") == []
        browser.hammer("f")
        browser.sees("#prompt", "Bruno wins")


def test_a_button_pressed_before_its_script_has_come_works_when_it_does(server, browser):
    early = "addEventListener('DOMContentLoaded', () => document.getElementById('add-hand').click())"
    script = browser.devtools("Page.addScriptToEvaluateOnNewDocument", source=early)
    browser.open(f"{server.url}/equity")
    browser.devtools("Page.removeScriptToEvaluateOnNewDocument", **script)
    assert browser.texts("#holdings label") == ["Hand 1", "Hand 2", "Hand 3"]


def tap_twice(browser, selector):
    browser.find(selector)
    browser.settle()
    browser.run("for (const _ of [1, 2]) document.querySelector(arguments[0]).click()", selector)


def test_a_double_tap_picks_a_card_and_a_later_tap_puts_it_back(server, browser):
    jack = "[aria-label='Discard the jack of spades']"
    with discarding(server, browser):
        tap_twice(browser, jack)
        assert browser.texts("#do-discard span") == ["Discard 2"]
        browser.click(jack)
        assert browser.texts("#do-discard span") == ["Discard 1"]


def test_a_double_tap_opens_every_rule_and_keeps_the_rules_once(server, browser):
    own_table(server, browser, "")
    browser.click("#open-rules")
    tap_twice(browser, "#section-every-rule")
    assert browser.all("#section-every-rule", "found.ariaExpanded") == ["true"]
    browser.type("#field-keep", "Mine")
    browser.run("""
        const send = fetch;
        window.kept = 0;
        window.fetch = (to, how) => ((kept += String(how?.body).includes("Mine")), send(to, how));
    """)
    tap_twice(browser, "#do-keep")
    browser.sees("#field-preset", "Mine")
    assert browser.run("return kept") == 1


def test_a_double_tap_does_not_press_what_has_slid_under_the_finger(server, browser):
    own_table(server, browser, "")
    browser.settle()
    browser.run("""
        for (const id of ["open-log", "open-menu"]) {
          document.documentElement.classList.remove("fresh");
          const tap = { bubbles: true, cancelable: true, detail: 1, clientX: 50, clientY: 50 };
          document.getElementById(id).dispatchEvent(new MouseEvent("click", tap));
        }
    """)
    browser.find("#drawer")
    assert browser.all("#dialog") == []
