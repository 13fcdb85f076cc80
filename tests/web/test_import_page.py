"""Importing other sites' hands on the history page."""

from selenium.webdriver.common.by import By

from tests.support.site_hands import GG, changed, stars, watched


def test_files_come_in_as_one_import_that_can_be_stepped_through_and_taken_out(server, browser, tmp_path):
    files = {"stars.txt": watched(1) + changed(watched(2), "$1.99", "$1.50"), "gg.txt": GG}
    files["euros.txt"] = changed(stars(3), "$", "€", "USD", "EUR")
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    browser.open(f"{server.url}/history")
    browser.find("#do-import-folder")
    paths = "\n".join(str(tmp_path / name) for name in files)
    browser.driver.find_element(By.CSS_SELECTOR, "[type='file']").send_keys(paths)
    browser.sees("#candidates", "Ada")
    browser.click("#candidates button")
    browser.sees(".news", "Left out 1 hand (stars.txt #2): The chips do not add up.")
    browser.sees("#section-totals", "+351.99")
    browser.click(".entry[href$='/2']", "#do-end")
    browser.sees("#note", "GGPoker #OM77 · in USD · rake 13.50")
    browser.open(f"{server.url}/history")
    browser.click("#section-imports")
    browser.click("#do-take-out-1", "#confirm")
    browser.sees(".news", "Took out the 3 rounds")
    browser.find("#section-nothing")


def drop(browser, *paths):
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        browser.devtools("Input.dispatchDragEvent", type=kind, x=200, y=300, data=data)


def test_a_folder_may_be_dropped_on_the_page_or_picked(server, browser, tmp_path):
    dropped, picked, empty = (tmp_path / name for name in ("dropped", "picked", "empty"))
    for folder in (dropped / "may", picked / "june", empty):
        folder.mkdir(parents=True)
    for number in range(101):  # a browser lists a folder a hundred at a time
        (dropped / "may" / f"{number}.txt").write_text(stars(number), encoding="utf-8")
    (dropped / ".DS_Store").write_bytes(b"\0")
    (picked / "june" / "a.txt").write_text(stars(1, 200), encoding="utf-8")
    (tmp_path / "gg.txt").write_text(GG, encoding="utf-8")
    browser.open(f"{server.url}/history")
    browser.find("#do-import")
    drop(browser, empty)
    browser.sees(".problem", "There is no file there")
    drop(browser, dropped, tmp_path / "gg.txt")
    browser.sees(".news", "Imported 102 rounds.")
    assert "Left out" not in browser.read(".news", "found.innerText")
    browser.devtools("Page.setInterceptFileChooserDialog", enabled=True)
    browser.click("#do-import-folder")
    browser.driver.find_element(By.CSS_SELECTOR, "[type='file'][webkitdirectory]").send_keys(str(picked))
    browser.sees(".news", "Imported 1 round, and skipped 1")
