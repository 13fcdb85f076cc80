"""The boards that a spot can come to, and each player's live hands on them, from the weakest up.

Cards that differ only by suits which nothing tells apart lead to one board. Here a card is `4 * rank + suit`.
"""

from collections.abc import Iterable
from functools import cached_property
from itertools import permutations

import numpy as np

from feltwork.games.poker.state import Cards
from feltwork.odds.compiling import inlined, kernel
from feltwork.odds.poker.equity.tables import FIRST_BOARD, NUMBERS, Array, Record, tables
from feltwork.odds.poker.equity.values import pair_of
from feltwork.odds.poker.solver.arrays import SUMS_START
from feltwork.odds.poker.solver.spot import Problem
from feltwork.odds.vectors import LANES

BOARD = np.dtype(
    [
        ("number", np.int32),
        ("cards", np.uint8, 5),
        ("size", np.uint8),
        ("copies", np.float32),  # how many cards lead to it
        ("symmetries", np.int32),  # a bit for each exchange of suits that changes nothing on it
        ("first_child", np.int64),  # as wide as a Python int, or `play_rivers` is compiled twice
        ("last_child", np.int64),
        ("width", np.int64, 2),  # each player's live hands, padded to whole vectors
        ("first_hand", np.int64, 2),
        ("first_weight", np.int64, 2),  # where a player's move number 0 would be stored
    ],
    align=True,
)

# A showdown writes three running sums for each of the rival's hands in turn: of all hands so far, and of
# those with each of its two cards. These fields are places in that list, whose first six are zero.
HAND = np.dtype(
    [
        ("number", np.uint16),  # in the spot's range, or else `Boards.padding`
        ("earlier", np.uint16, 2),  # among its own range's sums: the latest for each of its cards
        ("weaker", np.uint16, 3),  # the rival's weaker hands: all, and those with each of its cards
        ("no_stronger", np.uint16, 3),
        ("blocked", np.uint16, 2),  # all of the rival's hands with each of its cards
        ("same", np.uint16),  # the sum just after the rival's hand of the same two cards, or 3 for none
    ]
)

# Each card, under each of the 24 exchanges of suits. The first exchange changes nothing.
EXCHANGES = np.array(
    [[card & ~3 | suits[card & 3] for card in range(52)] for suits in permutations(range(4))]
)


