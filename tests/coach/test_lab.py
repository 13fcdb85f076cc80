"""What the lab works out, apart from its page."""

from decimal import Decimal

import pytest

from feltwork.coach.blackjack import lab
from feltwork.coach.blackjack.count_words import steps
from feltwork.errors import InputError
from feltwork.odds.simulation import Report
from feltwork.odds.simulation.bankrolls import bankrolls
from feltwork.protocol.lab import LabRequest


def quietly(*_):
    pass


@pytest.mark.parametrize("ev", [0.02, -0.005])
def test_as_many_bankrolls_end_in_ruin_as_the_formula_says_however_few_the_steps(ev):
    report = Report(10**8, ev, 3, 0, 0, 1, 1, seed=1)
    held = bankrolls(report, 300, 20_000, steps=5)
    assert (held[:, -1] == 0).mean() == pytest.approx(report.risk_of_ruin(300, 20_000), abs=0.025)
    assert not held[held[:, 2] == 0, 3:].any()


def test_an_own_ramp_is_shown_in_chips_and_the_figures_agree_with_each_other():
    asked = LabRequest({"min_bet": 25}, indices="0", ramp="0:1,3:6", sit_out_below="-1", rounds="1000000")
    found = lab.bets(asked, quietly)
    assert found.ramp == (("-2 or less", "sit out"), ("-1 to +2", "25"), ("+3 or more", "150"))
    plain = dict(zip(*(line.split(",") for line in found.csv.split()), strict=True))
    rows = [[float(cell) for cell in line.split(",")] for line in found.table.csv.split()[1:]]
    assert float(plain["win_per_hour"]) == pytest.approx(100 * sum(row[1] * row[2] * row[4] for row in rows))
    assert {band[0] for band in found.fan.percentiles.values()} == {10_000}


def test_a_step_below_the_count_to_sit_out_is_left_off_the_card():
    bets = {0: Decimal(10), 1: Decimal(20), 4: Decimal(50)}
    assert steps(bets, 2) == [("+1 or less", "sit out"), ("+2 to +3", "20"), ("+4 or more", "50")]
    assert steps({0: Decimal(10)}, None) == [("any", "10")]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"rounds": "99999999999"}, "number of rounds cannot be"),
        ({"seats": "8"}, "number of players cannot be"),
        ({"indices": "some"}, "number of indices cannot be"),
        ({"tags": "red7"}, "Give hi-lo, ko"),
        ({"ramp": "1:1,2:20", "rules": {"min_bet": 10, "max_bet": 100}}, "largest bet is 10 times"),
        ({"risk": "0%"}, "above 0%"),
        ({"rules": {"decks": 9}}, "from 1 to 8"),
    ],
)
def test_a_bad_setting_is_refused_before_any_work(typed, message):
    with pytest.raises(InputError, match=message):
        lab.indices(LabRequest(**typed), pytest.fail)
