"""`feltwork bot`, as a process of its own at a real server."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support.guests import Guest
from tests.support.paths import ROOT
from tests.support.servers import FELTWORK, run_feltwork

GUIDE = ROOT / "docs" / "bots.md"


@contextmanager
def bot(server, table, *arguments):
    command = [*FELTWORK, "bot", f"{server.url}/t/{table}", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def table_with_a_computer(server, game="holdem", **settings):
    host = Guest(server, "Ada")
    table = host.make_table(game, **settings)
    host.join(table).do("bot solid")
    return host, table


def test_the_twenty_line_bot_in_the_guide_plays_live_and_beats_the_caller(server, tmp_path):
    code = re.search(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)[1]
    assert len(code.splitlines()) <= 20
    (tmp_path / "mybot.py").write_text(code)
    player = f"{tmp_path / 'mybot.py'}:play"
    _, table = table_with_a_computer(server)
    run = run_feltwork("bot", f"{server.url}/t/{table}", player, "--deal", "--hands", 5)
    assert (run.returncode, run.stderr) == (0, "")
    assert re.fullmatch(r"Seated as Bot mybot\..*\n(Hand \d: .* Stack: [\d,]+\.\n){5}", run.stdout)
    match = run_feltwork("arena", player, "caller", "--game", "holdem", "--hands", 1000, "--seed", 1)
    assert match.stdout.endswith("play is the stronger.\n")


def test_a_bot_plays_on_after_exceptions_and_moves_that_are_none(server, tmp_path):
    (tmp_path / "bad.py").write_text(
        "import itertools, sys\n"
        "FAULTS = itertools.cycle([lambda: 1 / 0, sys.exit, lambda: None, "
        "lambda: 'say hi', lambda: 'x' * 10**6])\n"
        "def play(view, chance): return next(FAULTS)()\n"
    )
    _, table = table_with_a_computer(server, "stud")  # where a bring-in can be neither checked nor folded
    run = run_feltwork(
        "bot", f"{server.url}/t/{table}", f"{tmp_path / 'bad.py'}:play", "--deal", "--hands", 12
    )
    assert (run.returncode, run.stdout.count("Stack:")) == (0, 12)
    for fault in (
        "ZeroDivisionError",
        "line 3 of bad.py",
        "SystemExit",
        "answered 'None'",
        "no move",
        "'xxx",
    ):
        assert fault in run.stderr
    assert "It plays 'bringin' instead." in run.stderr
    assert all(line.endswith("instead.") for line in run.stderr.splitlines())


def test_a_bot_plays_on_when_the_server_is_back_and_ends_with_the_table(server):
    host, table = table_with_a_computer(server, "omaha")
    with bot(server, table, "expert", "--deal") as process:
        next(line for line in process.stdout if line.startswith("Hand 1"))
        server.restart()
        next(line for line in process.stderr if line.startswith("Connected again"))
        socket = host.join(table)
        hand = socket.view["number"]
        socket.until(lambda view: view["number"] > hand + 1)
        socket.do("close")
        assert (process.stdout.read().splitlines()[-1], process.wait()) == ("The table is closed.", 0)


def test_each_bot_is_a_player_of_its_own_and_waits_at_a_full_table(server):
    host = Guest(server, "Ada")
    socket = host.sit(table := host.make_table("draw", seats=2))
    with bot(server, table, "caller") as first:
        assert first.stdout.readline().startswith("Seated as Bot caller.")
        with bot(server, table, "caller") as second:
            assert "Waiting for a seat" in second.stdout.readline()
            socket.do("remove Bot caller")
            assert (first.wait(), "removed" in first.stderr.read()) == (1, True)
            socket.until(lambda view: (view["seats"][1] or {}).get("name") == "Bot caller 2")


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process there")
def test_a_named_bot_gets_its_seat_back_after_a_kill_and_leaves_on_ctrl_c(server):
    host = Guest(server, "Ada")
    socket = host.sit(table := host.make_table("holdem", seats=2))
    with bot(server, table, "solid", "--name", "Rex") as process:
        process.stdout.readline()
    with bot(server, table, "solid", "--name", "Rex") as process:
        assert process.stdout.readline().startswith("Seated as Rex.")
        socket.until(lambda view: view["seats"][1])
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (0, "")
    socket.until(lambda view: view["seats"][1] is None)


@pytest.mark.parametrize(
    ("game", "player", "message"),
    [("blackjack", "solid", "A bot plays poker"), ("holdem", "wizard", "no player called 'wizard'")],
)
def test_a_bot_that_cannot_play_takes_no_seat(server, game, player, message):
    host = Guest(server, "Ada")
    run = run_feltwork("bot", f"{server.url}/t/{(table := host.make_table(game))}", player)
    assert (run.returncode, message in run.stderr, any(host.join(table).view["seats"])) == (2, True, False)


def test_a_bot_enters_a_tournament_of_many_tables_and_follows_its_seat_to_the_end(server):
    host = Guest(server, "Ada")
    levels = [{"small_blind": 500, "big_blind": 1000}]
    link = host.make_table("holdem", seats=2, tournament={"levels": levels, "entrants": 4})
    with host.join(link) as lobby:
        lobby.do("bot easy", "bot easy", "bot easy")
        with bot(server, link, "caller") as process:
            lobby.until(lambda view: len(view["table"]["tournament"]["standings"]) == 4)
            lobby.do("start")
            said, faults = process.communicate(timeout=120)
    assert (process.returncode, faults) == (0, "")
    assert re.fullmatch(r"Seated.*\nYou have drawn a seat.*\nHand 1: (.*\n)+The tournament is over.\n", said)
