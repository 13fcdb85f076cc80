"""Long work that has nothing to say yet, behind a proxy that ends a silent call."""

import asyncio
import json
import threading
from collections.abc import AsyncGenerator

import httpx
import pytest

from feltwork.calls import CALLS, Calls, call
from feltwork.errors import InputError
from feltwork.server import streaming
from tests.support.servers import PATIENCE, ThreadServer


@pytest.mark.parametrize(("fails", "last"), [(False, 7), (True, "too_hard")])
def test_a_silent_call_sends_spaces_and_still_ends_with_its_answer_or_refusal(monkeypatch, fails, last):
    monkeypatch.setattr(streaming, "HEARTBEAT_SECONDS", 0.02)
    heard = threading.Event()

    class Slow(Calls):
        @call("POST /api/slow", anyone=True, queue=False)
        async def slow(self) -> AsyncGenerator[dict[str, int], None]:
            await asyncio.to_thread(heard.wait, PATIENCE)
            if fails:
                raise InputError("That is too hard.", "too_hard")
            yield {"code": 7}

    try:
        with (
            ThreadServer() as server,
            httpx.stream("POST", f"{server.url}/api/slow", trust_env=False, timeout=PATIENCE) as answer,
        ):
            pieces = answer.iter_text()
            first = next(pieces)
            heard.set()
            (line,) = (first + "".join(pieces)).strip().splitlines()
    finally:
        CALLS.remove(Slow.slow)
    assert (first.isspace(), json.loads(line)["code"]) == (True, last)
