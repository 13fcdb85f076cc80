"""Most hands put nobody out. A table sees to those by itself, so they cost no more in a large field."""

from msgspec.structs import replace

from feltwork.games import Chance
from feltwork.table import commands
from feltwork.table.change import Change
from feltwork.table.floor import balancing, hands
from feltwork.table.floor.floor import Floor, marked
from feltwork.table.night import stages
from feltwork.table.night.part import part_of
from feltwork.table.night.stages import tournament_of
from feltwork.table.state import Actor, Table


def allowed(floor: Floor) -> tuple[int, ...]:
    """The tables whose next hand no rule of the whole tournament waits for."""
    roster, tournament, players = floor.roster, tournament_of(floor.roster), floor.players()
    may_rebuy = {one.table for one in roster.members if one.id in tournament.last_chance}
    is_in_step = roster.private or tournament.hand_for_hand or tournament.hands_left is not None
    is_awaited = not roster.number or may_rebuy - set(players) or any(one.confirmed for one in roster.returns)
    if is_in_step or is_awaited or stages.all_are_away(roster) or not stages.may_deal(roster):
        return ()
    strangers = set(roster.strangers)
    return tuple(
        number
        for number in balancing.settled(floor)
        # Strangers who sit with someone known become known by the hand.
        if number not in may_rebuy and len({one.id in strangers for one in players[number]}) == 1
    )


def step(table: Table, actor: Actor, turn: int | None, chance: Chance) -> Change | None:
    """What a timer's `report` or `deal` comes to. None if it takes the director.

    Whatever must stop a table at once is written to it, so its roster may be a moment old.
    """
    if not (table.part and actor.timer in hands.VERBS):
        return None
    if table.part.number not in tournament_of(table.home).unaided:
        return None
    hands.require_due(table, actor.timer, turn)
    after = marked(replace(table, version=table.version + 1), as_of=table.home.version)
    if actor.timer == "deal":
        return commands.concluded(table, hands.dealt(after, chance), chance)
    return None if _has_news(table) else Change(marked(after, stage="counted"))


def _has_news(table: Table) -> bool:
    """Each report brings the roster every table's stacks. So the tables take turns, and those stay fresh."""
    roster = table.home
    if (table.number + part_of(table).number) % len(tournament_of(roster).in_use) == 0:
        return True
    away = (roster.member(one.id) for one in table.members if one.sitting_out)
    return not all(one.stack for one in table.members) or not all(one and one.sitting_out for one in away)
