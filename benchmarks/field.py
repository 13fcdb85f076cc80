"""What a move takes in tournaments of three sizes, counted and not timed: lines run, rows and bytes."""

import argparse
import asyncio
import contextlib
import json
import random
import sys
from collections import Counter
from types import FrameType

from feltwork.games import RandomChance
from feltwork.protocol import Command, TableRequest
from feltwork.protocol.night import Level, TournamentRequest
from feltwork.room import Attachment, Pace, Room
from feltwork.server.table_socket import SocketViewer
from feltwork.store import Store, tables
from feltwork.table import Table
from tests.support.guests import following

SEATS, FIELDS = 9, (18, 54, 198)
LINES, ROWS, STORED, SENT = "lines of Python", "rows written", "bytes stored", "bytes sent"
counts: Counter[str] = Counter()


class Seat:
    """Stands in for a player's socket. It reads its messages only when asked, outside the count."""

    attachment: Attachment

    def __init__(self) -> None:
        self._unread: list[bytes] = []
        self._view: dict = {}

    def send(self, data: bytes) -> None:
        counts[SENT] += len(data)
        self._unread.append(data)

    def close(self, code: int) -> None:
        pass

    def move(self, whim: random.Random) -> Command | None:
        """Nobody bets, so the field keeps its size."""
        for message in map(json.loads, self._unread):
            assert message["type"] != "refused", message
            if message["type"] in ("view", "changes"):
                self._view = following(self._view, message)
        self._unread = []
        verbs = [one["verb"] for one in self._view["options"] if one["verb"] in ("check", "call", "fold")]
        return Command(do=whim.choice(verbs), turn=self._view["turn"]) if verbs else None


def count_lines(frame: FrameType, event: str, argument: object) -> object:
    counts[LINES] += event == "line"
    return count_lines if "feltwork" in frame.f_globals.get("__name__", "") else None


def count_rows(connection, writes, swap=tables._swap) -> int:
    counts.update({ROWS: len(writes), STORED: sum(len(write.row.document) for write in writes)})
    return swap(connection, writes)


async def seated(room: Room, size: int) -> list[Seat]:
    players = [(await room.people.create(f"P{number}"))[0] for number in range(size)]
    asked = TournamentRequest((Level(1, 2),), entrants=size)
    link = await room.lobby.create(players[0], TableRequest("holdem", seats=SEATS, tournament=asked))

    async def connect(player, table_id: str, *texts: str) -> Seat:
        seat = Seat()
        seat.attachment = await room.attach(table_id, player, SocketViewer(seat, only_changes=True))
        for text in texts:
            await seat.attachment.handle(Command(do=text))
        return seat

    for player in players:
        await (await connect(player, link, "sit")).attachment.detach()
    await (await connect(players[0], link, "start")).attachment.detach()
    roster: Table = await room.open_tables.load(link, None)
    return [await connect(one, f"{link}-{roster.member(one.id).table}") for one in players]


async def play(seats: list[Seat], moves: int, whim: random.Random) -> int:
    made = 0
    while made < moves:
        for seat in seats:
            if command := seat.move(whim):
                await seat.attachment.handle(command)
                made += 1
        await asyncio.sleep(0)
    return made


async def per_move(size: int, moves: int) -> dict[str, float]:
    """Every table plays. The first hands, in which strangers become known, are left out."""
    with contextlib.closing(Store(":memory:")) as store:
        async with contextlib.aclosing(Room(store, RandomChance(1), Pace(auto_deal=0))) as room:
            seats, whim = await seated(room, size), random.Random(1)
            await play(seats, 4 * size, whim)
            counts.clear()
            sys.settrace(count_lines)
            made = await play(seats, moves, whim)
            sys.settrace(None)
            return {name: counts[name] / made for name in (LINES, ROWS, STORED, SENT)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.field")
    parser.add_argument("--moves", type=int, default=2000, help="for each field")
    moves, tables._swap = parser.parse_args().moves, count_rows
    found = [asyncio.run(per_move(size, moves)) for size in FIELDS]
    for size, figures in zip(FIELDS, found, strict=True):
        told = (f"{value:,.2f} {name} ({value / found[0][name]:.2f})" for name, value in figures.items())
        print(f"{size:>3} players: {', '.join(told)}")
