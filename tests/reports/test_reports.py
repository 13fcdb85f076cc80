"""Every report, as a program or a bad link would ask for it."""

import base64
import json
import re

import pytest

from feltwork.client import connect
from feltwork.errors import InputError
from feltwork.protocol import encode
from feltwork.protocol.documents import Cards, Document, Links, Paragraph, ReportRequest
from feltwork.protocol.forms import MAX_FILE_BYTES
from feltwork.reports import REPORTS, report
from tests.support.documents import of_kind
from tests.support.filling import Filling
from tests.support.guests import Guest

NAMES = ("page", "size", "session", "table", "kind", "system", "indices", "id", "held", "last", "seconds")
NAMES += ("preset", "presets", "decks", "b.decks", "b.bankroll", "hand", "since", "opponent")
JUNK = ("", "x", "-1", "9" * 5000, "²", "\0", "W10=", "<b>&")


async def last(client, address, values=None, **request):
    return [step async for step in client.report(ReportRequest(address, values or {}, **request))][-1]


def moves(document):
    return {link.action: link for block in of_kind(document, Links) if block.moves for link in block.links}


@pytest.fixture
async def client():
    async with connect(db=":memory:") as client:
        yield client


@pytest.mark.parametrize(
    "name",
    [
        "review",
        "chart",
        "drills",
        "count",
        "lab",
        "history",
        "poker-review",
        "poker-drills",
        "ledger",
        "poker-statistics",
        "poker-opponents",
        "poker-leaks",
    ],
)
async def test_junk_in_an_address_is_answered_or_refused_in_words(client, name):
    refusals = []
    for field in NAMES:
        for junk in JUNK:
            # The lab is only asked for its form, which is checked as its work would be.
            request = {"changed": "decks"} if name == "lab" else {"action": "check"}
            try:
                assert (await last(client, f"/{name}", {field: junk}, **request)).title
            except InputError as error:
                refusals.append(error.labelled)
    assert refusals or name == "review"
    assert [text for text in refusals if not 0 < len(text) < 600] == []


async def test_a_missed_drill_keeps_its_cards_and_counts_once_however_often_it_is_sent(client):
    asked = await last(client, "/drills?kind=soft")
    answer = moves(asked)["surrender"]  # which is never right with a soft hand
    for _ in range(2):
        marked = await last(client, answer.to, action=answer.action)
        assert encode(of_kind(marked, Cards)) == encode(of_kind(asked, Cards))
        assert list(moves(marked)) == ["next"]
    assert Paragraph("0 of 70 mastered, 1 in progress", "quiet") in of_kind(marked, Paragraph)
    assert marked.address == "/drills?kind=soft"


def test_a_mistake_that_was_made_with_no_cards_can_be_missed_again(server):
    ada = Guest(server, "Ada")
    duel = ada.call("POST", "/api/me/tables", {"game": "blackjack", "rules": {"preset": "duel"}}).json()["id"]
    with ada.join(duel) as table:
        table.do("deal", "stand")
    asked = Filling(ada, "/drills?kind=mistakes").document
    answer = re.search(r'"(/drills[^"]+held=[^"]+)"', json.dumps(asked))[1]
    marked = ada.call("POST", "/api/reports", {"address": answer, "action": "stand"})
    assert "The chart says hit" in marked.text


def test_an_address_alone_changes_nothing_and_shows_no_other_players_rounds(server):
    server.chance.stack("Ts 9h Td 8c")
    ada = Guest(server, "Ada")
    with ada.join() as table:
        table.do("bet 10", "stand")
    own = ada.call("GET", "/api/me").json()["own_table"]

    def shown(guest, address):
        return guest.call("POST", "/api/reports", {"address": address})

    assert "/history/1" in shown(ada, "/history?action=wipe").text
    assert "/history/1" not in shown(bo := Guest(server, "Bo"), "/history").text
    assert (
        shown(ada, f"/ledger?table={own}").status_code,
        shown(bo, f"/ledger?table={own}").status_code,
    ) == (200, 404)
    assert shown(ada, "/nothing").status_code == 404


@pytest.fixture
def sizer():
    @report("sizer", "Sizer")
    async def size(asked):
        yield Document("Sizer", [Paragraph("A line\u2028separator")])
        yield Document("Sizer", news=str(len(asked.file("sheet"))))

    yield
    del REPORTS["sizer"]


async def test_a_file_reaches_a_server_whole_and_a_late_error_keeps_its_field(server, sizer):
    async with connect(server.url) as client:
        largest = base64.b64encode(b"\xff" * MAX_FILE_BYTES).decode()
        assert (await last(client, "/sizer", {"sheet": largest})).news == str(MAX_FILE_BYTES)
        steps = client.report(ReportRequest("/sizer", {"sheet": "not Base64"}))
        assert (await anext(steps)).blocks == [Paragraph("A line\u2028separator")]
        with pytest.raises(InputError) as refusal:
            await anext(steps)
    assert refusal.value.field == "sheet"
