import contextlib
import json
import socket
import time
from types import SimpleNamespace

import httpx
import pytest
from sqlalchemy import update
from websockets.exceptions import ConnectionClosed, InvalidStatus

from feltwork.errors import LimitError
from feltwork.room import Limits, limits
from feltwork.store import Store, schema
from tests.support.guests import Guest, Socket, call
from tests.support.servers import ProcessServer, ThreadServer, wait_until


def new_player(server, **headers):
    return call("POST", f"{server.url}/api/players", {"name": "Ada"}, headers=headers)


@pytest.mark.parametrize(
    ("junk", "code"),
    [
        ("not json", "bad_message"),
        (b"\xff\xfe", "bad_message"),
        ('{"id": 1, "do": 5}', "bad_message"),
        ('{"id": 1, "do": "' + "x" * 20_000 + '"}', "too_large"),
        ("[" * 9000, "too_large"),
        ('{"id": 1, "do": "say \\ud83d"}', "bad_message"),
    ],
    ids=["text", "bytes", "type", "long", "deep", "half an emoji"],
)
def test_junk_on_the_socket_is_refused_and_play_goes_on(server, junk, code):
    with Guest(server, "Ada").join() as ada:
        ada.raw.send(junk)
        answer = ada.receive()
        assert (answer["code"], answer["id"]) == (code, 1 if '"id"' in str(junk) else None)
        assert ada.attempt("bet 1")["type"] == "done"


def test_brackets_in_chat_are_not_nesting(server):
    host = Guest(server, "Ada")
    with host.sit(host.make_table("draw")) as ada:
        assert ada.do('say \\"' + "[{" * 50)["table"]["chat"][-1]["text"].endswith("[{[{")


def test_a_huge_frame_closes_the_socket(server):
    with Guest(server, "Ada").join() as ada:
        ada.raw.send("x" * 300_000)
        with pytest.raises(ConnectionClosed):
            ada.receive()


def test_a_huge_body_is_refused(server):
    assert call("POST", f"{server.url}/api/players", {"name": "x" * 20_000}).status_code == 413


def test_a_flood_of_commands_is_refused_one_by_one():
    with ThreadServer(limits=Limits(commands=1)) as server, Guest(server, "Ada").join() as ada:
        began = time.monotonic()
        for number in range(400):
            ada.raw.send(json.dumps({"id": number, "do": "dance", "turn": 1}))
        answers = [ada.receive() for _ in range(400)]
        seconds = time.monotonic() - began
    assert [answer["id"] for answer in answers] == list(range(400))
    codes = [answer["code"] for answer in answers]
    assert codes[:5] == ["unreadable"] * 5
    assert 400 - codes.count("too_fast") <= 5 + seconds


def test_sockets_tables_and_watchers_are_limited_and_freed_again():
    with ThreadServer(limits=Limits(sockets=1, tables=1, viewers=1)) as server:
        ada = Guest(server, "Ada")
        table = ada.make_table("draw")
        assert ada.call("POST", "/api/tables", {"game": "draw"}).status_code == 429
        with ada.join(table) as first, ada.join() as second, Socket(server, table) as watcher:
            assert (second.first["code"], watcher.first["code"]) == ("limit", "limit")
            first.do("close")
        wait_until(lambda: len(server.room.open_tables) == 0)
        with ada.join(ada.make_table("draw")) as again:
            assert again.first["type"] == "view"


def test_a_forwarded_address_is_believed_only_from_a_named_proxy():
    for proxies, statuses in [((), [201, 429]), (("127.0.0.1",), [201, 201])]:
        with ThreadServer(limits=Limits(new_players=1), proxies=proxies) as server:
            sent = [new_player(server, **{"X-Forwarded-For": f"203.0.113.{last}"}) for last in (1, 2)]
            assert [response.status_code for response in sent] == statuses


def test_a_party_behind_one_router_fits(server):
    assert {new_player(server).status_code for _ in range(100)} == {201}


def test_the_cookie_is_secure_behind_https():
    https = {"X-Forwarded-Proto": "https"}
    for site, secure in [
        ({}, False),
        ({"proxies": ("127.0.0.1",)}, True),
        ({"public_url": "https://a.test"}, True),
    ]:
        with ThreadServer(**site) as server:
            assert ("Secure" in new_player(server, **https).headers["set-cookie"]) == secure


