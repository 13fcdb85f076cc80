"""Who sits where: the draw, keeping the tables even, and breaking them up as the field shrinks."""

import math
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from feltwork.games import Chance
from feltwork.games.narration import listed
from feltwork.games.poker.positions import in_turn
from feltwork.table.floor.floor import Floor
from feltwork.table.night.stages import tournament_of
from feltwork.table.night_state import Why
from feltwork.table.state import Member, Table, with_seat


def seat_newcomers(floor: Floor, chance: Chance) -> None:
    """Draw seats for those who have chips and no seat: at the start, on entering late, and on a rebuy."""
    waiting = [one for one in floor.roster.seats if one and one.stack and floor.seat(one) is None]
    if not waiting:
        return
    for member in waiting:
        _note(floor, replace(member, table=0))
    numbers = list(floor.players())
    while len(numbers) < _tables_needed(floor):
        numbers.append(floor.spare_table(numbers))
    _share_out(floor, waiting, numbers, "drawn", chance)


def balance(floor: Floor, chance: Chance) -> None:
    """Players leave only a table that is ready to deal, so a move comes between their hands."""
    while _break_a_table(floor, chance) or _move_a_player(floor, chance):
        pass


def even(floor: Floor) -> list[int]:
    """The tables that have enough players to deal, and are within one player of every other."""
    counts = _counts(floor)
    fewest, most = min(counts.values(), default=0), max(counts.values(), default=0)
    return [number for number, count in counts.items() if max(2, most - 1) <= count <= fewest + 1]


def settled(floor: Floor) -> list[int]:
    """Those that are even, unless one is due to be broken up."""
    return even(floor) if len(floor.players()) <= _tables_needed(floor) else []


def _counts(floor: Floor) -> dict[int, int]:
    return {number: len(players) for number, players in floor.players().items()}


def _tables_needed(floor: Floor) -> int:
    left = sum(1 for member in floor.roster.seats if member and member.stack)
    return math.ceil(left / tournament_of(floor.roster).table_size)


def _break_a_table(floor: Floor, chance: Chance) -> bool:
    counts = _counts(floor)
    ready = [number for number in counts if floor.stage(number) == "ready"]
    if not ready or len(counts) <= _tables_needed(floor):
        return False
    number = min(ready, key=lambda one: (counts[one], -one))
    players = [member for _, member in floor.tables[number].seated if member.stack]
    floor.clear(number)
    floor.tell(number, f"Table {number} is broken up.")
    others = [one for one in counts if one != number]
    _share_out(floor, players, others, "final" if len(others) == 1 else "broken", chance)
    return True


def _move_a_player(floor: Floor, chance: Chance) -> bool:
    """A table gives no player that it would need back, once a fuller one has finished its hand."""
    counts = _counts(floor)
    fewest, most = min(counts.values()), max(counts.values())
    enough = max(fewest + 2, min(most, math.ceil(sum(counts.values()) / len(counts)) + 1))
    ready = [number for number, count in counts.items() if count >= enough and floor.stage(number) == "ready"]
    if not ready:
        return False
    number, short = max(ready, key=counts.__getitem__), min(counts, key=counts.__getitem__)
    seat, member = _due_the_big_blind(floor.tables[number], chance)
    floor.put(number, seat, None)
    floor.tell(number, f"{member.name} moves to table {short}, to keep the tables even.")
    _share_out(floor, [member], [short], "balanced", chance)
    return True


def _share_out(floor: Floor, players: list[Member], numbers: Sequence[int], why: Why, chance: Chance) -> None:
    """In a random order, each to the table that has the fewest."""
    counts = _counts(floor)
    arrivals: dict[int, list[str]] = {}
    while players:
        member = players.pop(chance.below(len(players)))
        number = min(numbers, key=lambda one: counts.get(one, 0))
        counts[number] = counts.get(number, 0) + 1
        table = floor.tables[number]
        seat = _seat_for(table, floor.players().get(number, ()), why, chance)
        member = replace(member, table=number, why_moved=why, turn=table.version + 1, banked_turn=-1)
        floor.put(number, seat, member)
        _note(floor, member)
        arrivals.setdefault(number, []).append(member.name)
    for number, names in arrivals.items():
        floor.tell(number, f"{listed(names)} {'comes' if len(names) == 1 else 'come'} to table {number}.")


def _note(floor: Floor, member: Member) -> None:
    """Write in the roster where the member is."""
    entry = floor.roster.seat_of(member.id)
    assert entry is not None, "Whoever has chips keeps their entry."
    floor.roster = with_seat(floor.roster, entry, member)


def _due_the_big_blind(table: Table, chance: Chance) -> tuple[int, Member]:
    """In a game with no blinds, it is anyone."""
    players = {seat: member for seat, member in table.seated if member.stack}
    first = table.blinds.positions.big + 1 if table.blinds else chance.below(len(table.seats))
    seat = in_turn(players, first)[0]
    return seat, players[seat]


def _seat_for(table: Table, players: Iterable[Member], why: Why, chance: Chance) -> int:
    """Whoever left the big blind behind takes the free seat that it reaches first. Anyone else draws one."""
    still_in = {member.id for member in players}
    free = [seat for seat, member in enumerate(table.seats) if not (member and member.id in still_in)]
    if why == "balanced" and table.blinds:
        return in_turn(free, table.blinds.positions.big + 1)[0]
    return free[chance.below(len(free))]
