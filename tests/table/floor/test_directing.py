import time
from decimal import Decimal

import pytest

from feltwork.protocol.night import Level
from feltwork.table import Actor
from feltwork.table.floor.director import HERE
from feltwork.table.results import night_results
from tests.support.fields import Field

TIMED = (Level(10, 20, minutes=Decimal("0.1"), break_minutes=1), Level(25, 50))


def started(players, seats, **request):
    field = Field(players, seats, **request)
    field.do("P0", "start")
    return field


def far_from_the_host(field):
    number = next(one for one in field.tournament.in_use if one != field.where("P0"))
    return number, field.names(number)[0]


def test_a_move_changes_its_own_table_alone():
    field = started(18, 6)
    roster, others = field.roster, (field.tables[2], field.tables[3])
    field.do(field.to_act(1), "say hello")
    field.fold_round(1)
    assert (field.roster, field.tables[2], field.tables[3]) == (roster, *others)


def test_hands_that_put_nobody_out_write_the_roster_no_more_often_in_a_larger_field():
    for tables in (2, 8):
        field = started(3 * tables, 3, payouts=(100,))
        field.play_hand(field.where("P0"))
        version = field.roster.version
        for number in [*field.tables] * 8:
            field.play_hand(number)
        assert field.roster.version - version == 8


def test_stacks_that_the_roster_has_not_heard_of_decide_places_and_reach_the_standings():
    field = started(16, 4, payouts=(100,))
    field.play_hand(field.where("P0"))
    number = next(one for one in field.tables if one != field.where("P0") and (one + 1) % 4)
    richer, poorer, *_ = field.names(number)
    field.end_hand(number, {richer: 500, poorer: 400})
    assert field.roster.member(poorer).stack != 40_000
    field.let_fall_due(number, "deal")
    field.end_hand(number, {richer: 0, poorer: 0})
    assert [field.standings()[name][0] for name in (richer, poorer)] == [15, 16]


def test_a_table_that_plays_by_itself_takes_up_a_new_level_a_break_and_the_field_s_size():
    levels = (Level(10, 20, minutes=Decimal("0.1")), *TIMED)
    field = started(16, 4, levels=levels, payouts=(100,))
    number, _ = far_from_the_host(field)
    field.play_hand(
        field.where("P0"), out=[next(one for one in field.names(field.where("P0")) if one != "P0")]
    )
    assert number in field.tournament.unaided
    field.play_hand(number)
    assert "15 of 16 left" in field.view(None, number).table.tournament.lines
    field.let_fall_due(0, "tick")
    field.play_hand(number)
    assert field.tables[number].part.level == 2
    field.let_fall_due(0, "tick")
    field.play_hand(number)
    assert not field.tables[number].running


def test_a_last_chance_to_rebuy_outlasts_its_table_by_a_whole_hand():
    field = started(
        7, 3, levels=(Level(10, 20, minutes=Decimal("0.1")), Level(25, 50)), rebuys_until=1, payouts=(100,)
    )
    field.let_fall_due(0, "tick")
    out = field.names(3)[0]
    field.play_hand(3, out=[out])
    field.play_hand(1)
    field.play_hand(2)
    assert (field.tournament.in_use, field.view(out, 2).option("rebuy").text) == ((1, 2), "Rebuy")
    field.end_hand(1)
    assert field.refusal(out, "rebuy", at=2) == "illegal"


def test_a_shown_hand_reaches_the_history_though_a_rebuy_has_changed_the_prizes_since_the_hand():
    levels = (Level(10, 20, minutes=Decimal("0.1")), Level(25, 50))
    field = started(9, 3, levels=levels, rebuys_until=1, payouts=(100,))
    early = field.names(1)[0]
    field.end_hand(1, {early: 0})
    field.end_hand(2)
    field.let_fall_due(0, "tick")
    field.let_fall_due(2, "deal")
    field.fold_round(2)
    field.do(early, "rebuy")
    winner = next(name for name in field.names(2) if field.view(name).option("show"))
    field.do("P0", "announce One more in")
    field.do(winner, "show")
    kept = [one for one in field.kept if one.player in field.names(2)][-3:]
    assert {(one.view.events[-1].kind, one.prizes) for one in kept} == {("show", (900_000,))}


