"""Turns a table's change into what the store writes. Also names private tables."""

from functools import partial
from itertools import filterfalse

from msgspec.structs import replace

from feltwork.games import GAMES
from feltwork.games.catalog import is_poker
from feltwork.games.hand_history import HandHistory, hand_of
from feltwork.history.played_round import PlayedRound, new_round
from feltwork.room.formats import to_row
from feltwork.store import NewRound, TableWrite
from feltwork.store.schema import now
from feltwork.table import Change, Finish, Table

WALLET_GAME = next(name for name, game in GAMES.items() if game.info.wallet)


def private_table_id(player_id: str, game: str = WALLET_GAME, *, betting: bool = True) -> str:
    """Only its owner is let in, so it need not be unguessable. The defaults name the own table."""
    return f"{player_id}-{game}" if betting else f"{player_id}-{game}-free"


def timed(before: Table | None, change: Change) -> Change:
    """A table has no clock, so the room notes when a round is dealt and when the night is over."""
    if change.table.number != (before.number if before else 0):
        change = replace(change, table=replace(change.table, dealt_at=now()))
    if change.table.night_is_over and not (before and before.night_is_over):
        change = replace(change, table=replace(change.table, ended_at=now()))
    return change


def to_write(before: Table, change: Change) -> TableWrite:
    after, told = change.table, change.told
    seated = [one.id for one in filterfalse(before.seats.__contains__, after.seats) if one and not one.bot]
    newcomers = list(filterfalse(before.member, seated))
    if after.waiting or after.returns:
        newcomers += [one.id for one in after.waiting if one not in before.waiting]
        newcomers += [one.id for one in after.returns if one not in before.returns]
    newcomers = [] if after.part else newcomers  # a player's own list of tables has the roster
    if not (change.finishes or change.amendments):
        return TableWrite(to_row(after), (), newcomers)
    kept = partial(_kept, after, hand_of(told.public) if told and is_poker(told.public.game) else None)
    amendments = [(kept(old), kept(new)) for old, new in change.amendments]
    return TableWrite(to_row(after), list(map(kept, change.finishes)), newcomers, amendments)


def _kept(table: Table, public: HandHistory | None, finish: Finish) -> NewRound:
    played = PlayedRound(
        finish.view,
        finish.record,
        finish.seen,
        finish.unattended,
        finish.tournament,
        finish.practised,
        table.dealt_at,
        finish.prizes,
    )
    at_own_table = table.id == private_table_id(finish.player)
    return new_round(finish.player, played, at_own_table=at_own_table, public=public)
