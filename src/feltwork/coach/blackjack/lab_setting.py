"""Reads and checks what is typed into the lab."""

import re

from msgspec import Struct

from feltwork.chips import Chips, parse_chips
from feltwork.errors import InputError, quoted
from feltwork.games.blackjack import Rules, read_rules
from feltwork.games.blackjack.rules import MAX_SEATS
from feltwork.protocol.lab import LabRequest
from feltwork.strategy.aims import check_aims, read_risk, read_spread
from feltwork.strategy.counting import MAX_COUNT, Counting
from feltwork.strategy.counting_csv import read_ramp, read_tags
from feltwork.strategy.sheet import tidy

_MOST_INDICES = 1000
_ROUNDS = (10**6, 10**9)


class Setting(Struct, frozen=True):
    rules: Rules
    counting: Counting  # without its indices, which are still to be worked out
    indices: int  # how many of them are played
    bankroll: Chips
    spread: float
    risk: float
    seats: int
    rounds_per_hour: int
    rounds: int


def read_setting(asked: LabRequest) -> Setting:
    seats = _whole(asked.seats, "number of players", 1, MAX_SEATS)
    sits_out = asked.sit_out_below.strip()
    counting = Counting(
        tags=read_tags(asked.tags),
        ramp=read_ramp(asked.ramp) if asked.ramp.strip() else {},
        sit_out_below=_whole(sits_out, "count to sit out below", -MAX_COUNT, MAX_COUNT) if sits_out else None,
    )
    try:
        bankroll = parse_chips(asked.bankroll)
    except InputError as error:
        raise InputError(f"The bankroll cannot be read. {error.message}") from None
    setting = Setting(
        read_rules(asked.rules, seats),
        counting,
        _MOST_INDICES
        if asked.indices == "all"
        else _whole(asked.indices, "number of indices", 0, _MOST_INDICES),
        bankroll,
        read_spread(asked.spread),
        read_risk(asked.risk),
        seats,
        _whole(asked.rounds_per_hour, "number of rounds an hour", 1, 10_000),
        _whole(asked.rounds, "number of rounds", *_ROUNDS),
    )
    if setting.rules.betting:
        counting.check_against(setting.rules)
        check_aims(setting.rules, bankroll, setting.spread, setting.risk)
    return setting


def _whole(text: str, name: str, least: int, most: int) -> int:
    if not (re.fullmatch(r"[+-]?[0-9]{1,10}", tidy(text)) and least <= int(tidy(text)) <= most):
        raise InputError(f"The {name} cannot be {quoted(text)}. Give a whole number from {least} to {most}.")
    return int(tidy(text))
