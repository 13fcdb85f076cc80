"""One method makes a route and both clients' calls."""

import asyncio
import json
import os
import re
import threading
from collections.abc import AsyncGenerator
from concurrent.futures import ThreadPoolExecutor, wait

import httpx
import psutil
import pytest
from msgspec import Struct

from feltwork.calls import CALLS, Calls, call
from feltwork.calls.study import Study
from feltwork.client import connect
from feltwork.coach.jobs import JobStep
from feltwork.errors import InputError
from feltwork.protocol import TableRequest
from feltwork.protocol.equity import EquityRequest
from feltwork.room import Limits
from tests.support import work
from tests.support.guests import Guest
from tests.support.servers import PATIENCE, ThreadServer, serve_on_loopback, wait_until


class Toast(Struct):
    to: str
    times: int
    loud: bool


@pytest.fixture
def made_up():
    """Calls that a test declares are gone after it."""
    before = list(CALLS)
    yield
    CALLS[:] = before


@pytest.fixture(params=["in process", "remote"])
def link(request):
    """Gives a link once the test has declared its calls, or None for a room in this process."""
    return lambda: request.getfixturevalue("server").url if request.param == "remote" else None


@pytest.fixture
def bar(made_up):
    class Bar(Calls):
        @call("GET /api/toasts/{to}")
        async def toast(self, to: str, times: int = 1, *, loud: bool = False) -> Toast:
            return Toast(to, times, loud)

        @call("POST /api/toasts/{to}", status=201)
        async def drink(self, to: str, times: int) -> list[Toast]:
            if times > 3:
                raise InputError("That is enough.", "enough", "times")
            return [Toast(f"{to}, from {self.player.name}", times, False)]

    return Bar


async def test_a_new_call_works_alike_in_process_and_over_the_network(bar, link):
    async with connect(link(), name="Ada") as client:
        calls = bar(client.way)
        assert await calls.toast("Zoë & co?") == Toast("Zoë & co?", 1, False)
        assert await calls.toast("Bo", 2, loud=True) == Toast("Bo", 2, True)
        assert await calls.drink(times=3, to="Bo") == [Toast("Bo, from Ada", 3, False)]
        with pytest.raises(InputError, match="enough") as refusal:
            await calls.drink("Bo", 4)
    assert (refusal.value.code, refusal.value.field) == ("enough", "times")


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "words"),
    [
        ("GET", "Bo?times=2&loud=TRUE&fbclid=x", None, 200, '"times":2,"loud":true'),
        ("GET", "Bo?to=Cy", None, 200, '"to":"Bo"'),
        ("GET", "Bo?times=-2", None, 400, "times=1"),
        ("GET", "Bo?times=" + "9" * 5000, None, 400, "whole number"),
        ("GET", "Bo?loud=very", None, 400, "true or false"),
        ("POST", "Bo?times=3", {"times": 2}, 201, '"times":2'),
        ("POST", "Bo", {}, 400, "times"),
        ("POST", "Bo", {"times": 2, "tims": 3}, 400, "tims"),
        ("POST", "Bo", {"times": "2" * 20_000}, 413, "too_large"),
        ("DELETE", "Bo", None, 405, "bad_request"),
    ],
)
def test_a_new_calls_arguments_are_checked_by_its_signature(bar, server, method, path, body, status, words):
    answer = Guest(server, "Ada").call(method, f"/api/toasts/{path}", body)
    assert (answer.status_code, words in answer.text) == (status, True), answer.text


def test_a_new_call_waits_behind_its_own_players_in_its_own_queue_alone(made_up):
    served, go_on = [], threading.Event()

    class Kitchen(Calls):
        @call("GET /api/roast")
        async def roast(self) -> None:
            served.append("roast begun")
            await asyncio.to_thread(go_on.wait, PATIENCE)
            served.append("roast")

        @call("GET /api/soup")
        async def soup(self) -> None:
            served.append(f"{self.player.name}'s soup")

        @call("GET /api/tea", queue="drinks")
        async def tea(self) -> None:
            served.append("tea")

    with ThreadServer() as server, ThreadPoolExecutor() as threads:
        ada, bo = Guest(server, "Ada"), Guest(server, "Bo")
        threads.submit(ada.call, "GET", "/api/roast")
        wait_until(lambda: served)
        soup = threads.submit(ada.call, "GET", "/api/soup")
        ada.call("GET", "/api/tea")
        bo.call("GET", "/api/soup")
        assert not wait([soup], timeout=0.3).done
        go_on.set()
    assert served == ["roast begun", "tea", "Bo's soup", "roast", "Ada's soup"]


def test_only_these_calls_answer_a_stranger(server, monkeypatch):
    monkeypatch.setattr("feltwork.calls.coach.chart_of", lambda rules: asyncio.sleep(0))  # spares a compiler
    with httpx.Client(
        base_url=server.url, headers={"Authorization": "Bearer nobody"}, timeout=PATIENCE
    ) as http:
        answered = {
            one.route
            for one in CALLS
            if http.request(one.method, re.sub(r"{\w+}", "1", one.path)).status_code != 401
        }
    assert answered == {
        "GET /health",
        "GET /api/server",
        "POST /api/players",
        "POST /api/tokens",
        "POST /api/qr",
        "GET /api/games",
        "GET /api/games/{game}/rules",
        "GET /api/structure",
        "POST /api/structure",
        "GET /api/coach/chart",
        "GET /api/reports",
        "GET /api/equity/games",
        "POST /api/equity/range",
    }


async def test_files_and_steps_come_alike_in_process_and_over_the_network(link):
    async with connect(link(), name="Ada", start_server=serve_on_loopback) as client:
        made = await client.create_table(TableRequest("holdem"))
        async with client.join(made.id) as table:
            await table.do("sit")
        assert (await client.nights.ledger(made.id, "csv")).startswith("\ufeffPlayer,Bought")
        assert made.url == await client.invite(made.id)
        with pytest.raises(InputError, match="Hand 2"):
            [step async for step in client.equity(EquityRequest(("AsKs", "Zz")))]


def test_hanging_up_ends_the_process(made_up, monkeypatch, pytestconfig):
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath), prepend=os.pathsep)

    class Work(Study):
        @call("POST /api/work/{name}", queue=False)
        def work(self, name: str) -> AsyncGenerator[JobStep, None]:
            return self._job(getattr(work, name))

    with (
        ThreadServer(limits=Limits(jobs=1)) as server,
        httpx.Client(base_url=server.url, timeout=PATIENCE) as http,
    ):
        http.post("/api/players", json={})
        with http.stream("POST", "/api/work/forever") as response:
            lines = response.iter_lines()
            step = next(step for step in map(json.loads, lines) if step["progress"])
            assert http.post("/api/work/refused").status_code == 429
        wait_until(lambda: not psutil.pid_exists(step["so_far"]))
        last = http.post("/api/work/refused").text.splitlines()[-1]
    assert json.loads(last) == {"code": "no_hand", "message": "No such hand."}
