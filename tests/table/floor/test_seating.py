from collections import Counter

import pytest

from feltwork.errors import InputError
from feltwork.games.poker.positions import in_turn
from feltwork.protocol.messages import Moved, Watch
from feltwork.protocol.night import Elsewhere, Level
from feltwork.table import Actor
from feltwork.table.floor.directions import directions, to_watch
from tests.support.fields import Field

TWO_LEVELS = (Level(10, 20, hands=9), Level(20, 40))


def started(players, seats, **request):
    field = Field(players, seats, **request)
    field.do("P0", "start")
    return field


def told(field, name, at):
    return directions(field.roster, at, field.roster.member(name))


@pytest.mark.parametrize(
    ("players", "seats", "sizes"),
    [(11, 10, [6, 5]), (20, 6, [5] * 4), (3, 2, [2, 1]), (200, 9, [9] * 16 + [8] * 7)],
)
def test_the_start_fills_as_few_tables_as_it_can_evenly(players, seats, sizes):
    field = started(players, seats)
    assert field.sizes() == sizes
    assert [table.running for table in field.tables.values()] == [size > 1 for size in sizes]


def test_seats_are_drawn_by_lot():
    places = Counter()
    for seed in range(60):
        field = started(4, 2, seed=seed)
        places[field.where("P0"), field.view("P0").you] += 1
    assert len(places) == 4
    assert min(places.values()) > 6


def test_an_entrant_waits_at_the_link_and_one_too_many_is_refused():
    field = Field(12, 6)
    view = field.view("P11")
    assert (len(view.seats), view.you, view.left, view.option("sit")) == (6, None, False, None)
    assert len(view.table.tournament.standings) == 12
    assert field.refusal("P12", "sit") == "table_full"
    field.do("P11", "leave")
    field.do("P12", "sit")
    field.do("P0", "start")
    assert "P11" not in field.standings()


@pytest.mark.parametrize("entrants", [1, 201])
def test_a_field_out_of_range_is_refused(entrants):
    with pytest.raises(InputError, match="2 to 200"):
        Field(0, 6, entrants=entrants)


def test_whoever_is_due_the_big_blind_moves_between_hands_and_posts_it_at_once():
    field = started(12, 6)
    full, short = field.tables[1], field.tables[2]
    due = full.seats[(full.blinds.positions.big + 1) % 6].name
    big = short.blinds.positions.big
    field.play_hand(2, out=[short.seats[(big + step) % 6].name for step in (1, 4)])
    assert (field.sizes(), field.tables[2].running) == ([6, 4], False)
    field.end_hand(1)
    assert field.where(due) == 1  # the result is still on show
    field.let_fall_due(1, "deal")
    assert (field.sizes(), field.where(due), field.view(due).mine.blind) == ([5, 5], 2, "big")
    assert told(field, due, 1) == Moved("t-2", "You have moved to table 2, to keep the tables even.")
    assert (told(field, due, 2), field.tables[1].running) == (None, True)


def test_a_table_breaks_once_the_others_have_room_and_its_players_wait_for_the_next_hand():
    field = started(13, 6, payouts=(100,))
    out, *moving = field.names(3)
    field.play_hand(3, out=[out])
    assert (field.tournament.in_use, field.sizes(), field.tables[3].members) == ((1, 2), [6, 6], [])
    for name in moving:
        assert (field.view(name).mine.hands, "broken up" in told(field, name, 3).message) == ((), True)
    assert told(field, out, 3) == Watch("t-1", "Table 3 has been broken up. You are watching table 1.")
    assert field.view(out, 1).prompt.startswith("You are out, in 13th place.")


def test_a_hand_s_history_has_the_prizes_and_those_who_played_for_them_at_other_tables():
    field = started(7, 6, payouts=(60, 40))
    field.play_hand(2, out=field.names(2)[:1])
    assert field.view(None, 1).table.tournament.elsewhere == Elsewhere(3, 3000)
    field.play_hand(1)
    assert field.kept[-1].tournament.elsewhere == Elsewhere(3, 3000)
    field.fold_round(1)
    assert field.kept[-1].tournament.elsewhere is None
    assert {one.prizes for one in field.kept} == {(420_000, 280_000)}


def test_a_late_entry_opens_another_table_when_all_are_full():
    field = started(8, 4, entrants=9, levels=TWO_LEVELS, late_entry_until=1)
    field.do("Late", "sit", at=1)
    assert field.sizes() == [4, 4, 1]
    field.play_hand(1)
    field.play_hand(2)
    assert (field.sizes(), [one.running for one in field.tables.values()]) == ([3, 3, 3], [True] * 3)
    assert field.refusal("Later", "sit", at=1) == "table_full"


def test_a_rebuy_keeps_the_seat_before_the_next_deal_and_draws_one_after_it():
    field = started(10, 6, levels=TWO_LEVELS, rebuys_until=1)
    quick, slow = field.names(1)[:2]
    seat = field.view(quick).you
    field.end_hand(1, {quick: 0, slow: 0})
    with pytest.raises(InputError, match="moved on"):
        field.send(1, Actor(quick, quick), "rebuy", field.view(quick).turn - 1)
    field.do(quick, "rebuy")
    field.let_fall_due(1, "deal")
    assert (field.view(quick).you, field.view(slow).you) == (seat, None)
    field.do(slow, field.view(slow).option("rebuy").verb)
    assert (field.view(slow).mine.stack, field.view(slow).table.tournament.pool) == (1000, 12_000)
    assert field.refusal(slow, "rebuy") == "illegal"


def test_anyone_can_watch_a_table_that_is_in_use():
    field = started(12, 4)
    name = field.names(1)[0]
    assert [one.verb for one in field.view(name).controls if one.group] == ["watch 2", "watch 3"]
    assert [type(to_watch(field.roster, name, at)) for at in "12"] == [Moved, Watch]
    view = field.view(name, 2)
    assert (view.you, view.left, view.option("watch 1").primary) == (None, False, True)
    assert {card for seat in view.seats for card in seat.hands[0].cards} == {"??"}
    with pytest.raises(InputError, match="1, 2 or 3"):
        to_watch(field.roster, None, "4")


@pytest.mark.parametrize("entered", [10, 20])
def test_one_press_makes_room_for_the_friend_who_finds_it_full(entered):
    field = Field(entered, 10)
    field.do("Di", "wait")
    field.do("P0", next(one.verb for one in field.view("P0").controls if one.verb.startswith("entrants")))
    field.do("Di", "sit")
    assert field.refusal("Di", "sit") == "already_seated"
    field.do("P0", "start")
    assert (sum(field.sizes()), field.view("Di").mine.name) == (entered + 1, "Di")


def test_a_late_entry_draws_any_free_seat():
    places = set()
    for seed in range(30):
        field = started(3, 6, entrants=9, levels=TWO_LEVELS, late_entry_until=1, seed=seed)
        table = field.tables[1]
        free = [seat for seat, member in enumerate(table.seats) if member is None]
        field.do("Late", "sit")
        places.add(in_turn(free, table.blinds.positions.big).index(field.view("Late").you))
    assert places == {0, 1, 2}