def test_far_from_the_prizes_whoever_is_out_first_comes_last():
    field = started(12, 6)
    first, second = field.names(1)[0], field.names(2)[0]
    field.end_hand(1, {first: 0})
    field.end_hand(2, {second: 0})
    assert [field.standings()[name] for name in (first, second)] == [(12, 0), (11, 0)]
    assert [one.tournament.finishers[0].place for one in field.kept if one.player == first] == [12]


@pytest.mark.parametrize("first_to_end", [1, 2])
def test_hand_for_hand_places_go_by_stacks_whichever_hand_ends_first(first_to_end):
    field = started(6, 3, payouts=(30, 25, 20, 15, 10))
    richer, poorer = field.names(1)[0], field.names(2)[0]
    field.end_hand(1, {richer: 500})
    assert (field.due(1), field.view(richer).table.tournament.hand_for_hand) == ({}, True)
    field.end_hand(2, {poorer: 400})
    field.let_fall_due(1, "deal")
    assert not field.tables[1].running
    field.let_fall_due(2, "deal")
    for number in (first_to_end, 3 - first_to_end):
        field.end_hand(number, {(richer, poorer)[number - 1]: 0})
    assert [field.standings()[name] for name in (richer, poorer)] == [(5, 600), (6, 0)]


def test_hand_for_hand_starts_two_places_before_the_prizes():
    field = started(8, 4, payouts=(30, 25, 20, 15, 10))
    assert not field.tournament.hand_for_hand
    field.end_hand(1, {field.names(1)[0]: 0})
    assert field.view(None, 2).table.tournament.hand_for_hand


def test_one_clock_rules_all_tables_and_a_break_begins_when_the_last_hand_ends():
    field = started(8, 4, levels=TIMED, add_on=500)
    field.let_fall_due(0, "tick")
    name = field.names(1)[0]
    assert (field.due(0), field.refusal(name, "addon")) == ({}, "bad_input")
    for number in (1, 2):
        field.play_hand(number)
    stack = field.view(name).mine.stack
    field.do(name, "addon")
    assert (field.view(name).mine.stack - stack, field.refusal(name, "addon")) == (500, "bad_input")
    for _ in range(6):
        assert not field.tables[1].running
        field.let_fall_due(0, "tick")
    views = [field.view(None, number) for number in (1, 2)]
    assert [(one.big_blind, one.table.tournament.pool) for one in views] == [(50, 8500)] * 2


def test_the_host_pauses_announces_and_removes_for_every_table():
    field = started(12, 4)
    number, name = far_from_the_host(field)
    assert field.refusal(name, "pause") == field.refusal(name, "announce Free chips") == "not_host"
    field.do("P0", "pause", "announce Pizza is here")
    for at in (1, 2, 3):
        assert (field.due(at), field.notices(at)[-1]) == ({}, "Pizza is here")
    assert field.refusal(field.to_act(number), "fold") == "paused"
    field.do("P0", f"remove {name}", "resume")
    assert (field.view(name).mine.status, field.refusal(name, "back")) == ("Away", "removed")
    assert field.refusal(name, "say hello", at=field.where("P0")) == "removed"
    field.do("P0", f"admit {name}")
    field.do(name, "back")
    assert not field.table(number).member(name).sitting_out


def test_a_seat_s_number_means_the_seat_at_the_host_s_table():
    field = started(12, 4)
    seat, member = next(one for one in field.table(field.where("P0")).seated if one[1].id != "P0")
    field.do("P0", f"remove {seat}")
    assert [one.id for one in field.roster.members if one.removed] == [member.id]


