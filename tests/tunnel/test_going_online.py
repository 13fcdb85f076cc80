"""A server's public address, through carriers on loopback."""

import asyncio
import contextlib
import os
import signal
import subprocess
import sys
import time
from itertools import pairwise

import httpx
import psutil
import pytest
from websockets.exceptions import InvalidStatus

from feltwork.client import connect
from feltwork.client.table_connection import ConnectionState
from feltwork.protocol import TableRequest
from feltwork.room import Limits
from feltwork.tunnel import attempt, keeper
from feltwork.tunnel.cloudflare import Cloudflare
from feltwork.tunnel.ssh import Ssh
from tests.support.carriers import own_player
from tests.support.guests import Guest, Socket, call
from tests.support.servers import FELTWORK, ThreadServer, run_feltwork, serve_on_loopback, wait_until


@pytest.fixture
def host(carriers, server):
    return own_player(server)


def standing(host):
    return host.call("GET", "/api/online").json()


def once(host, state):
    return wait_until(lambda: (now := standing(host))["state"] == state and now)


def go_online(host, carrier, state="open"):
    assert host.call("POST", "/api/online", {"carrier": carrier}).json()["state"] == "opening"
    return once(host, state)


@contextlib.contextmanager
def dropped(carriers):
    """The tunnel is down for as long as the test needs, and no longer."""
    carriers.cue("wait")
    os.kill(carriers.runs[0]["pid"], signal.SIGKILL)
    yield
    carriers.uncue("wait")


def visitor(carriers):
    return httpx.Client(base_url=carriers.url, verify=carriers.trust, trust_env=False)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("carrier", ["tailscale", "cloudflare", "ssh"])
def test_a_friend_sits_down_through_each_carrier(carriers, host, carrier):
    if carrier == "ssh":
        carriers.start_sshd()
    assert go_online(host, carrier)["url"] == carriers.url
    made = host.call("POST", "/api/tables", {"game": "holdem"}).json()
    assert made["url"] == f"{carriers.url}/t/{made['id']}"
    assert host.call("POST", "/api/clubs", {"name": "Fridays"}).json()["url"].startswith(carriers.url)
    with visitor(carriers) as friend:
        joined = friend.post("/api/players", json={"name": "Bo"}, headers={"Origin": carriers.url})
        foreign = friend.post("/api/players", headers={"Origin": "https://elsewhere.invalid"})
    cookie = joined.headers["set-cookie"]
    assert ("Secure" in cookie, "HttpOnly" in cookie, foreign.status_code) == (True, True, 403)
    headers = {"Cookie": cookie.partition(";")[0]}
    with Socket(carriers, made["id"], headers, origin=carriers.url, ssl=carriers.trust) as socket:
        socket.do("sit")
        assert socket.seat["name"] == "Bo"
    with pytest.raises(InvalidStatus):
        Socket(carriers, made["id"], headers, origin="https://elsewhere.invalid", ssl=carriers.trust)

    program = psutil.Process(carriers.runs[0]["pid"])
    assert host.call("DELETE", "/api/online").json()["state"] == "off"
    wait_until(lambda: is_gone(program))
    assert host.call("GET", "/api/server").json()["url"] == host.server.url


def test_a_clubs_invite_offers_it_to_this_computers_own_player_alone(carriers, host):
    club = host.call("POST", "/api/clubs", {"name": "Fridays"}).json()["id"]

    def press(guest, page, action):
        asked = {"address": f"/{page}?id={club}", "action": action}
        return guest.call("POST", "/api/reports", asked).text.splitlines()[-1]

    assert "online-tailscale" not in press(Guest(host.server, "Bo"), "club-online", "tailscale")
    assert ("online-tailscale" in press(host, "club", "invite"), carriers.runs) == (True, [])
    assert f"{carriers.url}/club?id={club}" in press(host, "club-online", "tailscale")


def test_nothing_is_started_unless_asked_and_the_offer_says_who_can_read(carriers, host):
    (offer,) = standing(host)["offers"]
    assert (offer["name"], "cannot read" in offer["notice"], carriers.runs) == ("tailscale", True, [])
    assert host.call("POST", "/api/online", {"carrier": "pigeon"}).status_code == 400


def test_the_first_carrier_that_is_installed_is_offered(carriers, host, monkeypatch):
    monkeypatch.setenv("PATH", str(carriers.folder))
    for uninstalled, following in (("tailscale", "cloudflare"), ("cloudflared", "ssh")):
        carriers.uncue(uninstalled)
        (offer,) = standing(host)["offers"]
        assert (offer["name"], "can read it" in offer["notice"]) == (following, True)
    assert "OpenSSH" in go_online(host, "ssh", "failed")["message"]


