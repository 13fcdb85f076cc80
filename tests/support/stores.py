"""Spares each of the tests' many new stores its own run of Alembic."""

import secrets

import pytest
from sqlalchemy import event, inspect, update

from feltwork.store import migrations, schema


@pytest.fixture(autouse=True, scope="session")
def replayed_migrations():
    """An empty store in this process gets the SQL that the migrations sent to the first of its kind."""
    migrate, recorded = migrations.upgrade, {}

    def upgrade(connection):
        if inspect(connection).get_table_names():
            migrate(connection)
        elif statements := recorded.get(connection.dialect.name):
            for statement in statements:
                connection.exec_driver_sql(*statement)
            store_id = schema.settings.c.name == "store_id"
            connection.execute(update(schema.settings).where(store_id).values(value=secrets.token_hex(6)))
        else:
            recorded[connection.dialect.name] = _statements_of(migrate, connection)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(migrations, "upgrade", upgrade)
        yield migrate


def _statements_of(work, connection):
    statements = []

    @event.listens_for(connection, "after_cursor_execute", named=True)
    def note(statement, parameters, **_):
        statements.append((statement, parameters))

    work(connection)
    return statements.copy()
