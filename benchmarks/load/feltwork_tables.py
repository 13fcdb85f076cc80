"""Two players at a Feltwork table, who always make the quietest move."""

import time

import httpx
import msgspec
from websockets.asyncio.client import ClientConnection, connect

QUIET_MOVES = {"draw": ("deal", "rebuy", "check", "pat"), "blackjack": ("rebuy", "bet", "decline", "stand")}
NO_LIMITS = [f"--limit={name}=1000000" for name in ("commands", "calls", "reads", "new_players")]


class _Option(msgspec.Struct, gc=False):
    verb: str


class _Message(msgspec.Struct, gc=False):
    type: str
    turn: int = 0
    options: tuple[_Option, ...] = ()
    message: str = ""


_decode = msgspec.json.Decoder(_Message).decode


class FeltworkTable:
    def __init__(self, game: str) -> None:
        self._game = game
        self._sockets: list[ClientConnection] = []
        self._views: list[_Message] = []
        self._mover = 0

    async def open(self, http: httpx.AsyncClient) -> None:
        headers = []
        for name in ("Ada", "Bo"):
            token = (await http.post("/api/players", json={"name": name})).json()["token"]
            headers.append({"Authorization": f"Bearer {token}"})
        settings = {"game": self._game, "seats": 2, "clock": 300}
        table = (await http.post("/api/tables", json=settings, headers=headers[0])).json()["id"]
        for own in headers:
            url = f"ws://{http.base_url.netloc.decode()}/api/tables/{table}/socket"
            socket = await connect(
                url, additional_headers=own, proxy=None, ping_interval=None, open_timeout=60
            )
            self._sockets.append(socket)
            self._views.append(_decode(await socket.recv(decode=False)))
        for seat in (0, 1):
            await self._send(seat, "sit")

    async def act(self) -> float:
        """One move, and the seconds from sending it to its `done`."""
        for seat in (1 - self._mover, self._mover):
            offered = [option.verb for option in self._views[seat].options]
            for verb in QUIET_MOVES[self._game]:
                if verb in offered:
                    self._mover = seat
                    return await self._send(seat, "bet 1" if verb == "bet" else verb)
        raise RuntimeError("Nobody has a move.")

    async def _send(self, seat: int, text: str) -> float:
        clock, socket = time.perf_counter, self._sockets[seat]
        sent = clock()
        await socket.send(f'{{"id":1,"do":"{text}","turn":{self._views[seat].turn}}}')
        self._views[seat] = _decode(await socket.recv(decode=False))
        if self._views[seat].type != "view" or _decode(await socket.recv(decode=False)).type != "done":
            raise RuntimeError(f"{text} was refused: {self._views[seat].message}")
        waited = clock() - sent
        self._views[1 - seat] = _decode(await self._sockets[1 - seat].recv(decode=False))
        return waited

    def abort(self) -> None:
        for socket in self._sockets:
            socket.transport.abort()
