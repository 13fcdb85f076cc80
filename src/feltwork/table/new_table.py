"""New tables, and the limits on their settings."""

from typing import Any

from msgspec.structs import replace

from feltwork.chips import CHIP, Amount, Chips, format_chips, to_amount, to_chips
from feltwork.errors import InputError
from feltwork.games import Game, find_game
from feltwork.games.mixes import entries
from feltwork.protocol import RuleValue, TableRequest
from feltwork.protocol.calls import PRACTICE_FIELD
from feltwork.protocol.night import TournamentRequest
from feltwork.table.mix_state import Mix, read_kept
from feltwork.table.night import add_ons, structure
from feltwork.table.night.levels import rules_at
from feltwork.table.night.prizes import checked_payouts
from feltwork.table.night.structure_text import from_text
from feltwork.table.night_state import MAX_ENTRANTS, Tournament
from feltwork.table.state import COACH_NEWS, Actor, Member, Table, TableOf, unit_of, with_line
from feltwork.table.worth import read_worth

WALLET: Chips = 1000 * CHIP
MAX_BUY_IN: Chips = 10**9 * CHIP
MAX_CLOCK = 3600
MAX_TIME_BANK = 600
_HANDS_A_LEVEL = 6
_FULL_RING = 9


def rules_given(rules: dict[str, RuleValue] | str | None) -> dict[str, RuleValue]:
    return {"preset": rules} if isinstance(rules, str) else rules or {}


def open_shared_table(table_id: str, host: Actor, request: TableRequest) -> Table:
    game, mix = find_game(request.game), _mix(request)
    rules = game.read_rules(rules_given(request.rules) | entries.limit_of(mix.on), game.info.min_seats)
    usual = min(game.info.default_seats, game.max_seats(rules))
    unit = CHIP if request.tournament else unit_of(game, rules)
    buy_in = checked_buy_in(Amount(request.stack), game.least_stack(rules), unit)
    table: Table = TableOf(
        id=table_id,
        game_name=request.game,
        rules=rules,
        host=host.id,
        buy_in=buy_in,
        buy_in_limits=_checked_limits(request, buy_in, unit),
        time_bank=checked_time_bank(request.time_bank),
        seats=(),
        mix=mix,
        approval=request.approval,
        worth=read_worth(request.chip_worth),
        clock=checked_clock(request.clock),
        coach=game.info.coach if request.coach is None else request.coach,
    )
    seats = checked_seats(*roomiest(table), usual if request.seats is None else request.seats)
    table = replace(table, seats=(None,) * seats)
    if request.coach and not game.info.coach:
        table = with_line(table, COACH_NEWS[True])
    return table if request.tournament is None else with_tournament(table, request.tournament)


def _mix(request: TableRequest) -> Mix:
    if request.games is None and not request.dealers_choice:
        return Mix()
    games = entries.read_entries(entries.every_game() if request.games is None else request.games)
    names = [entries.name_of(entry) for entry in games]
    if request.game not in names:
        raise InputError(f"The first game is not in the list of games. Start with {names[0]}, or add it.")
    place = names.index(request.game)
    return Mix(games, request.dealers_choice, place, on=games[place])


def roomiest(table: Table) -> tuple[Game[Any, Any], object]:
    """Of the table's games, the one that seats the most, with its rules. The others wait while it is full."""
    games = [(table.game, table.coming_rules)]
    if not (table.mix.games or table.mix.kept):
        return games[0]
    games += [(entries.game_of(entry), entries.usual_rules(entry)) for entry in table.mix.games]
    games += [(entries.game_of(entry), rules) for entry, rules in map(read_kept, table.mix.kept)]
    return max(games, key=lambda one: one[0].max_seats(one[1]))


