"""The one client interface, in process and over the network."""

import asyncio
import time

import pytest
import tzlocal

from feltwork.client import ConnectionLostError, ConnectionState, connect, without_code
from feltwork.client.importing import where_files_go
from feltwork.client.remote import RemoteClient
from feltwork.errors import InputError
from feltwork.protocol import PrivateTableRequest, TableRequest, View, decode_message, encode
from feltwork.protocol.documents import ReportRequest
from feltwork.protocol.links import parse_link
from tests.support.guests import Guest
from tests.support.luck import StackedChance
from tests.support.postgres import free_port
from tests.support.servers import serve_on_loopback


async def next_update(table, wanted):
    async with asyncio.timeout(30):
        async for update in table:
            if wanted(update):
                return update
    return None


@pytest.mark.parametrize("remote", [False, True])
async def test_a_round_is_played_and_kept_alike_in_process_and_over_the_network(server, remote):
    server.chance = chance = server.chance if remote else StackedChance()
    chance.stack("Ts 9h 6d 8c 4s")
    link = server.url if remote else None
    async with connect(link, name="Ada", chance=chance) as client:
        table_id = await client.private_table(PrivateTableRequest("blackjack", "casino"))
        async with client.join(table_id) as table:
            with pytest.raises(InputError, match="only 1,000 chips"):
                await table.do("bet 2000")
            await table.do("bet 10")
    async with connect(link) as client, client.join((await client.me()).own_table) as table:
        await table.do("hit")
        await table.do("stand")
        assert (table.view.mine.name, table.view.mine.stack) == ("Ada", 1010)


async def test_a_lost_connection_is_reported_and_comes_back_to_the_same_cards(server):
    async with connect(server.url) as client, client.join((await client.me()).own_table) as table:
        await table.do("bet 10")
        before = table.view
        await asyncio.to_thread(server.stop)
        assert not (await next_update(table, lambda update: isinstance(update, ConnectionState))).connected
        with pytest.raises(ConnectionLostError):
            await table.do("stand")
        await asyncio.to_thread(server.start)
        assert await next_update(table, lambda update: isinstance(update, View)) == before


async def test_hosting_starts_a_server_and_the_hosts_own_invite_keeps_them_the_host(tmp_path):
    async with connect(name="Ada", start_server=serve_on_loopback) as host:
        link = await host.create_table(TableRequest("draw"))
        async with connect(link.url) as same, same.join(same.linked_table) as table:
            assert table.view.table.you_host
        async with (
            connect(link.url, db=str(tmp_path / "none.db"), name="Bo") as bo,
            bo.join(link.id) as table,
        ):
            await table.do("sit")
            assert (table.view.table.you_host, table.view.mine.name) == (False, "Bo")


async def test_a_hosts_own_invite_is_passed_on_only_while_its_server_runs():
    async with connect(name="Ada", start_server=serve_on_loopback) as host:
        link = await host.create_table(TableRequest("draw"))
        async with connect(link.url) as same:
            assert await same.invite(link.id) == link.url
    async with connect(link.url, start_server=serve_on_loopback) as later:
        invite = await later.invite(link.id)
        async with connect(invite, db=":memory:") as bo, bo.join(link.id) as table:
            assert not table.view.table.you_host


async def test_a_proxy_whose_server_is_away_is_not_blamed_on_the_link():
    async def bad_gateway(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 6\r\n\r\n<html>")
        writer.close()

    async with await asyncio.start_server(bad_gateway, "127.0.0.1", 0) as proxy:
        with pytest.raises(ConnectionLostError, match="Ask the host to start it"):
            await connect(f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}").__aenter__()


async def test_a_device_link_brings_a_player_from_the_browser(server):
    guest = Guest(server, "Ada")
    table = guest.make_table("draw")
    async with connect(guest.call("POST", "/api/me/links", {"table": table}).json()["url"]) as client:
        assert ((await client.me()).name, client.linked_table) == ("Ada", table)


async def test_a_device_link_replaces_this_computers_player_only_when_told_to(server):
    link = Guest(server, "Ada").call("POST", "/api/me/links", {}).json()["url"]
    async with connect(server.url, name="Bo"):
        pass
    with pytest.raises(InputError, match="already plays on that server as Bo") as refusal:
        await connect(link).__aenter__()
    assert refusal.value.code == "would_replace_player"
    async with connect(without_code(link)) as client:
        assert (await client.me()).name == "Bo"
    async with connect(link, replace_player=True) as client:
        assert (await client.me()).name == "Ada"


@pytest.mark.parametrize(("clock", "truth"), [(30, "The clock runs on"), (None, "can play on without you")])
async def test_the_offline_notice_says_what_becomes_of_the_seat(server, clock, truth):
    async with connect(server.url, name="Ada") as client:
        link = await client.create_table(TableRequest("blackjack", clock=clock))
        async with client.join(link.id) as table:
            await table.do("sit")
            await asyncio.to_thread(server.stop)
            lost = await next_update(table, lambda update: isinstance(update, ConnectionState))
    assert truth in lost.message


async def test_a_wrong_link_is_explained(server):
    with pytest.raises(InputError, match="not a link"):
        await connect("poker").__aenter__()
    with pytest.raises(ConnectionLostError, match="Cannot reach"):
        await connect(f"http://127.0.0.1:{free_port()}/t/abc").__aenter__()
    async with connect(f"{server.url}/t/abc") as client:
        with pytest.raises(InputError, match="no such table"):
            await client.join(client.linked_table).__aenter__()


def test_what_a_later_server_adds_is_ignored():
    view = View(game="draw", you=None, seats=())
    assert decode_message(b'{"type": "confetti"}') is None
    assert decode_message(encode(view).replace(b"{", b'{"mood": 1,', 1)) == view


async def test_a_server_reads_a_typed_time_by_the_players_clock(server, monkeypatch):
    monkeypatch.setattr(tzlocal, "get_localzone_name", lambda: "Asia/Kolkata")
    async with connect(server.url, name="Ada") as client:
        values = {"game": "holdem", "kind": "tournament", "start": "20:30"}
        *_, made = [step async for step in client.report(ReportRequest("/new-table", values, "make"))]
        async with client.join(made.address.removeprefix("/t/")) as table:
            assert time.gmtime(table.view.table.tournament.starts_at)[3:5] == (15, 0)


@pytest.mark.parametrize(
    ("address", "warns"), [("http://192.0.2.1:8021", True), ("http://127.0.0.1:8021", False)]
)
def test_an_import_says_so_if_the_hands_would_leave_this_computer(address, warns):
    unconnected = RemoteClient(parse_link(address), http=None)
    assert (f"sent to {address}, whose host can read them" in where_files_go(unconnected)) == warns


async def test_a_command_from_one_who_was_turned_away_gets_the_reason_and_no_promise(server):
    ada = Guest(server, "Ada")
    table_id = ada.make_table("draw")
    async with connect(server.url, name="Bo") as bo, bo.join(table_id) as table:
        with ada.sit(table_id) as host:
            await asyncio.to_thread(host.do, "remove Bo")
            ended = await next_update(table, lambda update: getattr(update, "final", False))
        with pytest.raises(ConnectionLostError) as refusal:
            await table.do("sit")
    assert refusal.value.message == ended.message
