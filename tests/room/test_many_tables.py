"""A tournament of many tables, over real sockets and through the Python client."""

import asyncio
import json
import time

from msgspec.structs import replace

from feltwork.client import ConnectionState, connect
from feltwork.client.remote_table import RemoteConnection
from feltwork.games import RandomChance
from feltwork.games.hand_history import hand_of
from feltwork.history.played_round import read_hand
from feltwork.protocol import PrivateTableRequest, View
from feltwork.room.formats import from_row
from tests.support.guests import Guest
from tests.support.servers import QUICK, ThreadServer, wait_until

FLAT = [{"small_blind": 10, "big_blind": 20}]


def entered(server, players, seats, levels=FLAT, **tournament):
    guests = [Guest(server, f"P{number}") for number in range(players)]
    asked = {"levels": levels, "entrants": 20} | tournament
    link = guests[0].make_table("holdem", seats=seats, tournament=asked)
    return link, guests, [guest.sit(link) for guest in guests]


def heard(socket, kind):
    """The last such message so far, or else the next."""
    while not (found := [one for one in map(json.loads, socket.received) if one["type"] == kind]):
        socket.receive()
    return found[-1]


def stored(server, table_id):
    return from_row(server.store.tables.load(table_id))


def test_the_standings_tell_an_entrant_their_rank_and_a_watcher_of_that_name_none(server):
    link, guests, sockets = entered(server, 3, 2)
    sockets[0].do("start")
    asked = {"address": f"/standings?table={link}"}
    pages = [one.call("POST", "/api/reports", asked).text for one in (guests[1], Guest(server, "P1"))]
    assert ["you are 1st of the 3" in page for page in pages] == [True, False]


def test_each_entrant_is_sent_to_their_seat_also_one_who_was_away(server):
    link, guests, sockets = entered(server, 5, 3)
    sockets.pop().close()
    sockets[0].do("start")
    sockets.append(guests[4].join(link))
    seats = set()
    for guest, socket in zip(guests, sockets, strict=True):
        with socket, guest.join((moved := heard(socket, "moved"))["table"]) as table:
            assert "drawn a seat" in moved["message"]
            assert "5 of 5 left" in table.view["table"]["tournament"]["lines"]
            seats.add((moved["table"], table.view["you"]))
            assert table.seat["hands"][0]["cards"] != ["??", "??"]
    assert (len(seats), len({table for table, _ in seats})) == (5, 2)
    assert [one["id"] for one in guests[4].call("GET", "/api/me/tables").json()] == [link]


def test_the_host_of_a_full_table_makes_room_for_whoever_waits(server):
    link, _, sockets = entered(server, 3, 3, entrants=None)
    with Guest(server, "Di").join(link) as di:
        di.do("wait")
        assert sockets[0].attempt("entrants 3")["type"] == "refused"
        sockets[0].do("entrants 4")
        di.until(lambda view: "sit" in [one["verb"] for one in view["controls"]])
        di.do("sit")
        sockets[0].do("start")
        assert len({heard(socket, "moved")["table"] for socket in (*sockets, di)}) == 2


def test_a_hand_is_stored_as_shown_even_after_a_late_entry_at_a_single_table(server):
    server.pace = replace(QUICK, auto_deal=60)
    server.restart()
    levels = [FLAT[0] | {"hands": 9}, *FLAT]
    link, _, sockets = entered(server, 2, 3, levels, entrants=None, late_entry_until=1)
    sockets[0].do("start")
    sockets[1].until(lambda view: view["number"] == 1)
    winner, loser = sorted(sockets, key=lambda one: "fold" in one.verbs)
    loser.do("fold")
    winner.until(lambda view: view["options"])
    with Guest(server, "Late").sit(link):
        winner.do("show")
    hand = read_hand(next(server.store.rounds.oldest_first(stored(server, link).host)))[0].hand
    assert (hand.moves[-1][2:], hand.prizes) == ("show", (200_000,))


