"""The solver against another solver's figures, a plain best response, and games solved on paper."""

import pytest
from msgspec.structs import replace

from feltwork.odds import Solver, Spot, equity, solve
from feltwork.odds.poker.solver.streets import play_rivers
from tests.support.plain_solver import Judge
from tests.support.spots import FIGURES, spot_of

# Six nuts and four bluffs against a hand that beats only the bluffs.
POLAR = Spot("KsQd7h4c2s", "AA,65s", "JJ", 100, 100, river="100%")
MIXED = Spot("Ks9h5d2c8s", "AA,KQs,76s,AsJs,T9s:0.3,55:0.5", "KQ,99,A8s:0.7,76s,QJs", 60, 200, river="33%,a")
SMALL = {
    "river": MIXED,
    "prizes": replace(MIXED, prizes=(500, 300, 200), stacks=(200, 900, 50, 400)),
    "turn": replace(MIXED, board="Ks9h5d2c", turn="50%", river="75%", raises="a"),
    "turn of one suit": replace(MIXED, board="Kh9h5h2h", oop="AA,KQs,76s", ip="QQ,AKo", river="a", raises=""),
    "turn of two pairs": Spot(
        "8s8h5s5h", "AA,76s,A5s", "TT,AKs,98s", 40, 70, turn="50%", river="a", raises="a"
    ),
    # Sixteen hands fill a vector on one street, and leave room in it on the next.
    "turn with sixteen hands": Spot("Td9d6h2c", "JJ+,87s,55", "AK", 100, 100, river="a", raises=""),
    "flop with sixteen hands": Spot("Td9d6h", "AK", "JJ+,87s", 100, 100, flop="", turn="a", river=""),
    "flop of one suit": Spot(
        "Th7h2h", "AA,98s", "JJ,KQs", 40, 60, flop="50%", turn="a", river="", raises="a"
    ),
    "paired flop": Spot("ThTd2c", "AA,98s", "JJ,KQs", 40, 30, flop="ip: a; oop: none", turn="a", river=""),
}


def hand(node, name):
    return next(one for one in (*node.cells, *node.hands) if one.name == name)


@pytest.mark.parametrize("name", FIGURES)
def test_a_spot_has_the_lines_and_the_equity_that_another_solver_found(name):
    solver = Solver(spot_of(FIGURES[name]))
    assert solver.lines == FIGURES[name]["lines"]
    assert solver.run(iterations=1).equity == pytest.approx(FIGURES[name]["equity"], abs=6e-6)


# The other flops take minutes, so `benchmarks.solver` checks their values.
@pytest.mark.parametrize("name", [*(name for name in FIGURES if "flop" not in name), "flop, one suit"])
def test_a_spot_has_the_value_that_another_solver_found(name):
    figure = FIGURES[name]
    solution = Solver(spot_of(figure)).run(max(0.001, 100 * figure["within"] / figure["pot"] * 1.5))
    assert solution.reached
    assert solution.ev == pytest.approx(figure["ev"], abs=figure["within"])


@pytest.mark.parametrize("iterations", [3, 60])
@pytest.mark.parametrize("name", SMALL)
def test_exploitability_is_what_a_plain_best_response_wins(name, iterations):
    solver = Solver(SMALL[name])
    solution, judge = solver.run(0.001, iterations=iterations), Judge(solver, SMALL[name])
    # The judge sees shares with four decimals.
    assert solution.ev == pytest.approx(judge.value(0), abs=0.004)
    assert solution.exploitability == pytest.approx(judge.exploitability(), abs=0.004)


@pytest.mark.parametrize("bet", [25, 50, 100])
def test_nuts_or_nothing_is_played_as_on_paper(bet):
    solver = Solver(replace(POLAR, river=f"{bet}c", raises="none"))
    solution, bluffs = solver.run(0.005), bet / (100 + bet)  # for each value bet
    assert solution.ev == pytest.approx(60 * (1 + bluffs), abs=0.01)
    assert hand(solver.at(), "AA").shares[1] == pytest.approx(1, abs=0.01)
    assert hand(solver.at(), "65s").shares[1] == pytest.approx(bluffs * 6 / 4, abs=0.01)
    catcher = hand(solver.at(f"bet {bet}"), "JJ")
    assert catcher.shares == pytest.approx((bluffs, 1 - bluffs), abs=0.01)
    assert catcher.evs == pytest.approx((0, 0), abs=0.2)
    assert catcher.equity == pytest.approx(bet / (100 + 2 * bet), abs=0.002)


def test_kuhn_poker_is_worth_an_eighteenth_less_to_the_first_player():
    # Each has one of three hands that differ in strength, and never the same one.
    hands = "AsAh,QsQh,TsTh"
    solution = solve("2c2d3c7d8s", hands, hands, 36, 18, river="a", target=0.002)
    assert solution.ev == pytest.approx(18 - 1, abs=0.002)


def test_suits_that_nothing_tells_apart_are_solved_once_for_the_same_value():
    spot = Spot("Th7h2h", "AA,98s,KQo", "JJ,KQs,AJo", 40, 120, raises="none")
    shared, apart = Solver(spot), Solver(replace(spot, oop="AA,98s,KQo,AsAh:0.9999,AdAh:0.9998"))
    assert shared.megabytes < apart.megabytes / 3
    assert shared.run(0.1).ev == pytest.approx(apart.run(0.1).ev, abs=0.04)


