"""Hold'em after the flop with two players left."""

import random
from collections import Counter

import numpy as np
import pytest
from msgspec.structs import replace

from feltwork.cards import DECK
from feltwork.games import GAMES
from feltwork.odds import Solver, equity
from feltwork.odds.poker.advice import advise, heads_up, holdem
from feltwork.odds.poker.advice.spots import spot_and_line
from feltwork.odds.poker.advice.translation import is_heads_up
from feltwork.strategy.poker.hands import HOLDS, PAIRS
from feltwork.strategy.poker.icm import worth
from feltwork.strategy.poker.replay import Replay
from feltwork.strategy.poker.run_outs import run_outs
from tests.support.facing import after, facing

BOARD, CHECKED_TO_THE_RIVER = "Kd7c2h9s4d", "raise 25, call, check, check, check, check, check"


def range_play(hand, also=None):
    return holdem.range_play(Replay(hand), also)


def by_move(answer):
    return {rated.move: rated for rated in answer.moves}


@pytest.mark.parametrize("bet", [10, 26, 140, 400, 975])
def test_no_hand_gains_by_a_river_bet_of_a_size_that_was_not_foreseen(bet):
    """Worked out from the engine's showdowns. The bettor may answer a raise by folding or by calling."""
    hand = facing("AsQh", CHECKED_TO_THE_RIVER, BOARD)
    usual, reply = range_play(hand), range_play(after(hand, f"bet {bet}"))
    board = hand.replay().board
    live = [at for at, cards in enumerate(PAIRS) if set(cards).isdisjoint(board)]
    strengths = np.array([GAMES["holdem"].variant.strength(PAIRS[at], board) for at in live]).ravel()
    meets = (HOLDS[:, live].T.astype(float) @ HOLDS[:, live] == 0) * reply.ranges[0][live]
    wins, nets = meets * (1 + np.sign(strengths[:, None] - strengths)) / 2, 0
    for move, shares in zip(reply.moves, reply.shares[:, live], strict=True):
        total = int(move.partition(" ")[2] or bet)
        shown = (wins * (50 + 2 * total) - total * meets) @ shares
        folded = meets @ shares * (50 if move == "fold" else -bet)
        nets += {"fold": folded, "call": shown}.get(move, np.maximum(folded, shown))
    gains = nets / meets.sum(axis=1) - usual.values[:, live].max(axis=0)
    assert np.average(gains.clip(0), weights=usual.ranges[1][live]) < 0.5  # 1% of the pot
    assert gains.max() < 15


def test_a_huge_bet_is_respected_from_a_player_who_has_shown_nothing():
    play = range_play(facing("AsQh", "call, check, check, check, check, bet 990", "TcQc7s7d"))
    assert np.average(play.shares[0], weights=play.ranges[0]) > 0.85


def test_it_bets_its_best_and_worst_hands_on_the_river_and_checks_those_between():
    best, between, worst = (
        by_move(advise(facing(own, CHECKED_TO_THE_RIVER, BOARD)))["check"].share
        for own in ("9h9d", "AsQh", "6s5s")
    )
    assert (best, between) == pytest.approx((0, 1), abs=0.02)
    assert worst < 0.7


def test_a_size_that_was_really_bet_is_valued_and_changes_no_share():
    hand = facing("9h9d", CHECKED_TO_THE_RIVER, BOARD)
    plain, with_it = advise(hand), advise(hand, "bet 10")
    assert with_it.moves[:-1] == plain.moves
    assert with_it.moves[-1].share == 0
    assert 50 < with_it.moves[-1].value < plain.likeliest.value - plain.margin
    assert by_move(advise(hand, "fold"))["fold"].value == 0
    assert by_move(advise(hand, "check"))["check"].value == pytest.approx(50, abs=0.5)  # it wins the pot


def test_a_board_that_nobody_can_beat_is_never_folded(hurried):
    answer = advise(facing("7d2c", f"{CHECKED_TO_THE_RIVER}, bet 975", "AsKsQsJsTs"))
    assert [(rated.share, round(rated.value)) for rated in answer.moves] == [(0, 0), (1, 25)]


def test_the_answer_does_not_depend_on_what_was_asked_before_nor_on_cards_out_of_sight(hurried):
    hand = facing("AsQh", "raise 25, call, check, bet 21, call, bet 33", BOARD)
    for count in range(2, 6):
        range_play(replace(hand, moves=hand.moves[:count]))
    warm = advise(hand).moves
    heads_up._step.cache_clear()
    assert advise(replace(hand, board=BOARD[:8], cards=("KsKh", "AsQh"))).moves == warm


