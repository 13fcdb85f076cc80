"""Indexes to list rounds by time, and to find a wallet's rebuys."""

from alembic import op
from sqlalchemy import text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_index("rounds_by_time", "rounds", ["player_id", "finished_at", "number"])
    op.drop_index("rounds_wallet", "rounds")
    has_wallet = text("wallet IS NOT NULL")
    op.create_index(
        "rounds_wallet",
        "rounds",
        ["player_id", "number", "wallet", "net"],
        sqlite_where=has_wallet,
        postgresql_where=has_wallet,
    )
