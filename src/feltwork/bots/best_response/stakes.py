"""What a player would net heads-up, if nobody bet again."""

from typing import NamedTuple

from feltwork.chips import Chips
from feltwork.games.poker.moves import read_move
from feltwork.games.poker.state import Round
from feltwork.strategy.poker.ranges import Floats


class Stakes(NamedTuple):
    """Each figure is a pair: the player's own, and the rival's. Values are sums over the rival's weights."""

    seat: int
    live: tuple[Chips, Chips]
    dead: tuple[Chips, Chips]
    most: Chips  # that both can stake
    folded: int | None = None  # 0 for the player, 1 for the rival

    @classmethod
    def of(cls, round: Round, seat: int) -> "Stakes":
        own, rival = sorted(round.players.values(), key=lambda player: player.seat != seat)
        most = min(own.live + own.behind, rival.live + rival.behind)
        return cls(seat, (own.live, rival.live), (own.dead, rival.dead), most)

    def after(self, round: Round, action: str) -> "Stakes":
        assert round.actor is not None
        move, who = read_move(round, round.actor, action), int(round.actor != self.seat)
        if move.verb == "fold":
            return self._replace(folded=who)
        live = list(self.live)
        live[who] += max(0, move.total - round.players[round.actor].bet)
        return self._replace(live=(live[0], live[1]))

    def called_down(self, weights: Floats, wins: Floats) -> float:
        matched = min(max(self.live), self.most)
        return float(weights @ (wins * (2 * matched + sum(self.dead)) - matched - self.dead[0]))

    def given_up(self, who: int, weights: Floats) -> float:
        return float(weights.sum() * (self.live[who] + self.dead[who]) * (1 if who else -1))

    def worth(self, weights: Floats, wins: Floats) -> float:
        """A bet that is still to be met is called by the rival, and by the player if that pays."""
        if self.folded is not None:
            return self.given_up(self.folded, weights)
        if self.live[0] < min(self.live[1], self.most):
            return max(self.given_up(0, weights), self.called_down(weights, wins))
        return self.called_down(weights, wins)
