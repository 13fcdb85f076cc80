"""Values sixteen ends of betting at once, one in each lane, in one sweep up each range."""

from feltwork.odds.compiling import inlined
from feltwork.odds.poker.equity.tables import Array, Record
from feltwork.odds.poker.solver.arrays import SUMS_START, Game, Rows
from feltwork.odds.vectors import LANES, Vector, filled, load, load_columns, store, store_columns


@inlined
def show_down(game: Game, board: Record, player: int, rows: Rows, first: int) -> None:
    """From sixteen rows of `reach`, to the same rows of `values` and `facing`."""
    sums, stride, total = rows.sums, rows.stride, filled(0.0)
    hands = board.first_hand[1 - player]
    for hand in range(0, board.width[1 - player], 4):
        reach = load_columns(rows.reach, first * stride + hand, stride)
        total = _add(sums, game.hands[hands + hand], hand, reach[0], total)
        total = _add(sums, game.hands[hands + hand + 1], hand + 1, reach[1], total)
        total = _add(sums, game.hands[hands + hand + 2], hand + 2, reach[2], total)
        total = _add(sums, game.hands[hands + hand + 3], hand + 3, reach[3], total)
    hands, size = board.first_hand[player], rows.worth.shape[1]
    worth = (load(rows.worth, first), load(rows.worth, size + first), load(rows.worth, 2 * size + first))
    for hand in range(0, board.width[player], 4):
        value_0, facing_0 = _meet(sums, game.hands[hands + hand], total, worth)
        value_1, facing_1 = _meet(sums, game.hands[hands + hand + 1], total, worth)
        value_2, facing_2 = _meet(sums, game.hands[hands + hand + 2], total, worth)
        value_3, facing_3 = _meet(sums, game.hands[hands + hand + 3], total, worth)
        store_columns(rows.values, first * stride + hand, stride, (value_0, value_1, value_2, value_3))
        store_columns(rows.facing, first * stride + hand, stride, (facing_0, facing_1, facing_2, facing_3))


@inlined
def _add(sums: Array, hand: Record, place: int, reach: Vector, total: Vector) -> Vector:
    at, total = (SUMS_START + 3 * place) * LANES, total + reach
    store(sums, at, total)
    store(sums, at + LANES, _sum(sums, hand.earlier[0]) + reach)
    store(sums, at + 2 * LANES, _sum(sums, hand.earlier[1]) + reach)
    return total


@inlined
def _meet(sums: Array, hand: Record, total: Vector, worth: tuple[Vector, ...]) -> tuple[Vector, Vector]:
    # The rival's hand of the same two cards is taken off for each of them, so it goes back once.
    same = _sum(sums, hand.same) - _sum(sums, hand.same - 3)
    facing = total + same - _sum(sums, hand.blocked[0]) - _sum(sums, hand.blocked[1])
    weaker, no_stronger = _unblocked(sums, hand.weaker), _unblocked(sums, hand.no_stronger) + same
    return worth[0] * facing + worth[1] * weaker + worth[2] * no_stronger, facing


@inlined
def _unblocked(sums: Array, places: Array) -> Vector:
    return _sum(sums, places[0]) - _sum(sums, places[1]) - _sum(sums, places[2])


@inlined
def _sum(sums: Array, place: int) -> Vector:
    return load(sums, place * LANES)
