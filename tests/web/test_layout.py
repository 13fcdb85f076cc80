"""However full the page, small the screen or wide the font, all can be read and every move can be tapped."""

import base64
import re

import pytest

from tests.support import night_scenes, poker_scenes, scenes, stud_scenes, study_scenes
from tests.support.browser import PHONE, WIDE
from tests.support.measuring import (
    LOW_LAPTOP,
    SCREENS,
    SHORT_PHONE,
    SIDEWAYS,
    SMALL_PHONE,
    SMALL_SIDEWAYS,
    edges,
    faults,
    overlap,
)


@pytest.mark.parametrize(
    "scene",
    [
        *scenes.TABLES,
        *poker_scenes.TABLES,
        *stud_scenes.TABLES,
        *night_scenes.TABLES,
        study_scenes.past_round,
    ],
)
def test_nothing_is_out_of_sight_or_covered(server, browser, scene):
    with scene(server, browser):
        assert not faults(browser)
        for size in (WIDE, PHONE):
            browser.resize(size)
            assert min(browser.all(".near .card", "found.offsetWidth"), default=50) >= 50


def test_a_table_also_fits_a_small_phone_sideways_and_a_low_laptop(server, browser):
    with poker_scenes.on_the_turn(server, browser):
        assert not faults(browser, screens=[SMALL_SIDEWAYS, LOW_LAPTOP])


@pytest.mark.parametrize("tool", ["rules", "help", "invite", "menu"])
def test_every_dialog_of_a_table_can_be_read(server, browser, tool):
    with scenes.friends(server, browser, "holdem", 2, seats=9):
        browser.click(f".tool.{tool}")
        browser.find(".sheet")
        assert not faults(browser, "#dialog")


@pytest.mark.parametrize("scene", [scenes.home, scenes.about, scenes.letting_friends_in, *study_scenes.PAGES])
def test_every_other_page_can_be_read_and_is_no_wider_than_the_screen(server, browser, scene):
    with scene(server, browser):
        assert not faults(browser, scrolls=True)


def test_long_words_and_names_stay_inside_the_drawer(server, browser):
    with scenes.long_names_and_large_bets(server, browser) as seated:
        seated[1].do("say " + "Hahaha" * 30)
        browser.click(".tool.chat")
        browser.sees(".chat .lines", "Hahaha")
        for tab in ("chat", "log", "ledger", "host"):
            browser.click(f"#tab-{tab}")
            assert not faults(browser, "#drawer")


@pytest.mark.parametrize("size", [WIDE, PHONE])
def test_hit_and_stand_keep_their_places_when_other_moves_go(server, browser, size):
    scenes.own_table(server, browser, "4s 9h 4d 8c 2s", "bet 10")
    browser.resize(size)
    browser.find("#do-split")
    before = edges(browser, "#do-hit, #do-stand, .plate, #dealer")
    browser.press("h")
    browser.gone("#do-split")
    assert edges(browser, "#do-hit, #do-stand, .plate, #dealer") == before


def test_on_a_small_screen_the_hint_shows_every_value_and_hides_nothing(server, browser):
    with scenes.hint_of_five_moves(server, browser):
        for size in (SMALL_PHONE, SHORT_PHONE, SIDEWAYS, (768, 1024)):
            browser.resize(size)
            (hint,) = edges(browser, "#coach")
            beside = ".card, .total, .plate, #moves button, #extras button"
            browser.until(
                lambda hint=hint, beside=beside: (
                    not any(overlap(hint, box) for box in edges(browser, beside))
                ),
                f"the table clear of the hint at {size}",
            )
            values = edges(browser, "#coach td")
            assert len(values) == 5
            assert max(value["bottom"] for value in values) < hint["bottom"]
            assert not faults(browser, "#stage", screens=[size])


def test_the_coachs_remark_covers_no_card_and_no_move(server, browser):
    scenes.own_table(server, browser, "Th 6s 3c Td 2d", "bet 50")
    browser.run("localStorage.setItem('feltwork', JSON.stringify({remarks: true}))")
    browser.reload()
    # The remark stays for as long as it takes to measure it.
    browser.stop_timers(over_ms=5000)
    browser.click("#do-hit")
    browser.find(".remark")
    browser.sees(".mine .total", "15")
    for size in SCREENS:
        browser.resize(size)
        (remark,) = edges(browser, ".remark")
        assert not any(overlap(remark, box) for box in edges(browser, ".card, .total, #dock button")), size


def test_on_a_phone_a_chat_line_covers_no_card_no_tool_and_none_of_the_dock(server, browser):
    with scenes.long_names_and_large_bets(server, browser) as seated:
        browser.stop_timers(over_ms=5000)
        seated[1].do("say " + "Good luck, all. " * 8)
        browser.sees("#toasts", "Good luck")
        for size in (SMALL_PHONE, PHONE):
            browser.resize(size)
            (line,) = edges(browser, "#toasts p")
            assert not any(overlap(line, box) for box in edges(browser, ".card, .tool, #dock")), size


def test_the_logo_has_a_name_even_where_its_word_is_left_out(server, browser):
    with scenes.betting(server, browser):
        browser.resize(SMALL_PHONE)
        assert browser.find("#brand").accessible_name == "Feltwork"


def test_a_closed_table_offers_no_open_seat(server, browser):
    with scenes.friends(server, browser, "draw", 2, seats=4) as seated:
        browser.sees(".name", "Open seat")
        seated[0].do("close")
        browser.gone(".empty")


@pytest.mark.parametrize("scene", [study_scenes.chart, study_scenes.long_chart])
def test_the_chart_prints_on_one_sheet_either_way_up(server, browser, scene):
    with scene(server, browser):
        browser.find(".square")
        for width, height in [(8.27, 11.69), (11.69, 8.27), (8.5, 11), (11, 8.5)]:
            printed = browser.devtools("Page.printToPDF", paperWidth=width, paperHeight=height)
            assert len(re.findall(rb"/Type /Page\b", base64.b64decode(printed["data"]))) == 1, (width, height)
