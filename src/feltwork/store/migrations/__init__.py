"""Brings a store up to today's schema."""

from pathlib import Path

from sqlalchemy import Connection

# Every revision that this release can open, oldest first.
REVISIONS = tuple(sorted(path.name[1:5] for path in (Path(__file__).parent / "versions").glob("r[0-9]*.py")))


def upgrade(connection: Connection) -> None:
    # Alembic is slow to import, and most starts do not need it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "feltwork.store:migrations")
    command.upgrade(config, "head")
