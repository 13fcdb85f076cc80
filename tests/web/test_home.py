"""The home page and the form for a new table, which know the games from the server's list alone."""

import re

from selenium.webdriver import Keys

from feltwork.games import GAMES
from feltwork.server.page_routes import STATIC
from tests.support.browser import PHONE
from tests.support.guests import Guest
from tests.support.measuring import faults


def table_of(server, browser):
    """The view of the table that the browser goes to, as an onlooker has it."""
    browser.find("#stage .seat")
    with Guest(server, "Onlooker").join(browser.driver.current_url.rpartition("/")[2]) as socket:
        return socket.view


def open_form(server, browser, way):
    browser.open(server.url)
    browser.click(way)
    browser.type("#field-name", "Ada")


def test_the_lobby_and_its_dialogs_name_no_game():
    scripts = STATIC / "js"
    paths = [*scripts.rglob("lobby.js"), *scripts.glob("dialogs/*.js"), scripts / "pages" / "home.js"]
    named = re.compile(f"[\"'`]({'|'.join(GAMES)})[\"'`]")
    assert len(paths) > 8
    assert [path.name for path in paths if named.search(path.read_text("utf-8"))] == []


def test_every_game_is_offered_and_one_press_sits_you_at_holdem(server, browser):
    browser.open(server.url)
    browser.find("#more-games")
    assert browser.texts("#games strong") == ["Blackjack", "Five-card draw", "Texas hold'em", "Omaha"]
    browser.click("#more-games")
    assert browser.texts("#games strong") == [game.info.title for game in GAMES.values()]
    tiles = ["Play with friends", "Play the computer", "Study poker", "Study blackjack", "History"]
    assert browser.texts(".tile h2") == tiles
    browser.click("#level-easy")
    browser.reload()
    browser.click("#play-holdem", "#do-deal")
    browser.find(".mine .card")
    assert len(browser.all(".mine .card")) == 2
    assert [name.rpartition(" ")[2] for name in browser.texts(".seat:not(.mine) .name")] == ["easy"] * 5


def test_one_press_makes_one_table_for_friends_with_blinds(server, browser):
    ada = Guest(server, "Ada")
    browser.sign_in(ada)
    browser.run("const way = document.getElementById('quick-table'); way.click(); way.click()")
    browser.find("#link")
    view = table_of(server, browser)
    assert (view["game"], view["rules"]["big_blind"], view["seats"][0]["stack"]) == ("holdem", 10, 1000)
    assert len([one for one in ada.call("GET", "/api/me/tables").json() if not one["private"]]) == 1


def test_one_press_starts_a_tournament_against_the_computer(server, browser):
    browser.open(server.url)
    browser.click("#tournament-omaha")
    browser.sees("#level-bar", "Level 1")
    browser.sees("#level-bar", "6 hands left")
    browser.until(lambda: len(browser.all(".mine .card")) == 4, "four cards")
    browser.click("#level-bar")
    browser.sees("[aria-label='Standings'] tbody th", "You")


def test_the_menu_leads_to_each_part_of_the_home_page(server, browser):
    browser.resize(PHONE)
    browser.open(server.url)
    browser.click("#open-menu", ".links [href$='#study']")
    browser.gone("#dialog")
    browser.until(lambda: browser.run("return scrollY") > PHONE[1] / 2, "the study's tile")
    browser.click("#study [href='/drills']")
    browser.sees("#lessons [aria-current]", "Drills")
    assert browser.texts("#lessons a") == ["Review", "Chart", "Drills", "Indices", "Counting", "Lab"]


def test_a_cash_game_is_set_up_with_blinds_limits_and_options(server, browser):
    open_form(server, browser, "#make-table")
    for field, text in {"small_blind": "1", "big_blind": "2", "least": "lots"}.items():
        browser.type(f"#field-{field}", text)
    browser.click("#do-make")
    browser.sees("#field-least-problem", "'lots' is not an amount")
    browser.until(lambda: browser.all("[aria-invalid]", "found.id") == [browser.focused], "the focus on it")
    browser.type("#field-least", "200")
    browser.type("#field-most", "2 000")
    browser.click("#section-rules")
    for field, value in {"bank": 120, "straddle": "true", "run_twice": "true"}.items():
        browser.choose(f"#field-{field}", value)
    assert not faults(browser, "#dialog")
    browser.click("#do-make")
    browser.sees("#dialog label", "from 200 to 2,000")
    browser.type("#chips", "5000" + Keys.ENTER)
    browser.sees("#dialog .problem", "2,000")
    browser.type("#chips", "1,500" + Keys.ENTER)
    browser.find("#link")
    view = table_of(server, browser)
    assert [view["rules"][name] for name in ("small_blind", "big_blind", "straddle", "run_twice")] == [
        1,
        2,
        True,
        True,
    ]
    assert (view["table"]["time_bank"], view["seats"][0]["stack"]) == (120, 1500)


def test_the_seats_outlast_a_change_of_game_and_the_stack_gives_way_to_the_limits(server, browser):
    open_form(server, browser, "#make-table")
    browser.choose("#field-seats", 9)
    browser.click("#field-game-omaha")
    browser.type("#field-least", "500")
    browser.type("#field-most", "400" + Keys.ENTER)
    browser.sees("#dialog .problem", "above the largest")
    browser.type("#field-least", "100" + Keys.ENTER)
    browser.sees("#dialog label", "from 100 to 400")
    assert browser.all("#chips", "found.value") == ["400"]
    assert len(table_of(server, browser)["seats"]) == 9


