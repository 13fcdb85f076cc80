"""The blackjack rules that players keep under a name."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "kept_rules",
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("name", Text, primary_key=True),
        Column("text", Text, nullable=False),
    )
