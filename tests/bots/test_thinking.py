"""Which worker makes a computer player's move."""

import os
import time
from concurrent.futures import Future
from functools import partial

import pytest

from feltwork import bots
from feltwork.bots import thinking
from feltwork.coach import solving_pool
from feltwork.coach.solving_pool import SolvingPool
from feltwork.games import RandomChance
from tests.support.facing import facing, view_of


@pytest.fixture
def pool(monkeypatch):
    made = SolvingPool(2)
    monkeypatch.setattr(thinking, "SOLVING", made)
    yield made
    made.shutdown()


def test_work_keeps_to_one_process_unless_that_is_busy(pool):
    first = pool.submit(os.getpid).result()
    assert pool.submit(os.getpid).result() == first
    pool.submit(time.sleep, 600)
    assert pool.submit(os.getpid).result(60) != first


def test_no_move_waits_for_the_compiler_nor_a_quick_one_for_a_solve(pool, monkeypatch):
    monkeypatch.setattr(pool, "warm_up", Future)
    for _ in range(2):
        pool.submit(time.sleep, 600)
    view = view_of(facing("KsKh", "call, check", "Kd7c2h"))
    solid = bots.choose(view, "solid", RandomChance(1))
    for level in ("solid", "expert"):
        assert thinking.choose_in_worker(view, level, RandomChance(1)).result(60) == solid


def test_hints_that_need_the_compiler_leave_a_process_free_for_the_tables(pool, monkeypatch):
    monkeypatch.setattr(solving_pool, "_load_kernels", partial(time.sleep, 600))
    hints = [pool.submit_when_warm(os.getpid) for _ in range(2)]
    moves = [pool.submit(os.getpid) for _ in range(5)]
    assert len({move.result(60) for move in moves}) == 1
    assert not any(hint.done() for hint in hints)


def test_a_seed_gives_the_same_move_in_a_worker_as_here(pool):
    pool.warm_up().result(300)
    view = view_of(facing("9s8s", "raise 25, call, check", "Kd7s6h"))
    theirs = [thinking.choose_in_worker(view, "expert", RandomChance(seed)).result(60) for seed in range(12)]
    assert theirs == [bots.choose(view, "expert", RandomChance(seed)) for seed in range(12)]
    assert len(set(theirs)) > 1
