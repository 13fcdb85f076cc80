"""One damaged row costs that row, and nothing else."""

import pytest

from feltwork.room.formats import from_row
from tests.support.guests import Guest
from tests.support.servers import wait_until


def damage(server, table, where="1 = 1"):
    wait_until(lambda: len(server.room.open_tables) == 0)
    with server.store.database.writing() as connection:
        connection.exec_driver_sql(f"UPDATE {table} SET document = substr(document, 1, 40) WHERE {where}")


def test_a_damaged_own_table_is_put_aside_and_play_goes_on_with_the_last_wallet(server):
    server.chance.stack("Ts 9h Kd 8c")
    guest = Guest(server, "Ada")
    with guest.join() as ada:
        table = ada.do("bet 10", "stand")["table"]["id"]
    damage(server, "tables")
    damaged = server.store.tables.load(table).document
    assert guest.call("POST", "/api/coach/count").status_code == 200
    with guest.join() as ada:
        assert (ada.seat["stack"], "was damaged" in ada.view["table"]["chat"][-1]["text"]) == (1010, True)
        assert ada.do("bet 10")["seats"][0]["staked"] == 10
    player = guest.call("GET", "/api/me").json()["id"]
    assert damaged in [row.document for row in server.store.tables.of_player(player)]


def test_a_damaged_table_against_the_computer_is_made_anew(server):
    guest = Guest(server, "Ada")
    table = guest.call("POST", "/api/me/tables", {"game": "holdem"}).json()["id"]
    damage(server, "tables")
    assert guest.call("POST", "/api/me/tables", {"game": "holdem"}).json().get("id") == table
    with guest.join(table) as ada:
        assert ada.do("deal")["number"] == 1


@pytest.mark.parametrize("part", ["", "-2"])
def test_a_practice_tournament_starts_anew_if_its_roster_or_any_of_its_tables_is_damaged(server, part):
    guest, asked = Guest(server, "Ada"), {"game": "holdem", "tournament": True, "many_tables": True}
    link = guest.call("POST", "/api/me/tables", asked).json()["id"]
    damage(server, "tables", f"id = '{link}{part}'")
    damaged = server.store.tables.load(link + part).document
    assert guest.call("POST", "/api/me/tables", asked).json().get("id") == link
    tables = [from_row(server.store.tables.load(f"{link}-{number}")) for number in (1, 2, 3)]
    assert [(len(one.seated), one.running) for one in tables] == [(9, True)] * 3
    kept = server.store.tables.of_player(guest.call("GET", "/api/me").json()["id"])
    assert [row.document for row in kept if row.id != link] == [damaged]


@pytest.mark.parametrize(("format", "mark"), [("csv", ",draw,"), ("pokerstars", "PokerStars ")])
def test_a_damaged_round_is_listed_as_such_and_left_out_of_an_export(server, format, mark):
    guest = Guest(server, "Ada")
    table = guest.make_table("draw")
    with guest.sit(table) as ada, Guest(server, "Bo").sit(table) as bo:
        for _ in range(3):
            version = bo.do("deal")["version"]
            ada.until(lambda view, version=version: view["version"] == version)
            version = (ada if ada.verbs else bo).do("fold")["version"]
            bo.until(lambda view, version=version: view["version"] == version)
    damage(server, "rounds", "number = 2")
    listed = guest.call("GET", "/api/history").json()["rounds"]
    assert ["damaged" in one["result"] for one in listed] == [False, True, False]
    assert guest.call("GET", f"/api/history/export?format={format}").text.count(mark) == 2
    assert "Round 2 is damaged" in guest.call("GET", "/api/history/rounds/2").json()["message"]
