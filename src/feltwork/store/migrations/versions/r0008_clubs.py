"""Clubs, who belongs to them, personal links, and the mark of a device that a link signed in."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Text

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "clubs",
        Column("id", Text, primary_key=True),
        Column("version", BigInteger, nullable=False),
        Column("format", Integer, nullable=False),
        Column("document", Text, nullable=False),
    )
    op.create_table(
        "memberships",
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True, index=True),
    )
    op.add_column("codes", Column("club_id", Text))
    op.add_column("tokens", Column("by_code", Boolean))
