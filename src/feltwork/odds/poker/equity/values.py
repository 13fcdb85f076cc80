"""The parts that both kernels use to value a hand."""

from numpy import uint16, uint64

from feltwork.odds.compiling import inlined
from feltwork.odds.poker.equity import tables
from feltwork.odds.poker.equity.tables import Record

_pair_number = inlined(tables.pair_number)


@inlined
def pair_of(card: uint64, other: uint64) -> uint64:
    """Which of the 91 pairs of ranks two cards are."""
    return uint64(_pair_number(min(card, other) >> 2, max(card, other) >> 2))


@inlined
def bit_in_suit(card: uint64, suit: uint64) -> uint64:
    return uint64(card & 3 == suit) << uint64(card >> 2)


@inlined
def omaha_flush(table: Record, own: uint64, board: uint64) -> uint16:
    """The best flush of two own ranks and three of the board's, each given as bits."""
    best, pair = uint16(0), own
    while pair:
        if table.bit_count[pair] == 2:
            three = board
            while three:
                if table.bit_count[three] == 3:
                    best = max(best, table.flush[pair | three])
                three = uint64(three - uint64(1)) & board
        pair = uint64(pair - uint64(1)) & own
    return best
