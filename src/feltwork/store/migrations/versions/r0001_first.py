"""Players, tables and rounds."""

import secrets

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Text, text

revision = "0001"
down_revision = None


def _refers_to(table: str) -> ForeignKey:
    return ForeignKey(f"{table}.id", ondelete="CASCADE")


def upgrade() -> None:
    settings = op.create_table(
        "settings", Column("name", Text, primary_key=True), Column("value", Text, nullable=False)
    )
    op.bulk_insert(settings, [{"name": "store_id", "value": secrets.token_hex(6)}])
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text),
        Column("created_at", BigInteger, nullable=False),
        Column("has_played", Boolean, nullable=False),
    )
    op.create_table(
        "tokens",
        Column("hash", Text, primary_key=True),
        Column("player_id", Text, _refers_to("players"), nullable=False, index=True),
    )
    op.create_table(
        "codes",
        Column("hash", Text, primary_key=True),
        Column("player_id", Text, _refers_to("players"), nullable=False, index=True),
        Column("expires_at", BigInteger, nullable=False),
    )
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("version", BigInteger, nullable=False),
        Column("owner_id", Text, _refers_to("players"), index=True),
        Column("updated_at", BigInteger, nullable=False),
        Column("format", Integer, nullable=False),
        Column("document", Text, nullable=False),
    )
    op.create_table(
        "visits",
        Column("player_id", Text, _refers_to("players"), primary_key=True),
        Column("table_id", Text, _refers_to("tables"), primary_key=True, index=True),
    )
    op.create_table(
        "drills",
        Column("player_id", Text, _refers_to("players"), primary_key=True),
        Column("topic", Text, primary_key=True),
        Column("level", Integer, nullable=False),
        Column("answered", BigInteger, nullable=False),
    )
    op.create_table(
        "rounds",
        Column("player_id", Text, _refers_to("players"), primary_key=True),
        Column("number", BigInteger, primary_key=True, autoincrement=False),
        Column("game", Text, nullable=False),
        Column("finished_at", BigInteger),
        Column("outcome", Text, nullable=False),
        Column("staked", BigInteger, nullable=False),
        Column("net", BigInteger, nullable=False),
        Column("wallet", BigInteger),
        Column("imported", Boolean, nullable=False),
        Column("format", Integer, nullable=False),
        Column("document", Text, nullable=False),
    )
    op.create_index("rounds_tallies", "rounds", ["player_id", "game", "outcome", "net"])
    has_wallet = text("wallet IS NOT NULL")
    op.create_index(
        "rounds_wallet",
        "rounds",
        ["player_id", "number", "wallet"],
        sqlite_where=has_wallet,
        postgresql_where=has_wallet,
    )
