"""Whole seeded nights, in which the game, its stakes and the company keep changing."""

import random
from decimal import Decimal

import pytest

from feltwork.games import RandomChance
from feltwork.games.hand_history import hand_of
from feltwork.protocol.night import TournamentRequest
from feltwork.room.formats import from_row, to_row
from tests.support.evenings import LEVELS, NAMES, assert_books_balance, assert_payments_square, step
from tests.support.mixes import table_of

PROGRAMMES = (
    "games horse",
    "games 8-game",
    "games choice",
    "games draw omaha5 shortdeck deuce badugi holdem",
)
OPTIONS = {"run_twice": True, "may_straddle": True, "rabbit": True, "seven_deuce": 2}


def mixed_evening(seed, stakes, **settings):
    luck = random.Random(seed)
    bench = table_of(1, rules=OPTIONS | stakes, seats=luck.randint(4, 10), **settings)
    bench.chance = RandomChance(seed)
    for name in NAMES[: luck.randint(2, 3)]:
        bench.do(name, "sit")
    bench.do("Ada", PROGRAMMES[seed % 4], f"bombs every=3 boards={1 + seed % 2}")
    return luck, bench


def play(luck, bench, steps):
    for count in range(steps):
        if bench.table.night_is_over:
            break
        step(luck, bench)
        assert_books_balance(bench)
        host = bench.view(bench.table.host).table.host_controls if count % 25 == 0 else ()
        if named := [one.verb for one in host if one.group]:
            bench.do(bench.table.host, luck.choice(named))
        if count % 10 == 0:  # as after a kill
            assert from_row(to_row(bench.table)) == bench.table
    for finish in bench.finishes[::3]:
        assert hand_of(finish.view).replay().stacks[finish.view.you] == 100 * finish.view.mine.stack
    assert_payments_square(bench.view(None).table)


@pytest.mark.parametrize("seed", range(8))
def test_a_cash_night_of_many_games_keeps_every_chip(seed):
    cents = {"small_blind": "0.25", "big_blind": "0.50"}
    stakes, stack = (cents, Decimal("20.55")) if seed < 4 else ({}, 300)
    luck, bench = mixed_evening(seed, stakes, stack=stack, max_stack=2 * stack)
    bench.do("Ada", "auto on")
    play(luck, bench, 400)
    assert len({finish.view.game for finish in bench.finishes}) > 2


@pytest.mark.parametrize("seed", range(4))
def test_a_tournament_of_many_games_ends_with_every_chip_in_one_stack(seed):
    luck, bench = mixed_evening(seed, {}, stack=500, tournament=TournamentRequest(LEVELS, late_entry_until=2))
    bench.do("Ada", "start")
    play(luck, bench, 6000)
    night = bench.view(None).table.tournament
    assert night.state == "finished"
    assert sum(one.prize for one in night.standings) == night.pool == 500 * len(night.standings)
