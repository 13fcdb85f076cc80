"""The blinds at a table, where people come, go and change seats. Nobody dodges them, or pays them twice."""

from bisect import bisect_right
from collections.abc import Sequence

from msgspec.structs import astuple, replace

from feltwork.games.poker import Round, Rules
from feltwork.games.poker.positions import Positions, in_turn
from feltwork.table.state import Blinds, Member, Table


def has_blinds(table: Table) -> bool:
    """Whether the last hand had them, and the next will."""
    return table.blinds is not None and isinstance(table.rules, Rules) and bool(table.rules.big_blind)


def will_come_round(table: Table) -> bool:
    """Whether they go on from where they were: now, or when a game that has them is back."""
    return has_blinds(table) or bool(table.blinds and table.mix.on)


def next_positions(last: Blinds, players: Sequence[Member | None]) -> Positions:
    ids = {seat: member.id for seat, member in enumerate(players) if member}
    positions = last.positions.following(ids)
    if ids[positions.big] == last.big_by:  # they have moved into its way, and have the small blind there
        positions = positions.following(ids)
    if last.small_by and ids.get(positions.small) == last.small_by:  # they have the button instead
        positions = replace(positions, button=positions.small)
    return positions


def noted(table: Table) -> Table:
    """After a deal: remember where the blinds are, and who has them. They wait out a hand that has none."""
    round = table.round
    if not isinstance(round, Round):
        return table
    if not round.rules.has_blinds:
        return table if table.mix.on or round.rules.bomb_pot else replace(table, blinds=None)
    ids = {seat: holder.id for seat, holder in enumerate(table.dealt) if holder}
    small_by, big_by = (None if seat is None else ids.get(seat) for seat in round.blinds)
    return replace(table, blinds=Blinds(round.positions, small_by, big_by))


def renumbered(blinds: Blinds, kept: Sequence[int]) -> Blinds:
    """When only these seats stay. What was at a seat that goes falls back to the one before it."""
    seats = [(bisect_right(kept, seat) - 1) % len(kept) for seat in astuple(blinds.positions)]
    return replace(blinds, positions=Positions(*seats))


def without_dodgers(table: Table, ready: list[Member | None]) -> list[Member | None]:
    """Leave out those who owe the big blind until it reaches them, unless too few would be left."""
    clear = [seat for seat, member in enumerate(ready) if member and not member.owes_blind]
    if table.blinds is None or not has_blinds(table) or len(clear) < 2:
        return ready
    due = in_turn([seat for seat, member in enumerate(ready) if member], table.blinds.positions.big + 1)[0]
    return [member if seat in clear or seat == due else None for seat, member in enumerate(ready)]


def note_missed(before: Table, table: Table) -> Table:
    """After a deal, mark the players whom the big blind has passed. Those dealt in with it owe nothing."""
    passed, waited = [], table.blinds is not None and table.blinds == before.blinds
    if before.blinds and table.blinds and not waited:
        around = in_turn(range(len(table.seats)), before.blinds.positions.big + 1)
        passed = around[: around.index(table.blinds.positions.big)]

    def marked(seat: int, member: Member) -> Member:
        if table.holds_cards(seat):
            return replace(member, owes_blind=waited and member.owes_blind, newcomer=False)
        return replace(member, owes_blind=True) if seat in passed else member

    return replace(table, seats=tuple(one and marked(seat, one) for seat, one in enumerate(table.seats)))
