"""New tables, and the limits on their settings."""

from typing import Any

from feltwork.chips import CHIP, Amount, Chips, format_chips, to_amount, to_chips
from feltwork.errors import InputError
from feltwork.games import Game, find_game
from feltwork.protocol import RuleValue, TableRequest
from feltwork.table.state import Actor, Member, Table, TableOf

WALLET: Chips = 1000 * CHIP
MAX_BUY_IN: Chips = 10**9 * CHIP
MAX_CLOCK = 3600


def rules_given(rules: dict[str, RuleValue] | str | None) -> dict[str, RuleValue]:
    return {"preset": rules} if isinstance(rules, str) else rules or {}


def open_shared_table(table_id: str, host: Actor, request: TableRequest) -> Table:
    game = find_game(request.game)
    rules = game.read_rules(rules_given(request.rules), game.info.min_seats)
    usual = min(game.info.default_seats, game.max_seats(rules))
    seats = checked_seats(game, rules, usual if request.seats is None else request.seats)
    return TableOf(
        id=table_id,
        game_name=request.game,
        rules=rules,
        host=host.id,
        buy_in=_checked_buy_in(Amount(request.stack), game.least_stack(rules)),
        seats=(None,) * seats,
        clock=checked_clock(request.clock),
        coach=request.coach,
    )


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


def _checked_buy_in(stack: Amount, least: Chips) -> Chips:
    least = max(least, CHIP)
    if not (stack.is_finite() and to_amount(least) <= stack <= to_amount(MAX_BUY_IN) and stack == int(stack)):
        raise InputError(
            "That starting stack will not do. "
            f"Give a whole number of chips from {format_chips(least)} to {format_chips(MAX_BUY_IN)}."
        )
    return to_chips(int(stack))
