"""The blind structures that hosts keep, and moves chosen ahead."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "structures",
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("name", Text, primary_key=True),
        Column("text", Text, nullable=False),
    )
    op.create_table(
        "moves_ahead",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("player_id", Text, primary_key=True),
        Column("verb", Text, nullable=False),
        Column("situation", Text, nullable=False),
    )