def test_the_length_of_the_night_gives_the_blinds(server, browser):
    open_form(server, browser, "#make-tournament")
    browser.click("#section-rules")
    browser.find("#field-limit")
    assert not browser.all("#field-big_blind, #field-min_bet")
    browser.choose("#field-length", 45)
    browser.type("#field-stack", "5000" + Keys.TAB)
    browser.choose("#field-seats", 9)
    fitted = Guest(server, "Bo").call("GET", "/api/structure?minutes=45&seats=9&stack=5000").json()["levels"]
    browser.sees("#dialog .said", f"{len(fitted)} levels")
    browser.choose("#field-late", 2)
    browser.choose("#field-rebuys", 3)
    browser.type("#field-prizes", "60, 30" + Keys.ENTER)
    browser.sees("#dialog .problem", "add up to 90%")
    browser.type("#field-prizes", "70% / 30%" + Keys.ENTER)
    tournament = table_of(server, browser)["table"]["tournament"]
    assert tournament["levels"] == fitted
    assert tournament["lines"][-2:] == ["Late entry through level 2", "Rebuys through level 3"]


def test_a_tournament_is_hosted_by_keyboard_with_blinds_pasted_from_a_spreadsheet(server, browser):
    def tab_to(id):
        for _ in range(40):
            if browser.focused == id:
                return
            browser.press(Keys.TAB)
        raise AssertionError(f"Tab never reaches #{id}")

    browser.open(server.url)
    tab_to("make-tournament")
    browser.press(Keys.ENTER)
    browser.sees("#dialog .said", "levels")
    browser.press("Ada")
    tab_to("section-structure")
    browser.press(Keys.ENTER, Keys.TAB)
    browser.run("document.activeElement.select()")
    sheet = "Level\tSB\tBB\tAnte\tMinutes\n1\t25\t50\t\t20\nBreak\t\t\t\t10\n2\t50\t100\t10\t20\n"
    browser.devtools("Input.insertText", text=sheet)
    assert all(one.accessible_name for one in browser.all("#dialog :is(input, select, textarea, button)"))
    tab_to("do-make")
    summary = "2 levels of 20 min, from 25/50 to 50/100, with an ante from everyone and 1 break."
    browser.sees("#dialog .said", summary)
    browser.press(Keys.ENTER)
    browser.sees("#level-bar", "Next: a break, then 50/100 ante 10")


def test_a_structure_is_edited_kept_used_again_and_forgotten(server, browser):
    open_form(server, browser, "#make-tournament")
    browser.sees("#dialog .said", "levels")
    browser.click("#section-structure")
    browser.type("#field-structure", "5/10, 8 hands\nlots")
    rows = browser.all("#field-structure", "found.rows")
    browser.press(Keys.TAB)
    browser.sees("#dialog .problem", "Line 2")
    assert browser.all("#field-structure", "found.rows") == rows  # or a press under it would miss
    browser.type("#field-structure", "5/10, 8 hands\n20/40 ante 5" + Keys.TAB)
    browser.choose("#field-seats", 4)
    browser.sees("#dialog .said", "2 levels of 8 hands, from 5/10 to 20/40, with an ante from everyone.")
    browser.type("#field-keep", "Fridays" + Keys.ENTER)
    browser.find("#do-forget")
    assert not faults(browser, "#dialog")
    browser.click("#close-dialog")

    open_form(server, browser, "#make-tournament")
    browser.sees("#field-length", "Fridays")
    browser.choose("#field-length", "kept-0")
    browser.click("#section-structure", "#do-forget")
    browser.until(lambda: "Fridays" not in browser.texts("#field-length")[0], "it forgotten")
    browser.click("#do-make")
    assert [level["big_blind"] for level in table_of(server, browser)["table"]["tournament"]["levels"]] == [
        10,
        40,
    ]


def test_changes_that_outrun_the_server_all_count(server, browser):
    open_form(server, browser, "#make-tournament")
    browser.run("""
        for (const [name, value] of [["stack", "5000"], ["length", "45"], ["seats", "9"]]) {
            const field = Object.assign(document.getElementById(`field-${name}`), { value });
            field.dispatchEvent(new Event("change"));
        }
        for (const _ of [1, 2]) document.querySelector("#dialog form").requestSubmit();
    """)
    fitted = Guest(server, "Bo").call("GET", "/api/structure?minutes=45&seats=9&stack=5000").json()["levels"]
    assert table_of(server, browser)["table"]["tournament"]["levels"] == fitted
    tables = browser.run("return fetch('/api/me/tables').then((answer) => answer.json())")
    assert len([one for one in tables if not one["private"]]) == 1


def test_blinds_are_read_from_a_file_and_one_that_is_no_structure_changes_nothing(server, browser, tmp_path):
    open_form(server, browser, "#make-tournament")
    browser.click("#section-structure")
    for text, said in (
        ("SB;BB;Minutes\r\n25;50;10\r\n50;100;10\r\n", "2 levels of 10 min"),
        ("lots", "File: "),
    ):
        (tmp_path / "blinds.csv").write_text(text, "utf-16")
        browser.find("#field-file").send_keys(str(tmp_path / "blinds.csv"))
        browser.sees("#dialog", said)
    assert browser.all("#field-structure", "found.value") == ["25/50, 10 min\n50/100, 10 min"]


def test_one_press_deals_blackjack_for_the_bet_that_it_names_and_a_reload_bets_nothing(server, browser):
    server.chance.stack("Ts 9h Kd 8c")
    browser.open(server.url)
    browser.sees("#first-hand", "5 chips")
    browser.click("#first-hand")
    browser.sees(".mine .total", "20")
    assert browser.texts(".mine .stack, .mine .under .worth") == ["995", "5"]
    browser.click("#do-stand")
    browser.sees(".mine .stack", "1,005")
    browser.reload()
    browser.find("#do-bet")
    assert browser.texts(".mine .stack") == ["1,005"]
