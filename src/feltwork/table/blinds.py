"""Nobody dodges the blinds: whoever misses the big one, by leaving or sitting out, comes back on it."""

from msgspec.structs import replace

from feltwork.games.poker import Round, Rules
from feltwork.games.poker.state import blind_seats, in_turn
from feltwork.games.poker.streets import next_in_turn
from feltwork.table.state import Member, Table


def has_blinds(table: Table) -> bool:
    return isinstance(table.round, Round) and isinstance(table.rules, Rules) and bool(table.rules.big_blind)


def without_dodgers(table: Table, ready: list[Member | None]) -> list[Member | None]:
    """Leave out those who owe the big blind until it reaches them, unless too few would be left."""
    clear = [seat for seat, member in enumerate(ready) if member and not member.owes_blind]
    if table.round is None or not has_blinds(table) or len(clear) < 2:
        return ready
    for seat in (seat for seat, member in enumerate(ready) if member and member.owes_blind):
        if blind_seats(next_in_turn(table.rules, [*clear, seat], table.round))[1] == seat:
            clear.append(seat)
            break
    return [member if seat in clear else None for seat, member in enumerate(ready)]


def note_missed(before: Table, table: Table) -> Table:
    """After a deal, mark the absent players whom the big blind has passed. Those dealt in owe nothing."""
    if not (table.round and before.round and has_blinds(table) and before.round.blinds):
        return table
    around = in_turn(range(len(table.seats)), before.round.blinds[1] + 1)
    passed = around[: around.index(table.round.blinds[1])]

    def noted(seat: int, member: Member) -> Member:
        missed = member.owes_blind or (seat in passed and member.sitting_out)
        return replace(member, owes_blind=missed and not table.holds_cards(seat))

    return replace(table, seats=tuple(one and noted(seat, one) for seat, one in enumerate(table.seats)))
