import contextlib
import re
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from feltwork.games.blackjack import BLACKJACK
from feltwork.server.logs import _Pairs
from feltwork.store import CommitUnknownError
from tests.support.guests import Guest, call
from tests.support.kills import play_through_kills
from tests.support.luck import StackedChance
from tests.support.servers import ProcessServer, ThreadServer, run_feltwork


def test_nothing_acknowledged_is_lost_when_the_server_is_killed(home):
    tally = play_through_kills(home, kills=4, tables=4)
    assert min(tally[kind] for kind in ("moves", "moves ahead", "top-ups", "tournaments")) >= 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process's files")
def test_on_a_full_disk_commands_are_refused_unseen_until_there_is_room(home):
    with ProcessServer(home) as server, Guest(server, "Ada").join() as ada:
        process, before = psutil.Process(server.process.pid), ada.view
        roomy = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (1, roomy[1]))
        answer = ada.attempt("bet 10")
        assert (answer["code"], "disk is full" in answer["message"], ada.view) == (
            "store_unavailable",
            True,
            before,
        )
        assert [call("GET", f"{server.url}/health").status_code for _ in range(2)] == [503, 503]
        process.rlimit(psutil.RLIMIT_FSIZE, roomy)
        assert call("GET", f"{server.url}/health").status_code == 200
        assert ada.do("bet 10")["version"] == before["version"] + 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process's files")
def test_a_disk_with_room_for_a_small_write_but_not_for_a_move_is_not_healthy(home):
    with ProcessServer(home) as server, Guest(server, "Ada").join() as ada:
        process, two_pages = psutil.Process(server.process.pid), 9000
        most = (home / "feltwork.db-wal").stat().st_size + two_pages
        process.rlimit(psutil.RLIMIT_FSIZE, (most, process.rlimit(psutil.RLIMIT_FSIZE)[1]))
        assert any(ada.attempt(f"spots {spots}")["type"] == "refused" for spots in (2, 3) * 5)
        assert {call("GET", f"{server.url}/health").status_code for _ in range(3)} == {503}


@pytest.mark.xdist_group("postgres")
def test_while_the_database_is_away_commands_are_refused_and_then_play_goes_on(postgres):
    with ThreadServer(postgres.new_database()) as server, Guest(server, "Ada").join() as ada:
        before = ada.view
        postgres.stop()
        try:
            assert (ada.attempt("bet 10")["code"], ada.view) == ("store_unavailable", before)
            assert call("GET", f"{server.url}/health").status_code == 503
        finally:
            postgres.start()
        assert ada.do("bet 10")["version"] == before["version"] + 1
        assert call("GET", f"{server.url}/health").status_code == 200


def test_a_commit_of_unknown_fate_gets_no_answer_but_a_closed_socket(server, monkeypatch):
    guest, save = Guest(server, "Ada"), server.store.tables.save

    def save_and_lose_the_reply(writes):
        save(writes)
        raise CommitUnknownError("gone")

    with guest.join() as ada:
        monkeypatch.setattr(server.store.tables, "save", save_and_lose_the_reply)
        with pytest.raises(ConnectionClosed):
            ada.attempt("bet 10")
    with guest.join() as ada:
        assert ada.view["number"] == 1


def test_an_exception_at_one_table_harms_no_other_and_logs_no_card(server, monkeypatch, caplog):
    host = Guest(server, "Ada")
    with host.join() as blackjack, host.sit(host.make_table("draw")) as poker:
        with monkeypatch.context() as patch:
            patch.setattr(BLACKJACK, "apply", lambda *_: {}["hole card As"])
            assert blackjack.attempt("bet 10")["code"] == "internal"
            assert poker.do("bot", "deal")["phase"] == "bet1"
        assert blackjack.do("bet 10")["number"] == 1
    line = _Pairs().format(next(record for record in caplog.records if record.exc_info))
    assert ("error=KeyError" in line, "As" in line, "\n" in line) == (True, False, False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_sigterm_closes_sockets_cleanly_and_the_log_holds_no_secret(home):
    with ProcessServer(home) as server:
        guest = Guest(server, "Ada")
        table = guest.make_table("draw")
        with guest.sit(table) as ada:
            server.process.send_signal(signal.SIGTERM)
            with pytest.raises(ConnectionClosed) as closed:
                ada.receive()
        assert (closed.value.rcvd.code, server.process.wait(30)) == (1012, 0)
    log = server.log.read_text()
    assert re.findall(r"event=(\w+)", log) == ["started", "stopped"]
    assert (guest.token in log, table in log) == (False, False)


def test_play_goes_on_from_a_backup_of_a_live_store(server, tmp_path, run_here):
    server.chance.stack("Ts 9h 6d 8c 4s")
    guest, copy = Guest(server, "Ada"), tmp_path / "copy.db"
    with guest.join() as ada:
        before = ada.do("bet 10")
        assert run_feltwork("backup", copy, "--db", server.db).returncode == 0
        ada.do("stand")
    with ThreadServer(copy) as guest.server, guest.join() as ada:
        assert ada.view == before
        assert ada.do("hit", "stand")["seats"][0]["stack"] == 1010
    assert "there already" in run_here("backup", copy, "--db", server.db).stderr
    assert "no store at" in run_here("backup", tmp_path / "other.db").stderr


def test_two_servers_on_one_store_apply_each_command_once(db):
    with (
        ThreadServer(db) as first,
        ThreadServer(db, StackedChance()) as second,
        contextlib.ExitStack() as exits,
    ):
        host = Guest(first, "Ada")
        table = host.make_table("draw")
        ada = exits.enter_context(host.sit(table))
        bo = exits.enter_context(Guest(second, "Bo").sit(table))
        with ThreadPoolExecutor() as threads:
            list(threads.map(lambda socket: socket.do(*["say hello"] * 25), (ada, bo)))
        for socket in (ada, bo):
            assert socket.until(lambda view: view["version"] == 53)["table"]["chat"][-1]["number"] == 52


def test_a_clock_fires_once_though_two_servers_run_it(db):
    with ThreadServer(db) as first, ThreadServer(db) as second:
        host = Guest(first, "Ada")
        table = host.make_table("draw", clock=1)
        with host.sit(table) as ada, Guest(second, "Bo").sit(table) as bo:
            ada.until(lambda view: view["options"])
            ada.do("deal")
            view = bo.until(lambda view: view["phase"] == "draw")
    assert view["version"] == 6
    assert [line["text"] for line in view["table"]["chat"][2:]] == [
        "Ada runs out of time.",
        "Bo runs out of time.",
    ]


def test_a_computer_player_moves_once_though_two_servers_play_it(db):
    with ThreadServer(db) as first, ThreadServer(db) as second:
        host = Guest(first, "Ada")
        table = host.make_table("blackjack", seats=2, clock=None)
        for server in (first, second):
            server.chance.stack("Ts Td 7h Th Tc Kc")
        with host.sit(table) as ada, Guest(second, "Bo").join(table) as watcher:
            before = ada.do("bot")["version"]
            ada.do("bet 10")
            ada.until(lambda view: "stand" in ada.verbs)
            ada.do("stand")
            view = watcher.until(lambda view: view["phase"] == "over")
    moves = [event["kind"] for event in view["events"] if event.get("seat") == 1]
    assert (moves.count("bet"), moves.count("stand"), view["version"] - before) == (1, 1, 4)
