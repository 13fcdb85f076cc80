"""Only what was never used expires."""

import contextlib
import shutil

from sqlalchemy import func, select

from feltwork.room import Limits
from feltwork.store import Store, TableRow, schema
from tests.support.clubs import a_year_passes, play_a_night
from tests.support.guests import Guest
from tests.support.kept_phases import KEPT
from tests.support.servers import ThreadServer


def play_again(guest, table):
    return guest.call("POST", f"/api/tables/{table}/again", {}).json()["id"]


def test_a_yearly_game_keeps_its_ledger_its_standings_and_its_link_to_the_next_night(db):
    with ThreadServer(db) as server:
        ada, bo = Guest(server, "Ada"), Guest(server, "Bo")
        ledger = play_a_night(ada, bo, first := ada.make_table("holdem"))["ledger"]
        a_year_passes(server.store)
        second = play_again(bo, first)
        a_year_passes(server.store)
        with ada.join(first) as old, ada.join(second) as new:
            assert old.view["table"]["ledger"] == ledger
            standings = {line["name"]: line["net"] for line in new.view["table"]["series"]}
    assert standings == {line["name"]: line["net"] for line in ledger}
    assert sorted(standings.values()) == [-5, 5]


def test_of_a_release_s_tables_only_those_where_nothing_was_dealt_expire(tmp_path):
    with contextlib.closing(Store(shutil.copy(KEPT / "0.2.0" / "feltwork.db", tmp_path))) as store:

        def rows():
            with store.database.reading() as connection:
                kinds = (schema.tables, schema.players, schema.tokens, schema.rounds)
                return [connection.scalar(select(func.count()).select_from(kind)) for kind in kinds]

        before = rows()
        a_year_passes(store)
        # Blackjack, draw and a tournament before their first round.
        assert rows() == [before[0] - 3, *before[1:]]


def test_a_player_is_kept_for_a_bet_or_a_setting_at_their_own_table_but_not_for_a_look(server):
    server.chance.stack("Ts 9h 6d 8c")
    guests = [Guest(server, name) for name in ("Ada", "Bo", "Cy")]
    for guest, commands in zip(guests, (["bet 10"], ["spots 2"], []), strict=True):
        with guest.join() as table:
            for command in commands:
                table.do(command)
    a_year_passes(server.store)
    assert [guest.call("GET", "/api/me").status_code for guest in guests] == [200, 200, 401]


def test_a_table_that_cannot_be_read_is_kept(server):
    player, _ = server.store.players.create("Ada")
    for row in (TableRow("damaged", 1, 2, "{"), TableRow("newer", 1, 99, "{}")):
        server.store.tables.create(row, player.id, private=False)
    a_year_passes(server.store)
    assert len(server.store.tables.versions(["damaged", "newer"])) == 2


def test_tables_that_are_kept_for_good_do_not_use_up_a_host_s_limits():
    with ThreadServer(limits=Limits(tables=1, kept_tables=1)) as server:
        ada = Guest(server, "Ada")
        with ada.sit(ada.make_table("draw")) as table:
            table.do("bot", "deal")
        assert ada.call("POST", "/api/tables", {"game": "draw"}).status_code == 429
        a_year_passes(server.store)
        assert ada.call("POST", "/api/tables", {"game": "draw"}).status_code == 201
        assert len(ada.call("GET", "/api/tables").json()) == 2


def test_a_ledger_that_the_host_wrote_in_is_kept_though_nothing_was_dealt(server):
    ada = Guest(server, "Ada")
    written, unused = ada.make_table("holdem"), ada.make_table("holdem")
    with ada.sit(written) as table, ada.sit(unused):
        table.do("stack Ada 1250")
    a_year_passes(server.store)
    assert list(server.store.tables.versions([written, unused])) == [written]
