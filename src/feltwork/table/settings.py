"""Seats, clock and rules. The host may choose them at any time, and a round ends as it began."""

from typing import Any

from msgspec.structs import replace

from feltwork.errors import InputError, RulesError
from feltwork.games.settings import NO_VALUE, parse_settings
from feltwork.table.blinds import renumbered
from feltwork.table.new_table import (
    checked_clock,
    checked_entrants,
    checked_seats,
    checked_time_bank,
    roomiest,
)
from feltwork.table.policies import policy_of
from feltwork.table.state import Actor, Table, with_line
from feltwork.table.user_text import whole_number

_MOST_RULES_ANNOUNCED = 3
_NO_CLOCK = ("off", *filter(None, NO_VALUE))


def set_seats(table: Table, actor: Actor, argument: str) -> Table:
    if table.is_roster:
        raise InputError("A tournament of many tables keeps its seats. Make a new one to change them.")
    seats = checked_seats(*roomiest(table), whole_number(argument, "seats 4"))
    taken = len(table.seats) - table.seats.count(None)
    if seats < taken:
        raise InputError(f"{taken} players are seated. Remove someone before you take seats away.")
    in_use = any(table.seats[seats:]) or (table.blinds and table.blinds.positions.button >= seats)
    if table.running and in_use:  # nobody can change seats in mid-round
        return with_line(
            replace(table, next_seats=seats), f"The table has {seats} seats from the next round."
        )
    table = replace(with_seat_count(table, seats), dealt=table.dealt if table.running else ())
    return with_line(table, f"The table has {seats} seats now.")


def set_entrants(table: Table, actor: Actor, argument: str) -> Table:
    """More than the seats take several tables, each of as many seats as this one has."""
    tournament, entrants = table.tournament, checked_entrants(whole_number(argument, "entrants 20"))
    if tournament is None or tournament.state != "open":
        raise InputError("Only a tournament that has not started can make room for more players.")
    if entrants <= len(table.seats):
        raise InputError(f"There is room for {len(table.seats)} already. Give a larger number.")
    tournament = replace(tournament, table_size=tournament.table_size or len(table.seats))
    table = replace(table, tournament=tournament, seats=(*table.seats, *[None] * entrants)[:entrants])
    return with_line(table, f"Up to {entrants} can enter, at tables of {tournament.table_size}.")


def with_seat_count(table: Table, seats: int) -> Table:
    taken = [seat for seat, member in enumerate(table.seats) if member]
    kept = taken if any(table.seats[seats:]) else range(min(seats, len(table.seats)))
    stay = tuple(table.seats[seat] for seat in kept) + (None,) * (seats - len(kept))
    return replace(table, seats=stay, next_seats=None, blinds=table.blinds and renumbered(table.blinds, kept))


def set_clock(table: Table, actor: Actor, argument: str) -> Table:
    """Applies at once, even in mid-round, so that the host can time out someone who has gone."""
    clock = None if argument.lower() in _NO_CLOCK else whole_number(argument, "clock 30")
    notice = f"The clock is {clock} seconds a turn." if checked_clock(clock) else "The clock is off."
    return with_line(replace(table, clock=clock), notice)


def set_time_bank(table: Table, actor: Actor, argument: str) -> Table:
    seconds = checked_time_bank(whole_number(argument, "timebank 60"))
    notice = f"Everyone has a time bank of {seconds} seconds." if seconds else "There is no time bank."
    return with_line(replace(table, time_bank=seconds), notice)


def set_rules(table: Table, actor: Actor, argument: str) -> Table:
    if policy_of(table).sets_the_rules:
        raise RulesError(
            "A tournament keeps its rules, and its levels set the blinds. Make a new table to change them."
        )
    game, given = table.game, parse_settings(argument.split())
    base = {} if "preset" in given else game.spell_rules(table.coming_rules)
    # At one's own table, computer players make way for rules that are dealt to one seat.
    rules = game.read_rules(base | given, 1 if table.practice else table.seats_to_serve)
    if bool(game.least_stack(rules)) != bool(game.least_stack(table.rules)):
        raise RulesError("A table cannot switch betting on or off. Choose those rules for another table.")
    table = replace(table, own_rules=own_rules(table))
    news = [rule for rule in game.house_rules(rules) if rule not in game.house_rules(table.rules)]
    details = "".join(f" {rule}" for rule in news) if len(news) <= _MOST_RULES_ANNOUNCED else ""
    if not table.running:
        changed = replace(with_rules(table, rules), dealt=())
        return with_line(changed, f"The house rules have changed.{details}")
    if rules == table.rules:
        return with_line(replace(table, next_rules=None), "The house rules stay as they are.")
    return with_line(
        replace(table, next_rules=rules), f"The house rules change from the next round.{details}"
    )


def with_rules(table: Table, rules: object) -> Table:
    """The cards seen stay: the shoe goes on if the rules are changed back before the next deal."""
    return replace(table, rules=rules, next_rules=None)


def lower_smallest_bet(table: Table, actor: Actor, argument: str) -> Table:
    """Set the smallest bet to 1, for when even a rebuy would not cover it."""
    return set_rules(table, actor, "min_bet=1")


def own_rules(table: Table) -> Any:
    """A private table's last rules that were no preset, or None."""
    is_preset = "preset" in table.game.spell_rules(table.coming_rules)
    is_own = table.private and not (is_preset or policy_of(table).sets_the_rules)
    return table.coming_rules if is_own else table.own_rules
