"""A new poker game is one description. It is here because the window needs this folder's fixtures."""

import asyncio
import contextlib
import os
import subprocess
import threading
from subprocess import PIPE

import pytest

from feltwork.client import connect
from feltwork.games import GAMES
from feltwork.games.poker import Poker, Street, Variant
from tests.support.browser import Browser
from tests.support.guests import Guest, call
from tests.support.servers import FELTWORK
from tests.support.visits import in_order, is_asked

TRIO = Variant(
    name="trio",
    title="Trio",
    about="Three cards of your own, and two on the table.",
    cards=3,
    streets=(Street("preflop"), Street("window", board=2)),
    max_seats=8,
    default_seats=8,
)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, TRIO.name, Poker(TRIO))


# Three times round the table, and then the board. Bea, in the first seat, gets three kings.
DECK = "Ks Ah Qs 2c 3c 4c 5c 6c  Kh Ad Qh 2d 3d 4d 5d 6d  Kd 7c 8c 2h 3h 4h 5h 6h  9s 9d"


@contextlib.contextmanager
def terminal(link, name, home):
    command = [*FELTWORK, "terminal", link, "--plain", "--name", name]
    environment = os.environ | {"FELTWORK_HOME": str(home), "PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8", env=environment) as process:
        watchdog = threading.Timer(120, process.kill)  # a read from its pipe has no time limit of its own
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def answer(process, words, line):
    """Type the line once the terminal has said these words. Returns all that it said until then."""
    said = ""
    while words not in said:
        more = process.stdout.readline()
        assert more, said
        said += more
    print(line, file=process.stdin, flush=True)
    return said


async def imported_elsewhere(file, db):
    async with connect(db=db) as client:
        await client.history.import_file(file)
        return await client.history.round(1)


def test_a_made_up_game_is_played_in_all_three_faces_and_goes_through_the_history(
    server, open_window, tmp_path
):
    bea = Guest(server, "Bea")
    table = bea.make_table("trio")
    link = f"{server.url}/t/{table}"
    with Browser(pixels=False) as browser, contextlib.ExitStack() as exits:
        browser.open(server.url)
        browser.sees("body", "Trio")
        host = exits.enter_context(bea.sit(table))
        browser.sign_in(bea, table)
        ada = open_window(link=link, name="Ada")
        ada.until(lambda: ada.table_screen.view.you == 1)
        tess = exits.enter_context(terminal(link, "Tess", tmp_path / "tess"))
        host.until(lambda view: view["seats"][2])
        others = [exits.enter_context(Guest(server, f"Guest {at}").sit(table)) for at in range(5)]
        server.chance.stack(DECK)
        host.until(lambda view: view["seats"][7])
        host.do("deal")
        answer(tess, "You get queen of spades", "call")
        for other in others:
            other.until(is_asked)
            other.do("fold")

        browser.sees("#moves", "Call 5")
        assert browser.all(".far .cards", "found.ariaLabel").count("3 face-down cards") == 2
        browser.click("#do-call")
        ada.play("Check")
        browser.sees("#moves", "Check")
        assert browser.all("#board img", "found.alt") == ["nine of spades", "nine of diamonds"]
        browser.click("#do-check")
        ada.play("Check")
        in_order(answer(tess, "Bea checks.\nAda checks.", "check"), "nine of spades", "queens and nines")

        ada.sees("Bea wins 30 with a full house, kings over nines.")
        browser.sees("body", "You win 30 with a full house")
        assert "full house" in answer(tess, "Bea wins 30", "exit")
        assert browser.errors() == []

    file = tmp_path / "history.csv"
    file.write_bytes(call("GET", f"{server.url}/api/history/export", headers=bea.headers).content)
    again = asyncio.run(imported_elsewhere(file, str(tmp_path / "other.db")))
    assert (again.round.game, again.round.net, again.round.board) == ("trio", 20, ("9s", "9d"))
