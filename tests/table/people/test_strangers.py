"""An account passes only on the word of someone who is known, and its first token can take it back."""

import pytest

from feltwork.protocol.night import TournamentRequest
from feltwork.room.formats import from_row, to_row
from feltwork.table import Actor
from tests.support.bench import Bench
from tests.support.club_bench import ClubBench

AFTER_A_HAND = {"Ada": (1000, 995, -5), "Bo": (1000, 1005, 5)}


def played():
    bench = ClubBench("holdem", ("Bo", "Ada"), seats=5)
    bench.do("Ada", "deal", "fold")
    return bench


def take_over(bench, name):
    bench.do(name, "claim")
    bench.let_fall_due("claim")


def next_week(bench, host="Ada"):
    if not bench.table.closed:
        bench.do(bench.table.host, "close")
    bench.play_again(host)


def standings(bench):
    return {one.name: (one.nights, one.net) for one in bench.view(None).table.series}


def by_a_claim(bench):
    take_over(bench, "Eve")


def by_sitting_where_all_have_left(bench):
    bench.do("Bo", "leave")
    bench.do("Ada", "leave")
    bench.do("Eve", "sit")


def by_playing_with_the_absent(bench):
    bench.do("Eve", "sit")
    take_over(bench, "Eve")
    bench.do("Eve", "deal")
    while bench.table.running:
        bench.do("Eve", "fold") if bench.to_act() == "Eve" else bench.time_out(bench.to_act())


def by_playing_with_another_token(bench):
    by_sitting_where_all_have_left(bench)
    bench.do("Fay", "sit")
    bench.do("Eve", "deal")
    bench.fold_round()


def by_playing_again(bench):
    by_playing_with_another_token(bench)
    bench.do("Ada", "claim", "close")
    next_week(bench, "Eve")
    take_over(bench, "Eve")


@pytest.mark.parametrize("asker", ["Eve", "second token"])
@pytest.mark.parametrize(
    "becomes_host",
    [
        by_a_claim,
        by_sitting_where_all_have_left,
        by_playing_with_the_absent,
        by_playing_with_another_token,
        by_playing_again,
    ],
)
def test_a_stranger_who_becomes_the_host_confirms_nobody(becomes_host, asker):
    bench = played()
    becomes_host(bench)
    assert bench.table.host == "Eve"
    if asker == "Eve" and becomes_host is not by_a_claim:  # she has an account of her own
        assert bench.refusal(asker, "reclaim Bo") == "bad_input"
        return
    bench.do(asker, "reclaim Bo")
    assert "That is Bo" not in bench.controls("Eve")
    for answering in ("Eve", "Fay", asker):
        assert bench.refusal(answering, "confirm Bo") == "not_host"


TAKING = ("remove Bo", "remove Ada", "admit Cy", "stack Bo 0", "stack Eve 9999", "close")


@pytest.mark.parametrize(
    "becomes_host",
    [by_a_claim, by_sitting_where_all_have_left, by_playing_with_the_absent, by_playing_with_another_token],
)
def test_a_stranger_who_becomes_the_host_can_keep_play_going_and_take_nothing(becomes_host):
    bench = played()
    becomes_host(bench)
    before = bench.ledger()
    for command in (*TAKING, "rules ante=1000", "coach on"):
        assert bench.refusal("Eve", command) == "not_host"
    offered = {option.verb.split()[0] for option in bench.view("Eve").table.host_controls}
    assert offered == {"pause", "auto", "seats", "clock", "timebank", "bot"}
    bench.do("Eve", "pause", "resume", "seats 6", "clock 20", "auto on")
    assert bench.ledger() == before


def test_a_stranger_cannot_blind_away_a_paused_tournament_or_end_it():
    bench = Bench("holdem", ("Ada", "Bo"), tournament=TournamentRequest())
    bench.do("Ada", "start")
    bench.fold_round()
    bench.do("Ada", "pause")
    take_over(bench, "Eve")
    assert {bench.refusal("Eve", command) for command in ("resume", "finish", "close")} == {"not_host"}


@pytest.mark.parametrize("player", ["Ada", "Bo"])
def test_a_player_takes_the_role_back_from_a_stranger_at_once(player):
    bench = played()
    by_playing_with_another_token(bench)
    bench.do("Fay", "claim")
    bench.do(player, bench.controls(player)["Take over as host"], "remove Eve", "close")
    assert bench.table.closed


def test_a_newcomer_who_hosts_has_every_power_after_a_round_with_a_player():
    bench = played()
    bench.do("Eve", "sit")
    take_over(bench, "Eve")
    bench.do("Eve", "deal")
    bench.fold_round()
    bench.do("Eve", "stack Bo 500", "close")
    assert bench.ledger()["Bo"][1] == 500


