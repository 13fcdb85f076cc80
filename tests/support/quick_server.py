"""`feltwork serve` in a process of its own, but with no pause between a tournament's hands."""

import sys
from functools import partial

from feltwork import cli
from feltwork.room import Pace, Room
from tests.support.servers import ProcessServer


class QuickServer(ProcessServer):
    program = (sys.executable, "-m", "tests.support.quick_server")


if __name__ == "__main__":
    from feltwork.cli import run_server

    run_server.Room = partial(Room, pace=Pace(auto_deal=0.01))
    cli.main()
