"""Statistics in all three faces. They are here because the window needs this folder's fixtures."""

import asyncio
from concurrent.futures import Future
from contextlib import closing

import pytest

from feltwork.coach.poker.kept_grades import count_round
from feltwork.history import History
from feltwork.history.played_round import PlayedRound, new_round
from feltwork.reports.statistics import filtering
from feltwork.room import poker_studies
from feltwork.store import Store
from feltwork.store.rounds import append_rounds
from tests.support.browser import Browser
from tests.support.guests import Guest
from tests.support.poker_decisions import seen
from tests.support.site_hands import import_data, stars
from tests.support.visits import in_order, visit

HANDS = (stars(1, 2) + stars(3).replace("Ah Kd", "Ac Kc")).encode()


@pytest.fixture
def imported():
    with closing(Store()) as store:
        import_data(History(store, store.players.local().id), HANDS)


def test_the_browser_filters_the_numbers_and_leads_to_an_opponents(server, tmp_path, monkeypatch):
    async def when_solved(row):
        await asyncio.wrap_future(solved)
        return count_round(row, ())

    solved = Future()
    monkeypatch.setattr(poker_studies, "_solved", when_solved)
    ada = Guest(server, "Ada")
    with closing(Store(str(tmp_path / "server.db"))) as store:
        import_data(History(store, store.players.with_token(ada.token).id), HANDS)
    with Browser(pixels=False) as browser:
        browser.sign_in(ada)
        browser.open(f"{server.url}/poker-statistics")
        browser.sees("#main", "In 3 hands you won 2.97 USD")
        browser.type("#field-hand", "AKs")
        browser.click("#do-show")
        browser.sees("#main", "In 1 hand you won 0.99 USD")
        browser.click("#do-opponents")
        browser.click(".entry[href*='Cy']")
        browser.sees("#main", "In 1 hand Cy (PokerStars) lost 1 USD")
        browser.click("#do-leaks", "#do-review")
        browser.sees("#section-progress", "Under way")
        solved.set_result(None)
        browser.sees("#section-progress", "1 of 1")
        assert browser.errors() == []


def test_the_terminal_filters_the_numbers_and_leads_to_the_leaks(imported):
    said = visit("coach", "poker-statistics", "filter", "hand AKs", "", "back", "leaks")
    in_order(said, "In 3 hands you won 2.97 USD", "In 1 hand you won 0.99 USD", "0 of 1")


def test_the_window_filters_the_numbers(imported, open_window):
    user = open_window()
    user.choose("Coach", "Poker statistics")
    user.sees("In 3 hands you won 2.97 USD")
    user.fill("Your starting hand", "AKs")
    user.click("Show")
    user.sees("In 1 hand you won 0.99 USD")


def test_the_window_grows_once_the_hands_are_counted_and_drills_a_leak(open_window, monkeypatch):
    monkeypatch.setattr(filtering, "_SECONDS_BEFORE_DRAWING", 0)
    folded_aces = PlayedRound(seen(["As Ah", "Kh Qd"], "", "1 raise 30", "0 fold"))
    with closing(Store()) as store:
        me = store.players.local().id
        with store.database.writing() as connection:
            append_rounds(connection, [new_round(me, folded_aces, at_own_table=False)])
    user = open_window()
    user.choose("Coach", "Poker leaks")
    user.click("Review these hands (R)")
    assert user.front.height() > 500
    user.sees("In 1 reviewed hand")
    user.open_row("Too few hands to tell")
    user.click("Drill these hands (D)")
    user.click("Fold (F)")
    user.sees("big blinds")
