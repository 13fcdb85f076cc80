"""What one player can make the server do, keep or queue is bounded, and leaves room for the others."""

import threading
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

import pytest
from msgspec.structs import replace
from sqlalchemy import event

from feltwork.chips import CEILING
from feltwork.coach.blackjack.drills import Drills
from feltwork.history import offer
from feltwork.room import Limits
from feltwork.room.formats import from_row, to_row
from feltwork.store import TableWrite
from feltwork.table import rounds
from tests.support.guests import Guest, call, raise_in_turn
from tests.support.rounds import THEIR_HEADER, THEIR_ROWS
from tests.support.servers import ThreadServer


def test_a_past_round_grows_in_step_with_its_raises():
    with ThreadServer(limits=Limits(commands=10_000)) as server:
        guests, sizes = [Guest(server, "Ada"), Guest(server, "Bo")], []
        for number, raises in enumerate((120, 240), 1):
            table = guests[0].make_table("draw", stack=100_000)
            with guests[0].sit(table) as ada, guests[1].sit(table) as bo:
                raise_in_turn([ada, bo], raises).do("fold")
            sizes.append(len(guests[0].call("GET", f"/api/history/rounds/{number}").content))
    assert sizes[1] < 2.05 * sizes[0]


def test_a_hand_that_reaches_the_limit_on_moves_offers_and_takes_no_more_raises(server, monkeypatch):
    monkeypatch.setattr(rounds, "MOST_MOVES", 6)
    host = Guest(server, "Ada")
    table = host.make_table("draw")
    with host.sit(table) as ada, Guest(server, "Bo").sit(table) as bo:
        mover = raise_in_turn([ada, bo], 6)
        assert mover.verbs == ["call", "allin", "fold"]
        assert "Say call, allin or fold" in mover.attempt("raise 500")["message"]
        assert mover.do("call")["phase"] == "draw"


def upload(guest, times):
    data = (THEIR_HEADER + THEIR_ROWS * times).encode()
    return call("POST", f"{guest.server.url}/api/history/import", content=data, headers=guest.headers)


def test_an_import_is_read_in_another_process_and_capped_for_each_player(monkeypatch):
    monkeypatch.setattr(offer, "read_entries", None)  # in this process
    rows = 3
    with ThreadServer(limits=Limits(imported_rounds=50 * rows)) as server:
        ada = Guest(server, "Ada")
        assert [upload(ada, times).json().get("added") for times in (49, 50, 50)] == [49 * rows, rows, 0]
        for refused in (upload(ada, 51), upload(ada, 500)):
            assert (refused.status_code, "imported rounds" in refused.text) == (429, True)
        assert ada.call("GET", "/api/history").json()["count"] == 50 * rows


def test_an_import_and_a_wipe_let_go_of_the_write_lock_as_they_go(db):
    with ThreadServer(db) as server:
        ada, changed = Guest(server, "Ada"), [0]

        @event.listens_for(server.store.database._writer, "after_cursor_execute")
        def count(connection, cursor, statement, *_):
            changed[-1] += cursor.rowcount if statement.startswith(("INSERT", "DELETE")) else 0

        event.listen(server.store.database._writer, "commit", lambda _: changed.append(0))
        assert upload(ada, 400).json()["added"] == ada.call("DELETE", "/api/history").json()["rounds"] == 1200
        assert (sum(changed), max(changed), ada.call("GET", "/api/history").json()["count"]) == (3601, 500, 0)


def test_one_players_lessons_queue_behind_each_other_and_not_before_anothers(server, monkeypatch):
    ada, bo, go_on, served = Guest(server, "Ada"), Guest(server, "Bo"), threading.Semaphore(0), []
    monkeypatch.setattr("feltwork.room.lessons.BLACKJACK_STUDY", ThreadPoolExecutor(1))
    monkeypatch.setattr(
        Drills, "progress", lambda _, rules: go_on.acquire(timeout=20) and served.append(rules)
    )
    with ThreadPoolExecutor(30) as threads:
        flood = [threads.submit(ada.call, "GET", "/api/coach/progress?decks=1") for _ in range(20)]
        first = wait(flood, return_when=FIRST_COMPLETED).done.pop().result()
        other = threads.submit(bo.call, "GET", "/api/coach/progress?decks=2")
        while not wait([other], timeout=0.5).done:
            go_on.release()
        go_on.release(20)
    assert (first.status_code, "Too many of your requests" in first.text) == (429, True)
    assert served.index({"decks": "2"}) < len(served) - 1


def test_reading_is_limited_too_but_not_the_pages_or_the_health_check():
    with ThreadServer(limits=Limits(reads=1)) as server:
        assert any(call("GET", f"{server.url}/api/server").status_code == 429 for _ in range(100))
        assert {call("GET", server.url + path).status_code for path in ("/", "/health")} == {200}


def test_closed_tables_count_toward_what_one_player_may_keep():
    with ThreadServer(limits=Limits(kept_tables=2)) as server:
        ada = Guest(server, "Ada")
        for _ in range(2):
            with ada.join(ada.make_table("draw")) as socket:
                socket.do("close")
        refused = ada.call("POST", "/api/tables", {"game": "draw"})
    assert (refused.status_code, "2 tables" in refused.text) == (429, True)


@pytest.mark.parametrize("short", [1, 700])
def test_no_bet_is_offered_that_the_ceiling_would_refuse(server, short):
    guest = Guest(server, "Ada")
    with guest.join() as ada:
        table = from_row(server.store.tables.load(ada.view["table"]["id"]))
    rich = replace(table, version=2, seats=(replace(table.seats[0], stack=CEILING - short),))
    server.store.tables.save([TableWrite(to_row(rich))])
    with guest.join() as ada:
        assert (ada.verbs, "as many chips as a table can count" in ada.view["prompt"]) == ([], True)
        assert "as many chips" in ada.attempt("bet 1")["message"]
