"""Scores a heads-up hand of hold'em against a player whose strategy is known, with most of its luck left out.

Each card, and each of that player's mixed choices, moves the hand's worth by an amount that averages zero.
Taking those amounts off leaves the mean as it is, and shrinks the spread (Burch and others' AIVAT, 2018).
"""

import numpy as np
from msgspec.structs import replace

from feltwork.bots.best_response.rival_range import RivalRange
from feltwork.bots.best_response.stakes import Stakes
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker.state import Cards
from feltwork.strategy.poker.hands import PAIRS
from feltwork.strategy.poker.ranges import Floats
from feltwork.strategy.poker.showdowns import wins_against_each


def steadied_net(hand: HandHistory, rival: RivalRange) -> float:
    """What the hero of a finished hand netted."""
    assert hand.hero is not None
    rounds = [round for round, move in hand.turns() if move and "fold" in round.legal.verbs]
    cards, stakes = rounds[0].holdings[hand.hero].cards, Stakes.of(rounds[0], hand.hero)

    def read(moves: int, board: Cards) -> tuple[Floats, Floats]:
        return rival.weights(replace(hand, moves=hand.moves[:moves]), board), wins_against_each(cards, board)

    weights, wins = read(0, ())
    luck = stakes.called_down(weights, wins) - stakes.called_down(weights, np.full(len(PAIRS), 1 / 2))
    for at, round in enumerate(rounds):
        stakes, (weights, wins) = Stakes.of(round, hand.hero), read(at, round.board)
        if at and round.board != (before := rounds[at - 1].board):
            luck += stakes.called_down(weights, wins) - stakes.called_down(*read(at, before))
        made = hand.moves[at].partition(" ")[2]
        if round.actor == hand.hero:
            result = stakes.after(round, made).worth(weights, wins)
            continue
        shares = rival.shares(replace(hand, moves=hand.moves[:at]))
        worths = {one: stakes.after(round, one).worth(weights * shares[one], wins) for one in shares}
        result = worths[made] / float(weights @ shares[made])
        luck += result - sum(worths.values())
    return result - luck
