"""What a store meets outside itself: files that vanish, other programs' locks, and unusual databases."""

import contextlib
import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace
from sqlalchemy import Engine, event

from feltwork.errors import StoreError
from feltwork.store import Store
from feltwork.store.engines import LOG_BYTES
from tests.support.guests import Guest, call
from tests.support.servers import QUICK, ThreadServer, wait_until

on_postgres = pytest.mark.xdist_group("postgres")


def delete(path):
    path.unlink()


def delete_the_log(path):
    path.with_name(f"{path.name}-wal").unlink()


def delete_the_folder(path):
    shutil.rmtree(path.parent)


def swap_for_another(path):
    Store(str(other := path.with_name("other.db"))).close()
    other.replace(path)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody delete an open file")
@pytest.mark.parametrize("mishap", [delete, delete_the_log, delete_the_folder, swap_for_another])
@pytest.mark.parametrize("linked", [False, True], ids=["a file", "a link's target"])
def test_no_move_is_answered_once_the_file_has_gone(tmp_path, mishap, linked):
    (path := tmp_path / "data" / "store.db").parent.mkdir()
    (link := tmp_path / "link.db").symlink_to(path)
    with ThreadServer(link if linked else path) as server, Guest(server, "Ada").join() as ada:
        mishap(path)
        answer, health = ada.attempt("bet 10"), call("GET", f"{server.url}/health")
    assert (answer.get("code"), health.status_code) == ("store_unavailable", 503)
    assert "deleted, moved or replaced" in answer["message"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody move an open file")
def test_play_goes_on_when_the_file_is_moved_back(tmp_path):
    with ThreadServer(path := tmp_path / "store.db") as server, Guest(server, "Ada").join() as ada:
        path.rename(away := tmp_path / "away.db")
        assert ada.attempt("bet 10")["type"] == "refused"
        away.rename(path)
        assert ada.do("bet 10")["number"] == 1


def test_reading_goes_on_while_another_program_holds_the_write_lock(server):
    guest, waiting = Guest(server, "Ada"), []
    create = server.store.players.create
    server.store.players.create = lambda name: waiting.append(name) or create(name)
    with (
        guest.join(),
        ThreadPoolExecutor(40) as threads,
        contextlib.closing(sqlite3.connect(server.db, isolation_level=None)) as other,
    ):
        other.execute("BEGIN IMMEDIATE")
        writes = [threads.submit(call, "POST", f"{server.url}/api/players", {}) for _ in range(40)]
        wait_until(lambda: waiting)
        statuses = {guest.call("GET", path).status_code for path in ["/health", "/api/me"] * 20}
        assert (statuses, any(write.done() for write in writes)) == ({200}, False)
        other.execute("ROLLBACK")
        assert {write.result().status_code for write in writes} == {201}


def test_the_log_stays_short_and_nobody_can_commit_during_a_checkpoint(tmp_path):
    """A commit at that moment is what SQLite's WAL-reset bug needs."""
    path, refusals = tmp_path / "store.db", []

    def try_to_write(connection, cursor, statement, *_):
        if "wal_checkpoint" in statement:
            with pytest.raises(sqlite3.OperationalError, match="locked") as refusal:
                other.execute("BEGIN IMMEDIATE")
            refusals.append(refusal)

    with (
        contextlib.closing(Store(str(path))) as store,
        contextlib.closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as other,
    ):
        event.listen(Engine, "before_cursor_execute", try_to_write)
        try:
            for _ in range(20):
                checkpoints, size = len(refusals), path.stat().st_size
                store.players.create("x" * (LOG_BYTES // 4))
                assert (path.stat().st_size > size) == (len(refusals) > checkpoints)
                assert path.with_name("store.db-wal").stat().st_size < 1.3 * LOG_BYTES
        finally:
            event.remove(Engine, "before_cursor_execute", try_to_write)
    assert len(refusals) == 4


def test_a_device_link_needs_nothing_that_came_with_sqlite_3_35():
    statements = []

    def note(connection, cursor, statement, *_):
        statements.append(statement)

    with contextlib.closing(Store(":memory:")) as store:
        player, _ = store.players.create("Ada")
        code = store.players.issue_code(player.id, 60)
        event.listen(Engine, "before_cursor_execute", note)
        try:
            tokens = [store.players.redeem_code(code) for _ in range(2)]
        finally:
            event.remove(Engine, "before_cursor_execute", note)
        assert (store.players.with_token(tokens[0]), tokens[1]) == (player, None)
    assert [one for one in statements if "RETURNING" in one] == []


@on_postgres
def test_a_missing_permission_is_called_that(postgres):
    db = postgres.new_database()
    postgres.execute("CREATE ROLE stranger LOGIN")
    with pytest.raises(StoreError, match="lacks a permission"):
        Store(db.replace("feltwork@", "stranger@"))


@on_postgres
def test_a_database_without_an_encoding_works_and_one_without_suit_signs_is_refused(postgres):
    with contextlib.closing(Store(postgres.new_database("SQL_ASCII"))) as store:
        player, token = store.players.create("Zoë ♥")
        assert store.players.with_token(token) == player
    with pytest.raises(StoreError, match=r"LATIN1.*UTF8"):
        Store(postgres.new_database("LATIN1"))


@on_postgres
def test_no_statement_is_prepared_since_a_pooler_would_lose_it(postgres):
    with contextlib.closing(Store(postgres.new_database())) as store, store.database.reading() as connection:
        counts = [connection.exec_driver_sql("SELECT count(*) FROM pg_prepared_statements") for _ in range(9)]
        assert counts[-1].scalar() == 0


@on_postgres
def test_notices_arrive_with_a_space_in_the_address(postgres):
    db = postgres.new_database() + "?options=-c%20application_name%3Dspaced"
    listeners = "SELECT pid FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND application_name = 'spaced'"
    with ThreadServer(db, pace=replace(QUICK, heal=3600)):
        wait_until(lambda: postgres.execute(listeners) == 1)
