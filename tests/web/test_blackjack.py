"""One player at their own table."""

import pytest
from selenium.webdriver import Keys

from tests.support.browser import Browser
from tests.support.scenes import own_table


def cards(browser, place):
    return browser.all(f"{place} .card img", "found.alt")


def counts(browser):
    browser.until(lambda: "–" not in browser.texts("#played"), "the counts")
    return browser.texts("#played, #won")


def test_a_round_is_played_by_keyboard_alone_and_told_to_a_screen_reader(server, browser):
    server.chance.stack("5s 9h 6d 7c 8s Kd")
    browser.open(server.url)
    browser.press(Keys.TAB)
    for _ in range(10):
        if browser.focused != "play-blackjack":
            browser.press(Keys.TAB)
    browser.press(Keys.ENTER)
    browser.find("#do-bet")
    browser.press("25", Keys.ENTER)
    browser.find("#do-hit")
    assert cards(browser, "#dealer") == ["nine of hearts", "face-down card"]
    assert browser.texts("#moves span, #extras span") == ["Hit", "Stand", "Double", "Surrender"]
    browser.press("h")
    browser.sees(".mine .total", "19")
    assert browser.focused == "do-hit"
    browser.press("s")
    browser.sees("#result", "You win +25")
    assert browser.focused == "do-again"
    spoken = " ".join(browser.texts("[aria-live] p"))
    for words in ("five of spades and six of diamonds", "draws king of diamonds", "You win 25."):
        assert spoken.count(words) == 1
    browser.press("a")
    browser.sees(".mine .worth", "25")


def test_the_dealers_cards_come_one_by_one_and_the_result_last(server, browser):
    own_table(server, browser, "Ts 2h Td 3c 4s 5d 4h", "bet 10")
    assert counts(browser) == ["0", "0"]
    browser.run("""
        window.seen = new Set();
        const text = (selector) => document.querySelector(selector).textContent.trim();
        const note = () => seen.add([text("#dealer .total"), text(".stack"), text("#played")].join(" "));
        new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    """)
    browser.click("#do-stand")
    browser.find("#result")
    assert browser.run("return [...seen]") == ["5 990 0", "9 990 0", "14 990 0", "18 990 0", "18 1,010 1"]
    assert browser.run("return document.getAnimations().length") == 0


def test_cards_move_unless_less_motion_is_asked_for(server, browser):
    def movements_in_a_hit(wish):
        browser.devtools(
            "Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": wish}]
        )
        browser.until(
            lambda: browser.run(f"return matchMedia('(prefers-reduced-motion: {wish})').matches"), wish
        )
        browser.run("window.movements = 0; Element.prototype.animate = () => movements++")
        held = len(cards(browser, ".mine"))
        browser.click("#do-hit")
        browser.until(lambda: len(cards(browser, ".mine")) > held, "the card")
        return browser.run("return movements")

    own_table(server, browser, "2s 9h 3d 7c 2h 2d", "bet 10")
    assert movements_in_a_hit("no-preference") > 0
    assert movements_in_a_hit("reduce") == 0


def test_a_bad_bet_is_explained_and_moves_no_chip(server, browser):
    own_table(server, browser, "")
    for typed, words in (("", "missing"), ("-5", "negative"), ("lots", "not an amount"), ("5000", "1,000")):
        browser.type("#amount", typed)
        browser.click("#do-bet")
        browser.sees(".refused #note", words)
        assert browser.texts(".mine .stack") == ["1,000"]


@pytest.mark.parametrize(
    ("typed", "left"), [("1,000", "0"), ("1 000", "0"), ("$25", "975"), ("12,50", "987.50")]
)
def test_a_bet_is_read_as_people_mean_it(server, browser, typed, left):
    own_table(server, browser, "5s 9h 6d 7c")
    browser.type("#amount", typed + Keys.ENTER)
    browser.find("#do-hit")
    assert browser.texts(".mine .stack") == [left]


def test_a_chip_adds_to_what_is_typed_and_never_replaces_it(server, browser):
    own_table(server, browser, "")
    for typed, then in (("$25", "30"), ("12,50", "17.50"), ("1.000", "1.000")):
        browser.type("#amount", typed)
        browser.click("#size-5")
        assert browser.all("#amount", "found.value") == [then]
    browser.sees(".refused #note", "cannot be added")


def test_a_broke_player_rebuys(server, browser):
    own_table(server, browser, "Ts Th 6d Tc", "bet 1000", "stand")
    browser.sees("#note", "out of chips")
    browser.click("#do-rebuy")
    browser.sees(".mine .stack", "1,000")
    browser.sees("#toasts", "1,000")
    (notice,) = browser.texts("#toasts p")
    browser.click("#open-log")
    browser.sees("#log-lines", notice)


def test_a_least_bet_above_the_wallet_is_explained_and_can_be_lowered(server, browser):
    own_table(server, browser, "Ts 9h Td 8c", "bet 10", "stand")
    browser.click("#open-rules", "#section-every-rule")
    browser.type("#field-min_bet", "5000" + Keys.ENTER)
    browser.sees("#message", "5,000")
    browser.click("#do-lower")
    browser.find("#do-bet")


def test_a_result_shows_once_and_not_again_after_a_reload(server, browser):
    own_table(server, browser, "Ts 9h Td 8c", "bet 10", "stand")
    browser.find("#result")
    browser.reload()
    browser.find("#do-repeat")
    assert browser.all("#result, .card") == []


