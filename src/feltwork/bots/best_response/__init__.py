"""A local best response (Lisý and Bowling, 2017): it looks for a hold'em player's leaks by itself, heads-up.

It follows the rival's range by the rival's own strategy, and makes the move that is best if the hand were
then checked down. A true best response could do more, so what it wins is a floor under the leak.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from feltwork.bots.best_response.luck import steadied_net
from feltwork.bots.best_response.rival_range import RivalRange
from feltwork.bots.best_response.stakes import Stakes
from feltwork.chips import to_amount
from feltwork.games import Chance
from feltwork.games.hand_history import hand_of
from feltwork.games.poker.state import Round
from feltwork.protocol import View
from feltwork.strategy.poker.showdowns import wins_against_each

_POTS = (0.33, 0.5, 0.75, 1, 1.5, 2.5, 4, 8, 16)  # beside the least bet and the most
_TURN = 4  # with fewer cards on the board it only checks and calls, since a check-down undervalues them


class BestResponse:
    def __init__(self, rival: str) -> None:
        self._range = RivalRange(rival)

    def play(self, view: View, chance: Chance) -> str:
        hand = hand_of(view)
        round = hand.replay()
        assert round.actor is not None
        legal, own, stakes = round.legal, round.players[round.actor], Stakes.of(round, round.actor)
        if "twice" in legal.verbs:
            return "once"
        stay = "call" if legal.call else "check"
        if len(round.board) < _TURN and max(stakes.live) < stakes.most:
            return stay
        weights = self._range.weights(hand)
        wins = wins_against_each(round.holdings[own.seat].cards, round.board)
        values = {stay: stakes.called_down(weights, wins)}
        if legal.call:
            values["fold"] = stakes.given_up(0, weights)
        for action in _wagers(round):
            shares = self._range.shares(replace(hand, moves=(*hand.moves, f"{own.seat} {action}")))
            folds, after = weights * shares.get("fold", 0), stakes.after(round, action)
            values[action] = after.given_up(1, folds) + after.called_down(weights - folds, wins)
        return max(values, key=values.__getitem__)

    def worth(self, view: View) -> float:
        """What a finished hand nets, with less luck in it where the rival's whole strategy is known."""
        hand = hand_of(view)
        assert hand.hero is not None
        if self._range.is_exact(hand):
            return steadied_net(hand, self._range)
        return hand.replay().players[hand.hero].net


def _wagers(round: Round) -> Iterator[str]:
    legal, bet, unit = round.legal, round.betting.high, round.rules.unit
    for verb in {"bet", "raise"}.intersection(legal.verbs):
        totals = {bet + int(pots * (round.pot + legal.call)) // unit * unit for pots in _POTS}
        within = {total for total in totals if legal.least < total < legal.most}
        yield from (f"{verb} {to_amount(total)}" for total in sorted({legal.least, *within, legal.most}))
