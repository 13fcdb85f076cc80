"""How `solid` plays before the board. A range is a share of the best hands: 0.1 is the best tenth."""

from math import log

from feltwork.bots.poker.spot import Spot, roll
from feltwork.games import Chance
from feltwork.odds.poker.standing import starting_share
from feltwork.strategy.poker.table import dealt_in

_PUSH_OR_FOLD = 11  # big blinds; with fewer, a raise leaves too little to fold
_RAISERS_RANGES = (0.27, 0.12, 0.07)  # for the first raise, the second, and any later one, at six seats
_CALLERS_RANGE = 0.55
_LIGHT_RERAISES = 0.12  # of the hands that would call a first raise


def play(spot: Spot, chance: Chance) -> str:
    # A little noise, so that a hand on the edge is not always played one way.
    top = (1 - starting_share(spot.variant, spot.cards)) * (0.85 + 0.3 * roll(chance))
    raises = sum(event.kind in ("bet", "raise") for event in spot.view.events)
    return _face_raise(spot, top, raises, chance) if raises else _open(spot, top)


def _open(spot: Spot, top: float) -> str:
    """The fewer players are left to act, the more hands are worth a raise."""
    limpers = sum(event.kind == "call" for event in spot.view.events)
    playable = min(0.7, 0.95 / len(spot.rivals)) if spot.call else 0.5 / (1 + len(spot.rivals))
    depth = spot.effective_stack / spot.smallest_bet
    if depth <= _PUSH_OR_FOLD:
        playable *= 1 + (_PUSH_OR_FOLD - depth) / 12
    if top < playable:
        return spot.all_in() if depth <= _PUSH_OR_FOLD else spot.commit(1 if limpers else 0.65)
    cheap = spot.pot_odds < 0.26 and (depth > _PUSH_OR_FOLD or spot.pot_odds < 0.15)
    return spot.stay() if cheap and top < 0.6 + (0.26 - spot.pot_odds) * 2 else spot.give_up()


def _face_raise(spot: Spot, top: float, raises: int, chance: Chance) -> str:
    equities = [_equity(spot, top, held) for held in _ranges(spot)]
    if min(equities) > 0.5 + 0.08 * _spread(spot):
        return spot.commit(1)
    equity = 1 / (1 + sum((1 - one) / one for one in equities))
    # With bets still to come a hand is often folded before it can win, and more often out of position.
    kept = 1 if spot.call_ends_betting else 0.95 if spot.in_position else 0.86
    yet_to_act = len(spot.rivals) - len(equities)
    if equity * kept * 0.985**yet_to_act < spot.pot_odds:
        return spot.give_up()
    deep = spot.effective_stack > 10 * spot.call
    return spot.commit(1) if raises == 1 and deep and roll(chance) < _LIGHT_RERAISES else spot.stay()


def _ranges(spot: Spot) -> list[float]:
    """Of the rivals who have chosen to play."""
    ranges, raises = dict[int, float](), 0
    looseness = (6 / len(dealt_in(spot.view))) ** 0.65
    for action in spot.actions:
        if action.verb in ("bet", "raise"):
            rival = spot.rivals.get(action.seat)
            short = rival and rival.stack + rival.staked <= _PUSH_OR_FOLD * spot.smallest_bet
            usual = looseness * _RAISERS_RANGES[min(raises, len(_RAISERS_RANGES) - 1)]
            ranges[action.seat] = usual * (1.6 if short else 0.7 if action.size > 3 else 1)
            raises += 1
        else:
            ranges.setdefault(action.seat, _CALLERS_RANGE)
    return [held for seat, held in ranges.items() if seat in spot.rivals] or [1.0]


def _equity(spot: Spot, top: float, held: float) -> float:
    """A rough curve: even against the middle of a range, and never better than aces are."""
    lead = 0.11 * log(held / 2 / top) - 0.05 * top
    return 0.5 + max(-0.24, min(0.32, lead)) * _spread(spot)


def _spread(spot: Spot) -> float:
    """The more cards a hand has, the closer all hands run."""
    return min(1, 2.4 / spot.variant.cards)
