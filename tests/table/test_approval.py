"""A host's approval of seats and chips, and what a chip stands for."""

from decimal import Decimal

import pytest
from msgspec.structs import replace

from feltwork.errors import InputError
from feltwork.protocol.night import TournamentRequest
from feltwork.room.formats import from_row, to_row
from feltwork.room.ledger_files import ledger_csv, ledger_text
from feltwork.table.club_state import Regular
from feltwork.table.worth import read_worth
from tests.support.bench import Bench


def approved(**settings):
    bench = Bench("holdem", ("Ada", "Bo"), approval=True, **settings)
    bench.do("Ada", "approve bo")
    return bench


def test_a_newcomer_is_seated_with_the_chips_that_they_asked_for_once_the_host_approves():
    bench = approved(max_stack=2000)
    bench.do("Cy", "buyin 1500")
    bench.table = from_row(to_row(bench.table))
    assert (bench.view("Cy").you, list(bench.controls("Cy").values())) == (None, ["withdraw"])
    assert {bench.refusal(name, "approve Cy") for name in ("Bo", "Cy")} == {"not_host"}
    bench.do("Ada", bench.controls("Ada")["Allow Cy a seat, with 1,500"])
    assert bench.ledger()["Cy"] == (1500, 1500, 0)
    assert set(bench.table.strangers) == {"Bo", "Cy"}


@pytest.mark.parametrize(
    ("who", "command"), [("Ada", "refuse Cy"), ("Cy", "withdraw"), ("Ada", "approval off")]
)
def test_a_request_that_has_ended_cannot_be_approved(who, command):
    bench = approved()
    bench.do("Cy", "sit")
    bench.do(who, command)
    assert (bench.refusal("Ada", "approve Cy"), list(bench.ledger())) == ("bad_input", ["Ada", "Bo"])


@pytest.mark.parametrize("command", ["topup 300", "TOPUP  next 300", "topup next300"])
def test_a_top_up_waits_for_the_host_and_then_for_the_end_of_the_hand(command):
    bench = approved(max_stack=2000)
    bench.do("Bo", command, command)
    bench.do("Ada", "deal")
    assert bench.ledger()["Bo"][0] == 1000
    bench.do("Ada", "approve Bo")
    bench.fold_round()
    assert (bench.ledger()["Bo"][0], bench.refusal("Ada", "approve Bo")) == (1300, "bad_input")


def test_a_top_up_between_hands_arrives_when_it_is_approved():
    bench = approved(max_stack=2000)
    bench.do("Bo", "topup 300")
    bench.do("Ada", "approve Bo", "topup 50")
    assert bench.ledger() == {"Ada": (1050, 1050, 0), "Bo": (1300, 1300, 0)}


def test_the_host_s_press_allows_only_what_the_button_said():
    bench = approved(max_stack=2000)
    bench.do("Bo", "topup 10")
    seen = bench.controls("Ada")["Allow Bo a top-up of 10"]
    bench.do("Bo", "topup 1000")
    assert (bench.refusal("Ada", seen), bench.ledger()["Bo"][0]) == ("bad_input", 1000)


def test_a_rebuy_needs_approval_too():
    bench = approved()
    bench.do("Ada", "stack Bo 0")
    bench.do("Bo", "rebuy")
    assert bench.ledger()["Bo"][1] == 0
    bench.do("Ada", "approve Bo")
    assert bench.ledger()["Bo"][1] == 1000


def test_what_would_be_refused_is_refused_before_the_host_is_asked():
    bench = approved()
    bench.do("Cy", "sit")
    assert [bench.refusal("Bo", "topup 5"), bench.refusal("other", "sit", called="cy")] == [
        "bad_input",
        "name_taken",
    ]
    assert [one.id for one in bench.table.applications] == ["Cy"]


def test_someone_who_has_an_account_sits_again_unasked():
    bench = approved()
    bench.do("Bo", "leave", "sit")
    assert bench.view("Bo").you == 1


def test_a_new_host_s_own_request_hides_nobody_else_s():
    bench = approved(max_stack=2000)
    bench.do("Ada", "deal")
    bench.fold_round()
    bench.do("Cy", "sit")
    bench.do("Bo", "topup 100")
    bench.do("Ada", "leave")
    for answer in ("Allow Cy a seat, with 1,000", "Allow Bo a top-up of 100"):
        bench.do("Bo", bench.controls("Bo")[answer])
    assert (bench.ledger()["Bo"][0], bench.ledger()["Cy"][0]) == (1100, 1000)


def test_a_regular_who_waits_for_a_host_that_never_comes_can_take_over():
    bench = approved()
    regulars = (Regular("Cy", "Cy"),)
    bench.table = replace(bench.table, seats=(None,) * 6, regulars=regulars)
    for name in ("Cy", "Di"):
        bench.do(name, "sit")
    assert ["claim" in bench.controls(name).values() for name in ("Cy", "Di")] == [True, False]
    bench.do("Cy", "claim")
    bench.let_fall_due("claim")
    assert bench.table.host == "Cy"


def test_a_stranger_who_becomes_the_host_cannot_approve_themself():
    bench = Bench("holdem", (), approval=True, tournament=TournamentRequest())
    bench.do("Eve", "claim")
    bench.let_fall_due("claim")
    bench.do("Eve", "sit")
    assert {bench.refusal("Eve", text) for text in ("approve Eve", "approval off")} == {"not_host"}
    assert bench.ledger() == {}


@pytest.mark.parametrize(
    ("written", "chips", "told"),
    [
        ("€0.05", "1005", "€50.25"),
        ("0,1 kr", "3", "0.30 kr"),
        ("1,000 chips = 20 matches", "5", "0.10 matches"),
        ("1000=$1", "12.50", "$0.0125"),
        ("$0.00000001", "999999999999.99", "$9,999.9999999999"),
        ("$20 = 1000", "500", "$10"),
        ("20 = 1,000 Chips", "500", "10"),
        ("20 matches = 1,000 chips", "500", "10 matches"),
        ("50", "2000", "100,000"),
    ],
)
def test_chips_are_told_in_the_group_s_units_without_rounding(written, chips, told):
    assert read_worth(written).of(Decimal(chips)) == told


@pytest.mark.parametrize(
    "written", ["0", "-1", "euros", "1500 = €20", "0 = €5", "€1.000", "1e9", "5 or 6", "9" * 99]
)
def test_a_worth_that_is_unclear_or_inexact_is_refused(written):
    with pytest.raises(InputError):
        read_worth(written)


def test_who_pays_whom_reads_in_the_group_s_units_and_the_chips_stay_chips():
    bench = Bench("holdem", ("Bo", "Ada"), chip_worth="€0.05")
    bench.do("Ada", "deal", "fold")
    bench.table = from_row(to_row(bench.table))
    assert [(one.amount, one.worth) for one in bench.view(None).table.settle] == [(5, "€0.25")]
    assert "Ada pays Bo €0.25" in ledger_text(bench.table)
    assert "€0.25 to Bo" in ledger_csv(bench.table)
    bench.do("Ada", "worth none")
    assert "Ada pays Bo 5" in ledger_text(bench.table)


def test_an_add_on_needs_approval_too():
    bench = approved(tournament=TournamentRequest("10/20, 1 hands\n20/40", add_on=500))
    bench.do("Ada", "start")
    bench.fold_round()
    bench.do("Bo", "addon")
    assert bench.ledger()["Bo"][0] == 1000
    bench.do("Ada", "approve Bo")
    assert bench.ledger()["Bo"][0] == 1500