def test_a_watcher_is_shown_a_table_and_a_player_who_looks_at_another_is_called_back(server):
    link, guests, sockets = entered(server, 4, 2)
    sockets[0].do("start")
    assert heard(Guest(server, "Wes").join(link), "watch")["table"] == f"{link}-1"
    tables = [
        guest.join(heard(socket, "moved")["table"]) for guest, socket in zip(guests, sockets, strict=True)
    ]
    waiting = next(at for at, socket in enumerate(tables) if not socket.verbs)
    own = tables[waiting].view["table"]["id"]
    tables[waiting].do(f"watch {3 - int(own[-1])}")
    visit = guests[waiting].join(heard(tables[waiting], "watch")["table"], query="watch=1")
    visit.do("say good luck")
    assert (visit.view["you"], any('"moved"' in one for one in visit.received)) == (None, False)
    next(one for one in tables if one.verbs and one.view["table"]["id"] == own).do("call")
    assert heard(visit, "moved")["table"] == own


def test_tables_with_nobody_connected_play_on_and_pick_up_after_a_restart(server):
    link, guests, (host,) = entered(server, 1, 3, levels=[{"small_blind": 1, "big_blind": 2}])
    host.do(*["bot easy"] * 2, "sitout")
    away = [Guest(server, f"Away {number}").sit(link) for number in range(3)]
    for socket in away:
        with socket:
            socket.do("sitout")
    host.do("start")

    def hands():
        return [stored(server, f"{link}-{at}").number for at in stored(server, link).tournament.in_use]

    wait_until(lambda: min(hands()) > 1)
    host.close()
    server.restart()
    stopped = max(hands())
    assert len(server.room.open_tables) == 0
    with guests[0].join(link):
        wait_until(lambda: min(hands()) > stopped)
    wait_until(lambda: len(server.room.open_tables) == 0)


def test_a_table_that_plays_by_itself_brings_the_field_s_news_to_a_second_server(tmp_path):
    with (
        ThreadServer(tmp_path / "db", pace=replace(QUICK, auto_deal=0.01)) as server,
        ThreadServer(tmp_path / "db", pace=replace(QUICK, auto_deal=60)) as second,
    ):
        levels = [FLAT[0] | {"minutes": 60}, *FLAT]
        link, guests, sockets = entered(server, 14, 3, levels, late_entry_until=1, payouts=[100])
        sockets[0].do("start")
        where = [heard(socket, "moved")["table"] for socket in sockets]

        def play_hand(at):
            here = [guest.join(at) for guest, one in zip(guests, where, strict=True) if one == at]
            while stored(server, at).running and stored(server, at).number == 1:
                table = stored(server, at)
                seat = table.game.to_act(table.round)[0]
                socket = next(one for one in here if one.view["you"] == seat)
                socket.until(lambda view: view["options"])
                socket.do("fold")
            here[0].until(lambda view: view["number"] == 2)

        play_hand(where[0])
        at = next(f"{link}-{one}" for one in (1, 2) if f"{link}-{one}" != where[0])
        with guests[0].join(at, second, query="watch=1") as watcher, Guest(server, "Late").sit(link):
            play_hand(at)
            assert watcher.until(lambda view: view["number"] == 2)["table"]["tournament"]["pool"] == 15_000


def test_a_tournament_that_was_opened_at_one_of_its_tables_takes_a_late_entry(server):
    link, guests, sockets = entered(server, 3, 2, [FLAT[0] | {"hands": 9}, *FLAT], late_entry_until=1)
    sockets[0].do("start")
    server.restart()
    with guests[0].join(f"{link}-1"), Guest(server, "Late").join(f"{link}-2") as late:
        assert late.do("sit")["table"]["tournament"]["left"] == 4
        assert late.attempt("sit")["code"] == "already_seated"


def test_every_table_shows_the_one_clock(server):
    levels = [{"small_blind": 10, "big_blind": 20, "minutes": 0.03}, {"small_blind": 20, "big_blind": 40}]
    link, guests, sockets = entered(server, 4, 2, levels)
    sockets[0].do("start")
    for number in (1, 2):
        with guests[0].join(f"{link}-{number}") as table:
            assert (table.view["level_seconds"] or 0) <= 1.8
            table.until(lambda view: view["table"]["tournament"]["level"] == 2)


