"""Each import, and for each round its unit, its import, and what tells it from every other hand."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text, text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for table in ("rounds", "wiped_rounds"):
        op.add_column(table, Column("unit", Text))
        op.add_column(table, Column("identity", Text))
        op.add_column(table, Column("import_number", Integer))
    op.drop_index("rounds_tallies", "rounds")
    op.create_index("rounds_tallies", "rounds", ["player_id", "game", "unit", "tournament", "outcome", "net"])
    for name, column in (("rounds_by_identity", "identity"), ("rounds_by_import", "import_number")):
        is_set = text(f"{column} IS NOT NULL")
        op.create_index(name, "rounds", ["player_id", column], sqlite_where=is_set, postgresql_where=is_set)
    op.create_table(
        "imports",
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("name", Text, nullable=False),
        Column("me", Text, nullable=False),
        Column("imported_at", BigInteger, nullable=False),
    )
