"""One betting round on one board: the rival's weights go down its moves, and the player's values come up."""

from feltwork.odds.compiling import inlined
from feltwork.odds.poker.equity.tables import Array, Record
from feltwork.odds.poker.solver.arrays import LEARN, NONE, RESPOND, Game, Pass, Rows
from feltwork.odds.vectors import (
    LANES,
    Vector,
    filled,
    if_above,
    load,
    load_short,
    prefetch,
    store,
    store_short,
)

# Every move weighs at least this, so moves that have no weight are made alike.
LEAST_WEIGHT = 1e-15
# Less than this is taken for never, since processors are slow with the tiniest numbers.
_LEAST_REACH = 1e-9
# How far ahead weights are fetched: along the way down, and into the next round on the way up.
_AHEAD, _ROWS_AHEAD = 512, 8
_FOLDS = 0  # their row of weights is never read, and their row of values stays zero


@inlined
def go_down(game: Game, board: Record, job: Pass, rows: Rows, number: int, start: int, first: int) -> None:
    """From the row `start` to the rows of the round's ends, which begin at `first`."""
    round, rival = game.rounds[number], 1 - job.player
    for at in range(round.ends):
        end = game.ends[round.first_end + at]
        rows.worth[0, first + at] = end.any[job.player]
        rows.worth[1, first + at] = end.weaker[job.player]
        rows.worth[2, first + at] = end.no_stronger[job.player]
        rows.next[first + at] = end.next
    if round.idle[rival]:
        _copy(rows.reach, start * rows.stride, first * rows.stride, board.width[rival])
    for at in range(round.first[rival], round.last[rival]):
        decision = game.decisions[at]
        parent = start if decision.parent == NONE else first + decision.parent
        # With the count a constant, the compiler keeps the usual decisions in registers.
        if job.task == LEARN and decision.moves == 2:
            _share_out(game, board, job, rows, decision, LEARN, 2, parent, first)
        elif job.task == LEARN and decision.moves == 3:
            _share_out(game, board, job, rows, decision, LEARN, 3, parent, first)
        else:
            _share_out(game, board, job, rows, decision, job.task, decision.moves, parent, first)


@inlined
def come_up(game: Game, board: Record, job: Pass, rows: Rows, number: int, start: int, first: int) -> None:
    """From the values of the round's ends, to the value of its start."""
    round = game.rounds[number]
    _copy(rows.values, _FOLDS * rows.stride, start * rows.stride, board.width[job.player])
    for at in range(round.last[job.player] - 1, round.first[job.player] - 1, -1):
        decision = game.decisions[at]
        parent = start if decision.parent == NONE else first + decision.parent
        if job.task != LEARN:
            _judge(game, board, job, rows, at, parent, first)
        elif decision.moves == 2:
            _learn(game, board, job, rows, decision, 2, parent, first)
        elif decision.moves == 3:
            _learn(game, board, job, rows, decision, 3, parent, first)
        else:
            _learn(game, board, job, rows, decision, decision.moves, parent, first)
    if round.idle[job.player]:
        _copy(rows.values, first * rows.stride, start * rows.stride, board.width[job.player])


@inlined
def _share_out(
    game: Game,
    board: Record,
    job: Pass,
    rows: Rows,
    decision: Record,
    task: int,
    moves: int,
    parent: int,
    first: int,
) -> None:
    width = board.width[1 - job.player]
    stored = board.first_weight[1 - job.player] + decision.first_row * width
    first_move, least, zero = decision.first_move, filled(_LEAST_REACH), filled(0.0)
    for hand in range(0, width, LANES):
        at, total = stored + hand * moves, zero
        for move in range(moves):
            total += _weight(game, task, at + move * LANES)
        unit = load(rows.reach, parent * rows.stride + hand) / total
        for move in range(moves):
            reach = unit * _weight(game, task, at + move * LANES)
            reach = if_above(reach, least, reach, zero)
            store(rows.reach, _row(game.moves[first_move + move], first) * rows.stride + hand, reach)
            if job.weight:
                place = at + move * LANES
                prefetch(game.average, place + _AHEAD)
                prefetch(game.regrets, place + 2 * _AHEAD)
                store(game.average, place, load(game.average, place) + reach * filled(job.weight))


