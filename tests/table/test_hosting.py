from decimal import Decimal

import pytest

from feltwork.errors import InputError
from feltwork.table import duties
from tests.table.bench import Bench

HOST_COMMANDS = [
    "seats 4",
    "clock 10",
    "pause",
    "close",
    "bot",
    "remove 0",
    "auto on",
    "coach off",
    "rules ante=1",
]


@pytest.mark.parametrize("command", HOST_COMMANDS)
def test_a_false_host_is_refused(command):
    bench = Bench("draw", seats=3)
    assert bench.refusal("Bo", command) == bench.refusal("Cy", command) == "not_host"
    assert bench.view("Bo").table.host_controls == ()


def test_every_control_that_the_host_is_offered_works():
    for index, control in enumerate(Bench("draw", seats=3).view("Ada").table.host_controls):
        bench = Bench("draw", seats=3)
        bench.do("Ada", f"{control.verb} {control.max or ''}")
        assert bench.table.version == 4, index


def test_seats_and_clock_change_between_hands_only():
    bench = Bench("draw", seats=6, seated=["Ada"])
    bench.do("Bo", "sit 5")
    bench.do("Ada", "deal")
    assert bench.refusal("Ada", "seats 3") == bench.refusal("Ada", "clock 5") == "round_running"
    bench.do("Ada", "fold", "seats 2", "clock none")
    assert [seat.name for seat in bench.view("Bo").seats] == ["Ada", "Bo"]
    assert bench.view("Bo").table.clock is None
    bench.do("Bo", "deal")
    assert bench.table.running


def test_no_more_seats_than_one_deck_can_serve():
    assert Bench("draw", rules={"max_discards": 5}).refusal("Ada", "seats 6") == "bad_rules"


def test_a_pause_stops_moves_and_clocks():
    bench = Bench("draw")
    bench.do("Ada", "deal", "pause")
    assert (bench.verbs("Ada"), duties(bench.table), bench.refusal("Ada", "check")) == ([], [], "paused")
    bench.do("Ada", "resume", "check")
    assert [duty.kind for duty in duties(bench.table)] == ["clock"]


def test_a_removed_player_stays_out_until_the_host_lets_them_in():
    bench = Bench("draw")
    bench.do("Ada", "deal", "bet 10", "remove Bo")
    assert bench.refusal("Bo", "sit") == bench.refusal("Bo", "say hey") == "removed"
    assert bench.view("Bo").prompt.startswith("The host removed you")
    bench.do("Ada", "admit bo")
    bench.do("Bo", "sit")
    assert bench.view("Bo").mine.stack == 995


def test_the_role_passes_to_a_person_when_the_host_leaves():
    bench = Bench("draw", seats=3, seated=["Ada"])
    bench.do("Ada", "bot", "leave")
    bench.do("Bo", "sit")
    bench.do("Cy", "sit")
    assert bench.view("Bo").table.you_host
    bench.do("Bo", "leave")
    assert [bench.view(name).table.you_host for name in ("Ada", "Bo", "Cy")] == [False, False, True]


def test_closing_plays_the_round_out_and_ends_the_table():
    bench = Bench("draw")
    bench.do("Ada", "deal", "bet 50", "close")
    assert bench.ledger() == {"Ada": (1000, 1005, 5), "Bo": (1000, 995, -5)}
    assert bench.refusal("Bo", "deal") == "closed"


def test_computer_players_and_automatic_dealing_stop_when_no_person_plays():
    bench = Bench("draw", seats=3, seated=["Ada"])
    bench.do("Ada", "bot easy", "bot expert", "auto on")
    assert [duty.kind for duty in duties(bench.table)] == ["deal"]
    bench.do("Ada", "sitout")
    assert duties(bench.table) == []


@pytest.mark.parametrize(
    "settings",
    [
        {"seats": 1},
        {"seats": 7},
        {"clock": 0},
        {"stack": Decimal(0)},
        {"stack": Decimal("10.5")},
        {"stack": Decimal("NaN")},
        {"stack": Decimal("1E+999999")},
    ],
)
def test_settings_out_of_range_make_no_table(settings):
    with pytest.raises(InputError):
        Bench("draw", **settings)


@pytest.mark.parametrize(("preset", "seats"), [("casino", 5), ("friendly", 1), ("duel", 1)])
def test_a_table_gets_the_usual_seats_or_as_many_as_its_rules_allow(preset, seats):
    assert len(Bench("blackjack", seated=[], rules=preset).table.seats) == seats


def test_a_claim_to_be_host_lapses_when_the_host_answers():
    bench = Bench("draw")
    bench.do("Ada", "pause")
    bench.do("Bo", bench.view("Bo").option("claim").verb)
    assert bench.refusal("Bo", "claim") == "bad_input"
    bench.do("Ada", "say back in five")
    assert (duties(bench.table), bench.refusal("Bo", "claim", timer="claim")) == ([], "bad_input")


def test_a_pause_ends_when_nobody_is_left_to_resume():
    bench = Bench("draw", seated=["Ada"])
    bench.do("Ada", "bot", "deal", "pause", "leave")
    assert not bench.table.paused


def test_the_host_can_clear_the_waiting_list_and_name_a_preset_in_any_case():
    bench = Bench("blackjack", seats=2)
    bench.do("Cy", "wait")
    bench.do("Ada", "remove Cy", "rules Preset=Bank")
    assert (bench.table.waiting, bench.view("Ada").rules["preset"]) == ((), "bank")


def test_levels_are_offered_only_where_they_play_differently():
    def offered(game):
        controls = Bench(game, seats=3).view("Ada").table.host_controls
        return [control.verb for control in controls if control.verb.startswith("bot")]

    assert (offered("blackjack"), offered("draw")) == (["bot"], ["bot easy", "bot solid", "bot expert"])


def test_a_computer_player_has_a_level_only_where_levels_differ():
    blackjack, draw = Bench("blackjack", ["Ada"], seats=2), Bench("draw", ["Ada"])
    for bench in (blackjack, draw):
        bench.do("Ada", "bot expert")
    assert [bench.view("Ada").seats[1].bot for bench in (blackjack, draw)] == ["computer", "expert"]
    with pytest.raises(InputError, match="no levels"):
        blackjack.do("Ada", "level easy")
