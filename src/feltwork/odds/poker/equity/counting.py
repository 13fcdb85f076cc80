"""Counts who wins on every board, for known hands, without dealing the boards one by one.

First each multiset of ranks is valued as if there were no flushes. Then come the boards with three or more
cards of a suit, by the ranks in that suit: the best flush takes all of those that it beats. No board has
three cards of two suits, so none is counted twice.
"""

import numpy as np
from numpy import int32, uint16, uint64

from feltwork.odds.compiling import inlined, kernel
from feltwork.odds.poker.equity.question import MAX_HANDS
from feltwork.odds.poker.equity.tables import BOARDS, FIRST, FIRST_BOARD, FIRST_SET, MULTISETS, Array, Record
from feltwork.odds.poker.equity.values import bit_in_suit, omaha_flush, pair_of

COUNTER = np.dtype(
    [
        ("to_come", np.uint8),
        ("players", np.uint8),
        ("board", np.uint16),  # the multiset of its ranks so far
        ("board_bits", np.uint16, 4),  # its ranks in each suit
        ("gone_bits", np.uint16, 4),  # those of the board and the dead cards
        # The rest is the kernel's own.
        ("own_bits", np.uint16, (4, MAX_HANDS)),
        ("free_bits", np.uint16, 4),
        ("free", np.uint8, 16),  # cards left of each rank
        ("joined", np.uint16, MULTISETS),  # each multiset with the board's added
        ("ways", np.int32, MULTISETS),  # to deal it from the free cards
        ("value", np.uint16, BOARDS),
        ("best", np.uint16, BOARDS),
        ("winners", np.uint16, BOARDS),  # a bit for each player
        ("boards", np.int32, BOARDS),  # how many have these ranks, and are not won by a flush
    ],
    align=True,
)
_FIRST, _FIRST_SET = np.array(FIRST, np.uint16), np.array(FIRST_SET, np.uint16)
# Dealing one more copy of a rank multiplies the ways by (free - copies + 1) / copies. In sixtieths:
_SIXTIETHS = np.array(
    [[60 * max(0, free - n + 1) // max(n, 1) for n in range(6)] for free in range(5)], np.uint64
)


@inlined
def _count_ways(table: Record, work: Record, size: uint64) -> None:
    work.ways[0] = 1
    for at in range(uint64(1), uint64(_FIRST[size + 1])):
        factor = _SIXTIETHS[work.free[table.highest[at]], table.copies[at]]
        work.ways[at] = uint64(work.ways[table.parent[at]]) * factor // uint64(60)


@inlined
def _take_out_hands(work: Record, hands: Array) -> None:
    for suit in range(uint64(4)):
        gone = uint64(work.gone_bits[suit])
        for player in range(uint64(work.players)):
            bits = uint64(0)
            for place in range(hands.shape[1]):
                bits |= bit_in_suit(hands[player, place], uint64(suit))
            work.own_bits[suit, player] = bits
            gone |= bits
        work.free_bits[suit] = ~gone


@inlined
def _count_free(work: Record, but_suit: uint64) -> None:
    for rank in range(uint64(13)):
        work.free[rank] = 0
        for suit in range(uint64(4)):
            work.free[rank] += (work.free_bits[suit] >> rank) & (suit != but_suit)


@inlined
def _rank_without_flushes(table: Record, work: Record, hands: Array, first: uint64, end: uint64) -> None:
    """Before the flop, every multiset is met in order, and these loops are vectorised."""
    count, in_order = uint64(end - first), work.to_come == 5
    for at in range(count):
        work.value[at] = work.best[at] = work.winners[at] = 0
    for player in range(uint64(work.players)):
        for high in range(1, hands.shape[1]):
            for low in range(high):
                pair = pair_of(hands[player, low], hands[player, high])
                if in_order:
                    for at in range(count):
                        work.value[at] = max(work.value[at], table.by_pair[pair, at])
                else:
                    for at in range(count):
                        board = uint16(work.joined[first + at] - FIRST_BOARD)
                        work.value[at] = max(work.value[at], table.by_pair[pair, board])
        bit = uint16(1 << player)
        for at in range(count):
            value, best = work.value[at], work.best[at]
            work.winners[at] = work.winners[at] * (value <= best) | bit * (value >= best)
            work.best[at], work.value[at] = max(value, best), 0
    for at in range(count):
        work.boards[at] = work.ways[first + at]


@inlined
def _best_flush(table: Record, work: Record, suit: uint64, board: uint64) -> tuple[uint16, uint16]:
    best, winners = uint16(0), uint16(0)
    for player in range(uint64(work.players)):
        own = uint64(work.own_bits[suit, player])
        value = omaha_flush(table, own, board) if table.uses_two else table.flush[own | board]
        winners = uint16(winners * (value <= best) | (value >= best) << player)
        best = max(best, value)
    return best, winners


@inlined
def _award_flushes(table: Record, work: Record, suit: uint64, weight: float, wins: Array) -> None:
    to_come, first = uint64(work.to_come), uint64(_FIRST[work.to_come])
    held = 0
    for player in range(uint64(work.players)):
        held = max(held, min(2, table.bit_count[work.own_bits[suit, player]]))
    needed = max(0, 5 - held - table.bit_count[work.board_bits[suit]])
    _count_free(work, suit)
    _count_ways(table, work, min(to_come, uint64(2)))
    for size in range(needed, work.to_come + 1):
        others = uint64(work.to_come - size)  # two at most
        for at in range(uint64(_FIRST_SET[uint64(size)]), uint64(_FIRST_SET[uint64(size + 1)])):
            if table.set_bits[at] & ~work.free_bits[suit]:
                continue
            flush, winners = _best_flush(
                table, work, suit, uint64(table.set_bits[at] | work.board_bits[suit])
            )
            suited, taken = table.set_multiset[at], 0
            for rest in range(uint64(_FIRST[others]), uint64(_FIRST[others + 1])):
                whole = suited
                if others:
                    whole = table.grow[
                        table.grow[suited, table.highest[table.parent[rest]]], table.highest[rest]
                    ]
                ways = work.ways[rest] * (work.best[whole - first] < flush)
                work.boards[whole - first] -= int32(ways)
                taken += ways
            wins[winners] += weight * taken


@kernel
def count_wins(tables: Array, counters: Array, deals: Array, weights: Array, wins: Array) -> None:
    """Add each deal's weight to `wins[winners]`, once for each board. `deals` is deal by player by card."""
    table, work = tables[0], counters[0]
    first, end = uint64(_FIRST[work.to_come]), uint64(_FIRST[work.to_come + 1])
    work.joined[0] = work.board
    for at in range(uint64(1), end):
        work.joined[at] = table.grow[work.joined[table.parent[at]], table.highest[at]]
    for deal in range(len(deals)):
        hands = deals[deal]
        _take_out_hands(work, hands)
        _count_free(work, uint64(4))
        _count_ways(table, work, uint64(work.to_come))
        _rank_without_flushes(table, work, hands, first, end)
        for suit in range(uint64(4)):
            _award_flushes(table, work, uint64(suit), weights[deal], wins)
        for at in range(uint64(end - first)):
            wins[work.winners[at]] += weights[deal] * work.boards[at]
