"""Reads a spot, and names whatever is wrong with it. Loads neither NumPy nor Numba."""

import re
from contextlib import AbstractContextManager, suppress

from msgspec import Struct

from feltwork.errors import Field, InputError, blaming, quoted
from feltwork.games.poker.settings import LIMITS
from feltwork.games.poker.state import Cards
from feltwork.odds.batches import check_range
from feltwork.odds.poker.notation import Range, parse_range, parse_run
from feltwork.odds.poker.solver.lines import Move, parse_line
from feltwork.odds.poker.solver.locks import Lock, parse_lock
from feltwork.odds.poker.solver.sizes import Sizes, parse_sizes
from feltwork.protocol.solver import Spot

STREETS = ("flop", "turn", "river")
RIVER = 2
LABELS = {
    "board": "Board",
    "oop": "Out of position",
    "ip": "In position",
    "pot": "Pot",
    "stack": "Stack",
    "flop": "Flop bets",
    "turn": "Turn bets",
    "river": "River bets",
    "raise": "Raises",
    "limit": "Limit",
    "min_bet": "Smallest bet",
    "added": "Added lines",
    "locks": "Locks",
    "prizes": "Prizes",
    "stacks": "Stacks",
    "target": "Target",
    "line": "Line",
}
_MOST_CHIPS = 10**9
_MOST_POTS = 10_000  # in a stack: beyond this, 32-bit numbers lose sight of the pot
_MOST_LINES = 100
_MOST_PLAYERS = 200


class Setup(Struct, frozen=True):
    """The table as a spot begins."""

    board: Cards
    pot: int
    stacks: tuple[int, ...]  # the two players' first
    limit: str
    min_bet: int
    prizes: tuple[int, ...]

    @property
    def street(self) -> int:
        return len(self.board) - 3

    @property
    def stack(self) -> int:
        return min(self.stacks[:2])


class Problem(Setup, frozen=True):
    """With what each player holds, and may bet."""

    ranges: tuple[Range, Range]  # less the hands that the board rules out
    bets: tuple[tuple[Sizes, Sizes], ...]  # by street and player
    raises: tuple[Sizes, Sizes]
    added: tuple[tuple[Move, ...], ...]
    locks: tuple[Lock, ...]


def read_spot(spot: Spot) -> Problem:
    """Raises `InputError`."""
    with about("board"):
        board = _board(spot.board)
    ranges = (_range("oop", spot.oop, board), _range("ip", spot.ip, board))
    _check_stakes(spot)
    bets = []
    for street in STREETS:
        with about(street):
            bets.append(parse_sizes(getattr(spot, street)))
    with about("raise"):
        raises = parse_sizes(spot.raises, raising=True)
    with about("added"):
        check_range("number of lines", len(spot.added), 0, _MOST_LINES)
        added = [tuple(step for step in parse_line(line) if isinstance(step, Move)) for line in spot.added]
    with about("locks"):
        check_range("number of locks", len(spot.locks), 0, _MOST_LINES)
        locks = tuple(map(parse_lock, spot.locks))
    setup = (board, spot.pot, _stacks(spot), spot.limit, spot.min_bet or 1, spot.prizes)
    return Problem(*setup, ranges, tuple(bets), raises, tuple(added), locks)


def about(field: str) -> AbstractContextManager[None]:
    return blaming(Field(field, LABELS[field]))


def _board(text: str) -> Cards:
    board = parse_run(text)
    if not 3 <= len(board) <= 5:
        raise InputError(f"Give three to five cards, such as QsJh2h, and not {len(board)}.")
    if twice := [card for card in board if board.count(card) > 1]:
        raise InputError(f"{twice[0]} is there twice. Change one of them.")
    return board


def _range(player: str, text: str, board: Cards) -> Range:
    with about(player):
        if not text.strip():
            raise InputError("The range is empty. Give one such as QQ+,AK, or random.")
        shown = set(board)
        hands = {hand: weight for hand, weight in parse_range(text).items() if shown.isdisjoint(hand)}
        if not hands:
            raise InputError(f"Each hand of {quoted(text)} has a card of the board. Widen the range.")
        return hands


def _check_stakes(spot: Spot) -> None:
    for field, chips in {"pot": spot.pot, "stack": spot.stack, "min_bet": spot.min_bet or 0}.items():
        if not hasattr(chips, "__index__"):
            with about(field):
                raise InputError(f"{chips!r} is not a whole number of chips. For 5.5 big blinds, give 55.")
    with about("pot"):
        check_range("pot", spot.pot, 1, _MOST_CHIPS)
    with about("stack"):
        check_range("stack", spot.stack, 0, min(_MOST_CHIPS, _MOST_POTS * spot.pot))
    with about("limit"):
        if spot.limit not in LIMITS:
            raise InputError(f"There is no limit called {quoted(spot.limit)}. Choose no, pot or fixed.")
    with about("min_bet"):
        if spot.min_bet is not None:
            check_range("smallest bet", spot.min_bet, 1, _MOST_CHIPS)
        elif spot.limit == "fixed":
            raise InputError("A fixed limit needs it. Give the size of a bet on the flop.")


def _stacks(spot: Spot) -> tuple[int, ...]:
    with about("stacks"):
        if not spot.prizes:
            if spot.stacks:
                raise InputError("They count only with prizes. Give those too, or leave the stacks out.")
            return spot.stack, spot.stack
        if not 2 <= len(spot.stacks) <= _MOST_PLAYERS:
            raise InputError(
                f"Prizes need the stacks of all who are left, 2 to {_MOST_PLAYERS}. "
                "Give what oop has behind, what ip has, and then the others'."
            )
        for at, stack in enumerate(spot.stacks):
            check_range("stack", stack, int(at > 1), _MOST_CHIPS)
        if min(spot.stacks[:2]) != spot.stack:
            raise InputError(
                f"The smaller of the first two must be the spot's stack, {spot.stack:,}. Change one."
            )
    with about("prizes"):
        check_range("number of prizes", len(spot.prizes), 1, len(spot.stacks))
        for prize in spot.prizes:
            check_range("prize", prize, 1, _MOST_CHIPS)
        if list(spot.prizes) != sorted(spot.prizes, reverse=True):
            raise InputError("A later place would win more than an earlier one. Give the largest first.")
        if spot.prizes.count(spot.prizes[0]) == len(spot.stacks):
            raise InputError("Every place wins the same, so there is nothing to play for. Make them differ.")
    return spot.stacks


def read_amounts(field: str, text: str) -> tuple[int, ...]:
    """Whole amounts parted by commas or spaces."""
    words = re.findall(r"[^\s,;]+", text)
    with about(field):
        for word in words:
            if not re.fullmatch("0|[1-9][0-9]{0,11}", word):  # so `1,000` is never taken for 1 and 0
                raise InputError(
                    f"{quoted(text)} is not a list of whole amounts. Write them as 5000,3000,2000."
                )
        if re.search(r"[\s;]", text.strip()) and (both := re.search(r"\b[0-9]{1,3},[0-9]{3}\b", text)):
            raise InputError(
                f"{both[0]} may be one amount or two. Write {both[0].replace(',', '')} for one, "
                "or put a space after the comma."
            )
    return tuple(map(int, words))


def read_target(target: str | float) -> float:
    """A percentage of the pot."""
    with about("target"):
        with suppress(ValueError):
            if 0.001 <= (percent := float(str(target).strip().removesuffix("%"))) <= 100:
                return percent
        raise InputError(f"{quoted(target)} is no percentage from 0.001 to 100. Give one such as 0.5.")
