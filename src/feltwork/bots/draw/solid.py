"""`solid`: bets its good hands, respects a bet, calls when the price is right, and seldom bluffs."""

from feltwork.bots.poker.spot import Spot, roll
from feltwork.games import Chance
from feltwork.games.draw import strength
from feltwork.strategy.draw.discards import odd_card
from feltwork.strategy.draw.standing import standing

_FOUR_CARD_DRAW = 0.6  # plays about as well as a low pair
_WORTH_OPENING = 0.42  # the chance of the best hand with which to raise the blinds
_BLUFFS = 0.15  # of the hands with which anyone bets


def bet(spot: Spot, chance: Chance) -> str:
    beats = _share_beaten(spot)
    wins = 1.0
    for number, rival in spot.rivals.items():
        wins *= _chance_against(beats, _bettors_range(spot, number, rival.drew))
    if wins > (_WORTH_OPENING if spot.only_blinds_in and spot.call else 0.8 if spot.call else 0.68):
        return spot.wager(0.75)
    if not spot.call and len(spot.rivals) == 1 and beats < 0.2 and roll(chance) < _BLUFFS:
        return spot.wager(0.75)
    return spot.stay() if wins >= spot.pot_odds else spot.give_up()


def _share_beaten(spot: Spot) -> float:
    own, phase = strength(spot.cards), spot.view.phase if spot.max_discards else None
    if phase == "bet1" and odd_card(spot.cards):
        return _FOUR_CARD_DRAW
    return standing(own, phase == "bet2")


def _bettors_range(spot: Spot, rival: int, drew: int | None) -> float:
    """A rival's bets and draw suggest a hand among this share of the best."""
    share = 0.1 if drew == 0 and spot.max_discards else 1.0
    for event in spot.view.events:
        if event.seat == rival:
            share *= {"bet": 0.45, "raise": 0.3, "call": 0.75}.get(event.kind, 1.0)
    return share * (0.5 if spot.pot_odds > 0.4 else 1.0)


def _chance_against(beats: float, share: float) -> float:
    if_honest = max(0.0, 1 - (1 - beats) / share)
    return _BLUFFS * beats + (1 - _BLUFFS) * if_honest
