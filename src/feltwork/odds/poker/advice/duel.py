"""A moment of a hand with two players left, in the solver's terms. Loads neither NumPy nor Numba."""

from feltwork.chips import CHIP, Chips
from feltwork.games.poker.moves import read_move
from feltwork.games.poker.state import Round
from feltwork.odds.poker.solver.lines import Move
from feltwork.odds.poker.solver.spot import Problem
from feltwork.odds.poker.solver.tree import CHECK, Decision
from feltwork.strategy.poker.situation import prizes_at_stake


def is_duel(round: Round) -> bool:
    """Whether the solver can take the hand from here."""
    one_board = bool(round.board) and not round.second_board
    return round.variant.name == "holdem" and one_board and len(round.still_in) == 2


class Duel:
    """The solver counts whole chips, and so must the hand."""

    def __init__(self, round: Round, prizes: tuple[Chips, ...]) -> None:
        self.round = round
        both, everyone = round.still_in, round.players.values()
        self.seats = [player.seat for player in both]
        stacks = [player.behind + player.bet for player in both]
        stack, most = min(stacks), min(player.live + player.behind for player in both)
        first, second = [min(player.bet, stack) // CHIP for player in both]
        pot = sum(min(player.live, most) + player.dead for player in everyone) // CHIP - first - second
        others = [player.behind for player in everyone if player.folded]
        prizes = prizes_at_stake([prize // CHIP for prize in prizes], len(everyone))
        self.problem = Problem(
            round.board,
            ranges=({}, {}),
            pot=max(1, pot),  # values count in pots, and some rules have no forced bet
            stacks=tuple(chips // CHIP for chips in (stacks + others if prizes else stacks)),
            bets=(),
            raises=((), ()),
            limit=round.rules.limit,
            min_bet=round.rules.smallest_bet // CHIP,
            prizes=prizes,
        )
        actor = self.seats.index(round.actor or 0)
        wagers = (Move("bet", max(first, second)),) * max(1, round.betting.count)
        self.opening = Decision(actor, (first, second), wagers if first != second else (CHECK,) * actor)

    def move(self, action: str) -> Move:
        """What the rival cannot match does not count."""
        made = read_move(self.round, self.round.actor or 0, action)
        if made.is_wager:
            return Move(made.verb, min(made.total // CHIP, self.problem.stack))
        return Move(made.verb)

    def command(self, move: Move) -> str:
        if not move.total:
            return move.verb
        legal = self.round.legal
        return f"{move.verb} {min(max(move.total * CHIP, legal.least), legal.most) // CHIP}"
