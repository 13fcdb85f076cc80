"""The hands that a computer player may hold heads-up, going by its own strategy and its moves."""

import random
from collections import defaultdict

import numpy as np
from msgspec.structs import replace

from feltwork.bots.players import poker_players
from feltwork.games import RandomChance
from feltwork.games.catalog import find_poker
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker.moves import read_move
from feltwork.games.poker.state import Cards, Holding, Round
from feltwork.odds.poker.advice.holdem import range_play
from feltwork.protocol import View
from feltwork.strategy.poker.hands import PAIRS, unblocked
from feltwork.strategy.poker.ranges import Floats, normalized
from feltwork.strategy.poker.replay import Replay

# Only `expert` can tell its whole strategy. Any other player is asked with a sample of hands, once with each.
_SAMPLE = 60
_DOUBT = 0.05  # left of a hand that answered otherwise, since it may mix its moves
_REMEMBERED = 100  # answers: a hand's worth


class RivalRange:
    def __init__(self, player: str) -> None:
        self._player = player
        self._asked: dict[object, dict[str, Floats]] = {}

    def is_exact(self, hand: HandHistory) -> bool:
        """With a second board or a bounty, `expert` departs from the strategy that it can tell."""
        rules = find_poker(hand.game).read_rules(hand.rules)
        return self._player == "expert" and rules.boards == 1 and not rules.seven_deuce

    def weights(self, hand: HandHistory, board: Cards | None = None) -> Floats:
        """For each of `PAIRS`, as the hero sees it with this board, or else with all that is dealt."""
        assert hand.hero is not None
        exact, turns = self.is_exact(hand), list(hand.turns())
        weights = np.ones(len(PAIRS)) if exact else _sample(hand.cards[hand.hero])
        last = turns[-1][0]
        seen = (*last.holdings[hand.hero].cards, *(last.board if board is None else board))
        weights = weights * unblocked(seen)
        for at, (round, move) in enumerate(turns):
            if move and round.actor != hand.hero and move.verb in ("check", "call", "bet", "raise"):
                shares = self.shares(replace(hand, moves=hand.moves[:at]))
                made = hand.moves[at].partition(" ")[2]
                weights = weights * (shares[made] if exact else shares.get(move.verb, 0) + _DOUBT)
        return normalized(weights)

    def shares(self, hand: HandHistory) -> dict[str, Floats]:
        """How often the rival, who is to act, makes each move with each hand."""
        assert hand.hero is not None
        round, own = hand.replay(), hand.cards[hand.hero]
        key = (own, hand.hero, round.board, hand.moves)
        if key not in self._asked:
            if len(self._asked) > _REMEMBERED:
                self._asked.clear()
            self._asked[key] = self._ask(replace(hand, hero=round.actor), round, own)
        return self._asked[key]

    def _ask(self, hand: HandHistory, round: Round, own: str) -> dict[str, Floats]:
        def view_with(cards: Cards) -> View:
            assert round.actor is not None
            return hand.view(replace(round, holdings=round.holdings | {round.actor: Holding(cards)}))

        if self.is_exact(hand):
            known = range_play(Replay(hand))
            return dict(zip(known.moves, known.shares, strict=True))
        possible = [at for at in np.flatnonzero(_sample(own)) if set(PAIRS[at]).isdisjoint(round.board)]
        play, luck = poker_players(hand.game)[self._player], RandomChance(len(hand.moves))
        shares: dict[str, Floats] = defaultdict(lambda: np.zeros(len(PAIRS)))
        for at in possible:
            shares[read_move(round, hand.hero or 0, play(view_with(PAIRS[at]), luck)).verb][at] = 1
        return shares


def _sample(seed: str) -> Floats:
    chosen = np.zeros(len(PAIRS))
    chosen[random.Random(seed).sample(range(len(PAIRS)), _SAMPLE)] = 1
    return chosen
