import json
import subprocess
import sys

import pytest

from feltwork import bots, odds
from feltwork.coach.blackjack.at_table import chart_if_ready
from feltwork.games import RandomChance
from tests.support.guests import Guest, Socket
from tests.support.servers import wait_until
from tests.support.situations import solver_held_up, view_after

SIXTEEN_AGAINST_NINE = "Ts 9h 6d 8c"


@pytest.fixture
def ada(server):
    return Guest(server, "Ada")


def messages(socket, kind):
    return [message for message in map(json.loads, socket.received) if message["type"] == kind]


def next_of(socket, kind):
    while (message := socket.receive())["type"] != kind:
        continue
    return message


def test_a_hint_comes_before_its_done_and_changes_nothing(server, ada):
    server.chance.stack(SIXTEEN_AGAINST_NINE)
    with ada.join() as table:
        view = table.do("bet 10")
        assert table.do(" HINT ") is view
        hint, done = map(json.loads, table.received[-2:])
        assert (hint["type"], hint["turn"], done["type"]) == ("hint", view["turn"], "done")
        assert hint["lines"][0]["do"] == "surrender"
        assert table.do("stand")["version"] == view["version"] + 1


def test_hint_seen_counts_earlier_rounds_and_other_seats(server, ada):
    server.chance.stack("Ts Th 9c Td Tc 9d  5s 4h 9h 6s 3d 8c")
    table_id = ada.make_table("blackjack")
    with ada.sit(table_id) as first, Guest(server, "Ben").sit(table_id) as second:
        for _ in range(2):
            first.until(lambda view: view["seats"][1] and "bet" in first.verbs)
            first.do("bet 10")
            second.until(lambda view: view["phase"] == "bet")
            second.do("bet 10")
            first.until(lambda view: "stand" in first.verbs)
            first.do("hint seen", "stand")
            second.until(lambda view: "stand" in second.verbs)
            second.do("stand")
        values = odds.move_values("casino", "5,6", "9", "T,T,9,T,T,9,4,3")
        lines = messages(first, "hint")[-1]["lines"]
        assert {line["do"]: line["value"] / 10 for line in lines} == pytest.approx(values)
        assert not messages(second, "hint")


def test_a_hint_is_refused_out_of_turn_to_watchers_and_when_mistyped(server, ada):
    server.chance.stack(SIXTEEN_AGAINST_NINE)
    table_id = ada.make_table("blackjack")
    with ada.sit(table_id) as table, Guest(server, "Ben").join(table_id) as watcher:
        assert "your turn" in table.attempt("hint")["message"]
        table.do("bet 10")
        assert "your turn" in watcher.attempt("hint")["message"]
        assert "hint seen" in table.attempt("hint please")["message"]
        assert "remarks on" in table.attempt("remarks")["message"]
        with Socket(server, table_id) as stranger:
            assert stranger.attempt("hint")["code"] == "unknown_player"
        table.do("pause")
        assert table.attempt("hint")["code"] == "paused"


def test_the_host_decides_whether_the_coach_is_allowed(server, ada):
    server.chance.stack("2s 9h 3d 8c 2h 2d")
    with ada.sit(ada.make_table("blackjack", coach=False)) as table:
        table.do("remarks on", "bet 10")
        assert table.attempt("hint")["code"] == "coach_off"
        table.do("double", "coach on", "bet 10")
        table.until(lambda view: view["number"] == 2)
        table.do("hint")  # a remark on the double would have come before this
        assert not messages(table, "remark")


def test_hints_beyond_a_burst_of_ten_are_refused(server, ada):
    server.chance.stack(SIXTEEN_AGAINST_NINE)
    with ada.join() as table:
        table.do("bet 10")
        for number in range(60):
            table.raw.send(json.dumps({"id": f"hint {number}", "do": "hint"}))
        while len(messages(table, "done") + messages(table, "refused")) < 61:
            table.receive()
        assert {refusal["code"] for refusal in messages(table, "refused")} == {"too_fast"}
        assert {f"hint {number}" for number in range(10)} <= {done["id"] for done in messages(table, "done")}


