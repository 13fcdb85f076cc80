"""A tournament's level clock. Time comes in ticks from the room, so it stands still when nothing runs."""

from msgspec.structs import replace

from feltwork.chips import CHIP
from feltwork.errors import InputError
from feltwork.games.mixes.stakes import at_level
from feltwork.games.poker import Rules
from feltwork.protocol.night import Level
from feltwork.table.night.structure import stakes_text
from feltwork.table.night_state import Tournament
from feltwork.table.state import Actor, Table, with_news

TICK = 10_000  # milliseconds; a server that is killed gives the level back this much at most


def rules_at(table: Table, level: Level) -> Rules:
    """Those of the game that is on."""
    return at_level(table.game_name, table.rules, level, table.mix.has_big_bet_game)


def stakes_at(table: Table, level: Level) -> str:
    """What a level comes to in the game that is on: `25/50`, or `ante 10, bring-in 15, bets 50/100`."""
    rules = rules_at(table, level)
    ante, bet = rules.ante // CHIP, rules.min_bet // CHIP
    if rules.bring_in:
        bets = f"bets {bet:,}/{2 * bet:,}" if rules.limit == "fixed" else f"bets from {bet:,}"
        return f"ante {ante:,}, bring-in {rules.bring_in // CHIP:,}, {bets}"
    small, big = rules.small_blind // CHIP, rules.big_blind // CHIP
    return stakes_text(Level(small, big, ante, big_blind_ante=rules.big_blind_ante // CHIP))


def next_tick(tournament: Tournament) -> int:
    return min(TICK, tournament.time_left or 0)


def seconds_left(tournament: Tournament, until_the_tick: float | None) -> float | None:
    if tournament.time_left is None:
        return None
    if until_the_tick is None:
        return tournament.time_left / 1000
    return round((tournament.time_left - next_tick(tournament)) / 1000 + until_the_tick, 1)


def tick(table: Table, tournament: Tournament) -> Table:
    elapsed = tournament.elapsed + next_tick(tournament)
    return advanced(
        replace(table, tournament=replace(tournament, elapsed=elapsed, ticks=tournament.ticks + 1))
    )


def advanced(table: Table) -> Table:
    """Between hands, a level or a break that has run its length gives way to what follows."""
    tournament = table.tournament
    if tournament and not table.running and 0 in (tournament.time_left, tournament.hands_left):
        return _following(table, tournament)
    return table


def end_break(table: Table, actor: Actor, argument: str) -> Table:
    if not (table.tournament and table.tournament.on_break):
        raise InputError("There is no break to end.")
    return _following(table, table.tournament)


def _following(table: Table, tournament: Tournament) -> Table:
    fresh = replace(tournament, elapsed=0, hands=0, ticks=tournament.ticks + 1, on_break=False)
    if (minutes := tournament.stakes.break_minutes) and not tournament.on_break:
        return with_news(
            replace(table, tournament=replace(fresh, on_break=True)), f"A break of {minutes} min."
        )
    fresh = replace(fresh, level=tournament.level + 1)
    table = replace(table, tournament=fresh, rules=rules_at(table, fresh.stakes))
    blinds = "the blinds are " * bool(table.rules.big_blind)
    return with_news(table, f"Level {fresh.level}: {blinds}{stakes_at(table, fresh.stakes)}.")
