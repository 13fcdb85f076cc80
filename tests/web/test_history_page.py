"""The history, and stepping through its rounds."""

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from feltwork.history import History
from feltwork.protocol.history import EXPORT_FORMATS, MAX_IMPORT_BYTES, WIPE_QUESTION
from tests.support import scenes
from tests.support.rounds import THEIR_FILE, exported
from tests.support.site_hands import import_data
from tests.support.study_scenes import beginner, bought_again, regular, showdown

LABELS = "found.getAttribute('aria-label')"


def choose_file(browser, path):
    browser.driver.find_element(By.CSS_SELECTOR, "[type='file']").send_keys(str(path))


def test_a_stranger_is_told_where_rounds_come_from(server, browser):
    browser.open(server.url)
    browser.click(".way[href='/history']")
    browser.sees("#section-nothing", "No rounds yet.")
    assert browser.all("#do-wipe, #section-export, #section-rounds") == []
    browser.open(f"{server.url}/history/3")
    browser.sees("#dead-end", "There is no round 3.")


def test_each_round_is_listed_under_the_totals_and_the_wallet(server, browser):
    beginner(server, browser)
    browser.open(f"{server.url}/history")
    assert browser.texts("#section-totals .figure") == ["Rounds 2", "Win rate 50%", "Net −10"]
    assert len(browser.read("#section-wallet .line", "found.getAttribute('points')").split()) == 3
    assert browser.texts(".when strong") == ["Round 2", "Round 1"]
    assert browser.texts(".side .small") == ["You · 18", "You · 18", "Dealer · 25", "You · 16", "Dealer · 17"]
    assert browser.all(".minis", LABELS)[-2] == "king of diamonds, six of clubs"
    assert browser.texts(".sum > *") == ["+40", "Bet 40", "−50", "Bet 50"]
    assert browser.texts(".told")[1] == "The dealer's 17 beats 16. You lose 50."
    assert len(browser.all(".when .small")) == 2


def test_a_round_is_stepped_through_and_leads_back_to_its_page(server, browser):
    regular(server, browser, 22)
    browser.open(f"{server.url}/history")
    browser.click("#do-next")
    browser.sees("h2:focus", "Rounds, page 2")
    browser.click(".entry[href='/history/1']")
    browser.sees("#prompt", "You bet 50.")
    assert browser.all(".card") == []
    browser.press(Keys.ARROW_RIGHT * 3)
    assert browser.all("#dealer .card img", "found.alt") == ["queen of spades", "face-down card"]
    browser.press(Keys.END)
    browser.sees("#result", "You lose 50")
    assert browser.all("#dealer .card img", "found.alt") == ["queen of spades", "seven of diamonds"]
    browser.press(Keys.HOME)
    browser.gone("#result, .card")
    browser.click("#do-history")
    browser.sees("#section-rounds h2", "page 2 of 2")


def test_a_poker_hand_is_stepped_through_without_the_cards_that_stayed_hidden(server, browser):
    with scenes.friends(server, browser, "draw", 2) as seated:
        scenes.play(seated, "0 deal, 0 bet 20, 1 fold")
    browser.open(f"{server.url}/history/1")
    browser.click("#do-end")
    browser.sees("#result", "You win")
    assert len(browser.all(".mine .card")) == 5
    assert set(browser.all(".seat:not(.mine) .card img", "found.alt")) <= {"face-down card"}


def test_a_download_survives_a_wipe_and_comes_back_as_imported_rounds(server, browser, tmp_path):
    ada = beginner(server, browser)
    browser.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    browser.open(f"{server.url}/history")
    assert browser.texts("#section-export button") == [kind.text for kind in EXPORT_FORMATS.values()]
    browser.sees("#section-export", "no backup")
    browser.click("#do-pokerstars")
    browser.sees(".problem", "has no poker hands")
    for name in ("csv", "jsonl"):
        kind = EXPORT_FORMATS[name]
        browser.click(f"#do-{name}")
        browser.until((tmp_path / kind.file_name).exists, kind.file_name)
    assert len(list(tmp_path.glob("feltwork-*"))) == 2
    browser.click("#do-pokerstars")
    browser.sees(".problem", "has no poker hands")

    browser.click("#do-wipe")
    browser.sees("#dialog-title", WIPE_QUESTION)
    browser.press(Keys.ENTER)
    browser.sees(".news", "Nothing was done.")
    assert ada.call("GET", "/api/history").json()["count"] == 2
    browser.click("#do-wipe", "#confirm")
    browser.sees(".news", "2 rounds")
    browser.find("#section-nothing")

    choose_file(browser, tmp_path / EXPORT_FORMATS["csv"].file_name)
    browser.sees(".news", "Imported 2 rounds")
    assert ["imported" in text for text in browser.texts(".when")] == [True, True]
    assert browser.all(".problem:not(:empty)") == []
    browser.click(".entry")
    browser.sees("#note", "was imported")
    assert len(browser.all(".mine .card")) == 4


