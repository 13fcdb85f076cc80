"""A slow, plain judge of the solver: it walks the tree deal by deal, with another program's hand values.

It sees only what users see, so it knows nothing of the solver's boards, suits or rows.
"""

from functools import cache
from itertools import permutations

import numpy as np
from phevaluator import evaluate_cards

from feltwork.odds.poker.notation import parse_range, parse_run


def plain_icm(stacks, prizes):
    """Each player's worth, over every order in which they can finish."""
    stacks, worth = [stack + 1e-9 for stack in stacks], [0.0] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance = np.prod(
            [stacks[one] / sum(stacks[later] for later in order[at:]) for at, one in enumerate(order)]
        )
        for player, prize in zip(order, prizes, strict=False):
            worth[player] += chance * prize
    return worth


class Judge:
    def __init__(self, solver, spot):
        self.spot, self.node, board = spot, cache(solver.at), parse_run(spot.board)
        ranges = [parse_range(text) for text in (spot.oop, spot.ip)]
        self.hands = [[hand for hand in one if set(hand).isdisjoint(board)] for one in ranges]
        oop, ip = self.hands
        chances = np.array([[ranges[0][a] * ranges[1][b] * set(a).isdisjoint(b) for b in ip] for a in oop])
        self.chances = chances / chances.sum()

    @cache  # noqa: B019
    def value(self, player, best=False):
        """What a player gets over giving the pot up, by their own strategy or by a best response."""
        return self._walk(player, best, [], self.chances).sum() - self._worth(0)[player][0 if player else 2]

    def exploitability(self):
        return sum(self.value(player, best=True) - self.value(player) for player in (0, 1)) / 2

    def _walk(self, player, best, line, chances):
        """By the player's hand."""
        node = self.node(", ".join(line))
        if node.cards and (len(node.board) == 3 or self.spot.river):  # or else the river is checked down
            return sum(
                self._walk(player, best, [*line, card], self._dealt(chances, node.board, card))
                for card in node.cards
            )
        if not node.player:
            return self._showdown(player, node, node.board, chances)
        actor, shares = ("oop", "ip").index(node.player), {hand.name: hand.shares for hand in node.hands}
        evenly = [1 / len(node.moves)] * len(node.moves)
        shares = np.array([shares.get("".join(hand), evenly) for hand in self.hands[actor]]).T
        values = []
        for move, share in zip(node.moves, shares / shares.sum(axis=0), strict=True):
            reach = chances if actor == player else chances * np.expand_dims(share, 1 - actor)
            if move == "fold":
                folded = self._worth(self._paid(node, actor))[player][0 if actor else 2]
                values.append(reach.sum(axis=1 - player) * folded)
            else:
                values.append(self._walk(player, best, [*line, move], reach))
        if actor != player:
            return sum(values)
        return np.max(values, axis=0) if best else (shares / shares.sum(axis=0) * values).sum(axis=0)

    def _dealt(self, chances, board, card):
        return chances * self._free_of(card) / (52 - len(board) - 4)

    @cache  # noqa: B019
    def _free_of(self, card):
        return np.outer(*[[card not in hand for hand in hands] for hands in self.hands])

    def _showdown(self, player, node, board, chances):
        if len(board) < 5:
            cards = [rank + suit for rank in "23456789TJQKA" for suit in "shdc" if rank + suit not in board]
            return sum(
                self._showdown(player, node, (*board, card), self._dealt(chances, board, card))
                for card in cards
            )
        worth = np.array(self._worth(self._paid(node, 0))[player])
        return (chances * worth[self._outcomes(frozenset(board))]).sum(axis=1 - player)

    @cache  # noqa: B019
    def _outcomes(self, board):
        """0 where oop wins, 1 for a tie, and 2 where ip wins."""
        oop, ip = [
            [evaluate_cards(*board, *hand) if board.isdisjoint(hand) else 0 for hand in one]
            for one in self.hands
        ]
        return 1 + np.sign(np.subtract.outer(oop, ip))

    def _paid(self, node, player):
        return (self.spot.stacks[player] if self.spot.stacks else self.spot.stack) - node.behind[player]

    @cache  # noqa: B019
    def _worth(self, paid):
        """By player and outcome, once each has paid so much."""
        spot, outcomes = self.spot, []
        for share in (1, 0.5, 0):
            stacks = list(spot.stacks or (spot.stack, spot.stack))
            stacks[0] += share * (spot.pot + 2 * paid) - paid
            stacks[1] += (1 - share) * (spot.pot + 2 * paid) - paid
            outcomes.append(plain_icm(stacks, spot.prizes) if spot.prizes else stacks)
        return list(zip(*outcomes, strict=True))
