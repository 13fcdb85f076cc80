"""All that a store forgets by itself. One rule: only what was never used may expire."""

from collections.abc import Callable

from sqlalchemy import delete, exists, select, update

from feltwork.store.database import Database
from feltwork.store.schema import codes, memberships, now, players, settings, tables, visits

_TABLES_AT_ONCE = 200


def days_ago(days: int) -> int:
    return now() - days * 24 * 3600


def expire(database: Database, days: int, was_used: Callable[[str], bool]) -> None:
    """Forget the shared tables and the players that were never used, once they have been idle so long."""
    cutoff = days_ago(days)
    while _judge_idle_tables(database, cutoff, was_used):
        pass
    in_use = (tables.c.version > 1) | (tables.c.updated_at >= cutoff)  # the first version is made unasked
    never_played = delete(players).where(
        ~players.c.has_played,
        players.c.created_at < cutoff,
        players.c.id.not_in(select(settings.c.value)),  # this computer's own
        ~exists().where(memberships.c.player_id == players.c.id),
        ~exists().where(visits.c.player_id == players.c.id),
        ~exists().where(tables.c.owner_id == players.c.id, in_use),
    )
    database.write(never_played, delete(codes).where(codes.c.expires_at <= now()))


def _judge_idle_tables(database: Database, cutoff: int, was_used: Callable[[str], bool]) -> bool:
    """Says whether there were any. One that was used is marked, so that it is read only once."""
    idle = (tables.c.owner_id.is_(None), tables.c.updated_at < cutoff, tables.c.kept.is_(None))
    query = select(tables.c.id).where(*idle).order_by(tables.c.id).limit(_TABLES_AT_ONCE)
    table_ids = [row.id for row in database.rows(query)]
    if table_ids:
        used = update(tables).where(tables.c.id.in_(list(filter(was_used, table_ids)))).values(kept=True)
        database.write(used, delete(tables).where(tables.c.id.in_(table_ids), *idle))  # if it is idle still
    return bool(table_ids)
