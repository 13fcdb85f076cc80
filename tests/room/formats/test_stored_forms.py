"""The stored form of a table holds all of the live one, and what a newer release wrote is left alone."""

import contextlib
import shutil
import sqlite3

import pytest
from msgspec.structs import replace

from feltwork.errors import StoreError
from feltwork.games import blackjack
from feltwork.games.blackjack import hands, shoe, state
from feltwork.protocol import ChatLine
from feltwork.protocol.night import Level
from feltwork.room.formats import convert, format3, from_row, to_row
from feltwork.store import Store
from feltwork.table import club_state, night_state
from feltwork.table import state as live
from tests.support.kept_phases import KEPT


@pytest.mark.parametrize(
    ("kind", "stored"),
    [
        (live.TableOf, format3.Table),
        (live.Member, format3.Member),
        (live.Ban, format3.Ban),
        (night_state.Tournament, format3.Tournament),
        (night_state.Split, format3.Split),
        (night_state.Part, format3.Part),
        (club_state.Regular, format3.Regular),
        (club_state.Application, format3.Application),
        (Level, format3.Level),
        (ChatLine, format3.ChatLine),
        (blackjack.BLACKJACK.round_type, format3.BlackjackRound),
        (state.Step, format3.BlackjackStep),
        (hands.PlayerHand, format3.BlackjackHand),
        (shoe.Shoe, format3.Shoe),
    ],
)
def test_no_field_of_a_live_table_goes_unstored(kind, stored):
    in_its_own_row = {"roster", "bulletin", "entry_of"}  # what a table knows of its tournament
    assert set(kind.__struct_fields__) - in_its_own_row == set(stored.__struct_fields__)


@pytest.fixture
def db(tmp_path):
    return shutil.copy(KEPT / "0.1.0" / "feltwork.db", tmp_path)


def rows_in(db):
    with contextlib.closing(sqlite3.connect(db)) as raw:
        ids = [table_id for (table_id,) in raw.execute("SELECT id FROM tables")]
    with contextlib.closing(Store(db)) as store:
        return [store.tables.load(table_id) for table_id in ids]


def test_a_table_of_the_first_format_is_the_same_once_written_in_today_s(db):
    rows = rows_in(db)
    assert {row.format for row in rows} == {1}
    for table in map(from_row, rows):
        assert to_row(table).format == convert.FORMAT
        assert from_row(to_row(table)) == table


def test_a_table_of_the_second_format_is_the_same_once_written_in_today_s(tmp_path):
    rows = rows_in(shutil.copy(KEPT / "0.2.0" / "feltwork.db", tmp_path))
    assert {row.format for row in rows} == {2}
    for table in map(from_row, rows):
        assert from_row(to_row(table)) == table


def test_a_table_of_a_newer_format_is_refused(db):
    with pytest.raises(StoreError, match="A newer Feltwork wrote this table"):
        from_row(replace(rows_in(db)[0], format=convert.FORMAT + 1))


def test_a_store_from_a_newer_release_is_refused_untouched(db, tmp_path, run_here):
    with contextlib.closing(sqlite3.connect(db)) as raw, raw:
        raw.execute("UPDATE alembic_version SET version_num = '9999'")
    before = (tmp_path / "feltwork.db").read_bytes()
    run = run_here("history", "show", "--db", db)
    assert (run.returncode, "newer Feltwork" in run.stderr) == (1, True)
    assert (tmp_path / "feltwork.db").read_bytes() == before
