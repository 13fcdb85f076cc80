"""The same two players at a boardgame.io table, speaking its socket.io messages."""

import contextlib
import itertools
import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

import httpx
from websockets.asyncio.client import ClientConnection, connect

PEER = "boardgame.io@0.50.2"
_HAND = ("deal", "check", "check", "pat", "pat", "check", "check")
_matches = itertools.count()


@contextlib.contextmanager
def peer_server(folder: Path) -> Iterator[tuple[int, int]]:
    """Installs the peer into the folder and runs it. Yields its process id and port."""
    shutil.copy(Path(__file__).with_name("peer.cjs"), folder)
    subprocess.run(["npm", "install", "--silent", "--ignore-scripts", "--prefix", folder, PEER], check=True)
    environment = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(
        ["node", "peer.cjs"], cwd=folder, env=environment, stdout=subprocess.PIPE
    ) as process:
        try:
            line = next(line for line in process.stdout or () if line.startswith(b"port "))
            yield process.pid, int(line.split()[1])
        finally:
            process.terminate()


class PeerTable:
    def __init__(self) -> None:
        self._match, self._moves = f"match{next(_matches)}", 0
        self._sockets: list[ClientConnection] = []

    async def open(self, http: httpx.AsyncClient) -> None:
        url = f"ws://{http.base_url.netloc.decode()}/socket.io/?EIO=4&transport=websocket"
        for seat in "01":
            socket = await connect(url, proxy=None, ping_interval=None, compression=None, open_timeout=60)
            self._sockets.append(socket)
            await socket.send("40/draw,")
            await _next(socket, b"40/draw")
            await socket.send(f"42/draw,{json.dumps(['sync', self._match, seat, None, 2])}")
            await _next(socket, b'42/draw,["sync"')

    async def act(self) -> float:
        seat, sent = self._moves % 2, time.perf_counter()
        move = {
            "type": "MAKE_MOVE",
            "payload": {"type": _HAND[self._moves % 7], "args": [], "playerID": str(seat)},
        }
        await self._sockets[seat].send(
            f"42/draw,{json.dumps(['update', move, self._moves, self._match, str(seat)])}"
        )
        self._moves += 1
        for socket in self._sockets:
            if f'"_stateID":{self._moves}'.encode() not in await _next(socket, b'42/draw,["update"'):
                raise RuntimeError("The peer did not make the move.")
        return time.perf_counter() - sent

    def abort(self) -> None:
        for socket in self._sockets:
            socket.transport.abort()


async def _next(socket: ClientConnection, start: bytes) -> bytes:
    while not (message := await socket.recv(decode=False)).startswith(start):
        if message == b"2":
            await socket.send("3")  # engine.io's ping and pong
    return message