@pytest.mark.parametrize("limit", ["no", "pot", "fixed"])
def test_every_move_is_legal_and_every_hand_has_one_whatever_the_stacks_and_the_play(hurried, limit):
    luck, asked = random.Random(limit), 0
    while asked < 30:
        stacks = [luck.choice([14, 37, 90, 400, 1000, 9000]) for _ in range(luck.choice([2, 3, 4]))]
        stakes = luck.choice([{}, {"ante": 2}, {"big_blind_ante": 10}])
        prizes = luck.choice([(), (500, 300, 200)])
        deck = "".join(luck.sample(DECK, 13))
        hand = facing("", "", deck[16:], stacks, prizes=prizes, limit=limit, **stakes)
        hand = replace(hand, cards=tuple(deck[4 * seat :][:4] for seat in range(len(stacks))))
        while "fold" in (round := hand.replay()).legal.verbs:
            wagers = [verb for verb in round.legal.verbs if verb in ("bet", "raise")]
            made = luck.choice(
                [round.legal.verbs[0]] * 5
                + ["fold"]
                + [
                    f"{verb} {total // 100}"
                    for verb in wagers
                    for total in (round.legal.least, round.legal.most)
                ]
            )
            if is_heads_up(round):
                play, asked = range_play(hand, made), asked + 1
                assert len(set(play.moves)) == len(play.moves)
                assert made in play.moves
                assert play.shares.sum(axis=0) == pytest.approx(1)
                assert np.isfinite(play.values).all()
                for move in play.moves:
                    after(hand, move).replay()
                spot, line = spot_and_line(hand)
                if len(round.board) == 5:
                    Solver(spot).check_line(line)
            hand = after(hand, made)


def test_only_what_a_short_stack_can_win_counts(hurried):
    moves = "call, call, check, " + "check, " * 6 + "bet 300, fold"
    answer = advise(facing("7d2c", moves, "AsKsQsJsTs", stacks=(1000, 1000, 60)))
    assert by_move(answer)["call"].value == pytest.approx(15)  # half of the 30 that was in the pot


def test_on_the_bubble_the_chips_that_a_call_wins_are_worth_less(hurried):
    moves, prizes = "fold, fold, call, check, " + "check, " * 4 + "bet 190", (500, 300, 200)
    chips, bubble = (
        advise(facing("AhKh", moves, "QhJhTh2c3d", stacks=(1000, 200, 30, 30), prizes=paid))
        for paid in ((), prizes)
    )
    assert (chips.prizes_count, bubble.prizes_count) == (False, True)
    assert by_move(chips)["call"].value == pytest.approx(210, abs=0.1)
    ends = np.array([[800, 400, 30, 30], [1010, 190, 30, 30], [990, 210, 30, 30]])
    called, folded, took_it = worth(ends.astype(float), prizes)
    pot = np.abs(took_it - folded)[:2].mean()  # what the 20 in the middle are worth to the two
    assert by_move(bubble)["call"].value == pytest.approx(20 * (called - folded)[1] / pot, abs=0.1)


@pytest.mark.parametrize("flop", ["Js7c2c", "KhKc2d", "9h8h7h"])
def test_a_flops_sample_of_boards_has_each_card_twice_and_keeps_equities_near(flop):
    board = tuple(flop[at : at + 2] for at in (0, 2, 4))
    rests = run_outs(board)[:, 3:]
    assert set(Counter(rests.ravel().tolist()).values()) == {2}
    strength, errors = GAMES["holdem"].variant.strength, []
    for one, other in (("AcQc", "TsTd"), ("Td6d", "AsQd"), ("5s5c", "QhJd")):
        hands = [(text[:2], text[2:]) for text in (one, other)]
        boards = [(*board, DECK[turn], DECK[river]) for turn, river in rests.tolist()]
        dealt = [full for full in boards if set(full).isdisjoint(hands[0] + hands[1])]
        won = [(strength(hands[0], full) > strength(hands[1], full)) for full in dealt]
        errors.append(abs(np.mean(won) - equity([one, other], board=flop).equity[0]))
    assert np.mean(errors) < 0.04


def test_a_decision_opens_in_the_solver_with_the_same_values():
    hand = facing("KsJh", f"{CHECKED_TO_THE_RIVER}, bet 38", BOARD)
    spot, line = spot_and_line(hand)
    solver = Solver(spot)
    solver.run(0.3)
    node = solver.at(line)
    (own,) = [one for one in node.hands if one.name == "KsJh"]
    assert (node.pot, node.player) == (88, "oop")
    assert own.evs[1] == pytest.approx(by_move(advise(hand))["call"].value, abs=10)


def test_stakes_in_hundredths_get_the_same_answer_in_hundredths(hurried):
    whole = advise(facing("KsJh", "call, check, bet 35", BOARD), "raise 101")
    cents = facing("KsJh", "call, check, bet 0.35", BOARD, (10, 10), small_blind="0.05", big_blind="0.1")
    small = advise(cents, "raise 1.01")
    assert [rated.move for rated in small.moves][-1] == "raise 1.01"
    assert [rated.share for rated in small.moves] == [rated.share for rated in whole.moves]
    assert [100 * rated.value for rated in small.moves] == pytest.approx(
        [rated.value for rated in whole.moves]
    )


def test_a_bomb_pot_is_solved_from_any_two_cards_but_not_with_two_boards(hurried):
    answer = advise(facing("KsJh", "", BOARD, bomb_pot=20))
    assert answer.solved
    assert len(set(answer.play.ranges[1].round(6))) == 2  # those that the board allows, and the rest
    assert advise(facing("KsJh", "", BOARD + "AsQs", bomb_pot=20, boards=2)) is None