def test_another_sites_page_can_neither_call_nor_connect(server):
    assert new_player(server, Origin=server.url).status_code == 201
    for origin in ("http://evil.test", "null", "http://127.0.0.1:1"):
        assert new_player(server, Origin=origin).status_code == 403
        with pytest.raises(InvalidStatus, match="403"):
            Socket(server, "any", origin=origin)


def test_a_name_that_is_not_ours_is_refused_except_for_health():
    with ThreadServer(public_url="https://cards.test") as server:
        assert new_player(server, Host="cards.test", Origin="https://cards.test").status_code == 201
        assert new_player(server, Host="evil.test", Origin="http://evil.test").status_code == 403
        assert call("GET", f"{server.url}/api/server", headers={"Host": "evil.test"}).status_code == 403
        assert call("GET", f"{server.url}/health", headers={"Host": "balancer"}).status_code == 200


def test_every_answer_carries_a_strict_content_security_policy(server):
    for path in ("/", "/health", "/nowhere"):
        policy = call("GET", server.url + path).headers["content-security-policy"]
        assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)


def test_a_client_that_stops_reading_is_dropped_and_its_table_plays_on():
    with ThreadServer(limits=Limits(commands=100_000)) as server, contextlib.closing(socket.socket()) as deaf:
        host = Guest(server, "Ada")
        table = host.make_table("draw")
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            f"GET /api/tables/{table}/socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        wait_until(lambda: len(server.room.open_tables) == 1)
        with host.sit(table) as ada:
            ada.do(*["say " + "🂡" * 300] * 600)
        # Only the deaf client could be keeping the table in memory now.
        wait_until(lambda: len(server.room.open_tables) == 0, seconds=10)


def test_an_allowance_gives_its_burst_and_then_its_rate_and_saves_up_no_more(monkeypatch):
    clock, allowances = SimpleNamespace(), limits.Allowances(3, 10, "Wait.")
    monkeypatch.setattr(limits, "time", clock)

    def granted(key, at):
        clock.monotonic = lambda: 1e6 + at
        count = 0
        with contextlib.suppress(LimitError):
            while count < 100:
                allowances.spend(key)
                count += 1
        return count

    assert [granted("Ada", at) for at in (0, 0.2, 1, 1000)] == [10, 0, 3, 10]
    assert {granted(str(other), 1000) for other in range(1100)} == {10}
    assert granted("Ada", 1000) == 0  # the sweep of full ones has kept hers


def test_calls_that_change_something_are_limited_apart_from_reading():
    with ThreadServer(limits=Limits(calls=1)) as server:
        assert any(new_player(server).status_code == 429 for _ in range(100))
        assert call("GET", f"{server.url}/api/games").status_code == 200


@pytest.mark.parametrize("report", ["/poker-ranges?line=x", "/poker-solver?decision=x", "/poker-push-fold"])
def test_costly_reports_spend_the_allowance_of_charts(server, report):
    ada = Guest(server, "Ada")
    with httpx.Client(trust_env=False, timeout=30, headers=ada.headers) as http:
        answers = (http.get(f"{server.url}/api/coach/chart?decks=99") for _ in range(600))
        assert "Too many charts" in next(one for one in answers if one.status_code == 429).text
        answers = (http.post(f"{server.url}/api/reports", json={"address": report}) for _ in range(20))
        assert "Too many charts" in next(one for one in answers if one.status_code == 429).text


def test_a_server_expires_what_is_older_than_it_was_told_to_keep(home):
    with ProcessServer(home) as server:
        tables = [Guest(server, "Ada").make_table("draw") for _ in range(2)]
    with contextlib.closing(Store()) as store:
        with store.database.writing() as connection:
            for table, days in zip(tables, (3, 1), strict=True):
                aged = update(schema.tables).values(updated_at=schema.now() - days * 86_400)
                connection.execute(aged.where(schema.tables.c.id == table))
        with ProcessServer(home, "--limit", "keep_days=2"):
            wait_until(lambda: list(store.tables.versions(tables)) == tables[1:])
