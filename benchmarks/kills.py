"""Nothing acknowledged is lost: 200 SIGKILLs at random moments, with both games at 16 tables."""

import tempfile
from pathlib import Path

from tests.support.kills import play_through_kills

KILLS, TABLES = 200, 16

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        actions, unanswered = play_through_kills(Path(home), KILLS, TABLES)
    print(f"{KILLS} kills at {TABLES} tables: {actions:,} actions, none lost and none applied twice")
    print(f"{unanswered} were killed between commit and answer, and their resends were refused as stale")
