"""A club's season, a tournament of two tables and imported hands, as each release left them."""

import json

import pytest

from tests.support.guests import Guest, call
from tests.support.kept_club import KEPT, NAMES, facts, seated
from tests.support.kept_phases import STILL, kept_store, returning
from tests.support.servers import ThreadServer


@pytest.fixture(params=sorted(KEPT.iterdir()), ids=lambda folder: folder.name)
def kept(request, db):
    contents = json.loads((request.param / "contents.json").read_text("utf-8"))
    with ThreadServer(kept_store(request.param, db), pace=STILL) as server:
        yield contents, [returning(server, token) for token in contents["tokens"]]


def test_the_seats_standings_imports_and_statistics_are_there(kept):
    contents, guests = kept
    assert facts(guests, contents["club"], contents["tournament"]) == contents["facts"]


def test_a_personal_link_still_signs_in_and_a_wipe_can_still_be_undone(kept):
    contents, (ada, bo, *_) = kept
    signed_in = call("POST", f"{bo.server.url}/api/tokens", {"code": contents["Bo's code"]}).json()
    assert signed_in["id"] == bo.call("GET", "/api/me").json()["id"]
    assert ada.call("POST", "/api/history/undo").json()["rounds"] == 1


def test_the_tournament_plays_on_and_counts_for_the_club(kept):
    contents, guests = kept
    with seated(guests, contents["tournament"]) as sockets:
        for socket in sockets:
            if socket.view["options"]:
                socket.do("fold")
        ledger = sockets[0].do("close")["table"]["ledger"]
    assert ({line["name"] for line in ledger}, sum(line["net"] for line in ledger)) == (set(NAMES), 0)
    standings = Guest(guests[0].server, None).call("GET", f"/api/clubs/{contents['club']}/standings").json()
    assert {line["name"]: line["nights"] for line in standings}["Ada"] == 3
