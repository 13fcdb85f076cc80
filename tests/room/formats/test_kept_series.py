"""The series that a release stored become clubs."""

import gzip
import json

from sqlalchemy import delete

from feltwork.store import schema
from tests.support.clubs import page, standings
from tests.support.kept_phases import KEPT, kept_store, returning
from tests.support.servers import ThreadServer

CASH = {"Cy": (1, 1010, 3), "Bob": (1, -10, 2), "Ada": (1, -1000, 1)}
TOURNAMENT = {"Cy": (1, 2000, 3), "Ada": (1, -1000, 2), "Bob": (1, -1000, 2)}


def server_on(release, db):
    return ThreadServer(kept_store(KEPT / release, db))


def contents(release):
    return json.loads(gzip.decompress((KEPT / release / "seen.json.gz").read_bytes()))


def regular(server, release, name):
    return returning(server, contents(release)["tokens"][name])


def test_each_series_of_format_2_is_a_club_with_its_standings_and_its_open_table(db):
    scene = contents("0.2.0")["scenes"]["a series in its second night"]
    with server_on("0.2.0", db) as server:
        ada, bob = regular(server, "0.2.0", "Ada"), regular(server, "0.2.0", "Bob")
        clubs = bob.call("GET", "/api/me/clubs").json()
        found = [standings(server, one["id"]) for one in clubs]
        assert (found.count(CASH), found.count(TOURNAMENT), {one["name"] for one in clubs}) == (
            2,
            1,
            {"Ada's club"},
        )
        server.restart()
        assert bob.call("GET", "/api/me/clubs").json() == clubs
        with bob.join(scene["id"]) as table:
            assert table.view["table"]["series"] == scene["before"]["Bob"]["table"]["series"]
            club = table.do("close")["table"]["club"]["id"]
        assert "Ada pays Cy" in json.dumps(page(ada, "club-night", club, night="1"))
        with ada.join(bob.call("POST", f"/api/tables/{scene['id']}/again").json()["id"]) as third:
            assert third.view["table"]["you_host"]


def test_a_series_whose_first_table_has_expired_keeps_its_totals(tmp_path):
    with server_on("0.2.0", str(tmp_path / "a.db")) as server:
        with server.store.database.writing() as connection:
            connection.execute(delete(schema.tables).where(schema.tables.c.document.contains('"next_table"')))
        clubs = regular(server, "0.2.0", "Cy").call("GET", "/api/me/clubs").json()
        found = [standings(server, one["id"]) for one in clubs]
    assert (found.count(CASH), found.count(TOURNAMENT)) == (2, 1)


def test_a_table_of_format_1_which_had_no_series_starts_a_club(db):
    table = contents("0.1.0")["scenes"]["draw when over and shown"]["id"]
    with server_on("0.1.0", db) as server:
        ada = regular(server, "0.1.0", "Ada")
        assert ada.call("GET", "/api/me/clubs").json() == []
        with ada.join(table) as host:
            host.do("close")
        ada.call("POST", f"/api/tables/{table}/again")
        (club,) = ada.call("GET", "/api/me/clubs").json()
        assert standings(server, club["id"]) == {"Ada": (1, 10, 3), "Bob": (1, -5, 2), "Cy": (1, -5, 2)}