def test_neither_a_waiting_hint_nor_a_remark_holds_up_a_move(server, ada):
    server.chance.stack(SIXTEEN_AGAINST_NINE)
    with ada.join() as table:
        with solver_held_up():
            table.do("remarks on", "bet 10")
            table.raw.send(json.dumps({"id": "waiting", "do": "hint"}))
            assert table.do("stand")["phase"] == "over"
            assert not messages(table, "hint")
        while len(messages(table, "hint") + messages(table, "remark")) < 2:
            table.receive()
        assert messages(table, "remark")[0]["text"].startswith("Standing with hard 16 against a 9 costs")


def test_remarks_are_for_costly_moves_on_the_connection_that_asked(server, ada):
    server.chance.stack("2s 9h 3d 8c 2h  Ts 9h 6d 8c  Ts 9h 6d 8c  Ts 9h 6d 8c")
    with ada.join() as table, ada.join() as other_device:
        table.do("remarks on", "bet 10", "hit", "s")
        assert next_of(table, "remark")["text"].startswith("Standing with hard 7")
        table.do("bet 10", "surrender", "remarks off", "bet 10", "stand", "bet 10", "hint")
        other_device.until(lambda view: view["number"] == 4)
        assert (len(messages(table, "remark")), len(messages(other_device, "remark"))) == (1, 0)


def test_a_move_that_the_table_made_gets_no_remark_and_no_grade(server, ada):
    server.chance.stack("6s 6h 5d Tc Kh  Ts 9h 6d 8c")
    with ada.sit(ada.make_table("blackjack")) as table:
        table.do("remarks on", "bet 10", "sitout", "back", "bet 10", "stand")
        assert next_of(table, "remark")["text"].startswith("Standing with hard 16")
        assert len(messages(table, "remark")) == 1
    review = ada.call("GET", "/api/coach/review").json()
    assert (review["rounds"], review["decisions"]) == (2, 1)
    assert [one["number"] for one in review["accounts"][0]["costliest"]] == [2]
    assert review["notes"][-1].startswith("Not graded: 1 move")


def test_a_poker_hint_does_not_wait_for_the_compiler(server, ada):
    table_id = ada.call("POST", "/api/me/tables", {"game": "draw", "level": "easy"}).json()["id"]
    with ada.join(table_id) as table, solver_held_up():
        table.do("deal", "hint")
        assert "Your equity" in messages(table, "hint")[0]["text"]


def test_a_computer_player_plays_simply_until_the_tables_own_chart_is_ready():
    rules = {"decks": 7, "hit_soft_17": True, "blackjack_pays": 1.23}  # which no other test has asked for
    view = view_after("Ts Ah 7d 8c", "bet 10", "decline", rules=rules)
    with solver_held_up():
        assert bots.choose(view, "solid", RandomChance(1)) == "stand"
    wait_until(lambda: chart_if_ready(view), 120)
    assert bots.choose(view, "solid", RandomChance(1)) == "surrender"


PLAY_A_ROUND = """
import asyncio, sys, time
import psutil
from feltwork.client import connect
from feltwork.coach import workers
from tests.support.luck import StackedChance

async def main():
    async with connect(db=":memory:", chance=StackedChance("Ts 9h 6d 8c")) as client:
        async with client.join((await client.me()).own_table) as table:
            await table.do("bet 10")
            print("numba" in sys.modules, psutil.Process().children())
            workers.BLACKJACK.submit(time.sleep, 600)  # a compiler that never finishes
            await table.do("remarks on")
            await table.do("stand")

asyncio.run(main())
"""


def test_play_alone_loads_no_compiler_and_the_program_exits_while_one_is_at_work(request):
    command = [sys.executable, "-c", PLAY_A_ROUND]
    ended = subprocess.run(command, cwd=request.config.rootpath, capture_output=True, text=True, timeout=120)
    assert (ended.stdout, ended.stderr, ended.returncode) == ("False []\n", "", 0)
