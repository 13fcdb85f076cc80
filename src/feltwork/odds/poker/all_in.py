"""What hands that are all-in can expect, in any game without a draw."""

from collections.abc import Sequence
from statistics import fmean

from feltwork.games.poker.state import Cards
from feltwork.odds.poker.equity.question import equity_games
from feltwork.odds.poker.equity.running import equity

COUNTED = frozenset([game.name for game in equity_games()])


def shares_on(game: str, hands: Sequence[Cards], boards: Sequence[Cards], dead: Cards = ()) -> list[float]:
    """Of a pot that the boards share evenly. Where counting is slow, by a sample that is always the same."""
    texts, out, shares = ["".join(cards) for cards in hands], dict.fromkeys(sum(boards, dead)), []
    for board in boards:
        others = [card for card in out if card not in board]
        shares.append(equity(texts, board, others, game=game, seed=0, workers=1).equity)
    return list(map(fmean, zip(*shares, strict=True)))
