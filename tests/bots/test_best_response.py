"""The local best response."""

import json

import numpy as np
import pytest
from msgspec.structs import replace

from feltwork.bots.best_response import BestResponse
from feltwork.bots.best_response.luck import steadied_net
from feltwork.bots.best_response.rival_range import RivalRange
from feltwork.cards import DECK
from feltwork.chips import CHIP
from feltwork.games import RandomChance
from feltwork.games.catalog import find_poker
from feltwork.odds import equity
from feltwork.strategy.poker.hands import PAIRS
from tests.support.facing import after, facing

HOLDEM, NAMES = find_poker("holdem"), ("Judge", "Rival")
BOARD = ("Ks", "9h", "5d", "2c", "8s")
TO_THE_RIVER = ["call", "check", "check", "check", "check", "check"]


def turns(own, rival, actions):
    """The round before each action, and after the last. The judge is in seat 0, and has the big blind."""
    dealt = [own[0], rival[0], own[1], rival[1], *BOARD]
    deck = [*dealt, *(card for card in DECK if card not in dealt)]
    rounds = [HOLDEM.deal(HOLDEM.variant.rules, [1000 * CHIP] * 2, 0, deck)]
    for action in actions:
        rounds.append(HOLDEM.apply(rounds[-1], rounds[-1].actor, action, RandomChance(0)))
    return rounds


def move(rival, own, actions):
    view = HOLDEM.view(turns(own, ("3h", "4h"), actions)[-1], 0, NAMES)
    return BestResponse(rival).play(view, RandomChance(0))


def test_it_bets_everything_for_value_against_a_caller_and_never_bluffs():
    assert move("caller", ("Kh", "Kd"), TO_THE_RIVER) == "bet 990"
    assert move("caller", ("4d", "3d"), TO_THE_RIVER) == "check"


def test_it_calls_a_shover_with_a_good_hand_and_folds_a_bad_one():
    assert move("shover", ("Ah", "Td"), ["allin"]) == "call"
    assert move("shover", ("7d", "2d"), ["allin"]) == "fold"


class Bluffer:
    """It checks and calls, but bets the pot on the river with a pair or better, and with half of the rest."""

    weights = RivalRange.weights

    def is_exact(self, hand):
        return True

    def shares(self, hand):
        round, everything = hand.replay(), np.ones(len(PAIRS))
        if len(round.board) < 5 or round.legal.call:
            return {round.legal.verbs[0]: everything}
        ranks = {card[0] for card in round.board}
        bets = np.array([1 if {one[0], other[0]} & ranks else 0.5 for one, other in PAIRS])
        return {"check": 1 - bets, "bet 20": bets}


def test_taking_the_luck_out_of_a_hand_keeps_the_mean():
    """Over every river and rival hand. The cards before those are fixed, so their luck is a constant."""
    own, rival, gaps, spreads = ("9c", "7c"), Bluffer(), [], []
    turn = replace(facing("".join(own), "call, check, check, check, check, check", "Ks9h5d2c8s"), hero=0)
    for reply in ("call", "fold"):
        chances, plain, steadied = [], [], []
        for river in (card for card in DECK if card not in own + BOARD[:4]):
            board = (*BOARD[:4], river)
            hand = after(replace(turn, board="".join(board), cards=("".join(own), "")), "check")
            others = [at for at, cards in enumerate(PAIRS) if set(cards).isdisjoint(own + board)]
            mine, *theirs = [
                HOLDEM.variant.strength(cards, board) for cards in (own, *[PAIRS[at] for at in others])
            ]
            signs = np.array([(mine > one) - (mine < one) for one in theirs])
            for move, shares in rival.shares(hand).items():
                nets = 10 * signs if move == "check" else 30 * signs if reply == "call" else -10 + 0 * signs
                ended = after(hand, move) if move == "check" else after(after(hand, move), reply)
                chances.append(shares[others].sum())
                plain.append(np.average(nets, weights=shares[others]))
                steadied.append(steadied_net(ended, rival) / CHIP)
        gaps.append(np.average(np.subtract(plain, steadied), weights=chances))
        spreads.append(np.std(steadied) / np.std(plain))
    luck = 20 * (equity(["9c7c", "random"], board="Ks9h5d2c").equity[0] - 0.5)
    assert gaps == pytest.approx([luck, luck], abs=1e-3)
    assert spreads[0] < 0.7


def test_the_arena_seats_it_first(feltwork):
    answer = json.loads(feltwork("arena best-response caller --game holdem --hands 20 --seed 1 --json"))
    assert answer["big_blinds_per_100"] > 0


def test_it_bets_in_the_smallest_chip_of_the_table(feltwork):
    def won(stakes):
        return feltwork(f"arena best-response caller --game holdem --hands 4 --seed 1 --json {stakes}")

    in_quarters = won("--set small_blind=0.25 --set big_blind=0.5 --stack 10")
    assert in_quarters == won("--set small_blind=25 --set big_blind=50 --stack 1000")


@pytest.mark.parametrize("rules", ["--set bomb_pot=20 --set boards=2", "--set seven_deuce=20"])
def test_where_expert_departs_from_its_strategy_the_score_is_what_was_won(feltwork, rules):
    match = f"arena best-response expert --game holdem --hands 2 --seed 1 --stack 30 --json {rules}"
    assert json.loads(feltwork(match))["big_blinds_per_100"] % 5 == 0  # whole chips, over two hands


@pytest.mark.parametrize(
    "players",
    ["expert best-response --game holdem", "best-response expert", "best-response easy easy --game holdem"],
)
def test_any_other_match_is_refused(feltwork, players):
    assert "best-response expert --game holdem" in feltwork(f"arena {players}", status=2)
