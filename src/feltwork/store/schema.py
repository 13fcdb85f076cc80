"""The tables as they are today. A change here needs a migration."""

import time
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()


def now() -> int:
    """Times are stored as whole seconds since 1970, UTC."""
    return int(time.time())


def _player_column(*, primary_key: bool = False) -> Column[str]:
    key = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player_id", Text, key, nullable=False, primary_key=primary_key, index=not primary_key)


settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("created_at", BigInteger, nullable=False),
    Column("has_played", Boolean, nullable=False),
)

# A token signs a device in for good. A code is good for one token, until it expires.
tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    _player_column(),
    Column("by_code", Boolean),
)
codes = Table(
    "codes",
    metadata,
    Column("hash", Text, primary_key=True),
    _player_column(),
    Column("expires_at", BigInteger, nullable=False),
    Column("club_id", Text),  # of a personal link, which is good for any number of tokens
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("format", Integer, nullable=False),
    Column("document", Text, nullable=False),
)

# The players who hold a place in a club, or once held one.
memberships = Table(
    "memberships",
    metadata,
    _player_column(primary_key=True),
    Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True, index=True),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("owner_id", Text, ForeignKey("players.id", ondelete="CASCADE"), index=True),  # of a private table
    Column("updated_at", BigInteger, nullable=False),
    Column("format", Integer, nullable=False),
    Column("document", Text, nullable=False),
    Column("kept", Boolean),  # true once expiry has found that it was used
)

# The shared tables that a player has made or sat at.
visits = Table(
    "visits",
    metadata,
    _player_column(primary_key=True),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True, index=True),
)

drills = Table(
    "drills",
    metadata,
    _player_column(primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("level", Integer, nullable=False),
    Column("answered", BigInteger, nullable=False),
)


def _named_texts(name: str) -> Table:
    columns = Column("name", Text, primary_key=True), Column("text", Text, nullable=False)
    return Table(name, metadata, _player_column(primary_key=True), *columns)


structures = _named_texts("structures")  # the blind structures that a host has kept, as text
kept_rules = _named_texts("kept_rules")  # the blackjack rules that a player has kept, as JSON

moves_ahead = Table(
    "moves_ahead",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("verb", Text, nullable=False),
    Column("situation", Text, nullable=False),
)


def _round_columns() -> list[Column[Any]]:
    return [
        Column("number", BigInteger, primary_key=True, autoincrement=False),
        Column("game", Text, nullable=False),
        Column("finished_at", BigInteger),  # an imported round may not say
        Column("outcome", Text, nullable=False),
        Column("staked", BigInteger, nullable=False),
        Column("net", BigInteger, nullable=False),
        Column("wallet", BigInteger),  # afterwards, for rounds at the own table
        Column("imported", Boolean, nullable=False),
        Column("format", Integer, nullable=False),
        Column("document", Text, nullable=False),
        Column("tournament", BigInteger),
        Column("unit", Text),
        Column("identity", Text),
        Column("import_number", Integer),
        Column("grades", Text),
    ]


wiped_rounds = Table(
    "wiped_rounds",
    metadata,
    _player_column(primary_key=True),
    Column("wipe", Integer, primary_key=True, autoincrement=False),
    *_round_columns(),
)

rounds = Table(
    "rounds",
    metadata,
    _player_column(primary_key=True),
    *_round_columns(),
    Column("counted", Boolean),  # into `poker_seats`. Null: not yet. False: it cannot be
)
lacks_counts = text("counted IS NOT TRUE AND game != 'blackjack'")
Index("rounds_uncounted", *rounds.c["player_id", "counted", "number"], sqlite_where=lacks_counts)
# Totals and the wallet's chart are read from these alone, without sorting or touching the documents.
Index("rounds_tallies", *rounds.c["player_id", "game", "unit", "tournament", "outcome", "net"])
has_wallet = rounds.c.wallet.is_not(None)
# The migration makes it partial on PostgreSQL too: saying so here would load that dialect at every start.
Index("rounds_wallet", *rounds.c["player_id", "number", "wallet", "net"], sqlite_where=has_wallet)
# Imported rounds get the next numbers however old they are, so the history is listed by time.
Index("rounds_by_time", rounds.c.player_id, rounds.c.finished_at, rounds.c.number)
for _name, _column in (
    ("rounds_by_identity", rounds.c.identity),
    ("rounds_by_import", rounds.c.import_number),
):
    Index(_name, rounds.c.player_id, _column, sqlite_where=_column.is_not(None))

imports = Table(
    "imports",
    metadata,
    _player_column(primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),  # of its files
    Column("me", Text, nullable=False),  # who the player said that they were, if they did
    Column("imported_at", BigInteger, nullable=False),
)

poker_stakes = Table(
    "poker_stakes",
    metadata,
    _player_column(primary_key=True),
    Column("id", Integer, primary_key=True, autoincrement=False),
    *[Column(name, Text, nullable=False) for name in ("unit", "game", "betting")],
    *[Column(name, BigInteger, nullable=False) for name in ("big", "small")],
)


def _poker_facts(name: str, *columns: Column[Any]) -> Table:
    """Several rows for a round, each with all that a filter asks. `poker_counts.py` has their meanings."""
    return Table(
        name,
        metadata,
        Column("player_id", Text, primary_key=True),
        Column("number", BigInteger, primary_key=True, autoincrement=False),
        Column("place", Integer, primary_key=True, autoincrement=False),
        Column("stakes", Integer, nullable=False),
        Column("seat", Integer, nullable=False),
        Column("time", BigInteger),
        Column("start", BigInteger, nullable=False),
        *columns,
        ForeignKeyConstraint(["player_id", "number"], [*rounds.c["player_id", "number"]], ondelete="CASCADE"),
        sqlite_with_rowid=False,
    )


poker_seats = _poker_facts(
    "poker_seats",
    Column("opponent", Text, nullable=False),
    *[Column(name, Integer, nullable=False) for name in ("chances", "taken")],
    *[Column(name, BigInteger, nullable=False) for name in ("net", "luck")],
    *[Column(name, Double, nullable=False) for name in ("net_blinds", "luck_blinds")],
    Column("staked_blinds", Double),
    Column("graded", Integer),
)
Index(
    "poker_seats_summed",
    *poker_seats.c["player_id", "opponent", "stakes", "seat", "chances", "taken", "start", "time"],
    *poker_seats.c["net", "net_blinds", "luck", "luck_blinds", "staked_blinds", "graded"],
)

poker_decisions = _poker_facts(
    "poker_decisions",
    Column("spot", Text, nullable=False),
    Column("loss", Double, nullable=False),
    Column("graded", Integer, nullable=False),
)
Index(
    "poker_decisions_summed",
    *poker_decisions.c["player_id", "graded", "spot", "loss", "stakes", "seat", "time", "start"],
)
