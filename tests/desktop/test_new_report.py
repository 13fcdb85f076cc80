"""A new report is one function. It is here because the window needs this folder's fixtures."""

import pytest
from PySide6.QtWidgets import QLabel

from feltwork.chips import CHIP, parse_chips
from feltwork.protocol.documents import Cell, Columns, Document, Form, Grid, Line, Link, Plot, Section
from feltwork.protocol.forms import Field
from feltwork.reports import REPORTS, report
from tests.support.browser import Browser
from tests.support.desktop_user import rows
from tests.support.visits import in_order, visit


async def doubling(asked):
    first = asked.read("first", "First bet", parse_chips, "5") // CHIP
    bets = [first * 2**losses for losses in range(4)]
    form = Form([Field("first", "First bet", str(first), kind="number")], [Link("Double it", action="go")])
    lines = [[str(losses), Cell(str(bet), to=f"/doubling?first={bet}")] for losses, bet in enumerate(bets)]
    plot = Plot(f"The bet grows to {bets[-1]}.", "Loss", [Line("Bet", list(enumerate(bets)))])
    findings = [Section("Bets", [Grid("Bets", ("Losses", "Bet"), lines)]), Section("Growth", [plot])]
    return Document("Doubling up", [form, Columns(findings)])


@pytest.fixture(autouse=True)
def registered():
    report("doubling", "Doubling", "What chasing a loss costs")(doubling)
    yield
    del REPORTS["doubling"]


def test_a_made_up_report_is_found_in_the_browser(server):
    with Browser(pixels=False) as browser:
        browser.open(server.url)
        browser.click(".way[href='/doubling']")
        browser.type("#field-first", "lots")
        browser.click("#do-go")
        browser.sees("#field-first-problem", "'lots' is not an amount")
        assert browser.all("[aria-invalid]", "found.id") == [browser.focused] == ["field-first"]
        browser.type("#field-first", "3")
        browser.click("#do-go")
        browser.sees(".in-words", "The bet grows to 24.")
        assert browser.texts(".numbers td") == ["3", "6", "12", "24"]
        assert len(browser.read(".plot .line", "found.getAttribute('points')").split()) == 4
        browser.click(".numbers a[href$='=12']")
        browser.sees(".in-words", "The bet grows to 96.")
        assert browser.driver.current_url.endswith("/doubling?first=12")
        assert browser.errors() == []


@pytest.mark.parametrize("remote", [False, True], ids=["on this computer", "on a server"])
def test_a_made_up_report_is_found_in_the_terminal(server, remote):
    said = visit(
        "coach", "doubling", "first lots", "", "1", "3", "", "12", link=server.url if remote else None
    )
    in_order(said, "Doubling: What chasing", "Losses 3, Bet 40.", "First bet: 'lots' is not an amount")
    in_order(said, "Losses 3, Bet 24.", "The bet grows to 24.", "The bet grows to 96.")


def test_a_made_up_report_is_found_in_the_window(open_window):
    user = open_window()
    user.choose("Coach", "Doubling")
    user.dialog("Doubling up")
    first = user.fill("First bet", "lots")
    user.click("Double it")
    user.sees("'lots' is not an amount")
    assert "'lots' is not an amount" in " ".join(one.text() for one in first.parent().findChildren(QLabel))
    user.fill("First bet", "3")
    user.click("Double it")
    user.sees("The bet grows to 24.")
    assert rows(user.field("Bets")) == [["0", "3"], ["1", "6"], ["2", "12"], ["3", "24"]]
    assert user.field("The bet grows to 24.").plot.lines[0].points == [(0, 3), (1, 6), (2, 12), (3, 24)]
    user.field("Bets").cellClicked.emit(2, 1)
    user.sees("The bet grows to 96.")
