"""A moment of a heads-up hand in the solver's terms, and back. Loads neither NumPy nor Numba."""

from feltwork.games.poker import moves
from feltwork.games.poker.betting import without_limit
from feltwork.games.poker.state import Round
from feltwork.odds.poker.solver.lines import Move
from feltwork.odds.poker.solver.spot import Setup
from feltwork.odds.poker.solver.tree import CHECK, Decision
from feltwork.strategy.poker.replay import Prizes


def is_heads_up(round: Round) -> bool:
    """After the flop at hold'em, so that the solver can take the hand from here."""
    one_board = bool(round.board) and not round.second_board
    return round.variant.name == "holdem" and one_board and len(round.still_in) == 2


class HeadsUp:
    """The solver counts in the hand's smallest chips."""

    def __init__(self, round: Round, prizes: Prizes) -> None:
        self._legal = without_limit(round, round.actor or 0) if round.site else round.legal
        self._unit = round.rules.unit
        both, everyone, unit = round.still_in, round.players.values(), self._unit
        self.seats = [player.seat for player in both]
        stacks = [(player.behind + player.bet) // unit for player in both]
        most = min(player.live + player.behind for player in both)
        first, second = [min(player.bet // unit, *stacks) for player in both]
        pot = sum(min(player.live, most) + player.dead for player in everyone) // unit - first - second
        others = [*(player.behind // unit for player in everyone if player.folded), *prizes.elsewhere]
        self.setup = Setup(
            round.board,
            pot=max(1, pot),  # values count in pots, and some rules have no forced bet
            stacks=tuple(stacks + others if prizes else stacks),
            limit=round.rules.limit,
            min_bet=round.rules.smallest_bet // unit,
            prizes=prizes.places,
        )
        actor = self.seats.index(round.actor or 0)
        wagers = (Move("bet", max(first, second)),) * max(1, round.betting.count)
        self.opening = Decision(actor, (first, second), wagers if first != second else (CHECK,) * actor)

    def move(self, made: moves.Move) -> Move:
        """What the rival cannot match does not count."""
        return Move(made.verb, min(made.total // self._unit, self.setup.stack) * made.is_wager)

    def command(self, move: Move) -> str:
        total = min(max(move.total * self._unit, self._legal.least), self._legal.most)
        return moves.Move(move.verb, total).command