@inlined
def _learn(
    game: Game, board: Record, job: Pass, rows: Rows, decision: Record, moves: int, parent: int, first: int
) -> None:
    width, first_move, zero = board.width[job.player], decision.first_move, filled(0.0)
    stored, passive = board.first_weight[job.player] + decision.first_row * width, first + decision.passive
    for hand in range(0, width, LANES):
        at, facing = stored + hand * moves, load(rows.facing, passive * rows.stride + hand)
        total = value = zero
        for move in range(moves):
            weight = _weight(game, LEARN, at + move * LANES)
            total += weight
            value += weight * _value(rows, game.moves[first_move + move], first, hand, facing)
        value = value / total
        for move in range(moves):
            prefetch(game.regrets, at + move * LANES + _ROWS_AHEAD * width)
            regret = load_short(game.regrets, at + move * LANES)
            regret = regret * if_above(regret, zero, filled(job.keep_gains), filled(job.keep_losses))
            gain = _value(rows, game.moves[first_move + move], first, hand, facing) - value
            store_short(game.regrets, at + move * LANES, regret + gain, job.rounding)
        _hand_up(rows, decision, parent * rows.stride + hand, value, facing)


@inlined
def _judge(game: Game, board: Record, job: Pass, rows: Rows, number: int, parent: int, first: int) -> None:
    decision, width, zero = game.decisions[number], board.width[job.player], filled(0.0)
    stored, passive = board.first_weight[job.player] + decision.first_row * width, first + decision.passive
    lock = _lock(game, board, number) if decision.locked else NONE
    for hand in range(0, width, LANES):
        facing = load(rows.facing, passive * rows.stride + hand)
        total, value, best = zero, zero, filled(-1e30)
        for move in range(decision.moves):
            own = _value(rows, game.moves[decision.first_move + move], first, hand, facing)
            best = if_above(own, best, own, best)
            if job.task != RESPOND or lock != NONE:
                weight = load(game.average, stored + hand * decision.moves + move * LANES)
                total, value = total + weight, value + weight * own
        if job.task == RESPOND and lock != NONE:
            total = total * load(game.locked, lock + hand)
        # A hand that never comes here has no average strategy, and is taken to play its best.
        value = if_above(total, zero, value / total, best)
        _hand_up(rows, decision, parent * rows.stride + hand, value, facing)


@inlined
def _lock(game: Game, board: Record, decision: int) -> int:
    first = NONE
    for lock in game.locks:
        if lock.decision == decision and lock.board == board.number:
            first = lock.first
    return first


@inlined
def _hand_up(rows: Rows, decision: Record, at: int, value: Vector, facing: Vector) -> None:
    store(rows.values, at, load(rows.values, at) + value - facing * filled(decision.forgone))
    if decision.checked:  # whoever checks first faces all hands: those that check too, and those that bet
        store(rows.facing, at, load(rows.facing, at) + facing)


@inlined
def _copy(rows: Array, source: int, target: int, width: int) -> None:
    for hand in range(0, width, LANES):
        store(rows, target + hand, load(rows, source + hand))


@inlined
def _value(rows: Rows, move: Record, first: int, hand: int, facing: Vector) -> Vector:
    return load(rows.values, _row(move, first) * rows.stride + hand) + facing * filled(move.folded)


@inlined
def _row(move: Record, first: int) -> int:
    return _FOLDS if move.end == NONE else int(first + move.end)


@inlined
def _weight(game: Game, task: int, at: int) -> Vector:
    weight = load_short(game.regrets, at) if task == LEARN else load(game.average, at)
    least = filled(LEAST_WEIGHT)
    return if_above(weight, least, weight, least)
