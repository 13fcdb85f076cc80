"""What each release wrote still opens whole. Never change those files: add a migration."""

import json
import shutil

import pytest

from feltwork.client import connect
from feltwork.client.local import LocalClient
from feltwork.client.preferences import Preferences
from tests.support.kept_phases import STILL, kept_store
from tests.support.kept_stores import KEPT, facts, named_things, play_out
from tests.support.servers import QUICK


@pytest.fixture(params=sorted(KEPT.iterdir()), ids=lambda folder: folder.name)
def contents(request, home):
    shutil.copytree(request.param, home)
    return json.loads((home / "contents.json").read_text("utf-8"))


@pytest.fixture
def store(contents, home, db):
    """The data folder's own file, or the same store in PostgreSQL."""
    return None if db.endswith(".db") else kept_store(home, db)


async def test_every_table_round_and_setting_is_there(contents, store):
    async with connect(db=store, pace=STILL) as client:
        assert await facts(client) == contents["facts"]
        assert await named_things(client) == contents.get("named", [])
        for number, *_ in contents["facts"]["rounds"]:
            assert (await client.history.round(number)).steps
        assert len(client.room.store.drills.memories(client.player.id)) == 1
    assert (Preferences().chosen.remarks, Preferences().chosen.name) == (True, "Ada")


async def test_every_unfinished_round_is_played_to_its_end(contents, store):
    async with connect(db=store, pace=QUICK) as client:
        player = await client.room.people.with_token(contents["friend's token"])
        friend, tables = LocalClient(client.room, player, None, None), await client.tables()
        for table in tables:
            async with client.join(table.id) as own:
                assert own.view.running
                if table.private:
                    await play_out(own)
                    continue
                async with friend.join(table.id) as theirs:
                    await play_out(own, theirs)
                assert sum(line.net for line in own.view.table.ledger) == 0
        assert (await client.history.page()).count == len(contents["facts"]["rounds"]) + len(tables)


async def test_a_releases_export_is_known_to_its_store_and_is_read_into_a_new_one(contents, store, home):
    rounds = len(contents["facts"]["rounds"])
    async with connect(db=store, pace=STILL) as old, connect(db=":memory:") as new:
        assert (await old.history.import_file(home / "history.csv")).known == rounds
        assert (await new.history.import_file(home / "history.csv")).added == rounds
