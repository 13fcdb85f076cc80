from decimal import Decimal

import pytest

from feltwork.errors import InputError
from feltwork.room.formats import from_row, to_row
from feltwork.table import deadlines
from feltwork.table.state import CHAT_KEPT
from tests.support.bench import Bench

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
        argument = "€0.05" if control.role == "words" else control.max or ""
        bench.do("Ada", f"{control.verb} {argument}")
        assert bench.table.version == 4, index


def test_seats_and_rules_chosen_in_mid_hand_begin_with_the_next_and_the_clock_at_once():
    bench = Bench("draw", seats=6, seated=["Ada"])
    bench.do("Bo", "sit 5")
    bench.do("Ada", "deal")
    assert {"seats", "clock"} <= set(bench.controls("Ada").values())
    bench.do("Ada", "seats 2", "clock none", "rules ante=20", "rules min_bet=40")
    view = bench.view("Bo")
    assert (view.you, view.rules["ante"], view.table.clock) == (5, 5, None)
    assert (view.table.next_seats, view.table.next_rules["ante"]) == (2, 20)
    assert bench.refusal("Cy", "sit") == "table_full"
    bench.do("Ada", "fold")
    assert bench.view("Bo").summary.startswith("You win")
    bench.do("Bo", "deal")
    view = bench.view("Bo")
    assert ([seat.name for seat in view.seats], view.pot, view.rules["min_bet"]) == (["Ada", "Bo"], 40, 40)
    assert (view.table.next_seats, view.table.next_rules) == (None, None)


def test_a_bet_opens_the_round_in_which_the_seats_close_up():
    bench = Bench("blackjack", seated=[], deck="Ts 9h 9d 8c")
    bench.do("Ada", "sit 4", "bet 10", "seats 1", "stand", "bet 25")
    assert (bench.view("Ada").you, bench.view("Ada").mine.bet) == (0, 25)


def test_a_seat_added_in_mid_hand_can_be_taken_at_once():
    bench = Bench("draw")
    bench.do("Ada", "deal", "seats 3")
    bench.do("Cy", "sit")
    assert bench.view("Cy").mine.status == "Next round"


def test_no_more_seats_than_one_deck_can_serve():
    assert Bench("draw", rules={"max_discards": 5}).refusal("Ada", "seats 6") == "bad_rules"


def test_a_pause_stops_moves_and_clocks():
    bench = Bench("draw")
    bench.do("Ada", "deal", "pause")
    assert (bench.verbs("Ada"), deadlines(bench.table), bench.refusal("Ada", "check")) == ([], [], "paused")
    bench.do("Ada", "resume", "check")
    assert [deadline.kind for deadline in deadlines(bench.table)] == ["clock"]


def test_the_room_lifts_its_own_pause_and_no_other_whatever_is_said_meanwhile():
    bench, chatter = Bench("draw"), ["say Still there?"] * CHAT_KEPT
    bench.do("Ada", "pause The line is down.", timer="outage")
    bench.do("Bo", *chatter, "say The host pauses the game.")
    bench.table = from_row(to_row(bench.table))
    assert bench.view("Bo").prompt == "The game is paused."
    bench.do("Ada", "resume", timer="outage")
    assert not bench.table.paused
    bench.do("Ada", "pause The line is down.", timer="outage")
    bench.do("Ada", "resume", "pause The line is down.", *chatter, "say The line is down.")
    assert bench.view("Bo").prompt == "The host has paused the game."
    assert bench.refusal("Ada", "resume", timer="outage") == "stale"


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


def test_closing_in_mid_hand_gives_every_bet_back_and_ends_the_table():
    bench = Bench("draw", seats=3, seated=["Ada", "Bo", "Cy"])
    bench.do("Ada", "deal", "bet 50")
    bench.do("Cy", "leave")
    assert "every bet goes back" in bench.view("Ada").table.host_controls[-1].confirm
    bench.do("Ada", "close")
    assert bench.ledger() == dict.fromkeys(["Ada", "Bo", "Cy"], (1000, 1000, 0))
    assert ([seat and seat.stack for seat in bench.view("Bo").seats], bench.finishes) == (
        [1000, 1000, None],
        [],
    )
    assert bench.refusal("Bo", "deal") == "closed"


def test_computer_players_and_automatic_dealing_stop_when_no_person_plays():
    bench = Bench("draw", seats=3, seated=["Ada"])
    bench.do("Ada", "bot easy", "bot expert", "auto on")
    assert [deadline.kind for deadline in deadlines(bench.table)] == ["deal"]
    bench.do("Ada", "sitout")
    assert deadlines(bench.table) == []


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
    assert (deadlines(bench.table), bench.refusal("Bo", "claim", timer="claim")) == ([], "bad_input")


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