def test_a_start_that_is_set_for_a_time_comes_by_itself(server):
    _, guests, sockets = entered(server, 3, 2, starts_at=int(time.time()) + 3600)
    assert 3500 < sockets[2].view["level_seconds"] <= 3600
    link, _, sockets = entered(server, 2, 2, starts_at=int(time.time()) + 3)
    assert heard(sockets[1], "moved")["table"] == f"{link}-1"
    for starts_at in (1, int(time.time()) * 1000):
        asked = {"game": "holdem", "tournament": {"starts_at": starts_at}}
        assert guests[0].call("POST", "/api/tables", asked).status_code == 400


def test_a_pause_does_not_put_off_a_start_that_is_set_for_a_time(server, monkeypatch):
    now = time.time
    _, _, sockets = entered(server, 3, 2, starts_at=int(now()) + 3600)
    sockets[0].do("pause")
    monkeypatch.setattr(time, "time", lambda: now() + 600)
    sockets[0].do("resume")
    assert 2900 < sockets[0].view["level_seconds"] <= 3000


def test_the_next_night_is_made_from_any_table_and_all_hear_of_it(server):
    link, guests, sockets = entered(server, 4, 2, bounty=50)
    sockets[0].do("start", "close")
    with guests[1].join(f"{link}-2") as table:
        following = guests[0].call("POST", f"/api/tables/{link}-1/again").json()["id"]
        table.until(lambda view: view["table"]["next_table"] == following)
    tournament = stored(server, following).tournament
    assert (tournament.table_size, tournament.bounty, tournament.tables) == (2, 5000, ())
    assert guests[0].call("GET", f"/api/tables/{link}-1/ledger").text.count("bought 1,000") == 4


async def play_to_the_end(table):
    """Returns where the player was sent, and for their turns if it was the final table, and the prizes."""
    sent, turns = [], set()
    async with asyncio.timeout(120):
        async for update in table:
            if isinstance(update, ConnectionState):
                sent.append(update.table)
            elif isinstance(update, View) and update is table.view:
                if update.table.tournament.state == "finished":
                    break
                if update.mine and update.mine.to_act:
                    turns.add((hand_of(update).elsewhere is None, len(hand_of(update).prizes)))
                    await table.do("allin" if update.option("allin") else "call")
    return sent, turns


async def test_python_clients_follow_their_players_and_prizes_count_at_every_table(server):
    server.chance, server.pace = RandomChance(1), replace(QUICK, auto_deal=0.01)
    await asyncio.to_thread(server.restart)
    link, guests, _ = await asyncio.to_thread(entered, server, 5, 3)
    tables = [RemoteConnection(server.url, link, guest.headers) for guest in guests]
    for table in tables:
        await table.open()
    await tables[0].do("start")
    played = await asyncio.gather(*(play_to_the_end(table) for table in tables))
    for table in tables:
        await table.close()
    assert max(len(sent) for sent, _ in played) > 1
    assert [sent[-1] for sent, _ in played] == [table.view.table.id for table in tables]
    assert set().union(*(turns for _, turns in played)) == {(False, 2), (True, 2)}
    first = read_hand(next(server.store.rounds.oldest_first(stored(server, link).host)))[0].hand
    assert (len(first.prizes), first.elsewhere.chips) == (2, 1000 * first.elsewhere.players)


async def test_a_practice_tournament_keeps_step_with_its_player_and_starts_anew_once_they_are_out():
    asked = PrivateTableRequest("holdem", level="easy", tournament=True, many_tables=True)
    async with connect(chance=RandomChance(1), pace=replace(QUICK, bot=0.001, auto_deal=0.001)) as client:
        link = await client.private_table(asked)

        def others():
            tables = [stored(client.room, f"{link}-{number}") for number in (1, 2, 3)]
            return sorted((one.part.is_quick, one.number, one.running) for one in tables)

        async with client.join(link) as table, asyncio.timeout(120):
            while others() != [(False, 1, True), (True, 1, False), (True, 1, False)]:
                await asyncio.sleep(0.02)
            assert table.view.table.tournament.entrants == 27
            async for update in table:
                if update is table.view and update.option("start"):
                    break
                if update is table.view and update.mine and update.mine.to_act:
                    await table.do("allin" if update.option("allin") else "call")
            await table.do("start")
            async for update in table:
                if update is table.view and update.mine and update.mine.opening:
                    break
            assert (update.mine.opening, update.table.tournament.level) == (1000, 1)
            assert "27 of 27 left" in update.table.tournament.lines
        assert [one.id for one in await client.tables()] == [link]
