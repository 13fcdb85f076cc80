"""Nothing answered is lost, and nothing happens twice, through SIGKILLs at random moments.

The tables play blackjack, draw, and hold'em for cash and in tournaments, with top-ups and moves ahead.
Beside them runs a tournament of many tables, and every third kill comes while it moves a player.
"""

import argparse
import tempfile
from pathlib import Path

from tests.support.kills import play_through_kills

TABLES = 16

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.kills")
    parser.add_argument("--kills", type=int, default=1000)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as home:
        tally = play_through_kills(Path(home), kills, TABLES)
    print(f"{kills:,} kills at {TABLES} tables. Nothing was lost, and nothing happened twice, of:")
    for kind, count in tally.most_common():
        print(f"  {count:,} {kind}")
