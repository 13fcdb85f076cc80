"""The computer's blackjack player: modest bets, no insurance, and the main lines of basic strategy."""

from feltwork.games import Chance
from feltwork.games.blackjack.hands import POINTS, count
from feltwork.protocol import Hand, View

_USUAL_BET = 10


def choose(view: View, level: str, chance: Chance) -> str:
    if view.phase == "insurance":
        return "decline"
    if view.phase == "bet":
        bet = view.option("bet")
        if bet is None or bet.min is None or bet.max is None:
            return "skip"
        return f"bet {max(bet.min, min(bet.max, _USUAL_BET))}"
    assert view.mine
    assert view.dealer
    hand = next(hand for hand in view.mine.hands if hand.active)
    return next(verb for verb in (*_wishes(hand, view.dealer), "stand") if view.option(verb))


def _wishes(hand: Hand, dealer: Hand) -> list[str]:
    total, soft = count(hand.cards)
    up = dealer.total or 0
    wishes = ["split"] if hand.cards and POINTS[hand.cards[0]] in (1, 8) else []
    if not soft and total in (10, 11) and up < total:
        wishes.append("double")
    stands_on = 18 if soft else 17 if up >= 7 else 12 if up >= 4 else 13
    return [*wishes, "hit"] if total < stands_on else wishes
