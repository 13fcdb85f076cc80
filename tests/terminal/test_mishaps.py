"""A server that is slow or gone."""

import asyncio
import os
import signal
import time

from feltwork.protocol.documents import Document, Link, Links
from feltwork.reports import REPORTS, report
from feltwork.terminal.documents import open_report
from feltwork.terminal.face import Line
from tests.support.servers import PATIENCE
from tests.support.visits import ScriptedFace, in_order, visit


def test_my_tables_are_not_said_to_be_none_while_their_server_is_away(server):
    said = visit(lambda _: server.stop(), "friends", "tables", link=server.url)
    in_order(said, "My tables", "Cannot reach")
    assert "not been at any table" not in said


def test_a_press_that_is_slow_to_be_answered_is_shown_as_work_that_can_be_stopped(monkeypatch):
    async def slow(asked):
        if asked.action:
            await asyncio.Event().wait()
        return Document("Slow", [Links([Link("Go", action="go")])])

    def stop_once_it_is_shown(face, text, share=0):
        if "1. Go" in face.said:
            face.note(text)
            face.interrupt()

    monkeypatch.setattr(open_report, "DOUBLE_PRESS_SECONDS", 0.01)
    monkeypatch.setattr(ScriptedFace, "working", stop_once_it_is_shown)
    monkeypatch.setitem(REPORTS, "slow", None)  # so that it is taken out again
    report("slow", "Slow", "It takes its time")(slow)
    in_order(visit("coach", "slow", "go"), "1. Go", "One moment…", "Stopped.")


def test_an_invitation_on_the_screen_follows_the_public_address(carriers, monkeypatch):
    async def wait_for_the_new_link(face):
        if line := next(face._steps, None):
            return Line(line, time.monotonic())
        if carriers.url in face.said and len(carriers.runs) == 1:
            carriers.rename("127.0.0.1")
            os.kill(carriers.runs[0]["pid"], signal.SIGTERM)
        if carriers.url not in face.said:
            await asyncio.sleep(PATIENCE)  # cut short when the page turns
        return Line("exit", time.monotonic())

    monkeypatch.setattr(ScriptedFace, "fills_screen", True)
    monkeypatch.setattr(ScriptedFace, "read", wait_for_the_new_link)
    in_order(visit("table", "online tailscale", name="Ada"), "https://localhost:", f"{carriers.url}/t/")