def test_a_visitor_is_not_this_computers_own_player_whatever_they_claim(carriers, host):
    go_online(host, "tailscale")
    claims = {"X-Forwarded-For": "127.0.0.1", "Host": "localhost"}
    with visitor(carriers) as friend:
        friend.headers["Authorization"] = f"Bearer {friend.post('/api/players').json()['token']}"
        assert friend.get("/api/online", headers=claims).json()["state"] == "unavailable"
        assert friend.delete("/api/online", headers=claims).status_code == 403
    neighbour = Guest(host.server, "Bo")
    assert neighbour.call("POST", "/api/online", {"carrier": "cloudflare"}).status_code == 403
    assert standing(host)["state"] == "open"


def test_limits_count_each_visitor_apart_and_forged_addresses_count_for_nothing(carriers):
    def arrivals(send):
        return [send(headers={"X-Forwarded-For": f"198.51.100.{n}"}).status_code for n in range(3)]

    with ThreadServer(limits=Limits(new_players=2)) as server, visitor(carriers) as friend:
        go_online(own_player(server), "cloudflare")
        for carriers.edge.visitor in ("203.0.113.1", "203.0.113.2"):
            assert arrivals(lambda **how: friend.post("/api/players", **how)) == [201, 201, 429]
        assert arrivals(lambda **how: call("POST", f"{server.url}/api/players", **how)) == [201, 429, 429]


def test_an_address_that_a_guest_keeps_too_busy_has_not_dropped(carriers, host, monkeypatch):
    monkeypatch.setattr(attempt, "CHECK_SECONDS", 0.05)
    go_online(host, "tailscale")
    carriers.edge.refuses = lambda path: True
    wait_until(lambda: carriers.edge.turned_away > 1)
    assert standing(host)["state"] == "open"


def test_the_server_answers_to_the_tunnels_name_and_to_no_other(carriers, host, monkeypatch):
    monkeypatch.setattr(
        attempt.Attempt, "_watch", lambda *_: asyncio.Event().wait()
    )  # so it looks nothing up
    carriers.cue("name", "cards.invalid")

    def status_as(name):
        return call("GET", f"{host.server.url}/api/server", headers={"Host": name}).status_code

    assert status_as("cards.invalid") == 403
    go_online(host, "tailscale", "opening")
    wait_until(lambda: status_as("cards.invalid") == 200)
    assert status_as("other.invalid") == 403


def test_the_link_waits_until_cloudflare_is_connected_settled_and_answering(carriers, host, monkeypatch):
    monkeypatch.setattr(Cloudflare, "settling_seconds", 0.5)
    carriers.cue("wait")
    carriers.edge.refuses = lambda path: True
    go_online(host, "cloudflare", "opening")
    wait_until(lambda: carriers.runs)
    time.sleep(1)
    assert carriers.edge.paths == []
    connected = time.monotonic()
    carriers.uncue("wait")
    wait_until(lambda: carriers.edge.paths)
    assert time.monotonic() - connected >= 0.5
    wait_until(lambda: len(carriers.edge.paths) > 1)
    assert (standing(host)["url"], host.call("GET", "/api/server").json()["url"]) == ("", host.server.url)
    carriers.edge.refuses = lambda path: False
    assert once(host, "open")["url"] == carriers.url


def test_tailscales_consent_page_is_passed_on_and_not_taken_for_the_address(carriers, host):
    carriers.cue("wait")
    go_online(host, "tailscale", "opening")
    assert wait_until(lambda: standing(host)["consent_url"]).endswith("/f/funnel?node=n1")
    carriers.uncue("wait")
    assert once(host, "open")["url"] == carriers.url


@pytest.mark.parametrize(
    ("carrier", "cue", "said", "cure"),
    [
        ("tailscale", "failure", "Logged out.", "tailscale up"),
        ("tailscale", "failure", "Access denied: serve config denied", "--operator"),
        ("tailscale", "failure", "something \x1b[31mnew", '"something [31mnew"'),
        ("cloudflare", "failure", "failed to request quick Tunnel: https://api.invalid", "cannot reach"),
        ("cloudflare", "name", "a.invalid/<b>", "no host name"),
    ],
)
def test_a_failure_has_its_cure_and_offers_every_carrier(carriers, host, carrier, cue, said, cure):
    carriers.cue(cue, said)
    failed = go_online(host, carrier, "failed")
    assert (cure in failed["message"], failed["url"], len(failed["offers"])) == (True, "", 3)
    assert len(carriers.runs) == 1


