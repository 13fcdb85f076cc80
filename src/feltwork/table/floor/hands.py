"""The hands at a tournament's tables: counting each into the roster, and dealing the next."""

from msgspec.structs import replace

from feltwork.games import Chance
from feltwork.table import rounds
from feltwork.table.floor import balancing
from feltwork.table.floor.floor import Floor, part_of
from feltwork.table.night import levels, stages
from feltwork.table.night.stages import changed, tournament_of
from feltwork.table.night.standings import is_near_a_prize
from feltwork.table.people import returning, strangers
from feltwork.table.state import Member, with_news


def count(floor: Floor, *, at_once: bool = False) -> list[int]:
    """Bring finished hands into the roster, and return their tables.

    Hand for hand, each is held until all are over. They then count as one hand, whichever ended first.
    """
    for number in floor.at_stage("dealt"):
        if not floor.tables[number].running:
            floor.mark(number, stage="held")
    held, before = floor.at_stage("held"), floor.roster
    tournament = tournament_of(before)
    if not held or (tournament.hand_for_hand and floor.at_stage("dealt") and not at_once):
        return []
    results = {one.id: one for number in held for one in floor.tables[number].members}
    seats = tuple([one and (results.get(one.id, one) if one.table in held else one) for one in before.seats])
    roster = replace(before, seats=seats, number=(before.number or 1) + len(held))
    for number in held:
        floor.mark(number, stage="counted")
        roster = strangers.note_company(roster, floor.tables[number].members)
    in_use = floor.players()
    roster = changed(roster, in_play=tuple(floor.at_stage("dealt")))
    roster = stages.after_hand(
        before,
        roster,
        level=min(part_of(floor.tables[number]).level for number in held),
        hands=_average_hands(floor, in_use),
        undecided={one.id for one in before.members if one.table in in_use and one.table not in held},
    )
    floor.roster = returning.hand_over(roster)
    return held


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
    lead = _lead_table(floor)
    for number in sorted(ready, key=lambda one: one != lead):
        is_quick = lead not in (None, number)
        if (
            lead
            and is_quick
            and not tournament.hand_for_hand
            and _hands(floor, number) >= _hands(floor, lead)
        ):
            continue
        if len(players[number]) > 1 and balancing.is_even(floor, number):
            _deal_at(floor, number, chance, is_quick=is_quick)


def _lead_table(floor: Floor) -> int | None:
    """Against the computer, the other tables follow the player's: a hand for each of theirs."""
    owner = floor.roster.member(floor.roster.host) if floor.roster.private else None
    return owner.table if owner and owner.stack else None


def _hands(floor: Floor, number: int) -> int:
    part = part_of(floor.tables[number])
    return part.hands if part.level == tournament_of(floor.roster).level else 0


def _average_hands(floor: Floor, players: dict[int, list[Member]]) -> int:
    """A table where all are away folds a hand in no time, and must not hurry the others' level."""
    attended = [number for number, seated in players.items() if not all(one.sitting_out for one in seated)]
    counts = [_hands(floor, number) for number in attended or players if len(players[number]) > 1]
    return sum(counts) // len(counts) if counts else tournament_of(floor.roster).hands + 1


def _deal_at(floor: Floor, number: int, chance: Chance, *, is_quick: bool) -> None:
    tournament, table = tournament_of(floor.roster), floor.tables[number]
    seats = tuple([member if member and member.stack else None for member in table.seats])
    table = replace(table, seats=seats, roster=floor.roster)
    floor.tables[number] = rounds.start_round(
        replace(table, rules=levels.rules_at(table, tournament.stakes)), chance
    )
    floor.mark(
        number,
        stage="dealt",
        level=tournament.level,
        hands=_hands(floor, number) + 1,
        is_final=len(tournament.in_use) == 1,
        is_quick=is_quick,
    )
