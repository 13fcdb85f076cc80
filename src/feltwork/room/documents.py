"""A table to and from its row in the store."""

from functools import cache
from typing import Any, cast

import msgspec

from feltwork.errors import StoreError
from feltwork.games import GAMES
from feltwork.history.played_round import PlayedRound, new_round
from feltwork.store import NewRound, TableRow, TableWrite
from feltwork.table import Change, Finish, Table
from feltwork.table.state import TableOf

FORMAT = 1
WALLET_GAME = next(iter(GAMES))

_encode = msgspec.json.Encoder().encode


class _Header(msgspec.Struct):
    game_name: str


def private_table_id(player_id: str, game: str = WALLET_GAME, *, betting: bool = True) -> str:
    """Only its owner is let in, so it need not be unguessable. The defaults name the own table."""
    return f"{player_id}-{game}" if betting else f"{player_id}-{game}-free"


def to_row(table: Table) -> TableRow:
    return TableRow(table.id, table.version, FORMAT, _encode(table).decode())


def from_row(row: TableRow) -> Table:
    if row.format > FORMAT:
        raise StoreError("A newer Feltwork wrote this table. Upgrade Feltwork to play on.")
    try:
        return _decoder(msgspec.json.decode(row.document, type=_Header).game_name).decode(row.document)
    except (msgspec.DecodeError, KeyError) as error:
        raise StoreError(
            "This table is damaged in the store. Restore a backup, or make a new table."
        ) from error


@cache
def _decoder(game_name: str) -> msgspec.json.Decoder[Table]:
    game, generic = GAMES[game_name], cast(Any, TableOf)
    return msgspec.json.Decoder(generic[game.rules_type, game.round_type])


def to_write(before: Table, change: Change) -> TableWrite:
    after = change.table

    def kept(finish: Finish) -> NewRound:
        played = PlayedRound(finish.view, finish.record, finish.seen, finish.unattended)
        return new_round(finish.player, played, at_own_table=after.id == private_table_id(finish.player))

    newcomers = [
        member.id for member in after.seats if member and not member.bot and not before.member(member.id)
    ]
    newcomers += [one.id for one in after.waiting if one not in before.waiting]
    amendments = [(kept(old), kept(new)) for old, new in change.amendments]
    return TableWrite(to_row(after), [kept(finish) for finish in change.finishes], newcomers, amendments)
