"""The hands at a tournament's tables: counting each into the roster, and dealing the next."""

from msgspec.structs import replace

from feltwork.chips import CHIP
from feltwork.errors import InputError
from feltwork.games import Chance
from feltwork.protocol.night import Elsewhere
from feltwork.table import rounds
from feltwork.table.floor import balancing
from feltwork.table.floor.floor import Floor, marked
from feltwork.table.night import levels, stages
from feltwork.table.night.part import part_of
from feltwork.table.night.stages import changed, tournament_of
from feltwork.table.night.standings import is_near_a_prize
from feltwork.table.people import returning, strangers
from feltwork.table.state import Table, with_news, with_seat

VERBS = ("report", "deal")  # a table's timers send the first when a hand ends, and the second after a pause


def require_due(table: Table, verb: str, hand: int | None) -> None:
    """Every server that has the tournament open sends these."""
    stage = "dealt" if verb == "report" else "counted"
    if table.running or table.paused or (part_of(table).stage, table.number) != (stage, hand):
        raise InputError("That hand has been seen to already.", "stale")


def count(floor: Floor, *, at_once: bool = False) -> list[int]:
    """Bring finished hands into the roster, and return their tables.

    Hand for hand, each is held until all are over. They then count as one hand, whichever ended first.
    """
    for number in floor.at_stage("dealt"):
        if not floor.tables[number].running:
            floor.mark(number, stage="held")
    note_hands_in_play(floor)
    held, before = floor.at_stage("held"), floor.roster
    if not held or (tournament_of(before).hand_for_hand and floor.at_stage("dealt") and not at_once):
        return []
    results = {one.id: one for number in held for one in floor.tables[number].members}
    seats = tuple([one and (results.get(one.id, one) if one.table in held else one) for one in before.seats])
    roster = replace(before, seats=seats, number=(before.number or 1) + len(held))
    for number in held:
        floor.mark(number, stage="counted")
        roster = strangers.note_company(roster, floor.tables[number].members)
    roster = changed(roster, in_play=tuple(floor.at_stage("dealt")))
    roster = stages.after_hand(
        before,
        roster,
        level=min(part_of(floor.tables[number]).level for number in held),
        hands=_average_hands(floor),
        undecided={one.id for one in before.members if one.table not in held},
    )
    floor.roster = returning.hand_over(roster)
    return held


def note_hands_in_play(floor: Floor) -> None:
    floor.roster = changed(floor.roster, in_play=tuple(floor.at_stage("dealt", "held")))


def note_tables(floor: Floor) -> None:
    """Note which tables are in use, and whether they play hand for hand."""
    roster, in_use = floor.roster, tuple(floor.players())
    before = tournament_of(roster)
    is_close = len(in_use) > 1 and is_near_a_prize(roster, before)
    roster = changed(roster, in_use=in_use, hand_for_hand=is_close)
    if len(in_use) == 1 < len(before.in_use):
        roster = with_news(roster, "This is the final table.")
    elif is_close and not before.hand_for_hand:
        roster = with_news(roster, "A prize is near, so the tables play hand for hand.")
    elif before.hand_for_hand and not is_close:
        roster = with_news(roster, "The tables play at their own pace again.")
    floor.roster = roster


def deal(floor: Floor, chance: Chance) -> None:
    """At every table that is ready, and need not wait for another."""
    tournament, players = tournament_of(floor.roster), floor.players()
    ready = [number for number in players if floor.stage(number) == "ready"]
    if not stages.may_deal(floor.roster) or (tournament.hand_for_hand and len(ready) < len(players)):
        return
    lead, even = _lead_table(floor), balancing.even(floor)
    for number in sorted(ready, key=lambda one: one != lead):
        is_quick = lead not in (None, number)
        is_ahead = lead and is_quick and _hands(floor, number) >= _hands(floor, lead)
        if number in even and (tournament.hand_for_hand or not is_ahead):
            table = replace(floor.tables[number], roster=floor.roster)
            floor.tables[number] = dealt(table, chance, is_quick=is_quick)
            _tie_last_chances(floor, number)


def dealt(table: Table, chance: Chance, *, is_quick: bool = False) -> Table:
    """At the level that its roster has reached. Whoever is out loses their seat."""
    tournament = tournament_of(table.home)
    seats = tuple([member if member and member.stack else None for member in table.seats])
    table = replace(table, seats=seats)
    return marked(
        rounds.start_round(replace(table, rules=levels.rules_at(table, tournament.stakes)), chance),
        stage="dealt",
        level=tournament.level,
        hands=_hands_at(table, tournament.level) + 1,
        elsewhere=_elsewhere(table),
        is_quick=is_quick,
    )


def _elsewhere(table: Table) -> Elsewhere | None:
    here = part_of(table).number
    stacks = sorted(
        [one.stack // CHIP for one in table.home.seats if one and one.stack and one.table != here]
    )
    shortest = stacks[:3] if tournament_of(table.home).hand_for_hand else []
    return Elsewhere(len(stacks), sum(stacks), tuple(shortest)) if stacks else None


def _tie_last_chances(floor: Floor, number: int) -> None:
    """A last chance to rebuy ends with the next hand at one's table or, if that is gone, with this one."""
    tournament = tournament_of(floor.roster)
    for entry, member in floor.roster.seated if tournament.last_chance else ():
        if member.id in tournament.last_chance and member.table not in tournament.in_use:
            floor.roster = with_seat(floor.roster, entry, replace(member, table=number))


def _lead_table(floor: Floor) -> int | None:
    """Against the computer, the other tables follow the player's: a hand for each of theirs."""
    owner = floor.roster.member(floor.roster.host) if floor.roster.private else None
    return owner.table if owner and owner.stack else None


def _hands(floor: Floor, number: int) -> int:
    return _hands_at(floor.tables[number], tournament_of(floor.roster).level)


def _hands_at(table: Table, level: int) -> int:
    return part_of(table).hands if part_of(table).level == level else 0


def _average_hands(floor: Floor) -> int:
    """A table where all are away folds a hand in no time, and must not hurry the others' level."""
    players = floor.players()
    attended = [number for number, seated in players.items() if not all(one.sitting_out for one in seated)]
    counts = [_hands(floor, number) for number in attended or players if len(players[number]) > 1]
    return sum(counts) // len(counts) if counts else tournament_of(floor.roster).hands + 1
