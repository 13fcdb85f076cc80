"""Between a live table and its row in the store. Fields of the same name carry over by themselves."""

import re
from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import Any, cast

import msgspec
from msgspec.structs import astuple, replace

from feltwork.errors import DamagedError, FeltworkError, StoreError
from feltwork.games import GAMES, Game
from feltwork.games.catalog import find_poker
from feltwork.games.chance import NO_LUCK
from feltwork.games.poker import Round
from feltwork.games.poker.positions import Positions
from feltwork.room.formats import format1, format3
from feltwork.store import TableRow
from feltwork.table import Table, blinds
from feltwork.table.state import TableOf

FORMAT = 3
_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(format3.Table).decode
_READERS: dict[int, Callable[[str], format3.Table]] = {
    1: format1.upgraded,
    2: _decode,
    3: _decode,
}


def to_row(table: Table) -> TableRow:
    game = table.game
    round = table.round and _stored_round(game, table.round)
    spelled = replace(table, round=round, **_each_rules(table, partial(_spelled, game)))
    stored = msgspec.convert(spelled, format3.Table, from_attributes=True)
    return TableRow(table.id, table.version, FORMAT, _encode(stored).decode())


def from_row(row: TableRow) -> Table:
    if row.format > FORMAT:
        raise StoreError("A newer Feltwork wrote this table. Upgrade Feltwork to play on.")
    try:
        stored = _READERS[row.format](row.document)
        game = GAMES[stored.game_name]
        table: Table = msgspec.convert(replace(stored, round=None), TableOf, from_attributes=True)
        rules = _each_rules(stored, lambda spelled: game.read_rules(spelled, game.info.min_seats))
        table = replace(table, round=stored.round and _live_round(game, stored.round), **rules)
        return table if row.format > 2 else _with_blinds(table)
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, FeltworkError) as error:
        raise DamagedError(
            "This table is damaged in the store. Restore a backup, or make a new table."
        ) from error


def _with_blinds(table: Table) -> Table:
    """Before format 3, the last round alone said where the blinds were, and seats may have gone since."""
    last = blinds.noted(table).blinds
    return replace(table, blinds=last and blinds.renumbered(last, range(len(table.seats))))


def _each_rules(table: Table | format3.Table, change: Callable[[Any], Any]) -> dict[str, Any]:
    return {
        "rules": change(table.rules),
        "next_rules": None if table.next_rules is None else change(table.next_rules),
        "own_rules": None if table.own_rules is None else change(table.own_rules),
    }


@lru_cache(maxsize=256)  # every move stores them
def _spelled(game: Game[Any, Any], rules: Hashable) -> format3.Rules:
    return cast(format3.Rules, msgspec.to_builtins(game.spell_rules(rules)))


def _stored_round(game: Game[Any, Any], round: Any) -> format3.PokerHand | format3.BlackjackRound:
    if not isinstance(round, Round):
        spelled = replace(round, rules=_spelled(game, round.rules))
        return msgspec.convert(spelled, format3.BlackjackRound, from_attributes=True)
    name, positions = round.variant.name, format3.Positions(*astuple(round.positions))
    rules, deck = _spelled(GAMES[name], round.rules), "".join(round.deck)
    return format3.PokerHand(rules, round.opening_stacks, round.first, deck, round.actions, positions, name)


def _live_round(game: Game[Any, Any], stored: format3.PokerHand | format3.BlackjackRound) -> Any:
    if isinstance(stored, format3.BlackjackRound):
        rules = game.read_rules(stored.rules, game.info.min_seats)
        return msgspec.convert(replace(stored, rules=rules), game.round_type, from_attributes=True)
    poker = find_poker(stored.game or game.info.name)
    at = Positions(*astuple(stored.positions)) if stored.positions else stored.first
    round = poker.deal(
        poker.read_rules(stored.rules), stored.opening_stacks, at, re.findall("..", stored.deck)
    )
    for seat, _, move in (action.partition(" ") for action in stored.actions):
        round = poker.apply(round, int(seat), move, NO_LUCK)
    return round
