"""`feltwork simulate`."""

import json
import re
from xml.etree import ElementTree

import pytest

from feltwork.games.blackjack import read_rules
from feltwork.odds.simulation import Counting, plot, read_chart, simulate
from tests.support.consoles import spawn_feltwork

SVG = "{http://www.w3.org/2000/svg}"


def test_json_has_the_figures_of_the_library(feltwork):
    answer = json.loads(feltwork("simulate --rounds 100k --seed 3 --workers 1 --json"))
    report = simulate(100_000, seed=3)
    for key in ("rounds", "ev", "sd", "standard_error", "seed"):
        assert answer[key] == getattr(report, key)
    assert answer["rounds_per_cpu_second"] > 0
    assert answer["interrupted"] is False


@pytest.mark.parametrize("written", ["1500", "1,500", "'1 500'", "1_500", "1.5k", "1.5e3", "0.0015M"])
def test_rounds_may_be_written_as_people_write_them(feltwork, written):
    assert json.loads(feltwork(f"simulate --rounds {written} --json"))["rounds"] == 1500


def test_every_flag_reaches_the_simulation(feltwork, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chart = feltwork("chart --csv --set decks=2").replace("hard 12,H,H", "hard 12,S,S")
    (tmp_path / "chart.csv").write_text(chart.replace(",", "\t"), encoding="utf-16")
    (tmp_path / "ramp").write_text("count,bet\n0,1\n2,5\n")
    flags = "--set decks=2 --seats 3 --chart chart.csv --tags 4-6:1.5,T:-1 --ramp ramp --insure-at 2"
    answer = json.loads(feltwork(f"simulate --rounds 50k --seed 1 {flags} --bankroll 1,000 --json"))
    counting = Counting(tags=(0, 0, 0, 1.5, 1.5, 1.5, 0, 0, 0, -1), ramp={0: 1, 2: 5}, insure_at=2)
    report = simulate(
        50_000, read_rules({"decks": 2}), seats=3, chart=read_chart(chart), counting=counting, seed=1
    )
    assert (answer["ev"], answer["risk_of_ruin"]) == (report.ev, report.risk_of_ruin(1000))
    assert [row["ev"] for row in answer["by_true_count"]] == [row.ev for row in report.by_true_count]


def test_the_text_has_the_win_rate_the_counts_and_the_risk(feltwork):
    text = feltwork("simulate --rounds 2M --seed 1 --ramp 1:1,2:8 --bankroll 500")
    report = simulate(2_000_000, counting=Counting(ramp={1: 1, 2: 8}), seed=1)
    (at_two,) = (row for row in report.by_true_count if row.true_count == 2)
    lines = [" ".join(line.split()) for line in text.splitlines()]
    assert (
        lines[0]
        == f"Win rate: {report.ev * 100:+.3f} ± {report.standard_error * 100:.3f} units in 100 rounds"
    )
    assert f"Standard deviation {report.sd:.4f} units a round" in lines
    assert f"+2 {at_two.rounds / 2e6:.2%} 8 {at_two.ev:+.2%} {at_two.standard_error:.2%}" in lines
    assert "Hi-Lo, no insurance. The ramp is 1:1,2:8." in lines
    assert f"ever {report.risk_of_ruin(500):.2%}" in lines


def test_the_plot_has_a_bar_for_each_count_that_points_the_way_of_its_win(feltwork, tmp_path):
    feltwork(f"simulate --rounds 2M --seed 1 --tags hi-lo --plot '{tmp_path / 'out.svg'}'")
    _outlook, wins, _shares = ElementTree.parse(tmp_path / "out.svg").findall(f"{SVG}g")
    rows = simulate(2_000_000, counting=Counting(), seed=1).by_true_count
    evs = [row.ev for row in rows if row.rounds >= 2000]
    corners = [re.findall(r",([\d.]+)", bar.get("points")) for bar in wins.iter(f"{SVG}polygon")]
    heights = [float(base) - float(top) for base, top, *_ in corners]
    assert heights == pytest.approx([ev * heights[0] / evs[0] for ev in evs], abs=0.3)
    assert heights[0] < 0 < heights[-1]


def test_the_command_that_ramp_prints_plays_the_same_plan(feltwork):
    ramp = (
        "ramp --bankroll 9000 --rules downtown --tags ko --indices 6 --sit-out-below -6 --seats 2 --rounds 1M"
    )
    command = feltwork(f"{ramp} --seed 1").splitlines()[-1].removeprefix("feltwork ")
    check = json.loads(feltwork(f"{ramp} --seed 1 --json"))["check"]
    assert json.loads(feltwork(f"{command} --rounds 1M --seed 2 --json"))["ev"] == check["ev"]
    assert "5 playing indices" in " ".join(feltwork(f"{command} --rounds 1k").split())


def test_the_command_that_ramp_prints_keeps_the_tables_limits(feltwork):
    ramp = "ramp --bankroll 90000 --set max_bet=10 --max-bet 500 --indices none --rounds 1M --seed 1"
    command = feltwork(ramp).splitlines()[-1].removeprefix("feltwork ")
    assert "max_bet=500" in feltwork(f"{command} --rounds 1k")


def test_typed_tags_with_a_slash_are_not_taken_for_a_file(feltwork):
    def counts(tags):
        return json.loads(feltwork(f"simulate --rounds 1k --seed 1 --tags {tags} --json"))["by_true_count"]

    assert counts("10/J/Q/K:-1,5:4,2:1/2") == counts("T:-1,5:4,2:0.5")


def test_an_index_for_insurance_is_not_said_to_be_played_where_there_is_none(feltwork, tmp_path):
    (file := tmp_path / "indices.csv").write_text("insurance,A,insure,3\nhard 16,T,stand,0\n")
    text = " ".join(feltwork(f"simulate --rounds 1k --set insurance=false --indices '{file}'").split())
    assert "no insurance, 1 playing index" in text
    assert "Not read: the index for insurance" in text


@pytest.mark.parametrize("counting", [None, Counting(ramp={0: 0}), Counting(tags=(100, *[0] * 9))])
@pytest.mark.parametrize("rounds", [1, 5000])
def test_even_a_degenerate_run_is_plotted_within_the_picture(rounds, counting):
    picture = plot(simulate(rounds, counting=counting, seed=1))
    points = [point for shape in ElementTree.XML(picture).iter() for point in shape.get("points", "").split()]
    assert points
    assert all(0 <= x <= 760 and 0 <= y <= 270 for x, y in (map(float, p.split(",")) for p in points))


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--rounds lots", "'lots' is not a number of rounds"),
        ("--rounds 1.000", "not a number of rounds"),
        ("--rounds 0", "cannot be 0"),
        ("--workers -1", "number of workers"),
        ("--bankroll -5", "bankroll cannot be '-5'"),
        ("--plot out.png", "End the name in .svg"),
        ("--plot no/such/out.svg", "There is no folder"),
        ("--chart missing.csv", "Cannot read missing.csv"),
        ("--tags hilo2", "There is no system called 'hilo2'"),
        ("--ramp missing.csv", "Cannot read missing.csv"),
        ("--ramp 1:1,2:x", "Part 2 of the ramp"),
        ("--rules duel --seats 2", "one seat only"),
    ],
)
def test_bad_input_is_refused_in_one_line(feltwork, flags, message):
    (line,) = feltwork(f"simulate {flags}", status=2).splitlines()
    assert message in line


def test_a_terminal_shows_progress_and_ctrl_c_prints_what_there_is():
    with spawn_feltwork("simulate", "--rounds", "1e12", COLUMNS="120") as child:
        child.expect(r"0%.*± [\d.]+ so far")
        child.sendintr()
        child.expect(r"Win rate: [+-][\d.]+ ±.*stopped after ([\d,]+) rounds of 1,000,000,000,000")
        assert int(child.match[1].replace(",", "")) >= 2**20
        child.read()
        assert child.wait() == 0
