"""Backing up and restoring, whatever state the last server left the store in."""

import contextlib
import os
import shutil
import signal
import sqlite3
import sys

import pytest

from feltwork.errors import InputError, StoreError
from feltwork.store import Store, backups, migrations
from tests.support.guests import Guest, call
from tests.support.kept_stores import KEPT
from tests.support.servers import ProcessServer, ThreadServer, run_feltwork

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no hang-up signal or owners")


def query(path, sql):
    with contextlib.closing(sqlite3.connect(path)) as raw:
        return [value for (value,) in raw.execute(sql)]


def names_in(path):
    assert query(path, "PRAGMA integrity_check") == ["ok"]
    return sorted(query(path, "SELECT name FROM players"))


def files_in(folder):
    """The shared memory is scratch, which any reader may write."""
    return {path.name: path.read_bytes() for path in folder.iterdir() if not path.name.endswith("-shm")}


def store_with(path, *names):
    with contextlib.closing(Store(str(path))) as store:
        for name in names:
            store.players.create(name)
    return path


def spoil(path, table):
    """Writes over the first page of one table."""
    (page,) = query(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xee" * 4096)


def cut_short(path):
    os.truncate(path, path.stat().st_size // 2)


def with_a_bad_page(path):
    spoil(path, "drills")


def with_an_index_out_of_step(path):
    query(path, "PRAGMA journal_mode = DELETE")
    (player, *_) = query(path, "SELECT id FROM players")
    path.write_bytes(path.read_bytes().replace(player.encode(), b"0" * len(player), 1))


def as_text(path):
    path.write_text("Player,Net\n" * 100)


DAMAGE = [cut_short, with_a_bad_page, with_an_index_out_of_step, as_text]


@pytest.fixture
def backup(tmp_path):
    (folder := tmp_path / "backups").mkdir()
    backups.back_up(store_with(tmp_path / "earlier.db", "Ada"), folder / "backup.db")
    return folder / "backup.db"


@pytest.fixture
def killed(tmp_path):
    """A store as a crash leaves it, with Bo in its log alone."""
    (folder := tmp_path / "killed").mkdir()
    with contextlib.closing(Store(str(store_with(tmp_path / "store.db", "Ada")))) as store:
        store.players.create("Bo")
        for name in ("store.db", "store.db-wal"):
            shutil.copy(tmp_path / name, folder)
    return folder / "store.db"


@pytest.mark.parametrize("ending", ["SIGKILL", "SIGHUP"])
@posix_only
def test_a_backup_is_restored_however_the_server_ended(home, tmp_path, ending, run_here):
    store, copy = home / "feltwork.db", tmp_path / "copy.db"
    with ProcessServer(home) as server:
        ada = Guest(server, "Ada")
        with ada.join() as table:
            before = table.do("bet 10")
        assert run_here("backup", copy).returncode == 0
        for _ in range(60):
            Guest(server, "Bo")
        in_use = run_here("restore", copy, "--yes")
        assert (in_use.returncode, "in use" in in_use.stderr) == (1, True)
        Guest(server, "Cy")
        server.process.send_signal(getattr(signal, ending))
        clean = server.process.wait(30) == 0
    assert (clean, not (home / "feltwork.db-wal").exists()) == (ending == "SIGHUP",) * 2
    unasked = run_feltwork("restore", copy)
    assert (unasked.returncode, "--yes" in unasked.stderr) == (2, True)
    assert run_here("restore", copy, "--yes").returncode == 0
    (kept,) = home.glob("*replaced*")
    assert (names_in(store), names_in(kept)) == (["Ada"], ["Ada", *["Bo"] * 60, "Cy"])
    with ThreadServer(store) as ada.server, ada.join() as table:
        assert table.view == before


@posix_only
def test_a_server_under_nohup_plays_on_when_its_terminal_closes(home):
    server = ProcessServer(home)
    server.program = ["nohup", *server.program]
    with server:
        server.process.send_signal(signal.SIGHUP)
        with Guest(server, "Ada").join() as ada:
            assert ada.do("bet 10")["number"] == 1


def test_each_restore_keeps_what_it_replaces_and_leaves_the_backup_alone(backup, tmp_path):
    store, before = tmp_path / "new" / "store.db", files_in(backup.parent)
    assert backups.restore(backup, store) is None
    kept = [backups.restore(backup, store_with(store, name)) for name in ("Bo", "Cy")]
    assert [names_in(path) for path in (*kept, store)] == [["Ada", "Bo"], ["Ada", "Cy"], ["Ada"]]
    assert files_in(backup.parent) == before


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_neither_opened_nor_backed_up_but_is_restored_over(backup, tmp_path, damage):
    damage(store := store_with(tmp_path / "data" / "store.db", "Bo"))
    before = files_in(store.parent)
    with pytest.raises(StoreError, match=r"damaged.*feltwork restore"):
        Store(str(store))
    with pytest.raises(StoreError, match="damaged"):
        backups.back_up(store, store.with_name("copy.db"))
    assert files_in(store.parent) == before
    assert backups.restore(backup, store).read_bytes() == before["store.db"]
    assert names_in(store) == ["Ada"]


@pytest.mark.parametrize(
    "damage",
    [
        *DAMAGE,
        lambda path: path.write_bytes(b""),
        lambda path: path.unlink(),
        lambda path: query(path, "DROP TABLE alembic_version"),
    ],
)
def test_a_damaged_backup_is_refused(backup, damage):
    damage(backup)
    with pytest.raises(InputError, match=r"damaged or not a store|no file"):
        backups.describe_backup(backup)


def test_a_refused_backup_leaves_the_store_as_it_was(backup, killed, run_here):
    with contextlib.closing(sqlite3.connect(backup)) as raw, raw:
        raw.execute("UPDATE alembic_version SET version_num = '9999'")
    before, run = files_in(killed.parent), run_here("restore", backup, "--yes", "--db", killed)
    assert (run.returncode, "newer Feltwork" in run.stderr, files_in(killed.parent)) == (2, True, before)


@pytest.mark.parametrize(("command", "tool"), [("backup", "pg_dump"), ("restore", "pg_restore")])
def test_postgresql_is_referred_to_its_own_tools(backup, command, tool):
    run = run_feltwork(command, backup, "--db", "postgresql://ada:secret@127.0.0.1:1/cards")
    assert (run.returncode, tool in run.stderr, "secret" in run.stderr) == (2, True, False)


def test_a_backup_copied_over_the_store_beside_its_old_log_is_not_written_to(backup, killed):
    shutil.copy(backup, killed)
    before = files_in(killed.parent)
    with pytest.raises(StoreError, match=r"copied over.*feltwork restore"):
        Store(str(killed))
    assert files_in(killed.parent) == before
    kept = backups.restore(killed, killed)  # it may have been the only copy
    assert (names_in(killed), kept.read_bytes()) == (["Ada"], backup.read_bytes())


def test_an_earlier_releases_backup_beside_an_old_log_is_not_written_to(killed):
    shutil.copy(KEPT / "0.2.0" / "feltwork.db", killed)
    before = files_in(killed.parent)
    with pytest.raises(StoreError, match="damaged"):
        Store(str(killed))
    assert files_in(killed.parent) == before


def test_a_backup_copied_over_a_running_server_s_store_stops_its_writes(backup, tmp_path):
    with ThreadServer(store := tmp_path / "live.db") as server, Guest(server, "Bo").join() as bo:
        shutil.copy(backup, store)
        assert bo.attempt("bet 10")["code"] == "store_unavailable"
        assert call("GET", f"{server.url}/health").status_code == 503
    assert store.read_bytes() == backup.read_bytes()


def test_damage_that_comes_in_play_stops_every_write(tmp_path):
    path = store_with(tmp_path / "store.db", "Ada")
    with contextlib.closing(Store(str(path))) as store:
        player, _ = store.players.create("Bo")
        for name in ("drills", "sqlite_autoindex_drills_1"):
            spoil(path, name)
        before = path.read_bytes()
        for step in (
            lambda: store.drills.memories(player.id),
            lambda: store.players.create("Cy"),
            store.database.check,
        ):
            with pytest.raises(StoreError, match="damaged"):
                step()
    assert path.read_bytes() == before


def test_a_backup_after_a_crash_has_the_newest_moves_and_changes_nothing(killed, tmp_path):
    before = files_in(killed.parent)
    backups.back_up(killed, copy := tmp_path / "copy.db")
    assert (names_in(copy), files_in(killed.parent)) == (["Ada", "Bo"], before)


def test_the_log_of_a_store_that_was_moved_away_is_kept(killed):
    log = killed.with_name("store.db-wal").read_bytes()
    killed.unlink()
    assert names_in(store_with(killed)) == []
    assert [path.read_bytes() for path in killed.parent.glob("*missing*")] == [log]


@pytest.mark.parametrize("name", ["notes.txt", "store.db", "store.db-wal"])
def test_a_backup_is_never_written_over_anything(tmp_path, name):
    store = store_with(tmp_path / "store.db", "Ada")
    (tmp_path / "notes.txt").write_text("mine")
    before = files_in(tmp_path)
    with pytest.raises(InputError):
        backups.back_up(store, tmp_path / name)
    assert files_in(tmp_path) == before


@pytest.fixture
def old(home):
    home.mkdir()
    return shutil.copy(KEPT / "0.1.0" / "feltwork.db", home / "feltwork.db")


def everything_in(path):
    with contextlib.closing(sqlite3.connect(path)) as raw:
        return list(raw.iterdump())


def test_a_backup_does_not_migrate_its_source(old, tmp_path, run_here):
    before = files_in(old.parent)
    assert run_here("backup", copy := tmp_path / "copy.db", "--db", old).returncode == 0
    assert (files_in(old.parent), everything_in(copy)) == (before, everything_in(old))


def test_a_migration_first_keeps_one_copy(old):
    before = everything_in(old)
    for _ in range(2):
        store_with(old)
    (kept,) = old.parent.glob("*before-upgrade*")
    assert everything_in(kept) == before != everything_in(old)


def test_a_migration_that_fails_leaves_the_store_and_no_copy(old, monkeypatch):
    before = files_in(old.parent)
    monkeypatch.setattr(migrations, "upgrade", lambda connection: connection.exec_driver_sql("SELECT x"))
    with pytest.raises(StoreError):
        Store(str(old))
    assert files_in(old.parent) == before


@pytest.mark.xdist_group("postgres")
def test_a_transfer_does_not_migrate_its_source(old, postgres):
    before = files_in(old.parent)
    _, copied = backups.transfer(str(old), postgres.new_database())
    assert files_in(old.parent) == before
    assert [copied["rounds"]] == query(old, "SELECT count(*) FROM rounds")


@posix_only
def test_a_store_that_is_a_link_is_restored_at_its_target(backup, tmp_path, run_here):
    (link := tmp_path / "link.db").symlink_to(target := store_with(tmp_path / "disk" / "store.db", "Bo"))
    assert run_here("restore", backup, "--yes", "--db", link).returncode == 0
    assert (link.is_symlink(), names_in(target), target.stat().st_mode & 0o777) == (True, ["Ada"], 0o600)
