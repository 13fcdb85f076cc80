"""How `easy` and `solid` bet where their rules of thumb do not reach: by a sampled share of the pot."""

from typing import NamedTuple

from feltwork.bots.poker.spot import Spot, roll
from feltwork.games import Chance
from feltwork.games.poker.evaluate import HIGH
from feltwork.odds.poker.low_draws import is_low_draw
from feltwork.strategy.poker.table import boards_of

_FOR_EACH_WAGER = 0.07  # the lead that is needed beyond a bet's, for each bet or raise in this round
_FOR_BIG_BETS = 0.04  # and where there is no fixed limit
_SURE = 0.93  # a lead that raises however often it is raised
_WEAK, _FEARED = 0.35, 0.45  # a bluff has a smaller share than the first, and seems to have the second
_BET_ON_A_STREET = 0.35  # what one still to come costs on average: in bets at a fixed limit, else in pots


class Style(NamedTuple):
    reads_bets: bool
    lead_to_bet: float
    price_to_call: float  # the share that it wants, over the share that would break even
    bluffs: float  # how often, with a weak hand that looks strong


EASY = Style(reads_bets=False, lead_to_bet=0.72, price_to_call=0.8, bluffs=0)
SOLID = Style(reads_bets=True, lead_to_bet=0.57, price_to_call=1, bluffs=0.25)


def is_needed(spot: Spot) -> bool:
    """The rules of thumb are quicker, and know one high hand of few hidden cards, on one board."""
    variant = spot.variant
    if variant.has_draw:
        return is_low_draw(variant)
    is_plain = variant.hand_types == (HIGH,) and variant.hand_size <= 4 and len(boards_of(spot.view)) == 1
    return not is_plain and variant.hand_size + variant.board_size >= 5


def bet(spot: Spot, chance: Chance, style: Style) -> str:
    from feltwork.bots.poker.prospects import Seen, share_of_first  # it loads NumPy

    view, seed = spot.view, chance.below(2**30)
    rivals = [
        Seen(rival.hands[0].cards, rival.drew, spot.range_of(seat) if style.reads_bets else 1)
        for seat, rival in spot.rivals.items()
    ]
    share = share_of_first(view, [Seen(spot.cards), *rivals], seed)
    lead, wagers = _lead(share, len(rivals)), _wagers_this_round(spot)
    needed = style.lead_to_bet + _FOR_EACH_WAGER * wagers + _FOR_BIG_BETS * (1 + wagers) * _has_big_bets(spot)
    if lead > min(needed, _SURE):
        return spot.commit((0.5, 0.75, 1)[chance.below(2) + (lead > 0.8)])
    if spot.call:
        return spot.stay() if share >= style.price_to_call * _price(spot) else spot.give_up()
    if len(rivals) == 1 and lead < _WEAK and view.phase != spot.first_phase and roll(chance) < style.bluffs:
        looks = Seen(spot.variant.as_others_see(spot.cards), spot.mine.drew)
        if share_of_first(view, [looks, *rivals], seed) > _FEARED:
            return spot.wager(0.66)
    return spot.give_up()


def _lead(share: float, rivals: int) -> float:
    """The share as if heads-up: an even share among any number is a half."""
    return share * rivals / (share * rivals + 1 - share)


def _has_big_bets(spot: Spot) -> bool:
    return str(spot.view.rules["limit"]) != "fixed"


def _wagers_this_round(spot: Spot) -> int:
    return sum(one.verb in ("bet", "raise") and one.phase == spot.view.phase for one in spot.actions)


def _price(spot: Spot) -> float:
    """The share that breaks even if all the rivals call too, and half of the others pay the later bets."""
    variant, rivals, matched = spot.variant, spot.rivals.values(), int(spot.mine.bet) + spot.call
    pot = spot.pot + spot.call + sum([min(int(one.stack), max(0, matched - int(one.bet))) for one in rivals])
    names = [street.name for street in variant.streets]
    streets = range(names.index(spot.view.phase) + 1, len(names))
    if _has_big_bets(spot):
        bets = len(streets) * (spot.pot + spot.call)
    else:
        bets = sum(spot.smallest_bet * (1 + (street >= variant.doubles_from)) for street in streets)
    later = min(_BET_ON_A_STREET * bets, max(0, spot.effective_stack - matched))
    return (spot.call + later) / (pot + later * (2 + (len(rivals) - 1) / 2))
