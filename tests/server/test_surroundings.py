"""What a server meets outside itself: browsers' cookies, certificates, proxies and other systems' sockets."""

import asyncio
import contextlib
import socket

import httpx
import pytest

from feltwork.client import connect
from feltwork.room import Room
from feltwork.server import Site
from feltwork.server.running import listen, serving
from feltwork.store import Store
from tests.support.guests import Guest, call
from tests.support.nginx import Nginx
from tests.support.servers import PATIENCE, ThreadServer, free_port


@pytest.mark.parametrize("host", ["192.168.1.5", "localhost", f"{socket.gethostname().lower()}.local"])
def test_a_browser_that_comes_by_plain_http_gets_a_cookie_that_it_will_keep(host):
    with ThreadServer(public_url="https://cards.test") as server:
        headers = {"Host": host, "Origin": f"http://{host}"}
        cookie = call("POST", f"{server.url}/api/players", {}, headers=headers).headers["set-cookie"]
        headers = {"Host": host, "Referer": f"http://{host}/", "Cookie": cookie.split(";")[0]}
        renewed = call("GET", f"{server.url}/api/me", headers=headers).headers["set-cookie"]
    assert "Secure" not in cookie + renewed


def test_the_server_renews_the_pages_own_cookies_since_safari_ends_them_after_a_week(server):
    token = call("POST", f"{server.url}/api/players", {}).headers["set-cookie"].split(";")[0]
    cookies = {"Cookie": f"{token}; feltwork_reset_ab_blackjack=3|1; foreign=1"}
    _, renewed = call("GET", f"{server.url}/api/me", headers=cookies).headers.get_list("set-cookie")
    assert renewed.startswith("feltwork_reset_ab_blackjack=3|1; Max-Age=34560000")
    assert "HttpOnly" not in renewed


async def test_both_halves_of_a_client_trust_the_systems_certificates(server, tmp_path, monkeypatch):
    table = Guest(server, "Ada").make_table("draw")
    with Nginx(tmp_path, free_port(), [server.port] * 2) as proxy:
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
        async with connect(f"{proxy.url}/t/{table}", name="Bo") as client, client.join(table) as connection:
            assert connection.view.table.id == table


def ports_beside(away):
    """One for nginx, and two that nobody listens on. The socket keeps the first from being one of those."""
    away.bind(("127.0.0.1", 0))
    return free_port(), [away.getsockname()[1]] * 2


def test_nginx_logs_no_tables_link_while_the_server_is_away(tmp_path, capfd):
    with (
        socket.socket() as away,
        Nginx(tmp_path, *ports_beside(away)) as proxy,
        httpx.Client(verify=proxy.trust, trust_env=False, timeout=PATIENCE) as browser,
    ):
        assert browser.get(f"{proxy.url}/t/the-key").status_code == 502
    assert "the-key" not in capfd.readouterr().err


def test_listening_on_every_ipv6_address_serves_the_ipv4_one_that_invites_name():
    if not socket.has_dualstack_ipv6():
        pytest.skip("this computer has no IPv6")
    with listen(Site("::", 0)) as listener:
        assert listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY) == 0


async def test_a_listener_that_the_event_loop_closes_is_opened_again(monkeypatch):
    """Windows's loop does that when one caller hangs up while being accepted."""
    loop = asyncio.get_running_loop()
    with contextlib.closing(Store(":memory:")) as store, listen(Site(port=0)) as listener:
        async with (
            contextlib.aclosing(Room(store)) as room,
            serving(room, Site(port=0), listener) as site,
            httpx.AsyncClient(
                transport=httpx.AsyncHTTPTransport(retries=7), trust_env=False, timeout=PATIENCE
            ) as http,
        ):
            assert (await http.get(f"{site.url}/health", headers={"Connection": "close"})).status_code == 200
            if isinstance(loop, asyncio.SelectorEventLoop):
                loop.remove_reader(listener)
                stop = loop._stop_serving
                monkeypatch.setattr(loop, "_stop_serving", lambda one: one is listener or stop(one))
            listener.close()
            assert (await http.get(f"{site.url}/health")).status_code == 200
