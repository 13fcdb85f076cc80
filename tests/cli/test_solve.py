"""`feltwork solve`."""

import json
import os
import random
import signal
import subprocess
import sys
import time

import psutil
import pytest

from feltwork.odds import solve

POLAR = "solve --board KsQd7h4c2s --oop AA,65s --ip JJ --pot 100 --stack 100 --river 100%"


def test_json_has_the_figures_of_a_spot(feltwork):
    answer = json.loads(feltwork(f"{POLAR} --target 0.01% --json"))
    assert (answer["ev"], answer["equity"], answer["lines"]) == (pytest.approx(90, abs=0.01), 0.6, 5)
    assert answer["exploitability"] <= 0.01
    assert answer["cpu_seconds"] > 0


def plain_lines(sizes, raises, pot, stack, bet=0, before=0, checked=False):
    """The ways that the betting can end, counted one by one. `pot` and `stack` are the street's first."""
    if not sizes or not stack:
        return 1
    least, totals = bet + max(1, bet - before), set()
    for size in (raises if bet else sizes[0]) if bet < stack else ():
        total = stack if size == "a" else bet + (int(size[:-1]) * (pot + 2 * bet) + 50) // 100
        totals.add(min(max(total, least), stack))
    if bet or checked:
        passive = bool(bet) + plain_lines(sizes[1:], raises, pot + 2 * bet, stack - bet)
    else:
        passive = plain_lines(sizes, raises, pot, stack, checked=True)
    return passive + sum(plain_lines(sizes, raises, pot, stack, total, bet) for total in totals)


@pytest.mark.parametrize("seed", range(20))
def test_odd_sizes_and_tiny_pots_give_the_lines_that_a_plain_count_does(feltwork, seed):
    chance = random.Random(seed)
    pot, stack = chance.choice([1, 2, 5, 15]), chance.randint(1, 14)
    turn, river, raises = [chance.sample(["1%", "10%", "33%", "50%", "250%", "a"], 2) for _ in range(3)]
    sizes = f"--turn {','.join(turn)} --river {','.join(river)} --raise {','.join(raises)}"
    spot = f"--board KsQd7h4c --oop AA --ip JJ --pot {pot} --stack {stack} {sizes}"
    lines = json.loads(feltwork(f"solve {spot} --estimate --json"))["lines"]
    assert lines == plain_lines([turn, river], raises, pot, stack)


def test_added_lines_and_locks_reach_the_node_that_is_asked_for(feltwork):
    options = "--add 'bet 37' --lock 'b37 = call: JJ:25%; fold: rest' --line 'bet 37' --json"
    node = json.loads(feltwork(f"{POLAR} {options}"))["node"]
    assert (node["player"], node["moves"]) == ("ip", ["fold", "call", "raise 100"])
    assert node["overall"]["shares"] == [0.75, 0.25, 0]


def test_prizes_value_the_pot_by_what_it_adds_to_a_share_of_them(feltwork):
    # Winner takes all, so a chip is worth a thousandth of the prize.
    answer = json.loads(feltwork(f"{POLAR} --prizes 50 --stacks 100,300,500 --target 0.01 --json"))
    assert answer["ev"] == pytest.approx(90 / 1000 * 50, abs=0.001)


def test_the_text_has_the_value_and_each_moves_share(feltwork):
    shown = feltwork(f"{POLAR} --target 0.005")
    assert "90.00" in shown
    assert [line.split()[2][:2] for line in shown.splitlines() if "Bet 100" in line] == ["90"]


def test_the_memory_can_be_asked_for_without_solving(feltwork):
    wide = "solve --board Ks8d3h --oop random --ip random --pot 100 --stack 100 --estimate --json"
    assert 300 < json.loads(feltwork(wide))["megabytes"] < 1500


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--target 0", "0.001 to 100"),
        ("--target nan", "0.001 to 100"),
        ("--line 'bet 5'", "Choose check or bet 100"),
        ("--prizes 1,000 --stacks 100,100", "not a list of whole amounts"),
        ("--prizes 50 --stacks '100, 100, 2,400'", "2,400 may be one amount or two"),
        ("--workers 0", "number of workers"),
        ("--board KsKsKs", "Ks is there twice"),
    ],
)
def test_bad_input_is_refused_with_its_cause(feltwork, options, cause):
    assert cause in feltwork(f"{POLAR} {options}", status=2)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process there")
def test_ctrl_c_stops_a_solve_and_keeps_its_answer():
    solve("Td9d6hQc", "AA", "KK", 1, 1)  # so that the kernels are compiled
    line = "solve --board Td9d6hQc --oop random --ip random --pot 100 --stack 900 --json --target"
    command, before = [sys.executable, "-m", "feltwork", *line.split()], sum(os.times()[2:4])
    subprocess.check_output([*command, "5"])
    well_under_way = 2.5 * (sum(os.times()[2:4]) - before)  # CPU-seconds, on this computer
    with subprocess.Popen([*command, "0.001"], stdout=subprocess.PIPE) as running:
        try:
            while sum(psutil.Process(running.pid).cpu_times()[:2]) < well_under_way:
                time.sleep(0.1)
            running.send_signal(signal.SIGINT)
            answer = json.loads(running.communicate(timeout=120)[0])
        finally:
            running.kill()
    assert (running.returncode, answer["reached"]) == (0, False)
    assert answer["iterations"] > 5
    assert 0.001 < answer["percent"] < 50
