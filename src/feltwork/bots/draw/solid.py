"""`solid`: bets its good hands, respects a bet, calls when the price is right, and seldom bluffs."""

from feltwork.bots.draw.discards import draw_action, spoiler, textbook_discards
from feltwork.bots.draw.spot import Spot, roll
from feltwork.cards import RANKS
from feltwork.games import Chance
from feltwork.games.draw import Category, category, strength
from feltwork.protocol import View

# Roughly what share of all hands lies below each category: as dealt, and after a sensible draw.
_BELOW_AS_DEALT = (0.0, 0.501, 0.924, 0.971, 0.992, 0.996, 0.998, 0.9997, 0.9999, 1.0)
_BELOW_AFTER_DRAW = (0.0, 0.29, 0.77, 0.895, 0.97, 0.98, 0.988, 0.998, 0.9999, 1.0)
_FOUR_CARD_DRAW = 0.6  # plays about as well as a low pair
_BLUFFS = 0.15  # of the hands with which anyone bets


def play(view: View, chance: Chance) -> str:
    spot = Spot(view)
    if view.phase == "draw":
        return draw_action(textbook_discards(spot.cards, spot.max_discards))
    standing = _standing(spot)
    wins = 1.0
    for number, rival in spot.rivals.items():
        wins *= _chance_against(standing, _bettors_range(spot, number, rival.drew))
    if wins > (0.8 if spot.call else 0.68):
        return spot.wager(0.75)
    if not spot.call and len(spot.rivals) == 1 and standing < 0.2 and roll(chance) < _BLUFFS:
        return spot.wager(0.75)
    return spot.stay() if wins >= spot.pot_odds else spot.give_up()


def _standing(spot: Spot) -> float:
    """The share of all hands that this one beats."""
    kind = category(strength(spot.cards))
    drawn = spot.view.phase == "bet2" and spot.max_discards > 0
    if kind == Category.HIGH_CARD and spot.view.phase == "bet1" and spot.max_discards and spoiler(spot.cards):
        return _FOUR_CARD_DRAW
    low, high = (_BELOW_AFTER_DRAW if drawn else _BELOW_AS_DEALT)[kind : kind + 2]
    height = (RANKS.index(spot.cards[0][0]) + 0.5) / len(RANKS)
    # Most hands with nothing, and most with two pair, are headed by a high card.
    return low + (high - low) * height ** {Category.HIGH_CARD: 5, Category.TWO_PAIR: 2}.get(kind, 1)


def _bettors_range(spot: Spot, rival: int, drew: int | None) -> float:
    """A rival's bets and draw suggest a hand among this share of the best."""
    share = 0.1 if drew == 0 and spot.max_discards else 1.0
    for event in spot.view.events:
        if event.seat == rival:
            share *= {"bet": 0.45, "raise": 0.3, "call": 0.75}.get(event.kind, 1.0)
    return share * (0.5 if spot.pot_odds > 0.4 else 1.0)


def _chance_against(standing: float, share: float) -> float:
    if_honest = max(0.0, 1 - (1 - standing) / share)
    return _BLUFFS * standing + (1 - _BLUFFS) * if_honest
