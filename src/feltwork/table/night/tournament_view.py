"""A tournament as everyone at its table sees it."""

from feltwork.chips import CHIP, Chips, format_chips, to_amount
from feltwork.games.narration import counted
from feltwork.protocol.night import Listed, Standing, TournamentView
from feltwork.table.night.levels import stakes_at
from feltwork.table.night.standings import Result, bounties_of, prize_list, prizes_on_show, results, still_in
from feltwork.table.night_state import Tournament, table_id
from feltwork.table.state import Table

STARTS_IN = "Until the start"  # a face adds the time that is left
_MOST_PRIZES_NAMED = 10


def tournament_view(table: Table, tournament: Tournament, *, ticking: bool) -> TournamentView:
    prizes, left = prizes_on_show(table, tournament), still_in(table)
    average = sum(member.stack for member in left) // len(left) // CHIP * CHIP if left else table.buy_in
    lines = level_lines(table, tournament)
    lines += _field_lines(table, tournament, len(left))
    lines.append("" if tournament.state == "finished" else f"Average stack {format_chips(average)}")
    lines.append(_prizes_line(prizes) if any(prizes) else "")
    lines.append(f"Bounty {format_chips(tournament.bounty)}" if tournament.bounty else "")
    if tournament.level <= tournament.add_on_level and tournament.state != "finished":
        lines.append(f"Add-on of {format_chips(tournament.add_on)} after level {tournament.add_on_level}")
    for what, until in (("Late entry", tournament.late_entry_until), ("Rebuys", tournament.rebuys_until)):
        lines.append(
            f"{what} through level {until}"
            if tournament.level <= until and tournament.state != "finished"
            else ""
        )
    return TournamentView(
        state=tournament.state,
        level=tournament.level,
        standings=tuple([_standing(one, tournament) for one in results(table, tournament)]),
        levels=tournament.levels,
        on_break=tournament.on_break,
        hands_left=tournament.hands_left,
        ticking=ticking,
        average_stack=to_amount(average),
        pool=to_amount(sum(prize_list(table, tournament) if table.night_is_over else prizes)),
        prizes=tuple(map(to_amount, prizes)),
        lines=tuple(filter(None, lines)),
        starts_at=tournament.starts_at,
        entrants=len(table.seats),
        left=len(left),
        tables=tuple([Listed(number, table_id(table.id, number)) for number in tournament.in_use]),
        hand_for_hand=tournament.hand_for_hand,
    )


def _standing(result: Result, tournament: Tournament) -> Standing:
    member, prize = result.member, None if result.prize is None else to_amount(result.prize)
    bounties = bounties_of(member, tournament) if result.place else member.bounties
    table = None if result.place else member.table or None
    return Standing(member.name, result.place, prize, to_amount(bounties) if bounties else None, table)


def _field_lines(table: Table, tournament: Tournament, left: int) -> list[str]:
    if not table.is_roster or tournament.state == "finished":
        return []
    if tournament.state == "open":
        return [f"{len(table.seated)} of {len(table.seats)} entered"]
    return [f"{left} of {len(table.members)} left", "Hand for hand" * tournament.hand_for_hand]


def _prizes_line(prizes: list[Chips]) -> str:
    named = prizes if len(prizes) <= _MOST_PRIZES_NAMED else prizes[:3]
    rest = "" if named is prizes else f" … {len(prizes)} paid"
    return f"Prizes {' · '.join(map(format_chips, named))}{rest}"


def level_lines(table: Table, tournament: Tournament) -> list[str]:
    if tournament.state == "finished":
        return ["The tournament is over"]
    stakes = stakes_at(table, tournament.stakes)
    now = "Break" if tournament.on_break else f"Level {tournament.level}: {stakes}"
    if tournament.starts_at:
        return [STARTS_IN, now]
    if tournament.is_last_level:
        return [now]
    now += f", {counted(tournament.hands_left, 'hand')} left" if tournament.hands_left else ""
    rest = "a break, then " if tournament.stakes.break_minutes and not tournament.on_break else ""
    return [now, f"Next: {rest}{stakes_at(table, tournament.levels[tournament.level])}"]