def test_an_address_that_leads_to_another_server_is_never_shown(carriers, host, monkeypatch):
    carriers.cue("wait")
    with ThreadServer() as other:
        carriers.edge.target = lambda: other.port
        go_online(host, "cloudflare", "opening")
        wait_until(lambda: carriers.runs)
        monkeypatch.setattr(Cloudflare, "patience_seconds", 2)  # not before: a name may be slow to come
        carriers.uncue("wait")
        failed = once(host, "failed")
    assert ("does not answer" in failed["message"], "/api/server" in carriers.edge.paths) == (True, True)


def test_ssh_keeps_the_first_key_and_refuses_another(carriers, host, monkeypatch, tmp_path):
    monkeypatch.setenv("FELTWORK_HOME", str(tmp_path / "Application Support 100%"))
    carriers.start_sshd()
    go_online(host, "ssh")
    host.call("DELETE", "/api/online")
    carriers.make_key("host_key")
    assert (
        str(tmp_path / "Application Support 100%" / "known_hosts")
        in go_online(host, "ssh", "failed")["message"]
    )
    assert len(carriers.runs) == 1
    carriers.sshd.terminate()
    carriers.sshd.wait()
    assert "Cannot reach relay" in go_online(host, "ssh", "failed")["message"]


def test_by_default_ssh_goes_to_localhost_run_and_shows_it_no_key(monkeypatch):
    monkeypatch.delenv("FELTWORK_SSH_SERVER", raising=False)
    *flags, forward, _, server, _, _ = Ssh().arguments(8021)
    assert (forward, server) == ("80:127.0.0.1:8021", "nokey@localhost.run")
    assert "-oPubkeyAuthentication=no" in flags


def test_a_tunnel_that_drops_is_tried_ever_more_slowly_and_its_new_address_is_told(
    carriers, host, monkeypatch
):
    monkeypatch.setattr(keeper, "FIRST_WAIT", 0.1)
    go_online(host, "cloudflare")
    table_id = host.make_table("holdem")
    with host.join(table_id) as socket:
        carriers.cue("failure", "failed to request quick Tunnel")
        os.kill(carriers.runs[0]["pid"], signal.SIGKILL)
        wait_until(lambda: len(carriers.runs) >= 4)
        assert (standing(host)["state"], standing(host)["url"]) == ("opening", "")
        carriers.rename("127.0.0.1")
        carriers.uncue("failure")
        told = socket.receive()
    assert (told["type"], told["url"], told["link"]) == ("address", carriers.url, "")
    gaps = [later["at"] - earlier["at"] for earlier, later in pairwise(carriers.runs)]
    assert all(gap >= 0.1 * 2**tries for tries, gap in enumerate(gaps))


def test_a_guest_who_is_still_connected_is_sent_on_as_the_same_player(carriers, host):
    carriers.start_sshd()
    go_online(host, "ssh")
    table_id, bo = host.make_table("holdem"), Guest(host.server, "Bo")
    with Socket(carriers, table_id, bo.headers, ssl=carriers.trust) as socket:
        carriers.rename("127.0.0.1")
        link, _, code = socket.receive()["link"].partition("#code=")
    assert link == f"{carriers.url}/t/{table_id}"
    with visitor(carriers) as friend:
        assert friend.post("/api/tokens", json={"code": code}).json()["name"] == "Bo"


def test_a_guest_who_was_cut_off_has_their_seat_back_with_one_confirmation(carriers, host):
    go_online(host, "tailscale")
    table_id = host.make_table("holdem")
    with host.sit(table_id) as ada:
        with Socket(carriers, table_id, Guest(host.server, "Bo").headers, ssl=carriers.trust) as bo:
            seat = bo.do("sit")["you"]
            carriers.rename("127.0.0.1")
            os.kill(carriers.runs[0]["pid"], signal.SIGKILL)
        wait_until(lambda: standing(host)["url"] == carriers.url)
        with Socket(carriers, table_id, Guest(host.server, "Bo").headers, ssl=carriers.trust) as again:
            again.do("reclaim")
            ada.do("confirm Bo")
            assert again.until(lambda view: view["you"] is not None)["you"] == seat


