"""Waits with a document that waits for something."""

import asyncio
import contextlib

from feltwork.client.interface import Client
from feltwork.errors import FeltworkError
from feltwork.protocol.documents import POLL_SECONDS, Document, ReportRequest


async def successor(client: Client, waiting: Document) -> Document:
    """The document that takes its place. A server that is away for a while does not end the wait."""
    request = ReportRequest(waiting.address, action=waiting.poll)
    while True:
        await asyncio.sleep(POLL_SECONDS)
        with contextlib.suppress(FeltworkError):
            *_, last = [step async for step in client.report(request)]
            if isinstance(last, Document) and last.poll != waiting.poll:
                return last