def test_a_table_whose_maker_went_before_the_first_hand_belongs_to_those_who_play_it():
    bench = Bench("holdem", ("Ada", "Bo", "Cy"), tournament=TournamentRequest())
    take_over(bench, "Bo")
    assert {bench.refusal("Bo", command) for command in ("remove Ada", "close")} == {"not_host"}
    bench.do("Bo", "bot", "start", "pause")
    take_over(bench, "Cy")
    bench.do("Cy", "resume", "remove Ada", "close")
    assert bench.table.closed


def test_even_the_table_s_maker_does_not_confirm_their_own_request_but_a_player_may():
    bench = Bench("holdem", ("Bo", "Cy"))
    bench.do("Bo", "deal")
    bench.do("Ada", "say good luck")
    bench.fold_round()
    bench.do("Ada", "reclaim Bo")
    assert bench.refusal("Ada", "confirm Bo") == "not_host"
    bench.do("Cy", bench.controls("Cy")["That is Bo"])
    assert bench.view("Ada").mine.name == "Bo"


def test_a_player_who_takes_over_from_an_absent_host_may_vouch():
    bench = played()
    take_over(bench, "Bo")
    bench.do("new", "reclaim Ada")
    bench.do("Bo", "confirm Ada")
    assert bench.view("new").mine.stack == 995


def pass_on(bench, *tokens):
    for token in tokens:
        bench.do(token, "reclaim Bo")
        bench.do("Ada", "confirm Bo")


@pytest.mark.parametrize("holders", [1, 8])
def test_the_first_token_takes_its_account_back_on_nobody_s_word(holders):
    bench, tokens = played(), [f"token {number}" for number in range(holders)]
    pass_on(bench, *tokens)
    bench.connected = [Actor(tokens[-1], "Bo"), Actor("Bo", "Robert")]
    bench.do("Ada", "remove Robert")
    bench.table = from_row(to_row(bench.table))
    assert bench.controls("Bo") == {"Take back Bo's place": "reclaim"}
    assert bench.refusal("Bo", "sit", called="Robert") == "bad_input"
    bench.do("Bo", "reclaim")
    assert (bench.view("Bo").you, bench.ledger(), bench.table.is_removed("Bo")) == (0, AFTER_A_HAND, False)
    assert [bench.refusal(token, "reclaim Bo") for token in tokens] == ["bad_input"] * holders


def test_taking_back_waits_for_the_hand_and_shows_none_of_its_cards():
    bench = played()
    pass_on(bench, "new")
    bench.do("Ada", "deal")
    bench.do("Bo", "reclaim")
    assert bench.view("Bo").you is None
    bench.do("new", "fold")
    assert (bench.view("Bo").mine.hands, bench.view("new").you) == ((), None)


def test_standings_can_be_taken_back_next_week():
    bench = played()
    pass_on(bench, "new")
    next_week(bench)
    bench.do("Bo", "reclaim", "sit")
    assert {one.id: one.net for one in bench.table.regulars} == {"Bo": 500, "Ada": -500}


def a_night_with(bench, token):
    bench.do(token, "sit", called="Bo")
    bench.do("Ada", "sit")
    bench.do("Ada", "deal", "fold")


def test_a_regular_with_a_new_token_has_one_line_whenever_the_host_confirms_it():
    bench = played()
    for token in ("second", "third"):
        next_week(bench)
        a_night_with(bench, token)
    next_week(bench)
    assert standings(bench) == {"Bo": (3, 15), "Ada": (3, -15)}
    a_night_with(bench, "third")
    bench.do("Ada", bench.controls("Ada")["That is Bo"])
    next_week(bench)
    assert {one.id: one.net for one in bench.table.regulars} == {"third": 2000, "Ada": -2000}


def test_another_person_under_a_regular_s_name_gets_a_line_of_their_own():
    bench = played()
    next_week(bench)
    a_night_with(bench, "another")
    assert bench.refusal("Ada", "name Bo") == "name_taken"
    bench.do("Ada", "deny Bo", "close")
    assert standings(bench) == {"Bo": (1, 5), "Bo 2": (1, 5), "Ada": (2, -10)}


def test_one_regular_cannot_sit_under_another_s_name():
    bench = played()
    next_week(bench)
    assert bench.refusal("Ada", "sit", called="bo") == "name_taken"


@pytest.mark.parametrize("dealt_in", [False, True])
def test_someone_who_only_looks_in_has_no_night_and_takes_no_place(dealt_in):
    bench = ClubBench("holdem", ("Ada", "Bo", "Cy") if dealt_in else ("Bo", "Ada", "Cy"))
    if not dealt_in:
        bench.do("Cy", "leave")
    bench.do("Ada", "deal")
    if dealt_in:
        bench.time_out("Cy")
    bench.fold_round()
    next_week(bench)
    assert [(one.name, one.places) for one in bench.view(None).table.series] == [
        ("Bo", "1st"),
        ("Ada", "2nd"),
    ]


def test_a_night_whose_only_hand_is_called_off_counts_for_nobody():
    bench = ClubBench("holdem", ("Bo", "Ada"))
    bench.do("Ada", "deal", "call")
    next_week(bench)
    assert standings(bench) == {}
