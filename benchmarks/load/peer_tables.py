"""The same players at a boardgame.io table, speaking its socket.io messages."""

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

from benchmarks.load.feltwork_tables import SEATS

PEER = "boardgame.io@0.50.2"
# Each move with its seat, as they come round.
_MOVES = {
    "draw": list(
        zip([0, 1] * 7, ["deal", "check", "check", "pat", "pat", "check", "check"] * 2, strict=True)
    ),
    "holdem": list(
        zip(
            [0, *range(9), *[5, 6, 7, 8] * 3],
            ["deal", *["fold"] * 5, *["call"] * 3, *["check"] * 13],
            strict=True,
        )
    ),
}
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
    def __init__(self, game: str) -> None:
        self._game, self._match, self._moves = game, f"match{next(_matches)}", 0
        self._sockets: list[ClientConnection] = []

    async def open(self, http: httpx.AsyncClient) -> None:
        url, game = f"ws://{http.base_url.netloc.decode()}/socket.io/?EIO=4&transport=websocket", self._game
        for seat in range(SEATS[game]):
            socket = await connect(url, proxy=None, ping_interval=None, compression=None, open_timeout=60)
            self._sockets.append(socket)
            await socket.send(f"40/{game},")
            await _next(socket, f"40/{game}".encode())
            await socket.send(f"42/{game},{json.dumps(['sync', self._match, str(seat), None, SEATS[game]])}")
            await _next(socket, f'42/{game},["sync"'.encode())

    async def act(self) -> float:
        game, sent = self._game, time.perf_counter()
        seat, verb = _MOVES[game][self._moves % len(_MOVES[game])]
        move = {"type": "MAKE_MOVE", "payload": {"type": verb, "args": [], "playerID": str(seat)}}
        update = ["update", move, self._moves, self._match, str(seat)]
        await self._sockets[seat].send(f"42/{game},{json.dumps(update)}")
        self._moves += 1
        for socket in self._sockets:
            if f'"_stateID":{self._moves}'.encode() not in await _next(
                socket, f'42/{game},["update"'.encode()
            ):
                raise RuntimeError("The peer did not make the move.")
        return time.perf_counter() - sent

    def abort(self) -> None:
        for socket in self._sockets:
            socket.transport.abort()


async def _next(socket: ClientConnection, start: bytes) -> bytes:
    while not (message := await socket.recv(decode=False)).startswith(start):
        continue
    return message
