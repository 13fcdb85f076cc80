"""Alembic's entry point. The caller's transaction makes an upgrade happen whole or not at all."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