def test_cards_of_like_suits_lead_to_the_same_play_with_those_suits_exchanged():
    solver = Solver(Spot("Th7h2h", "AA,98s,KQo", "JJ,KQs,AJo", 40, 120, raises="none"))
    solver.run(iterations=20)
    spades, clubs = [
        solver.at(f"check, check, A{one}, bet 30, call, 3{other}") for one, other in ("sd", "cs")
    ]
    assert clubs.board[3:] == ("Ac", "3s")
    assert hand(spades, "KsQd").shares == hand(clubs, "KcQs").shares
    assert hand(spades, "KsQd").evs == pytest.approx(hand(clubs, "KcQs").evs, abs=1e-3)
    assert not [one for one in clubs.hands if "Ac" in one.name]
    assert len(play_rivers.signatures) == 1  # each would take seconds to compile


def test_a_node_has_the_equity_of_the_ranges_that_it_gives():
    solver = Solver(SMALL["turn"])
    solver.run()
    node = solver.at("check, check, Jd, bet 45")
    assert node.overall.equity == pytest.approx(equity(node.ranges, node.board).equity[1], abs=1e-3)
    assert (node.pot, node.behind, node.player) == (105, (155, 200), "ip")


def test_a_range_of_tiny_weights_is_played_as_the_same_range_of_large_ones():
    tiny, large = [Solver(replace(POLAR, oop=oop)) for oop in ("AA:0.00002,65s:0.00001", "AA,65s:0.5")]
    assert tiny.run().ev == large.run().ev
    assert hand(tiny.at(), "65s").shares == hand(large.at(), "65s").shares
    assert tiny.at().ranges[0] == "AA:0.00002,65s:0.00001"


def test_the_range_of_a_rare_line_keeps_its_shape():
    solver = Solver(replace(POLAR, locks=("check: AA:0.00024,65s:0.00016; bet 100: rest",)))
    assert solver.at("check").ranges[0] == "AA:0.00024,65s:0.00016"


def test_the_first_node_has_the_value_of_the_spot():
    solver = Solver(SMALL["turn"])
    assert solver.run().ev == pytest.approx(solver.at().overall.ev, abs=2e-3)


@pytest.mark.parametrize("board", ["Td9d6h", "Td9d6hQc"])
def test_the_result_is_the_same_for_any_number_of_workers(board):
    spot = Spot(board, "22+,A2s+,KTs+,AJo+", "random" if len(board) > 6 else "TT+,AK", 100, 400)
    solvers = [Solver(spot, workers=workers) for workers in (1, 2, 5)]
    answers = [replace(one.run(iterations=6), cpu_seconds=0, megabytes=0) for one in solvers]
    assert solvers[0].megabytes < solvers[1].megabytes < solvers[2].megabytes  # so the threads were used
    assert answers[0] == answers[1] == answers[2]
    assert solvers[0].at("check") == solvers[2].at("check")


def test_a_player_who_is_locked_to_folding_too_much_is_always_bluffed():
    solver = Solver(replace(POLAR, locks=("bet 100 = call: JJ:0.3; fold: rest",)))
    assert solver.run(0.01).ev == pytest.approx(0.6 * 130 + 0.4 * (70 - 30), abs=0.02)
    assert hand(solver.at("bet 100"), "JJ").shares == (0.7, 0.3)
    assert hand(solver.at(), "65s").shares[1] > 0.999


def test_hands_that_a_lock_does_not_name_stay_free():
    solver = Solver(replace(POLAR, locks=("bet 100: 65s",)))
    assert solver.run(0.01).ev == pytest.approx(0.6 * 200 - 0.4 * 100, abs=0.02)
    assert hand(solver.at(), "AA").shares[1] > 0.999
    assert hand(solver.at("bet 100"), "JJ").shares[1] > 0.999


def test_a_lock_after_one_card_holds_for_no_other_suit():
    solver = Solver(replace(SMALL["turn of one suit"], locks=("check, check, 3c = bet 200: random",)))
    solver.run(0.1)
    assert solver.at("check, check, 3c").overall.shares == (0, 1)
    assert solver.at("check, check, 3d").overall.shares[1] < 0.9


def test_on_the_bubble_the_shorter_stack_is_bluffed_more():
    bubble = Solver(replace(POLAR, oop="AA:0.3,65s", prizes=(50, 50), stacks=(900, 100, 20)))
    assert bubble.run(0.05).reached
    # With chips, half a bluff goes with each value bet: 0.225 of these hands.
    assert hand(bubble.at(), "65s").shares[1] > 0.9


def test_a_stopped_solve_keeps_its_answer_and_goes_on_to_the_same_end():
    seen, solver = [], Solver(MIXED)
    stopped = solver.run(0.01, progress=lambda step: seen.append(step) or step.iterations == 25)
    assert (stopped.iterations, stopped.reached) == (25, False)
    assert stopped.exploitability == pytest.approx(Judge(solver, MIXED).exploitability(), abs=0.004)
    assert seen[0].percent is None
    assert seen[-1].percent > stopped.percent
    assert 0 < seen[-1].done < 1
    assert solver.run(0.001, iterations=80).ev == Solver(MIXED).run(0.001, iterations=80).ev


def test_with_no_chips_behind_the_pot_goes_by_equity():
    solution = solve("Td9d6h", "AA", "KQs,87s", 100, 0)
    assert (solution.lines, solution.ev) == (
        1,
        pytest.approx(100 * equity(["AA", "KQs,87s"], "Td9d6h").equity[0]),
    )
