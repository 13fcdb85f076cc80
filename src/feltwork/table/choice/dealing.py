"""Deals a hand, with whatever makes it unlike the others."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltwork.games import Chance
from feltwork.games.poker import Poker
from feltwork.table import blinds
from feltwork.table.choice import bombs, order, straddles
from feltwork.table.state import Member, Table


def with_round(table: Table, players: Sequence[Member | None], chance: Chance) -> Table:
    game, stacks = table.game, [member.stack if member else None for member in players]
    if not isinstance(game, Poker):
        return replace(table, round=game.start(table.rules, stacks, chance, table.round))
    if table.blinds and blinds.has_blinds(table):
        positions = blinds.next_positions(table.blinds, players)
    else:
        positions = game.positions(table.rules, stacks, chance, table.round)
    if boards := bombs.next_boards(table, order.entry_on(table)):
        seats = [seat for seat, member in enumerate(players) if member]
        rules, positions = bombs.rules_with(table, boards), bombs.positions(table, seats, positions)
        table = bombs.after_deal(table, positions.button)
    else:
        rules = straddles.rules_with(table.rules, players, positions)
        if table.mix.by_button:
            seat = order.choosing_seat(table, players)
            is_on_the_button = rules.has_blinds and seat == positions.button
            table = replace(table, mix=replace(table.mix, chose=None if is_on_the_button else seat))
    return replace(table, round=game.start_at(rules, stacks, positions, chance))
