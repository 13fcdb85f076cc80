"""Whole tournaments of seeded random players, checked after every change that would be stored."""

import random
from decimal import Decimal

import pytest
from msgspec.structs import replace

from feltwork.protocol.night import Level
from feltwork.room.formats import from_row, to_row
from tests.support.fields import Crowd, Field, assert_each_is_at_one_table

LEVELS = (
    Level(10, 20, hands=2),
    Level(20, 40, 5, minutes=Decimal("0.5"), break_minutes=1),
    Level(50, 100, hands=3),
    Level(150, 300, hands=3, big_blind_ante=300),
    Level(1000, 2000),
)


def check_change(field, before, changes):
    tables = [one.table for one in changes]
    if not tables[-1].is_roster:
        return
    assert_each_is_at_one_table(field.roster, list(field.tables.values()))
    for table in tables[:-1]:
        old = before.get(table.part.number)
        assert table.version == (old.version if old else 0) + 1
        if old and old.running and not table.closed:
            assert {one.id for one in old.dealt if one} <= {one.id for one in table.members}
        if table.number > (old.number if old else 0):
            sizes = [
                sum(one.table == at and one.stack > 0 for one in field.roster.members)
                for at in field.tournament.in_use
            ]
            assert all(abs(sum(map(bool, table.dealt)) - size) <= 1 for size in sizes)
            assert not (field.tournament.hand_for_hand and any(one.running for one in before.values()))
        if table.version % 10 == 0:
            assert from_row(to_row(table)) == replace(table, roster=None)


def play_out(field, seed, latecomers):
    field.on_change = lambda before, changes: check_change(field, before, changes)
    field.do("P0", "start")
    crowd = Crowd(field, seed, latecomers)
    for _ in range(60_000):
        if field.roster.night_is_over:
            break
        crowd.step()
    assert from_row(to_row(field.roster)) == field.roster
    table = field.view(None, 1).table
    night, bounties = table.tournament, sum(one.bounties or 0 for one in table.tournament.standings)
    assert night.state == "finished"
    assert sum(one.prize for one in night.standings) == night.pool
    assert night.pool + bounties == sum(one.bought for one in table.ledger)
    assert sum(one.net for one in table.ledger) == 0
    assert sorted(one.name for one in night.standings) == sorted(one.name for one in field.roster.members)
    places = [one.place for one in night.standings]
    assert places == [places.index(place) + 1 for place in places]


@pytest.mark.parametrize("seed", range(16))
def test_every_tournament_ends_and_its_chips_and_prizes_add_up(seed):
    luck, game = random.Random(seed), ("holdem", "omaha", "draw", "holdem")[seed % 4]
    seats = luck.randint(2, 6 if game == "draw" else 9)
    players = luck.randint(2, 24)
    field = Field(
        players,
        seats,
        LEVELS,
        game,
        seed,
        {"stack": 400, "time_bank": 10},
        entrants=max(players, seats) + 5,
        late_entry_until=seed % 3,
        rebuys_until=seed % 5 // 2,
        add_on=200 * (seed % 2),
        bounty=25 * (seed % 3),
    )
    field.do("P0", "bot easy")
    play_out(field, seed, latecomers=6)


@pytest.mark.parametrize("seed", range(4))
def test_a_tournament_whose_games_change_ends_and_adds_up(seed):
    games = {"games": ["8-game"], "dealers_choice": seed % 2 == 1}
    field = Field(14, 6, LEVELS, seed=seed, table={"stack": 1500, **games}, entrants=18, late_entry_until=2)
    field.do("P0", "bombs every=5 boards=2")
    play_out(field, seed, latecomers=4)
    assert seed % 2 or len({game for table in field.tables.values() for game in table.mix.met}) >= 3


def test_a_tournament_of_two_hundred_ends_and_adds_up():
    play_out(Field(200, 9, LEVELS, table={"stack": 200}, bounty=33), seed=1, latecomers=0)
