"""What holds for the whole window: it answers, it speaks, and it is sharp."""

import asyncio
import contextlib
import sqlite3
import threading

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAccessible, QImage, QPainter
from PySide6.QtWidgets import QApplication

from feltwork.art import card_svg
from feltwork.client import connect
from feltwork.desktop.widgets.painting import paint_svg, rendered
from feltwork.games.catalog import GAMES
from tests.support.guests import Guest


def test_the_window_answers_while_the_room_is_slow_to_open(open_window):
    let_in = threading.Event()

    @contextlib.asynccontextmanager
    async def slowly(link, **options):
        await asyncio.to_thread(let_in.wait, 120)
        async with connect(link, **options) as client:
            yield client

    user = open_window("duel", reach=slowly, ready=False)
    user.choose("Help", "Keyboard")
    user.click("Close")
    assert user.moves == {"Start": False, "Hit": False, "Stand": False}
    let_in.set()
    user.button("Start")


def test_the_window_answers_while_the_store_is_locked(open_window, tmp_path):
    user = open_window("duel", db=str(tmp_path / "busy.db"))
    with contextlib.closing(sqlite3.connect(tmp_path / "busy.db")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        user.click("Start")
        user.choose("Help", "How to play")
        user.click("Close")
        assert user.table_screen.view.number == 0
    user.button("Hit")


def test_a_store_that_cannot_be_opened_is_explained(open_window, tmp_path):
    open_window(db=str(tmp_path), ready=False).sees("It is a folder, not a file")


def test_damaged_preferences_are_passed_over(open_window, home):
    home.mkdir()
    (home / "preferences.json").write_bytes(b'{"sound": false, "name": "\xff')
    assert not open_window().action("Play", "Mute the turn alert").isChecked()


def check_tab_and_names(user):
    """Tab reaches every control in front, and each has a name for screen readers."""
    controls = {
        one
        for one in user.visible()
        if one.isEnabled() and one.focusPolicy() & Qt.FocusPolicy.TabFocus and not one.focusProxy()
    }
    reached = set()
    for _ in controls:
        user.press(Qt.Key.Key_Tab)
        reached.add(QApplication.focusWidget())
    assert reached == controls
    for one in controls:
        assert one.accessibleName() or QAccessible.queryAccessibleInterface(one).text(QAccessible.Text.Name)
    assert not user.front.grab().isNull()


@pytest.mark.parametrize("game", GAMES)
def test_tab_reaches_every_control_and_each_has_a_name(friends, game):
    user, other = friends(game, 1)
    if game != "blackjack":
        user.play("Deal")
        user.until(lambda: any(seat.to_act for seat in user.table_screen.view.seats))
        check_tab_and_names(user)
        if not user.offered:
            other.until(lambda view: view["seats"][view["you"]]["to_act"])
            other.do("bringin" if "bringin" in other.verbs else "check")
    user.until(lambda: user.offered)
    check_tab_and_names(user)


def test_tab_reaches_every_control_of_a_nights_dialogs(open_window):
    user = open_window(name="Ada")
    user.click("Lobby")
    user.button("Go to the table")
    check_tab_and_names(user)
    user.click("Set up a cash game or a tournament…")
    user.dialog("A table for friends")
    check_tab_and_names(user)
    user.pick("Played as", "Tournament")
    user.click("Edit the blinds")
    user.click("Rules and options")
    user.until(lambda: "Straddle" in user.labels and "House rules" not in user.labels)
    check_tab_and_names(user)
    user.click("Make the table")
    user.dialog("Invite friends")
    user.click("Close")
    user.click("Standings")
    user.dialog("Ledger and standings")
    check_tab_and_names(user)


@pytest.mark.parametrize("muted", [False, True])
def test_moves_and_a_short_clock_are_announced_and_the_turn_is_rung(open_window, server, monkeypatch, muted):
    said, rings = [], []
    monkeypatch.setattr("feltwork.desktop.table_screen.announce", lambda source, text: said.append(text))
    monkeypatch.setattr(QApplication, "beep", lambda: rings.append(True))
    guest = Guest(server, "Bo")
    table = guest.make_table("draw", clock=10)
    with guest.sit(table) as bo:
        user = open_window(link=f"{server.url}/t/{table}", name="Ada")
        user.action("Play", "Mute the turn alert").setChecked(muted)
        user.button("Deal")
        bo.until(lambda view: view["options"])
        bo.do("deal", "bet 20")
        user.until(lambda: any(text.endswith("seconds left.") for text in said))
    assert {"Bo bets 20.", "Your move: 20 to call."} <= set(said)
    assert bool(rings) != muted


@pytest.mark.parametrize("density", [1, 1.5, 2])
def test_a_card_is_drawn_afresh_for_each_density_and_never_stretched(themed, density):
    screen = QImage(400, 400, QImage.Format.Format_ARGB32_Premultiplied)
    screen.fill(0)
    screen.setDevicePixelRatio(density)
    with QPainter(screen) as painter:
        paint_svg(painter, card_svg("Kh"), QRectF(10.2, 10.2, 100, 140))
    corner, width, height = (round(length * density) for length in (10.2, 100, 140))
    assert screen.copy(corner, corner, width, height) == rendered(card_svg("Kh"), width, height)