def test_a_second_device_goes_on_from_the_same_counts(server, browser):
    own_table(server, browser, "Ts 9h Td 8c Qs Th 7d Tc", "bet 10", "stand", "bet 10", "stand")
    assert counts(browser) == ["2", "1"]


def test_own_rules_are_kept_through_a_visit_to_a_preset(server, browser):
    own_table(server, browser, "", rules={"blackjack_pays": 1.2, "decks": 3})
    browser.click("#open-rules", "#field-preset-bank", "#do-apply")
    browser.gone("#dialog")
    browser.reload()
    browser.click("#open-rules", "#field-preset-own", "#do-apply")
    browser.sees(".lettering", "6 to 5")


def test_duel_can_be_chosen_over_an_unfinished_quick_round_which_is_kept(server, browser):
    ada = own_table(server, browser, "5s 9h 6d 7c 8s", "deal", rules="quick")
    held = cards(browser, ".mine")
    browser.open(f"{server.url}/t/{ada.call('GET', '/api/me').json()['own_table']}")
    browser.click("#open-rules", "#field-preset-duel", "#do-apply")
    browser.find("#do-stand")
    assert cards(browser, ".mine") == held
    browser.sees("#message", "next round")


def test_how_to_play_tells_of_the_tables_own_rules(server, browser):
    own_table(server, browser, "", rules="quick")
    browser.click("#open-help")
    browser.sees(".guide", "Stand")
    assert not any(word in browser.texts(".guide")[0] for word in ("Split", "Double", "Rebuy", "Insur"))
    browser.click("#close-dialog", "#open-rules")
    browser.sees("#dialog", "Quick: no betting")


def test_two_tabs_stay_in_step_and_count_a_round_once(server, browser):
    own_table(server, browser, "Ts 9h Td 8c", "bet 10")
    first, address = browser.driver.current_window_handle, browser.driver.current_url
    browser.new_tab()
    browser.open(address)
    browser.click("#do-stand")
    browser.find("#result")
    assert counts(browser) == ["1", "1"]
    browser.driver.close()
    browser.driver.switch_to.window(first)
    browser.find("#result")
    browser.reload()
    browser.find("#do-bet")
    assert counts(browser) == ["1", "1"]


def test_the_cards_the_bet_and_the_counts_outlive_the_browser(server, tmp_path):
    with Browser(tmp_path / "profile", pixels=False) as browser:
        own_table(server, browser, "Ts 9h Td 8c 5s 9d 6d 7c", "bet 10", "stand")
        browser.click("#do-again", "#size-25", "#do-bet")
        browser.find("#do-hit")
    with Browser(tmp_path / "profile", pixels=False) as browser:
        browser.open(server.url)
        browser.click(".table-link")
        browser.find("#do-hit")
        assert cards(browser, ".mine") == ["five of spades", "six of diamonds"]
        assert browser.texts(".mine .worth, .mine .stack") == ["985", "25"]
        assert counts(browser) == ["1", "1"]


def test_the_rules_chooser_explains_refuses_and_applies(server, browser):
    own_table(server, browser, "")
    browser.click("#open-rules", "#section-every-rule")
    browser.choose("#field-hole_card", "early")
    browser.sees("#dialog .problem", "cannot go with an early hole card")
    browser.click("#do-apply")
    browser.settle()
    (problem,) = filter(None, browser.texts("#dialog .problem"))
    assert not {"_", "="} & set(problem)
    browser.choose("#field-hole_card", "peek")
    browser.until(lambda: not any(browser.texts("#dialog .problem")), "the problem go")
    browser.choose("#field-blackjack_pays", "1.2")
    browser.sees("#section-house-rules", "pays 6 to 5")
    browser.click("#do-apply")
    browser.sees(".lettering", "Blackjack pays 6 to 5")
    browser.gone("#dialog")
    browser.click("#open-rules", "#field-preset-quick", "#do-apply")
    browser.find("#do-deal")
    assert browser.texts(".mine .stack") == [""]


def test_how_to_play_is_one_tap_away_and_gives_the_focus_back(server, browser):
    own_table(server, browser, "8s 9h 8d 7c", "bet 10")
    offered = browser.all(
        "#dock [aria-keyshortcuts]", "[found.lastChild.textContent, found.firstChild.textContent]"
    )
    browser.click("#open-help")
    browser.sees(".guide", "Split: make two hands")
    listed = browser.texts(".keys li")
    assert len(offered) == 6
    assert all(f"{key.upper()} {text}" in listed for key, text in offered)
    browser.press("h", Keys.ESCAPE)
    assert browser.focused == "open-help"
    assert len(cards(browser, ".mine")) == 2


def test_the_four_colour_deck_is_remembered(server, browser):
    own_table(server, browser, "8s 9h 8d 7c", "bet 10")
    browser.click("#open-menu", "#menu-settings", "#setting-fourColour")
    browser.reload()
    browser.find(".mine img[src='/art/cards/8d.svg?colours=4']")


def test_a_hint_holds_until_the_move_and_the_coach_remarks_on_a_mistake(server, browser):
    own_table(server, browser, "Ts 6h 3d 7c 2s", "bet 10")
    browser.click("#open-menu", "#menu-settings", "#setting-remarks", "#close-dialog")
    browser.reload()
    browser.find("#do-hint")
    browser.press("?")
    browser.sees("#coach .best", "Stand")
    assert browser.all(".advised", "found.id") == ["do-stand"]
    browser.click("#do-hit")
    browser.gone("#coach")
    browser.sees("[aria-live]", "Coach:")