@pytest.mark.parametrize("has_moved", [False, True])
def test_no_clock_runs_for_a_guest_whom_the_tunnel_has_cut_off(carriers, host, monkeypatch, has_moved):
    monkeypatch.setattr(keeper, "FIRST_WAIT", 0.1)
    go_online(host, "tailscale")
    table_id = host.make_table("holdem", clock=30)
    with host.sit(table_id) as ada:
        with Socket(carriers, table_id, Guest(host.server, "Bo").headers, ssl=carriers.trust) as bo:
            bo.do("sit", "deal")
        if has_moved:
            carriers.rename("127.0.0.1")
        with dropped(carriers):
            paused = ada.until(lambda view: view["table"]["paused"])
        assert "has dropped" in paused["table"]["chat"][-1]["text"]
        once(host, "open")
        if has_moved:
            ada.do("resume")
        assert ada.until(lambda view: not view["table"]["paused"])["number"] == 1


@pytest.mark.parametrize(("meanwhile", "stays_paused"), [(("resume", "pause"), True), (("leave",), False)])
def test_a_tunnel_that_is_back_lifts_its_own_pause_alone_whoever_hosts(
    carriers, host, meanwhile, stays_paused
):
    go_online(host, "tailscale")
    bo, tables = Guest(host.server, "Bo"), [host.make_table("holdem", clock=30) for _ in range(2)]
    with host.sit(tables[0]) as ada, host.sit(tables[1]) as untouched:
        for table_id in tables:
            with Socket(carriers, table_id, bo.headers, ssl=carriers.trust) as socket:
                socket.do("sit", "deal")
        with dropped(carriers):
            for socket in (ada, untouched):
                socket.until(lambda view: view["table"]["paused"])
            ada.do(*meanwhile)
        untouched.until(lambda view: not view["table"]["paused"])
        wait_until(lambda: ada.do("say Well?")["table"]["paused"] == stays_paused)


async def test_a_host_in_the_terminal_or_the_window_hears_of_a_new_address(carriers):
    async with connect(name="Ada", start_server=serve_on_loopback) as client:
        made = await client.create_table(TableRequest("holdem"))
        async with client.join(made.id) as table:
            await client.online_after(await client.online.start("tailscale"))
            carriers.rename("127.0.0.1")
            os.kill(carriers.runs[0]["pid"], signal.SIGKILL)
            told = await anext(one async for one in table if isinstance(one, ConnectionState))
    assert told.message.endswith(f"{carriers.url}/t/{made.id}")
    assert not psutil.pid_exists(carriers.runs[-1]["pid"])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ends a process with its parent")
def test_the_carrier_ends_even_if_its_tether_is_killed(carriers, host):
    go_online(host, "tailscale")
    program = psutil.Process(carriers.runs[0]["pid"])
    program.parent().kill()
    wait_until(lambda: is_gone(program))


async def test_a_guest_in_the_terminal_or_the_window_follows_the_address(carriers, host):
    carriers.start_sshd()
    go_online(host, "ssh")
    table_id, old = host.make_table("holdem"), carriers.edge
    async with connect(carriers.url, name="Bo") as client, client.join(table_id) as table:
        await table.do("sit")
        carriers.rename("127.0.0.1")
        await anext(update async for update in table if isinstance(update, ConnectionState))
        old.refuses = lambda path: True
        assert await client.invite(table_id) == f"{carriers.url}/t/{table_id}"
        next(one for one in psutil.Process().children(recursive=True) if one.name() == "ssh").kill()
        await anext(one async for one in table if isinstance(one, ConnectionState) and one.connected)
        await table.do("say Back again")
        assert table.view.mine.name == "Bo"
    async with connect(carriers.url) as later:
        assert (await later.me()).name == "Bo"


@pytest.mark.parametrize(("flags", "ending"), [(["--online"], "SIGTERM"), (["--online", "ssh"], "SIGKILL")])
def test_the_flag_says_who_carries_it_first_and_the_tunnel_ends_with_feltwork(carriers, flags, ending):
    carriers.start_sshd()
    command = [*FELTWORK, "serve", *flags, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as feltwork:
        try:
            _, notice, link = (feltwork.stdout.readline() for _ in range(3))
            started = psutil.Process(feltwork.pid).children(recursive=True)
        finally:
            feltwork.send_signal(getattr(signal, ending))
    assert ("will carry the traffic" in notice, link.split()[-1], len(started)) == (True, carriers.url, 2)
    wait_until(lambda: all(map(is_gone, started)))


def test_a_server_that_gets_no_tunnel_fails_with_the_cure(carriers):
    carriers.cue("failure", "Logged out.")
    failed = run_feltwork("serve", "--port", 0, "--online")
    assert (failed.returncode, "tailscale up" in failed.stderr) == (1, True)


def test_flags_that_cannot_work_are_refused(feltwork):
    assert "cloudflare" in feltwork("serve --online pigeon", 2)
    assert "Leave out" in feltwork("serve --online --public-url https://cards.invalid", 2)
    assert "after the command" in feltwork("--online serve", 2)
