"""Several servers on one PostgreSQL."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest
from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed

from tests.support.entrants import ManyTables
from tests.support.guests import Guest, Socket
from tests.support.nginx import Nginx
from tests.support.nights import NO_LIMITS, Night
from tests.support.quick_server import QuickServer
from tests.support.servers import (
    PATIENCE,
    QUICK,
    ProcessServer,
    ThreadServer,
    free_port,
    run_feltwork,
    wait_until,
)

pytestmark = pytest.mark.xdist_group("postgres")
LISTENERS = "SELECT pid FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"


def test_a_notice_tells_the_other_server_without_any_polling(postgres):
    db, never_polls = postgres.new_database(), replace(QUICK, heal=3600)
    with ThreadServer(db, pace=never_polls) as first, ThreadServer(db, pace=never_polls) as second:
        wait_until(lambda: postgres.execute(f"{LISTENERS} AND datname = '{db.rpartition('/')[2]}'") == 2)
        host = Guest(first, "Ada")
        table = host.make_table("draw")
        with host.join(table) as here, host.join(table, second) as there:
            assert here.do("sit") == there.receive()


def test_a_missed_notice_heals_by_itself(postgres):
    db = postgres.new_database()
    with ThreadServer(db) as first, ThreadServer(db) as second:
        first.store.database.notices = None
        host = Guest(first, "Ada")
        table = host.make_table("draw")
        with host.join(table) as here, host.join(table, second) as there:
            assert here.do("sit") == there.receive()


def sockets_held_by(server):
    held = psutil.Process(server.process.pid).net_connections()
    return sum(one.laddr.port == server.port and one.status == "ESTABLISHED" for one in held)


def test_a_hand_behind_nginx_outlives_one_of_its_two_servers(postgres, home, tmp_path):
    port = free_port()
    flags = [
        "--db",
        postgres.new_database(),
        "--public-url",
        f"https://127.0.0.1:{port}",
        "--proxy",
        "127.0.0.1",
    ]
    with contextlib.ExitStack() as exits:
        servers = [exits.enter_context(ProcessServer(home, *flags)) for _ in range(2)]
        proxy = exits.enter_context(Nginx(tmp_path, port, [server.port for server in servers]))
        browser = exits.enter_context(
            httpx.Client(verify=proxy.trust, trust_env=False, timeout=PATIENCE, headers={"Origin": proxy.url})
        )
        made = [browser.post(f"{proxy.url}/api/players", json={"name": name}) for name in ("Ada", "Bo")]
        table = browser.post(f"{proxy.url}/api/tables", json={"game": "draw", "clock": None}).json()
        assert ("Secure" in made[0].headers["set-cookie"], table["url"]) == (
            True,
            f"{proxy.url}/t/{table['id']}",
        )

        def connect(seat):
            cookie = {"Cookie": made[seat].headers["set-cookie"].split(";")[0]}
            return exits.enter_context(Socket(proxy, table["id"], cookie, ssl=proxy.trust, origin=proxy.url))

        sockets = [connect(0), connect(1)]
        wait_until(lambda: [sockets_held_by(server) for server in servers] == [1, 1])
        sockets[0].do("sit")
        version = sockets[1].do("sit", "deal")["version"]
        servers[0].kill()
        reconnected = 0
        for verb in ("check", "check", "pat", "pat", "check", "check"):
            for seat in range(2):
                try:
                    sockets[seat].attempt("not a move")
                except ConnectionClosed:
                    sockets[seat], reconnected = connect(seat), reconnected + 1
                sockets[seat].until(lambda view: view["version"] == version)  # noqa: B023
            version = next(socket for socket in sockets if socket.verbs).do(verb)["version"]
        end = sockets[0].until(lambda view: view["phase"] == "over")
        assert (reconnected, sum(seat["stack"] for seat in end["seats"])) == (1, 2000)


def test_a_tournament_on_two_servers_goes_on_when_either_is_killed(postgres, home):
    flags = ["--db", db := postgres.new_database(), *NO_LIMITS]
    with (
        QuickServer(home, *flags) as first,
        QuickServer(home, *flags) as second,
        ThreadPoolExecutor() as threads,
    ):
        night = Night([first, second], 1, tournament=True)
        for victim, survivor in ((first, second), (second, first)):
            assert [sockets_held_by(server) > 0 for server in (first, second)] == [True, True]
            playing, moves = threads.submit(night.play_until_cut_off), night.tally["moves"]
            wait_until(lambda: night.tally["moves"] > moves + 5 or playing.done())  # noqa: B023
            victim.kill()
            playing.result()
            night.come_back([survivor])
            assert not night.is_finished
            for _ in range(10):
                night.move()
            victim.start()
            night.come_back([first, second])
        assert night.finish_and_audit(db)["tournaments"] == 1


def test_a_tournament_of_many_tables_on_two_servers_goes_on_when_either_is_killed(postgres, home):
    flags = ["--db", db := postgres.new_database(), *NO_LIMITS]
    with (
        QuickServer(home, *flags) as first,
        QuickServer(home, *flags) as second,
        ThreadPoolExecutor() as threads,
    ):
        field = ManyTables(servers := [first, second], 1, players=18)
        for victim in servers:
            assert [sockets_held_by(server) > 0 for server in servers] == [True, True]
            playing = threads.submit(field.play_on_any, servers, moves := field.tally["moves"] + 40)
            wait_until(lambda: field.tally["moves"] > moves - 25 or playing.done())  # noqa: B023
            victim.kill()
            playing.result()
            assert not field.is_finished
            victim.start()
            field.come_back(servers)
        tally = field.finish_and_audit(db)
    assert (tally["cut off"] >= 18, tally["moves between tables"] > 0) == (True, True)


def test_a_sqlite_store_moves_into_postgres_in_mid_round(server, postgres, run_here):
    server.chance.stack("As 9h Kd 8c Ts 9s 6d 8d 4s")
    guest, db = Guest(server, "Ada"), postgres.new_database()
    with guest.join() as ada:
        before = ada.do("bet 10", "bet 20")
    early = run_feltwork("transfer", db, "--db", server.db)
    assert (early.returncode, "in use" in early.stderr) == (1, True)
    server.stop()
    assert "rounds 1" in run_here("transfer", db, "--db", server.db).stdout
    assert "has players already" in run_here("transfer", db, "--db", server.db).stderr
    with ThreadServer(db) as guest.server, guest.join() as ada:
        assert (ada.view, guest.server.store.database.id) == (before, server.store.database.id)
        assert ada.do("hit", "stand")["seats"][0]["stack"] == 1035
        assert "in use" in run_feltwork("transfer", postgres.new_database(), "--db", db).stderr
