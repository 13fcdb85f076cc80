"""The value of a round before it is dealt."""

from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np
from msgspec.structs import replace

from feltwork.games.blackjack import Rules
from feltwork.games.blackjack.moves import surrenders_early
from feltwork.odds.blackjack.exact import draws, futures
from feltwork.odds.blackjack.exact.draws import NOTHING, Flags, Floats
from feltwork.odds.blackjack.exact.splits import split_value
from feltwork.odds.blackjack.situation import first_offered, insurance_gain
from feltwork.strategy.blackjack.ranks import ACE, TEN

# The first two cards: as points, and as sets of `draws`.
DEALS = tuple(combinations_with_replacement(range(ACE, TEN + 1), 2))
DEAL_SETS = np.array([draws.index_of(deal) for deal in DEALS])
_FIRST, _SECOND = np.array(DEALS).T - 1
PAIRS: Flags = _FIRST == _SECOND
_MOVES = ("stand", "hit", "double", "split", "surrender")


def deal_chances(shoe: Floats) -> Floats:
    size = shoe.sum()
    chances: Floats = shoe[_FIRST] * (shoe[_SECOND] - PAIRS) * (2 - PAIRS) / (size * (size - 1))
    return chances


@lru_cache(maxsize=512)
def _deals_that_may(rules: Rules, up: int) -> dict[str, Flags]:
    offers = [first_offered(rules, deal, up) for deal in DEALS]
    return {verb: np.array([verb in offer for offer in offers]) for verb in _MOVES}


def _as_for_a_split(rules: Rules, card: int, up: int) -> Rules:
    """With one setting for each rule that the hands of this split never meet."""
    rules = replace(rules, penetration=0, min_bet=0, max_bet=None, natural_payout=0)
    if card != ACE:
        rules = replace(rules, resplit_aces=False, hit_split_aces=False)
    if up not in (ACE, TEN):  # the dealer can have no natural
        rules = replace(rules, naturals=True, hole_card="peek")
    if rules.hole_card == "peek":
        rules = replace(rules, original_bets_only=False)
    if up > 6:  # nor a soft 17
        rules = replace(rules, hit_soft_17=False)
    return replace(rules, late_surrender=False, early_surrender="none", insurance=False)


@lru_cache(maxsize=4096)
def split(rules: Rules, cards: tuple[float, ...], card: int, up: int) -> float:
    """Splits are most of the work, and a chart, an edge and many rules share them."""
    return split_value(rules, draws.without(np.array(cards, float), card, 2), card, (up,))


def first_moves(rules: Rules, shoe: Floats, up: int, values: futures.Values) -> dict[str, Floats]:
    """Each move's value for each of `DEALS`; minus infinity where it is not offered."""
    may, splits = _deals_that_may(rules, up), np.zeros(len(DEALS))
    for at in np.flatnonzero(may["split"] & (deal_chances(shoe) > 0)).tolist():
        card = DEALS[at][0]
        splits[at] = split(_as_for_a_split(rules, card, up), tuple(shoe.tolist()), card, up)
    natural = futures.refunds(rules, shoe, (up,), DEAL_SETS)
    moves = {
        "stand": values.stand[DEAL_SETS],
        "hit": values.hit[DEAL_SETS],
        "double": 2 * values.one_card[DEAL_SETS] + natural,
        "split": splits,
        "surrender": -0.5 - 0.5 * natural * (not surrenders_early(rules, up)),
    }
    return {verb: np.where(may[verb], value, -np.inf) for verb, value in moves.items()}


@lru_cache(maxsize=1024)
def game_value(rules: Rules, unseen: tuple[int, ...]) -> float:
    shoe = np.array(unseen, float)
    ups = [up for up in range(ACE, TEN + 1) if shoe[up - 1]]
    return sum(unseen[up - 1] * _against(rules, draws.without(shoe, up), up) for up in ups) / sum(unseen)


def _against(rules: Rules, shoe: Floats, up: int) -> float:
    values = futures.best_values(rules, shoe, (), (up,))
    if not rules.player_cards:
        return float(max(values.stand[NOTHING], values.hit[NOTHING]))
    best = np.max(list(first_moves(rules, shoe, up, values).values()), axis=0)
    if rules.insurance and up == ACE:
        best += np.maximum(insurance_gain(draws.chance_of(shoe, TEN, DEAL_SETS)), 0)
    return float(deal_chances(shoe) @ best)