def with_tournament(table: Table, request: TournamentRequest) -> Table:
    if not table.game.info.nights:
        raise InputError(f"{table.game.info.title} has no tournaments. Choose a poker game, or leave it out.")
    if table.buy_in_limits:
        raise InputError(
            "Everyone starts a tournament with the same stack. Leave out the limits on a buy-in."
        )
    seats = len(table.seats)
    entrants = seats if request.entrants is None else checked_entrants(request.entrants)
    if request.levels is None:
        levels = structure.fitted(request.minutes, entrants, table.buy_in // CHIP)
    else:
        levels = (
            from_text(request.levels)
            if isinstance(request.levels, str)
            else structure.checked(request.levels)
        )
    if not all(0 <= until < len(levels) for until in (request.late_entry_until, request.rebuys_until)):
        raise InputError(
            f"Late entry and rebuys must end before the last level. Give 0 to {len(levels) - 1}."
        )
    payouts = () if request.payouts is None else checked_payouts(request.payouts, entrants)
    levels, add_on_level = add_ons.with_break(levels, request.rebuys_until) if request.add_on else (levels, 0)
    tournament = Tournament(
        levels,
        payouts,
        request.late_entry_until,
        request.rebuys_until,
        starts_at=request.starts_at,
        add_on=checked_add_on(request.add_on),
        add_on_level=add_on_level,
        bounty=checked_bounty(request.bounty, table.buy_in),
        table_size=seats if entrants > seats else 0,
    )
    rules, *_ = [rules_at(table, level) for level in levels]  # each must be one that can be dealt
    entries = (*table.seats, *[None] * entrants)[:entrants]
    return replace(table, tournament=tournament, rules=rules, seats=entries)


def checked_entrants(entrants: int) -> int:
    if not 2 <= entrants <= MAX_ENTRANTS:
        raise InputError(f"A tournament is for 2 to {MAX_ENTRANTS} players. Give a number among those.")
    return entrants


def checked_add_on(chips: int) -> Chips:
    if not 0 <= chips * CHIP <= MAX_BUY_IN:
        raise InputError(f"That add-on is out of range. Give 0 to {format_chips(MAX_BUY_IN)} chips.")
    return chips * CHIP


def checked_bounty(chips: int, buy_in: Chips) -> Chips:
    if not 0 <= chips * CHIP < buy_in:
        raise InputError(f"A bounty is a part of each entry. Give 0 to {format_chips(buy_in - CHIP)} chips.")
    return chips * CHIP


def with_private_tournament(table: Table, *, many_tables: bool = False) -> Table:
    """Add a tournament against the computer. Its levels go by hands, so it waits for its player."""
    entrants, minutes = (PRACTICE_FIELD, 60) if many_tables else (len(table.seats), 30)
    if many_tables:
        seats = min(_FULL_RING, table.game.max_seats(table.rules))
        table = replace(table, seats=(table.seats[0], *[None] * (seats - 1)))
    levels = structure.by_hands(structure.fitted(minutes, entrants, table.buy_in // CHIP), _HANDS_A_LEVEL)
    return with_tournament(table, TournamentRequest(levels, entrants=entrants))


def open_private_table(table_id: str, owner: Actor, game_name: str, given: dict[str, RuleValue]) -> Table:
    """The owner is seated for good. Any other seats are left for computer players."""
    game = find_game(game_name)
    seats = game.info.private_seats
    rules = game.read_rules(given, seats)
    return TableOf(
        id=table_id,
        game_name=game_name,
        rules=rules,
        private=True,
        host=owner.id,
        buy_in=WALLET,
        seats=(Member(owner.id, owner.name, WALLET, WALLET, turn=1), *[None] * (seats - 1)),
    )


def checked_seats(game: Game[Any, Any], rules: object, seats: int) -> int:
    info = game.info
    if not info.min_seats <= seats <= info.max_seats:
        raise InputError(
            f"{info.title} needs {info.min_seats} to {info.max_seats} seats. Choose among those."
        )
    game.read_rules(game.spell_rules(rules), seats)
    return seats


def checked_clock(seconds: int | None) -> int | None:
    if seconds is not None and not 1 <= seconds <= MAX_CLOCK:
        raise InputError(f"That clock is out of range. Give 1 to {MAX_CLOCK} seconds a turn, or none.")
    return seconds


def checked_time_bank(seconds: int) -> int:
    if not 0 <= seconds <= MAX_TIME_BANK:
        raise InputError(f"That time bank is out of range. Give 0 to {MAX_TIME_BANK} seconds.")
    return seconds


def _checked_limits(request: TableRequest, buy_in: Chips, unit: Chips) -> tuple[Chips, Chips] | None:
    least, most = (
        buy_in if one is None else checked_buy_in(Amount(one), unit, unit)
        for one in (request.min_stack, request.max_stack)
    )
    if least > most and None not in (request.min_stack, request.max_stack):
        raise InputError("The smallest buy-in is above the largest. Swap them.")
    if not least <= buy_in <= most:
        raise InputError("The starting stack is outside the limits on a buy-in. Give one between them.")
    return None if least == most else (least, most)


def checked_buy_in(stack: Amount, least: Chips, unit: Chips = CHIP) -> Chips:
    least = max(least, unit)
    in_range = stack.is_finite() and to_amount(least) <= stack <= to_amount(MAX_BUY_IN)
    if not in_range or stack % to_amount(unit):
        kind = "a whole number of chips" if unit == CHIP else "an amount with two decimals at most,"
        raise InputError(
            f"That stack will not do. Give {kind} from {format_chips(least)} to {format_chips(MAX_BUY_IN)}."
        )
    return to_chips(stack)