def test_a_file_that_cannot_be_imported_is_explained(server, browser, tmp_path):
    bad, huge = tmp_path / "bad.csv", tmp_path / "huge.csv"
    bad.write_text("a,b\n1,2\n")
    with huge.open("wb") as file:
        file.truncate(MAX_IMPORT_BYTES + 1)
    browser.open(f"{server.url}/history")
    choose_file(browser, huge)
    browser.sees(".problem", "over 512 MB")
    choose_file(browser, bad)
    browser.sees(".problem", "not a history that Feltwork reads")
    assert browser.texts(".news") == [""]


def test_a_download_while_the_server_is_away_says_so_until_one_works(server, browser, tmp_path):
    beginner(server, browser)
    browser.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    browser.open(f"{server.url}/history")
    server.stop()
    try:
        browser.click("#do-csv")
        browser.sees(".problem", "The server does not answer.")
    finally:
        server.start()
    browser.click("#do-csv")
    browser.until(lambda: list(tmp_path.glob("*.csv")), "the download")
    browser.until(lambda: not any(browser.texts(".problem")), "the old error to go")


def test_a_double_click_on_the_dialogs_wipe_does_not_reach_the_page_behind(server, browser):
    regular(server, browser, 12)
    browser.open(f"{server.url}/history")
    browser.click("#do-wipe")
    browser.settle()
    browser.stop_timers(over_ms=300)  # a busy machine could stretch the double click past the guard's time
    browser.run("window.reached = 0; document.getElementById('page').onclick = () => (reached += 1)")
    ActionChains(browser.driver, duration=0).double_click(browser.find("#confirm")).perform()
    browser.sees(".news", "Wiped 12 rounds.")
    assert browser.run("return reached") == 0


def test_the_wallets_plot_marks_a_rebuy(server, browser):
    with bought_again(server, browser):
        browser.sees("#section-wallet", "Rebuys added 1,000: in play you lost 990.")
        assert len(browser.all("#section-wallet .plot .ring")) == 1


def test_a_poker_row_says_whose_cards_are_whose(server, browser):
    with showdown(server, browser):
        names = browser.texts(".side .small")
        assert [name.partition(" · ")[2] for name in names[1:]] == [
            "Pair of jacks",
            "Pair of aces",
            "not shown",
        ]
        assert [name.partition(" · ")[0] for name in names[1:]] == [scenes.NAMES[at] for at in (2, 3, 1)]
        assert browser.all(".small + .minis", LABELS)[2].startswith("ace of spades")


def test_a_wipe_is_undone_after_a_reload_or_made_final(server, browser):
    beginner(server, browser)
    browser.open(f"{server.url}/history")
    browser.click("#do-wipe", "#confirm")
    browser.find("#do-undo")
    browser.reload()
    browser.click("#do-undo")
    browser.sees(".news", "Brought back 2 rounds.")
    assert (browser.texts(".when strong"), browser.all("#do-undo")) == (["Round 2", "Round 1"], [])
    browser.click("#do-wipe", "#confirm", "#do-erase", "#confirm")
    browser.sees(".news", "Erased 2")
    assert browser.all("#do-undo") == []


def test_a_download_says_which_damaged_round_it_left_out(server, browser, tmp_path):
    beginner(server, browser)
    with server.store.database.writing() as connection:
        connection.exec_driver_sql("UPDATE rounds SET document = '{' WHERE number = 2")
    browser.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    browser.open(f"{server.url}/history")
    browser.click("#do-csv")
    browser.sees(".news", "Round 2 is damaged")


def test_played_counts_from_a_reset_whatever_is_wiped_or_imported(server, browser):
    ada = scenes.own_table(server, browser, "Ts 9h Td 8c " * 2, "bet 10", "stand")
    browser.sees("#played", "1")
    browser.click("#counts", "#confirm")
    browser.until(lambda: "feltwork_reset" in browser.run("return document.cookie"), "the reset")
    with ada.join() as table:
        table.do("bet 10", "stand")
    history = History(server.store, ada.call("GET", "/api/me").json()["id"])
    files = [exported(history, "csv"), THEIR_FILE.encode()]
    history.wipe()
    for imported, played in (([], "0"), (files, "1")):
        for data in imported:
            import_data(history, data)
        browser.reload()
        browser.until(lambda played=played: browser.texts("#played, #won") == [played] * 2, "the counts")


def test_played_counts_a_hand_that_was_left_in_the_middle(server, browser):
    with scenes.friends(server, browser, "holdem", 3) as seated:
        browser.sees("#played", "0")
        scenes.play(seated, "0 deal")
        browser.find(".mine .card")
        scenes.play(seated, "0 leave")
        browser.gone(".mine")
        scenes.play(seated, "2 fold")
        browser.sees("#played", "1")
