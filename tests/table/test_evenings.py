"""Whole evenings of seeded random players, who also leave, return, time out and rebuy."""

import pytest

from feltwork.protocol.night import TournamentRequest
from feltwork.room.formats import from_row, to_row
from tests.support.evenings import LEVELS, assert_books_balance, assert_payments_square, evening, step


@pytest.mark.parametrize("seed", range(24))
def test_every_tournament_ends_and_its_prizes_add_up_to_the_pool(seed):
    request = TournamentRequest(LEVELS, late_entry_until=seed % 4, rebuys_until=seed // 8)
    luck, bench = evening(seed, tournament=request)
    bench.do("Ada", "start")
    for count in range(6000):
        if bench.table.tournament.state == "finished":
            break
        step(luck, bench)
        assert_books_balance(bench)
        if count % 10 == 0:  # as after a kill
            assert from_row(to_row(bench.table)) == bench.table
    table = bench.view(None).table
    night = table.tournament
    assert night.state == "finished"
    assert sum(one.prize for one in night.standings) == night.pool == sum(one.bought for one in table.ledger)
    assert sorted(one.name for one in night.standings) == sorted(one.name for one in bench.table.members)
    places = [one.place for one in night.standings]
    assert places == [places.index(place) + 1 for place in places]
    assert_payments_square(table)


@pytest.mark.parametrize("seed", range(12))
def test_a_cash_game_s_books_always_balance(seed):
    luck, bench = evening(seed, min_stack=100, max_stack=500)
    bench.do("Ada", "auto on")
    for count in range(500):
        step(luck, bench)
        assert_books_balance(bench)
        if count % 10 == 0:
            assert_payments_square(bench.view(None).table)
            assert from_row(to_row(bench.table)) == bench.table
    assert bench.table.number > 3
