"""From a hand history to a strategy's rows, and from those to an `Answer`."""

from typing import NamedTuple

from feltwork.chips import CHIP
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker.moves import read_move
from feltwork.games.poker.state import Cards, Round
from feltwork.strategy.answer import Answer, RatedMove
from feltwork.strategy.poker.situation import Choice, Situation, choices
from feltwork.strategy.thumb.reading import telling
from feltwork.strategy.thumb.shares import FOLD, STAY, WAGERS, Strategy


class Decision(NamedTuple):
    round: Round
    past: tuple[Choice, ...]
    spot: Situation
    also: tuple[int, ...]  # the total of a wager that is to be valued
    folds: bool  # whether a fold is to be listed

    @property
    def cards(self) -> Cards:
        return self.round.holdings[list(self.round.players)[self.spot.actor]].cards

    def rows(self, found: Strategy) -> dict[str, int]:
        """Each move's row in the strategy."""
        verb = "raise" if self.spot.to_match else "bet"
        return {
            **({"fold": FOLD} if self.folds else {}),
            "call" if self.spot.call else "check": STAY,
            **{f"{verb} {total}": WAGERS + found.totals.index(total) for total in sorted(found.totals)},
        }

    def answer(self, found: Strategy, hand: int) -> Answer:
        moves = [
            RatedMove(move, float(found.shares[row, hand]), float(found.values[row, hand]))
            for move, row in self.rows(found).items()
        ]
        # However large the pot, there is little doubt about a call that loses half of what it costs.
        margin = min(found.margin, self.spot.call / 2 or found.margin)
        played = [rated.value or 0 for rated in moves if rated.share]
        margin = max(margin, max(rated.value or 0 for rated in moves) - min(played))
        return Answer(tuple(moves), False, float(found.equity[hand]), margin, bool(self.spot.stakes.prizes))


def decision(hand: HandHistory, also: str | None) -> Decision:
    """The decision that the hand waits for. Raises `InputError` if `also` is not a legal move."""
    round, (*past, (spot, _, _)) = hand.replay(), choices(hand)
    assert round.actor is not None, "Only a hand that waits for a bet has an answer."
    move = read_move(round, round.actor, also) if also else None
    totals = (move.total // CHIP,) if move and move.is_wager else ()
    return Decision(round, telling(past), spot, totals, bool(spot.call or (move and move.verb == "fold")))
