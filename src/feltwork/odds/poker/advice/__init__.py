"""The one answer to a decision of poker, which the hint, the review, the drills and the expert all read.

Hold'em is solved before the flop (`strategy/preflop`), and after it once two players are left (`heads_up`).
The rest goes by rules of thumb. NumPy and Numba load at the first decision that needs them.
"""

from feltwork.games.hand_history import HandHistory
from feltwork.games.poker.state import Round
from feltwork.odds.poker.advice.translation import is_heads_up
from feltwork.strategy.answer import Answer
from feltwork.strategy.poker.replay import Replay

ADVISED_GAMES = ("holdem", "omaha", "draw")
MOST_WAGERS = 20  # each is solved in turn, and a longer war of raises would keep a worker for minutes


def advise(hand: HandHistory, also: str | None = None, *, with_equity: bool = True) -> Answer | None:
    """For whoever is to act, whose cards must be known. None for a decision that the coach does not know.

    `also` is a move to value beside the others, such as a bet of another size that was really made.
    """
    if hand.game not in ADVISED_GAMES or is_too_long(hand):
        return None
    replay = Replay(hand)
    if not _is_known(replay.round):
        return None
    if hand.game == "draw":
        from feltwork.strategy.draw import betting

        return betting.answer(replay, also)
    if is_heads_up(replay.round) or (hand.game == "holdem" and not replay.round.board):
        from feltwork.odds.poker.advice import holdem

        return holdem.answer(replay, also, with_equity)
    from feltwork.strategy import thumb

    return thumb.answer(replay, also)


def is_too_long(hand: HandHistory) -> bool:
    return sum(" bet " in move or " raise " in move for move in hand.moves) > MOST_WAGERS


def _is_known(round: Round) -> bool:
    """No strategy knows of a second board, nor of a bounty on the cards that are held."""
    if round.actor is None or round.rules.boards > 1:
        return False
    ranks = {card[0] for card in round.holdings[round.actor].cards}
    return "fold" in round.legal.verbs and not (round.rules.seven_deuce and ranks >= {"7", "2"})
