import asyncio
import gc

import pytest
from websockets.asyncio.client import ClientConnection, connect
from websockets.frames import Frame, Opcode

from feltwork.room.attachment import Attachment
from feltwork.server import running
from feltwork.server.socket_protocol import SocketProtocol, text_frame
from tests.support.guests import Guest
from tests.support.servers import ThreadServer, wait_until


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_frame_is_the_one_that_the_websockets_library_makes(size):
    assert text_frame(b"x" * size) == Frame(Opcode.TEXT, b"x" * size).serialize(mask=False)


async def test_a_client_that_falls_silent_is_pinged_again_and_again(monkeypatch):
    monkeypatch.setattr(running, "_PING_SECONDS", 0.05)
    pings = asyncio.Queue()

    class Listening(ClientConnection):
        def process_event(self, event):
            if getattr(event, "opcode", None) is Opcode.PING:
                pings.put_nowait(event)
            super().process_event(event)

    with ThreadServer() as server:
        url = f"ws://127.0.0.1:{server.port}/api/tables/{Guest(server, 'Ada').make_table('draw')}/socket"
        async with connect(url, proxy=None, create_connection=Listening) as socket:
            await socket.send('{"id": 1, "do": "sit"}')
            got = [await asyncio.wait_for(pings.get(), 30) for _ in range(3)]
    assert len({bytes(ping.data) for ping in got}) == 3


def test_reading_pauses_while_commands_queue_and_none_is_lost(server, monkeypatch):
    free, handle = asyncio.Event(), Attachment.handle

    async def held_up(attachment, command):
        await free.wait()
        await handle(attachment, command)

    host = Guest(server, "Ada")
    with host.sit(host.make_table("draw")) as ada:
        ends = (ada.raw.socket.getsockname(), ada.raw.socket.getpeername())
        protocols = [one for one in gc.get_objects() if type(one) is SocketProtocol]
        (protocol,) = [one for one in protocols if (one.client, one.server) == ends]
        monkeypatch.setattr(Attachment, "handle", held_up)
        for number in range(20):
            ada.raw.send(f'{{"id": {number}, "do": "remarks off"}}')
        wait_until(lambda: not protocol.transport.is_reading())
        server.loop.call_soon_threadsafe(free.set)
        assert [ada.receive() for _ in range(20)] == [{"type": "done", "id": number} for number in range(20)]
