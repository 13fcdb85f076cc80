"""`feltwork serve` in a process of its own, but with no pause between a tournament's hands."""

import os
import random
import sys
from functools import partial
from pathlib import Path

import psutil

from feltwork import cli
from feltwork.room import Pace, Room
from feltwork.room.live_tournament import LiveTournament
from feltwork.store import tables
from tests.support.servers import ProcessServer

FUSE = "fuse"  # while this file is in its home, the server kills itself in the next move between tables


class QuickServer(ProcessServer):
    program = (sys.executable, "-m", "tests.support.quick_server")


def die(*_):
    (Path(os.environ["FELTWORK_HOME"]) / FUSE).unlink()
    psutil.Process().kill()


def die_between_rows(connection, writes):
    tables._swap_each(connection, writes[: random.randint(1, len(writes))])
    die()


async def write_or_die(self, changes, before, write=LiveTournament._write):
    """With some of the move's rows written, or once it is committed and before anyone hears of it."""
    entries = zip(self.roster.seats, changes[-1].table.seats, strict=True)
    moves = (old and new and 0 < old.table != new.table for old, new in entries)
    is_a_move = changes[-1].table.is_roster and any(moves)
    if is_a_move and (Path(os.environ["FELTWORK_HOME"]) / FUSE).exists():
        commit = tables.TableStore.save_together
        tables.TableStore.save_together = lambda *given: commit(*given) and die()
        tables._swap_or_make = random.choice([tables._swap_or_make, die_between_rows])
    return await write(self, changes, before)


if __name__ == "__main__":
    from feltwork.cli import run_server

    run_server.Room = partial(Room, pace=Pace(auto_deal=0.01))
    LiveTournament._write = write_or_die
    cli.main()