class Boards:
    def __init__(self, cards: list[Array], boards: Array) -> None:
        """`cards` are each player's hands."""
        self.cards, self.list = cards, boards
        # The players take turns in one working space, so this must be the number of no hand of either.
        self.padding = max(map(len, self.cards))
        self.exchanged = _exchanged(self.cards, self.padding)
        on_board = np.zeros((len(self.list), 53), bool)
        np.put_along_axis(on_board, self.list["cards"].astype(int), True, axis=1)
        for player, hands in enumerate(self.cards):
            live = len(hands) - (on_board[:, hands[:, 0]] | on_board[:, hands[:, 1]]).sum(axis=1)
            self.list["width"][:, player] = np.maximum(-(-live // LANES), 1) * LANES
        widths = self.list["width"]
        self.list["first_hand"] = np.cumsum(widths).reshape(-1, 2) - widths

    @classmethod
    def of(cls, problem: Problem) -> "Boards":
        board = [NUMBERS[card] for card in problem.board]
        return cls([numbered(one) for one in problem.ranges], _boards(board, _symmetries(problem)))

    @cached_property
    def hands(self) -> Array:
        hands = np.zeros(self.list["width"].sum(), HAND)
        hands["number"], hands["same"] = self.padding, 3
        _lay_out(tables(False), self.list, tuple(self.cards), hands)
        return hands

    def follow(self, cards: Iterable[str]) -> tuple[int, int]:
        """The board that stands for these further cards, and the exchange of suits that gives it."""
        at, turned = 0, EXCHANGES[0]
        for card in cards:
            board = self.list[at]
            children = self.list["cards"][board["first_child"] : board["last_child"], board["size"]].tolist()
            alike = EXCHANGES[_members(int(board["symmetries"]))]
            turned = alike[alike[:, turned[NUMBERS[card]]].argmin(), turned]
            at = board["first_child"] + children.index(turned[NUMBERS[card]])
        return int(at), int((turned == EXCHANGES).all(axis=1).argmax())


def _exchanged(ranges: list[Array], padding: int) -> Array:
    """By player and exchange of suits, the hand that each hand becomes. Padding stays padding."""
    found = np.full((2, len(EXCHANGES), padding + 1), padding, np.uint16)
    for own, cards in zip(found, ranges, strict=True):
        numbers = by_cards(cards, np.arange(len(cards)), padding)
        own[:, : len(cards)] = numbers[EXCHANGES[:, cards[:, 0]], EXCHANGES[:, cards[:, 1]]]
    return found


def by_cards(cards: Array, values: Array, otherwise: float) -> Array:
    square = np.full((52, 52), otherwise, values.dtype)
    square[cards[:, 0], cards[:, 1]] = square[cards[:, 1], cards[:, 0]] = values
    return square


def _members(bits: int) -> list[int]:
    return [number for number in range(len(EXCHANGES)) if bits >> number & 1]


def _symmetries(problem: Problem) -> list[int]:
    """The exchanges of suits that leave the board, the ranges and the locks as they are."""
    board = np.isin(EXCHANGES[0], [NUMBERS[card] for card in problem.board])
    fixed = [NUMBERS[card] for lock in problem.locks for card in lock.cards]
    kept = [
        number
        for number, exchange in enumerate(EXCHANGES)
        if (board[exchange] == board).all() and (exchange[fixed] == fixed).all()
    ]
    for hands in (*problem.ranges, *(one for lock in problem.locks for one in lock.shares.values())):
        if len(kept) > 1:
            square = by_cards(numbered(hands), np.array(list(hands.values()), float), 0)
            kept = [one for one in kept if (square[np.ix_(EXCHANGES[one], EXCHANGES[one])] == square).all()]
    return kept


def numbered(hands: Iterable[Cards]) -> Array:
    return np.array([NUMBERS[card] for hand in hands for card in hand], np.int64).reshape(-1, 2)


def _boards(cards: list[int], symmetries: list[int]) -> Array:
    """Street by street, so that a board's children lie together."""
    exchanges = EXCHANGES.tolist()
    waiting, rows = [(cards, 1, symmetries)], list[tuple[object, ...]]()
    for cards, copies, symmetries in waiting:
        first = len(waiting)
        for card in range(52 if len(cards) < 5 else 0):
            alike = {exchanges[number][card] for number in symmetries}
            if card == min(alike) and card not in cards:
                left = [number for number in symmetries if exchanges[number][card] == card]
                waiting.append(([*cards, card], len(alike), left))
        bits = sum(1 << number for number in symmetries)
        rows.append((len(rows), [*cards, 52, 52][:5], len(cards), copies, bits, first, len(waiting), 0, 0, 0))
    return np.array(rows, BOARD)


@kernel
def _lay_out(tables: Array, boards: Array, ranges: tuple[Array, ...], hands: Array) -> None:
    for board in boards:
        ordered = (_ordered(tables[0], board, ranges[0]), _ordered(tables[0], board, ranges[1]))
        for own in range(2):
            first, last = board.first_hand[own], board.first_hand[own] + board.width[own]
            _link(hands[first:last], ranges[own], ordered[own], ranges[1 - own], ordered[1 - own])


@inlined
def _ordered(table: Record, board: Record, cards: Array) -> Array:
    """The live hands, each as `strength << 16 | number`, from the weakest up."""
    ranks, suits = 0, np.zeros(4, np.int64)
    for card in board.cards[: board.size]:
        ranks = table.grow[ranks, card >> 2]
        suits[card & 3] |= 1 << (card >> 2)
    keys, live = np.empty(len(cards), np.int64), 0
    for number in range(len(cards)):
        one, other = cards[number, 0], cards[number, 1]
        if not (suits[one & 3] >> (one >> 2) | suits[other & 3] >> (other >> 2)) & 1:
            strength = 0
            if board.size == 5:
                strength = table.by_board[ranks - FIRST_BOARD, pair_of(one, other)]
                for suit in range(4):
                    own = (one & 3 == suit) << (one >> 2) | (other & 3 == suit) << (other >> 2)
                    strength = max(strength, table.flush[suits[suit] | own])
            keys[live] = strength << 16 | number
            live += 1
    return np.sort(keys[:live])


@inlined
def _link(hands: Array, cards: Array, keys: Array, rival_cards: Array, rival_keys: Array) -> None:
    own_sums, place_of = np.zeros(52, np.int64), np.full((52, 52), 3, np.uint16)
    weaker, no_stronger, blocked = np.zeros(52, np.int64), np.zeros(52, np.int64), np.zeros(52, np.int64)
    for at in range(len(rival_keys)):
        rival = rival_keys[at] & 0xFFFF
        place_of[rival_cards[rival, 0], rival_cards[rival, 1]] = SUMS_START + 3 * at
    _pass(blocked, rival_cards, rival_keys, 0, 1 << 32)
    below = up_to = 0
    for at in range(len(keys)):
        hand, number, strength = hands[at], keys[at] & 0xFFFF, keys[at] >> 16
        below = _pass(weaker, rival_cards, rival_keys, below, strength)
        up_to = _pass(no_stronger, rival_cards, rival_keys, up_to, strength + 1)
        hand.number, hand.same = number, place_of[cards[number, 0], cards[number, 1]]
        hand.weaker[0], hand.no_stronger[0] = SUMS_START + 3 * (below - 1), SUMS_START + 3 * (up_to - 1)
        for side in range(2):
            card = cards[number, side]
            hand.earlier[side], own_sums[card] = own_sums[card], SUMS_START + 3 * at + 1 + side
            hand.weaker[1 + side], hand.no_stronger[1 + side] = weaker[card], no_stronger[card]
            hand.blocked[side] = blocked[card]


@inlined
def _pass(latest: Array, cards: Array, keys: Array, at: int, strength: int) -> int:
    """Go on to the first hand of at least this strength, noting each card's latest sum."""
    while at < len(keys) and keys[at] >> 16 < strength:
        for side in range(2):
            latest[cards[keys[at] & 0xFFFF, side]] = SUMS_START + 3 * at + 1 + side
        at += 1
    return at
