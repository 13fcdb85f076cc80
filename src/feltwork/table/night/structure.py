"""Blind structures: made to fit an evening, and checked."""

import math
from collections.abc import Sequence
from decimal import Decimal

from msgspec.structs import astuple, replace

from feltwork.errors import InputError
from feltwork.protocol.night import Level, LevelRequest

MAX_LEVELS = 60
MAX_MINUTES = 24 * 60
_MAX_BLIND = 10**10
_MOST_HANDS = 1000
# A tournament seldom outlasts the level at which all its chips come to this many big blinds.
_BIG_BLINDS_AT_THE_END = 20
_SPARE_LEVELS = 4
_SHORT_HANDED = 5
_BREAK_MINUTES = 5  # about once an hour, in a long tournament
_ROUND_FIGURES: tuple[int, ...] = (
    *range(1, 10),
    *(one * 10**power for power in range(10) for one in (10, 15, 20, 25, 30, 40, 50, 60, 75)),
)


def fitted(minutes: int, seats: int, stack: int) -> tuple[Level, ...]:
    """Blinds that grow evenly, and should end a full table's tournament in about this time."""
    if not 10 <= minutes <= MAX_MINUTES:
        raise InputError(f"A tournament cannot be fitted to {minutes} minutes. Give 10 to {MAX_MINUTES}.")
    depth = 100 if minutes >= 90 else 50 if minutes >= 45 else 30  # big blinds in a starting stack
    first = _nearest(stack / depth / 2, _ROUND_FIGURES)
    last = _nearest(seats * stack / _BIG_BLINDS_AT_THE_END / 2, _figures_above(first))
    ladder = [figure for figure in _ROUND_FIGURES if first <= figure <= last]
    count, length, rest_after = _timing(minutes, most_levels=len(ladder))
    smalls = [first]
    for at in range(1, count):
        # Each level is above the one before it, and leaves a figure for each that follows.
        free = ladder[ladder.index(smalls[-1]) + 1 : len(ladder) - (count - 1 - at)]
        smalls.append(_nearest(first * (last / first) ** (at / (count - 1)), free))
    for _ in range(_SPARE_LEVELS):
        smalls.append(_nearest(1.5 * smalls[-1], _figures_above(smalls[-1])))
    levels = []
    for at, small in enumerate(smalls):
        # The big blind antes for the table, so a short-handed one has half the ante, and heads-up none.
        ante = (2 * small if seats > _SHORT_HANDED else small) if at >= count // 3 and seats > 2 else 0
        rest = _BREAK_MINUTES if (at + 1) % rest_after == 0 and at + 2 < count else 0
        levels.append(Level(small, 2 * small, 0, Decimal(length), None, rest, big_blind_ante=ante))
    return tuple(levels)


def _timing(minutes: int, most_levels: int) -> tuple[int, int, int]:
    """How many levels, the minutes of each, and how many are played between breaks."""
    usual = next((size for size in (30, 20, 15, 12, 10, 8, 6, 5, 4, 3) if minutes >= 10 * size), 2)
    playing = minutes * 60 / (60 + _BREAK_MINUTES) if minutes > 100 else minutes
    length = max(usual, math.ceil(playing / most_levels))
    rest_after = max(1, round(60 / length)) if minutes > 100 else MAX_LEVELS
    return max(2, round(playing / length)), length, rest_after


def by_hands(levels: Sequence[Level], hands: int) -> tuple[Level, ...]:
    return tuple(replace(level, minutes=None, hands=hands, break_minutes=0) for level in levels)


def _figures_above(figure: int) -> list[int]:
    return [one for one in _ROUND_FIGURES if one > figure]


def _nearest(wanted: float, figures: Sequence[int]) -> int:
    return min(figures, key=lambda figure: abs(math.log(figure / wanted)))


def checked(levels: Sequence[LevelRequest]) -> tuple[Level, ...]:
    if not 1 <= len(levels) <= MAX_LEVELS:
        raise InputError(f"The structure has {len(levels)} levels. Give 1 to {MAX_LEVELS}.")
    for number, level in enumerate(levels, 1):
        if fault := _fault(level, is_last=number == len(levels)):
            raise InputError(f"Level {number}: {fault}")
    return tuple(Level(*astuple(level)) for level in levels)


def _fault(level: LevelRequest, *, is_last: bool) -> str:
    if not 0 <= level.small_blind <= level.big_blind:
        return "the small blind is out of range. Give one from 0 up to the big blind."
    if min(level.ante, level.big_blind) < 0 or not 0 < level.big_blind + level.ante <= _MAX_BLIND:
        return f"its stakes are out of range. Give a big blind or an ante from 1 to {_MAX_BLIND:,}."
    if not 0 <= level.big_blind_ante <= (_MAX_BLIND if level.big_blind else 0):
        return (
            f"its big-blind ante is out of range. Give it a big blind, and an ante of up to {_MAX_BLIND:,}."
        )
    if [level.minutes, level.hands].count(None) not in ((1, 2) if is_last else (1,)):
        return "it needs one length. Give either minutes or hands."
    if level.minutes is not None and not (level.minutes.is_finite() and 0 < level.minutes <= MAX_MINUTES):
        return f"its length is out of range. Give more than 0 minutes, and at most {MAX_MINUTES}."
    if level.hands is not None and not 1 <= level.hands <= _MOST_HANDS:
        return f"its length is out of range. Give 1 to {_MOST_HANDS:,} hands."
    if not 0 <= level.break_minutes <= 120:
        return "the break after it is out of range. Give up to 120 minutes."
    return ""


def stakes_text(level: Level) -> str:
    antes = {"ante": level.ante, "BB ante": level.big_blind_ante}
    named = "".join(f" {name} {chips:,}" for name, chips in antes.items() if chips)
    return f"{level.small_blind:,}/{level.big_blind:,}{named}"
