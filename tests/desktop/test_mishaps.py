"""A second press, and a server that is slow or gone."""

import asyncio
import threading

import pytest
from PySide6.QtWidgets import QDialog, QScrollArea

from feltwork.client import Client
from feltwork.desktop.documents import dialog
from feltwork.protocol.documents import Document, Link, Links, Working
from feltwork.reports import REPORTS, report
from tests.support.guests import Guest
from tests.support.site_hands import GG, watched


def dialogs(user):
    return [one.windowTitle() for one in user.window.findChildren(QDialog) if one.isVisible()]


def test_what_is_asked_for_twice_before_it_has_come_opens_once(open_window, server):
    user = open_window(link=server.url)
    for path in (("Play", "Change my name…"), ("Help", "How to play")) * 2:
        user.choose(*path)
    user.until(lambda: len(user.window.session.tasks._waiting) == len(dialogs(user)))
    assert sorted(dialogs(user)) == ["How to play", "Your name"]


def test_files_that_come_during_an_import_wait_for_it_and_none_is_taken_twice(open_window, tmp_path):
    (a := tmp_path / "a.txt").write_text(watched(1))
    (b := tmp_path / "b.txt").write_text(GG)
    user = open_window("duel")
    user.choose("History", "Show the history")
    history = user.dialog("History")
    for path in (a, a, b):
        history.take_files([str(path)])
    user.dialog("Import").name.setCurrentText("Cy")
    user.click("Import")
    user.sees("Imported 1 round.")
    assert history.news.text().count("Imported 1 round.") == len(history.news.text().splitlines()) == 2


def test_a_report_that_could_not_be_reached_is_tried_again(open_window, server):
    user = open_window(link=server.url)
    server.stop()
    user.choose("Play", "Clubs…")
    user.sees("Cannot reach")
    server.start()
    user.click("Try again")
    assert not user.dialog("Clubs").problem.text()


@pytest.fixture
def slow_report():
    """Its buttons start work that never ends."""
    page = Document("Slow", [Links([Link("Go", action="go"), Link("Solve", action="solve")])])

    async def slow(asked):
        if asked.action != "go":
            yield page
        if asked.action == "solve":
            yield Working("Solving…")
        if asked.action:
            await asyncio.Event().wait()

    report("slow", "Slow", "It takes its time")(slow)
    yield
    del REPORTS["slow"]


def test_a_press_that_is_slow_to_be_answered_says_so_and_can_be_stopped(
    slow_report, open_window, monkeypatch
):
    monkeypatch.setattr(dialog, "_PATIENT_MILLISECONDS", 0)
    user = open_window("duel")
    user.choose("Coach", "Slow")
    user.click("Go")
    user.sees("One moment…")
    user.click("Stop")
    user.until(lambda: user.labels == ["Stopped."])


def test_a_second_press_does_not_start_long_work_again(slow_report, open_window):
    user = open_window("duel")
    user.choose("Coach", "Slow")
    user.click("Solve")
    user.sees("Solving…")
    work = user.front._answer
    user.click("Solve")
    assert not work.done()


def test_a_ledger_grows_with_the_players_who_come_while_it_is_open(open_window, server):
    table = Guest(server, "Bo").make_table("holdem", seats=6)
    user = open_window(link=f"{server.url}/t/{table}", name="Ada")
    user.until(lambda: user.table_screen.view.mine)
    user.click("Ledger")
    ledger = user.dialog("Ledger")
    height = ledger.height()
    for name in ("Cy", "Di", "Ed", "Flo"):
        Guest(server, name).sit(table).close()
    user.until(lambda: ledger.height() > height + 60)
    user.until(lambda: not ledger.findChild(QScrollArea).verticalScrollBar().maximum())


def test_going_online_takes_one_of_two_clicks_and_is_watched_only_by_an_open_invitation(
    open_window, carriers, monkeypatch
):
    watching, watch = threading.Event(), Client.online_after

    async def noted(client, shown):
        watching.set()
        try:
            await watch(client, shown)
        finally:
            watching.clear()

    monkeypatch.setattr(Client, "online_after", noted)
    user = open_window(name="Ada")
    user.choose("Play", "Lobby…")
    user.click("Five-card draw with friends")
    user.click("Go online with Tailscale")
    user.click("Go offline", after=0.1)
    user.sees("Tailscale carries the traffic.")
    assert dialogs(user) == ["Invite friends"]
    user.until(watching.is_set)
    user.click("Close")
    user.until(lambda: not watching.is_set())