def test_closing_counts_the_hands_that_are_over_and_calls_off_the_rest():
    field = started(6, 3, payouts=(30, 25, 20, 15, 10))
    out = field.names(1)[0]
    field.end_hand(1, {out: 0})
    field.do("P0", "close")
    assert field.standings()[out] == (6, 0)
    assert [(one.closed, one.running) for one in field.tables.values()] == [(True, False)] * 2
    assert sum(one.net for one in field.view(None, 2).table.ledger) == 0
    assert {one.field for one in night_results(field.roster)} == {6}


def test_the_question_before_closing_names_no_winner_by_stacks_that_are_old():
    field = started(16, 4, payouts=(100,))
    own = field.where("P0")
    field.play_hand(own)
    while (field.tables[own].number + own) % 4 in (0, 3):
        field.play_hand(own)
    field.end_hand(own, {name: 10 for name in field.names(own) if name != "P0"})
    question = next(one.confirm for one in field.view("P0").table.host_controls if one.verb == "close")
    field.do("P0", "close")
    assert field.standings()["P0"] == (1, 16_000)
    assert question.endswith(("are placed by their chips.", field.notices(own)[-2]))


def test_a_split_needs_everyone_at_every_table():
    field = started(4, 2, payouts=(50, 30, 20))
    field.do("P0", "split propose chips")
    for number in (1, 2):
        field.end_hand(number)
    for name in ("P0", "P1", "P2", "P3"):
        assert field.tournament.state == "running"
        field.do(name, next(one.verb for one in field.view(name).controls if one.primary))
    assert sorted(prize for _, prize in field.standings().values()) == [990, 990, 1010, 1010]


def test_nobody_stops_every_table_for_a_split_that_is_far_off():
    field = started(12, 6)
    assert {field.refusal("P1", text) for text in ("split propose chips", "split icm")} == {"bad_input"}


def test_a_large_field_can_split_by_icm():
    field = started(14, 7, payouts=(9, 9, 9, 9, 9, 9, 9, 9, 8, 5, 5, 5, 5))
    field.do("P1", field.view("P1").option("split propose icm").verb)
    for number in (1, 2):
        field.end_hand(number)
    for member in field.roster.members:
        field.do(member.id, "split icm")
    prizes = [prize for _, prize in field.standings().values()]
    assert (sum(prizes), 990 < min(prizes) < 1000 < max(prizes) < 1010) == (14_000, True)


def test_a_split_leaves_each_their_own_bounty():
    field = started(4, 2, payouts=(50, 30, 20), bounty=100)
    field.do("P0", "split propose chips")
    for number in (1, 2):
        field.end_hand(number)
    for name in ("P0", "P1", "P2", "P3"):
        field.do(name, "split chips")
    assert sorted(prize for _, prize in field.standings().values()) == [891, 891, 909, 909]
    assert sorted(one.net for one in field.view(None, 1).table.ledger) == [-9, -9, 9, 9]


def test_a_removed_player_cannot_rebuy():
    field = started(8, 4, levels=TIMED, rebuys_until=1)
    number, name = far_from_the_host(field)
    field.do("P0", f"remove {name}")
    field.end_hand(number, {name: 0})
    assert (field.view(name).option("rebuy"), field.refusal(name, "rebuy")) == (None, "illegal")
    field.do("P0", f"admit {name}")
    field.do(name, "rebuy")
    assert field.view(name).mine.stack == 1000


def test_a_host_who_leaves_is_followed_by_someone_who_is_still_in():
    field = started(4, 4, entrants=5)
    field.end_hand(1, {"P1": 0})
    field.do("P0", "leave")
    assert field.roster.host == "P2"


