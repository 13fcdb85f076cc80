"""What is summed of each poker hand. The hands that are there count as not yet counted, so it is quick."""

from typing import Any

from alembic import op
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Integer,
    Text,
    text,
)

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for table in ("rounds", "wiped_rounds"):
        op.add_column(table, Column("grades", Text))
    op.add_column("rounds", Column("counted", Boolean))
    lacking = text("counted IS NOT TRUE AND game != 'blackjack'")
    columns = ["player_id", "counted", "number"]
    op.create_index("rounds_uncounted", "rounds", columns, sqlite_where=lacking, postgresql_where=lacking)
    op.create_table(
        "poker_stakes",
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("id", Integer, primary_key=True, autoincrement=False),
        *[Column(name, Text, nullable=False) for name in ("unit", "game", "betting")],
        *[Column(name, BigInteger, nullable=False) for name in ("big", "small")],
    )
    _create_facts(
        "poker_seats",
        Column("opponent", Text, nullable=False),
        *[Column(name, Integer, nullable=False) for name in ("chances", "taken")],
        *[Column(name, BigInteger, nullable=False) for name in ("net", "luck")],
        *[Column(name, Double, nullable=False) for name in ("net_blinds", "luck_blinds")],
        Column("staked_blinds", Double),
        Column("graded", Integer),
    )
    order = ["player_id", "opponent", "stakes", "seat", "chances", "taken", "start", "time"]
    summed = ["net", "net_blinds", "luck", "luck_blinds", "staked_blinds", "graded"]
    op.create_index("poker_seats_summed", "poker_seats", [*order, *summed])
    _create_facts(
        "poker_decisions",
        Column("spot", Text, nullable=False),
        Column("loss", Double, nullable=False),
        Column("graded", Integer, nullable=False),
    )
    by_spot = ["player_id", "graded", "spot", "loss", "stakes", "seat", "time", "start"]
    op.create_index("poker_decisions_summed", "poker_decisions", by_spot)


def _create_facts(name: str, *columns: Column[Any]) -> None:
    op.create_table(
        name,
        Column("player_id", Text, primary_key=True),
        Column("number", BigInteger, primary_key=True, autoincrement=False),
        Column("place", Integer, primary_key=True, autoincrement=False),
        Column("stakes", Integer, nullable=False),
        Column("seat", Integer, nullable=False),
        Column("time", BigInteger),
        Column("start", BigInteger, nullable=False),
        *columns,
        ForeignKeyConstraint(
            ["player_id", "number"], ["rounds.player_id", "rounds.number"], ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
