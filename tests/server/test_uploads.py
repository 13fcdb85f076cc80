"""Files that are sent to a server for an import."""

import json
import tempfile

import pytest

from feltwork.client import connect
from feltwork.client.importing import import_paths
from feltwork.history.formats.csv_values import time_cell
from feltwork.protocol.history import FILES_TYPE, MAX_IMPORT_BYTES
from feltwork.server import uploads
from tests.support.guests import Guest, call
from tests.support.site_hands import GG, stars


async def test_files_reach_a_server_as_one_import_with_progress_and_leave_nothing_on_its_disk(
    server, tmp_path, monkeypatch
):
    for name in ("scratch", "hands"):
        (tmp_path / name).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    for name, text in {"a": stars(1) + "\n" * 2**20 + stars(2), "empty": "", "z": GG}.items():
        (tmp_path / "hands" / name).write_text(text)
    async with connect(server.url) as client:
        steps = []
        imported = await import_paths(client, [tmp_path / "hands"], None, steps.append)
        assert (imported.added, imported.left_out[0].names, steps[-1].share) == (3, ["hands/empty"], 1)
        assert (await client.history.take_out(imported.number)).rounds == 3
        assert await client.history.imports() == ()
    assert list((tmp_path / "scratch").glob("feltwork-import-*")) == []


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ([{"name": "a", "size": 99}], "did not arrive whole"),
        ([{"name": "a", "size": MAX_IMPORT_BYTES + 1}], "too large"),
        ([{"name": "a", "size": -1}], "line of JSON"),
        ([{"name": "../a", "size": 0, "path": __file__}], "empty"),
    ],
)
def test_a_list_of_files_that_is_not_true_is_refused(server, files, message):
    ada, body = Guest(server, "Ada"), json.dumps({"files": files}).encode() + b"\n"
    headers = ada.headers | {"Content-Type": FILES_TYPE}
    refused = call("POST", f"{server.url}/api/history/import", content=body, headers=headers)
    assert (refused.is_client_error, message in refused.text) == (True, True)


def test_a_server_keeps_only_so_much_of_all_uploads_on_its_disk(server, monkeypatch):
    monkeypatch.setattr(uploads, "_MOST_KEPT", 100)
    ada = Guest(server, "Ada")
    assert (
        call("POST", f"{server.url}/api/history/import", content=GG, headers=ada.headers).status_code == 429
    )


def test_a_time_that_names_no_zone_is_the_senders(server):
    ada, hands = Guest(server, "Ada"), (GG + stars(1)).encode()
    listed = {"files": [{"name": "a", "size": len(hands)}], "zone": "Asia/Taipei"}
    body, headers = json.dumps(listed).encode() + b"\n" + hands, ada.headers | {"Content-Type": FILES_TYPE}
    call("POST", f"{server.url}/api/history/import", content=body, headers=headers)
    stars_hand, gg_hand = ada.call("GET", "/api/history").json()["rounds"]
    assert (stars_hand["finished_at"], time_cell(gg_hand["finished_at"])) == (
        1754126693,
        "2021-06-20T19:13:16Z",
    )