def test_a_table_where_all_are_away_does_not_hurry_a_level_of_hands():
    field = started(8, 4, levels=(Level(10, 20, hands=2), Level(20, 40)), payouts=(100,))
    number, _ = far_from_the_host(field)
    for name in field.names(number):
        field.do(name, "sitout")
    for _ in range(6):
        field.play_hand(number)
    assert field.tournament.level == 1
    field.play_hand(3 - number)
    field.play_hand(3 - number)
    assert field.tournament.level == 2


def test_a_player_on_a_new_device_gets_their_seat_once_their_hand_is_over():
    field = started(12, 6)
    number, name = far_from_the_host(field)
    field.do("new", "reclaim", at=0, called=name)
    field.do("P0", field.view("P0").option(f"confirm {name}").verb)
    assert field.where("new") == 0
    field.end_hand(number)
    assert (field.view("new").mine.name, field.view(name, number).you) == (name, None)


def test_nobody_talks_under_the_name_of_a_player_at_another_table():
    field = started(12, 6)
    assert field.refusal("new", "say It is me", at=1, called=field.names(2)[0]) == "name_taken"


def test_only_those_who_have_played_with_someone_known_become_known():
    field = started(12, 6)
    for number in (1, 2):
        field.end_hand(number)
    assert set(field.roster.strangers) == set(field.names(far_from_the_host(field)[0]))


def test_a_host_whom_the_clock_sits_out_is_replaced():
    field = started(8, 4)
    number = field.where("P0")
    while not field.table(number).member("P0").sitting_out:
        if field.tables[number].running:
            field.let_fall_due(number, "clock")
        else:
            field.let_fall_due(number, "report", "deal")
    field.end_hand(number)
    assert field.roster.host != "P0"
    assert {table.host for table in field.tables.values()} == {field.roster.host}


def test_a_claim_to_be_host_lapses_when_the_host_shows_life_at_any_table():
    field = started(8, 4)
    field.do("P1", "claim")
    field.send(field.where("P0"), Actor("P0", "P0", HERE), HERE, None)
    assert field.roster.claimant is None


@pytest.mark.parametrize(("players", "state"), [(1, "open"), (5, "running")])
def test_a_start_that_is_set_for_a_time_needs_two_players(players, state):
    field = Field(players, 3, entrants=9, starts_at=2_000_000_000)
    assert (field.due(0)["begin"].at, field.refusal("P0", "begin")) == (2_000_000_000, "bad_input")
    field.let_fall_due(0, "begin")
    assert (field.tournament.state, "begin" in field.due(0), len(field.tables)) == (
        state,
        False,
        players // 2,
    )


def test_every_table_plays_the_rotation_and_the_host_changes_it_for_all():
    field = started(8, 4, table={"games": ["holdem", "omaha"]})
    for _ in range(4):
        field.play_hand(1)
    assert [table.game_name for table in field.tables.values()] == ["omaha", "holdem"]
    field.do("P0", "games off", "game draw")
    for number in (1, 2):
        field.play_hand(number)
    assert [(one.game, one.big_blind) for one in (field.view(None, 1), field.view(None, 2))] == [
        ("draw", 20)
    ] * 2


@pytest.mark.parametrize(("minutes_ago", "state"), [(10, "running"), (20, "open")])
def test_a_start_that_nobody_came_to_is_left_to_the_host(minutes_ago, state):
    field = Field(5, 3, starts_at=int(time.time()) - 60 * minutes_ago)
    field.let_fall_due(0, "begin")
    assert (field.tournament.state, field.tournament.starts_at) == (state, None)


def test_a_hand_s_history_has_the_number_of_its_table():
    field = started(8, 4)
    field.fold_round(2)
    assert {one.tournament.table for one in field.kept} == {2}


def test_a_table_s_first_hand_counts_though_the_blinds_leave_nobody_a_move():
    field = Field(4, 2, (Level(1000, 2000),))
    field.do("P0", "start")
    assert len(field.kept) == 4
    for table in field.tables.values():
        assert [one.stack for one in table.seats] == list(table.round.stacks)
